"""What the owl says about rules that are being invented, and the names that are offered for
them."""

import random
from collections.abc import Iterator
from itertools import count

from pig_game.engine.rules import Finish, Rules, roll_limit
from pig_game.strategy.odds import ways
from pig_game.strategy.outlook import Outlook, Style
from pig_game.text import numbers
from pig_game.text.language import _

WHEN_NAMES = {
    "any": "a die shows",
    "double": "a double",
    "total": "the total is",
    "repeat": "same again",
}

_SILLY = (
    "Muddy",
    "Wobbly",
    "Bouncy",
    "Soggy",
    "Giggly",
    "Sneaky",
    "Turbo",
    "Jelly",
    "Noodle",
    "Disco",
)
_THINGS = ("Snouts", "Trotters", "Piglets", "Puddles", "Oinkers", "Turnips", "Porkers", "Pancakes")


def silly_names(rng: random.Random) -> Iterator[str]:
    """Without end: once all have been given, they come again with numbers."""
    names = [f"{silly} {things}" for silly in _SILLY for things in _THINGS]
    yield from rng.sample(names, len(names))
    for number in count(2):
        yield from (f"{name} {number}" for name in names)


def finish_name(finish: Finish, rounds: int) -> str:
    by_rounds = "One round" if rounds == 1 else f"{rounds} rounds"
    return {"first": "First there", "equal-turns": "Equal turns", "rounds": by_rounds}[finish]


def chance_of_a_splat(rules: Rules, last_sum: int) -> str:
    roll = ways(rules, rules.dice, last_sum)
    chance = numbers.odds(roll.losing, roll.total)
    if last_sum:
        return f"{chance.capitalize()} rolls go splat after rolling {last_sum}"
    if rules.pick_dice:
        return f"{chance.capitalize()} rolls go splat with {numbers.dice(rules.dice)}"
    return f"{chance.capitalize()} rolls go splat" if roll.losing else "No roll goes splat"


def how_to_play_it(rules: Rules, outlook: Outlook) -> str:
    return {
        Style.NO_RISK: "There's no risk, so whoever starts will win",
        Style.ONE_THROW: f"I would throw {numbers.dice(outlook.dice)}",
        Style.NO_CHOICE: "There's no holding: it's all up to the dice",
        Style.EVERY_ROLL: f"I would take all {roll_limit(rules)} rolls",
        Style.ALL_THE_WAY: f"I would roll all the way to {rules.target}",
        Style.HOLD: f"I would hold at about {outlook.hold_at}",
    }[outlook.style]


def needs_a_number() -> str:
    return _("This rule needs a number. Choose another one first.")


def too_many_cards() -> str:
    return _("A game can have up to 8 rules.")


def no_cards() -> str:
    return _("No rules, so no splats! Add a rule.")


def nothing_to_undo() -> str:
    return _("There is nothing to undo.")


def same_as_the_last() -> str:
    return _("The roll adds up to the same as the one just before it")


def when_name(when: str) -> str:
    return WHEN_NAMES[when]
