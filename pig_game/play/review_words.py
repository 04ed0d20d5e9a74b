"""The review, in sentences that a parent can read aloud."""

from pig_game.engine.events import Busted, Scored, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.strategy.coach import move_in_words, moving_in_words, percent
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Judged, Review, Verdict

_NOTABLE_CHANCE, _NOTABLE_POINTS = 0.1, 10


def units(review: Review) -> str:
    if review.exact:
        return "How much the dice changed each chance to win, and how much the choices cost."
    return "Win chances aren't exact for this game, so luck and choices are counted in points."


def summary(review: Review, verdict: Verdict) -> str:
    notable = _NOTABLE_CHANCE if review.exact else _NOTABLE_POINTS
    dice = (
        "Lucky" if verdict.luck > notable else "Unlucky" if verdict.luck < -notable else "Ordinary"
    )
    return f"{dice} dice" + ", good choices" * (verdict.choices > 0 and verdict.cost < notable / 2)


def amount(review: Review, worth: float) -> str:
    number = round(worth * 100 if review.exact else worth, 1)
    text = f"{number:+.1f}" if abs(number) < 10 else f"{number:+.0f}"
    return (text.replace("-", "−") if number else "0") + "%" * review.exact


def turning_point(review: Review, judged: Judged, name: str) -> str:
    deed = _deed(judged)
    if review.exact:
        before, after = percent(judged.before), percent(judged.after)
        return f"{name} {deed}. Chance to win: from {before} to {after}."
    return f"{name} {deed}."


def costliest(review: Review, verdict: Verdict, rules: Rules) -> str:
    if not (judged := verdict.costliest):
        best = "Every choice was the best!" if review.exact else "Every choice was best for points."
        return best if verdict.choices else "There was nothing to choose."
    state = judged.step.before
    banked, stake = state.scores[state.current], state.turn_total
    did = f"Held {stake} with {banked} banked"
    if judged.move != HOLD:
        rolled = move_in_words(rules, judged.move).replace("roll", "Rolled")
        did = f"{rolled} with {stake} at stake and {banked} banked"
    better, by = moving_in_words(rules, judged.best_move), amount(review, judged.cost).lstrip("+")
    if review.exact:
        return f"{did}. {better} would have added {by} to the chance to win."
    return f"{did}. {better} was worth {by} more points."


def _deed(judged: Judged) -> str:
    if judged.move == HOLD:
        return f"held {judged.step.before.turn_total}"
    events = judged.step.events
    match events[1]:
        case Busted(lost=lost):
            return f"went bust and lost {lost}" if lost else "went bust on the first roll"
        case Wiped(lost=lost):
            return f"was wiped out and lost {lost}"
        case Scored(points=points):
            return f"scored {points}" + " and won" * isinstance(events[-1], Won)
    raise ValueError(f"not a roll: {events}")
