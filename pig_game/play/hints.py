"""This module chooses what the pointing hoof shows to someone in their first game."""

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

STUCK_AFTER_SECONDS = 10.0
EXPLAIN_SPLAT_SECONDS = 6.0
STAKE_RATIO_WORTH_HOLDING = 0.45


class Tip(Enum):
    """A tip is the thing that a hint is about."""

    ROLL = auto()
    HOLD = auto()
    SPLAT = auto()


class Hint(NamedTuple):
    """A hint is a tip that is on show."""

    tip: Tip
    aloud: bool = True  # one that has only stayed up is not said again


class Hints:
    """This guides first-timers until they have banked, and again whenever they seem stuck."""

    def __init__(self, first_timers: Collection[int]) -> None:
        self._first_timers = first_timers
        self._moves_counted: int | None = None
        self._feats_by_seat: dict[int, Feats] = {}

    def hint(
        self, view: View, log: Sequence[Step], waited: float, owl: Forecast | None
    ) -> Hint | None:
        """Return the hint to show, if any, when the player has done nothing for `waited` seconds.

        `owl` is given while its advice is on show. The hint then agrees with it.
        """
        # The log is ahead of the screen while dice are in the air.
        if len(log) != self._moves_counted and not view.in_the_air:
            self._moves_counted = len(log)
            self._feats_by_seat = {}
        if self._shows_a_first_splat(view, log):
            return Hint(Tip.SPLAT)
        if not view.ready or view.entering:
            return None
        done = self._feats_of_first_timer(view, log, view.state.current)
        is_stuck = waited > STUCK_AFTER_SECONDS
        if not done or (done.banks and not is_stuck):
            return None
        if view.can_hold and _worth_holding(view, owl):
            return Hint(Tip.HOLD)
        return Hint(Tip.ROLL, aloud=is_stuck or not done.rolls)

    def _shows_a_first_splat(self, view: View, log: Sequence[Step]) -> bool:
        """Return whether a first-timer has just had their first splat."""
        if not isinstance(view.outcome, Busted | Wiped):
            return False
        if view.age >= EXPLAIN_SPLAT_SECONDS or view.awaits_result:
            return False
        done = self._feats_of_first_timer(view, log, view.outcome.player)
        return done is not None and done.busts == 1

    def _feats_of_first_timer(self, view: View, log: Sequence[Step], seat: int) -> Feats | None:
        """Return what the seat has done in this game, or None if it needs no hints."""
        if seat not in self._first_timers or view.setup.seats[seat].bot:
            return None
        if seat not in self._feats_by_seat:
            self._feats_by_seat[seat] = feats(log, seat)
        return self._feats_by_seat[seat]


def _worth_holding(view: View, owl: Forecast | None) -> bool:
    if owl:
        return advise(owl, view.state).move == HOLD
    if view.stake_ratio < STAKE_RATIO_WORTH_HOLDING:
        return False
    return not holding_must_lose(view.setup.rules, view.state)
