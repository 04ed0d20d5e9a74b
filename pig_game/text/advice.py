"""This module words the owl's advice.

It never suggests that the chance of a splat grows during a turn. Only what is at stake does.
"""

from collections.abc import Sequence

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.engine.state import State, would_be_rescued
from pig_game.strategy.coach import Advice, Reason
from pig_game.strategy.odds import repeats_matter, ways
from pig_game.strategy.plan import HOLD
from pig_game.text import numbers
from pig_game.text.language import N_, _, ngettext
from pig_game.text.names import isolated

# A smaller gain would be written as 0.0.
_LEAST_GAIN_SHOWN = 0.05

_REASONS = {
    Reason.TOO_MUCH_TO_RISK: N_("That's too many points to risk."),
    Reason.TAKES_THE_LEAD: N_("That puts you in front. Keep it safe."),
    Reason.EASIER_FINISH: N_("Banking now makes the finish easier."),
    Reason.NEARLY_THERE: N_("Only {to_go} more to win!"),
    Reason.RIVAL_NEARLY_THERE: N_("{rival} could win soon, so be brave."),
    Reason.RIVAL_AHEAD: N_("{rival} is ahead, so be brave."),
    Reason.BIG_TURN_HELPS: N_("It's risky, but a big turn now helps you win."),
    Reason.ONE_AT_A_TIME: N_("One at a time, you can stop when you like."),
    Reason.FEWER_ARE_ENOUGH: N_("Fewer dice are safer, and enough for now."),
    Reason.BEST_PAYING_DICE: N_("Fewer score too little. More splat too often."),
    Reason.FORCED: N_("After that roll, you must."),
    Reason.NOTHING_TO_HOLD: N_("You need some points before you can hold."),
    Reason.MUST_CATCH_UP: N_("Holding now would lose, so keep going!"),
    Reason.NO_RISK: N_("There is nothing to lose."),
    Reason.HAS_A_LIFE_SAVER: N_("Your life saver will catch you."),
    Reason.KEEP_THE_LIFE_SAVER: N_("Keep your life saver for later."),
    Reason.LEAD_MAY_NOT_LAST: N_("Others still have turns. Build your lead."),
    Reason.SWAP_WOULD_HURT: N_("A swap could give your lead away."),
    Reason.BEST_FOR_THESE_RULES: N_("That many dice suit these rules best."),
    Reason.STILL_PAYS: N_("One more roll is still worth the risk."),
}


def risk(rules: Rules, dice: int, last_sum: int = 0, *, second_chance: bool = False) -> str:
    """Say how often a roll is a splat. With `second_chance` one would be undone."""
    roll = ways(rules, dice, last_sum)
    if not roll.losing:
        return _("This roll can't go splat.")
    if second_chance:
        # Translators: The rules give a second chance, so a splat on a turn's first roll is undone.
        return _("A first roll can't go splat.")
    odds = numbers.odds(roll.losing, roll.total)
    if rules.pick_dice:
        return ngettext(
            "With {dice} die, {odds} rolls go splat.",
            "With {dice} dice, {odds} rolls go splat.",
            dice,
        ).format(dice=dice, odds=odds)
    if repeats_matter(rules) or rules.second_chance:
        return _("This time, {odds} rolls go splat.").format(odds=odds)
    opening_odds = numbers.opening_odds(roll.losing, roll.total)
    # Translators: Begin with {odds}, which is like "1 in 6" or "About 52 in 100".
    return _("{odds} rolls go splat.").format(odds=opening_odds)


def bank_at_stake(rules: Rules, state: State, dice: int) -> str:
    """Say how often a roll takes the player's bank, or return "" if the bank is not at risk."""
    roll = ways(rules, dice, state.last_sum)
    banked = state.scores[state.current]
    is_protected = would_be_rescued(rules, state)
    if not roll.wipe or not banked or is_protected:
        return ""
    odds = numbers.opening_odds(roll.wipe, roll.total)
    # Translators: Begin with {odds}, which is like "1 in 36". {banked} is the points in the bank.
    return _("{odds} rolls take your {banked}.").format(odds=odds, banked=banked)


def chance_to_win(advice: Advice) -> str:
    """Give the chance to win as a figure, or return "" if it is not known."""
    if advice.win_chance is None:
        return ""
    return numbers.percent(advice.win_chance, advice.exact)


def average_gain(advice: Advice) -> str:
    """Say what one more roll is worth."""
    if abs(advice.gain) < _LEAST_GAIN_SHOWN:
        return _("A roll breaks even on average.")
    points = numbers.decimal(abs(advice.gain))
    if advice.gain > 0:
        return _("A roll gains {points} on average.").format(points=points)
    return _("A roll loses {points} on average.").format(points=points)


def move(rules: Rules, advice: Advice) -> str:
    """Name the move that the owl advises."""
    if advice.close_call:
        return _("Close call")
    if advice.move == HOLD:
        return _("Hold!")
    if rules.pick_dice:
        # Translators: {dice} is how many dice to roll. Room is tight.
        return _("Roll {dice}!").format(dice=advice.move)
    return _("Roll!")


def reason(advice: Advice, seats: Sequence[Seat]) -> str:
    """Say why the owl advises its move."""
    if advice.close_call:
        return _("Rolling and holding are about as good.")
    rival = isolated(seats[advice.rival].name)
    return _(_REASONS[advice.reason]).format(to_go=advice.to_go, rival=rival)


def owl_is_thinking() -> str:
    return _("The owl is thinking…")
