"""This module names the boxes of the results screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig_game.ui.render.box import Box, around

HORIZON = 300
HEADING = Box(250, 44, 780, 104)
TAKE_BACK = Box(16, 646, 156, 50)
REVIEW, _other_buttons = Box(184, 638, 912, 66).cut_left(272, 22)
MENU, AGAIN = _other_buttons.cut_right(272, 22)

_PODIUM = Box(16, 0, 1248, 622)
_BLOCK_GAP = 8
_MAX_BLOCK_WIDTH = 296
_NARROW_BLOCK_WIDTH = 230

_WINS_HEADER_HEIGHT = 28
_WINS_ROW_HEIGHT = 36
_MAX_WINS_ROWS = 4


class PodiumPlace(NamedTuple):
    """A player stands on this block. Equal scores share a rank, and stand equally high."""

    seat: int
    rank: int
    block: Box


def podium_places(scores: Sequence[int]) -> list[PodiumPlace]:
    """Return the places from left to right.

    The winner is in the middle, and the rest go to either side in turn.
    """
    count = len(scores)
    best_first = sorted(range(count), key=lambda seat: -scores[seat])
    left_to_right = [*reversed(best_first[1::2]), *best_first[::2]]
    descending_scores = sorted(scores, reverse=True)
    ranks = [1 + descending_scores.index(score) for score in scores]
    row_width = min(_PODIUM.w, count * (_MAX_BLOCK_WIDTH + _BLOCK_GAP) - _BLOCK_GAP)
    columns = around(_PODIUM.centre, row_width, _PODIUM.h).columns(count, _BLOCK_GAP)
    places = []
    for seat, column in zip(left_to_right, columns, strict=True):
        height = _block_height(column, rank=ranks[seat], last_rank=max(ranks))
        places.append(PodiumPlace(seat, ranks[seat], column.cut_bottom(height)[0]))
    return places


def _block_height(column: Box, *, rank: int, last_rank: int) -> float:
    """Return the height of a block. A narrow one is taller, because its words are stacked."""
    if column.w > _NARROW_BLOCK_WIDTH:
        lowest, rise = 124, 64
    else:
        lowest, rise = 176, 70
    # Winners stand highest, even if everyone has won.
    return lowest + rise * (1 - (rank - 1) / max(1, last_rank - 1))


class Block:
    """A wide block has the name beside the score, and a narrow one has it above."""

    def __init__(self, box: Box) -> None:
        self.is_wide = box.w > _NARROW_BLOCK_WIDTH
        if self.is_wide:
            self.plate, front = box.inset(8).cut_bottom(58, 2)
            self.score, self.name = front.cut_bottom(46)[0].inset(6, 0).cut_right(84, 4)
            rosette, award = self.plate.inset(8, 5).cut_left(42, 4)
            self.rosette = around(rosette.centre, 52, 52)
        else:
            self.plate, front = box.inset(6).cut_bottom(82, 2)
            self.name, above_name = front.cut_bottom(42)
            score_row = above_name.cut_bottom(36)[0]
            self.score = score_row.cut_left(26)[1]
            self.rosette = around((score_row.x + 15, score_row.centre[1]), 36, 36)
            award = self.plate.inset(8, 5)
        self.rank = front.cut_top(64)[0].inset(0, 4)
        self.award_title, self.award_detail = award.cut_top(25)


def wins_box(player_count: int) -> Box:
    """Return the box of the board that tallies today's wins."""
    _columns, rows = _wins_grid(player_count)
    return Box(12, 50, 228, 24 + _WINS_HEADER_HEIGHT + _WINS_ROW_HEIGHT * rows)


class WinsBoard:
    """The board has a header, and then a head and a tally for each player."""

    def __init__(self, box: Box, player_count: int) -> None:
        header, rest = box.inset(14, 12).cut_top(_WINS_HEADER_HEIGHT)
        self.cup, self.title = header.cut_left(30, 4)
        cells = rest.grid(*_wins_grid(player_count))
        self.heads_and_tallies = [cell.cut_left(_WINS_ROW_HEIGHT, 2) for cell in cells]


def _wins_grid(player_count: int) -> tuple[int, int]:
    """Return how many columns and rows the board of wins has."""
    columns = 1 if player_count <= _MAX_WINS_ROWS else 2
    return columns, math.ceil(player_count / columns)
