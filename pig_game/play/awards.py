"""This module finds one true and kind award for each player of a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_game.engine.feats import Feats, feats
from pig_game.engine.log import AnyStep
from pig_game.engine.state import seats_in_play
from pig_game.strategy.review import Review, Verdict
from pig_game.text.awards import Prize

_CHOICES_NEEDED_TO_JUDGE = 3
_TIE_MARGIN = 1e-7


class Award(NamedTuple):
    """An award is a prize, with the figure that earned it."""

    prize: Prize
    amount: int = 0


class _Contest(NamedTuple):
    """A contest has each player's figure for a prize, and the least that can earn it."""

    prize: Prize
    figures: Sequence[float]
    least: float


def awards(log: Sequence[AnyStep], review: Review | None) -> list[Award]:
    """Return an award for each player who is still at the table.

    Without the review, the awards that need it are left out.
    """
    given: list[Award] = []
    for earned in _all_earned(log, review):
        given.append(_best_award(earned, given))
    return given


def _best_award(earned: list[Award], given: list[Award]) -> Award:
    """Return the finest award that nobody has yet, and repeat one only if there is no other."""
    taken = {award.prize for award in given}
    for award in earned:
        if award.prize not in taken:
            return award
    return earned[0] if earned else Award(Prize.GOOD_SPORT)


def _all_earned(log: Sequence[AnyStep], review: Review | None) -> list[list[Award]]:
    """Return all the awards that each player has earned, the finest first."""
    seats = seats_in_play(log[-1].after)
    all_feats = [feats(log, seat) for seat in seats]
    verdicts = []
    if review and review.verdicts:
        verdicts = [review.verdicts[seat] for seat in seats]

    earned: list[list[Award]] = [[] for seat in seats]
    for contest in _contests_for_the_best(all_feats, verdicts):
        for place, figure in enumerate(contest.figures):
            if figure >= contest.least and _is_sole_best(figure, contest.figures):
                earned[place].append(Award(contest.prize, int(figure)))
    for contest in _contests_for_anyone(all_feats, verdicts):
        for place, figure in enumerate(contest.figures):
            if figure >= contest.least:
                earned[place].append(Award(contest.prize, int(figure)))
    return earned


def _contests_for_the_best(all_feats: list[Feats], verdicts: list[Verdict]) -> list[_Contest]:
    """Return the contests that only the player with the highest figure can win."""
    judged = [verdict for verdict in verdicts if _can_be_judged(verdict)]
    wisdom = [_wisdom(verdict) for verdict in verdicts] if len(judged) > 1 else []
    return [
        _Contest(Prize.COMEBACK, [done.comeback for done in all_feats], least=10),
        _Contest(Prize.BIGGEST_TURN, [done.best_turn for done in all_feats], least=1),
        _Contest(Prize.BRAVEST, [done.longest_turn for done in all_feats], least=3),
        _Contest(Prize.WISEST, wisdom, least=1),
        _Contest(Prize.LONGEST_STREAK, [done.longest_streak for done in all_feats], least=3),
        _Contest(Prize.BEST_SAVER, [done.banks for done in all_feats], least=2),
        _Contest(Prize.LUCKIEST, [verdict.luck for verdict in verdicts], least=0.05),
        _Contest(Prize.MUDDIEST, [done.busts for done in all_feats], least=2),
    ]


def _contests_for_anyone(all_feats: list[Feats], verdicts: list[Verdict]) -> list[_Contest]:
    """Return the contests that everyone with a high enough figure wins."""
    faultless = [1 if _made_no_mistake(verdict) else 0 for verdict in verdicts]
    return [
        _Contest(Prize.WISE, faultless, least=1),
        _Contest(Prize.GOOD_TURN, [done.best_turn for done in all_feats], least=1),
        _Contest(Prize.GOOD_RUN, [done.longest_streak for done in all_feats], least=2),
        _Contest(Prize.SAVER, [done.banks for done in all_feats], least=2),
        _Contest(Prize.MUDDY, [done.busts for done in all_feats], least=1),
    ]


def _is_sole_best(figure: float, figures: Sequence[float]) -> bool:
    as_good = [other for other in figures if other > figure - _TIE_MARGIN]
    return len(as_good) == 1


def _can_be_judged(verdict: Verdict) -> bool:
    return verdict.choices >= _CHOICES_NEEDED_TO_JUDGE


def _made_no_mistake(verdict: Verdict) -> bool:
    return _can_be_judged(verdict) and not verdict.costliest


def _wisdom(verdict: Verdict) -> float:
    """Return a figure from 1 for the worst choices to 2 for the best, or 0 for too few choices."""
    if not _can_be_judged(verdict):
        return 0
    return 2 - verdict.cost / verdict.choices
