"""This module turns rules, seats and moves into their stored forms, and back.

Reading raises `ValueError` for anything unsound.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.checks import is_whole
from pig_game.engine.moves import AnyMove, HandOver, Hold, HoldFor, Join, Leave, Roll, RollTogether
from pig_game.engine.names import MAX_NAME, trimmed
from pig_game.engine.rules import RANGES, Rules
from pig_game.engine.seats import BOTS, COLOURS, HATS, PRIZE_HATS, Seat

# The columns that hold a seat. `player` is its id, and the rest are named as in `Seat`.
SEAT_COLUMNS = (
    "player", "name", "colour", "bot", "head_start", "adds_up", "hat", "reads_aloud",
    "golden_dice", "late", "given_name",
)  # fmt: skip


class MoveRow(NamedTuple):
    """These are the columns that hold one move."""

    kind: str
    faces: str | None = None
    seat: int | None = None
    bot: str | None = None


def rules_text(rules: Rules) -> str:
    """Return the rules as JSON."""
    return json.dumps(asdict(rules))


def read_rules(stored: Any) -> Rules:
    """Return the rules that are stored as JSON text, or as the dict that it decodes to."""
    try:
        decoded = stored if isinstance(stored, dict) else json.loads(stored)
        fields = {**decoded}  # unlike `dict()`, this refuses all but a mapping
        cards = tuple(Card(**card) for card in fields.pop("cards", ()))
        return Rules(**fields, cards=cards)
    except TypeError as error:
        raise ValueError(f"not rules: {stored!r}") from error


def read_name(stored: object) -> str:
    """Return a stored name or title, in a form that is safe to show."""
    if not isinstance(stored, str) or len(stored) > MAX_NAME:
        raise ValueError(f"not a name: {stored!r}")
    return trimmed(stored)


def seat_columns(seat: Seat) -> dict[str, Any]:
    """Return the value for each of `SEAT_COLUMNS`."""
    values = asdict(seat) | {"player": seat.id or None}
    return {column: values[column] for column in SEAT_COLUMNS}


def read_seat(columns: Mapping[str, Any]) -> Seat:
    """Return the seat that these columns hold. A row of `people` has no `bot` and no `late`."""
    colour, hat, bot = columns["colour"], columns["hat"], columns.get("bot")
    known = colour in COLOURS and bot in (None, *BOTS) and hat in ("", *HATS, *PRIZE_HATS)
    if not known or not is_whole(columns["head_start"], range(RANGES["target"][-1])):
        raise ValueError(f"not a seat: {columns!r}")
    return Seat(
        name=read_name(columns["name"]),
        colour=colour,
        bot=bot,
        head_start=int(columns["head_start"]),
        adds_up=bool(columns["adds_up"]),
        hat=hat,
        reads_aloud=bool(columns["reads_aloud"]),
        golden_dice=bool(columns["golden_dice"]),
        late=bool(columns.get("late")),
        id=str(columns["player"] or ""),
        given_name=read_name(columns.get("given_name", "")),
    )


def move_row(move: AnyMove) -> MoveRow:
    """Return the columns that hold a move."""
    match move:
        case Roll(faces):
            return MoveRow("roll", faces=_faces_text(faces))
        case RollTogether(rolls):
            return MoveRow("roll-together", faces=",".join(map(_faces_text, rolls)))
        case HoldFor(seat):
            return MoveRow("hold-for", seat=seat)
        case Hold():
            return MoveRow("hold")
        case Leave(seat):
            return MoveRow("leave", seat=seat)
        case Join(seat):
            return MoveRow("join", seat=seat)
        case HandOver(seat, bot):
            return MoveRow("hand-over", seat=seat, bot=bot)


def read_move(row: MoveRow) -> AnyMove:
    """Return the move that a row holds."""
    match row:
        case MoveRow(kind="roll", faces=str(faces)):
            return Roll(_read_faces(faces))
        case MoveRow(kind="roll-together", faces=str(faces)):
            return RollTogether(tuple(map(_read_faces, faces.split(","))))
        case MoveRow(kind="hold-for", seat=int(seat)):
            return HoldFor(seat)
        case MoveRow(kind="hold"):
            return Hold()
        case MoveRow(kind="leave", seat=int(seat)):
            return Leave(seat)
        case MoveRow(kind="join", seat=int(seat)):
            return Join(seat)
        case MoveRow(kind="hand-over", seat=int(seat), bot=bot) if bot in (None, *BOTS):
            return HandOver(seat, bot)
    raise ValueError(f"not a move: {row!r}")


def _faces_text(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))


def _read_faces(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))
