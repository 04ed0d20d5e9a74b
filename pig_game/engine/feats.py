"""This module reads what each player achieved from a game's log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from pig_game.engine.events import (
    Banked,
    Busted,
    Event,
    Reseated,
    Rolled,
    RoundBegan,
    Saved,
    Scored,
    Skipped,
    TurnBegan,
    Wiped,
    Won,
)
from pig_game.engine.log import AnyStep
from pig_game.engine.moves import Reseat
from pig_game.engine.state import is_under_way, place_in_round, scores_in_play, stand_in
from pig_game.engine.step import Step


@dataclass
class Feats:
    """These are one player's bests and counts in one game."""

    best_turn: int = 0
    longest_streak: int = 0  # scoring rolls in a row with no bust between, across turns
    longest_turn: int = 0  # in rolls
    comeback: int = 0  # the most points behind the leader that the winner ever was
    banks: int = 0
    busts: int = 0
    rolls: int = 0


def is_own_move(step: Step, player: int) -> bool:
    """Say whether the step is a roll or a hold that the player made, and not their stand-in."""
    return _is_roll_or_hold_for(step, player) and not stand_in(step.before, player)


def _is_roll_or_hold_for(step: Step, player: int) -> bool:
    """Say whether the step is part of the player's turn, whoever made it."""
    return step.before.current == player and not isinstance(step.move, Reseat)


def own_turns(log: Sequence[Step], player: int) -> list[list[Step]]:
    """Return the moves of each turn that the player played with no help from a stand-in."""
    turns: list[list[Step]] = []
    for step in log:
        if not _is_roll_or_hold_for(step, player):
            continue
        if not turns or not is_under_way(step.before):
            turns.append([])
        turns[-1].append(step)
    return [turn for turn in turns if all(is_own_move(step, player) for step in turn)]


class _TurnEvent(NamedTuple):
    """This is an event of a player's turn. It `is_own` unless a stand-in caused it."""

    event: Event
    is_own: bool


def feats(log: Sequence[AnyStep], player: int) -> Feats:
    """Count what the player did. What a stand-in did for them counts for nobody."""
    found = Feats(comeback=_comeback(log, player))
    turns = _events_by_turn(log, player)
    streak = 0
    for event, is_own in chain.from_iterable(turns):
        if isinstance(event, Rolled):
            found.rolls += 1 if is_own else 0
            streak = streak if is_own else 0
        elif isinstance(event, Scored) and is_own and not event.takes_away:
            streak += 1
            found.longest_streak = max(found.longest_streak, streak)
        elif isinstance(event, Scored | Saved | Busted | Wiped):
            streak = 0
            if is_own and isinstance(event, Busted | Wiped):
                found.busts += 1
    for turn in turns:
        if all(entry.is_own for entry in turn):
            _count_turn(found, [entry.event for entry in turn])
    return found


def _events_by_turn(log: Sequence[AnyStep], player: int) -> list[list[_TurnEvent]]:
    """Return what happened in each of the player's turns."""
    turns: list[list[_TurnEvent]] = [[]]
    for step in log:
        # A win in hand can be banked because a rival leaves, which is no stand-in's doing.
        is_own = isinstance(step.move, Reseat) or not stand_in(step.before, player)
        for event in step.events:
            if isinstance(event, TurnBegan | RoundBegan):
                turns.append([])
            elif event.player == player and not isinstance(event, Reseated | Won):
                turns[-1].append(_TurnEvent(event, is_own))
    return turns


def _count_turn(found: Feats, events: list[Event]) -> None:
    """Add a whole turn to a player's bests and counts."""
    rolls = sum(isinstance(event, Rolled) for event in events)
    found.longest_turn = max(found.longest_turn, rolls)
    for event in events:
        if isinstance(event, Banked):
            found.banks += 1
            found.best_turn = max(found.best_turn, event.points)


def took_part(log: Sequence[AnyStep], player: int) -> bool:
    """Say whether a finished game counts in the player's record.

    It does not if they left, or if they came late or handed over their seat and never rolled.
    Someone who sat there all along has played, even if the game was won before their turn.
    """
    if player in log[-1].after.away:
        return False
    was_reseated = any(isinstance(step.move, Reseat) and step.move.seat == player for step in log)
    return not was_reseated or feats(log, player).rolls > 0


def _comeback(log: Sequence[AnyStep], player: int) -> int:
    """Return the most that a winner was behind since a stand-in last moved for them."""
    if not log or player not in log[-1].after.winners:
        return 0
    behind = 0
    for step in log:
        state = step.before
        movers = [event.player for event in step.events if isinstance(event, Rolled | Banked)]
        if player in movers and stand_in(state, player):
            behind = 0
        elif player < len(state.scores):
            behind = max(behind, max(scores_in_play(state)) - state.scores[player])
    return behind


def race_together(log: Sequence[AnyStep]) -> list[tuple[int, ...]]:
    """Return what `race` does, for a finished game that was played all together."""
    rounds = [log[0].before.scores]
    for step in log:
        rounds += [event.scores for event in step.events if isinstance(event, RoundBegan)]
    return [*rounds, log[-1].after.scores]


def race(log: Sequence[Step]) -> list[tuple[int, ...]]:
    """Return the scores at the start and after each round, the unfinished last one too.

    The rows from before a newcomer joined are shorter.
    """
    start = log[0].before
    rounds = [start.scores]
    mover = start.current
    for step in log:
        for event, state in zip(step.events, step.states, strict=True):
            if isinstance(event, Won):
                rounds.append(state.scores)
            elif isinstance(event, TurnBegan | Skipped):
                # A round is counted from whoever started, even under rules that keep no rounds.
                table = replace(state, first=start.current)
                if place_in_round(table, event.player) < place_in_round(table, mover):
                    rounds.append(state.scores)
                mover = event.player
    return rounds
