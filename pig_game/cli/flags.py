"""The command line's flags, and what they change for one run."""

import argparse
from collections.abc import Callable
from dataclasses import replace

from pig_game import __version__
from pig_game.engine.game import PLAYERS
from pig_game.engine.names import MAX_NAME, tidy_name
from pig_game.engine.rules import RANGES
from pig_game.engine.seats import BOTS, COLOURS, Seat
from pig_game.engine.variants import VARIANTS
from pig_game.household.home import Household
from pig_game.storage.preferences import SPEEDS

_PICK = 0


def parser() -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(
        prog="pig-game",
        description="The dice game Pig, for two to eight players at one laptop.",
        epilog="Flags hold for one run. PIG_GAME_HOME moves the folder of saved games.",
        # A shortened flag that works today could be made ambiguous by a new one.
        allow_abbrev=False,
    )
    add = flags.add_argument
    add("--variant", metavar="KEY", help=f"{', '.join(VARIANTS)}, your-choice, or a house rule")
    add("--target", metavar="N", type=_number("target"), help="the winning score, 1 to 1000")
    add("--bad-number", metavar="N", type=_number("bad_number"), help="the face that busts, 1 to 6")
    add("--dice", metavar="N|pick", type=_dice, help="1 to 100 dice, or pick before each roll")
    add("--players", metavar="NAMES", type=_seats, help='2 to 8 seats: "Ana,Ben,cpu:expert"')
    add("--play", action="store_true", help="skip the title screen")
    add("--resume", action="store_true", help="continue the latest unfinished game")
    add("--seed", metavar="N", type=_seed, help="the same seed and moves give the same dice")
    add("--speed", type=_word, choices=SPEEDS, help="the pace of animations and computer players")
    add("--mute", action="store_true", help="start with the sound off")
    add("--fullscreen", action="store_true", help="start in full screen")
    add("--transcript", action="store_true", help="print what happens, as lines of JSON")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return flags


def apply(flags: argparse.Namespace, household: Household) -> None:
    """Raises `argparse.ArgumentTypeError`."""
    variants, settings = household.variants, household.settings
    variant = variants.chosen if flags.variant is None else variants.find(flags.variant)
    if variant is None:
        raise argparse.ArgumentTypeError(
            f"argument --variant: must be one of {', '.join(variants.cards)}, not {flags.variant!r}"
        )
    rules = variant.rules
    rules = replace(
        rules, target=flags.target or rules.target, bad_number=flags.bad_number or rules.bad_number
    )
    if flags.dice is not None:
        rules = replace(rules, dice=flags.dice or rules.dice, pick_dice=flags.dice == _PICK)
    variants.choose_for_this_run(replace(variant, rules=rules))
    if flags.players:
        household.players.seat_for_this_run(flags.players)
    if flags.speed:
        settings.speed.set_for_this_run(flags.speed)
    if flags.mute:
        settings.muted.set_for_this_run(True)
    if flags.fullscreen:
        settings.fullscreen.set_for_this_run(True)


def _word(text: str) -> str:
    return text.strip().casefold()


def _number(field: str, other: str = "") -> Callable[[str], int]:
    allowed = RANGES[field]

    def read(text: str) -> int:
        digits = text.strip()
        if digits.isdecimal() and len(digits) < 10 and int(digits) in allowed:
            return int(digits)
        raise argparse.ArgumentTypeError(
            f"must be a whole number from {allowed[0]} to {allowed[-1]}{other}, not {text!r}"
        )

    return read


def _dice(text: str) -> int:
    return _PICK if _word(text) == "pick" else _number("dice", ", or pick")(text)


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text!r}") from None


def _seats(text: str) -> tuple[Seat, ...]:
    names = [tidy_name(name) for name in text.split(",")]
    # Commas after the last name are a slip, unless the empty seats are needed to make a game.
    if any(names[1:]):
        while not names[-1]:
            names.pop()
    if len(names) not in PLAYERS:
        raise argparse.ArgumentTypeError(
            f"must be {PLAYERS[0]} to {PLAYERS[-1]} names with commas between, not {len(names)}"
        )
    return tuple(map(_seat, names, COLOURS))


def _seat(name: str, colour: str) -> Seat:
    kind, colon, character = map(_word, name.partition(":"))
    if kind == "cpu":
        if colon and character not in BOTS:
            known = ", ".join(f"cpu:{bot}" for bot in BOTS)
            raise argparse.ArgumentTypeError(f"a computer player is one of {known}, not {name!r}")
        return Seat("", colour, character or "steady")
    if len(name) > MAX_NAME:
        raise argparse.ArgumentTypeError(
            f"a name can have up to {MAX_NAME} characters, and {name!r} has {len(name)}"
        )
    return Seat(name, colour)
