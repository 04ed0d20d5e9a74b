"""Win chances for any number of players, from how many turns each needs to finish."""

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.engine.state import State, seats_in_play
from pig_game.strategy.counts import counts_worth_trying
from pig_game.strategy.effort import Effort, IsCancelled
from pig_game.strategy.odds import Floats, Ints, is_invented
from pig_game.strategy.planner import best_turns
from pig_game.strategy.roll_table import roll_table

_MOST_DICE, _HIGHEST_TARGET, _MOST_TURNS = 6, 300, 300
_NEGLIGIBLE = 1e-3


class Estimate:
    """Each player races on their own, as boldly as suits the turns that they have.

    That is close to how good players act, since whoever is behind takes more risks.
    """

    def __init__(self, still_going: Floats) -> None:
        """`still_going` is the chance of not having finished, by turns taken and starting score."""
        self._still_going = still_going
        self._finishes = -np.diff(still_going, axis=0)
        self.horizon = still_going.shape[1] - 1

    def after_turn(self, state: State, scores: Ints) -> Floats:
        """Every rival has their next turn before I have mine."""
        rivals = [score for seat, score in enumerate(state.scores) if seat != state.current]
        nobody_is_home = self._still_going[1:, rivals].prod(axis=1)
        chances = nobody_is_home @ self._finishes[:, np.minimum(scores, self.horizon)]
        return np.where(scores >= self.horizon, 1, chances)

    def chance_of(self, state: State, seat: int) -> float:
        """Return the chance of a player who is waiting for their turn. It is never quite 0."""
        players = len(state.scores)
        nobody_is_home = np.ones(len(self._finishes))
        for other in set(seats_in_play(state)) - {seat}:
            goes_first = (other - state.current) % players < (seat - state.current) % players
            going = self._still_going[:, state.scores[other]]
            nobody_is_home *= going[1:] if goes_first else going[:-1]
        return max(1e-12, float(nobody_is_home @ self._finishes[:, state.scores[seat]]))


def estimate(rules: Rules, cancelled: IsCancelled) -> Estimate | None:
    """Return None for rules under which the estimate has not been measured, or is no good."""
    if not _can_be_estimated(rules):
        return None
    target, effort = rules.target, Effort(cancelled)
    roll = roll_table(rules, counts_worth_trying(rules), target)
    # Row n has the best chance of finishing within n turns, by score.
    finished = [np.append(np.zeros(target), 1)]
    while finished[-1][0] < 1 - _NEGLIGIBLE:
        if len(finished) > _MOST_TURNS:
            return None
        with_one_more_turn = best_turns(roll, finished[-1].reshape(1, 1, -1, 1), target, effort)
        finished.append(np.append(with_one_more_turn, 1))
    return Estimate(1 - np.array(finished))


def _can_be_estimated(rules: Rules) -> bool:
    """These are the rules that the benchmark covers: the built-in variants and their near kin."""
    few_dice = rules.pick_dice or rules.dice <= _MOST_DICE
    return not is_invented(rules) and few_dice and rules.target <= _HIGHEST_TARGET
