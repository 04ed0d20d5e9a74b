"""This module says what stands on a player's shelves, and where."""

from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Progress, Rosette
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import STALLS
from pig_game.ui.render.box import Box
from pig_game.ui.scenes.trophies.layout import SMALL_CUPS, Cabinet


class Kind(Enum):
    """These are the kinds of thing that can be won."""

    CUP = auto()
    BIG_CUP = auto()
    GOLDEN_DICE = auto()
    HAT = auto()
    ROSETTE = auto()


class Prize(NamedTuple):
    """A prize has its place on the shelves, which holds its outline until it is won."""

    kind: Kind
    box: Box
    is_won: bool
    wins: int = 0  # A big cup stands for this many.
    stall: Stall | None = None
    rosette: Rosette | None = None


def prizes_of(seat: Seat, wins: int, progress: Progress, cabinet: Cabinet) -> list[Prize]:
    """Return everything that a player has won or could win."""
    prizes = _cups(wins, cabinet)
    if seat.bot:
        return prizes + _hats_of_a_host(seat.bot, cabinet)
    prizes.append(Prize(Kind.GOLDEN_DICE, cabinet.golden_dice, progress.golden_dice))
    for stall, place in zip(STALLS, cabinet.stalls, strict=True):
        prizes.append(Prize(Kind.HAT, place.hat, stall.hat in progress.hats, stall=stall))
        for rosette, box in place.rosettes.items():
            is_won = rosette in progress.at(stall)
            prizes.append(Prize(Kind.ROSETTE, box, is_won, stall=stall, rosette=rosette))
    return prizes


def _cups(wins: int, cabinet: Cabinet) -> list[Prize]:
    """Return a cup for each win. When one more won't fit, the full row goes into the big cup."""
    full_rows = max(0, wins - 1) // SMALL_CUPS
    in_big_cup = full_rows * SMALL_CUPS
    cups = [Prize(Kind.BIG_CUP, cabinet.big_cup, in_big_cup > 0, wins=in_big_cup)]
    for number, box in enumerate(cabinet.small_cups):
        cups.append(Prize(Kind.CUP, box, in_big_cup + number < wins))
    return cups


def _hats_of_a_host(bot: str, cabinet: Cabinet) -> list[Prize]:
    """Return the hats that a computer pig wears at its stalls, since it can win nothing there."""
    stalls = [stall for stall in STALLS if stall.rival == bot]
    return [
        Prize(Kind.HAT, place.hat, is_won=True, stall=stall)
        for stall, place in zip(stalls, cabinet.stalls, strict=False)
    ]
