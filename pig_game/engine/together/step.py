"""This module plays one move of a game in which everyone plays each round at once."""

from dataclasses import dataclass, replace

from pig_game.engine.checks import IllegalMove
from pig_game.engine.events import AnyEvent, HandedOver, Joined, Left, RoundBegan, Won
from pig_game.engine.log import AnyStep
from pig_game.engine.moves import HandOver, HoldFor, Join, Leave, RollTogether, TogetherMove
from pig_game.engine.reseat import after_handing_over, after_joining, after_leaving, without
from pig_game.engine.rules import Rules
from pig_game.engine.state import (
    has_a_roll_that_counts,
    is_last_round,
    leader_among_rivals,
    scores_in_play,
)
from pig_game.engine.step import check_faces, check_playing
from pig_game.engine.together.state import (
    TogetherState,
    as_turn_of,
    in_order,
    may_hold,
    put_out,
    seats_in,
    with_everyone_in,
    with_turn,
)
from pig_game.engine.turn import Played, bank, play_roll


@dataclass(frozen=True)
class TogetherStep(AnyStep):
    """This is a step in a game that is played all together."""

    before: TogetherState
    move: TogetherMove
    after: TogetherState
    states: tuple[TogetherState, ...]


class _Progress:
    """This gathers the events of a step, and holds the state that they have led to so far."""

    def __init__(self, state: TogetherState) -> None:
        self.state = state
        self.events: list[AnyEvent] = []
        self.states: list[TogetherState] = []

    def add(self, event: AnyEvent, state: TogetherState) -> None:
        self.state = state
        self.events.append(event)
        self.states.append(state)

    def add_turn(self, played: Played) -> None:
        """Add what a roll or a hold has done to one player's turn."""
        for event, state in played.events:
            self.add(event, with_turn(self.state, state))
        self.state = with_turn(self.state, played.after)
        if played.ends_the_turn:
            self.state = put_out(self.state, played.after.current)

    def bank(self, seat: int) -> None:
        self.add_turn(bank(as_turn_of(self.state, seat)))


def step_together(rules: Rules, state: TogetherState, move: TogetherMove) -> TogetherStep:
    """Play a move, or raise `IllegalMove`."""
    check_playing(state)
    so_far = _Progress(state)
    match move:
        case RollTogether():
            _roll(rules, so_far, move)
        case HoldFor(seat):
            if not may_hold(state, seat):
                raise IllegalMove(f"Seat {seat} can't hold now")
            so_far.bank(seat)
        case Leave(seat):
            left = put_out(after_leaving(state, seat), seat)
            so_far.add(Left(seat), replace(left, asleep=without(left.asleep, seat)))
        case Join(seat):
            joined = after_joining(rules, state, seat)
            so_far.add(Joined(seat, joined.scores), joined)
        case HandOver(seat, bot):
            so_far.add(HandedOver(seat, bot), after_handing_over(state, move))
    for seat in _seats_to_bank_for(rules, so_far.state):
        so_far.bank(seat)
    _end_rounds(rules, so_far)
    return TogetherStep(state, move, tuple(so_far.events), so_far.state, tuple(so_far.states))


def faces_by_seat(state: TogetherState, move: RollTogether) -> dict[int, tuple[int, ...]]:
    """Return the faces that a throw gives to each seat that is in, or raise `IllegalMove`."""
    seats = seats_in(state)
    if len(move.rolls) == 1:
        return dict.fromkeys(seats, move.rolls[0])
    if len(move.rolls) != len(seats):
        raise IllegalMove(f"{len(seats)} players are in, and there are {len(move.rolls)} rolls")
    return dict(zip(seats, move.rolls, strict=True))


def _roll(rules: Rules, so_far: _Progress, move: RollTogether) -> None:
    """Decide the rolls of a throw one after another, each as in a turn."""
    for faces in move.rolls:
        check_faces(rules, faces)
    faces_of_seat = faces_by_seat(so_far.state, move)
    for seat in in_order(so_far.state):
        so_far.add_turn(play_roll(rules, as_turn_of(so_far.state, seat), faces_of_seat[seat]))


def _seats_to_bank_for(rules: Rules, state: TogetherState) -> list[int]:
    """Return the seats whose turns the game ends for them, because that ends the game."""
    if rules.finish == "first":
        return [seat for seat in in_order(state) if _has_reached_the_target(rules, state, seat)]
    if len(state.turns) == 1 and _would_win_alone(rules, state, state.turns[0].seat):
        return seats_in(state)
    return []


def _has_reached_the_target(rules: Rules, state: TogetherState, seat: int) -> bool:
    turn = as_turn_of(state, seat)
    return not turn.must_roll and turn.scores[seat] + turn.turn_total >= rules.target


def _would_win_alone(rules: Rules, state: TogetherState, seat: int) -> bool:
    """Say whether the last player in may stop, and would then win with nobody level."""
    turn = as_turn_of(state, seat)
    if turn.must_roll or not has_a_roll_that_counts(turn):
        return False
    banked = bank(turn).after
    is_alone_in_front = banked.scores[seat] > banked.scores[leader_among_rivals(banked)]
    return is_alone_in_front and is_last_round(rules, banked)


def _end_rounds(rules: Rules, so_far: _Progress) -> None:
    """End the game if it is won, or else begin rounds until one has somebody in it."""
    while not _is_won(rules, so_far.state):
        if so_far.state.turns:
            return
        began = with_everyone_in(replace(so_far.state, round=so_far.state.round + 1))
        so_far.add(RoundBegan(began.round, began.scores), began)
    over = replace(so_far.state, turns=(), is_over=True)
    for winner in over.winners:
        so_far.add(Won(winner, over.scores), over)


def _is_won(rules: Rules, state: TogetherState) -> bool:
    if rules.finish == "first":
        return max(scores_in_play(state)) >= rules.target
    return not state.turns and is_last_round(rules, state)
