"""Luck and skill in a finished game.

A roll's luck is the win chance after it, less the chance expected before it. A choice's cost is the
chance after the coach's move, less the chance after the chosen one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pig_game.engine.feats import is_own_move
from pig_game.engine.moves import Reseat, Roll
from pig_game.engine.state import can_hold
from pig_game.engine.step import Step
from pig_game.strategy.effort import IsCancelled, never, stop_if
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.plan import HOLD

_TURNING_POINTS = 3
# Smaller costs are the solver's rounding, or too small to show.
_SLIP = 0.0005
# By their sides: fair dice pass this chi-squared value once in 100 times.
_UNUSUAL = {4: 11.345, 6: 15.086, 8: 18.475, 10: 21.666, 12: 24.725, 20: 36.191}
_ENOUGH_OF_EACH = 5


class Fairness(Enum):
    TOO_FEW = auto()
    USUAL = auto()
    UNUSUAL = auto()


@dataclass(frozen=True)
class Judged:
    """One step. The win chances are those of the player who moved."""

    number: int
    step: Step
    move: int
    best_move: int  # the coach's
    close_call: bool  # the coach had nothing against the other way
    before: float
    expected: float
    after: float

    @property
    def player(self) -> int:
        return self.step.before.current

    @property
    def luck(self) -> float:
        return self.after - self.expected

    @property
    def cost(self) -> float:
        return max(0.0, self.before - self.expected)


@dataclass(frozen=True)
class Verdict:
    """One player's game."""

    luck: float
    cost: float
    choices: int
    costliest: Judged | None


@dataclass(frozen=True)
class Review:
    """It is empty for a game whose win chances are not known."""

    exact: bool = False
    steps: tuple[Judged, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    story: tuple[tuple[float, ...], ...] = ()  # every seat's chance, first and after each step
    turning_points: tuple[Judged, ...] = ()


def review(known: Forecast, log: Sequence[Step], cancelled: IsCancelled = never) -> Review:
    if not all(known.has_chances(step.before) for step in log):
        return Review()
    start = log[0].before
    steps, story = [], [known.standings(start)]
    for number, step in enumerate(log):
        stop_if(cancelled)
        story.append(known.standings(step.after))
        if not isinstance(step.move, Reseat):
            steps.append(_judge(number, step, known, after=story[-1][step.before.current]))
    verdicts = tuple(
        _verdict([one for one in steps if is_own_move(one.step, seat)], known.rules.pick_dice)
        for seat in range(len(log[-1].after.scores))
    )
    swings = sorted(steps, key=lambda step: -abs(step.after - step.before))[:_TURNING_POINTS]
    in_order = tuple(sorted(swings, key=lambda step: step.number))
    exact = all(known.is_exact(step.before) for step in log)
    return Review(exact, tuple(steps), verdicts, tuple(story), in_order)


def faces_rolled(log: Sequence[Step], player: int, sides: int) -> list[int]:
    """How many 1s, 2s and so on the player rolled."""
    rolls = (step.move for step in log if step.before.current == player)
    seen = Counter(face for move in rolls if isinstance(move, Roll) for face in move.faces)
    return [seen[face] for face in range(1, sides + 1)]


def fairness(counts: Sequence[int]) -> Fairness:
    total = sum(counts)
    if total < _ENOUGH_OF_EACH * len(counts):
        return Fairness.TOO_FEW
    expected = total / len(counts)
    if sum((seen - expected) ** 2 / expected for seen in counts) > _UNUSUAL[len(counts)]:
        return Fairness.UNUSUAL
    return Fairness.USUAL


def _judge(number: int, step: Step, known: Forecast, after: float) -> Judged:
    state = step.before
    move = len(step.move.faces) if isinstance(step.move, Roll) else HOLD
    best, expected = known.best_move(state), known.win_chance(state, move)
    return Judged(
        number,
        step,
        move,
        best,
        close_call=(move == HOLD) != (best == HOLD) and known.is_close_call(state),
        before=known.win_chance(state, best),
        expected=expected,
        # An estimate shifts a little as the turn passes, and that is nobody's luck.
        after=expected if move == HOLD else after,
    )


def _verdict(steps: list[Judged], picks_dice: bool) -> Verdict:
    slips = [step for step in steps if step.cost >= _SLIP and not step.close_call]
    return Verdict(
        luck=sum(step.luck for step in steps),
        cost=sum(step.cost for step in steps),
        choices=sum(picks_dice or can_hold(step.step.before) for step in steps),
        costliest=max(slips, key=lambda step: step.cost, default=None),
    )
