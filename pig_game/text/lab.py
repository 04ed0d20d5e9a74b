"""The lab's questions, and its findings. Each finding is true under the rules that it is for."""

from collections.abc import Sequence

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.strategy.odds import Ways, cards_in_play
from pig_game.text import numbers
from pig_game.text.cards import a_face
from pig_game.text.names import default_name

GUESS_DUE = "After lots of good rolls, what happens to the chance of a splat? Guess!"
GUESS_HOLD = "Which number is the best to hold at? Slide to your guess!"
GUESS_PLAN = "Choose two plans. Which will win more games? Guess!"
WATCH = "Let's try it and see."
ROLLING = "Rolling…"
TOO_FEW = "Ten tries could show anything. Let's try 1,000!"
SETTLING = "It's settling down. Let's try 100,000!"
STOPPED = "Stopped. Carry on when you like."


def is_it_due(rules: Rules) -> str:
    bad = [card for card in cards_in_play(rules) if card.loses]
    if len(bad) == 1 and bad[0].when == "any" and len(bad[0].numbers) == 1:
        return f"Is {a_face(bad[0].numbers[0]).lower()} due?"
    return "Is a splat due?"


def never_due(rules: Rules, first: Ways, repeats: bool) -> str:
    if repeats:
        return (
            "A splat is never due: only the roll just before can change its chance, "
            "not how long you have been rolling."
        )
    if not first.losing:
        return "A splat is never due, because no roll can go splat in this game."
    chance = numbers.odds(first.losing, first.total)
    if rules.pick_dice:
        return (
            f"A splat is never due: with {numbers.dice(rules.dice)} its chance is {chance}, "
            "however many good rolls came before."
        )
    return (
        f"A splat is never due: its chance is {chance} on every roll, "
        "however many good ones came before."
    )


def best_hold(best: Sequence[int], tried: range, mean: float, exact: bool) -> str:
    scores = f"{mean:.1f}" if exact else f"about {mean:.0f}"
    if len(best) == len(tried):
        return f"The number makes no difference here: a turn scores {scores} on average."
    if best[-1] == tried[-1]:
        return f"Of these numbers, none beats the highest: a turn then scores {scores} on average."
    at = {1: "{0}", 2: "{0} or {1}"}.get(len(best), "{0}").format(*best)
    if len(best) > 2 and list(best) == list(range(best[0], best[-1] + 1, tried.step)):
        at = f"any from {best[0]} to {best[-1]}"
    if exact:
        return f"Of these numbers, holding at {at} scores most: {scores} a turn, on average."
    return f"In these turns, holding at {at} scored most: {scores} a turn, on average."


def plan_name(kind: str, number: int) -> str:
    if kind == "hold-at":
        return f"Hold at {number}"
    if kind == "stop-after":
        return "Stop after 1 roll" if number == 1 else f"Stop after {number} rolls"
    return default_name(Seat("", "red", kind))


def contest(leader: str | None, most: int, fewest: int) -> str:
    if leader is None:
        return f"{most:,} to {fewest:,} is too small a gap to trust: luck alone often does that."
    return f"“{leader}” won by {most:,} to {fewest:,}, which is too big a gap to be just luck."
