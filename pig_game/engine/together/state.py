"""This module defines where a game that is played all together stands."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pig_game.engine.state import Scoreboard, State, can_hold, scores_in_play, seats_in_play


class Turn(NamedTuple):
    """This is the turn of one player who is in. Its fields mean what they do in a `State`."""

    seat: int
    turn_total: int = 0
    must_roll: bool = False
    last_sum: int = 0
    rolls: int = 0
    second_chance_spent: bool = False


@dataclass(frozen=True)
class TogetherState(Scoreboard):
    """This state has a turn for everyone who is still in the round, in seat order."""

    turns: tuple[Turn, ...] = ()
    asleep: tuple[int, ...] = ()  # the seats that are missing this round
    is_over: bool = False

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.is_over:
            return ()
        best = max(scores_in_play(self))
        return tuple(seat for seat in seats_in_play(self) if self.scores[seat] == best)

    def stake_of(self, seat: int) -> int:
        return turn_of(self, seat).turn_total


def seats_in(state: TogetherState) -> list[int]:
    """Return the seats that are still in the round."""
    return [turn.seat for turn in state.turns]


def in_order(state: TogetherState) -> list[int]:
    """Return the seats that are in, in the order in which their rolls are decided.

    Each round starts one seat further on, since a fixed order would favour the last in a swap.
    """
    first = state.round - 1
    return sorted(seats_in(state), key=lambda seat: (seat - first) % len(state.scores))


def turn_of(state: TogetherState, seat: int) -> Turn:
    """Return a seat's turn, which is an empty one if the seat is out."""
    return next((turn for turn in state.turns if turn.seat == seat), Turn(seat))


def may_hold(state: TogetherState, seat: int) -> bool:
    """Say whether a seat is in, has points, and has no forced roll."""
    return can_hold(as_turn_of(state, seat))


def as_turn_of(state: TogetherState, seat: int) -> State:
    """Return the table as one seat sees it, in the form that the rules of a turn take."""
    turn = turn_of(state, seat)
    return State(
        state.scores,
        current=seat,
        turn_total=turn.turn_total,
        must_roll=turn.must_roll,
        last_sum=turn.last_sum,
        rolls=turn.rolls,
        second_chance_spent=turn.second_chance_spent,
        life_savers=state.life_savers,
        round=state.round,
        away=state.away,
        stand_ins=state.stand_ins,
        missing=state.missing,
    )


def with_turn(state: TogetherState, played: State) -> TogetherState:
    """Return the table with what one seat's turn has come to. This undoes `as_turn_of`."""
    changed = Turn(
        played.current,
        played.turn_total,
        played.must_roll,
        played.last_sum,
        played.rolls,
        played.second_chance_spent,
    )
    return replace(
        state,
        scores=played.scores,
        life_savers=played.life_savers,
        missing=played.missing,
        turns=tuple(changed if turn.seat == changed.seat else turn for turn in state.turns),
    )


def put_out(state: TogetherState, seat: int) -> TogetherState:
    """Return the table with a seat out of the round."""
    return replace(state, turns=tuple(turn for turn in state.turns if turn.seat != seat))


def with_everyone_in(state: TogetherState) -> TogetherState:
    """Return the table as a round begins. Those with a turn to miss sleep through it."""
    awake = [seat for seat in seats_in_play(state) if seat not in state.missing]
    return replace(state, turns=tuple(map(Turn, awake)), asleep=state.missing, missing=())
