"""What earns a rosette, and what rosettes open."""

import math
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from pig_game.engine.events import Banked, Saved, Scored
from pig_game.engine.feats import feats, own_turns
from pig_game.engine.moves import Roll
from pig_game.engine.step import Step
from pig_game.fair.stalls import STALLS, Deed, Lean, Stall
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Judged, Review
from pig_game.text import fair as say

PLAYER = 0  # the seat

# In the logarithm of the odds of winning, which a long lead or a lost cause does not shrink.
_MOST_THROWN_AWAY = 0.1
_ENOUGH_CHOICES = 2
_SURE = 1e-6


class Rosette(str, Enum):
    WIN = "win"
    WISE = "wise"
    FEAT = "feat"


class Progress(NamedTuple):
    """One player's. Each rosette is a stall's key and a kind."""

    rosettes: frozenset[tuple[str, str]] = frozenset()

    def at(self, stall: Stall) -> list[Rosette]:
        return [kind for kind in Rosette if (stall.key, kind.value) in self.rosettes]

    @property
    def total(self) -> int:
        return sum(len(self.at(stall)) for stall in STALLS)

    @property
    def furthest(self) -> int:
        """The number of the last stall that is open."""
        done = [number for number, stall in enumerate(STALLS) if self.at(stall)]
        return min(len(STALLS) - 1, max(done, default=-1) + 1)

    @property
    def hats(self) -> list[str]:
        return [stall.hat for stall in STALLS if self.at(stall)]

    @property
    def golden_dice(self) -> bool:
        return Rosette.WIN in self.at(STALLS[-1])


def earned(stall: Stall, log: Sequence[Step], review: Review | None) -> list[Rosette]:
    """In a finished game. With no review, or if the owl gave advice, choices earn nothing."""
    deserved = {
        Rosette.WIN: log[-1].after.winner == PLAYER,
        Rosette.WISE: review is not None and _chose_well(review),
        Rosette.FEAT: _best(stall.feat.deed, log) >= stall.feat.least,
    }
    return [kind for kind in Rosette if deserved[kind]]


def worth_thinking_about(review: Review) -> Judged | None:
    """The costliest slip, or else the choice with most at stake."""
    own = (step for step in review.steps if step.player == PLAYER)
    tallest = max(own, key=lambda step: (step.step.before.turn_total, step.move), default=None)
    return review.verdicts[PLAYER].costliest or tallest


def closing_advice(stall: Stall, review: Review) -> str:
    """Return the stall's own idea, unless that points away from the slip that is shown above it."""
    slip = review.verdicts[PLAYER].costliest
    if not slip:
        return stall.idea
    lean = Lean.BOLD if slip.best_move > slip.move else Lean.CAREFUL
    if stall.lean is lean:
        return stall.idea
    if slip.best_move != HOLD and slip.move != HOLD:
        return say.more_dice() if lean is Lean.BOLD else say.fewer_dice()
    return say.be_bold() if lean is Lean.BOLD else say.be_careful()


def _chose_well(review: Review) -> bool:
    slips = (step for step in review.steps if step.player == PLAYER and not step.close_call)
    lost = sum(max(0, _log_odds(step.before) - _log_odds(step.expected)) for step in slips)
    return review.verdicts[PLAYER].choices >= _ENOUGH_CHOICES and lost <= _MOST_THROWN_AWAY


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _SURE), 1 - _SURE)
    return math.log(chance / (1 - chance))


def _best(deed: Deed, log: Sequence[Step]) -> int:
    done = feats(log, PLAYER)
    best = dict.fromkeys(Deed, 0) | {Deed.BEST_TURN: done.best_turn, Deed.BANKS: done.banks}
    for turn in own_turns(log, PLAYER):
        rolls = sum(isinstance(step.move, Roll) for step in turn)
        for step in turn:
            faces = step.move.faces if isinstance(step.move, Roll) else ()
            for event in step.events:
                if isinstance(event, Scored):
                    best[Deed.DOUBLES] += len(faces) > 1 and len(set(faces)) == 1
                elif isinstance(event, Saved):
                    best[Deed.SPARED] = max(best[Deed.SPARED], event.spared)
                elif isinstance(event, Banked):
                    best[Deed.ROLLS_BANKED] = max(best[Deed.ROLLS_BANKED], rolls)
                    best[Deed.DICE_BANKED] = max(best[Deed.DICE_BANKED], len(faces))
    return best[deed]
