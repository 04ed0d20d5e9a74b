""" "Add it up": the child works out the new turn total."""

from dataclasses import dataclass, replace

from pig_game.engine.events import Scored
from pig_game.engine.seats import Seat
from pig_game.engine.step import Step

# After this many tries the answer is shown, so that nobody is stuck.
_TRIES = 4


@dataclass(frozen=True)
class Question:
    scored: Scored
    typed: str = ""
    misses: int = 0
    wrong: str = ""  # the latest miss

    @property
    def answer(self) -> str:
        return str(self.scored.turn_total)

    @property
    def answered(self) -> bool:
        return self.typed == self.answer

    @property
    def told(self) -> bool:
        return self.misses >= _TRIES

    def type(self, digit: int) -> "Question":
        # Judged only at full length: refusing a wrong first digit would give the right one away.
        typed = replace(self, typed=f"{self.typed}{digit}".lstrip("0"))
        return typed if typed.answered or len(typed.typed) < len(self.answer) else typed.missed()

    def missed(self) -> "Question":
        return replace(self, typed="", misses=self.misses + 1, wrong=self.typed)

    def erased(self) -> "Question":
        return replace(self, typed=self.typed[:-1])


def worth_asking(scored: Scored) -> bool:
    """A bonus on top of nothing is no sum, and its answer is printed in the rules."""
    return not (scored.bonus and not scored.before)


def asks_a_sum(step: Step, seat: Seat) -> bool:
    """Say whether the seat is asked to add up the move that it has just made."""
    scores = (event for event in step.events if isinstance(event, Scored))
    return seat.adds_up and not seat.bot and any(map(worth_asking, scores))
