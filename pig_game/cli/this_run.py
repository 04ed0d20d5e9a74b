"""This module turns the flags into this run's rules, players and settings, and stores none."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pig_game.cli.flags import PICK_DICE
from pig_game.cli.system_language import system_language
from pig_game.engine.checks import RulesError
from pig_game.engine.rules import Rules
from pig_game.engine.seats import COLOURS, Seat
from pig_game.engine.variants import Variant, plain_spelling
from pig_game.household.home import Household
from pig_game.household.players import Players
from pig_game.household.variants import Variants
from pig_game.strategy.endless import why_endless, why_endless_together
from pig_game.text.names import named
from pig_game.ui import languages

# Each of these sets the field of `Rules` that has its name.
_RULE_FLAGS = ("target", "bad_number", "sides", "max_rolls", "life_savers", "finish", "rounds")


def apply_flags(flags: argparse.Namespace, household: Household) -> None:
    """Set the household up as the flags ask. This raises `argparse.ArgumentTypeError`."""
    _choose_language(flags.language, household)
    household.variants.try_out(_variant_from(flags, household.variants))
    if flags.players:
        household.players.seat_guests(with_their_looks(flags.players, household.players))
    settings = household.settings
    # A script that plays at once gets the same game, whatever the family last chose.
    if flags.together or flags.play:
        settings.together.value = bool(flags.together)
    if flags.together:
        settings.one_roll.value = flags.together == "shared"
    if flags.speed:
        settings.speed.value = flags.speed
    if flags.mute:
        settings.muted.value = True
    if flags.fullscreen:
        settings.fullscreen.value = True


def _choose_language(asked_for: str | None, household: Household) -> None:
    """Use the flag's language, or else the one that was chosen in Settings, or the system's."""
    setting = household.settings.language
    if asked_for:
        setting.value = asked_for
    elif setting.value not in languages.available():
        setting.value = system_language()
    languages.switch_to(setting.value)
    household.translate_names()


def with_their_looks(seats: Sequence[Seat], players: Players) -> list[Seat]:
    """Give each known name its colour, hat and dice, but never its helps."""
    seats = named(seats)
    known = [None if seat.bot else players.find(seat.given_name or seat.name) for seat in seats]
    worn_by_known = {person.colour for person in known if person}
    taken = worn_by_known | {seat.colour for seat in seats}
    spare_colours = (colour for colour in reversed(COLOURS) if colour not in taken)
    dressed = []
    for seat, person in zip(seats, known, strict=True):
        if person:
            dressed.append(
                replace(seat, colour=person.colour, hat=person.hat, golden_dice=person.golden_dice)
            )
        elif seat.colour in worn_by_known:
            dressed.append(replace(seat, colour=next(spare_colours, seat.colour), hat=""))
        else:
            dressed.append(seat)
    return dressed


def _variant_from(flags: argparse.Namespace, variants: Variants) -> Variant:
    """Return the variant that the flags name, or else the chosen one, with the flags' rules."""
    variant = variants.chosen if flags.variant is None else _variant_named(flags.variant, variants)
    rules = _rules_from(flags, variant.rules)
    # Half-made rules may be left from last time, and must not keep the title screen from opening.
    were_asked_for = flags.variant is not None or rules != variant.rules
    are_played_at_once = flags.play and not flags.resume
    if flags.together and rules.pick_dice:
        raise argparse.ArgumentTypeError("argument --together: not with dice that are picked")
    why = why_endless_together(rules) if flags.together else why_endless(rules)
    if why and (were_asked_for or are_played_at_once):
        raise argparse.ArgumentTypeError(f"these rules might never end: {why.value}")
    return replace(variant, rules=rules)


def _variant_named(name: str, variants: Variants) -> Variant:
    """Return the variant that `--variant` means by this name, in any spelling."""
    by_name: dict[str, Variant] = {}
    for variant in variants.by_key.values():
        # The title of any other is translated, and a flag must work in every language.
        own_name = variant.title if variant.is_house_rule else variant.key
        by_name.setdefault(plain_spelling(own_name), variant)
    if plain_spelling(name) not in by_name:
        raise argparse.ArgumentTypeError(
            f"argument --variant: must be one of {', '.join(by_name)}, not {name!r}"
        )
    return by_name[plain_spelling(name)]


def _rules_from(flags: argparse.Namespace, rules: Rules) -> Rules:
    """Return the rules with the flags' changes, or say which flag makes them invalid."""
    try:
        return replace(rules, **_changes_to_rules(flags))
    except RulesError as error:
        sides = flags.sides or rules.sides
        if flags.bad_number and flags.bad_number > sides:
            wanted = f"a whole number from 1 to {sides}, not '{flags.bad_number}'"
            raise argparse.ArgumentTypeError(f"argument --bad-number: must be {wanted}") from None
        # Otherwise the variant has a face that the new dice lack.
        raise argparse.ArgumentTypeError(f"argument --sides: {error}") from None


def _changes_to_rules(flags: argparse.Namespace) -> dict[str, Any]:
    """Return the value that the flags give to each field of `Rules` that they set."""
    values = {name: getattr(flags, name) for name in _RULE_FLAGS}
    changes = {name: value for name, value in values.items() if value is not None}
    if flags.dice == PICK_DICE:
        changes["pick_dice"] = True
    elif flags.dice is not None:
        changes["pick_dice"] = False
        changes["dice"] = flags.dice
    if flags.second_chance:
        changes["second_chance"] = True
    if flags.rounds:
        if flags.finish not in (None, "rounds"):
            raise argparse.ArgumentTypeError(f"argument --rounds: not with --finish {flags.finish}")
        changes["finish"] = "rounds"
    return changes
