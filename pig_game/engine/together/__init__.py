"""This package holds the rules of All together, in which everyone plays each round at once."""
