"""This package holds the rules of Pig. Only the names in `__all__` are public."""

from pig_game.engine.cards import Card
from pig_game.engine.checks import IllegalMove, RulesError
from pig_game.engine.game import Game
from pig_game.engine.rules import Rules
from pig_game.engine.variants import VARIANTS

__all__ = ["VARIANTS", "Card", "Game", "IllegalMove", "Rules", "RulesError"]
