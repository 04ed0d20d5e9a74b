"""What the coach says. The chance of a bust never grows; only what is at stake does."""

from collections.abc import Sequence

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.engine.step import State
from pig_game.strategy.coach import Advice, Reason
from pig_game.strategy.odds import ways
from pig_game.strategy.plan import HOLD
from pig_game.text import numbers
from pig_game.text.names import isolated

THINKING = "The coach is thinking…"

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
    Reason.BEST_PAYING_DICE: "Fewer score too little. More bust too often.",
    Reason.FORCED: "After that double, you must.",
    Reason.NOTHING_TO_HOLD: "You need some points before you can hold.",
    Reason.STILL_PAYS: "One more roll is still worth the risk.",
}


def bust_chance(rules: Rules, dice: int) -> str:
    """How often a roll loses the turn, wipes included."""
    roll = ways(rules, dice)
    return numbers.odds(roll.bust + roll.wipe, roll.total)


def risk(rules: Rules, dice: int) -> str:
    chance = bust_chance(rules, dice)
    if rules.pick_dice:
        return f"With {numbers.dice(dice)}, {chance} rolls lose the turn."
    return f"{chance.capitalize()} rolls lose the turn. That never changes."


def chance_of_a_bust(rules: Rules) -> str:
    chance = bust_chance(rules, rules.dice)
    if rules.pick_dice:
        return f"Chance of a bust: {chance}, with {numbers.dice(rules.dice)}"
    return f"Chance of a bust: {chance}"


def at_stake(rules: Rules, state: State, dice: int) -> str:
    roll, banked = ways(rules, dice), state.scores[state.current]
    stake, wipes = numbers.points(state.turn_total), numbers.odds(roll.wipe, roll.total)
    if roll.wipe and banked:
        return f"At stake: {stake}, and {wipes} take your {banked} too"
    return f"At stake: {stake}"


def win_chance(advice: Advice) -> str:
    return f"Chance to win: {numbers.percent(advice.win_chance, advice.exact)}"


def move(rules: Rules, advice: Advice) -> str:
    sure = advice.exact or advice.only_move
    if advice.move == HOLD:
        return "Coach: Hold!" if sure else "Holding is about right"
    if rules.pick_dice:
        dice = numbers.dice(advice.move)
        return f"Coach: Roll {dice}!" if sure else f"Rolling {dice} is about right"
    return "Coach: Roll!" if sure else "Rolling is about right"


def reason(advice: Advice, seats: Sequence[Seat]) -> str:
    return _REASONS[advice.reason].format(
        to_go=advice.to_go, rival=isolated(seats[advice.rival].name)
    )
