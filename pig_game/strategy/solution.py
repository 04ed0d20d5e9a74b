"""This module offers perfect two-player play to other programs."""

from collections.abc import Sequence, Sized
from dataclasses import replace

from pig_game.engine.checks import check_switch, checked_int
from pig_game.engine.rules import Rules, check_rules
from pig_game.engine.state import State
from pig_game.strategy.effort import TooBigToSolve
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.limits import check_solvable
from pig_game.strategy.position import NUMBER_LIMIT, position


class Solution:
    """A solution answers for the player to move, who has `mine` banked against `theirs`.

    `last_sum` is that of the turn's latest roll, and `rolls` is how many it has had.
    `life_savers` is how many are left, mine and then theirs: all of them, unless it is given.
    With equal turns or rounds, `second` says that the player to move is the second of the `round`.
    `second_chance_spent` says that the turn's first roll was a splat, and has been undone.
    """

    def __init__(self, solved: Forecast) -> None:
        self._forecast = solved

    def win_chance(
        self,
        mine: int,
        theirs: int,
        turn_total: int = 0,
        must_roll: bool = False,
        *,
        last_sum: int = 0,
        rolls: int = 0,
        life_savers: Sequence[int] | None = None,
        round: int = 1,
        second: bool = False,
        second_chance_spent: bool = False,
    ) -> float:
        """Return the chance that the player to move wins, if both play perfectly."""
        turn = State(
            (mine, theirs),
            turn_total=turn_total,
            must_roll=must_roll,
            last_sum=last_sum,
            rolls=rolls,
            round=round,
            second_chance_spent=second_chance_spent,
        )
        state = self._checked(turn, life_savers, second)
        return self._forecast.win_chance(state)

    def best_move(
        self,
        mine: int,
        theirs: int,
        turn_total: int = 0,
        must_roll: bool = False,
        *,
        last_sum: int = 0,
        rolls: int = 0,
        life_savers: Sequence[int] | None = None,
        round: int = 1,
        second: bool = False,
        second_chance_spent: bool = False,
    ) -> int:
        """Return the best number of dice to roll, or 0 to hold."""
        turn = State(
            (mine, theirs),
            turn_total=turn_total,
            must_roll=must_roll,
            last_sum=last_sum,
            rolls=rolls,
            round=round,
            second_chance_spent=second_chance_spent,
        )
        state = self._checked(turn, life_savers, second)
        return self._forecast.best_move(state)

    def _checked(self, state: State, savers: Sequence[int] | None, second: bool) -> State:
        """Return the whole position, or raise if it cannot arise or has not been solved."""
        rules = self._forecast.rules
        for name, score in zip(("mine", "theirs"), state.scores, strict=True):
            checked_int(
                name, score, range(rules.target if rules.finish == "first" else NUMBER_LIMIT)
            )
        check_switch("second", second)
        if savers is not None and not (isinstance(savers, Sized) and len(savers) == 2):
            raise ValueError(f"life_savers must be mine and theirs, such as (1, 0), not {savers!r}")
        left = () if savers is None else tuple(savers)
        # The player to move is in seat 0, so they are second if seat 1 begins each round.
        state = position(rules, replace(state, life_savers=left, first=1 if second else 0))
        if not self._forecast.is_exact(state):
            raise TooBigToSolve(
                f"these scores are too high for round {state.round} to be solved exactly "
                "under rules that can wipe a bank"
            )
        return state


def solve(rules: Rules) -> Solution:
    """Solve the rules for two players, or raise `TooBigToSolve`.

    Rules under which a game might never end raise `RulesError`.
    """
    check_rules(rules)
    check_solvable(rules)
    known = forecast(rules)
    if not known.solved:
        raise TooBigToSolve(known.why_not_solved)
    return Solution(known)
