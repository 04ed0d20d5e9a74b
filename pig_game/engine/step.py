"""One pure function: rules, a state and a move in; events and the next state out."""

from dataclasses import dataclass, field, replace

from pig_game.engine.cards import Card, deciding_card
from pig_game.engine.events import Banked, Busted, Event, Rolled, Scored, TurnBegan, Wiped, Won
from pig_game.engine.rules import FACES, MAX_DICE, RANGES, Rules, is_whole


class IllegalMove(ValueError):
    """The rules do not allow this move now. The message says why."""


@dataclass(frozen=True)
class State:
    scores: tuple[int, ...]
    current: int = 0
    turn_total: int = 0
    must_roll: bool = False
    winner: int | None = None


@dataclass(frozen=True)
class Roll:
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Hold:
    pass


Move = Roll | Hold


@dataclass(frozen=True)
class Step:
    before: State
    move: Move
    events: tuple[Event, ...]
    after: State
    states: tuple[State, ...] = field(repr=False)  # one for each event, as it leaves things


_Outcome = list[tuple[Event, State]]


def step(rules: Rules, state: State, move: Move) -> Step:
    """The faces of a roll must have been checked."""
    check_playing(state)
    if isinstance(move, Roll):
        outcome = _roll(rules, state, move.faces)
    elif state.must_roll:
        raise IllegalMove("Double! You must roll again")
    elif state.turn_total == 0:
        raise IllegalMove("Nothing to hold yet. You must roll first")
    else:
        outcome = _bank(rules, state)
    events, states = zip(*outcome, strict=True)
    return Step(state, move, events, states[-1], states)


def can_hold(state: State) -> bool:
    return state.turn_total > 0 and not state.must_roll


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
        if not is_whole(face, FACES):
            raise IllegalMove(f"A face is a whole number from 1 to 6, not {face!r}")


def _roll(rules: Rules, state: State, faces: tuple[int, ...]) -> _Outcome:
    player = state.current
    card = deciding_card(rules, faces)
    if card and card.loses:
        return [(Rolled(player, faces, 0), state), *_lose(state, wipe=card.then == "wipe")]

    scored = _score(state, faces, card)
    after = State(state.scores, player, scored.turn_total, scored.must_roll)
    outcome: _Outcome = [(Rolled(player, faces, scored.turn_total), state), (scored, after)]
    there = state.scores[player] + after.turn_total >= rules.target
    if not after.must_roll and (there or rules.one_throw):
        outcome += _bank(rules, after)
    return outcome


def _score(state: State, faces: tuple[int, ...], card: Card | None) -> Scored:
    if not card:
        return Scored(state.current, sum(faces), state.turn_total + sum(faces))
    points, bonus = card.points(faces), card.then == "bonus"
    multiplier = 1 if bonus else card.amount
    return Scored(state.current, points, state.turn_total + points, multiplier, bonus, card.again)


def _lose(state: State, wipe: bool) -> _Outcome:
    player = state.current
    if not wipe:
        return _pass_turn(State(state.scores, player), Busted(player, state.turn_total))
    banked = state.scores[player]
    return _pass_turn(_with_score(state, 0), Wiped(player, state.turn_total + banked, banked))


def _bank(rules: Rules, state: State) -> _Outcome:
    player = state.current
    banked = Banked(player, state.turn_total)
    after = _with_score(state, state.scores[player] + state.turn_total)
    if after.scores[player] >= rules.target:
        return [(banked, after), (Won(player, after.scores), replace(after, winner=player))]
    return _pass_turn(after, banked)


def _with_score(state: State, score: int) -> State:
    player = state.current
    return State((*state.scores[:player], score, *state.scores[player + 1 :]), player)


def _pass_turn(state: State, cause: Event) -> _Outcome:
    following = (state.current + 1) % len(state.scores)
    return [(cause, state), (TurnBegan(following, state.scores), State(state.scores, following))]
