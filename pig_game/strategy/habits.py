"""This module plays by a rule of thumb: hold at about where one more roll stops paying."""

from pig_game.engine.rules import Rules
from pig_game.engine.state import State, can_hold, points_to_win
from pig_game.strategy.odds import is_invented
from pig_game.strategy.payoff import best_paying_dice, situation_of, stops_paying_at
from pig_game.strategy.plan import HOLD
from pig_game.strategy.sure_loss import holding_must_lose

STEADY = 1.0  # the nerve that holds exactly where a roll stops paying


def move_by_nerve(rules: Rules, state: State, nerve: float) -> int:
    """Choose a move. `nerve` is how far to go, as a share of where a roll stops paying."""
    situation = situation_of(rules, state)
    has_enough = can_hold(state) and state.turn_total >= nerve * stops_paying_at(rules, situation)
    if has_enough and not holding_must_lose(rules, state):
        return HOLD
    # A pig that has to catch up has nothing to lose.
    stake = 0 if has_enough else state.turn_total
    need = points_to_win(rules, state)
    if need and has_enough:
        need -= state.turn_total
    dice = best_paying_dice(rules, situation, stake, need)
    # Invented rules can make any number of dice a trap, so there every pig picks soberly.
    if rules.pick_dice and not is_invented(rules):
        return max(1, round(dice * nerve))
    return dice
