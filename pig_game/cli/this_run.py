"""Turns the flags into this run's rules, players and settings. None of them is stored."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from pig_game.cli.flags import PICK_DICE
from pig_game.engine.checks import RulesError
from pig_game.engine.rules import Rules
from pig_game.engine.seats import COLOURS, Seat
from pig_game.engine.variants import Variant, plain_spelling
from pig_game.household.home import Household
from pig_game.household.players import Players
from pig_game.household.variants import Variants
from pig_game.strategy.endless import why_endless
from pig_game.text.names import named

_RULE_FLAGS = ("target", "bad_number", "sides", "max_rolls", "life_savers", "finish", "rounds")


def apply_flags(flags: argparse.Namespace, household: Household) -> None:
    """Set the household up as the flags ask. This raises `argparse.ArgumentTypeError`."""
    household.variants.try_out(_variant(flags, household.variants))
    if flags.players:
        household.players.seat_guests(with_their_looks(flags.players, household.players))
    settings = household.settings
    if flags.speed:
        settings.speed.value = flags.speed
    if flags.mute:
        settings.muted.value = True
    if flags.fullscreen:
        settings.fullscreen.value = True


def with_their_looks(seats: Sequence[Seat], players: Players) -> list[Seat]:
    """Give each known name its colour, hat and dice, but never its helps."""
    seats = named(seats)
    known = [None if seat.bot else players.find(seat.name) for seat in seats]
    worn = {person.colour for person in known if person}
    taken = worn | {seat.colour for seat in seats}
    spare_colours = (colour for colour in reversed(COLOURS) if colour not in taken)
    dressed = []
    for seat, person in zip(seats, known, strict=True):
        if person:
            dressed.append(
                Seat(seat.name, person.colour, hat=person.hat, golden_dice=person.golden_dice)
            )
        elif seat.colour in worn:
            dressed.append(Seat(seat.name, next(spare_colours, seat.colour), seat.bot))
        else:
            dressed.append(seat)
    return dressed


def _variant(flags: argparse.Namespace, variants: Variants) -> Variant:
    variant = variants.chosen if flags.variant is None else variants.find(flags.variant)
    if variant is None:
        titles = ", ".join(plain_spelling(other.title) for other in variants.by_key.values())
        raise argparse.ArgumentTypeError(
            f"argument --variant: must be one of {titles}, not {flags.variant!r}"
        )
    rules = _rules(flags, variant.rules)
    # Half-made rules may be left from last time, and must not keep the title screen from opening.
    asked_for = flags.variant is not None or rules != variant.rules
    if (why := why_endless(rules)) and (asked_for or (flags.play and not flags.resume)):
        raise argparse.ArgumentTypeError(f"these rules might never end: {why.value}")
    return replace(variant, rules=rules)


def _rules(flags: argparse.Namespace, rules: Rules) -> Rules:
    given = {name: value for name in _RULE_FLAGS if (value := getattr(flags, name)) is not None}
    if flags.dice is not None:
        given |= {"dice": flags.dice or rules.dice, "pick_dice": flags.dice == PICK_DICE}
    if flags.rounds and given.setdefault("finish", "rounds") != "rounds":
        raise argparse.ArgumentTypeError(f"argument --rounds: not with --finish {flags.finish}")
    try:
        return replace(rules, **given)
    except RulesError as error:
        if flags.bad_number and flags.bad_number > (sides := flags.sides or rules.sides):
            wanted = f"a whole number from 1 to {sides}, not '{flags.bad_number}'"
            raise argparse.ArgumentTypeError(f"argument --bad-number: must be {wanted}") from None
        raise argparse.ArgumentTypeError(f"argument --sides: {error}") from None
