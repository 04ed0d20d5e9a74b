"""Awards for a finished game. Ties are shared, and everyone gets a kind word."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pig_game.engine.feats import feats
from pig_game.engine.step import Step
from pig_game.strategy.review import Review
from pig_game.text.awards import Prize


@dataclass(frozen=True)
class Award:
    prize: Prize
    winners: tuple[int, ...]
    amount: int = 0


def awards(log: Sequence[Step], review: Review | None) -> list[Award]:
    """Without the review, the awards that need it are left out."""
    seats = range(len(log[0].before.scores))
    found = [feats(log, seat) for seat in seats]
    given = [
        *_most(Prize.BIGGEST_TURN, [f.best_turn for f in found], least=1),
        *_most(Prize.LONGEST_STREAK, [f.longest_streak for f in found], least=2),
        *_most(Prize.BIGGEST_COMEBACK, [f.comeback for f in found], least=5),
        *_most(Prize.BEST_SAVER, [f.banks for f in found], least=2),
    ]
    if review:
        rolled = {seat: review.verdicts[seat].luck for seat in seats if found[seat].rolls}
        chose = {seat: -v.cost / v.choices for seat, v in enumerate(review.verdicts) if v.choices}
        given += _best(Prize.LUCKIEST, rolled) + _best(Prize.WISEST, chose)
    winners = {seat for award in given for seat in award.winners}
    return given + [Award(Prize.KIND_WORD, (seat,), seat) for seat in seats if seat not in winners]


def _most(prize: Prize, values: list[int], least: int) -> list[Award]:
    enough = {seat: value for seat, value in enumerate(values) if value >= least}
    return _best(prize, enough, max(values))


def _best(prize: Prize, values: Mapping[int, float], amount: int = 0) -> list[Award]:
    if not values:
        return []
    top = max(values.values())
    return [Award(prize, tuple(s for s, value in values.items() if value > top - 1e-7), amount)]
