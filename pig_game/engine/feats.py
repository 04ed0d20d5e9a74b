"""What each player achieved, read from a log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pig_game.engine.events import Banked, Busted, Scored, TurnBegan, Wiped, Won
from pig_game.engine.moves import Reseat, Roll
from pig_game.engine.state import ends_the_round, scores_in_play, stand_in
from pig_game.engine.step import Step


@dataclass
class Feats:
    best_turn: int = 0
    longest_streak: int = 0  # scoring rolls in a row with no bust between, across turns
    longest_turn: int = 0  # in rolls
    comeback: int = 0  # the most points behind the leader that the winner ever was
    banks: int = 0
    busts: int = 0
    rolls: int = 0


def is_own_move(step: Step, player: int) -> bool:
    """A roll or a hold, and not one that a computer pig made for them."""
    theirs = step.before.current == player and not stand_in(step.before, player)
    return theirs and not isinstance(step.move, Reseat)


def feats(log: Sequence[Step], player: int) -> Feats:
    found = Feats()
    streak = behind = in_turn = 0
    for step in log:
        scores = step.before.scores
        if player < len(scores):
            behind = max(behind, max(scores_in_play(step.before)) - scores[player])
        if step.before.current != player or stand_in(step.before, player):
            continue
        if isinstance(step.move, Roll):
            found.rolls += 1
            streak = streak + 1 if isinstance(step.events[1], Scored) else 0
            found.longest_streak = max(found.longest_streak, streak)
            found.busts += isinstance(step.events[1], Busted | Wiped)
            in_turn = in_turn + 1 if step.before.turn_total else 1
            found.longest_turn = max(found.longest_turn, in_turn)
        for event in step.events:
            if isinstance(event, Banked):
                found.banks += 1
                found.best_turn = max(found.best_turn, event.points)
    if log and log[-1].after.winner == player:
        found.comeback = behind
    return found


def race(log: Sequence[Step]) -> list[tuple[int, ...]]:
    """The scores at the start and after each round, the unfinished last one too.

    Those from before a newcomer are shorter.
    """
    start = log[0].before
    rounds = [start.scores]
    for step in log:
        last = step.events[-1]
        begun = replace(step.after, current=step.before.current, first=start.current)
        if isinstance(last, Won) or (isinstance(last, TurnBegan) and ends_the_round(begun)):
            rounds.append(last.scores)
    return rounds
