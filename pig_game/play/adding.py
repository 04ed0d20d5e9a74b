"""This module has the sums of "Add it up", in which a child works out the new turn total."""

from dataclasses import dataclass, replace

from pig_game.engine.events import Scored
from pig_game.engine.seats import Seat
from pig_game.engine.step import Step

# After this many misses the answer is shown, so that nobody is stuck.
_MOST_MISSES = 4


@dataclass(frozen=True)
class Question:
    """A question is one sum, with what has been typed in answer to it."""

    scored: Scored
    typed: str = ""
    misses: int = 0
    wrong: str = ""  # the latest wrong answer

    @property
    def answer(self) -> str:
        return str(self.scored.turn_total)

    @property
    def answered(self) -> bool:
        return self.typed == self.answer

    @property
    def told(self) -> bool:
        """This is true once the answer is shown to the child."""
        return self.misses >= _MOST_MISSES

    def type(self, digit: int) -> "Question":
        """Return the question with one more digit typed."""
        typed = f"{self.typed}{digit}"
        question = replace(self, typed=typed if self.answer == "0" else typed.lstrip("0"))
        # It is judged only at full length: refusing a first digit would give the right one away.
        if question.answered or len(question.typed) < len(self.answer):
            return question
        return question.missed()

    def missed(self) -> "Question":
        """Return the question with what was typed counted as a wrong answer, and cleared."""
        return replace(self, typed="", misses=self.misses + 1, wrong=self.typed)

    def erased(self) -> "Question":
        """Return the question without the last digit that was typed."""
        return replace(self, typed=self.typed[:-1])


def worth_asking(scored: Scored) -> bool:
    """Return whether a score makes a sum.

    A bonus on top of nothing is printed in the rules, and nothing can be taken from nothing.
    """
    return scored.before > 0 or not (scored.bonus or scored.takes_away)


def asks_a_sum(step: Step, seat: Seat) -> bool:
    """Return whether the seat is asked to add up the move that it has just made."""
    scores = (event for event in step.events if isinstance(event, Scored))
    return seat.adds_up and not seat.bot and any(map(worth_asking, scores))
