"""This module defines the feats that stalls ask for, and counts them in a game's log."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple, TypeVar

from pig_game.engine.events import Banked, Saved, Scored, Swapped
from pig_game.engine.feats import feats, own_turns
from pig_game.engine.moves import Roll
from pig_game.engine.step import Step
from pig_game.text.language import _, ngettext

_Event = TypeVar("_Event")


class Deed(Enum):
    """A deed is what a feat counts."""

    BEST_TURN = auto()  # the most points banked in one turn
    BANKS = auto()  # the turns that were banked
    ROLLS_BANKED = auto()  # the most rolls in a turn that was banked
    SPARED = auto()  # the most points that a life saver kept
    DOUBLES = auto()  # the doubles that scored
    DICE_BANKED = auto()  # the most dice in a throw that was banked at once
    PECKED_BANKS = auto()  # the turns that were banked after a card took points from them
    BANKS_IN_A_ROW = auto()  # the most turns that were banked one after another
    BANKED_PAST_A_SLEEPER = auto()  # the most points banked while a rival had a turn to miss
    LOOT_BANKED = auto()  # the stolen points that reached the bank
    SWAP_GAIN = auto()  # the most points that one swap added to the bank


class Feat(NamedTuple):
    """A feat is a stall's own challenge: to reach at least some count of a deed in one game."""

    deed: Deed
    least: int

    @property
    def words(self) -> str:
        """These words tell the player what to do."""
        count = self.least
        match self.deed:
            case Deed.BEST_TURN:
                # Translators: {count} is a number of points.
                message = _("Bank {count} in one turn")
            case Deed.BANKS:
                message = ngettext("Bank {count} time", "Bank {count} times", count)
            case Deed.ROLLS_BANKED:
                message = ngettext(
                    "Bank after {count} roll in one turn",
                    "Bank after {count} rolls in one turn",
                    count,
                )
            case Deed.SPARED:
                message = ngettext(
                    "Let a life saver keep {count} point",
                    "Let a life saver keep {count} points",
                    count,
                )
            case Deed.DOUBLES:
                message = ngettext("Roll {count} good double", "Roll {count} good doubles", count)
            case Deed.DICE_BANKED:
                message = ngettext(
                    "Bank a throw of {count} die", "Bank a throw of {count} dice", count
                )
            case Deed.PECKED_BANKS:
                message = ngettext(
                    # Translators: The hen pecks points off the turn, which is then banked.
                    "Bank {count} turn that the hen pecked",
                    "Bank {count} turns that the hen pecked",
                    count,
                )
            case Deed.BANKS_IN_A_ROW:
                message = ngettext(
                    "Bank {count} turn in a row", "Bank {count} turns in a row", count
                )
            case Deed.BANKED_PAST_A_SLEEPER:
                # Translators: {count} is a number of points.
                message = _("Bank {count} while your rival sleeps")
            case Deed.LOOT_BANKED:
                message = ngettext("Bank {count} stolen point", "Bank {count} stolen points", count)
            case Deed.SWAP_GAIN:
                # Translators: {count} is a number of points, won by swapping banks.
                message = _("Gain {count} in one swap")
        return message.format(count=count)

    def is_done(self, log: Sequence[Step], player: int) -> bool:
        """Say whether the player did the feat. What a stand-in did for them does not count."""
        return _count_of(self.deed, log, player) >= self.least


def _count_of(deed: Deed, log: Sequence[Step], player: int) -> int:
    """Return the player's count for a deed."""
    turns = own_turns(log, player)
    banked_turns = [turn for turn in turns if _points_banked(turn)]
    steps = [step for turn in turns for step in turn]
    match deed:
        case Deed.BEST_TURN:
            return feats(log, player).best_turn
        case Deed.BANKS:
            return feats(log, player).banks
        case Deed.ROLLS_BANKED:
            return max((_rolls_in(turn) for turn in banked_turns), default=0)
        case Deed.SPARED:
            return max((saved.spared for saved in _events(Saved, steps)), default=0)
        case Deed.DOUBLES:
            return len([step for step in steps if _is_good_double(step)])
        case Deed.DICE_BANKED:
            return max((len(_faces_rolled(turn[-1])) for turn in banked_turns), default=0)
        case Deed.PECKED_BANKS:
            return len([turn for turn in banked_turns if _was_pecked(turn)])
        case Deed.BANKS_IN_A_ROW:
            runs = groupby(turns, key=lambda turn: _points_banked(turn) > 0)
            return max((len(list(run)) for were_banked, run in runs if were_banked), default=0)
        case Deed.BANKED_PAST_A_SLEEPER:
            unwatched_turns = [turn for turn in turns if turn[0].before.missing]
            return max((_points_banked(turn) for turn in unwatched_turns), default=0)
        case Deed.LOOT_BANKED:
            return sum(_points_stolen(turn) for turn in banked_turns)
        case Deed.SWAP_GAIN:
            swaps = _events(Swapped, steps)
            return max((swap.scores[player] - swap.scores[swap.rival] for swap in swaps), default=0)


def _events(kind: type[_Event], steps: Sequence[Step]) -> list[_Event]:
    """Return the events of one kind that these steps caused."""
    return [event for step in steps for event in step.events if isinstance(event, kind)]


def _points_banked(turn: Sequence[Step]) -> int:
    return sum(banked.points for banked in _events(Banked, turn))


def _points_stolen(turn: Sequence[Step]) -> int:
    return sum(scored.extra for scored in _events(Scored, turn) if scored.robbed is not None)


def _was_pecked(turn: Sequence[Step]) -> bool:
    """Say whether a card took any points off the turn."""
    return any(scored.points < 0 for scored in _events(Scored, turn))


def _faces_rolled(step: Step) -> tuple[int, ...]:
    """Return the faces of a roll, or none for a hold."""
    return step.move.faces if isinstance(step.move, Roll) else ()


def _rolls_in(turn: Sequence[Step]) -> int:
    return len([step for step in turn if isinstance(step.move, Roll)])


def _is_good_double(step: Step) -> bool:
    """Say whether a move was a roll of two or more dice that were all alike, and scored."""
    faces = _faces_rolled(step)
    return len(faces) > 1 and len(set(faces)) == 1 and bool(_events(Scored, [step]))
