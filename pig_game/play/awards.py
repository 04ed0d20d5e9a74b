"""One true and kind award for each player of a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_game.engine.feats import feats
from pig_game.engine.state import present
from pig_game.engine.step import Step
from pig_game.strategy.review import Review
from pig_game.text.awards import Prize

_ENOUGH_CHOICES = 3
_TIE = 1e-7


class Award(NamedTuple):
    prize: Prize
    amount: int = 0


def awards(log: Sequence[Step], review: Review | None) -> list[Award]:
    """For those who are still there. Without the review, the awards that need it are left out."""
    given: list[Award] = []
    for earned in _earned(log, review):
        # Two players get the same one only if there is nothing else to say.
        taken = {award.prize for award in given}
        fresh = [award for award in earned if award.prize not in taken]
        given.append((fresh or earned or [Award(Prize.GOOD_SPORT)])[0])
    return given


def _earned(log: Sequence[Step], review: Review | None) -> list[list[Award]]:
    """All that is true of each seat, the finest first."""
    here = present(log[-1].after)
    found = [feats(log, seat) for seat in here]
    verdicts = [review.verdicts[seat] for seat in here] if review and review.verdicts else []
    judged = [verdict.choices >= _ENOUGH_CHOICES for verdict in verdicts]
    wisdom = [2 - v.cost / v.choices if ok else 0 for ok, v in zip(judged, verdicts, strict=True)]
    # Each has everyone's figure, and the least that is worth an award.
    contests: dict[Prize, tuple[Sequence[float], float]] = {
        Prize.COMEBACK: ([f.comeback for f in found], 10),
        Prize.BIGGEST_TURN: ([f.best_turn for f in found], 1),
        Prize.BRAVEST: ([f.longest_turn for f in found], 3),
        Prize.WISEST: (wisdom if sum(judged) > 1 else [], 1),
        Prize.LONGEST_STREAK: ([f.longest_streak for f in found], 3),
        Prize.BEST_SAVER: ([f.banks for f in found], 2),
        Prize.LUCKIEST: ([verdict.luck for verdict in verdicts], 0.05),
        Prize.MUDDIEST: ([f.busts for f in found], 2),
    }
    own_deeds: dict[Prize, tuple[Sequence[float], float]] = {
        Prize.WISE: ([ok and not v.costliest for ok, v in zip(judged, verdicts, strict=True)], 1),
        Prize.GOOD_TURN: ([f.best_turn for f in found], 1),
        Prize.GOOD_RUN: ([f.longest_streak for f in found], 2),
        Prize.SAVER: ([f.banks for f in found], 2),
        Prize.MUDDY: ([f.busts for f in found], 1),
    }
    earned: list[list[Award]] = [[] for _ in found]
    for prize, (figures, least) in (contests | own_deeds).items():
        for seat, figure in enumerate(figures):
            alone = sum(other > figure - _TIE for other in figures) == 1
            if figure >= least and (alone or prize in own_deeds):
                earned[seat].append(Award(prize, int(figure)))
    return earned
