"""This module words the workshop: its labels, the owl's remarks, and names for new games."""

import random
from collections.abc import Iterator
from itertools import count

from pig_game.engine.rules import MAX_CARDS, Finish, Rules, roll_limit
from pig_game.strategy.odds import ways
from pig_game.strategy.outlook import Outlook, Style
from pig_game.text import numbers
from pig_game.text.language import N_, _, ngettext

_WHEN_NAMES = {
    # Translators: This and the next three label the kinds of roll for a rule. Room is tight.
    "any": N_("a die shows"),
    "double": N_("a double"),
    "total": N_("the total is"),
    "repeat": N_("same again"),
}

# Each name is whole, because in other languages an adjective must agree with its noun.
_SILLY_NAMES = (
    # Translators: This begins a list of silly names for invented games. Any silly names will do,
    # of up to 17 letters.
    N_("Muddy Snouts"), N_("Muddy Trotters"), N_("Muddy Piglets"), N_("Muddy Puddles"),
    N_("Muddy Oinkers"), N_("Muddy Turnips"), N_("Muddy Porkers"), N_("Muddy Pancakes"),
    N_("Wobbly Snouts"), N_("Wobbly Trotters"), N_("Wobbly Piglets"), N_("Wobbly Puddles"),
    N_("Wobbly Oinkers"), N_("Wobbly Turnips"), N_("Wobbly Porkers"), N_("Wobbly Pancakes"),
    N_("Bouncy Snouts"), N_("Bouncy Trotters"), N_("Bouncy Piglets"), N_("Bouncy Puddles"),
    N_("Bouncy Oinkers"), N_("Bouncy Turnips"), N_("Bouncy Porkers"), N_("Bouncy Pancakes"),
    N_("Soggy Snouts"), N_("Soggy Trotters"), N_("Soggy Piglets"), N_("Soggy Puddles"),
    N_("Soggy Oinkers"), N_("Soggy Turnips"), N_("Soggy Porkers"), N_("Soggy Pancakes"),
    N_("Giggly Snouts"), N_("Giggly Trotters"), N_("Giggly Piglets"), N_("Giggly Puddles"),
    N_("Giggly Oinkers"), N_("Giggly Turnips"), N_("Giggly Porkers"), N_("Giggly Pancakes"),
    N_("Sneaky Snouts"), N_("Sneaky Trotters"), N_("Sneaky Piglets"), N_("Sneaky Puddles"),
    N_("Sneaky Oinkers"), N_("Sneaky Turnips"), N_("Sneaky Porkers"), N_("Sneaky Pancakes"),
    N_("Turbo Snouts"), N_("Turbo Trotters"), N_("Turbo Piglets"), N_("Turbo Puddles"),
    N_("Turbo Oinkers"), N_("Turbo Turnips"), N_("Turbo Porkers"), N_("Turbo Pancakes"),
    N_("Jelly Snouts"), N_("Jelly Trotters"), N_("Jelly Piglets"), N_("Jelly Puddles"),
    N_("Jelly Oinkers"), N_("Jelly Turnips"), N_("Jelly Porkers"), N_("Jelly Pancakes"),
    N_("Noodle Snouts"), N_("Noodle Trotters"), N_("Noodle Piglets"), N_("Noodle Puddles"),
    N_("Noodle Oinkers"), N_("Noodle Turnips"), N_("Noodle Porkers"), N_("Noodle Pancakes"),
    N_("Disco Snouts"), N_("Disco Trotters"), N_("Disco Piglets"), N_("Disco Puddles"),
    N_("Disco Oinkers"), N_("Disco Turnips"), N_("Disco Porkers"), N_("Disco Pancakes"),
)  # fmt: skip


def silly_names(rng: random.Random) -> Iterator[str]:
    """Yield names for a new game without end. Once all are used, they come again with numbers."""
    names = [_(name) for name in _SILLY_NAMES]
    yield from rng.sample(names, len(names))
    for number in count(2):
        for name in names:
            yield f"{name} {number}"


def when_name(when: str) -> str:
    """Return the label for a kind of roll that a card can apply to."""
    return _(_WHEN_NAMES[when])


def finish_name(finish: Finish, rounds: int) -> str:
    """Return the label for a way to finish a game."""
    match finish:
        case "first":
            # Translators: The first player to reach the target wins. Room is tight.
            return _("First there")
        case "equal-turns":
            return _("Equal turns")
        case "rounds":
            return ngettext("One round", "{rounds} rounds", rounds).format(rounds=rounds)


def chance_of_a_splat(rules: Rules, last_sum: int) -> str:
    """Say how often a roll goes splat after a roll of `last_sum`, which is 0 for a first roll."""
    roll = ways(rules, rules.dice, last_sum)
    if last_sum:
        # Translators: Begin with {odds}, which is like "1 in 6".
        message = _("{odds} rolls go splat after rolling {total}")
    elif rules.pick_dice:
        # Translators: Begin with {odds}, which is like "1 in 6".
        message = ngettext(
            "{odds} rolls go splat with {dice} die",
            "{odds} rolls go splat with {dice} dice",
            rules.dice,
        )
    elif roll.losing:
        # Translators: Begin with {odds}, which is like "1 in 6".
        message = _("{odds} rolls go splat")
    else:
        return _("No roll goes splat")
    odds = numbers.opening_odds(roll.losing, roll.total)
    return message.format(odds=odds, total=last_sum, dice=rules.dice)


def how_to_play_it(rules: Rules, outlook: Outlook) -> str:
    """Say how the owl would play a turn under these rules."""
    match outlook.style:
        case Style.NO_RISK:
            return _("There's no risk, so whoever starts will win")
        case Style.ONE_THROW:
            dice = outlook.dice
            message = ngettext("I would throw {dice} die", "I would throw {dice} dice", dice)
            return message.format(dice=dice)
        case Style.NO_CHOICE:
            return _("There's no holding: it's all up to the dice")
        case Style.EVERY_ROLL:
            rolls = roll_limit(rules)
            message = ngettext("I would take {rolls} roll", "I would take all {rolls} rolls", rolls)
            return message.format(rolls=rolls)
        case Style.ALL_THE_WAY:
            return _("I would roll all the way to {target}").format(target=rules.target)
        case Style.HOLD:
            return _("I would hold at about {points}").format(points=outlook.hold_at)


def needs_a_number() -> str:
    return _("This rule needs a number. Choose another one first.")


def too_many_cards() -> str:
    return ngettext(
        "A game can have up to {most} rule.", "A game can have up to {most} rules.", MAX_CARDS
    ).format(most=MAX_CARDS)


def no_cards() -> str:
    return _("No rules, so no splats! Add a rule.")


def nothing_to_undo() -> str:
    return _("There is nothing to undo.")
