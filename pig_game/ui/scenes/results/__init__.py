"""The results of a finished game."""
