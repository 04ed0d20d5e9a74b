"""Exact two-player win chances, for rules that are small enough."""

from collections.abc import Callable

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.counts import counts_worth_trying
from pig_game.strategy.endless import check_ends
from pig_game.strategy.ladder import Ladder
from pig_game.strategy.odds import Floats, is_invented, repeats_matter
from pig_game.strategy.plain import plain_wins
from pig_game.strategy.throws import by_points, exact_throws

_PLAIN_POINTS = 25  # a roll that can score more is quicker the general way
# If a roll busts more often, the plain way may go round in circles, or round a turn's chance to 0.
_PLAIN_BUSTS = 0.5


class TooBigToSolve(ValueError):
    """These rules cannot be solved exactly in a few seconds and 400 MB."""


def check_solvable(rules: Rules) -> None:
    check_ends(rules)
    if rules.finish != "first":
        raise TooBigToSolve(f"a finish of {rules.finish!r} can only be estimated")
    if rules.pick_dice and is_invented(rules):
        raise TooBigToSolve(
            "picked dice can only be estimated together with cards, other sides, no bad number, "
            "a roll limit or life savers"
        )
    kind, most_dice, highest = _size_limit(rules)
    if rules.target > highest:
        raise TooBigToSolve(
            f"a target of {rules.target} is too high to solve exactly: "
            f"the limit with {kind} is {highest}"
        )
    if rules.dice > most_dice:
        raise TooBigToSolve(
            f"{rules.dice} dice are too many to solve exactly: the limit with {kind} is {most_dice}"
        )


def win_tables(rules: Rules, cancelled: Callable[[], bool]) -> Floats:
    """By my life savers and theirs, and then my score and theirs, at the start of my turn."""
    check_solvable(rules)
    size = rules.target
    if _is_plain(rules):
        return plain_wins(by_points(rules, rules.dice).free, size, cancelled)[None, None]
    throws = exact_throws(rules, counts_worth_trying(rules))
    return Ladder(throws, rules.life_savers, size, cancelled).climb()


def _is_plain(rules: Rules) -> bool:
    roll = by_points(rules, rules.dice)
    extras = rules.pick_dice or roll_limit(rules) or rules.life_savers or repeats_matter(rules)
    if extras or roll.wipe or roll.forced.any():
        return False
    return len(roll.free) <= _PLAIN_POINTS and roll.bust <= _PLAIN_BUSTS


def _size_limit(rules: Rules) -> tuple[str, int, int]:
    """What makes the rules large, and the most dice and the highest target that go with it."""
    limited = rules.max_rolls > 0 and not rules.one_throw
    extras = repeats_matter(rules) + limited + (rules.life_savers > 0)
    if extras > 1:
        return "two or more of a repeat card, a roll limit and life savers", 2, 50
    if extras:
        return "a repeat card, a roll limit or life savers", 3, 100
    if rules.pick_dice:
        return "picked dice", 100, 100
    if rules.cards or rules.sides > 6:
        return "cards or more than six sides", 100, 150
    return "fixed dice", 100, 200
