"""This module is the experiment "Whose plan wins?"."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pig_game.engine.moves import Hold, Roll
from pig_game.engine.rules import Rules
from pig_game.engine.state import can_hold, has_a_roll_that_counts, opening
from pig_game.engine.step import step
from pig_game.strategy.bots import Bot, make_bot
from pig_game.text import lab as say
from pig_game.text.names import bot_name

HOLD_AT = "hold-at"
STOP_AFTER = "stop-after"

# Two equal contestants are further apart than this in 1 contest of 20.
_TRUSTED_STANDARD_ERRORS = 1.96
_DICE_THROWN_AHEAD = 512
_MOST_ROLLS_WITHOUT_A_PAUSE = 50


@dataclass(frozen=True)
class Contestant:
    """A contestant is one way to play, which the lab's screen calls a plan."""

    kind: str  # HOLD_AT, STOP_AFTER, or the key of a computer pig
    number: int = 0  # the points to hold at, or the rolls to stop after

    @property
    def name(self) -> str:
        if self.kind == HOLD_AT:
            return say.hold_at(self.number)
        if self.kind == STOP_AFTER:
            return say.stop_after(self.number)
        return bot_name(self.kind)


class Contest:
    """Each trial of a contest is a whole game, and the two contestants take turns to start."""

    def __init__(
        self, rules: Rules, contestants: tuple[Contestant, Contestant], rng: "np.random.Generator"
    ) -> None:
        self.rules = rules
        self.contestants = contestants
        self.wins = [0, 0]
        self.winners = bytearray()  # the side that won each game
        self.state = opening(rules, (0, 0), 0)
        self._rng = rng
        self._unused_faces: list[int] = []
        self._turns = self._play_for_ever()

    @property
    def trials(self) -> int:
        return sum(self.wins)

    @property
    def leader(self) -> int | None:
        """The leader is the side with more wins, or None if the gap is too small to trust."""
        if abs(self.wins[0] - self.wins[1]) <= 2 * self.trials * margin_of_error(self.trials):
            return None
        return self.wins.index(max(self.wins))

    @property
    def finding(self) -> str:
        leader = None if self.leader is None else self.contestants[self.leader].name
        return say.contest(leader, max(self.wins), min(self.wins))

    def play_a_turn(self) -> None:
        """Play one turn, or part of one if it is very long."""
        next(self._turns)

    def _play_for_ever(self) -> Iterator[None]:
        """Play game after game, and pause after each turn."""
        while True:
            seed = int(self._rng.integers(2**32))
            bots = [self._bot_for(contestant, seed) for contestant in self.contestants]
            self.state = opening(self.rules, (0, 0), self.trials % 2)
            rolls = 0
            while self.state.winner is None:
                self._make_a_move(bots[self.state.current], rolls)
                rolls = rolls + 1 if has_a_roll_that_counts(self.state) else 0
                if self.state.winner is None and rolls % _MOST_ROLLS_WITHOUT_A_PAUSE == 0:
                    yield
            self.wins[self.state.winner] += 1
            self.winners.append(self.state.winner)
            yield

    def _bot_for(self, contestant: Contestant, seed: int) -> Bot | None:
        if contestant.kind in (HOLD_AT, STOP_AFTER):
            return None
        return make_bot(contestant.kind, self.rules, seed)

    def _make_a_move(self, bot: Bot | None, rolls: int) -> None:
        """Roll or hold for the current side, which has made `rolls` rolls in this turn."""
        dice = bot.choose(self.state) if bot else self._dice_to_roll(rolls)
        move = Roll(self._throw(dice)) if dice else Hold()
        self.state = step(self.rules, self.state, move).after

    def _dice_to_roll(self, rolls: int) -> int:
        """Return how many dice a contestant with a number rolls, or 0 if it holds."""
        contestant = self.contestants[self.state.current]
        so_far = self.state.turn_total if contestant.kind == HOLD_AT else rolls
        if so_far >= contestant.number and can_hold(self.state):
            return 0
        return self.rules.dice

    def _throw(self, dice: int) -> tuple[int, ...]:
        if len(self._unused_faces) < dice:
            faces = self._rng.integers(1, self.rules.sides + 1, _DICE_THROWN_AHEAD)
            self._unused_faces = faces.tolist()
        return tuple(self._unused_faces.pop() for _ in range(dice))


def margin_of_error(games: int) -> float:
    """Return how far from a half luck alone often puts a share of that many games."""
    return _TRUSTED_STANDARD_ERRORS / 2 / math.sqrt(max(1, games))
