"""Win chances and best moves for any position: exact where that can be, or else estimated."""

from collections.abc import Callable
from functools import lru_cache
from threading import Lock

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.engine.step import State, can_hold
from pig_game.strategy.estimate import estimated_wins
from pig_game.strategy.odds import Floats
from pig_game.strategy.plan import Endings, Plan
from pig_game.strategy.solver import TooBigToSolve, win_table

KEPT_IN_MEMORY = 3
# The plain sum of odds is the better estimate, but its moves are too reckless and win less.
_FOCUS_ON_LEADER = 3
# At the start of Pig these take in a point or two either side of where to hold.
_CLOSE, _CLOSE_IF_ESTIMATED = 0.06, 0.1

_recent: dict[Rules, "Forecast"] = {}
_recent_lock = Lock()


class Forecast:
    """A two-player table of win chances, put to work for any number of players."""

    def __init__(self, rules: Rules, wins: Floats, solved: bool) -> None:
        self.rules, self.solved = rules, solved
        self._wins = wins

    def is_exact(self, state: State) -> bool:
        return self.solved and len(state.scores) == 2

    def plan(self, state: State, focus: int = 1) -> Plan:
        others = state.scores[: state.current] + state.scores[state.current + 1 :]
        return _plan(self, state.scores[state.current], others, focus if len(others) > 1 else 1)

    def win_chance(self, state: State) -> float:
        return min(1.0, max(0.0, self.plan(state).value(state.turn_total, state.must_roll)))

    def best_move(self, state: State) -> int:
        return self.plan(state, _FOCUS_ON_LEADER).best_move(state.turn_total, state.must_roll)

    def is_close_call(self, state: State) -> bool:
        """Whether it matters little if the player holds or rolls."""
        closeness = _CLOSE if self.is_exact(state) else _CLOSE_IF_ESTIMATED
        plan = self.plan(state, _FOCUS_ON_LEADER)
        return can_hold(state) and plan.margin(state.turn_total) < closeness

    def standings(self, state: State) -> tuple[float, ...]:
        """Everyone's chance. The others share what the player to move leaves, by their odds."""
        scores = state.scores
        if state.winner is not None:
            return tuple(float(seat == state.winner) for seat in range(len(scores)))
        shares = [
            0.0
            if seat == state.current
            else 1e-12 + float(self.after_my_turn(scores[:seat] + scores[seat + 1 :], 1)[score])
            for seat, score in enumerate(scores)
        ]
        mine = self.win_chance(state)
        return tuple((1 - mine) * share / sum(shares) if share else mine for share in shares)

    def after_my_turn(self, others: tuple[int, ...], focus: int) -> Floats:
        """My chance for each score that I might have when the turn passes.

        The odds against me are those of each rival, added up: exact with one rival. A `focus`
        above 1 is the power of a norm that takes the sum's place, so the leader counts for more.
        """
        theirs = np.clip(self._wins[list(others)], 0, 1 - 1e-15)
        chances: Floats = 1 / (1 + ((theirs / (1 - theirs)) ** focus).sum(axis=0) ** (1 / focus))
        return chances


@lru_cache(maxsize=4)
def _plan(known: Forecast, mine: int, others: tuple[int, ...], focus: int) -> Plan:
    chances = known.after_my_turn(others, focus)
    return Plan(known.rules, Endings(chances[mine:], wiped=float(chances[0]), won=1))


def forecast(rules: Rules, cancelled: Callable[[], bool] = lambda: False) -> Forecast:
    """Solve the rules, or estimate them if they are too big. The last few are remembered."""
    found = _recent.get(rules)
    if found is None:
        try:
            found = Forecast(rules, win_table(rules, cancelled), solved=True)
        except TooBigToSolve:
            found = Forecast(rules, estimated_wins(rules), solved=False)
    with _recent_lock:
        _recent.pop(rules, None)
        _recent[rules] = found
        if len(_recent) > KEPT_IN_MEMORY:
            del _recent[next(iter(_recent))]
    return found
