"""What the coach says. The chance of a bust never grows; only what is at stake does."""

from collections.abc import Sequence

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.engine.state import State, savers_of
from pig_game.strategy.coach import Advice, Reason
from pig_game.strategy.odds import repeats_matter, ways
from pig_game.strategy.plan import HOLD
from pig_game.text import numbers
from pig_game.text.language import _
from pig_game.text.names import isolated

_REASONS = {
    Reason.TOO_MUCH_TO_RISK: "That's too many points to risk.",
    Reason.TAKES_THE_LEAD: "That puts you in front. Keep it safe.",
    Reason.EASIER_FINISH: "Banking now makes the finish easier.",
    Reason.NEARLY_THERE: "Only {to_go} more to win!",
    Reason.RIVAL_NEARLY_THERE: "{rival} could win soon, so be brave.",
    Reason.RIVAL_AHEAD: "{rival} is ahead, so be brave.",
    Reason.BIG_TURN_HELPS: "It's risky, but a big turn now helps you win.",
    Reason.ONE_AT_A_TIME: "One at a time, you can stop when you like.",
    Reason.FEWER_ARE_ENOUGH: "Fewer dice are safer, and enough for now.",
    Reason.BEST_PAYING_DICE: "Fewer score too little. More splat too often.",
    Reason.FORCED: "After that roll, you must.",
    Reason.NOTHING_TO_HOLD: "You need some points before you can hold.",
    Reason.MUST_CATCH_UP: "Holding now would lose, so keep going!",
    Reason.NO_RISK: "There is nothing to lose.",
    Reason.HAS_A_LIFE_SAVER: "Your life saver will catch you.",
    Reason.KEEP_THE_LIFE_SAVER: "Keep your life saver for later.",
    Reason.LEAD_MAY_NOT_LAST: "Others still have turns. Build your lead.",
    Reason.BEST_FOR_THESE_RULES: "That many dice suit these rules best.",
    Reason.STILL_PAYS: "One more roll is still worth the risk.",
}


def risk(rules: Rules, dice: int, last_sum: int = 0) -> str:
    """How often a roll loses the turn, wipes included."""
    roll = ways(rules, dice, last_sum)
    chance = numbers.odds(roll.losing, roll.total)
    if not roll.losing:
        return "This roll can't go splat."
    if rules.pick_dice:
        return f"With {numbers.dice(dice)}, {chance} rolls go splat."
    if repeats_matter(rules):
        return f"This time, {chance} rolls go splat."
    if dice > 3:
        # The chance takes more words, and the owl has one line for it.
        return f"{chance.capitalize()} go splat. That never changes."
    return f"{chance.capitalize()} rolls go splat. That never changes."


def bank_at_stake(rules: Rules, state: State, dice: int) -> str:
    roll, banked = ways(rules, dice, state.last_sum), state.scores[state.current]
    if not (roll.wipe and banked) or savers_of(state, state.current):
        return ""
    return f"{numbers.odds(roll.wipe, roll.total).capitalize()} take your {banked} too."


def outlook(advice: Advice) -> str:
    """Give the chance to win where that is known, and otherwise what a roll is worth."""
    if advice.win_chance is not None:
        return f"Chance to win: {numbers.percent(advice.win_chance, advice.exact)}."
    if abs(advice.gain) < 0.05:
        return "A roll breaks even on average."
    if advice.gain > 0:
        return f"A roll gains {advice.gain:.1f} on average."
    return f"A roll loses {-advice.gain:.1f} on average."


def move(rules: Rules, advice: Advice) -> str:
    if advice.close_call:
        return "Close call"
    if advice.move == HOLD:
        return "Hold!"
    return f"Roll {advice.move}!" if rules.pick_dice else "Roll!"


def reason(advice: Advice, seats: Sequence[Seat]) -> str:
    if advice.close_call:
        return "Rolling and holding are about as good."
    rival = isolated(seats[advice.rival].name)
    return _REASONS[advice.reason].format(to_go=advice.to_go, rival=rival)


def owl_is_thinking() -> str:
    return _("The owl is thinking…")
