"""Rules, seats and moves as they are stored. Reading raises ValueError for anything unsound."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from pig_game.engine.cards import Card
from pig_game.engine.checks import is_whole
from pig_game.engine.game import PLAYERS
from pig_game.engine.names import MAX_NAME, trimmed
from pig_game.engine.rules import RANGES, Rules
from pig_game.engine.seats import BOTS, COLOURS, Seat
from pig_game.engine.step import Hold, Move, Roll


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


def read_seats(rows: Iterable[Iterable[Any]]) -> tuple[Seat, ...]:
    seats = []
    for name, colour, bot, head_start, adds_up in rows:
        known = colour in COLOURS and bot in (None, *BOTS)
        if not known or not is_whole(head_start, range(RANGES["target"][-1])):
            raise ValueError(f"not a seat: {name!r}")
        seats.append(Seat(read_name(name), colour, bot, int(head_start), bool(adds_up)))
    if len(seats) not in PLAYERS:
        raise ValueError(f"not a table: {len(seats)} seats")
    return tuple(seats)


def move_text(move: Move) -> str | None:
    return " ".join(map(str, move.faces)) if isinstance(move, Roll) else None


def read_move(faces: object) -> Move:
    return Hold() if faces is None else Roll(tuple(map(int, str(faces).split())))
