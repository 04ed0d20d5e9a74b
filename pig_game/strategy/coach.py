"""What the coach says. The chance of a bust never grows; only what is at stake does."""

from collections.abc import Sequence
from dataclasses import dataclass

from pig_game.engine.rules import Rules
from pig_game.engine.step import State, can_hold
from pig_game.engine.words import count
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.odds import ways
from pig_game.strategy.payoff import best_paying_dice, stops_paying_at
from pig_game.strategy.plan import HOLD

# Six dice land in 46656 ways. Past that, the exact count is no use to anyone.
_COUNTABLE = 6**6
_WITHIN_REACH = 15


@dataclass(frozen=True)
class Advice:
    move: str
    reason: str
    win_chance: str


def chance_in_words(some: int, total: int) -> str:
    if total <= _COUNTABLE:
        return f"{some} in {total}"
    if 200 * some < total:
        return "under 1 in 100"
    if 200 * some > 199 * total:
        return "over 99 in 100"
    return f"about {round(100 * some / total)} in 100"


def bust_chance(rules: Rules, dice: int) -> str:
    """How often a roll loses the turn, wipes included."""
    roll = ways(rules, dice)
    return chance_in_words(roll.bust + roll.wipe, roll.total)


def at_stake(rules: Rules, state: State, dice: int) -> str:
    roll, banked = ways(rules, dice), state.scores[state.current]
    stake = f"At stake: {count(state.turn_total, 'point')}"
    if roll.wipe and banked:
        return f"{stake}, and {chance_in_words(roll.wipe, roll.total)} take your {banked} too"
    return stake


def percent(chance: float) -> str:
    """Never 0% or 100% while the game could still turn."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def move_in_words(rules: Rules, move: int) -> str:
    if move == HOLD:
        return "hold"
    return f"roll {count(move, 'die', 'dice')}" if rules.pick_dice else "roll"


def moving_in_words(rules: Rules, move: int) -> str:
    verb, _, dice = move_in_words(rules, move).partition(" ")
    return f"{verb.capitalize()}ing {dice}".rstrip()


def advise(known: Forecast, state: State, names: Sequence[str]) -> Advice:
    move = known.best_move(state)
    words = move_in_words(known.rules, move).capitalize()
    chance = percent(min(max(known.win_chance(state), 1e-9), 1 - 1e-9))
    reason = _reason(known.rules, state, move, names)
    if known.is_exact(state):
        return Advice(f"{words}!", reason, chance)
    rough = chance if chance.startswith(("under", "over")) else f"about {chance}"
    if not known.rules.pick_dice and not can_hold(state):
        return Advice(f"{words}!", reason, rough)
    return Advice(f"{moving_in_words(known.rules, move)} is about right", reason, rough)


def _reason(rules: Rules, state: State, move: int, names: Sequence[str]) -> str:
    banked, total = state.scores[state.current], state.turn_total
    rivals = [seat for seat in range(len(names)) if seat != state.current]
    rival = max(rivals, key=state.scores.__getitem__)
    theirs, to_go = state.scores[rival], rules.target - banked - total
    pays = total < stops_paying_at(rules, banked)
    brave = _why_be_brave(rules, names[rival], theirs, banked + total)

    if move == HOLD:
        if not pays:
            return "That's too many points to risk."
        if banked + total > theirs:
            return "That puts you in front. Keep it safe."
        return "Banking now makes the finish easier."
    if can_hold(state) and not pays:
        return f"Only {to_go} more to win!" if to_go <= _WITHIN_REACH else brave
    if rules.pick_dice:
        usual = best_paying_dice(rules, banked, total)
        if move == 1 and not rules.one_throw and to_go > 0:
            return "One at a time, you can stop when you like."
        if move > usual + 1:
            return brave
        if move < usual or to_go <= 0:
            return "Fewer dice are safer, and enough for now."
        return "Fewer score too little. More bust too often."
    if state.must_roll:
        return "After that double, you must."
    if total == 0:
        return "You need some points before you can hold."
    return "One more roll is still worth the risk."


def _why_be_brave(rules: Rules, rival: str, theirs: int, mine: int) -> str:
    if rules.target - theirs <= 2 * _WITHIN_REACH and theirs > 0:
        return f"{rival} could win soon, so be brave."
    if theirs > mine:
        return f"{rival} is ahead, so be brave."
    return "It's risky, but a big turn now helps you win."
