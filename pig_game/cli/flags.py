"""The command line's flags, and the checks on each."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial

from pig_game import __version__
from pig_game.engine.names import MAX_NAME, tidy_name
from pig_game.engine.rules import FINISHES, PLAYERS, RANGES, SIDES
from pig_game.engine.seats import BOTS, COLOURS, Seat
from pig_game.engine.variants import VARIANTS, plain_spelling
from pig_game.storage.preferences import SPEEDS

PICK_DICE = 0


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
    add("--bad-number", metavar="N", type=_face, help="the face that busts")
    add("--dice", metavar="N|pick", type=_dice, help="1 to 100 dice, or pick before each roll")
    add("--sides", metavar="N", type=_sides, help="of each die: 4, 6, 8, 10, 12 or 20")
    add("--max-rolls", metavar="N", type=_number("max_rolls"), help="in a turn, to 20; 0 for any")
    add("--life-savers", metavar="N", type=_number("life_savers"), help="for each player, 0 to 3")
    add("--finish", type=plain_spelling, choices=FINISHES, help="how the game ends")
    add("--rounds", metavar="N", type=_number("rounds"), help="1 to 20; implies --finish rounds")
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


def _word(text: str) -> str:
    return text.strip().casefold()


def _among(text: str, allowed: Sequence[int], wanted: str) -> int:
    digits = text.strip()
    if digits.isdecimal() and len(digits) < 10 and int(digits) in allowed:
        return int(digits)
    raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!r}")


def _number(field: str, other: str = "") -> Callable[[str], int]:
    allowed = RANGES[field]
    wanted = f"a whole number from {allowed[0]} to {allowed[-1]}{other}"
    return partial(_among, allowed=allowed, wanted=wanted)


def _dice(text: str) -> int:
    return PICK_DICE if _word(text) == "pick" else _number("dice", ", or pick")(text)


def _face(text: str) -> int:
    """It is held to the dice's own faces once they are known."""
    return _among(text, range(1, SIDES[-1] + 1), "a face of the dice: 1 to 6, or to --sides")


def _sides(text: str) -> int:
    return _among(text, SIDES, "4, 6, 8, 10, 12 or 20")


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
