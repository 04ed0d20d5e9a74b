"""This module says where everything is in All together. Drawing, clicking and pointing read it."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.seats import Setup
from pig_game.ui.render.box import STAGE, Box, Point, around

# In front of the crowd
OWL = Box(1040, 0, 70, 60)
BUBBLE = Box(270, 3, 750, 52)
NOTE = (STAGE.centre[0], 32)
WINNERS = (STAGE.centre[0], 38)
LESSON = Box(240, 4, 800, 76)

# The bottom row
CARDS = Box(12, 644, 364, 66)
ROLL_BUTTON = Box(490, 644, 300, 60)
WHY_THEY_WON = ROLL_BUTTON.centre
TAKE_BACK_BUTTON = Box(812, 650, 50, 50)
ROLLS_LEFT = Box(382, 654, 94, 42)
FACE_BUTTONS = Box(388, 642, 488, 66)
ROUND = Box(886, 650, 206, 50)
CORNER_BUTTONS = Box(1104, 649, 164, 52)

# Over the race
CLAIM = Box(190, 76, 900, 150)
CLAIM_HEAD, _claim_words = CLAIM.inset(24, 18).cut_left(110, 12)
USE_THE_MOUSE = around(_claim_words.cut_right(250)[0].cut_bottom(50)[0].centre, 250, 50)
CLAIM_TITLE, _claim_foot = _claim_words.cut_top(60, 4)
CLAIM_DETAIL = _claim_foot.cut_right(260)[1]
DARE_CARD = Box(240, 96, 800, 420)

MOST_PLAYERS_WITH_TALLIES = 4

_TRACK_TOP = 84
_TRAYS = Box(8, 0, 1264, 632)
_TRAY_GAP = 8
_TRAY_RIM = 7
_WIDEST_COLUMN = 400
_LEAST_WIDTH_FOR_A_BANK = 230
# A pig of size 1 needs this much room across, with its puddle and its tower.
_PIG_WIDTH = 350
_LARGEST_PIG = 0.7
_STUMP_OFF_CENTRE = 47


class Place(NamedTuple):
    """A place is where one pig stands and has its tray. What there is no room for is None."""

    column: Box  # a click anywhere in this holds
    stump: Point
    size: float  # 1 is the size of the pig at the other table
    tray: Box
    tallies: Box | None
    dice: Box | None
    bank: Box | None
    key: Box

    def at(self, right: float, down: float) -> Point:
        """Return a point that is this far from the stump, for a pig of size 1."""
        return self.stump[0] + self.size * right, self.stump[1] + self.size * down

    @property
    def feet(self) -> Point:
        return self.at(0, -40)

    @property
    def puddle(self) -> Point:
        return self.at(46, -4)

    @property
    def splash(self) -> Point:
        return self.at(48, 16)

    @property
    def number(self) -> Point:
        """The points at stake are written here, and then the points banked or lost."""
        return self.at(162, -80)

    @property
    def overhead(self) -> Point:
        """A word is written here, above a pig that sits in the mud."""
        return self.at(46, -286)


class Layout(NamedTuple):
    """A layout has the race, a place for each seat, and a tray in the middle for one roll."""

    track: Box
    places: tuple[Place, ...]
    shared_tray: Box | None

    def dice_area(self, seat: int) -> Box:
        """Return where a seat's dice land."""
        if self.shared_tray:
            return self.shared_tray.inset(20)
        return self.places[seat].dice or self.places[seat].tray


def layout_of(setup: Setup) -> Layout:
    """Return the layout for a game's players and dice."""
    return _lay_out(len(setup.seats), setup.one_roll)


@lru_cache(maxsize=4)
def _lay_out(players: int, one_roll: bool) -> Layout:
    is_roomy = players <= MOST_PLAYERS_WITH_TALLIES
    track = Box(0, _TRACK_TOP, STAGE.w, 140 if is_roomy else min(232, 38 * players))
    row = _TRAYS.cut_top(track.bottom)[1]
    shared_tray = None
    if one_roll:
        shared_tray = around(row.centre, 250 if is_roomy else 200, row.h).cut_bottom(190)[0]
        left, right = row.columns(2, gap=shared_tray.w)
        on_the_left = math.ceil(players / 2)
        width = left.w / on_the_left
        columns = _columns(left, on_the_left, width) + _columns(right, players - on_the_left, width)
    else:
        columns = _columns(row, players, row.w / players)
    places = tuple(_place(column, is_roomy, has_own_dice=not one_roll) for column in columns)
    return Layout(track, places, shared_tray)


def _columns(row: Box, count: int, width: float) -> list[Box]:
    return around(row.centre, count * min(width, _WIDEST_COLUMN), row.h).columns(count)


def _place(column: Box, has_tallies: bool, has_own_dice: bool) -> Place:
    size = min(_LARGEST_PIG, round(column.w / _PIG_WIDTH * 24) / 24)
    tray = column.inset(_TRAY_GAP / 2, 0).cut_bottom(134 if has_tallies else 104)[0]
    room = tray.inset(_TRAY_RIM + 4)
    tallies = dice = bank = None
    if has_tallies:
        tallies, room = room.cut_top(34, gap=2)
    if has_own_dice:
        key, room = room.cut_right(60 if has_tallies else 52, gap=2)
        if column.w >= _LEAST_WIDTH_FOR_A_BANK:
            bank, room = room.cut_right(104 if has_tallies else 84)
        dice = room.inset(3)
    elif room.w > 150:
        key, bank = room.cut_right(room.w * 0.42)
    else:
        key = room
    stump = (column.centre[0] - _STUMP_OFF_CENTRE * size, tray.y - 4 - 32 * size)
    key = around(key.centre, min(key.w, 60), min(key.w, 60))
    return Place(column, stump, size, tray, tallies, dice, bank, key)
