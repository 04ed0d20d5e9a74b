"""The lab's questions, and its findings. Each finding is true under the rules that it is for."""

from collections.abc import Sequence

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import Ways, cards_in_play
from pig_game.text import numbers
from pig_game.text.cards import a_face
from pig_game.text.language import _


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


def best_hold(rules: Rules, best: Sequence[int], tried: range, mean: float, exact: bool) -> str:
    if not (roll_limit(rules) or any(card.loses for card in cards_in_play(rules))):
        return no_risk()
    scores = f"{mean:.1f}" if exact else f"about {mean:.0f}"
    at = {1: "{0}", 2: "{0} or {1}"}.get(len(best), "{0}").format(*best)
    if len(best) > 2 and list(best) == list(range(best[0], best[-1] + 1, tried.step)):
        at = f"any from {best[0]} to {best[-1]}"
    if len(best) == len(tried):
        finding = f"the number makes no difference: a turn scores {scores} on average"
    elif best[-1] == tried[-1]:
        finding = f"none of these numbers beats the highest, at {scores} a turn on average"
    else:
        finding = (
            f"holding at {at} {'scores' if exact else 'scored'} most: {scores} a turn on average"
        )
    sentence = ", ".join([*_left_out(rules, tried), finding])
    return f"{sentence[0].upper()}{sentence[1:]}."


def _left_out(rules: Rules, tried: range) -> list[str]:
    """What a turn on its own takes no account of."""
    matters = {
        f"with {numbers.dice(rules.dice)}": rules.pick_dice,
        "with an empty bank": any(card.effect.loses_the_bank for card in cards_in_play(rules)),
        "with no life saver": rules.life_savers,
        "with no finish line": rules.finish != "rounds" and rules.target <= tried[-1],
    }
    return [words for words, applies in matters.items() if applies]


def hold_at(number: int) -> str:
    return f"Hold at {number}"


def stop_after(rolls: int) -> str:
    return "Stop after 1 roll" if rolls == 1 else f"Stop after {rolls} rolls"


def contest(leader: str | None, most: int, fewest: int) -> str:
    if leader is None:
        return f"{most:,} to {fewest:,} is too small a gap to trust: luck alone often does that."
    return f"“{leader}” won by {most:,} to {fewest:,}, and luck alone seldom makes a gap so big."


def guess_due() -> str:
    return _("After lots of good rolls, what happens to the chance of a splat? Guess!")


def guess_hold() -> str:
    return _("Which number is the best to hold at? Slide to your guess!")


def guess_plan() -> str:
    return _("Choose two plans. Which will win more games? Guess!")


def watch() -> str:
    return _("Let's try it and see.")


def rolling() -> str:
    return _("Rolling…")


def too_few() -> str:
    return _("Ten tries could show anything. Let's try 1,000!")


def settling() -> str:
    return _("It's settling down. Let's try 100,000!")


def turns_too_long() -> str:
    return _("These rules force so many rolls that some turns never finished, so we can't tell.")


def no_risk() -> str:
    return _(
        "Nothing can go splat, so holding early never pays: the higher the number, the better."
    )


def stopped() -> str:
    return _("Stopped. Carry on when you like.")
