"""Awards for a finished game. Ties are shared, and everyone gets a kind word."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pig_game.engine.feats import feats
from pig_game.engine.step import Step
from pig_game.engine.words import count
from pig_game.strategy.review import Review

LUCKIEST, WISEST = "Luckiest", "Wisest"

_KIND_WORDS = (
    ("Good sport", "Well played!"),
    ("Happy trotter", "Good game!"),
    ("Star piglet", "Your day will come!"),
    ("Fine snout", "Great company!"),
    ("Curliest tail", "Nicely done!"),
    ("Loudest oink", "What a cheer!"),
    ("Muddiest boots", "Play again!"),
    ("Best in the barn", "Hooray for you!"),
)


@dataclass(frozen=True)
class Award:
    title: str
    winners: tuple[int, ...]
    detail: str


def awards(log: Sequence[Step], review: Review | None) -> list[Award]:
    """Without the review, the awards that need it are left out."""
    seats = range(len(log[0].before.scores))
    found = [feats(log, seat) for seat in seats]
    given = [
        *_most("Biggest turn", [f.best_turn for f in found], 1, lambda n: count(n, "point")),
        *_most("Longest streak", [f.longest_streak for f in found], 2, "{} good rolls".format),
        *_most("Biggest comeback", [f.comeback for f in found], 5, "from {} behind".format),
        *_most("Best saver", [f.banks for f in found], 2, "banked {} times".format),
    ]
    if review:
        rolled = {seat: review.verdicts[seat].luck for seat in seats if found[seat].rolls}
        chose = {seat: -v.cost / v.choices for seat, v in enumerate(review.verdicts) if v.choices}
        given += _best(LUCKIEST, rolled, "the kindest dice")
        given += _best(WISEST, chose, "the best choices")
    winners = {seat for award in given for seat in award.winners}
    for seat in seats:
        if seat not in winners:
            title, detail = _KIND_WORDS[seat]
            given.append(Award(title, (seat,), detail))
    return given


def _most(title: str, values: list[int], least: int, detail: Callable[[int], str]) -> list[Award]:
    enough = {seat: value for seat, value in enumerate(values) if value >= least}
    return _best(title, enough, detail(max(values)))


def _best(title: str, values: Mapping[int, float], detail: str) -> list[Award]:
    if not values:
        return []
    top = max(values.values())
    return [Award(title, tuple(s for s, value in values.items() if value > top - 1e-7), detail)]
