"""This module takes the keys with which a child answers a sum."""

from pig_game.play.pace import Phase
from pig_game.play.timeline import Timeline

# Children end a typed answer with Enter. For this long, at every speed, it may mean only that.
_ENTER_AFTER_ANSWER_SECONDS = 3.0


class SumInput:
    """A sum input types into whichever question the timeline is showing, whoever it is for."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._seconds_since_answer: float | None = None

    @property
    def is_pending(self) -> bool:
        """This is true while a sum is being asked, or is about to be."""
        return self._timeline.question is not None or Phase.ADDING_UP in self._timeline.to_come

    @property
    def is_half_typed(self) -> bool:
        question = self._timeline.question
        return question is not None and question.typed != ""

    @property
    def was_just_answered(self) -> bool:
        """This is true while a press of Enter may only be the end of the answer."""
        seconds = self._seconds_since_answer
        return seconds is not None and seconds < _ENTER_AFTER_ANSWER_SECONDS

    def update(self, dt: float) -> None:
        if self._seconds_since_answer is not None:
            self._seconds_since_answer += dt

    def type(self, digit: int) -> bool:
        """Add a digit to the answer, and return whether that makes it right."""
        timeline = self._timeline
        if not timeline.question:
            return False
        timeline.question = timeline.question.type(digit)
        if timeline.question.answered:
            self._seconds_since_answer = 0.0
        return timeline.question.answered

    def count_as_missed(self) -> None:
        """Treat what has been typed as a whole answer, which is therefore wrong."""
        if self._timeline.question:
            self._timeline.question = self._timeline.question.missed()

    def takes_backspace(self, real_dice: bool) -> bool:
        """Return whether Backspace is meant for the sum, and not for the dice that led to it."""
        question = self._timeline.question
        if not question:
            return False
        # A wrong answer clears itself, but the child will still reach for Backspace.
        has_tried = self.is_half_typed or question.misses > 0
        return has_tried or not real_dice

    def erase(self) -> None:
        """Erase the last digit of the answer."""
        if self._timeline.question:
            self._timeline.question = self._timeline.question.erased()

    def forget_answer(self) -> None:
        """Let the next Enter hold, however recent the answer is."""
        self._seconds_since_answer = None
