"""This package is the title screen."""
