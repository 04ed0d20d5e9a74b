"""This module decides what a roll or a hold does to one player's turn.

It knows nothing of who plays next or who has won, so both ways to play a game share it.
"""

from dataclasses import replace
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.deck import PLAIN_ROLL, can_take_away, deciding_card, has_card
from pig_game.engine.effects import Effect
from pig_game.engine.events import (
    Banked,
    Busted,
    Dared,
    Event,
    Rolled,
    Saved,
    Scored,
    SecondChance,
    Swapped,
    Wiped,
)
from pig_game.engine.rules import Rules
from pig_game.engine.state import (
    State,
    has_a_second_chance,
    is_out_of_rolls,
    leader_among_rivals,
    life_savers_of,
)

# Each event is paired with the state that it leaves.
Events = list[tuple[Event, State]]


class Played(NamedTuple):
    """This is what came of a roll or a hold. If the turn is over, `after` has it cleared away."""

    events: Events
    after: State
    ends_the_turn: bool


def play_roll(rules: Rules, state: State, faces: tuple[int, ...]) -> Played:
    """Apply the cards, the second chance, a life saver and the roll limit to a roll."""
    card = deciding_card(rules, faces, state.last_sum) or PLAIN_ROLL
    if not card.loses:
        return _go_on(rules, state, faces, card)
    if has_a_second_chance(rules, state):
        after = replace(state, second_chance_spent=True)
        events: Events = [
            (Rolled(state.current, faces, 0), state),
            (SecondChance(state.current), after),
        ]
        return Played(events, after, ends_the_turn=False)
    return _lose(state, faces, card.effect)


def bank(state: State, earlier: Events | None = None) -> Played:
    """End the turn by adding its points, if any, to the player's score, after `earlier` events."""
    events = list(earlier or [])
    after = between_turns(state, state.scores[state.current] + state.turn_total)
    if state.turn_total:
        events.append((Banked(state.current, state.turn_total), after))
    return Played(events, after, ends_the_turn=True)


def between_turns(state: State, score: int) -> State:
    """Return the state with the turn cleared away, and the current player on this score."""
    return replace(
        state,
        scores=replaced_at(state.scores, state.current, score),
        turn_total=0,
        must_roll=False,
        last_sum=0,
        rolls=0,
        second_chance_spent=False,
    )


def replaced_at(numbers: tuple[int, ...], seat: int, number: int) -> tuple[int, ...]:
    """Return the numbers with this seat's replaced."""
    return (*numbers[:seat], number, *numbers[seat + 1 :])


def _go_on(rules: Rules, state: State, faces: tuple[int, ...], card: Card) -> Played:
    """Apply a roll that is no splat, and bank the turn if it has reached the roll limit."""
    player = state.current
    scored = _score(state, sum(faces), card)
    scores = state.scores
    if scored.robbed is not None:
        scores = replaced_at(scores, scored.robbed, scores[scored.robbed] - scored.extra)
    after = replace(
        state,
        scores=scores,
        turn_total=scored.turn_total,
        must_roll=scored.must_roll,
        last_sum=sum(faces) if has_card(rules, "repeat") else 0,
        rolls=state.rolls + 1 if rules.max_rolls or can_take_away(rules) else 0,
    )
    events: Events = [(Rolled(player, faces, scored.turn_total), state), (scored, after)]
    if card.effect.swaps_banks:
        swapped = _swap(after)
        after = replace(after, scores=swapped.scores)
        events.append((swapped, after))
    if card.effect.dares:
        events.append((Dared(player), after))
    if is_out_of_rolls(rules, state.rolls + 1) and not after.must_roll:
        return bank(after, events)
    return Played(events, after, ends_the_turn=False)


def _score(state: State, total: int, card: Card) -> Scored:
    """Return the event for a roll with this sum, which the card lets the turn survive."""
    effect = card.effect
    points = max(card.points(total), -state.turn_total)
    extra = card.amount if effect.adds_the_amount else 0
    robbed = None
    if effect.steals:
        robbed = leader_among_rivals(state)
        extra = min(card.amount, state.scores[robbed])
        points += extra
    return Scored(
        player=state.current,
        points=points,
        turn_total=state.turn_total + points,
        multiplier=card.amount if effect.multiplies_the_sum else 1,
        bonus=effect.replaces_the_sum,
        must_roll=card.again,
        extra=extra,
        robbed=robbed,
    )


def _swap(state: State) -> Swapped:
    """Return the event in which the current player swaps banks with the leader."""
    player, rival = state.current, leader_among_rivals(state)
    scores = list(state.scores)
    scores[player], scores[rival] = scores[rival], scores[player]
    return Swapped(player, rival, tuple(scores))


def _lose(state: State, faces: tuple[int, ...], effect: Effect) -> Played:
    """End the turn on a splat, with a life saver if there is one and anything to save."""
    player = state.current
    banked = state.scores[player]
    loss: Busted | Wiped
    if effect.loses_the_bank:
        loss = Wiped(player, lost=state.turn_total + banked, banked=banked)
        after = between_turns(state, score=0)
    else:
        loss = Busted(player, lost=state.turn_total, misses_a_turn=effect.loses_the_next_turn)
        after = between_turns(state, score=banked)
    if loss.lost and life_savers_of(state, player):
        return _spend_a_life_saver(state, faces, spared=loss.lost)
    if effect.loses_the_next_turn:
        after = replace(after, missing=(*state.missing, player))
    return Played([(Rolled(player, faces, 0), state), (loss, after)], after, ends_the_turn=True)


def _spend_a_life_saver(state: State, faces: tuple[int, ...], spared: int) -> Played:
    """End the turn on a splat as if the player had held before it."""
    player = state.current
    savers_left = replaced_at(state.life_savers, player, life_savers_of(state, player) - 1)
    saved = replace(state, must_roll=False, life_savers=savers_left)
    events: Events = [
        (Rolled(player, faces, state.turn_total), state),
        (Saved(player, spared), saved),
    ]
    return bank(saved, events)
