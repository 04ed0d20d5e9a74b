"""This module changes who is at the table, whichever way the game is played."""

from dataclasses import replace
from typing import TypeVar

from pig_game.engine.checks import IllegalMove
from pig_game.engine.moves import HandOver
from pig_game.engine.rules import PLAYERS, Rules
from pig_game.engine.state import Scoreboard, scores_in_play, seats_in_play

_State = TypeVar("_State", bound=Scoreboard)


def after_leaving(state: _State, seat: int) -> _State:
    """Empty a seat. Its player has no turn to miss when they come back."""
    if seat not in seats_in_play(state) or len(seats_in_play(state)) == PLAYERS[0]:
        raise IllegalMove(f"Seat {seat} can't be left")
    return replace(state, away=(*state.away, seat), missing=without(state.missing, seat))


def after_joining(rules: Rules, state: _State, seat: int) -> _State:
    """Give a seat back to its player, or add one that starts level with the lowest score."""
    if seat in state.away:
        return replace(state, away=without(state.away, seat))
    if seat != len(state.scores) or seat >= PLAYERS[-1]:
        raise IllegalMove(f"Seat {seat} can't be taken")
    savers = (*state.life_savers, rules.life_savers) if rules.life_savers else ()
    return replace(state, scores=(*state.scores, min(scores_in_play(state))), life_savers=savers)


def after_handing_over(state: _State, move: HandOver) -> _State:
    """Set or clear the computer pig that stands in for a seat's owner."""
    if move.seat not in seats_in_play(state):
        raise IllegalMove(f"Seat {move.seat} is empty")
    stand_ins = [(seat, bot) for seat, bot in state.stand_ins if seat != move.seat]
    if move.bot:
        stand_ins.append((move.seat, move.bot))
    return replace(state, stand_ins=tuple(stand_ins))


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
