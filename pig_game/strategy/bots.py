"""The computer players. Each sees only the state, so none can see the dice ahead."""

import random
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from pig_game.engine.rules import Rules, check_rules
from pig_game.engine.state import State, can_hold, points_to_win
from pig_game.strategy.endless import check_ends
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.odds import is_invented
from pig_game.strategy.payoff import best_paying_dice, stops_paying_at
from pig_game.strategy.plan import HOLD
from pig_game.strategy.position import position
from pig_game.strategy.sure_loss import holding_must_lose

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
        rules, state = self.rules, position(self.rules, state)
        banked = state.scores[state.current]
        # Seeded by the position, so that one nerve lasts a whole turn and a resumed game.
        nerve = random.Random(f"{self.seed}/{state.scores}/{state.current}").uniform(*self.nerve)
        enough = can_hold(state) and state.turn_total >= nerve * stops_paying_at(rules, banked)
        if enough and not holding_must_lose(rules, state):
            return HOLD
        # A pig that has to catch up has nothing to lose.
        stake = 0 if enough else state.turn_total
        need = points_to_win(rules, state)
        dice = best_paying_dice(rules, banked, stake, need and need - state.turn_total + stake)
        # Invented rules can make any number of dice a trap, so there every pig picks soberly.
        return max(1, round(dice * nerve)) if rules.pick_dice and not is_invented(rules) else dice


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
    check_ends(rules)
    character = str(name).strip().casefold()
    if character == EXPERT:
        return _Expert(rules)
    if character not in _NERVE:
        raise ValueError(f"name must be one of {', '.join([*_NERVE, EXPERT])}, not {name!r}")
    return _ByNerve(rules, _NERVE[character], seed)
