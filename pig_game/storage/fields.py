"""Rules, seats and moves as they are stored. Reading raises ValueError for anything unsound."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from pig_game.engine.cards import Card
from pig_game.engine.checks import is_whole
from pig_game.engine.moves import HandOver, Hold, Join, Leave, Move, Roll
from pig_game.engine.names import MAX_NAME, trimmed
from pig_game.engine.rules import PLAYERS, RANGES, Rules
from pig_game.engine.seats import BOTS, COLOURS, HATS, PRIZE_HATS, Seat

SEAT_COLUMNS = (
    "name", "colour", "bot", "head_start", "adds_up", "hat", "reads_aloud", "golden_dice", "late"
)  # fmt: skip


def rules_text(rules: Rules) -> str:
    return json.dumps(asdict(rules))


def read_rules(stored: Any) -> Rules:
    try:
        fields = {**(stored if isinstance(stored, dict) else json.loads(stored))}
        cards = tuple(Card(**card) for card in fields.pop("cards", ()))
        return Rules(**fields, cards=cards)
    except TypeError as error:
        raise ValueError(f"not rules: {stored!r}") from error


def read_name(stored: object) -> str:
    if not isinstance(stored, str) or len(stored) > MAX_NAME:
        raise ValueError(f"not a name: {stored!r}")
    return trimmed(stored)


def seat_row(seat: Seat) -> tuple[object, ...]:
    return tuple(getattr(seat, column) for column in SEAT_COLUMNS)


def read_seat(row: Iterable[Any]) -> Seat:
    """The first release's seats end before the hat."""
    padded: list[Any] = [*row, "", False, False, False]
    name, colour, bot, head_start, adds_up, hat, *switches = padded[:9]
    known = colour in COLOURS and bot in (None, *BOTS) and hat in ("", *HATS, *PRIZE_HATS)
    if not known or not is_whole(head_start, range(RANGES["target"][-1])):
        raise ValueError(f"not a seat: {name!r}")
    reads_aloud, golden_dice, late = map(bool, switches)
    return Seat(
        read_name(name),
        colour,
        bot,
        int(head_start),
        bool(adds_up),
        hat,
        reads_aloud,
        golden_dice,
        late,
    )


def read_seats(rows: Iterable[Iterable[Any]]) -> tuple[Seat, ...]:
    seats = tuple(map(read_seat, rows))
    if len(seats) not in PLAYERS:
        raise ValueError(f"not a table: {len(seats)} seats")
    return seats


def move_text(move: Move) -> str | None:
    match move:
        case Roll(faces):
            return " ".join(map(str, faces))
        case Leave(seat):
            return f"leave {seat}"
        case Join(seat):
            return f"join {seat}"
        case HandOver(seat, bot):
            return f"hand-over {seat} {bot}" if bot else f"take-over {seat}"
    return None


def read_move(stored: object) -> Move:
    if stored is None:
        return Hold()
    match str(stored).split():
        case "leave", seat:
            return Leave(int(seat))
        case "join", seat:
            return Join(int(seat))
        case "hand-over", seat, bot if bot in BOTS:
            return HandOver(int(seat), bot)
        case "take-over", seat:
            return HandOver(int(seat), None)
        case faces:
            return Roll(tuple(map(int, faces)))
