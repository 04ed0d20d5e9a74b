"""This package is the table, where the game is played."""
