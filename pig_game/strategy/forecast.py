"""This module gives win chances and best moves, which are exact, estimated or not known at all."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from threading import Lock

from pig_game.engine.rules import Rules
from pig_game.engine.state import State, seats_in_play, without_empty_seats
from pig_game.strategy.effort import Effort, IsCancelled, TooBigToSolve, never
from pig_game.strategy.estimate import Estimate, estimate
from pig_game.strategy.habits import STEADY, move_by_nerve
from pig_game.strategy.plan import HOLD, TurnPlan, WinChances
from pig_game.strategy.solver import Solved, solve_exactly
from pig_game.strategy.sure_loss import holding_must_lose

KEPT_IN_MEMORY = 3
# A call is close if holding and rolling differ by less than this share of what the roll risks.
# At the start of Pig, that takes in a point or two either side of where to hold.
_CLOSE_MARGIN = 0.06
_CLOSE_MARGIN_IF_ESTIMATED = 0.1

_recent: dict[tuple[Rules, bool, bool], "Forecast"] = {}
_recent_lock = Lock()


class Forecast:
    """A forecast holds all that is known about who will win under some rules."""

    def __init__(self, rules: Rules, for_two: bool, for_more: bool, cancelled: IsCancelled) -> None:
        self.rules = rules
        self.solved: Solved | None = None
        self.why_not_solved = "only games between two players are solved"
        if for_two:
            try:
                self.solved = solve_exactly(rules, Effort(cancelled))
            except TooBigToSolve as error:
                self.why_not_solved = str(error)
        self._estimate: Estimate | None = None
        if for_more or not self.solved:
            self._estimate = estimate(rules, cancelled)

    def is_exact(self, state: State) -> bool:
        """Say whether the solver's tables cover this position."""
        return bool(self.solved and len(seats_in_play(state)) == 2 and self.solved.covers(state))

    def has_chances(self, state: State) -> bool:
        """Say whether the win chances of this position are known, exactly or as an estimate."""
        return self.is_exact(state) or self._estimate is not None

    def win_chance(self, state: State, move: int | None = None) -> float:
        """Return the chance of the player to move, with this move or else the best one.

        Like `standings` and `is_close_call`, this is only for where it `has_chances`.
        """
        move = self.best_move(state) if move is None else move
        return self._plan(state).win_chance(state, move)

    def best_move(self, state: State) -> int:
        """Return the expert's move. With no chances to go by, it is the steady player's."""
        if not self.has_chances(state):
            return move_by_nerve(self.rules, state, STEADY)
        plan = self._plan(state)
        move = plan.best_move(state)
        # In a game that is as good as lost, rounding can make holding look as good as rolling.
        if move == HOLD and not plan.must_stop(state) and holding_must_lose(self.rules, state):
            return plan.best_dice(state)
        return move

    def is_close_call(self, state: State) -> bool:
        """Say whether it matters little if the player holds or rolls."""
        closeness = _CLOSE_MARGIN if self.is_exact(state) else _CLOSE_MARGIN_IF_ESTIMATED
        is_close = self._plan(state).margin(state) < closeness
        return is_close and not holding_must_lose(self.rules, state)

    def standings(self, state: State) -> tuple[float, ...]:
        """Return every seat's chance. The others share what the player to move leaves."""
        seats = range(len(state.scores))
        if state.winner is not None:
            return tuple(float(seat == state.winner) for seat in seats)
        mine = self.win_chance(state)
        shares = {seat: 1.0 for seat in seats_in_play(state) if seat != state.current}
        if self._estimate and len(shares) > 1:
            shares = {seat: self._estimate.chance_of(state, seat) for seat in shares}
        all_shares = sum(shares.values())
        chances = {seat: (1 - mine) * share / all_shares for seat, share in shares.items()}
        chances[state.current] = mine
        return tuple(chances.get(seat, 0.0) for seat in seats)

    def _plan(self, state: State) -> TurnPlan:
        """Return the plan of the turn that this position is in."""
        chances = self.solved if self.is_exact(state) else self._estimate
        assert chances
        # One plan serves a whole turn, unless that goes on past its horizon.
        lowest = state.turn_total - state.turn_total % chances.horizon
        start = replace(
            without_empty_seats(state),
            turn_total=lowest,
            must_roll=False,
            last_sum=0,
            rolls=0,
            second_chance_spent=False,
        )
        return _plan_from(self.rules, chances, start)


@lru_cache(maxsize=4)
def _plan_from(rules: Rules, chances: WinChances, start: State) -> TurnPlan:
    """Plan a turn. The last few plans are remembered, since each serves many moves."""
    return TurnPlan(rules, chances, start)


def forecast(
    rules: Rules, table_sizes: Collection[int] = (2,), cancelled: IsCancelled = never
) -> Forecast:
    """Work out the forecast for these numbers of players. The last few are remembered."""
    for_two = 2 in table_sizes
    for_more = max(table_sizes) > 2
    key = rules, for_two, for_more
    found = _recent.get(key) or Forecast(rules, for_two, for_more, cancelled)
    with _recent_lock:
        # A dict keeps its order, so this moves the key to the end and leaves the stalest first.
        _recent.pop(key, None)
        _recent[key] = found
        if len(_recent) > KEPT_IN_MEMORY:
            del _recent[next(iter(_recent))]
    return found
