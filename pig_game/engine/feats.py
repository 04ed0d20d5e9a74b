"""This module reads what each player achieved from a game's log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pig_game.engine.events import (
    Banked,
    Busted,
    Scored,
    SecondChance,
    Skipped,
    TurnBegan,
    Wiped,
    Won,
)
from pig_game.engine.moves import Leave, Reseat, Roll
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


def feats(log: Sequence[Step], player: int) -> Feats:
    """Count what the player did. What a stand-in did for them counts for nobody."""
    found = Feats(comeback=_comeback(log, player))
    streak = 0
    for step in log:
        if step.before.current != player or not isinstance(step.move, Roll):
            continue
        if not is_own_move(step, player):
            streak = 0
            continue
        outcome = step.events[1]
        found.rolls += 1
        if isinstance(outcome, SecondChance):
            continue
        streak = streak + 1 if isinstance(outcome, Scored) and not outcome.takes_away else 0
        found.longest_streak = max(found.longest_streak, streak)
        if isinstance(outcome, Busted | Wiped):
            found.busts += 1
    for turn in own_turns(log, player):
        rolls = sum(isinstance(step.move, Roll) for step in turn)
        found.longest_turn = max(found.longest_turn, rolls)
        if points := _banked_by(turn, log):
            found.banks += 1
            found.best_turn = max(found.best_turn, points)
    return found


def took_part(log: Sequence[Step], player: int) -> bool:
    """Say whether a finished game counts in the player's record.

    It does not if they left, or if they came late or handed over their seat and never rolled.
    Someone who sat there all along has played, even if the game was won before their turn.
    """
    if player in log[-1].after.away:
        return False
    was_reseated = any(isinstance(step.move, Reseat) and step.move.seat == player for step in log)
    return not was_reseated or feats(log, player).rolls > 0


def _banked_by(turn: Sequence[Step], log: Sequence[Step]) -> int:
    """Return what a turn put in the bank."""
    ending = turn[-1]
    # A turn that has a win in hand is also banked when the last rival of the round leaves.
    if isinstance(log[-1].move, Leave) and log[-1].before == ending.after:
        ending = log[-1]
    return sum(event.points for event in ending.events if isinstance(event, Banked))


def _comeback(log: Sequence[Step], player: int) -> int:
    """Return the most that the winner was behind since a stand-in last moved for them."""
    if not log or log[-1].after.winner != player:
        return 0
    behind = 0
    for step in log:
        state = step.before
        if _is_roll_or_hold_for(step, player) and stand_in(state, player):
            behind = 0
        elif player < len(state.scores):
            behind = max(behind, max(scores_in_play(state)) - state.scores[player])
    return behind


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
