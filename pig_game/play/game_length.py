"""This module estimates how some rules will play, and for how long, off the frame loop."""

from functools import partial
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.engine.variants import VARIANTS
from pig_game.play.job import Job
from pig_game.strategy.effort import IsCancelled, never
from pig_game.strategy.endless import why_endless, why_game_is_endless
from pig_game.strategy.length import game_length
from pig_game.strategy.outlook import outlook_of
from pig_game.text import language
from pig_game.text.rules import game_lasts, hardly_ends, might_never_end
from pig_game.text.workshop import how_to_play_it

# These are a guess at a family's pace, with time to think and to chat.
_SECONDS_A_ROLL = 2.0
_SECONDS_A_TURN = 2.5
_HARDLY_ENDS_MINUTES = 90


class LengthAndStyle(NamedTuple):
    """This describes a game in words. Rules that might never end have only a warning."""

    style: str = ""
    length: str = ""
    warning: str = ""


class GameLengthEstimator:
    """An estimator works on the rules that it was last asked about, and never blocks."""

    def __init__(self) -> None:
        self._asked: tuple[Rules, int, str] | None = None
        self._job: Job[LengthAndStyle] | None = None
        self._latest = LengthAndStyle()

    def estimate(self, rules: Rules, players: int) -> LengthAndStyle:
        """Return the latest finished estimate, which is for earlier rules while these are new."""
        if self._job and self._job.result is not None:
            self._latest = self._job.result
        asked = (rules, players, language.current())
        if self._asked != asked:
            self.cancel()
            self._asked = asked
            self._job = Job(partial(_describe, rules, players))
        return self._latest

    def warning(self, setup: Setup) -> str:
        """Return a warning if the game will hardly end. Built-in variants need no estimate."""
        rules = setup.rules
        ends_in_a_tie = why_endless(rules) and not why_game_is_endless(setup)
        if rules in VARIANTS.values() or ends_in_a_tie:
            self.cancel()
            self._latest = LengthAndStyle()
            return ""
        # Playing all together takes about as long as two who take turns, however many play.
        return self.estimate(rules, 2 if setup.together else len(setup.seats)).warning

    def cancel(self) -> None:
        """Stop any estimate that is being worked out."""
        if self._job:
            self._job.cancel()
        self._asked = None
        self._job = None


def minutes_of(rules: Rules, players: int, cancelled: IsCancelled = never) -> float:
    """Return about how many minutes a game by these rules takes."""
    length = game_length(rules, players, cancelled)
    return minutes_for(length.rolls, length.turns)


def minutes_for(rolls: float, turns: float) -> float:
    """Return about how many minutes a family takes over this many rolls and turns."""
    return (rolls * _SECONDS_A_ROLL + turns * _SECONDS_A_TURN) / 60


def _describe(rules: Rules, players: int, cancelled: IsCancelled) -> LengthAndStyle:
    if why := why_endless(rules):
        return LengthAndStyle(warning=might_never_end(why))
    minutes = minutes_of(rules, players, cancelled)
    return LengthAndStyle(
        style=how_to_play_it(rules, outlook_of(rules)),
        length=game_lasts(minutes),
        warning=hardly_ends(rules) if minutes > _HARDLY_ENDS_MINUTES else "",
    )
