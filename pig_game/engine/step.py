"""This module plays one move: rules, a state and a move go in, and events and a state come out."""

from dataclasses import dataclass, field, replace

from pig_game.engine.checks import IllegalMove, is_whole
from pig_game.engine.events import Event, HandedOver, Joined, Left, Skipped, TurnBegan, Won
from pig_game.engine.log import AnyStep
from pig_game.engine.moves import HandOver, Join, Leave, Move, Roll
from pig_game.engine.reseat import after_handing_over, after_joining, after_leaving, without
from pig_game.engine.rules import MAX_DICE, RANGES, Rules, faces_of
from pig_game.engine.state import (
    Scoreboard,
    State,
    ends_the_round,
    has_a_roll_that_counts,
    has_a_win_in_hand,
    is_last_round,
    next_seat,
    scores_in_play,
    seats_in_play,
)
from pig_game.engine.turn import Events, Played, bank, between_turns, play_roll


@dataclass(frozen=True)
class Step(AnyStep):
    """This is a step in a game of taking turns."""

    before: State
    move: Move
    events: tuple[Event, ...]
    after: State
    states: tuple[State, ...] = field(repr=False)  # one for each event, as it leaves things


def step(rules: Rules, state: State, move: Move) -> Step:
    """Play a move, or raise `IllegalMove`. The faces of a roll must have been checked."""
    check_playing(state)
    if isinstance(move, Roll):
        events = _finish(rules, play_roll(rules, state, move.faces))
    elif isinstance(move, Leave):
        events = _leave(rules, state, move.seat)
    elif isinstance(move, Join):
        joined = after_joining(rules, state, move.seat)
        events = [(Joined(move.seat, joined.scores), joined)]
    elif isinstance(move, HandOver):
        events = [(HandedOver(move.seat, move.bot), after_handing_over(state, move))]
    else:
        events = _hold(rules, state)
    happened, states = zip(*events, strict=True)
    return Step(state, move, happened, states[-1], states)


def check_playing(state: Scoreboard) -> None:
    """Raise `IllegalMove` if the game is over."""
    if state.winners:
        raise IllegalMove("The game is over")


def check_dice(rules: Rules, dice: object) -> None:
    """Raise `IllegalMove` unless the rules allow a roll of this many dice."""
    if rules.pick_dice:
        if not is_whole(dice, RANGES["dice"]):
            raise IllegalMove(f"Pick from 1 to {MAX_DICE} dice, not {dice!r}")
    elif not is_whole(dice, range(rules.dice, rules.dice + 1)):
        raise IllegalMove(f"The number of dice in this game is {rules.dice}, not {dice!r}")


def check_faces(rules: Rules, faces: tuple[int, ...]) -> None:
    """Raise `IllegalMove` unless the rules' dice can show these faces."""
    check_dice(rules, len(faces))
    for face in faces:
        if not is_whole(face, faces_of(rules)):
            raise IllegalMove(f"A face is a whole number from 1 to {rules.sides}, not {face!r}")


def _hold(rules: Rules, state: State) -> Events:
    """Bank the turn's points at the player's wish, or raise `IllegalMove`."""
    if state.must_roll:
        raise IllegalMove("You must roll again" if rules.cards else "Double! You must roll again")
    if state.turn_total == 0:
        raise IllegalMove("Nothing to hold yet. You must roll first")
    return _finish(rules, bank(state))


def _finish(rules: Rules, played: Played) -> Events:
    """Add what follows from a move: the banking of a win in hand, and the end of the turn."""
    if not played.ends_the_turn and _must_bank_a_win(rules, played.after):
        played = bank(played.after, played.events)
    if played.ends_the_turn:
        return played.events + _end_turn(rules, played.after)
    return played.events


def _must_bank_a_win(rules: Rules, state: State) -> bool:
    """Say whether the game ends the turn for the player, because that wins there and then."""
    is_free_to_stop = has_a_roll_that_counts(state) and not state.must_roll
    return is_free_to_stop and has_a_win_in_hand(rules, state)


def _leave(rules: Rules, state: State, seat: int) -> Events:
    """Empty a seat. If it was that player's turn, its points are dropped."""
    after = after_leaving(state, seat)
    was_playing = seat == state.current
    if was_playing:
        after = between_turns(after, state.scores[seat])
    # Otherwise the player to move may now be the last of the round, with a win in hand.
    return _finish(rules, Played([(Left(seat), after)], after, ends_the_turn=was_playing))


def _end_turn(rules: Rules, state: State) -> Events:
    """Declare the winner, or else pass the dice on, over anyone who has a turn to miss."""
    winner = _winner(rules, state)
    if winner is not None:
        return [(Won(winner, state.scores), replace(state, current=winner, winner=winner))]
    after = replace(state, current=next_seat(state))
    if rules.finish != "first" and ends_the_round(state):
        after = replace(after, round=state.round + 1)
    if after.current not in after.missing:
        return [(TurnBegan(after.current, state.scores), after)]
    after = replace(after, missing=without(after.missing, after.current))
    return [(Skipped(after.current), after), *_end_turn(rules, after)]


def _winner(rules: Rules, state: State) -> int | None:
    """Return the seat that has won as the current turn ends, if any has."""
    scores = scores_in_play(state)
    if rules.finish == "first":
        return state.current if state.scores[state.current] >= rules.target else None
    if ends_the_round(state) and is_last_round(rules, state) and scores.count(max(scores)) == 1:
        return seats_in_play(state)[scores.index(max(scores))]
    return None
