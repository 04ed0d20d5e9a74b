"""One pure function: rules, a state and a move in; events and the next state out."""

from dataclasses import dataclass, field, replace

from pig_game.engine.cards import Card
from pig_game.engine.checks import is_whole
from pig_game.engine.deck import deciding_card, has_card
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
from pig_game.engine.rules import MAX_DICE, PLAYERS, RANGES, Rules, faces_of, roll_limit
from pig_game.engine.state import (
    State,
    can_hold,
    ends_the_round,
    has_a_win_in_hand,
    is_last_round,
    next_seat,
    present,
    savers_of,
    scores_in_play,
)


class IllegalMove(ValueError):
    """The rules do not allow this move now. The message says why."""


@dataclass(frozen=True)
class Step:
    before: State
    move: Move
    events: tuple[Event, ...]
    after: State
    states: tuple[State, ...] = field(repr=False)  # one for each event, as it leaves things


_Events = list[tuple[Event, State]]


def step(rules: Rules, state: State, move: Move) -> Step:
    """The faces of a roll must have been checked."""
    check_playing(state)
    if isinstance(move, Roll):
        events = _roll(rules, state, move.faces)
    elif isinstance(move, Leave):
        events = _leave(rules, state, move.seat)
    elif isinstance(move, Join):
        events = _join(rules, state, move.seat)
    elif isinstance(move, HandOver):
        events = _hand_over(state, move)
    elif state.must_roll:
        raise IllegalMove("You must roll again" if rules.cards else "Double! You must roll again")
    elif state.turn_total == 0:
        raise IllegalMove("Nothing to hold yet. You must roll first")
    else:
        events = _bank(rules, state)
    happened, states = zip(*events, strict=True)
    return Step(state, move, happened, states[-1], states)


def check_playing(state: State) -> None:
    if state.winner is not None:
        raise IllegalMove("The game is over")


def check_dice(rules: Rules, dice: object) -> None:
    if rules.pick_dice:
        if not is_whole(dice, RANGES["dice"]):
            raise IllegalMove(f"Pick from 1 to {MAX_DICE} dice, not {dice!r}")
    elif not is_whole(dice, range(rules.dice, rules.dice + 1)):
        raise IllegalMove(f"The number of dice in this game is {rules.dice}, not {dice!r}")


def check_faces(rules: Rules, faces: tuple[int, ...]) -> None:
    check_dice(rules, len(faces))
    for face in faces:
        if not is_whole(face, faces_of(rules)):
            raise IllegalMove(f"A face is a whole number from 1 to {rules.sides}, not {face!r}")


def _roll(rules: Rules, state: State, faces: tuple[int, ...]) -> _Events:
    player = state.current
    card = deciding_card(rules, faces, state.last_sum)
    if card and card.loses:
        return _lose(rules, state, faces, wipe=card.effect.loses_the_bank)
    scored = _score(state, sum(faces), card)
    after = replace(
        state,
        turn_total=scored.turn_total,
        must_roll=scored.must_roll,
        last_sum=sum(faces) if has_card(rules, "repeat") else 0,
        rolls=state.rolls + 1 if rules.max_rolls else 0,
    )
    events: _Events = [(Rolled(player, faces, scored.turn_total), state), (scored, after)]
    wins = has_a_win_in_hand(rules, after)
    if not after.must_roll and (wins or 0 < roll_limit(rules) <= state.rolls + 1):
        events += _bank(rules, after)
    return events


def _score(state: State, total: int, card: Card | None) -> Scored:
    if not card:
        return Scored(state.current, total, state.turn_total + total)
    points, bonus = card.points(total), card.then == "bonus"
    multiplier = 1 if bonus else card.amount
    return Scored(state.current, points, state.turn_total + points, multiplier, bonus, card.again)


def _lose(rules: Rules, state: State, faces: tuple[int, ...], wipe: bool) -> _Events:
    player, stake = state.current, state.turn_total
    banked = state.scores[player]
    lost = stake + banked * wipe
    if lost and (savers := savers_of(state, player)):
        left = _changed(state.life_savers, player, savers - 1)
        saved = replace(state, must_roll=False, life_savers=left)
        rest = _bank(rules, saved) if stake else _end_turn(rules, saved)
        return [(Rolled(player, faces, stake), state), (Saved(player, lost), saved), *rest]
    after = _between_turns(state, 0 if wipe else banked)
    loss = Wiped(player, lost, banked) if wipe else Busted(player, lost)
    return [(Rolled(player, faces, 0), state), (loss, after), *_end_turn(rules, after)]


def _bank(rules: Rules, state: State) -> _Events:
    after = _between_turns(state, state.scores[state.current] + state.turn_total)
    return [(Banked(state.current, state.turn_total), after), *_end_turn(rules, after)]


def _leave(rules: Rules, state: State, seat: int) -> _Events:
    if seat not in present(state) or len(present(state)) == PLAYERS[0]:
        raise IllegalMove(f"Seat {seat} can't be left")
    after = replace(state, away=(*state.away, seat))
    if seat == state.current:
        after = _between_turns(after, state.scores[seat])
        return [(Left(seat), after), *_end_turn(rules, after)]
    # The player to move may now be the last of the round, with a win in hand.
    wins = can_hold(after) and has_a_win_in_hand(rules, after)
    return [(Left(seat), after), *(_bank(rules, after) if wins else ())]


def _join(rules: Rules, state: State, seat: int) -> _Events:
    if seat in state.away:
        after = replace(state, away=tuple(other for other in state.away if other != seat))
    elif seat == len(state.scores) < PLAYERS[-1]:
        savers = (*state.life_savers, rules.life_savers) if rules.life_savers else ()
        scores = (*state.scores, min(scores_in_play(state)))
        after = replace(state, scores=scores, life_savers=savers)
    else:
        raise IllegalMove(f"Seat {seat} can't be taken")
    return [(Joined(seat, after.scores), after)]


def _hand_over(state: State, move: HandOver) -> _Events:
    if move.seat not in present(state):
        raise IllegalMove(f"Seat {move.seat} is empty")
    others = tuple(pair for pair in state.stand_ins if pair[0] != move.seat)
    stand_ins = (*others, (move.seat, move.bot)) if move.bot else others
    return [(HandedOver(move.seat, move.bot), replace(state, stand_ins=stand_ins))]


def _between_turns(state: State, score: int) -> State:
    scores = _changed(state.scores, state.current, score)
    return replace(state, scores=scores, turn_total=0, must_roll=False, last_sum=0, rolls=0)


def _end_turn(rules: Rules, state: State) -> _Events:
    if (winner := _winner(rules, state)) is not None:
        return [(Won(winner, state.scores), replace(state, current=winner, winner=winner))]
    following = next_seat(state)
    next_round = rules.finish != "first" and ends_the_round(state)
    after = replace(state, current=following, round=state.round + next_round)
    return [(TurnBegan(following, state.scores), after)]


def _winner(rules: Rules, state: State) -> int | None:
    scores = scores_in_play(state)
    if rules.finish == "first":
        return state.current if state.scores[state.current] >= rules.target else None
    if ends_the_round(state) and is_last_round(rules, state) and scores.count(max(scores)) == 1:
        return present(state)[scores.index(max(scores))]
    return None


def _changed(numbers: tuple[int, ...], seat: int, number: int) -> tuple[int, ...]:
    return (*numbers[:seat], number, *numbers[seat + 1 :])
