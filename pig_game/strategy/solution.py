"""Perfect two-player play, as the public interface offers it."""

from collections.abc import Sequence, Sized

from pig_game.engine.checks import whole
from pig_game.engine.rules import Rules, check_rules
from pig_game.engine.state import State
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.position import position
from pig_game.strategy.solver import check_solvable


class Solution:
    """Answers for the player to move, who has `mine` banked against `theirs`.

    `last_sum` is that of the turn's latest roll, and `rolls` is how many it has had.
    `life_savers` is how many are left, mine and then theirs: all of them, unless it is given.
    """

    def __init__(self, solved: Forecast) -> None:
        self._solved = solved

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
    ) -> float:
        state = self._state(mine, theirs, turn_total, must_roll, last_sum, rolls, life_savers)
        return self._solved.win_chance(state)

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
    ) -> int:
        """0 holds; n rolls n dice."""
        state = self._state(mine, theirs, turn_total, must_roll, last_sum, rolls, life_savers)
        return self._solved.best_move(state)

    def _state(
        self,
        mine: int,
        theirs: int,
        turn_total: int,
        must_roll: bool,
        last_sum: int,
        rolls: int,
        savers: Sequence[int] | None,
    ) -> State:
        rules = self._solved.rules
        both = (
            whole("mine", mine, range(rules.target)),
            whole("theirs", theirs, range(rules.target)),
        )
        if savers is not None and not (isinstance(savers, Sized) and len(savers) == 2):
            raise ValueError(f"life_savers must be mine and theirs, such as (1, 0), not {savers!r}")
        left = () if savers is None else tuple(savers)
        return position(rules, State(both, 0, turn_total, must_roll, None, last_sum, rolls, left))


def solve(rules: Rules) -> Solution:
    """Solve the rules for two players, or raise `TooBigToSolve` at once.

    Rules under which a game might never end raise `RulesError`.
    """
    check_rules(rules)
    check_solvable(rules)
    return Solution(forecast(rules))
