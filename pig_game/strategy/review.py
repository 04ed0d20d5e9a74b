"""Luck and skill in a finished game.

A roll's luck is what the position is worth after it, less what was expected before it. A choice's
cost is the best move's worth less the chosen move's. Worth is the win chance where that is exact,
and otherwise the points expected from the turn.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache, partial

from pig_game.engine.rules import FACES
from pig_game.engine.step import Roll, Step, can_hold
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.plan import HOLD, Plan, plan_for_points
from pig_game.strategy.solver import Cancelled

_TURNING_POINTS = 3
# Smaller costs are the solver's rounding, or too small to show.
_SLIP_IN_CHANCE, _SLIP_IN_POINTS = 0.0005, 0.05
# Fair dice pass this chi-squared value, with 5 degrees of freedom, once in 100 times.
_UNUSUAL = 15.086
_ENOUGH_DICE = 30


class Fairness(Enum):
    TOO_FEW = auto()
    USUAL = auto()
    UNUSUAL = auto()


@dataclass(frozen=True)
class Judged:
    """One step. The worths are those of the player who moved."""

    number: int
    step: Step
    move: int
    best_move: int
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
    exact: bool  # in win chance if so, and in points if not
    steps: tuple[Judged, ...]
    verdicts: tuple[Verdict, ...]
    story: tuple[tuple[float, ...], ...]  # every seat's standing, at the start and after each step
    turning_points: tuple[Judged, ...]


def review(
    known: Forecast, log: Sequence[Step], cancelled: Callable[[], bool] = lambda: False
) -> Review:
    start = log[0].before
    exact = known.is_exact(start)
    points_plan = lru_cache(maxsize=32)(partial(plan_for_points, known.rules))
    steps = []
    for number, step in enumerate(log):
        if cancelled():
            raise Cancelled
        banked = step.before.scores[step.before.current]
        steps.append(
            _judge(number, step, known.plan(step.before) if exact else points_plan(banked))
        )

    slip = _SLIP_IN_CHANCE if exact else _SLIP_IN_POINTS
    verdicts = tuple(
        _verdict([step for step in steps if step.player == seat], known.rules.pick_dice, slip)
        for seat in range(len(start.scores))
    )
    story = (
        _standing(steps[0], steps[0].before, exact),
        *(_standing(step, step.after, exact) for step in steps),
    )
    swings = sorted(steps, key=lambda step: -abs(step.after - step.before))[:_TURNING_POINTS]
    in_order = tuple(sorted(swings, key=lambda step: step.number))
    return Review(exact, tuple(steps), verdicts, story, in_order)


def faces_rolled(log: Sequence[Step], player: int) -> list[int]:
    """How many 1s, 2s and so on the player rolled."""
    rolls = (step.move for step in log if step.before.current == player)
    seen = Counter(face for move in rolls if isinstance(move, Roll) for face in move.faces)
    return [seen[face] for face in FACES]


def fairness(counts: Sequence[int]) -> Fairness:
    total = sum(counts)
    if total < _ENOUGH_DICE:
        return Fairness.TOO_FEW
    expected = total / len(counts)
    if sum((seen - expected) ** 2 / expected for seen in counts) > _UNUSUAL:
        return Fairness.UNUSUAL
    return Fairness.USUAL


def _judge(number: int, step: Step, plan: Plan) -> Judged:
    total, must_roll = step.before.turn_total, step.before.must_roll
    move = len(step.move.faces) if isinstance(step.move, Roll) else HOLD
    return Judged(
        number,
        step,
        move,
        best_move=plan.best_move(total, must_roll),
        before=plan.value(total, must_roll),
        expected=plan.move_value(total, move),
        after=plan.value_after(step),
    )


def _verdict(steps: list[Judged], picks_dice: bool, slip: float) -> Verdict:
    slips = [step for step in steps if step.cost >= slip]
    return Verdict(
        luck=sum(step.luck for step in steps),
        cost=sum(step.cost for step in steps),
        choices=sum(picks_dice or can_hold(step.step.before) for step in steps),
        costliest=max(slips, key=lambda step: step.cost, default=None),
    )


def _standing(judged: Judged, worth: float, exact: bool) -> tuple[float, ...]:
    scores = enumerate(judged.step.before.scores)
    if exact:
        return tuple(worth if seat == judged.player else 1 - worth for seat, _ in scores)
    return tuple(score + worth * (seat == judged.player) for seat, score in scores)
