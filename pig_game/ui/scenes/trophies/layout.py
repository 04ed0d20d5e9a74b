"""This module names the boxes of the trophies page."""

import math

from pig_game.fair.rosettes import rosettes_at
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import STALLS
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box, Point, around

PLAYERS, _display = Page.SHEET.inset(10, 10).cut_left(236, 8)
PLAQUE, CABINET = _display.cut_bottom(138, 6)
# With nobody to choose from, the cabinet and the plaque move this far, to the middle of the sheet.
SHIFT_TO_MIDDLE = Page.SHEET.centre[0] - CABINET.centre[0]

_buttons, _beside_buttons = Page.FOOT.cut_left(460, 60)
RENAME, REMOVE = _buttons.columns(2, 16)
VARIANT = _beside_buttons.cut_left(400)[0].inset(0, 4)

SMALL_CUPS = 10
_STALL_SHELVES = 2
_PLANK_HEIGHT = 14
_BELOW_HATS = 48  # The plank and the rosettes share this much of a shelf's height.
_ROSETTE_HEIGHT = 37


class Cabinet:
    """The owner stands at the left of a shelf of cups, and two shelves of prizes from the fair."""

    def __init__(self, box: Box) -> None:
        self.box = box
        alcove, shelves = box.inset(12, 6).cut_left(184, 10)
        self.plinth, self.pig = alcove.cut_bottom(62)
        self.name_plate = self.plinth.inset(6, 7)
        self.pig_feet = self.pig.moved(0, 3).at(0.5, 1)

        cup_shelf, stall_shelves = shelves.cut_top(112)
        cup_plank, cups = cup_shelf.cut_bottom(_PLANK_HEIGHT)
        self.big_cup, cups = cups.cut_left(112)
        self.golden_dice, cups = cups.cut_right(66)
        self.small_cups = cups.cut_bottom(54)[0].columns(SMALL_CUPS, 3)
        self.planks = [cup_plank]

        cells = stall_shelves.grid(math.ceil(len(STALLS) / _STALL_SHELVES), _STALL_SHELVES)
        self.stalls = [StallPlace(cell, stall) for cell, stall in zip(cells, STALLS, strict=False)]
        for shelf in stall_shelves.rows(_STALL_SHELVES):
            self.planks.append(shelf.cut_bottom(_BELOW_HATS)[0].cut_top(_PLANK_HEIGHT)[0])


class StallPlace:
    """A stall's hat stands on the shelf, and its rosettes hang from the edge below."""

    def __init__(self, box: Box, stall: Stall) -> None:
        below, above = box.inset(6, 0).cut_bottom(_BELOW_HATS)
        self.hat = above.inset(2, 0).cut_top(10)[1]
        kinds = rosettes_at(stall)
        row = around(below.centre, below.w, _ROSETTE_HEIGHT)
        self.rosettes = dict(zip(kinds, row.columns(len(kinds)), strict=True))


def foot_of(box: Box) -> Point:
    """Return the point on which something in this box stands, which is just inside the shelf."""
    return box.moved(0, 3).at(0.5, 1)


def number_on(big_cup: Box) -> Box:
    return around(big_cup.at(0.5, 0.33), 54, 32)


class PlayerRow:
    """A row of the list has a player's head, their name, and a cup with their wins on it."""

    def __init__(self, box: Box) -> None:
        self.head, rest = box.inset(-6, 0).cut_left(58, 2)
        self.cup, name = rest.cut_right(56, 2)
        self.name = around(name.centre, name.w, 46)
        self.wins = around(self.cup.at(0.5, 0.76), self.cup.w, 22)
        self.cup_centre = self.cup.at(0.5, 0.34)


class Plaque:
    """The plaque has a row of figures at the left, and the rivals at the right."""

    def __init__(self, box: Box) -> None:
        self.invitation = box.inset(40, 20)
        against, rest = box.inset(24, 4).cut_right(390, 20)
        self.rivals_heading, self.rivals = against.cut_top(28, -2)
        self.divider = Box(against.x - 8, box.y + 18, 3, box.h - 36)
        self.figures = rest.inset(0, 6)
        self.screws = [box.inset(15).at(across, down) for across in (0, 1) for down in (0, 1)]


class Figure:
    """A figure has an icon above a number and its label."""

    def __init__(self, box: Box) -> None:
        icon, rest = box.cut_top(38)
        self.icon = icon.inset(4, 1)
        self.number, self.label = rest.cut_top(34)


class Rivalry:
    """A rivalry has the rival's name at the left, and the score at the right."""

    def __init__(self, box: Box) -> None:
        self.score, self.name = box.inset(0, -3).cut_right(190, 6)
