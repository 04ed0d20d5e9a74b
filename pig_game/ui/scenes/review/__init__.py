"""This package holds the review of a finished game, which has one sheet for each tab."""
