"""The best way to play one turn, given what each ending of it is worth."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.events import Banked, Busted, Wiped
from pig_game.engine.rules import Rules
from pig_game.engine.step import Step
from pig_game.strategy.odds import Floats, counts_worth_trying, odds, ways

HOLD = 0


@dataclass(frozen=True)
class Endings:
    """What a turn's endings are worth to its player, in win chance.

    `holding[t]` is for holding t points, so `holding[0]` is also the worth of a bust.
    """

    holding: Floats
    wiped: float
    won: float


class Plan:
    """Values and best moves for every turn total. A move is HOLD or a number of dice."""

    def __init__(self, rules: Rules, endings: Endings) -> None:
        self._rules = rules
        self._need = need = len(endings.holding)
        self._counts = counts_worth_trying(rules)
        # Everything is measured from a bust, so that a roll which nearly always busts is
        # not lost in rounding.
        self._bust = float(endings.holding[0])
        self._holding = endings.holding - self._bust
        self._wiped = endings.wiped - self._bust
        self._won = endings.won - self._bust
        # A free row and a forced row. The last column is "at or past the target".
        self._values = np.zeros((2, need + 1))
        self._values[0] = np.append(self._holding, self._won)

        totals = np.arange(need + 1)
        reached, chances, wipes = self._outcomes(self._counts, totals)
        self._rolls = np.empty((need + 1, len(self._counts)))
        # Totals only rise, so the values settle from the top down.
        open_below = need + 1
        while open_below:
            self._rolls[:open_below] = self._values.take(reached[:open_below]) @ chances + wipes
            rolling = self._rolls[:open_below].max(axis=1)
            moved = np.abs(rolling - self._values[1, :open_below]) > 1e-12 * np.abs(rolling)
            self._values[1, :open_below] = rolling
            if not rules.one_throw:
                self._values[0, :need] = np.maximum(self._holding, self._values[1, :need])
            open_below = int(np.flatnonzero(moved).max(initial=-1)) + 1

    def value(self, turn_total: int, must_roll: bool) -> float:
        return self.move_value(turn_total, self.best_move(turn_total, must_roll))

    def best_move(self, turn_total: int, must_roll: bool) -> int:
        rolls = self._rolls[min(turn_total, self._need)]
        if turn_total > 0 and not must_roll:
            no_choice = self._rules.one_throw or turn_total >= self._need
            if no_choice or self._holding[turn_total] >= rolls.max():
                return HOLD
        return self._counts[int(rolls.argmax())]

    def margin(self, turn_total: int) -> float:
        """How far apart holding and rolling are, as a share of what the best roll risks."""
        if not 0 < turn_total < self._need:
            return math.inf
        rolls, holding = self._rolls[turn_total], self._holding[turn_total]
        roll = ways(self._rules, self._counts[int(rolls.argmax())])
        risked = holding * (roll.bust + roll.wipe) / roll.total
        return float(abs(rolls.max() - holding) / risked) if risked > 0 else math.inf

    def move_value(self, turn_total: int, move: int) -> float:
        total = min(turn_total, self._need)
        if move == HOLD:
            gain = self._won if total == self._need else self._holding[total]
        elif move in self._counts:
            gain = self._rolls[total, self._counts.index(move)]
        else:
            reached, chances, wipes = self._outcomes((move,), np.array([total]))
            gain = (self._values.take(reached) @ chances + wipes)[0, 0]
        return self._bust + float(gain)

    def value_after(self, step: Step) -> float:
        """What the position is worth, to the player who moved, once a step of this turn is over."""
        for event in step.events:
            if isinstance(event, Banked):
                return self.move_value(event.points, HOLD)
            if isinstance(event, Busted):
                return self._bust
            if isinstance(event, Wiped):
                return self._bust + self._wiped
        return self.value(step.after.turn_total, step.after.must_roll)

    def _outcomes(
        self, counts: tuple[int, ...], totals: NDArray[np.int_]
    ) -> tuple[NDArray[np.int_], Floats, Floats]:
        """Where in the values each roll leads from each total, how often, and what wipes add."""
        roll = odds(self._rules, counts, self._rules.target)
        table = np.stack([roll.free.T, roll.forced.T])
        rows, points = np.nonzero(table.any(axis=2))
        reached = np.minimum(totals[:, None] + points, self._need) + rows * (self._need + 1)
        return reached, table[rows, points], roll.wipe * self._wiped
