"""This module decides what earns a rosette, and what rosettes unlock."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from pig_game.engine.events import Banked, Saved, Scored
from pig_game.engine.feats import feats, own_turns
from pig_game.engine.moves import Roll
from pig_game.engine.step import Step
from pig_game.fair.stalls import STALLS, Deed, Lean, Stall
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import JudgedMove, Review
from pig_game.text import fair as say

PLAYER = 0  # the visitor's seat at every stall

# Slips are measured in log odds, which a long lead or a lost cause does not shrink.
_MOST_LOG_ODDS_LOST = 0.1
_FEWEST_CHOICES_JUDGED = 2
# A chance is kept this far from 0 and 1, whose log odds are infinite.
_CHANCE_MARGIN = 1e-6


class Rosette(str, Enum):
    """A rosette is one of the three prizes at each stall. Its value is kept in the store."""

    WIN = "win"
    WISE = "wise"
    FEAT = "feat"


class Progress(NamedTuple):
    """This is what one player has won at the fair."""

    rosettes: frozenset[tuple[str, str]] = frozenset()  # each a stall's key and a rosette's value

    def at(self, stall: Stall) -> list[Rosette]:
        """Return the rosettes that the player has won at a stall."""
        return [kind for kind in Rosette if (stall.key, kind.value) in self.rosettes]

    @property
    def total(self) -> int:
        """This is how many rosettes the player has won."""
        return sum(len(self.at(stall)) for stall in STALLS)

    @property
    def furthest(self) -> int:
        """This is the index of the last stall that is open. Any rosette opens the next stall."""
        with_rosettes = [index for index, stall in enumerate(STALLS) if self.at(stall)]
        if not with_rosettes:
            return 0
        return min(with_rosettes[-1] + 1, len(STALLS) - 1)

    @property
    def hats(self) -> list[str]:
        """These are the hats that the player has won. Any rosette wins its stall's hat."""
        return [stall.hat for stall in STALLS if self.at(stall)]

    @property
    def golden_dice(self) -> bool:
        """The golden dice are won by winning the game at the last stall."""
        return Rosette.WIN in self.at(STALLS[-1])


def earned(stall: Stall, log: Sequence[Step], review: Review | None) -> list[Rosette]:
    """Return the rosettes that a finished game has earned.

    Without a review, as when the owl gave advice, the player's choices earn nothing.
    """
    rosettes = []
    if log[-1].after.winner == PLAYER:
        rosettes.append(Rosette.WIN)
    if review is not None and _chose_well(review):
        rosettes.append(Rosette.WISE)
    if _count_of(stall.feat.deed, log) >= stall.feat.least:
        rosettes.append(Rosette.FEAT)
    return rosettes


def worth_thinking_about(review: Review) -> JudgedMove | None:
    """Return the player's costliest slip, or else their move with the most at stake."""
    slip = review.verdicts[PLAYER].costliest
    if slip:
        return slip
    return max(
        _own_moves(review),
        key=lambda judged: (judged.step.before.turn_total, judged.move),
        default=None,
    )


def closing_advice(stall: Stall, review: Review) -> str:
    """Return the stall's own idea, unless that points away from the slip that is shown above it."""
    slip = review.verdicts[PLAYER].costliest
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


def _count_of(deed: Deed, log: Sequence[Step]) -> int:
    """Return the player's count for a deed. What a stand-in did for them does not count."""
    turns = own_turns(log, PLAYER)
    banked_turns = [turn for turn in turns if _has_event(turn[-1], Banked)]
    steps = [step for turn in turns for step in turn]
    match deed:
        case Deed.BEST_TURN:
            return feats(log, PLAYER).best_turn
        case Deed.BANKS:
            return feats(log, PLAYER).banks
        case Deed.ROLLS_BANKED:
            return max((_rolls_in(turn) for turn in banked_turns), default=0)
        case Deed.SPARED:
            return max(_points_spared(steps), default=0)
        case Deed.DOUBLES:
            return len([step for step in steps if _is_good_double(step)])
        case Deed.DICE_BANKED:
            return max((len(_faces_rolled(turn[-1])) for turn in banked_turns), default=0)


def _has_event(step: Step, kind: type) -> bool:
    return any(isinstance(event, kind) for event in step.events)


def _faces_rolled(step: Step) -> tuple[int, ...]:
    """Return the faces of a roll, or none for a hold."""
    return step.move.faces if isinstance(step.move, Roll) else ()


def _rolls_in(turn: Sequence[Step]) -> int:
    return len([step for step in turn if isinstance(step.move, Roll)])


def _is_good_double(step: Step) -> bool:
    """Say whether a move was a roll of two or more dice that were all alike, and scored."""
    faces = _faces_rolled(step)
    return len(faces) > 1 and len(set(faces)) == 1 and _has_event(step, Scored)


def _points_spared(steps: Sequence[Step]) -> Iterator[int]:
    """Yield the points that each life saver kept."""
    for step in steps:
        for event in step.events:
            if isinstance(event, Saved):
                yield event.spared
