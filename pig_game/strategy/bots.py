"""The computer players. Each sees only the state, so none can see the dice ahead."""

import random
from dataclasses import dataclass
from functools import cache, partial
from typing import Protocol

from pig_game.engine.rules import Rules, check_rules
from pig_game.engine.state import State
from pig_game.strategy.endless import check_ends
from pig_game.strategy.forecast import forecast
from pig_game.strategy.habits import STEADY, move_by_nerve
from pig_game.strategy.position import position

EXPERT = "expert"

# How far each goes, as a share of where a roll stops paying. A range makes turns differ.
_NERVE = {"timid": (0.3, 0.6), "steady": (STEADY, STEADY), "greedy": (1.6, 2.2)}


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
        # Seeded by the position, so that one nerve lasts a whole turn and a resumed game.
        nerve = random.Random(f"{self.seed}/{state.scores}/{state.current}").uniform(*self.nerve)
        return move_by_nerve(self.rules, state, nerve)


class _Expert:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._forecast_for = cache(partial(forecast, rules))

    def choose(self, state: State) -> int:
        state = position(self._rules, state)
        return self._forecast_for((len(state.scores),)).best_move(state)


def make_bot(name: str, rules: Rules, seed: int = 0) -> Bot:
    """A "timid", "steady", "greedy" or "expert" player. The expert solves at its first choice."""
    check_rules(rules)
    check_ends(rules)
    character = str(name).strip().casefold()
    if character == EXPERT:
        return _Expert(rules)
    if character not in _NERVE:
        raise ValueError(f"name must be one of {', '.join([*_NERVE, EXPERT])}, not {name!r}")
    return _ByNerve(rules, _NERVE[character], seed)
