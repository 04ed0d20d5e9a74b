"""This module chooses which dare a card asks for."""

import random
from collections.abc import Iterable

from pig_game.engine.events import Dared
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
