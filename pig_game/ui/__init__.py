"""This package holds all that uses pygame: the window, input, sound and every scene."""
