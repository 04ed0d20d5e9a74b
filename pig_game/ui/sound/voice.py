"""This module queues the lines that the voice says."""

import json
from collections import deque
from functools import cache
from typing import NamedTuple

from pig_game.play.transcript import Transcript
from pig_game.text import language
from pig_game.text.speech import Line, clips_in, written
from pig_game.ui.assets import assets
from pig_game.ui.sound.mixer import SECONDS_BETWEEN_CLIPS, Mixer

# A line that has waited longer than this is out of date, and is dropped.
_MOST_SECONDS_QUEUED = 4.0
_SECONDS_BETWEEN_LINES = 0.15


class _QueuedLine(NamedTuple):
    """A queued line is waiting for its turn to be said."""

    line: Line
    queued_at: float
    is_name: bool  # it names whatever has the focus
    can_wait: bool = False  # it is never out of date


class Voice:
    """The voice says one line at a time, and nothing ever waits for it.

    It keeps its own time, so it works the same with no sound device. Its first lines wait for the
    device to open.
    """

    def __init__(self, mixer: Mixer, transcript: Transcript) -> None:
        self._mixer = mixer
        self._transcript = transcript
        self._queue: deque[_QueuedLine] = deque()
        self._time = 0.0
        self._busy_until = 0.0
        self._is_saying_a_name = False

    @property
    def is_speaking(self) -> bool:
        """This is true while a line is being said, or is waiting to be."""
        return self._time < self._busy_until or bool(self._queue)

    def say(self, line: Line, can_wait: bool = False) -> None:
        """Say a line after those that are already queued. With `can_wait`, it is never too late."""
        self._queue.append(_QueuedLine(line, self._time, is_name=False, can_wait=can_wait))
        self._start_next_line()

    def name(self, line: Line) -> None:
        """Name what has the focus, in place of the name before but of no other line."""
        self._queue = deque(queued for queued in self._queue if not queued.is_name)
        if self._is_saying_a_name:
            self._stop()
        if line:
            self._queue.append(_QueuedLine(line, self._time, is_name=True))
        self._start_next_line()

    def cut(self) -> None:
        """Stop speaking, and drop every queued line."""
        self._queue.clear()
        self._stop()

    def update(self, dt: float) -> None:
        """Let time pass, and start the next line when the last has ended."""
        self._time += dt
        self._start_next_line()

    def _start_next_line(self) -> None:
        """Start the first queued line that is not out of date, if the voice is free."""
        # The device only begins to open after the first frame, in which no time passes.
        if self._time == 0 or self._mixer.is_opening:
            return
        while self._queue and self._time >= self._busy_until:
            queued = self._queue.popleft()
            if queued.can_wait or self._time - queued.queued_at <= _MOST_SECONDS_QUEUED:
                self._start(queued)

    def _start(self, queued: _QueuedLine) -> None:
        clips = clips_in(queued.line)
        code = language.current()
        seconds_by_clip = _seconds_by_clip(code)
        # What has not been recorded in this language goes unsaid, and is never said in another.
        if not all(clip in seconds_by_clip for clip in clips):
            return
        seconds = sum(seconds_by_clip[clip] + SECONDS_BETWEEN_CLIPS for clip in clips)
        self._busy_until = self._time + seconds + _SECONDS_BETWEEN_LINES
        self._is_saying_a_name = queued.is_name
        self._mixer.speak([f"{code}/{clip}.ogg" for clip in clips])
        self._transcript.say(written(queued.line))

    def _stop(self) -> None:
        self._busy_until = self._time
        self._is_saying_a_name = False
        self._mixer.speak([])


def has_a_voice() -> bool:
    """Say whether the language in use has been recorded."""
    return bool(_seconds_by_clip(language.current()))


@cache
def _seconds_by_clip(code: str) -> dict[str, float]:
    """Return the length of each of a language's clips, by its key."""
    file = assets() / "voice" / code / "seconds.json"
    return dict(json.loads(file.read_text("utf-8"))) if file.exists() else {}
