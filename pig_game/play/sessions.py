"""This module opens the games of a run."""

import random
from collections.abc import Callable
from itertools import count

from pig_game.engine.dice import Dice, seeded_dice
from pig_game.engine.seats import Setup
from pig_game.play.session import Session
from pig_game.play.stall_visit import judge_interrupted_visits
from pig_game.play.together.session import TogetherSession
from pig_game.storage.database import Database
from pig_game.storage.games import SavedGame

_SEED_BITS = 64


class Sessions:
    """This opens the games of one run, each with its own seed.

    It begins by judging any stall that the run before left unjudged.
    """

    def __init__(
        self,
        database: Database,
        seed: int | None = None,
        make_dice: Callable[[int], Dice] = seeded_dice,
    ) -> None:
        self._database = database
        self._seed = seed
        self._make_dice = make_dice
        self._game_numbers = count()
        # A game that is left and continued keeps its dice.
        self._seeds_by_origin: dict[str, int] = {}
        judge_interrupted_visits(database)

    def open(self, start: Setup | SavedGame) -> Session | TogetherSession:
        """Begin a new game, or continue a saved one."""
        seed = self._seed_for(start)
        setup = start.setup if isinstance(start, SavedGame) else start
        kind = TogetherSession if setup.together else Session
        session = kind(self._database, start, seed, self._make_dice(seed))
        self._seeds_by_origin[session.origin] = seed
        return session

    def _seed_for(self, start: Setup | SavedGame) -> int:
        """Return a game's seed. The first has the run's own, so it rolls as `Game(seed=...)`."""
        if isinstance(start, SavedGame) and start.place.origin in self._seeds_by_origin:
            return self._seeds_by_origin[start.place.origin]
        if self._seed is None:
            return random.SystemRandom().getrandbits(_SEED_BITS)
        return self._seed + (next(self._game_numbers) << _SEED_BITS)
