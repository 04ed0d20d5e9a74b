"""The rules of Pig. The names in `__all__` are public; the modules behind them are not."""

from pig_game.engine.game import Game
from pig_game.engine.rules import Rules, RulesError
from pig_game.engine.step import IllegalMove
from pig_game.engine.variants import VARIANTS

__all__ = ["VARIANTS", "Game", "IllegalMove", "Rules", "RulesError"]
