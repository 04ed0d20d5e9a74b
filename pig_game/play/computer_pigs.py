"""This module chooses the moves of the computer pigs in one game."""

from functools import cache, partial

from pig_game.engine.rules import Rules
from pig_game.engine.state import State, without_empty_seats
from pig_game.play.analysis import Analysis
from pig_game.strategy.bots import EXPERT, make_bot


class ComputerPigs:
    """This chooses for any kind of computer pig, and makes each kind when it is first needed."""

    def __init__(self, rules: Rules, seed: int, analysis: Analysis) -> None:
        self._bot_called = cache(partial(make_bot, rules=rules, seed=seed))
        self._analysis = analysis

    def choose(self, bot: str, state: State) -> int | None:
        """Return how many dice the bot would roll as the state's current player, or `HOLD`.

        The expert gives None until the forecast is ready, so that its moves never depend on time.
        """
        forecast = self._analysis.forecast.result
        if bot != EXPERT:
            return self._bot_called(bot).choose(without_empty_seats(state))
        return forecast.best_move(state) if forecast else None
