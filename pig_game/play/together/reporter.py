"""This module writes the transcript of All together."""

from collections.abc import Iterable

from pig_game.engine.events import AnyEvent, RoundBegan
from pig_game.engine.together.state import TogetherState, seats_in
from pig_game.play.transcript import Transcript


class TogetherReporter:
    """A reporter writes what is shown. `has_opened` is true once it has named a round."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self.has_opened = False

    def open(self, state: TogetherState) -> None:
        """Report the round in which the game opens, unless that has been done."""
        if not self.has_opened:
            self.events([RoundBegan(state.round, state.scores)])

    def events(self, events: Iterable[AnyEvent]) -> None:
        """Report events that have been shown."""
        for event in events:
            self._transcript.show(event)
            if isinstance(event, RoundBegan):
                self.has_opened = True

    def claim(self, seat: int) -> None:
        """Report that the game waits for a person's key."""
        self._transcript.claim(seat)

    def choose(self, state: TogetherState) -> None:
        """Report that keys count."""
        totals = [state.stake_of(seat) for seat in range(len(state.scores))]
        self._transcript.choose(seats_in(state), totals)

    def taken_back(self, state: TogetherState, seat: int) -> None:
        """Report that a seat's move was taken back, which has left the game in this state."""
        self._transcript.take_back(seat, state.scores, state.stake_of(seat))
