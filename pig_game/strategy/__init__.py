"""How to play well. The names in `__all__` are public; the modules behind them are not."""

from pig_game.strategy.bots import make_bot
from pig_game.strategy.solution import solve
from pig_game.strategy.solver import TooBigToSolve

__all__ = ["TooBigToSolve", "make_bot", "solve"]
