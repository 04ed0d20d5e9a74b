"""The fair: its road of stalls, and the prize-giving after a game."""
