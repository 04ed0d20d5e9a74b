"""This package holds the trophies page, on which each player has shelves and a plaque."""
