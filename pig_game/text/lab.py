"""This module words the lab's questions and findings.

Each finding is true under the rules that it is given for.
"""

from collections.abc import Sequence

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import Ways, can_touch_a_rival, can_wipe, cards_in_play
from pig_game.text import numbers
from pig_game.text.language import _, ngettext


def is_it_due(rules: Rules) -> str:
    """Ask whether a splat is due, naming the face if only one face is bad."""
    losing = [card for card in cards_in_play(rules) if card.loses]
    if len(losing) != 1 or losing[0].when != "any" or len(losing[0].numbers) != 1:
        return _("Is a splat due?")
    face = losing[0].numbers[0]
    if numbers.takes_an(face):
        return _("Is an {face} due?").format(face=face)
    return _("Is a {face} due?").format(face=face)


def never_due(rules: Rules, first: Ways, repeats: bool) -> str:
    """Explain why a splat is never due.

    `first` counts the ways that a turn's first roll can land. `repeats` is whether a card looks at
    the roll before.
    """
    if repeats:
        return _(
            "A splat is never due: only the roll just before can change its chance, "
            "not how long you have been rolling."
        )
    if not first.losing:
        return _("A splat is never due, because no roll can go splat in this game.")
    odds = numbers.odds(first.losing, first.total)
    if rules.pick_dice:
        return ngettext(
            "A splat is never due: with {dice} die its chance is {odds}, "
            "however many good rolls came before.",
            "A splat is never due: with {dice} dice its chance is {odds}, "
            "however many good rolls came before.",
            rules.dice,
        ).format(dice=rules.dice, odds=odds)
    return _(
        "A splat is never due: its chance is {odds} on every roll, "
        "however many good ones came before."
    ).format(odds=odds)


def best_hold(rules: Rules, best: Sequence[int], tried: range, mean: float, exact: bool) -> str:
    """Say which of the numbers tried are best to hold at, and what a turn then scores."""
    can_go_splat = any(card.loses for card in cards_in_play(rules))
    if not can_go_splat and not roll_limit(rules):
        return no_risk()
    finding = _exact_finding(best, tried, mean) if exact else _rough_finding(best, tried, mean)
    return _assuming(finding, _assumptions(rules, tried))


def without_second_chance(finding: str) -> str:
    """Add to a finding that its trials had no second chance, though the rules have one."""
    # Translators: An item in the list after "We assumed:".
    return _assuming(finding, [_("no second chance")])


def _assuming(finding: str, assumptions: Sequence[str]) -> str:
    """Return a finding, followed by what it assumes, if anything."""
    if not assumptions:
        return finding
    # Translators: {finding} is a whole sentence. {assumptions} is like "5 dice, an empty bank".
    message = _("{finding} We assumed: {assumptions}.")
    return message.format(finding=finding, assumptions=", ".join(assumptions))


def _exact_finding(best: Sequence[int], tried: range, mean: float) -> str:
    """Word a finding about holding that was worked out."""
    if len(best) == len(tried):
        message = _("The number makes no difference: a turn scores {mean} on average.")
    elif best[-1] == tried[-1]:
        message = _("None of these numbers beats the highest, at {mean} a turn on average.")
    else:
        message = _("Holding at {numbers} scores most: {mean} a turn on average.")
    return message.format(numbers=_best_numbers(best, tried), mean=numbers.decimal(mean))


def _rough_finding(best: Sequence[int], tried: range, mean: float) -> str:
    """Word a finding about holding that comes only from trials."""
    if len(best) == len(tried):
        message = _("The number makes no difference: a turn scores about {mean} on average.")
    elif best[-1] == tried[-1]:
        message = _("None of these numbers beats the highest, at about {mean} a turn on average.")
    else:
        message = _("Holding at {numbers} scored most: about {mean} a turn on average.")
    return message.format(numbers=_best_numbers(best, tried), mean=numbers.decimal(mean, places=0))


def _best_numbers(best: Sequence[int], tried: range) -> str:
    """Name the best numbers to hold at, or only the first if many are scattered about."""
    first, last = best[0], best[-1]
    if len(best) == 2:
        return _("{numbers} or {last}").format(numbers=first, last=last)
    if len(best) > 2 and list(best) == list(range(first, last + 1, tried.step)):
        # Translators: This goes into "Holding at {numbers} scores most".
        return _("any from {first} to {last}").format(first=first, last=last)
    return str(first)


def _assumptions(rules: Rules, tried: range) -> list[str]:
    """List what the lab assumes when it plays one turn on its own, where the rules allow more."""
    assumptions = []
    if rules.pick_dice:
        assumptions.append(numbers.dice(rules.dice))
    if can_touch_a_rival(rules):
        # Translators: An item in the list after "We assumed:". There is nothing to steal or swap.
        assumptions.append(_("all banks empty"))
    elif can_wipe(rules):
        # Translators: An item in the list after "We assumed:".
        assumptions.append(_("an empty bank"))
    if any(card.effect.loses_the_next_turn for card in cards_in_play(rules)):
        # Translators: An item in the list after "We assumed:".
        assumptions.append(_("missed turns are free"))
    if rules.life_savers:
        # Translators: An item in the list after "We assumed:".
        assumptions.append(_("no life saver"))
    if rules.finish != "rounds" and rules.target <= tried[-1]:
        # Translators: An item in the list after "We assumed:".
        assumptions.append(_("no finish line"))
    return assumptions


def hold_at(number: int) -> str:
    return _("Hold at {number}").format(number=number)


def stop_after(rolls: int) -> str:
    message = ngettext("Stop after {rolls} roll", "Stop after {rolls} rolls", rolls)
    return message.format(rolls=rolls)


def contest(leader: str | None, most: int, fewest: int) -> str:
    """Say how a contest between two plans came out. With no `leader` it was too close to tell."""
    if leader is None:
        message = _("{most} to {fewest} is too small a gap to trust: luck alone often does that.")
    else:
        message = _("“{plan}” won by {most} to {fewest}, and luck alone seldom makes a gap so big.")
    return message.format(
        plan=leader, most=numbers.with_thousands(most), fewest=numbers.with_thousands(fewest)
    )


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
    return _("These rules take so many rolls that some turns never finished, so we can't tell.")


def no_risk() -> str:
    return _(
        "Nothing can go splat, so holding early never pays: the higher the number, the better."
    )


def stopped() -> str:
    return _("Stopped. Carry on when you like.")
