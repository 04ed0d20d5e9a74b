"""This package holds the screen that shows the results of a finished game."""
