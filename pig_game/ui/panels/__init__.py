"""The parts of a screen, each drawn from a view of the game."""
