"""This module writes what happens on screen, as one JSON object a line."""

import json
import os
from collections.abc import Sequence
from typing import TextIO

from pig_game.engine.events import (
    AnyEvent,
    Banked,
    Busted,
    Dared,
    HandedOver,
    Joined,
    Left,
    Rolled,
    RoundBegan,
    Saved,
    Scored,
    SecondChance,
    Skipped,
    Swapped,
    TurnBegan,
    Wiped,
    Won,
)

# Programs that read the transcript know these two scenes by other names.
_SCENE_NAMES = {"workshop": "editor", "trophies": "hall-of-fame"}


class Transcript:
    """A transcript keeps its lines until `flush`. With no `out`, it writes nothing."""

    def __init__(self, out: TextIO | None = None) -> None:
        self._out = out
        self._lines: list[str] = []

    def scene(self, name: str) -> None:
        """Record that a scene has opened."""
        self._add("scene", name=_SCENE_NAMES.get(name, name))

    def ready(self, player: int, turn_total: int, must_roll: bool) -> None:
        """Record that a person's next key will count."""
        self._add("ready", player=player, turn_total=turn_total, must_roll=must_roll)

    def claim(self, player: int) -> None:
        """Record that the game waits for a person to press the key that will be theirs."""
        self._add("claim", player=player)

    def choose(self, players: Sequence[int], turn_totals: Sequence[int]) -> None:
        """Record that the keys of those who are playing together will count."""
        self._add("choose", players=players, turn_totals=turn_totals)

    def question(self, player: int) -> None:
        """Record that a player is asked a sum."""
        self._add("add_up", player=player)

    def take_back(self, player: int, scores: tuple[int, ...], turn_total: int) -> None:
        """Record how the game stands after a move was taken back."""
        self._add("take_back", player=player, scores=scores, turn_total=turn_total)

    def say(self, words: str) -> None:
        """Record what the voice says."""
        self._add("say", words=words)

    def show(self, event: AnyEvent) -> None:
        """Record an event that has appeared on screen, if it is of a kind that has a line."""
        match event:
            case TurnBegan(player, scores):
                self._add("turn", player=player, scores=scores)
            case RoundBegan(number, scores):
                self._add("round", round=number, scores=scores)
            case Rolled(player, faces, turn_total):
                self._add("roll", player=player, faces=faces, turn_total=turn_total)
            case Skipped(player):
                self._add("skip", player=player)
            case Scored(player, extra=points, robbed=int(rival)):
                self._add("steal", player=player, rival=rival, points=points)
            case Swapped(player, rival, scores):
                self._add("swap", player=player, rival=rival, scores=scores)
            case Dared(player):
                self._add("dare", player=player)
            case SecondChance(player):
                self._add("second_chance", player=player)
            case Saved(player):
                self._add("saved", player=player)
            case Banked(player, points):
                self._add("bank", player=player, points=points)
            case Busted(player, lost):
                self._add("bust", player=player, lost=lost)
            case Wiped(player, lost):
                self._add("wipe", player=player, lost=lost)
            case Left(player):
                self._add("leave", player=player)
            case Joined(player, scores):
                self._add("join", player=player, scores=scores)
            case HandedOver(player, bot):
                self._add("hand_over", player=player, bot=bot)
            case Won(player, scores):
                self._add("win", player=player, scores=scores)

    def flush(self) -> None:
        """Write the waiting lines. The app calls this once their frame is on screen."""
        if self._out and self._lines:
            try:
                self._out.writelines(self._lines)
                self._out.flush()
            except OSError:
                # The reader has gone. Play on, and spare Python's own flush at exit the same fate.
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._out.fileno())
        self._lines.clear()

    def _add(self, event: str, **fields: object) -> None:
        if self._out:
            self._lines.append(json.dumps({"event": event, **fields}) + "\n")
