"""The coach's advice: the best move, and what makes it so."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import State, can_hold, points_to_win, present, savers_of, scores_in_play
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.odds import is_invented, ways
from pig_game.strategy.payoff import average_gain, best_paying_dice, stops_paying_at
from pig_game.strategy.plan import HOLD
from pig_game.strategy.sure_loss import holding_must_lose

_WITHIN_REACH = 15


class Reason(Enum):
    TOO_MUCH_TO_RISK = auto()
    TAKES_THE_LEAD = auto()
    EASIER_FINISH = auto()
    NEARLY_THERE = auto()
    RIVAL_NEARLY_THERE = auto()
    RIVAL_AHEAD = auto()
    BIG_TURN_HELPS = auto()
    ONE_AT_A_TIME = auto()
    FEWER_ARE_ENOUGH = auto()
    BEST_PAYING_DICE = auto()
    FORCED = auto()
    NOTHING_TO_HOLD = auto()
    STILL_PAYS = auto()
    MUST_CATCH_UP = auto()
    NO_RISK = auto()
    HAS_A_LIFE_SAVER = auto()
    KEEP_THE_LIFE_SAVER = auto()
    LEAD_MAY_NOT_LAST = auto()
    BEST_FOR_THESE_RULES = auto()


@dataclass(frozen=True)
class Advice:
    move: int
    reason: Reason
    win_chance: float | None  # None where no estimate can be trusted
    gain: float  # in points, from one more roll on average
    exact: bool
    close_call: bool  # between holding and rolling
    rival: int  # the seat of the best placed one
    to_go: int | None  # to win there and then


def advise(known: Forecast, state: State) -> Advice:
    rules, has_chances = known.rules, known.has_chances(state)
    # Even where it is best to hold, the gain is that of the best roll.
    dice = known.best_move(replace(state, must_roll=True))
    gain = average_gain(rules, state, dice)
    if has_chances:
        move = known.best_move(state)
        # The game can still turn, whatever rounding says.
        win_chance = min(max(known.win_chance(state), 1e-9), 1 - 1e-9)
    else:
        holds = can_hold(state) and gain <= 0 and not holding_must_lose(rules, state)
        move, win_chance = HOLD if holds else dice, None
    rivals = [seat for seat in present(state) if seat != state.current]
    rival = max(rivals, key=state.scores.__getitem__)
    need = points_to_win(rules, state)
    to_go = None if need is None else need - state.turn_total
    reason = _if_invented(rules, state, move)
    if not reason and not has_chances and can_hold(state):
        reason = Reason.TOO_MUCH_TO_RISK if move == HOLD else Reason.STILL_PAYS
    return Advice(
        move=move,
        reason=reason or _reason(rules, state, move, state.scores[rival]),
        win_chance=win_chance,
        gain=gain,
        exact=known.is_exact(state),
        close_call=has_chances and known.is_close_call(state),
        rival=rival,
        to_go=to_go,
    )


def _if_invented(rules: Rules, state: State, move: int) -> Reason | None:
    if not is_invented(rules):
        return None
    if not can_hold(state):
        return Reason.BEST_FOR_THESE_RULES if rules.pick_dice else None
    if move == HOLD:
        return Reason.KEEP_THE_LIFE_SAVER if savers_of(state, state.current) else None
    if holding_must_lose(rules, state):
        return Reason.MUST_CATCH_UP
    if not ways(rules, move, state.last_sum).losing:
        return Reason.NO_RISK
    if savers_of(state, state.current):
        return Reason.HAS_A_LIFE_SAVER
    banked = state.scores[state.current]
    ahead = banked + state.turn_total >= max(scores_in_play(state))
    if ahead and rules.finish != "first" and state.turn_total >= stops_paying_at(rules, banked):
        return Reason.LEAD_MAY_NOT_LAST
    return Reason.BEST_FOR_THESE_RULES if rules.pick_dice else None


def _reason(rules: Rules, state: State, move: int, theirs: int) -> Reason:
    banked, total = state.scores[state.current], state.turn_total
    need = points_to_win(rules, state)
    to_go = math.inf if need is None else need - total
    pays = total < stops_paying_at(rules, banked)
    brave = _why_be_brave(rules, theirs, banked + total)

    if move == HOLD:
        if not pays:
            return Reason.TOO_MUCH_TO_RISK
        return Reason.TAKES_THE_LEAD if banked + total > theirs else Reason.EASIER_FINISH
    if can_hold(state) and not pays:
        return Reason.NEARLY_THERE if to_go <= _WITHIN_REACH else brave
    if rules.pick_dice:
        usual = best_paying_dice(rules, banked, total, need)
        if move == 1 and roll_limit(rules) != 1 and to_go > 0:
            return Reason.ONE_AT_A_TIME
        if move > usual + 1:
            return brave
        return Reason.FEWER_ARE_ENOUGH if move < usual or to_go <= 0 else Reason.BEST_PAYING_DICE
    if state.must_roll:
        return Reason.FORCED
    return Reason.STILL_PAYS if total else Reason.NOTHING_TO_HOLD


def _why_be_brave(rules: Rules, theirs: int, mine: int) -> Reason:
    if rules.finish != "rounds" and rules.target - theirs <= 2 * _WITHIN_REACH and theirs > 0:
        return Reason.RIVAL_NEARLY_THERE
    return Reason.RIVAL_AHEAD if theirs > mine else Reason.BIG_TURN_HELPS
