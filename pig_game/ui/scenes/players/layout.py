"""This module names the boxes of the two screens that show the players on a bench."""

from typing import NamedTuple

from pig_game.ui.render.box import Box, Point, around

HORIZON = 250
HEADING = Box(240, 50, 800, 76)
DONE = Box(490, 630, 300, 72)

# The pigs stand in one of these areas, and the bench runs along its bottom edge.
PIGS_BEFORE_GAME = Box(24, 124, 1232, 240)
PIGS_DURING_GAME = Box(24, 140, 1232, 182)

TRAY = Box(24, 472, 1232, 142)
TRAY_BOTS, _tray_rest = TRAY.inset(12, 8).cut_right(404, 20)
TRAY_NEW_PIG, TRAY_PEOPLE = _tray_rest.cut_right(100)
TRAY_HINT = TRAY_PEOPLE.cut_left(TRAY_PEOPLE.w * 0.6)[0].inset(16)
TRAY_DIVIDER = Box(TRAY_BOTS.x - 11, TRAY_BOTS.y + 8, 3, TRAY_BOTS.h - 16)

_MAX_PLACE_WIDTH = 230
_ROUND_BUTTON_SIZE = 40


class Option(NamedTuple):
    """An option is a panel with a picture, which is a head or an icon, beside a chooser."""

    panel: Box
    head: Box
    icon: Point
    chooser: Box


def _option(panel: Box) -> Option:
    return Option(
        panel=panel,
        head=panel.cut_left(76)[0].inset(2),
        icon=panel.cut_left(80)[0].centre,
        chooser=panel.inset(10, 4).cut_left(60)[1],
    )


# It is in the corner, clear of the heading and of the tallest hat.
NO_SUMS = Box(16, 52, 250, 58)
NO_SUMS_ICON, NO_SUMS_WORDS = NO_SUMS.inset(10, 6).cut_left(40, 8)

# All together has nobody who starts, so it uses this place to choose whose dice are rolled.
WHO_STARTS = _option(Box(24, 632, 420, 70))
WHICH_DICE = _option(Box(836, 632, 420, 70))


def bench_plank(pigs: Box) -> Box:
    """Return the plank that lies under this area of pigs."""
    return Box(pigs.x, pigs.bottom, pigs.w, 36)


def bench_legs(pigs: Box) -> list[Box]:
    """Return the legs of the bench that lies under this area of pigs."""
    return [Box(x, pigs.bottom + 24, 24, 38) for x in (110, 630, 1150)]


class PlaceBeforeGame:
    """These boxes show one place on the bench while the players are being chosen."""

    def __init__(self, box: Box) -> None:
        self.pig = box
        # The part that can be tapped or dragged keeps clear of the swap buttons on either side.
        self.body = box.inset(_ROUND_BUTTON_SIZE / 2 + 1, 0).cut_bottom(4)[1]
        self.swap = around((box.x, box.y + 70), _ROUND_BUTTON_SIZE, _ROUND_BUTTON_SIZE)
        x = box.centre[0]
        self.name_plate = around((x, box.bottom + 22), min(box.w - 8, 180), 44)
        buttons = around((x, box.bottom + 72), 116, _ROUND_BUTTON_SIZE)
        self.edit, self.unseat = buttons.columns(2, 10)


class PlaceDuringGame:
    """These boxes show one place on the bench in the middle of a game."""

    def __init__(self, box: Box) -> None:
        x = box.centre[0]
        self.pig = box
        self.away_icon = box.at(0.5, 0.75)
        self.name_plate = around((x, box.bottom + 20), min(box.w - 8, 180), 44)
        buttons = around((x, box.bottom + 96), min(box.w - 8, 190), 100)
        self.upper_button, self.lower_button = buttons.rows(2, 5)


def places_before_game(count: int) -> list[PlaceBeforeGame]:
    return [PlaceBeforeGame(box) for box in _centred_columns(PIGS_BEFORE_GAME, count)]


def places_during_game(count: int) -> list[PlaceDuringGame]:
    return [PlaceDuringGame(box) for box in _centred_columns(PIGS_DURING_GAME, count)]


def _centred_columns(area: Box, count: int) -> list[Box]:
    width = min(area.w, _MAX_PLACE_WIDTH * count)
    return around(area.centre, width, area.h).columns(count)
