"""The best way to play one turn, given what each ending of it is worth."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.events import Banked, Busted, Saved, Wiped
from pig_game.engine.state import State, can_hold
from pig_game.engine.step import Step
from pig_game.strategy.machine import FORCED, FREE
from pig_game.strategy.odds import Floats
from pig_game.strategy.throws import Throws

HOLD = 0


class Endings(NamedTuple):
    """What a turn's endings are worth to its player, in win chance, by the turn's points.

    The last of each is for that many or more, where the player is sure to stop.
    """

    holding: Floats
    busting: Floats
    wiping: Floats


class _Outcomes(NamedTuple):
    points: NDArray[np.int_]
    states: NDArray[np.int_]
    chances: Floats  # a column for each number of dice, and then the change for each last sum
    losing: Floats


class Plan:
    """Values and best moves for every state of a turn. A move is HOLD or a number of dice.

    `throws_of` gives the odds of any number of dice that is not among those of `throws`.
    """

    def __init__(
        self, throws: Throws, endings: Endings, throws_of: Callable[[tuple[int, ...]], Throws]
    ) -> None:
        self._throws, self._throws_of, self._top = throws, throws_of, len(endings.holding) - 1
        # Everything is measured from a bust, so that a roll which nearly always busts is
        # not lost in rounding.
        self._bust = float(endings.busting[0])
        self._endings = np.array(endings) - self._bust
        # By the rolls so far: what each roll is worth, and what the states that they lead to are.
        last = self._settled()
        self._rolls, self._after = [last[0]], [last[1]]
        for rolls in reversed(range(throws.limit)):
            self._after.insert(0, self._values(self._rolls[0], may_roll=rolls + 1 < throws.limit))
            self._rolls.insert(0, self._rolling(throws, self._after[0]))

    def value(self, state: State) -> float:
        return self.move_value(state, self.best_move(state))

    def best_move(self, state: State) -> int:
        total, rolls = self._total(state), self._choices(state)
        if can_hold(state) and (self._must_stop(state) or self._endings[0, total] >= rolls.max()):
            return HOLD
        return self.best_dice(state)

    def best_dice(self, state: State) -> int:
        return self._throws.counts[int(self._choices(state).argmax())]

    def margin(self, state: State) -> float:
        """How far apart holding and rolling are, as a share of what the best roll risks."""
        if not can_hold(state) or self._must_stop(state):
            return math.inf
        rolls, (holding, busting, _) = self._choices(state), self._endings[:, self._total(state)]
        losing = self._by_dice(_outcomes(self._throws).losing.sum(axis=0), state)
        risked = (holding - busting) * losing[rolls.argmax()]
        return float(abs(rolls.max() - holding) / risked) if risked > 0 else math.inf

    def move_value(self, state: State, move: int) -> float:
        total = self._total(state)
        if move == HOLD:
            gain = self._endings[0, total]
        elif move in self._throws.counts:
            gain = self._choices(state)[self._throws.counts.index(move)]
        else:
            gain = self._rolling(self._throws_of((move,)), self._after[self._layer(state)])[
                total, 0
            ]
        return self._bust + float(gain)

    def value_after(self, step: Step) -> float:
        """What the position is worth, to the player who moved, once a step of this turn is over."""
        before = step.before
        for event, state in zip(step.events, step.states, strict=True):
            if isinstance(event, Banked):
                return self.move_value(before, HOLD)
            if isinstance(event, Busted | Wiped | Saved):
                # Once a life saver is spent, a bust with anything to lose is the same as a wipe.
                return self._bust + float(
                    self._endings[1 if isinstance(event, Busted) else 2, self._total(before)]
                )
            before = state
        return self.value(step.after)

    def _total(self, state: State) -> int:
        return min(self._top, -(-state.turn_total // self._throws.grain))

    def _layer(self, state: State) -> int:
        """A limit of one roll is kept without counting."""
        return min(
            self._throws.limit, max(state.rolls, self._throws.limit == 1 and state.turn_total > 0)
        )

    def _must_stop(self, state: State) -> bool:
        return self._total(state) == self._top or 0 < self._throws.limit == self._layer(state)

    def _choices(self, state: State) -> Floats:
        return self._by_dice(self._rolls[self._layer(state)][self._total(state)], state)

    def _by_dice(self, columns: Floats, state: State) -> Floats:
        counts, lasts = len(self._throws.counts), self._throws.lasts
        change: float = columns[counts + state.last_sum] if state.last_sum < lasts else 0
        return columns[:counts] + change

    def _settled(self) -> tuple[Floats, Floats]:
        """Where more rolls change nothing: with no limit, or at it. Totals only rise, so the
        values settle from the top down."""
        throws, open_below = self._throws, self._top
        rolls = self._rolling(throws, np.zeros((2, throws.lasts, self._top + 1)))
        values = self._values(rolls, may_roll=not throws.limit)
        while open_below:
            better = self._rolling(throws, values, open_below)
            moved = (np.abs(better - rolls[:open_below]) > 1e-12 * np.abs(better)).any(axis=1)
            rolls[:open_below] = better
            values = self._values(rolls, may_roll=not throws.limit)
            open_below = int(np.flatnonzero(moved).max(initial=-1)) + 1
        return rolls, values

    def _values(self, rolls: Floats, may_roll: bool) -> Floats:
        """By free or forced, last sum and total."""
        counts, holding = len(self._throws.counts), self._endings[0]
        values = np.empty((2, self._throws.lasts, self._top + 1))
        values[FORCED] = rolls[:, :counts].max(axis=1) + rolls[:, counts:].T
        values[FREE] = np.maximum(holding, values[FORCED]) if may_roll else holding
        values[FREE, :, -1] = holding[-1]
        return values

    def _rolling(self, throws: Throws, after: Floats, below: int | None = None) -> Floats:
        """By total, and by the columns of the outcomes."""
        outcomes, top = _outcomes(throws), self._top
        reached = np.minimum(np.arange(below or top)[:, None] + outcomes.points, top)
        rolls: Floats = after.take(reached + outcomes.states * (top + 1)) @ outcomes.chances
        rolls += self._endings[1:, : len(rolls)].T @ outcomes.losing
        if below:
            return rolls
        past = np.tensordot(self._endings[:, top], throws.past_the_target, 1)
        return np.vstack([rolls, np.append(past[:, 0], past[0] - past[0, 0])])


@lru_cache(maxsize=8)
def _outcomes(throws: Throws) -> _Outcomes:
    points, states, chances, lasts = [], [], [], throws.lasts
    for scoring in throws.scorings:
        sums = scoring.sums
        points.append(scoring.flat + scoring.times * sums)
        states.append(scoring.forced * lasts + sums * (lasts > 1))
        changes = (sums[:, None] == np.arange(lasts)) * scoring.on_repeat[sums, None]
        chances.append(np.hstack([scoring.chances[:, sums].T, changes]))
    losing = np.hstack([throws.losing, throws.losing_on_repeat])
    return _Outcomes(np.concatenate(points), np.concatenate(states), np.vstack(chances), losing)
