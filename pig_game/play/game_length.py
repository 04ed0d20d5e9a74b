"""About how long a game will last, worked out off the frame loop."""

from pig_game.engine.rules import Rules
from pig_game.engine.variants import VARIANTS
from pig_game.play.job import Job
from pig_game.strategy.estimate import game_length
from pig_game.text.rules import hardly_ends

# A guess at a family's pace, with time to think and to chat.
_SECONDS_A_ROLL, _SECONDS_A_TURN = 2.0, 2.5
_HARDLY_EVER = 90  # minutes


class GameLength:
    """While rules change quickly, it answers for the last ones that it has finished."""

    def __init__(self) -> None:
        self._asked: tuple[Rules, int] | None = None
        self._job: Job[float] | None = None
        self._minutes: float | None = None

    def minutes(self, rules: Rules, players: int) -> float | None:
        if self._job and self._job.result is not None:
            self._minutes, self._job = self._job.result, None
        if not self._job and self._asked != (rules, players):
            self._asked = rules, players
            self._job = Job(lambda _: _minutes(rules, players))
        return self._minutes

    def warning(self, rules: Rules, players: int) -> str:
        if rules in VARIANTS.values():
            self._minutes = self._asked = self._job = None
        elif (self.minutes(rules, players) or 0) > _HARDLY_EVER:
            return hardly_ends(rules)
        return ""


def _minutes(rules: Rules, players: int) -> float:
    length = game_length(rules, players)
    return (length.rolls * _SECONDS_A_ROLL + length.turns * _SECONDS_A_TURN) / 60
