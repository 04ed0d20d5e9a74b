"""This module chooses which dare a card asks for, and decides when it has been done."""

import random
from collections.abc import Iterable

from pig_game.engine.events import Dared
from pig_game.engine.seats import Seat
from pig_game.engine.step import Step
from pig_game.text.dares import Dare


def latest_dare(events_by_move: Iterable[Iterable[object]]) -> Dare | None:
    """Return the dare of the last move that had one, given the events of each move of a game.

    The dares are dealt like a shuffled pack, so none comes twice until all have come. The pack
    depends only on the moves, so a continued game has the same one.
    """
    daring_moves = [
        number
        for number, events in enumerate(events_by_move)
        if any(isinstance(event, Dared) for event in events)
    ]
    if not daring_moves:
        return None
    pack = list(Dare)
    random.Random(daring_moves[0]).shuffle(pack)
    return pack[(len(daring_moves) - 1) % len(pack)]


def sets_a_dare(step: Step, seat: Seat) -> bool:
    """Return whether play waits for the seat to do a dare, after the move that it has just made."""
    return not seat.bot and any(isinstance(event, Dared) for event in step.events)
