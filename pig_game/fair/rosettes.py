"""This module decides what earns a rosette, and what rosettes unlock."""

import math
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from pig_game.engine.step import Step
from pig_game.fair.stall import Lean, Stall
from pig_game.fair.stalls import BIG_TENT, FORK, MAIN_ROAD, SIDE_ROAD, STALLS, next_along, road_of
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import JudgedMove, Review
from pig_game.text import fair as say

PLAYER = 0  # the visitor's seat at every stall
HOST = 1

# Slips are measured in log odds, which a long lead or a lost cause does not shrink.
_MOST_LOG_ODDS_LOST = 0.1
_FEWEST_CHOICES_JUDGED = 2
# A chance is kept this far from 0 and 1, whose log odds are infinite.
_CHANCE_MARGIN = 1e-6


class Rosette(str, Enum):
    """A rosette is a prize at a stall. Its value is kept in the store."""

    WIN = "win"
    WISE = "wise"
    FEAT = "feat"
    SECOND_FEAT = "second-feat"


def rosettes_at(stall: Stall) -> tuple[Rosette, ...]:
    """Return the three rosettes that a stall offers, in the order in which they are shown."""
    middle = Rosette.SECOND_FEAT if stall.second_feat else Rosette.WISE
    return Rosette.WIN, middle, Rosette.FEAT


ROSETTE_COUNT = sum(len(rosettes_at(stall)) for stall in STALLS)


class Progress(NamedTuple):
    """This is what one player has won at the fair."""

    rosettes: frozenset[tuple[str, str]] = frozenset()  # each a stall's key and a rosette's value

    def at(self, stall: Stall) -> list[Rosette]:
        """Return the rosettes that the player has won at a stall."""
        return [kind for kind in rosettes_at(stall) if (stall.key, kind.value) in self.rosettes]

    @property
    def total(self) -> int:
        """This is how many rosettes the player has won."""
        return sum(len(self.at(stall)) for stall in STALLS)

    @property
    def furthest(self) -> Stall:
        """This is the last stall that is open on the main road."""
        return self._furthest_on(MAIN_ROAD)

    def is_open(self, stall: Stall) -> bool:
        """Say whether the player may play at a stall."""
        if stall in SIDE_ROAD and not self.is_open(next_along(FORK)):
            return False
        road = road_of(stall)
        return road.index(stall) <= road.index(self._furthest_on(road))

    @property
    def hats(self) -> list[str]:
        """These are the hats that the player has won. Any rosette wins its stall's hat."""
        return [stall.hat for stall in STALLS if self.at(stall)]

    @property
    def golden_dice(self) -> bool:
        """The golden dice are won by winning the game in the big tent."""
        return Rosette.WIN in self.at(BIG_TENT)

    def _furthest_on(self, road: tuple[Stall, ...]) -> Stall:
        """Return how far the player has come along a road. Any rosette opens the next stall."""
        with_rosettes = [stall for stall in road if self.at(stall)]
        return next_along(with_rosettes[-1]) if with_rosettes else road[0]


def earned(stall: Stall, log: Sequence[Step], review: Review | None) -> list[Rosette]:
    """Return the rosettes that a finished game has earned.

    Without a review, as when the owl gave advice, the player's choices earn nothing.
    """
    rosettes = []
    if log[-1].after.winner == PLAYER:
        rosettes.append(Rosette.WIN)
    if stall.second_feat:
        if stall.second_feat.is_done(log, PLAYER):
            rosettes.append(Rosette.SECOND_FEAT)
    elif review is not None and _chose_well(review):
        rosettes.append(Rosette.WISE)
    if stall.feat.is_done(log, PLAYER):
        rosettes.append(Rosette.FEAT)
    return rosettes


def costliest_slip(review: Review) -> JudgedMove | None:
    """Return the player's costliest slip, or None if they made none or the owl cannot tell."""
    return review.verdicts[PLAYER].costliest if review.verdicts else None


def worth_thinking_about(review: Review) -> JudgedMove | None:
    """Return the player's costliest slip, or else their move with the most at stake."""
    slip = costliest_slip(review)
    if slip:
        return slip
    return max(
        _own_moves(review),
        key=lambda judged: (judged.step.before.turn_total, judged.move),
        default=None,
    )


def closing_advice(stall: Stall, review: Review) -> str:
    """Return the stall's own idea, unless that points away from the slip that is shown above it."""
    slip = costliest_slip(review)
    if not slip:
        return stall.idea
    # A move is a number of dice, and holding is none, so the larger move is the bolder.
    lean = Lean.BOLD if slip.best_move > slip.move else Lean.CAREFUL
    if stall.lean is lean:
        return stall.idea
    if slip.best_move != HOLD and slip.move != HOLD:
        return say.more_dice() if lean is Lean.BOLD else say.fewer_dice()
    return say.be_bold() if lean is Lean.BOLD else say.be_careful()


def _own_moves(review: Review) -> list[JudgedMove]:
    return [judged for judged in review.steps if judged.player == PLAYER]


def _chose_well(review: Review) -> bool:
    """Say whether the player made enough choices to judge, and lost little by them."""
    if review.verdicts[PLAYER].choices < _FEWEST_CHOICES_JUDGED:
        return False
    lost = 0.0
    for judged in _own_moves(review):
        if not judged.close_call:
            lost += max(0, _log_odds(judged.before) - _log_odds(judged.expected))
    return lost <= _MOST_LOG_ODDS_LOST


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _CHANCE_MARGIN), 1 - _CHANCE_MARGIN)
    return math.log(chance / (1 - chance))
