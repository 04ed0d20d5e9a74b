"""Perfect two-player play, as the public interface offers it."""

from numbers import Integral

from pig_game.engine.rules import Rules, check_rules
from pig_game.engine.step import State
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.solver import check_solvable


class Solution:
    """Answers for the player to move, who has `mine` banked against `theirs`."""

    def __init__(self, solved: Forecast) -> None:
        self._solved = solved

    def win_chance(
        self, mine: int, theirs: int, turn_total: int = 0, must_roll: bool = False
    ) -> float:
        return self._solved.win_chance(self._position(mine, theirs, turn_total, must_roll))

    def best_move(
        self, mine: int, theirs: int, turn_total: int = 0, must_roll: bool = False
    ) -> int:
        """0 holds; n rolls n dice."""
        return self._solved.best_move(self._position(mine, theirs, turn_total, must_roll))

    def _position(self, mine: int, theirs: int, turn_total: int, must_roll: bool) -> State:
        target = self._solved.rules.target
        for name, score in (("mine", mine), ("theirs", theirs)):
            if not isinstance(score, Integral) or not 0 <= score < target:
                raise ValueError(
                    f"{name} must be a whole number from 0 to {target - 1}, not {score!r}"
                )
        if not isinstance(turn_total, Integral) or turn_total < 0:
            raise ValueError(f"turn_total must be a whole number from 0 up, not {turn_total!r}")
        return State((mine, theirs), 0, turn_total, must_roll)


def solve(rules: Rules) -> Solution:
    """Solve the rules for two players, or raise `TooBigToSolve` at once."""
    check_rules(rules)
    check_solvable(rules)
    return Solution(forecast(rules))
