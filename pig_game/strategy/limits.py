"""This module says which rules the solver takes on. The rest are refused at once."""

from functools import lru_cache

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.counts import counts_worth_trying
from pig_game.strategy.effort import NUMBERS_IN_A_CALL, Effort, TooBigToSolve
from pig_game.strategy.endless import check_ends
from pig_game.strategy.odds import (
    can_wipe,
    cards_in_play,
    has_classic_cards,
    has_classic_turns,
    repeats_matter,
)
from pig_game.strategy.payoff import good_roll, usual_turn
from pig_game.strategy.planner import Endings, plan_turns, worth_of_a_roll
from pig_game.strategy.roll_table import FREE_TO_HOLD, WIPE, roll_table

# The planner knows only how to add points to a turn, and how to lose the turn or the bank.
EFFECTS_SOLVED = ("bust", "wipe", "bonus", "times", "plus", "dare")

# In games of more rolls than this, rounding would add up to more than the solver's promise.
_MOST_ROLLS = 3e8
_MOST_ROLLS_BY_ROUNDS = 1e3
_NEGLIGIBLE_CHANCE = 1e-5
_MOST_TURN_POINTS = 800
# The planner reads about a billion numbers a second.
_LITTLE_WORK = 2.8e9
_MOST_WORK = 4e10


def check_solvable(rules: Rules) -> None:
    """Raise `TooBigToSolve` with the reason, or `RulesError` if a game might never end."""
    check_ends(rules)
    for card in cards_in_play(rules):
        if card.then not in EFFECTS_SOLVED:
            raise TooBigToSolve(f"rules with a {card.then!r} card can't be solved exactly")
    if rules.pick_dice and not has_classic_turns(rules):
        raise TooBigToSolve(
            "picked dice can't be solved exactly together with other cards than the classic ones, "
            "other sides, no bad number, a roll limit or life savers"
        )
    kind, most_dice, highest_target = _size_limit(rules)
    if rules.finish != "rounds" and rules.target > highest_target:
        raise TooBigToSolve(
            f"a target of {rules.target} is too high to solve exactly: "
            f"the limit with {kind} is {highest_target}"
        )
    if rules.dice > most_dice:
        raise TooBigToSolve(
            f"{rules.dice} dice are too many to solve exactly: the limit with {kind} is {most_dice}"
        )
    if _almost_never_scores(rules):
        raise TooBigToSolve("almost no roll scores, so the win chances would never settle")
    if rules.finish != "first" and _work_to_solve(rules) > _MOST_WORK:
        smaller = "fewer rounds" if rules.finish == "rounds" else "a lower target"
        raise TooBigToSolve(f"these rules are too much work to solve exactly: try {smaller}")


def is_quick_to_solve(rules: Rules) -> bool:
    """Say whether the rules are solved, and in a few seconds."""
    try:
        check_solvable(rules)
    except TooBigToSolve:
        return False
    return _work_to_solve(rules) <= _LITTLE_WORK


def highest_score(rules: Rules) -> int:
    """Return the highest score, or the longest lead, that matters in a game of rounds."""
    return longest_turn(rules) + round((rules.rounds + rules.life_savers) * usual_turn(rules))


@lru_cache(maxsize=16)
def longest_turn(rules: Rules) -> int:
    """Return a number of points that even the boldest turn has a negligible chance to reach."""
    roll = roll_table(rules, counts_worth_trying(rules), _MOST_TURN_POINTS)
    all_or_nothing = np.zeros((_MOST_TURN_POINTS + 1, 1))
    all_or_nothing[-1] = 1
    nothing = np.zeros(1)
    worth = plan_turns(roll, Endings(all_or_nothing, nothing, nothing), Effort())
    for points in range(1, _MOST_TURN_POINTS + 1):
        first_roll = worth_of_a_roll(roll, worth, _MOST_TURN_POINTS - points, nothing, nothing)
        if first_roll[:, :, 0].max() < _NEGLIGIBLE_CHANCE:
            return points
    raise TooBigToSolve(
        f"a turn can score too much to solve {rules.finish!r} exactly: the limit is "
        f"{_MOST_TURN_POINTS} points once in {1 / _NEGLIGIBLE_CHANCE:,.0f} turns"
    )


def _almost_never_scores(rules: Rules) -> bool:
    """Say whether so few rolls change a score that rounding would swamp the solution."""
    roll = roll_table(rules, counts_worth_trying(rules), 1)
    gets_anywhere = float(roll.until_free[:, 0, [FREE_TO_HOLD, WIPE]].sum(axis=1).max())
    if rules.finish != "first":
        return gets_anywhere * _MOST_ROLLS_BY_ROUNDS < 1
    good_rolls_in_a_game = max(1, 2 * rules.target / good_roll(rules))
    return gets_anywhere * _MOST_ROLLS < good_rolls_in_a_game


def _work_to_solve(rules: Rules) -> float:
    """Predict the solver's `Effort`, from the size of its tables and the usual passes."""
    passes, cases, rows = _table_size(rules)
    roll = roll_table(rules, counts_worth_trying(rules), rows)
    numbers_in_a_case = len(roll.points) + 4 * len(roll.counts) * roll.last_sums
    numbers_in_a_row = cases * numbers_in_a_case * max(1, roll_limit(rules))
    if roll_limit(rules) == 1 and not roll.can_force:
        numbers_in_a_row = cases * len(roll.points) // rows
    # The turns of a player with a life saver share one plan, which costs little but its calls.
    savers = rules.life_savers + 1
    return passes * rows * savers * (numbers_in_a_row + 2 * savers * NUMBERS_IN_A_CALL)


def _table_size(rules: Rules) -> tuple[int, int, int]:
    """Return the solver's usual passes, the turns planned in each, and the rows of a plan."""
    if rules.finish == "first":
        return 35, rules.target**2, rules.target
    if rules.finish == "equal-turns":
        return 30, rules.target**2, rules.target + longest_turn(rules)
    passes = 2 * rules.rounds + 12
    highest = highest_score(rules)
    if can_wipe(rules):
        return passes, highest**2, highest
    return passes, 2 * highest, 2 * highest


def _size_limit(rules: Rules) -> tuple[str, int, int]:
    """Return what makes the rules large, and the most dice and highest target that go with it."""
    extras = [repeats_matter(rules), roll_limit(rules) > 1, rules.life_savers > 0].count(True)
    if extras > 1:
        return "two or more of a repeat card, a roll limit and life savers", 2, 50
    if repeats_matter(rules) and rules.dice == 1 and not rules.pick_dice:
        return "one die and a repeat card", 1, 120
    if extras:
        return "a repeat card, a roll limit or life savers", 3, 100
    if rules.pick_dice:
        return "picked dice", 100, 100
    if rules.finish == "equal-turns":
        return "equal turns", 100, 100
    if rules.sides > 6 or not has_classic_cards(rules):
        return "cards or more than six sides", 100, 150
    return "fixed dice", 100, 200
