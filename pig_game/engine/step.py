"""This module plays one move: rules, a state and a move go in, and events and a state come out."""

from dataclasses import dataclass, field, replace

from pig_game.engine.cards import Card
from pig_game.engine.checks import is_whole
from pig_game.engine.deck import PLAIN_ROLL, deciding_card, has_card
from pig_game.engine.effects import Effect
from pig_game.engine.events import (
    Banked,
    Busted,
    Event,
    HandedOver,
    Joined,
    Left,
    Rolled,
    Saved,
    Scored,
    TurnBegan,
    Wiped,
    Won,
)
from pig_game.engine.moves import HandOver, Join, Leave, Move, Roll
from pig_game.engine.rules import MAX_DICE, PLAYERS, RANGES, Rules, faces_of
from pig_game.engine.state import (
    State,
    can_hold,
    ends_the_round,
    has_a_win_in_hand,
    is_last_round,
    is_out_of_rolls,
    life_savers_of,
    next_seat,
    scores_in_play,
    seats_in_play,
)


class IllegalMove(ValueError):
    """The rules do not allow this move now. The message says why."""


@dataclass(frozen=True)
class Step:
    """A step is one move, with the events that it caused and the states on either side."""

    before: State
    move: Move
    events: tuple[Event, ...]
    after: State
    states: tuple[State, ...] = field(repr=False)  # one for each event, as it leaves things


# Each event is paired with the state that it leaves.
_Events = list[tuple[Event, State]]


def step(rules: Rules, state: State, move: Move) -> Step:
    """Play a move, or raise `IllegalMove`. The faces of a roll must have been checked."""
    check_playing(state)
    if isinstance(move, Roll):
        events = _roll(rules, state, move.faces)
    elif isinstance(move, Leave):
        events = _leave(rules, state, move.seat)
    elif isinstance(move, Join):
        events = _join(rules, state, move.seat)
    elif isinstance(move, HandOver):
        events = _hand_over(state, move)
    else:
        events = _hold(rules, state)
    happened, states = zip(*events, strict=True)
    return Step(state, move, happened, states[-1], states)


def check_playing(state: State) -> None:
    """Raise `IllegalMove` if the game is over."""
    if state.winner is not None:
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


def _hold(rules: Rules, state: State) -> _Events:
    """Bank the turn's points at the player's wish, or raise `IllegalMove`."""
    if state.must_roll:
        raise IllegalMove("You must roll again" if rules.cards else "Double! You must roll again")
    if state.turn_total == 0:
        raise IllegalMove("Nothing to hold yet. You must roll first")
    return _bank(rules, state)


def _roll(rules: Rules, state: State, faces: tuple[int, ...]) -> _Events:
    """Apply a roll, and bank the turn if it has won or has reached the roll limit."""
    player = state.current
    card = deciding_card(rules, faces, state.last_sum) or PLAIN_ROLL
    if card.loses:
        return _lose(rules, state, faces, card.effect)
    scored = _score(state, sum(faces), card)
    after = replace(
        state,
        turn_total=scored.turn_total,
        must_roll=scored.must_roll,
        last_sum=sum(faces) if has_card(rules, "repeat") else 0,
        rolls=state.rolls + 1 if rules.max_rolls else 0,
    )
    events: _Events = [(Rolled(player, faces, scored.turn_total), state), (scored, after)]
    is_finished = has_a_win_in_hand(rules, after) or is_out_of_rolls(rules, state.rolls + 1)
    if is_finished and not after.must_roll:
        events += _bank(rules, after)
    return events


def _score(state: State, total: int, card: Card) -> Scored:
    """Return the event for a roll with this sum, which the card lets the turn survive."""
    points = card.points(total)
    return Scored(
        player=state.current,
        points=points,
        turn_total=state.turn_total + points,
        multiplier=card.amount if card.effect.multiplies_the_sum else 1,
        bonus=card.effect.replaces_the_sum,
        must_roll=card.again,
    )


def _lose(rules: Rules, state: State, faces: tuple[int, ...], effect: Effect) -> _Events:
    """End the turn on a losing roll, with a life saver if there is one and anything to save."""
    player = state.current
    banked = state.scores[player]
    loss: Busted | Wiped
    if effect.loses_the_bank:
        loss = Wiped(player, lost=state.turn_total + banked, banked=banked)
        after = _between_turns(state, score=0)
    else:
        loss = Busted(player, lost=state.turn_total)
        after = _between_turns(state, score=banked)
    if loss.lost and life_savers_of(state, player):
        return _spend_a_life_saver(rules, state, faces, spared=loss.lost)
    return [(Rolled(player, faces, 0), state), (loss, after), *_end_turn(rules, after)]


