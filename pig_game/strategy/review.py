"""This module separates luck from skill in a finished game.

A roll's luck is the win chance after it, less the chance expected before it. A choice's cost is the
chance after the coach's move, less the chance after the chosen one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pig_game.engine.events import Rolled
from pig_game.engine.feats import is_own_move
from pig_game.engine.log import AnyStep
from pig_game.engine.moves import Reseat, Roll, RollTogether
from pig_game.engine.state import can_hold
from pig_game.engine.step import Step
from pig_game.strategy.effort import IsCancelled, never, stop_if
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.plan import HOLD

_TURNING_POINTS = 3
# Smaller costs are the solver's rounding, or too small to show.
_LEAST_SLIP_COST = 0.0005
# By their sides: fair dice pass this chi-squared value once in 100 times.
_CHI_SQUARED_LIMITS = {4: 11.345, 6: 15.086, 8: 18.475, 10: 21.666, 12: 24.725, 20: 36.191}
_LEAST_ROLLS_PER_FACE = 5


class Fairness(Enum):
    """This says whether the faces that were rolled are what fair dice would give."""

    TOO_FEW = auto()
    USUAL = auto()
    UNUSUAL = auto()


@dataclass(frozen=True)
class JudgedMove:
    """This is one roll or hold, with the win chances of the player who made it."""

    number: int
    step: Step
    move: int
    best_move: int  # the coach's
    close_call: bool  # the coach had nothing against the other way
    before: float  # with the coach's move
    expected: float  # with the chosen move, before the dice land
    after: float

    @property
    def player(self) -> int:
        return self.step.before.current

    @property
    def luck(self) -> float:
        """This is the win chance that the dice gave, or took away."""
        return self.after - self.expected

    @property
    def cost(self) -> float:
        """This is the win chance that was given up by not making the coach's move."""
        return max(0.0, self.before - self.expected)


@dataclass(frozen=True)
class Verdict:
    """A verdict sums up the luck and the choices of one player's game."""

    luck: float
    cost: float
    choices: int
    costliest: JudgedMove | None


@dataclass(frozen=True)
class Review:
    """A review judges a whole game. It is empty if the win chances are not known."""

    exact: bool = False
    steps: tuple[JudgedMove, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    # These are every seat's chances, at the start and then after each step.
    chances_by_step: tuple[tuple[float, ...], ...] = ()
    turning_points: tuple[JudgedMove, ...] = ()


def review(forecast: Forecast, log: Sequence[Step], cancelled: IsCancelled = never) -> Review:
    """Judge every roll and hold of a game, and sum them up for each player."""
    if not all(forecast.has_chances(step.before) for step in log):
        return Review()
    steps = []
    chances_by_step = [forecast.standings(log[0].before)]
    for number, step in enumerate(log):
        stop_if(cancelled)
        standings = forecast.standings(step.after)
        chances_by_step.append(standings)
        if not isinstance(step.move, Reseat):
            steps.append(_judge(number, step, forecast, after=standings[step.before.current]))
    seats = range(len(log[-1].after.scores))
    return Review(
        exact=all(forecast.is_exact(step.before) for step in log),
        steps=tuple(steps),
        verdicts=tuple(_verdict(steps, seat, forecast.rules.pick_dice) for seat in seats),
        chances_by_step=tuple(chances_by_step),
        turning_points=_turning_points(steps),
    )


def faces_rolled(log: Sequence[AnyStep], player: int, sides: int) -> list[int]:
    """Count how many 1s, 2s and so on the player rolled."""
    events = (event for step in log for event in step.events)
    rolls = [
        event.faces for event in events if isinstance(event, Rolled) and event.player == player
    ]
    return _count_faces(rolls, sides)


def faces_thrown(log: Sequence[AnyStep], sides: int) -> list[int]:
    """Count the faces of the whole game. One roll for all counts once, however many shared it."""
    rolls: list[tuple[int, ...]] = []
    for step in log:
        if isinstance(step.move, Roll):
            rolls.append(step.move.faces)
        elif isinstance(step.move, RollTogether):
            rolls += step.move.rolls
    return _count_faces(rolls, sides)


def _count_faces(rolls: list[tuple[int, ...]], sides: int) -> list[int]:
    seen = Counter(face for faces in rolls for face in faces)
    return [seen[face] for face in range(1, sides + 1)]


def fairness(counts: Sequence[int]) -> Fairness:
    """Judge the counts of each face by a chi-squared test."""
    total = sum(counts)
    if total < _LEAST_ROLLS_PER_FACE * len(counts):
        return Fairness.TOO_FEW
    expected = total / len(counts)
    chi_squared = sum((seen - expected) ** 2 / expected for seen in counts)
    if chi_squared > _CHI_SQUARED_LIMITS[len(counts)]:
        return Fairness.UNUSUAL
    return Fairness.USUAL


def _judge(number: int, step: Step, forecast: Forecast, after: float) -> JudgedMove:
    """Compare a move with the coach's. `after` is the mover's win chance once it has been made."""
    state = step.before
    move = len(step.move.faces) if isinstance(step.move, Roll) else HOLD
    best = forecast.best_move(state)
    expected = forecast.win_chance(state, move)
    disagrees_on_holding = (move == HOLD) != (best == HOLD)
    return JudgedMove(
        number=number,
        step=step,
        move=move,
        best_move=best,
        close_call=disagrees_on_holding and forecast.is_close_call(state),
        before=forecast.win_chance(state, best),
        expected=expected,
        # An estimate shifts a little as the turn passes, and that is nobody's luck.
        after=expected if move == HOLD else after,
    )


def _verdict(steps: list[JudgedMove], seat: int, picks_dice: bool) -> Verdict:
    """Sum up the moves that the player in this seat made for themselves."""
    own = [judged for judged in steps if is_own_move(judged.step, seat)]
    choices = [judged for judged in own if picks_dice or can_hold(judged.step.before)]
    slips = [judged for judged in own if judged.cost >= _LEAST_SLIP_COST and not judged.close_call]
    return Verdict(
        luck=sum(judged.luck for judged in own),
        cost=sum(judged.cost for judged in own),
        choices=len(choices),
        costliest=max(slips, key=lambda judged: judged.cost, default=None),
    )


def _turning_points(steps: list[JudgedMove]) -> tuple[JudgedMove, ...]:
    """Return the few moves that swung the win chance most, in the order of play."""
    by_swing = sorted(steps, key=lambda judged: abs(judged.after - judged.before), reverse=True)
    return tuple(sorted(by_swing[:_TURNING_POINTS], key=lambda judged: judged.number))
