"""This package is the screen of the Pig Lab."""
