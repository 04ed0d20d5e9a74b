"""Win chances and best moves for any position: exact where that can be, or else estimated."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from threading import Lock

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.engine.state import (
    State,
    closed_up,
    has_a_win_in_hand,
    place_in_round,
    points_to_win,
    present,
    savers_of,
)
from pig_game.strategy.counts import counts_worth_trying
from pig_game.strategy.duels import Contender, Duel, Solved, estimated_duels, grain_of
from pig_game.strategy.odds import Floats, is_invented
from pig_game.strategy.payoff import usual_turn
from pig_game.strategy.plan import HOLD, Endings, Plan
from pig_game.strategy.solver import TooBigToSolve, win_tables
from pig_game.strategy.sure_loss import holding_must_lose
from pig_game.strategy.throws import Throws, exact_throws, rough_throws

KEPT_IN_MEMORY = 3
# The plain sum of odds is the better estimate, but its moves are too reckless and win less.
_FOCUS_ON_LEADER = 3
# At the start of Pig these take in a point or two either side of where to hold.
_CLOSE, _CLOSE_IF_ESTIMATED = 0.06, 0.1

# With no target to stop at, a plan looks this many usual turns past the leader, and no further than
# this.
_AHEAD, _FURTHEST = 7, 400
_MOST_LAST_SUMS = 60
# Where the game is as good as won or lost, more points are still better than fewer.
_POINTS_COUNT = 1e-9

_recent: dict[Rules, "Forecast"] = {}
_recent_lock = Lock()


class Forecast:
    """Two-player win chances, put to work for any number of players."""

    def __init__(self, rules: Rules, duel: Duel, shrewd: Duel | None = None) -> None:
        """Moves are chosen by the `shrewd` duel, if there is one."""
        self.rules, self.solved = rules, isinstance(duel, Solved)
        self._duel, self._shrewd = duel, shrewd or duel
        self.usual_throws = self.throws(counts_worth_trying(rules))

    def is_exact(self, state: State) -> bool:
        return self.solved and len(present(state)) == 2

    def plan(self, state: State, to_choose: bool = False) -> Plan:
        start = replace(closed_up(state), turn_total=0, must_roll=False, last_sum=0, rolls=0)
        differs = len(start.scores) > 2 or self._shrewd is not self._duel
        return _plan(self, start, to_choose and differs)

    def win_chance(self, state: State) -> float:
        return min(1.0, max(0.0, self.plan(state).value(state)))

    def best_move(self, state: State) -> int:
        plan = self.plan(state, to_choose=True)
        move = plan.best_move(state)
        if move == HOLD and not self._is_banked(state) and holding_must_lose(self.rules, state):
            return plan.best_dice(state)
        return move

    def is_close_call(self, state: State) -> bool:
        """Whether it matters little if the player holds or rolls."""
        closeness = _CLOSE if self.is_exact(state) else _CLOSE_IF_ESTIMATED
        close = self.plan(state, to_choose=True).margin(state) < closeness
        return close and not holding_must_lose(self.rules, state)

    def standings(self, state: State) -> tuple[float, ...]:
        """Everyone's chance. The others share what the player to move leaves, by their odds."""
        if state.winner is not None:
            return tuple(float(seat == state.winner) for seat in range(len(state.scores)))
        if state.away:
            chances = dict(zip(present(state), self.standings(closed_up(state)), strict=True))
            return tuple(chances.get(seat, 0.0) for seat in range(len(state.scores)))
        everyone = _standings(state, over=False)
        shares = [
            0.0
            if seat == state.current
            else 1e-12 + float(self._chances(everyone, seat, np.array([score], float), False)[0])
            for seat, score in enumerate(state.scores)
        ]
        mine = self.win_chance(state)
        return tuple((1 - mine) * share / sum(shares) if share else mine for share in shares)

    def throws(self, counts: tuple[int, ...]) -> Throws:
        rules, grain = self.rules, grain_of(self.rules)
        few = rules.dice * rules.sides <= _MOST_LAST_SUMS and not rules.pick_dice
        if self.solved or not is_invented(rules) or (few and grain == 1):
            return exact_throws(rules, counts)
        most = math.ceil(rules.target / grain) if rules.finish == "first" else _FURTHEST
        return rough_throws(rules, counts, grain, most)

    def endings(self, state: State, to_choose: bool) -> Endings:
        me, everyone = state.current, _standings(state, over=True)
        banked, totals = state.scores[me], self._totals(state)
        slope = _POINTS_COUNT * totals / totals[-1] * (self.rules.finish != "first")

        def worth(scores: Floats) -> Floats:
            return self._chances(everyone, me, scores, to_choose)

        wiped, *holding = worth(np.append(0, banked + totals))
        bust = holding[0]
        if not everyone[me].savers:
            return Endings(holding + slope, np.full_like(totals, bust), np.full_like(totals, wiped))
        everyone[me] = everyone[me]._replace(savers=everyone[me].savers - 1)
        saved = worth(banked + totals) + slope
        wiping = np.append(saved[0] if banked else bust, saved[1:])
        return Endings(holding + slope, np.append(bust, saved[1:]), wiping)

    def _is_banked(self, state: State) -> bool:
        """Whether the game itself would have held by now."""
        there, limit = has_a_win_in_hand(self.rules, state), self.rules.max_rolls
        return there or self.rules.one_throw or 0 < limit <= state.rolls

    def _totals(self, state: State) -> Floats:
        """The turn totals that a plan tells apart. The last is where the player is sure to stop."""
        rules, grain = self.rules, grain_of(self.rules)
        most, enough = math.inf, points_to_win(rules, state)
        if rules.finish != "first":
            behind = max(state.scores) - state.scores[state.current]
            most = min(_FURTHEST * grain, behind + _AHEAD * usual_turn(rules))
        most = math.ceil(most if enough is None else max(1, min(most, enough)))
        return np.append(np.arange(0, most, grain, dtype=float), most)

    def _chances(
        self, everyone: list[Contender], me: int, scores: Floats, to_choose: bool
    ) -> Floats:
        """Mine, for each score that I might have.

        The odds against me are those of each rival, added up: exact with one rival. A `focus`
        above 1 is the power of a norm that takes the sum's place, so the leader counts for more.
        """
        rivals = everyone[:me] + everyone[me + 1 :]
        duel, focus = (self._shrewd, _FOCUS_ON_LEADER) if to_choose else (self._duel, 1)
        duels = np.array([duel.chances(everyone[me], rival, scores) for rival in rivals])
        duels = duels.clip(1e-30, 1)
        chances: Floats = 1 / (1 + (((1 - duels) / duels) ** focus).sum(axis=0) ** (1 / focus))
        return chances


def _standings(state: State, over: bool) -> list[Contender]:
    """`over` is whether to count the turn that is being played."""
    played = place_in_round(state, state.current) + over
    places = (place_in_round(state, seat) for seat in range(len(state.scores)))
    return [
        Contender(score, savers_of(state, seat), state.round - 1 + (place < played), place)
        for (seat, score), place in zip(enumerate(state.scores), places, strict=True)
    ]


@lru_cache(maxsize=4)
def _plan(known: Forecast, start: State, to_choose: bool) -> Plan:
    return Plan(known.usual_throws, known.endings(start, to_choose), known.throws)


def forecast(rules: Rules, cancelled: Callable[[], bool] = lambda: False) -> Forecast:
    """Solve the rules, or estimate them if they are too big. The last few are remembered."""
    found = _recent.get(rules)
    if found is None:
        try:
            found = Forecast(rules, Solved(win_tables(rules, cancelled)))
        except TooBigToSolve:
            found = Forecast(rules, *estimated_duels(rules, cancelled))
    with _recent_lock:
        _recent.pop(rules, None)
        _recent[rules] = found
        if len(_recent) > KEPT_IN_MEMORY:
            del _recent[next(iter(_recent))]
    return found