def _spend_a_life_saver(rules: Rules, state: State, faces: tuple[int, ...], spared: int) -> _Events:
    """End the turn on a losing roll as if the player had held before it."""
    player = state.current
    savers_left = _replaced_at(state.life_savers, player, life_savers_of(state, player) - 1)
    saved = replace(state, must_roll=False, life_savers=savers_left)
    events: _Events = [
        (Rolled(player, faces, state.turn_total), state),
        (Saved(player, spared), saved),
    ]
    if state.turn_total:
        return events + _bank(rules, saved)
    return events + _end_turn(rules, saved)


def _bank(rules: Rules, state: State) -> _Events:
    """Add the turn's points to the player's score, and end the turn."""
    after = _between_turns(state, state.scores[state.current] + state.turn_total)
    return [(Banked(state.current, state.turn_total), after), *_end_turn(rules, after)]


def _leave(rules: Rules, state: State, seat: int) -> _Events:
    """Empty a seat. If it was that player's turn, its points are dropped."""
    if seat not in seats_in_play(state) or len(seats_in_play(state)) == PLAYERS[0]:
        raise IllegalMove(f"Seat {seat} can't be left")
    after = replace(state, away=(*state.away, seat))
    if seat == state.current:
        after = _between_turns(after, state.scores[seat])
        return [(Left(seat), after), *_end_turn(rules, after)]
    # The player to move may now be the last of the round, with a win in hand.
    if can_hold(after) and has_a_win_in_hand(rules, after):
        return [(Left(seat), after), *_bank(rules, after)]
    return [(Left(seat), after)]


def _join(rules: Rules, state: State, seat: int) -> _Events:
    """Give a seat back to its player, or add one that starts level with the lowest score."""
    if seat in state.away:
        after = replace(state, away=tuple(other for other in state.away if other != seat))
    elif seat == len(state.scores) and seat < PLAYERS[-1]:
        savers = (*state.life_savers, rules.life_savers) if rules.life_savers else ()
        scores = (*state.scores, min(scores_in_play(state)))
        after = replace(state, scores=scores, life_savers=savers)
    else:
        raise IllegalMove(f"Seat {seat} can't be taken")
    return [(Joined(seat, after.scores), after)]


def _hand_over(state: State, move: HandOver) -> _Events:
    """Set or clear the computer pig that stands in for a seat's owner."""
    if move.seat not in seats_in_play(state):
        raise IllegalMove(f"Seat {move.seat} is empty")
    stand_ins = [(seat, bot) for seat, bot in state.stand_ins if seat != move.seat]
    if move.bot:
        stand_ins.append((move.seat, move.bot))
    return [(HandedOver(move.seat, move.bot), replace(state, stand_ins=tuple(stand_ins)))]


def _between_turns(state: State, score: int) -> State:
    """Return the state with the turn cleared away, and the current player on this score."""
    scores = _replaced_at(state.scores, state.current, score)
    return replace(state, scores=scores, turn_total=0, must_roll=False, last_sum=0, rolls=0)


def _end_turn(rules: Rules, state: State) -> _Events:
    """Declare the winner, or else pass the dice to the next seat."""
    winner = _winner(rules, state)
    if winner is not None:
        return [(Won(winner, state.scores), replace(state, current=winner, winner=winner))]
    after = replace(state, current=next_seat(state))
    if rules.finish != "first" and ends_the_round(state):
        after = replace(after, round=state.round + 1)
    return [(TurnBegan(after.current, state.scores), after)]


def _winner(rules: Rules, state: State) -> int | None:
    """Return the seat that has won as the current turn ends, if any has."""
    scores = scores_in_play(state)
    if rules.finish == "first":
        return state.current if state.scores[state.current] >= rules.target else None
    if ends_the_round(state) and is_last_round(rules, state) and scores.count(max(scores)) == 1:
        return seats_in_play(state)[scores.index(max(scores))]
    return None


def _replaced_at(numbers: tuple[int, ...], seat: int, number: int) -> tuple[int, ...]:
    """Return the numbers with this seat's replaced."""
    return (*numbers[:seat], number, *numbers[seat + 1 :])
