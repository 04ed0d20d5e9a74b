"""This module plays the tutorial's script, on a table of its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.play.playback import Playback
from pig_game.play.session import Session
from pig_game.play.together.playback import TogetherPlayback
from pig_game.play.transcript import Transcript
from pig_game.play.tutorial_script import Act, ScriptedMove, script
from pig_game.text import speech
from pig_game.text.speech import Line

_BEFORE_AN_ACT_SECONDS = 0.3
_POINTING_SECONDS = 0.9
_AFTER_A_LINE_SECONDS = 1.4
_AFTER_A_SILENT_MOVE_SECONDS = 0.2
_DARE_SECONDS = 3.0


class _Wait(NamedTuple):
    """A wait lasts for its seconds and until all is still, or else only until the dice land."""

    seconds: float = 0.0
    ends_on_landing: bool = False


class BaseTutorial(ABC):
    """A tutorial has two pigs act out the rules, with a caption and a hoof that points."""

    playback: Playback | TogetherPlayback

    def __init__(self, rules: Rules) -> None:
        self.caption: Line = ()
        self.pointing_at: ScriptedMove | None = None
        self.is_over = False
        self._unsaid: list[Line] = []
        self._waits = self._perform(rules)
        self._wait = next(self._waits)
        # The first act begins without its pause, since the tutorial has only just opened.
        self._seconds_left = 0.0

    def update(self, dt: float, speaking: bool) -> list[Line]:
        """Go on with the script when the table and the voice allow, and return what to say."""
        self.playback.update(dt)
        self._seconds_left -= dt
        if not self.is_over and self._wait_is_over(speaking):
            self._wait = next(self._waits, _Wait())
            self._seconds_left = self._wait.seconds
        lines = self._unsaid
        self._unsaid = []
        return lines

    @abstractmethod
    def _begin(self, act: Act) -> Iterable[ScriptedMove]:
        """Set up a playback for an act, and return the moves to make in it."""

    @abstractmethod
    def _make(self, move: ScriptedMove) -> None: ...

    def _wait_is_over(self, speaking: bool) -> bool:
        view = self.playback.view
        if self._wait.ends_on_landing:
            return not view.in_the_air
        return view.is_at_rest and not speaking and self._seconds_left <= 0

    def _perform(self, rules: Rules) -> Iterator[_Wait]:
        """Play the whole script, and yield whenever there is something to wait for."""
        for act in script(rules):
            moves = self._begin(act)
            self.playback.start()
            yield _Wait(_BEFORE_AN_ACT_SECONDS)
            for move in moves:
                yield from self._perform_move(move)
        if self.caption != speech.finish(rules):
            self._say(speech.finish(rules))
        self.is_over = True

    def _perform_move(self, move: ScriptedMove) -> Iterator[_Wait]:
        """Point at the move's button, make the move, and say what came of it."""
        self._say(move.before)
        self.pointing_at = move
        yield _Wait(_POINTING_SECONDS)
        self.pointing_at = None
        self._make(move)
        yield _Wait(ends_on_landing=True)
        self._say(move.after)
        yield _Wait(_AFTER_A_LINE_SECONDS if move.after else _AFTER_A_SILENT_MOVE_SECONDS)
        if dare := self.playback.view.dare:
            self._say(speech.dare(dare))
            yield _Wait(_DARE_SECONDS)
            self.playback.roll()
            yield _Wait()

    def _say(self, line: Line) -> None:
        if line:
            self.caption = line
            self._unsaid.append(line)


class Tutorial(BaseTutorial):
    """In this tutorial the pigs take turns."""

    playback: Playback

    def _begin(self, act: Act) -> Iterable[ScriptedMove]:
        self.playback = Playback(Session(None, act.setup, seed=0), Transcript())
        return act.moves

    def _make(self, move: ScriptedMove) -> None:
        self.playback.perform(move.faces)
