"""The computer players. Each sees only the state, so none can see the dice ahead."""

import random
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from pig_game.engine.rules import Rules, check_rules
from pig_game.engine.step import State, can_hold
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.payoff import best_paying_dice, stops_paying_at
from pig_game.strategy.plan import HOLD
from pig_game.strategy.position import position

EXPERT = "expert"

# How far each goes, as a share of where a roll stops paying. A range makes turns differ.
_NERVE = {"timid": (0.3, 0.6), "steady": (1.0, 1.0), "greedy": (1.6, 2.2)}


class Bot(Protocol):
    def choose(self, state: State) -> int:
        """0 holds; n rolls n dice."""


@dataclass(frozen=True)
class _ByNerve:
    rules: Rules
    nerve: tuple[float, float]
    seed: int

    def choose(self, state: State) -> int:
        state = position(self.rules, state)
        banked = state.scores[state.current]
        # Seeded by the position, so that one nerve lasts a whole turn and a resumed game.
        nerve = random.Random(f"{self.seed}/{state.scores}/{state.current}").uniform(*self.nerve)
        if can_hold(state) and state.turn_total >= nerve * stops_paying_at(self.rules, banked):
            return HOLD
        dice = best_paying_dice(self.rules, banked, state.turn_total)
        return max(1, round(dice * nerve)) if self.rules.pick_dice else dice


@dataclass(frozen=True)
class _Expert:
    rules: Rules

    @cached_property
    def _forecast(self) -> Forecast:
        return forecast(self.rules)

    def choose(self, state: State) -> int:
        state = position(self.rules, state)
        return self._forecast.best_move(state)


def make_bot(name: str, rules: Rules, seed: int = 0) -> Bot:
    """A "timid", "steady", "greedy" or "expert" player. The expert solves at its first choice."""
    check_rules(rules)
    character = str(name).strip().casefold()
    if character == EXPERT:
        return _Expert(rules)
    if character not in _NERVE:
        raise ValueError(f"name must be one of {', '.join([*_NERVE, EXPERT])}, not {name!r}")
    return _ByNerve(rules, _NERVE[character], seed)
