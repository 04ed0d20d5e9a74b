"""This module words the review of a game, in sentences that a parent can read aloud."""

from collections.abc import Sequence

from pig_game.engine.events import Busted, Saved, Scored, SecondChance, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Fairness, JudgedMove, Review, Verdict, fairness
from pig_game.text import numbers
from pig_game.text.language import N_, _, ngettext
from pig_game.text.names import isolated

# Both are changes in the chance to win.
_NOTABLE_LUCK = 0.1
_NOTABLE_COST = 0.05

_FAIRNESS = {
    Fairness.TOO_FEW: N_("Too few dice to tell."),
    Fairness.USUAL: N_("Just what fair dice do."),
    Fairness.UNUSUAL: N_("Unusual! Fair dice do this about 1 game in 100."),
}


def about_the_story(review: Review) -> str:
    """Explain the chart of each player's chance to win."""
    if review.exact:
        return _("Each player's chance to win, and the moves that changed it most.")
    return _("About what chance each player had to win, and the moves that changed it most.")


def units(review: Review) -> str:
    """Explain what the figures for luck and for choices measure."""
    if review.exact:
        return _("How much the dice changed each chance to win, and how much the choices cost.")
    return _("About how much the dice changed each chance to win, and how much the choices cost.")


def summary(verdict: Verdict) -> str:
    """Sum up a player's luck, and praise their choices if those were good."""
    chose_well = verdict.choices > 0 and verdict.cost < _NOTABLE_COST
    if verdict.luck > _NOTABLE_LUCK:
        return _("Lucky dice, good choices") if chose_well else _("Lucky dice")
    if verdict.luck < -_NOTABLE_LUCK:
        return _("Unlucky dice, good choices") if chose_well else _("Unlucky dice")
    return _("Ordinary dice, good choices") if chose_well else _("Ordinary dice")


def gain(worth: float) -> str:
    """Write a change in the chance to win with its sign, unless it rounds to nothing."""
    size = _size_of_change(worth)
    if round(100 * worth, 1) == 0:
        return size
    return f"+{size}" if worth > 0 else f"−{size}"


def turning_point(review: Review, judged: JudgedMove, name: str) -> str:
    """Say what happened in a move, and how it changed the player's chance to win."""
    change = _("Chance to win: from {before} to {after}.").format(
        before=numbers.percent(judged.before, review.exact),
        after=numbers.percent(judged.after, review.exact),
    )
    return f"{_what_happened(judged, isolated(name))} {change}"


def costliest(review: Review, verdict: Verdict, rules: Rules) -> str:
    """Say which of a player's choices cost the most, and what would have been better."""
    judged = verdict.costliest
    if judged is None:
        if verdict.choices:
            return _("The owl liked every choice!")
        return _("There was nothing to choose.")
    if review.exact:
        better = _better_move_with_gain(rules, judged)
    else:
        better = _better_move(rules, judged.best_move)
    return f"{_choice_made(rules, judged)} {better}"


def all_the_dice(counts: Sequence[int]) -> str:
    """Say whether everyone's dice together look fair, given how often each face came up."""
    message = _("The lines show what to expect. All the dice together: {verdict}")
    return message.format(verdict=_(_FAIRNESS[fairness(counts)]))


def ones_own_dice(counts: Sequence[int]) -> str:
    """Say whether one player's dice look fair, given how often each face came up."""
    dice = sum(counts)
    expected = ngettext(
        "{dice} die, so about {each} of each.", "{dice} dice, so about {each} of each.", dice
    ).format(dice=dice, each=round(dice / len(counts)))
    verdict = _(_FAIRNESS[fairness(counts)])
    return f"{expected} {verdict}"


def _size_of_change(change: float) -> str:
    """Write a change in a chance with no sign, and with a decimal place if it is under 10%."""
    percent = round(100 * abs(change), 1)
    if 0 < percent < 10:
        return numbers.percentage(percent / 100, places=1)
    return numbers.percentage(round(percent) / 100)


def _better_move_with_gain(rules: Rules, judged: JudgedMove) -> str:
    """Say which move was best, and how much it would have added to the chance to win."""
    move = judged.best_move
    if move == HOLD:
        message = _("Holding would have added {gain} to the chance to win.")
    elif rules.pick_dice:
        message = ngettext(
            "Rolling {dice} die would have added {gain} to the chance to win.",
            "Rolling {dice} dice would have added {gain} to the chance to win.",
            move,
        )
    else:
        message = _("Rolling would have added {gain} to the chance to win.")
    return message.format(dice=move, gain=_size_of_change(judged.cost))


def _better_move(rules: Rules, move: int) -> str:
    """Say that this move was best, without saying by how much."""
    if move == HOLD:
        return _("Holding would have given a better chance to win.")
    if not rules.pick_dice:
        return _("Rolling would have given a better chance to win.")
    return ngettext(
        "Rolling {dice} die would have given a better chance to win.",
        "Rolling {dice} dice would have given a better chance to win.",
        move,
    ).format(dice=move)


def _choice_made(rules: Rules, judged: JudgedMove) -> str:
    """Say what the player chose, and how they stood at the time."""
    if judged.move == HOLD:
        message = _("Held {stake} with {banked} banked.")
    elif rules.pick_dice:
        message = ngettext(
            "Rolled {dice} die with {stake} at stake and {banked} banked.",
            "Rolled {dice} dice with {stake} at stake and {banked} banked.",
            judged.move,
        )
    else:
        message = _("Rolled with {stake} at stake and {banked} banked.")
    state = judged.step.before
    return message.format(
        dice=judged.move, stake=state.turn_total, banked=state.scores[state.current]
    )


def _what_happened(judged: JudgedMove, name: str) -> str:
    """Say what came of a hold or a roll."""
    if judged.move == HOLD:
        return _("{name} held {points}.").format(name=name, points=judged.step.before.turn_total)
    # The first event of a roll is the dice landing, and the second is its outcome.
    outcome, last_event = judged.step.events[1], judged.step.events[-1]
    match outcome:
        case SecondChance():
            return _("{name} got a second chance.").format(name=name)
        case Busted(lost=0) if judged.step.before.second_chance_spent:
            return _("{name} went splat on the second chance.").format(name=name)
        case Busted(lost=0):
            return _("{name} went splat on the first roll.").format(name=name)
        case Busted(lost=points):
            message = _("{name} went splat and lost {points}.")
        case Wiped(lost=points):
            message = _("{name} broke the bank and lost {points}.")
        case Saved(spared=points):
            message = _("{name} used a life saver to keep {points}.")
        case Scored(points=points):
            if isinstance(last_event, Won) and last_event.player == judged.player:
                message = _("{name} scored {points} and won.")
            else:
                message = _("{name} scored {points}.")
        case _:
            raise ValueError(f"not a roll: {judged.step.events}")
    return message.format(name=name, points=points)


def about_the_race() -> str:
    return _("Everyone's points in the bank, round by round.")


def without_chances(intro: str) -> str:
    """Add to a sheet's introduction why the review has no sheets about the chances to win."""
    why = _("The owl can't tell luck from skill in this game.")
    return f"{intro} {why}"


def still_thinking() -> str:
    return _("The owl is doing its sums…")
