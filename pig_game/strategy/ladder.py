"""The tables for each pair of counts of life savers. They only go down, so each table needs only
those that have come before it."""

from collections.abc import Callable
from itertools import combinations_with_replacement

import numpy as np

from pig_game.strategy.guesses import close_guess
from pig_game.strategy.odds import Floats
from pig_game.strategy.planner import Planner
from pig_game.strategy.playbook import Playbook
from pig_game.strategy.safe_turns import SafeTurn, SafeTurns
from pig_game.strategy.settle import passed_from, settle
from pig_game.strategy.throws import Throws
from pig_game.strategy.turns import Turn


class Ladder:
    """`wins` is by my life savers and theirs, and then my score and theirs."""

    def __init__(
        self, throws: Throws, savers: int, size: int, cancelled: Callable[[], bool]
    ) -> None:
        self.wins = np.zeros((savers + 1, savers + 1, size, size))
        self._cancelled = cancelled
        self._playbook = Playbook(throws, size)
        self.wins[0, 0] = close_guess(throws, size, self._playbook, cancelled)
        self._planner = Planner(throws, size, cancelled)
        self._safe = [SafeTurns(throws, size) for _ in range(2 if savers else 0)]

    def climb(self) -> Floats:
        for fewer, more in combinations_with_replacement(range(len(self.wins)), 2):
            near = (fewer - 1, more - 1) if fewer else (0, max(0, more - 1))
            self._settle(fewer, more, self.wins[near], self.wins[near[::-1]])
        return self.wins

    def _settle(self, fewer: int, more: int, *guesses: Floats) -> None:
        seats = sorted({(fewer, more), (more, fewer)})
        # The tables with a player who has no life saver come first, each guessed from the last.
        # So the turn that was planned last is that player's best for the first guess.
        planned = [self._planner.latest] if self._planner.latest else []

        def best(seat: int, passed: Floats, like: Turn | None, roughly: bool) -> Turn | SafeTurn:
            mine, theirs = seats[seat]
            if mine:
                saved = passed_from(self.wins[None, theirs, mine - 1])[0]
                return self._safe[seat].best(saved, self._cancelled)
            return planned.pop() if planned else self._planner.best(passed, like, roughly)

        settled = settle(best, np.array(guesses[: len(seats)]), playbook=self._playbook)
        self.wins[tuple(zip(*seats, strict=True))] = settled
