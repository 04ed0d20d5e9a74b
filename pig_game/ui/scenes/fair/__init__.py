"""This package holds the fair's road of stalls, and the prize-giving after a game there."""
