"""The review, in sentences that a parent can read aloud."""

from collections.abc import Sequence

from pig_game.engine.events import Busted, Scored, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Fairness, Judged, Review, Verdict, fairness
from pig_game.text import numbers
from pig_game.text.names import isolated
from pig_game.text.numbers import percent

_NOTABLE_CHANCE, _NOTABLE_POINTS = 0.1, 10
_FAIRNESS = {
    Fairness.TOO_FEW: "Too few dice to tell.",
    Fairness.USUAL: "Just what fair dice do.",
    Fairness.UNUSUAL: "Unusual! Fair dice do this about 1 game in 100.",
}


def about_the_story(review: Review) -> str:
    if review.exact:
        return "Each player's chance to win, and the moves that changed it most."
    return "Win chances aren't exact for this game, so this shows the points to expect."


def units(review: Review) -> str:
    if review.exact:
        return "How much the dice changed each chance to win, and how much the choices cost."
    return "Win chances aren't exact for this game, so luck and choices are counted in points."


def summary(review: Review, verdict: Verdict) -> str:
    notable = _NOTABLE_CHANCE if review.exact else _NOTABLE_POINTS
    wise = verdict.choices > 0 and verdict.cost < notable / 2
    if verdict.luck > notable:
        return "Lucky dice, good choices" if wise else "Lucky dice"
    if verdict.luck < -notable:
        return "Unlucky dice, good choices" if wise else "Unlucky dice"
    return "Ordinary dice, good choices" if wise else "Ordinary dice"


def gain(review: Review, worth: float) -> str:
    """With its sign, unless it rounds to nothing."""
    sign = "+" if worth > 0 else "−"
    return f"{sign if _rounded(review, worth) else ''}{_size(review, worth)}"


def turning_point(review: Review, judged: Judged, name: str) -> str:
    if not review.exact:
        return _deed(judged, name)
    before, after = percent(judged.before), percent(judged.after)
    return f"{_deed(judged, name)} Chance to win: from {before} to {after}."


def costliest(review: Review, verdict: Verdict, rules: Rules) -> str:
    if not (judged := verdict.costliest):
        best = "Every choice was the best!" if review.exact else "Every choice was best for points."
        return best if verdict.choices else "There was nothing to choose."
    better, by = _moving(rules, judged.best_move), _size(review, judged.cost)
    if review.exact:
        return f"{_choice(rules, judged)} {better} would have added {by} to the chance to win."
    return f"{_choice(rules, judged)} {better} was worth {by} more points."


def all_the_dice(counts: Sequence[int]) -> str:
    return f"The lines show what to expect. All the dice together: {_FAIRNESS[fairness(counts)]}"


def ones_own_dice(counts: Sequence[int]) -> str:
    dice, each = numbers.dice(sum(counts)), sum(counts) / len(counts)
    return f"{dice}, so about {each:.0f} of each. {_FAIRNESS[fairness(counts)]}"


def _rounded(review: Review, worth: float) -> float:
    return round(abs(worth) * (100 if review.exact else 1), 1)


def _size(review: Review, worth: float) -> str:
    number = _rounded(review, worth)
    digits = f"{number:.1f}" if 0 < number < 10 else f"{number:.0f}"
    return f"{digits}%" if review.exact else digits


def _moving(rules: Rules, move: int) -> str:
    if move == HOLD:
        return "Holding"
    return f"Rolling {numbers.dice(move)}" if rules.pick_dice else "Rolling"


def _choice(rules: Rules, judged: Judged) -> str:
    state = judged.step.before
    banked, stake = state.scores[state.current], state.turn_total
    if judged.move == HOLD:
        return f"Held {stake} with {banked} banked."
    if rules.pick_dice:
        return f"Rolled {numbers.dice(judged.move)} with {stake} at stake and {banked} banked."
    return f"Rolled with {stake} at stake and {banked} banked."


def _deed(judged: Judged, name: str) -> str:
    if judged.move == HOLD:
        return f"{isolated(name)} held {judged.step.before.turn_total}."
    match list(judged.step.events[1:]):
        case Busted(lost=0), *_:
            return f"{isolated(name)} went bust on the first roll."
        case Busted(lost=lost), *_:
            return f"{isolated(name)} went bust and lost {lost}."
        case Wiped(lost=lost), *_:
            return f"{isolated(name)} was wiped out and lost {lost}."
        case Scored(points=points), *_, Won():
            return f"{isolated(name)} scored {points} and won."
        case Scored(points=points), *_:
            return f"{isolated(name)} scored {points}."
    raise ValueError(f"not a roll: {judged.step.events}")
