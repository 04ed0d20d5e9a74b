"""This module holds the computer players. Each sees only the state, and never the dice ahead."""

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
NERVE_RANGES = {"timid": (0.3, 0.6), "steady": (STEADY, STEADY), "greedy": (1.6, 2.2)}


class Bot(Protocol):
    """A bot chooses the moves of a computer pig."""

    def choose(self, state: State) -> int:
        """Return the number of dice to roll, or 0 to hold."""


@dataclass(frozen=True)
class _RuleOfThumbBot:
    """This bot holds at a share of where a roll stops paying, drawn from `nerve` each turn."""

    rules: Rules
    nerve: tuple[float, float]
    seed: int

    def choose(self, state: State) -> int:
        state = position(self.rules, state)
        # Seeded by the position, so that one nerve lasts until a bank changes, even if resumed.
        rng = random.Random(f"{self.seed}/{state.scores}/{state.current}")
        nerve = rng.uniform(*self.nerve)
        return move_by_nerve(self.rules, state, nerve)


class _ExpertBot:
    """This bot plays the forecast's best move."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._forecast_for = cache(partial(forecast, rules))

    def choose(self, state: State) -> int:
        state = position(self._rules, state)
        return self._forecast_for((len(state.scores),)).best_move(state)


def make_bot(name: str, rules: Rules, seed: int = 0) -> Bot:
    """Return a "timid", "steady", "greedy" or "expert" player.

    The expert solves the rules when it makes its first choice.
    """
    check_rules(rules)
    check_ends(rules)
    character = str(name).strip().casefold()
    if character == EXPERT:
        return _ExpertBot(rules)
    if character not in NERVE_RANGES:
        raise ValueError(f"name must be one of {', '.join([*NERVE_RANGES, EXPERT])}, not {name!r}")
    return _RuleOfThumbBot(rules, NERVE_RANGES[character], seed)
