"""Pig, the dice game.

The public names are those in `pig_game.engine.__all__` and `pig_game.strategy.__all__`.
Everything else is internal and may change.
"""

__version__ = "2.1.0"
