"""This module works out a game's forecast and its review, off the frame loop."""

from collections.abc import Iterable
from functools import partial

from pig_game.engine.rules import Rules
from pig_game.engine.state import State, seats_in_play
from pig_game.engine.step import Step
from pig_game.play.job import Job
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.review import Review, review


class Analysis:
    """An analysis keeps a forecast for each number of players that the game has had."""

    def __init__(self, rules: Rules, states: Iterable[State], is_wanted: bool = True) -> None:
        """Begin a forecast that covers these states. One that is not wanted never has a result."""
        self._rules = rules
        self._is_wanted = is_wanted
        self._table_sizes = frozenset(len(seats_in_play(state)) for state in states)
        self._review: Job[Review] | None = None
        self.forecast = self._begin_forecast()

    def cover(self, state: State) -> None:
        """Begin the forecast again if this state has a new number of players."""
        size = len(seats_in_play(state))
        if size not in self._table_sizes:
            self._table_sizes |= {size}
            self.forecast.cancel()
            self.forecast = self._begin_forecast()

    def begin_review(self, log: tuple[Step, ...]) -> None:
        """Begin to review a finished game, if the forecast is ready and no review has begun."""
        if not self._review and self.forecast.result:
            self._review = Job(partial(review, self.forecast.result, log))

    def review(self, log: tuple[Step, ...]) -> Review | None:
        """Return the review of a finished game, or None while it is being worked out."""
        self.begin_review(log)
        return self._review.result if self._review else None

    def forget_review(self) -> None:
        """Drop the review, finished or not."""
        if self._review:
            self._review.cancel()
            self._review = None

    def wait(self) -> None:
        """Wait for the review if it has begun, and otherwise for the forecast."""
        if self._review:
            self._review.wait()
        else:
            self.forecast.wait()

    def cancel(self) -> None:
        """Stop all work."""
        self.forget_review()
        self.forecast.cancel()

    def _begin_forecast(self) -> Job[Forecast | None]:
        if not self._is_wanted:
            return Job(lambda is_cancelled: None)
        return Job(partial(forecast, self._rules, self._table_sizes))
