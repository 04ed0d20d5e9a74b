"""This module passes on what has appeared on screen."""

from pig_game.engine.events import Event
from pig_game.engine.state import State
from pig_game.play.beats import Beat
from pig_game.play.transcript import Transcript


class Reporter:
    """A reporter writes what is shown to the transcript, and keeps the events for the scene."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._events: list[Event] = []

    def beat_shown(self, beat: Beat) -> None:
        """Report the event or the sum that a beat has brought."""
        if beat.event:
            self._events.append(beat.event)
            self._transcript.show(beat.event)
        if beat.question:
            self._transcript.question(beat.question.scored.player)

    def ready(self, state: State) -> None:
        """Report that the next key of the state's current player will count."""
        self._transcript.ready(state.current, state.turn_total, state.must_roll)

    def taken_back(self, state: State) -> None:
        """Report that a move was taken back, which has left the game in this state."""
        self._transcript.take_back(state.current, state.scores, state.turn_total)

    def take_events(self) -> list[Event]:
        """Return the events that have been shown since the last call."""
        events = self._events
        self._events = []
        return events
