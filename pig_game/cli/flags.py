"""This module defines the command line's flags, and checks the value of each."""

import argparse
from collections.abc import Callable, Sequence

from pig_game import __version__
from pig_game.cli.system_language import language_of
from pig_game.engine.names import MAX_NAME, tidy_name
from pig_game.engine.rules import FINISHES, PLAYERS, RANGES, SIDES
from pig_game.engine.seats import BOTS, COLOURS, Seat
from pig_game.engine.variants import VARIANTS, plain_spelling
from pig_game.storage.preferences import SPEEDS
from pig_game.ui import languages

# This is the value of `--dice pick`.
PICK_DICE = 0

_MOST_DIGITS = 9
_DEFAULT_BOT = "steady"


def parser() -> argparse.ArgumentParser:
    """Return a parser that knows every flag."""
    flags = argparse.ArgumentParser(
        prog="pig-game",
        description="The dice game Pig, for two to eight players at one laptop.",
        epilog="Flags hold for one run. PIG_GAME_HOME moves the folder of saved games.",
        # A shortened flag that works today could be made ambiguous by a new one.
        allow_abbrev=False,
    )
    add = flags.add_argument
    add("--variant", metavar="KEY", help=f"{', '.join(VARIANTS)}, your-choice, or a house rule")
    add("--target", metavar="N", type=_number_for("target"), help="the winning score, 1 to 1000")
    add("--bad-number", metavar="N", type=_parse_face, help="the face that busts")
    add(
        "--dice", metavar="N|pick", type=_parse_dice, help="1 to 100 dice, or pick before each roll"
    )
    add("--sides", metavar="N", type=_parse_sides, help="of each die: 4, 6, 8, 10, 12 or 20")
    add(
        "--max-rolls",
        metavar="N",
        type=_number_for("max_rolls"),
        help="in a turn, to 20; 0 for any",
    )
    add(
        "--life-savers",
        metavar="N",
        type=_number_for("life_savers"),
        help="for each player, 0 to 3",
    )
    add("--second-chance", action="store_true", help="roll again if a turn begins with a splat")
    add("--finish", type=plain_spelling, choices=FINISHES, help="how the game ends")
    add(
        "--rounds", metavar="N", type=_number_for("rounds"), help="1 to 20; implies --finish rounds"
    )
    add("--players", metavar="NAMES", type=_parse_seats, help='2 to 8 seats: "Ana,Ben,cpu:expert"')
    add(
        "--together",
        nargs="?",
        const="own",
        type=_plain_word,
        choices=("own", "shared"),
        help="everyone plays each round at once, with their own dice or with one roll for all",
    )
    add("--play", action="store_true", help="skip the title screen")
    add("--resume", action="store_true", help="continue the latest unfinished game")
    add("--seed", metavar="N", type=_parse_seed, help="the same seed and moves give the same dice")
    add(
        "--speed",
        type=_plain_word,
        choices=SPEEDS,
        help="the pace of animations and computer players",
    )
    add("--language", metavar="CODE", type=_parse_language, help=", ".join(languages.available()))
    add("--mute", action="store_true", help="start with the sound off")
    add("--fullscreen", action="store_true", help="start in full screen")
    add("--transcript", action="store_true", help="print what happens, as lines of JSON")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return flags


def _plain_word(text: str) -> str:
    """Return the text in lower case, without spaces around it."""
    return text.strip().casefold()


def _parse_number(text: str, allowed: Sequence[int], wanted: str) -> int:
    """Return one of the allowed numbers, or refuse the text by saying what is `wanted`."""
    digits = text.strip()
    # Python refuses to convert thousands of digits, with an error of its own.
    if digits.isdecimal() and len(digits) <= _MOST_DIGITS and int(digits) in allowed:
        return int(digits)
    raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!r}")


def _describe_range(allowed: Sequence[int]) -> str:
    return f"a whole number from {allowed[0]} to {allowed[-1]}"


def _number_for(field: str) -> Callable[[str], int]:
    """Return a function that parses a number for this field of `Rules`."""
    allowed = RANGES[field]
    return lambda text: _parse_number(text, allowed, _describe_range(allowed))


def _parse_dice(text: str) -> int:
    if _plain_word(text) == "pick":
        return PICK_DICE
    allowed = RANGES["dice"]
    return _parse_number(text, allowed, f"{_describe_range(allowed)}, or pick")


def _parse_face(text: str) -> int:
    """Parse a face of the largest dice. It is checked again once the real ones are known."""
    faces = range(1, SIDES[-1] + 1)
    return _parse_number(text, faces, "a face of the dice: 1 to 6, or to --sides")


def _parse_sides(text: str) -> int:
    return _parse_number(text, SIDES, "4, 6, 8, 10, 12 or 20")


def _parse_seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text!r}") from None


def _parse_language(text: str) -> str:
    if code := language_of(text):
        return code
    known = ", ".join(languages.available())
    raise argparse.ArgumentTypeError(f"must be one of {known}, not {text!r}")


def _parse_seats(text: str) -> tuple[Seat, ...]:
    """Parse names with commas between them into seats, each in the next colour."""
    names = [tidy_name(name) for name in text.split(",")]
    # Commas after the last name are a slip, unless the empty seats are needed to make a game.
    if any(names[1:]):
        while not names[-1]:
            names.pop()
    if len(names) not in PLAYERS:
        raise argparse.ArgumentTypeError(
            f"must be {PLAYERS[0]} to {PLAYERS[-1]} names with commas between, not {len(names)}"
        )
    return tuple(_parse_seat(name, colour) for name, colour in zip(names, COLOURS, strict=False))


def _parse_seat(name: str, colour: str) -> Seat:
    """Parse a person's name, or "cpu", or a kind of computer pig such as "cpu:expert"."""
    prefix, colon, suffix = name.partition(":")
    if _plain_word(prefix) == "cpu":
        bot = _plain_word(suffix) if colon else _DEFAULT_BOT
        if bot not in BOTS:
            known = ", ".join(f"cpu:{kind}" for kind in BOTS)
            raise argparse.ArgumentTypeError(f"a computer player is one of {known}, not {name!r}")
        return Seat("", colour, bot)
    if len(name) > MAX_NAME:
        raise argparse.ArgumentTypeError(
            f"a name can have up to {MAX_NAME} characters, and {name!r} has {len(name)}"
        )
    return Seat(name, colour)
