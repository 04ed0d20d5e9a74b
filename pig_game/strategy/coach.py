"""This module works out the coach's advice: the best move, and what makes it so."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import (
    State,
    can_hold,
    has_a_win_in_hand,
    leader_among_rivals,
    life_savers_of,
    points_to_win,
    scores_in_play,
)
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.odds import cards_in_play, is_invented, ways
from pig_game.strategy.payoff import (
    average_gain,
    best_paying_dice,
    can_set_back,
    situation_of,
    stops_paying_at,
)
from pig_game.strategy.plan import HOLD
from pig_game.strategy.sure_loss import holding_must_lose, rivals_might_help

# A player, or a rival, who needs no more points than this is nearly there.
_NEARLY_THERE_POINTS = 15
_RIVAL_NEARLY_THERE_POINTS = 30
# The game can still turn, whatever rounding says, so no chance is given as 0 or 1.
_LEAST_CHANCE = 1e-9


class Reason(Enum):
    """A reason says why a move is the best one. The `text` package has the words for each."""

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
    SWAP_WOULD_HURT = auto()
    BEST_FOR_THESE_RULES = auto()


@dataclass(frozen=True)
class Advice:
    """This is the coach's move for one position, with the figures that explain it."""

    move: int
    reason: Reason
    win_chance: float | None  # None where no estimate can be trusted
    gain: float  # in points, from one more roll on average
    exact: bool
    close_call: bool  # between holding and rolling
    rival: int  # the seat of the best placed one
    to_go: int | None  # the points still needed to win at once, if that is possible


def advise(forecast: Forecast, state: State) -> Advice:
    """Return the advice for the player to move."""
    rules = forecast.rules
    has_chances = forecast.has_chances(state)
    # Even where it is best to hold, the gain is that of the best roll.
    dice = forecast.best_move(replace(state, must_roll=True))
    gain = average_gain(rules, state, dice)
    if has_chances:
        move = forecast.best_move(state)
        win_chance = min(max(forecast.win_chance(state), _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    else:
        holds = can_hold(state) and gain <= 0 and not holding_must_lose(rules, state)
        move = HOLD if holds else dice
        win_chance = None
    return Advice(
        move=move,
        reason=_reason(rules, state, move, has_chances),
        win_chance=win_chance,
        gain=gain,
        exact=forecast.is_exact(state),
        close_call=has_chances and forecast.is_close_call(state),
        rival=leader_among_rivals(state),
        to_go=_points_to_go(rules, state),
    )


def _points_to_go(rules: Rules, state: State) -> int | None:
    """Return the points that the turn still needs to win at once, or None if it cannot."""
    need = points_to_win(rules, state)
    return None if need is None else need - state.turn_total


def _reason_under_invented_rules(rules: Rules, state: State, move: int) -> Reason | None:
    """Return a reason that only invented rules can give, or None if a usual one will do."""
    if not can_hold(state):
        return Reason.BEST_FOR_THESE_RULES if rules.pick_dice else None
    if move == HOLD:
        return _invented_reason_to_hold(rules, state)
    if holding_must_lose(rules, state):
        if rivals_might_help(rules, state):
            return _reason_to_be_brave(rules, state)
        return Reason.MUST_CATCH_UP
    if not can_set_back(rules, state, move):
        return Reason.NO_RISK
    if life_savers_of(state, state.current) and ways(rules, move, state.last_sum).losing:
        return Reason.HAS_A_LIFE_SAVER
    is_ahead = _score_if_held(state) >= max(scores_in_play(state))
    if is_ahead and rules.finish != "first" and not _rolling_pays(rules, state):
        return Reason.LEAD_MAY_NOT_LAST
    return Reason.BEST_FOR_THESE_RULES if rules.pick_dice else None


def _invented_reason_to_hold(rules: Rules, state: State) -> Reason | None:
    """Return a reason to hold that only invented rules can give, or None."""
    effects = [card.effect for card in cards_in_play(rules)]
    is_ahead = state.scores[state.current] > state.scores[leader_among_rivals(state)]
    if is_ahead and any(effect.swaps_banks for effect in effects):
        return Reason.SWAP_WOULD_HURT
    # A life saver is no help against a minus, which is then the reason to hold.
    if life_savers_of(state, state.current) and not any(effect.takes_away for effect in effects):
        return Reason.KEEP_THE_LIFE_SAVER
    return None


def _reason(rules: Rules, state: State, move: int, has_chances: bool) -> Reason:
    """Return the reason that best explains the move."""
    if is_invented(rules) and (reason := _reason_under_invented_rules(rules, state, move)):
        return reason
    if not has_chances and can_hold(state):
        return Reason.TOO_MUCH_TO_RISK if move == HOLD else Reason.STILL_PAYS
    if move == HOLD:
        return _reason_to_hold(rules, state)
    return _reason_to_roll(rules, state, move)


def _reason_to_hold(rules: Rules, state: State) -> Reason:
    if not _rolling_pays(rules, state):
        return Reason.TOO_MUCH_TO_RISK
    if _score_if_held(state) > state.scores[leader_among_rivals(state)]:
        return Reason.TAKES_THE_LEAD
    return Reason.EASIER_FINISH


def _reason_to_roll(rules: Rules, state: State, dice: int) -> Reason:
    if can_hold(state) and not _rolling_pays(rules, state):
        to_go = _points_to_go(rules, state)
        if to_go is not None and to_go <= _NEARLY_THERE_POINTS:
            return Reason.NEARLY_THERE
        return _reason_to_be_brave(rules, state)
    if rules.pick_dice:
        return _reason_for_picked_dice(rules, state, dice)
    if state.must_roll:
        return Reason.FORCED
    return Reason.STILL_PAYS if state.turn_total else Reason.NOTHING_TO_HOLD


def _reason_for_picked_dice(rules: Rules, state: State, dice: int) -> Reason:
    """Explain a number of dice, by comparing it with the number that pays best."""
    has_enough = has_a_win_in_hand(rules, state)
    if dice == 1 and roll_limit(rules) != 1 and not has_enough:
        return Reason.ONE_AT_A_TIME
    situation = situation_of(rules, state)
    best_paying = best_paying_dice(rules, situation, state.turn_total, points_to_win(rules, state))
    if dice > best_paying + 1:
        return _reason_to_be_brave(rules, state)
    if dice < best_paying or has_enough:
        return Reason.FEWER_ARE_ENOUGH
    return Reason.BEST_PAYING_DICE


def _reason_to_be_brave(rules: Rules, state: State) -> Reason:
    """Explain a move that takes more risk than pays on average."""
    theirs = state.scores[leader_among_rivals(state)]
    is_near_the_target = theirs > 0 and rules.target - theirs <= _RIVAL_NEARLY_THERE_POINTS
    if rules.finish != "rounds" and is_near_the_target:
        return Reason.RIVAL_NEARLY_THERE
    return Reason.RIVAL_AHEAD if theirs > _score_if_held(state) else Reason.BIG_TURN_HELPS


def _rolling_pays(rules: Rules, state: State) -> bool:
    """Say whether one more roll gains points on average."""
    return state.turn_total < stops_paying_at(rules, situation_of(rules, state))


def _score_if_held(state: State) -> int:
    return state.scores[state.current] + state.turn_total
