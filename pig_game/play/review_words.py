"""The review, in sentences that a parent can read aloud."""

from pig_game.engine.events import Busted, Scored, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.engine.words import count
from pig_game.strategy.coach import move_in_words, moving_in_words, percent
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Judged, Review, Verdict


def units(review: Review) -> str:
    if review.exact:
        return "Luck is what the dice did to your chance to win. Choices can only give some away."
    return "There is no exact win chance for this game, so this is in points, on average."


def amount(review: Review, worth: float) -> str:
    number = round(worth * 100 if review.exact else worth, 1)
    text = f"{number:+.1f}" if abs(number) < 10 else f"{number:+.0f}"
    return (text.replace("-", "−") if number else "0") + "%" * review.exact


def turning_point(review: Review, judged: Judged, name: str) -> str:
    deed = _deed(judged)
    if review.exact:
        before, after = percent(judged.before), percent(judged.after)
        return f"{name} {deed}. Chance to win: from {before} to {after}."
    change = round(judged.after - judged.before)
    how = "better" if change >= 0 else "worse"
    return f"{name} {deed}: about {count(abs(change), 'point')} {how} than expected."


def costliest(review: Review, verdict: Verdict, rules: Rules) -> str:
    if not (judged := verdict.costliest):
        return "Every choice was a good one!" if verdict.choices else "There was nothing to choose."
    state = judged.step.before
    banked, stake = state.scores[state.current], state.turn_total
    did = f"Held {stake} with {banked} banked"
    if judged.move != HOLD:
        rolled = move_in_words(rules, judged.move).replace("roll", "Rolled")
        did = f"{rolled} with {stake} at stake and {banked} banked"
    by = amount(review, judged.cost).lstrip("+") + " points" * (not review.exact)
    return f"{did}. {moving_in_words(rules, judged.best_move)} was better, by {by}."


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
