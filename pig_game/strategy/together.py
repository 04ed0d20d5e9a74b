"""This module chooses when a computer pig holds, in a game that is played all together."""

import random
from dataclasses import replace

from pig_game.engine.deck import can_take_away
from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import is_last_round, seats_in_play, without_empty_seats
from pig_game.engine.together.state import TogetherState, as_turn_of, may_hold
from pig_game.strategy.bots import EXPERT, NERVE_RANGES
from pig_game.strategy.habits import STEADY, move_by_nerve
from pig_game.strategy.payoff import prospects, usual_turn
from pig_game.strategy.plan import HOLD

# The expert goes one point further in a turn for every this many that it is behind.
_POINTS_BEHIND_PER_POINT = 6
_LEAST_NERVE = 0.6
# It goes for the win once a rival is no more than this many usual turns from the target.
_TURNS_FROM_DANGER = 1.2
# With a smaller chance of a splat than this, a turn lasts more than fifty rolls on average.
_RARE_SPLAT_CHANCE = 0.02


def wants_to_hold(bot: str, rules: Rules, state: TogetherState, seat: int, seed: int) -> bool:
    """Say whether a computer pig of this kind holds. None does if that is sure to lose."""
    if not may_hold(state, seat) or holding_would_lose(rules, state, seat):
        return False
    if bot == EXPERT and _chase_might_never_end(rules):
        nerve = STEADY
    elif bot == EXPERT:
        best_rival = _best_rival_score(state, seat)
        if _score_in_hand(state, seat) < rules.target and _is_about_to_win(rules, best_rival):
            return False
        behind = (best_rival - state.scores[seat]) / usual_turn(rules)
        nerve = max(_LEAST_NERVE, STEADY + behind / _POINTS_BEHIND_PER_POINT)
    else:
        # Seeded by the round, so that one nerve lasts a whole turn and a continued game.
        nerve = random.Random(f"{seed}/{state.round}/{seat}").uniform(*NERVE_RANGES[bot])
    # The rules of thumb are for taking turns. A pig that holds here has let the others go first.
    as_last = replace(as_turn_of(state, seat), first=(seat + 1) % len(state.scores))
    return move_by_nerve(rules, without_empty_seats(as_last), nerve) == HOLD


def holding_would_lose(rules: Rules, state: TogetherState, seat: int) -> bool:
    """Say whether a rival can make sure of ending the game ahead, if this player holds."""
    best_rival = _best_rival_score(state, seat)
    rival_can_end_it = rules.finish != "rounds" and best_rival >= rules.target
    is_behind = _score_in_hand(state, seat) < best_rival
    return is_behind and (is_last_round(rules, state) or rival_can_end_it)


def _chase_might_never_end(rules: Rules) -> bool:
    """Say whether minuses could keep a turn short of its aim, with little else to end it."""
    is_splat_rare = prospects(rules, rules.dice).loses < _RARE_SPLAT_CHANCE
    return can_take_away(rules) and is_splat_rare and not roll_limit(rules)


def _best_rival_score(state: TogetherState, seat: int) -> int:
    return max(_score_in_hand(state, rival) for rival in seats_in_play(state) if rival != seat)


def _score_in_hand(state: TogetherState, seat: int) -> int:
    """Return the score that a player can make sure of now."""
    return state.scores[seat] + (state.stake_of(seat) if may_hold(state, seat) else 0)


def _is_about_to_win(rules: Rules, score: int) -> bool:
    """Say whether a player with this score could well reach the target in their next turn."""
    points_to_go = rules.target - score
    return rules.finish != "rounds" and points_to_go <= _TURNS_FROM_DANGER * usual_turn(rules)
