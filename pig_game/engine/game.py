"""This module holds a game in progress: the rules, the dice and the log."""

import random
from collections.abc import Iterable, Mapping, Set

from pig_game.engine.checks import IllegalMove, RulesError, checked_int
from pig_game.engine.dice import Dice, seeded_dice
from pig_game.engine.moves import Hold, Move, Reseat, Roll
from pig_game.engine.rules import PLAYERS, Rules, check_rules
from pig_game.engine.state import State, opening
from pig_game.engine.step import (
    Step,
    check_dice,
    check_faces,
    check_playing,
    step,
)


class Game:
    """This is a game of Pig. A refused move raises `IllegalMove` and changes nothing.

    `head_starts` gives each seat points that count as banked. `own_dice` is internal.
    """

    def __init__(
        self,
        rules: Rules,
        players: int = 2,
        first: int = 0,
        seed: int | None = None,
        *,
        head_starts: Iterable[int] | None = None,
        own_dice: Dice | None = None,
    ) -> None:
        check_rules(rules)
        players = checked_int("players", players, PLAYERS)
        first = checked_int("first", first, range(players))
        scores = _starting_scores(rules, players, head_starts)
        self._rules = rules
        self._start = opening(rules, scores, first)
        self._log: list[Step] = []
        seed = random.SystemRandom().getrandbits(64) if seed is None else seed
        self._dice = own_dice or seeded_dice(seed)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def state(self) -> State:
        return self._log[-1].after if self._log else self._start

    @property
    def log(self) -> tuple[Step, ...]:
        return tuple(self._log)

    def roll(self, faces: Iterable[int] | None = None, dice: int | None = None) -> Step:
        """Roll the game's own dice, or play the given `faces`."""
        check_playing(self.state)
        if dice is not None:
            check_dice(self._rules, dice)
        if faces is None:
            faces = self._dice(len(self._log), int(dice or self._rules.dice), self._rules.sides)
        given = _as_tuple(faces)
        if given is None:
            raise IllegalMove(f"faces must be a sequence, such as (3, 4), not {faces!r}")
        check_faces(self._rules, given)
        move = Roll(tuple(map(int, given)))
        if dice is not None and dice != len(move.faces):
            raise IllegalMove(f"{dice} dice cannot show {len(move.faces)} faces")
        return self._play(move)

    def hold(self) -> Step:
        """Bank the turn's points and pass the dice on."""
        return self._play(Hold())

    def reseat(self, move: Reseat) -> Step:
        """Let someone leave, join or hand over their seat. This method is internal."""
        return self._play(move)

    def _play(self, move: Move) -> Step:
        self._log.append(step(self._rules, self.state, move))
        return self._log[-1]


def _starting_scores(
    rules: Rules, players: int, head_starts: Iterable[int] | None
) -> tuple[int, ...]:
    """Return each seat's score before the first move, or raise `RulesError`."""
    if head_starts is None:
        return (0,) * players
    given = _as_tuple(head_starts)
    if given is None or isinstance(head_starts, Set) or len(given) != players:
        raise RulesError(
            f"head_starts must be a sequence of {players} numbers, one for each player "
            f"in seat order, not {head_starts!r}"
        )
    return tuple(checked_int("each of head_starts", score, range(rules.target)) for score in given)


def _as_tuple(numbers: Iterable[int]) -> tuple[int, ...] | None:
    """Return the numbers as a tuple, or None if they are not a collection of numbers.

    A mapping gives None too, because its keys would be taken for the numbers.
    """
    try:
        items = iter(numbers)
    except TypeError:
        return None
    return None if isinstance(numbers, Mapping) else tuple(items)
