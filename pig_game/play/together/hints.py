"""This module chooses what the pointing hoof shows to those in their first game."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pig_game.engine.events import AnyEvent, Busted, Wiped
from pig_game.engine.feats import feats
from pig_game.engine.log import AnyStep
from pig_game.play.hints import (
    EXPLAIN_SPLAT_SECONDS,
    STAKE_RATIO_WORTH_HOLDING,
    STUCK_AFTER_SECONDS,
    Tip,
)
from pig_game.play.together.view import TogetherView
from pig_game.play.view import View
from pig_game.strategy.together import holding_would_lose


class SeatHint(NamedTuple):
    """This is a tip for the person in one seat."""

    tip: Tip
    seat: int
    aloud: bool = True  # one that has only stayed up is not said again


class TogetherHints:
    """This guides first-timers until they have banked, and again whenever the table seems stuck.

    `lesson` is the view of a pig that has just had its first splat, while that is being explained.
    """

    def __init__(self, first_timers: Collection[int]) -> None:
        self.lesson: View | None = None
        self._first_timers = first_timers
        self._lesson_ends = 0.0
        self._moves_counted: int | None = None
        self._have_banked: set[int] = set()

    def follow(
        self, view: TogetherView, events: Iterable[AnyEvent], log: Sequence[AnyStep], time: float
    ) -> None:
        """Begin a lesson if these events have a first splat, and end one that has had its time."""
        if time > self._lesson_ends:
            self.lesson = None
        for seat in [event.player for event in events if isinstance(event, Busted | Wiped)]:
            if not self.lesson and seat in self._learners(view) and feats(log, seat).busts == 1:
                self.lesson = view.pigs[seat]
                self._lesson_ends = time + EXPLAIN_SPLAT_SECONDS

    def hint(self, view: TogetherView, log: Sequence[AnyStep], waited: float) -> SeatHint | None:
        """Return where the hoof points, if anywhere, after `waited` seconds without a press."""
        if not view.ready or view.entering:
            return None
        learners, is_stuck = self._learners(view), waited > STUCK_AFTER_SECONDS
        if len(log) != self._moves_counted:
            self._moves_counted = len(log)
            self._have_banked = {seat for seat in learners if feats(log, seat).banks}
        if not is_stuck:
            learners = [seat for seat in learners if seat not in self._have_banked]
        for seat in learners:
            if view.can_hold(seat) and _worth_holding(view, seat):
                return SeatHint(Tip.HOLD, seat)
        return SeatHint(Tip.ROLL, learners[0], aloud=is_stuck or not log) if learners else None

    def _learners(self, view: TogetherView) -> list[int]:
        return [seat for seat in view.people if seat in self._first_timers]


def _worth_holding(view: TogetherView, seat: int) -> bool:
    has_plenty = view.pigs[seat].stake_ratio >= STAKE_RATIO_WORTH_HOLDING
    return has_plenty and not holding_would_lose(view.setup.rules, view.state, seat)
