"""Perfect two-player play, as the public interface offers it."""

from pig_game.engine.rules import Rules, check_rules, whole
from pig_game.engine.step import State
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.position import whole_turn_total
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
        scores = range(self._solved.rules.target)
        both = whole("mine", mine, scores), whole("theirs", theirs, scores)
        return State(both, 0, whole_turn_total(turn_total), must_roll)


def solve(rules: Rules) -> Solution:
    """Solve the rules for two players, or raise `TooBigToSolve` at once."""
    check_rules(rules)
    check_solvable(rules)
    return Solution(forecast(rules))
