"""Says one line at a time. It keeps its own time, so it works the same with no sound device."""

import json
from collections import deque
from functools import cache
from typing import NamedTuple

from pig_game.play.transcript import Transcript
from pig_game.text.speech import Line, file_of, phrases_in, written
from pig_game.ui.assets import assets
from pig_game.ui.sound.mixer import BETWEEN_CLIPS, Mixer

_STALE = 4.0  # seconds of waiting
_BREATH = 0.15


class _Waiting(NamedTuple):
    line: Line
    since: float
    is_name: bool


class Voice:
    """Nothing ever waits for it. Its first lines wait for the sound device."""

    def __init__(self, mixer: Mixer, transcript: Transcript) -> None:
        self._mixer, self._transcript = mixer, transcript
        self._waiting: deque[_Waiting] = deque()
        self._time = self._free_at = 0.0
        self._naming = False

    @property
    def is_speaking(self) -> bool:
        return self._time < self._free_at or bool(self._waiting)

    def say(self, line: Line) -> None:
        self._waiting.append(_Waiting(line, self._time, is_name=False))
        self.update(0)

    def name(self, line: Line) -> None:
        """What has the focus. It takes the place of the name before, but of no other line."""
        self._waiting = deque(waiting for waiting in self._waiting if not waiting.is_name)
        if self._naming:
            self._stop()
        if line:
            self._waiting.append(_Waiting(line, self._time, is_name=True))
        self.update(0)

    def cut(self) -> None:
        self._waiting.clear()
        self._stop()

    def update(self, dt: float) -> None:
        self._time += dt
        # The device only begins to open after the first frame, in which no time passes.
        if not self._time or self._mixer.is_opening:
            return
        while self._waiting and self._time >= self._free_at:
            line, since, is_name = self._waiting.popleft()
            if self._time - since <= _STALE:
                files = [file_of(phrase) for phrase in phrases_in(line)]
                length = sum(_seconds()[file] + BETWEEN_CLIPS for file in files)
                self._free_at, self._naming = self._time + length + _BREATH, is_name
                self._mixer.speak(files)
                self._transcript.say(written(line))

    def _stop(self) -> None:
        self._free_at, self._naming = self._time, False
        self._mixer.speak([])


@cache
def _seconds() -> dict[str, float]:
    return dict(json.loads((assets() / "voice" / "seconds.json").read_text("utf-8")))
