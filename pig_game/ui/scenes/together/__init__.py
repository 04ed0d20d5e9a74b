"""This package is the table at which everyone plays at once."""
