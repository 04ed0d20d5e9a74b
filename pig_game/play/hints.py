"""What the pointing hoof shows to someone in their first game."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.events import Busted, Wiped
from pig_game.engine.feats import Feats, feats
from pig_game.engine.step import Step
from pig_game.play.view import View
from pig_game.strategy.coach import advise
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.plan import HOLD
from pig_game.strategy.sure_loss import holding_must_lose

_SITTING_STILL, _TIME_TO_EXPLAIN = 10.0, 6.0  # seconds
_WORTH_HOLDING = 0.45  # of a usual turn


class Tip(Enum):
    ROLL = auto()
    HOLD = auto()
    SPLAT = auto()


class Hint(NamedTuple):
    tip: Tip
    aloud: bool = True  # one that has only stayed up is not said again


class Hints:
    def __init__(self, first_timers: Collection[int]) -> None:
        self._first_timers = first_timers
        self._moves = -1
        self._done: dict[int, Feats] = {}

    def hint(
        self, view: View, log: Sequence[Step], waited: float, owl: Forecast | None
    ) -> Hint | None:
        """`owl` is given while its advice is on show, since a child cannot follow both."""
        if len(log) != self._moves and not view.in_the_air:
            self._moves, self._done = len(log), {}
        outcome, seat = view.outcome, view.state.current
        just_fell = isinstance(outcome, Busted | Wiped) and view.age < _TIME_TO_EXPLAIN
        if just_fell and outcome and not view.awaits_result:
            done = self._done_by(view, log, outcome.player)
            if done and done.busts == 1:
                return Hint(Tip.SPLAT)
        if not view.ready or view.entering or not (done := self._done_by(view, log, seat)):
            return None
        stuck = waited > _SITTING_STILL
        if done.banks and not stuck:
            return None
        if view.can_hold and _worth_holding(view, owl):
            return Hint(Tip.HOLD)
        return Hint(Tip.ROLL, aloud=stuck or not done.rolls)

    def _done_by(self, view: View, log: Sequence[Step], seat: int) -> Feats | None:
        if seat not in self._first_timers or view.setup.seats[seat].bot:
            return None
        if seat not in self._done:
            self._done[seat] = feats(log, seat)
        return self._done[seat]


def _worth_holding(view: View, owl: Forecast | None) -> bool:
    if owl:
        return advise(owl, view.state).move == HOLD
    return view.stake_ratio >= _WORTH_HOLDING and not holding_must_lose(
        view.setup.rules, view.state
    )
