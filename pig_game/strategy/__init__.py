"""This package knows how to play well. Only the names in `__all__` are public."""

from pig_game.strategy.bots import make_bot
from pig_game.strategy.effort import TooBigToSolve
from pig_game.strategy.solution import solve

__all__ = ["TooBigToSolve", "make_bot", "solve"]
