"""This module says where everything on the title screen is."""

from typing import NamedTuple

from pig_game.ui.render.box import Box, around

HORIZON_Y = 400

LOGO = Box(470, 12, 300, 130)
LOGO_DIE = (446, 92)
LOGO_PIG = (806, 98)

UNFINISHED_GAME = Box(16, 60, 280, 104)
SAVED_GAMES = Box(304, 84, 56, 56)
HELP, SETTINGS = Box(1144, 66, 122, 56).columns(2, 10)
WARNING = Box(904, 404, 360, 66)
WARNING_TEXT = WARNING.inset(12, 4)

# The chosen variant's poster
POSTER = Box(392, 146, 496, 326)
WORKSHOP = Box(POSTER.right - 72, POSTER.y + 20, 50, 50)
_POSTER_HEAD, _POSTER_BODY = POSTER.inset(26, 20).cut_top(50, 4)
_POSTER_FOOT, _POSTER_MIDDLE = _POSTER_BODY.cut_bottom(44, 12)
POSTER_TITLE = _POSTER_HEAD.inset(52, 0)
FELT, RULES = _POSTER_MIDDLE.cut_right(142, 8)
FELT_CAPTION, FELT_DICE = FELT.inset(8, 6).cut_bottom(40)
STEPPERS, RULES_ABOVE_STEPPERS = RULES.cut_bottom(62)
GOAL_DIVIDER = _POSTER_FOOT.moved(0, -7)._replace(h=2)
GOAL_ICON = _POSTER_FOOT.cut_left(46)[0]
GOAL = _POSTER_FOOT.cut_left(52)[1]

# The other variants. The keys are directions: -1 is left, and 1 is right.
SIDE_POSTERS = {-1: Box(146, 222, 226, 172), 1: Box(908, 222, 226, 172)}
ARROWS = {-1: Box(72, 277, 62, 62), 1: Box(1146, 277, 62, 62)}
TICKETS = Box(392, 484, 876, 54)
MOST_TICKETS = int(TICKETS.w / 36)

PLAYERS = Box(10, 540, 466, 170)
ADD_PLAYER = around((PLAYERS.right - 36, PLAYERS.bottom - 84), 66, 66)
WAY_TO_PLAY = Box(494, 548, 292, 72)
PLAY = Box(494, 630, 292, 74)
FAIR, LAB, TROPHIES = Box(808, 552, 456, 150).columns(3, 4)

_PIGS = PLAYERS.cut_right(84)[1]
_MOST_PIGS_IN_A_ROW = 4
_MOST_RULE_ROWS = 4
_TICKET_WIDTH = 56.75
_TICKET_GAP = 6


class PigSpot(NamedTuple):
    """One player's pig stands here. `scale` is 1 for a pig of the usual size."""

    box: Box
    scale: float
    name_plate: Box | None


def pig_spots(players: int) -> list[PigSpot]:
    """Return a spot for each player: one row with names, or two rows without."""
    if players > _MOST_PIGS_IN_A_ROW:
        back_row = _PIGS.cut_bottom(96)[1].columns(_MOST_PIGS_IN_A_ROW)
        front_row = [box.moved(14, -6) for box in _PIGS.columns(_MOST_PIGS_IN_A_ROW)]
        return [PigSpot(box, 0.4, None) for box in [*back_row, *front_row][:players]]
    row = _PIGS.cut_bottom(40)[1].columns(max(players, 3))[-players:]
    return [PigSpot(box, box.w / 206, Box(box.x + 2, box.bottom + 2, box.w - 4, 42)) for box in row]


def steppers(count: int) -> list[Box]:
    """Return the boxes of the poster's steppers, side by side."""
    return STEPPERS.columns(count, 6) if count else []


def cut_extras(rules_area: Box) -> tuple[Box, Box]:
    """Return the poster's strip for extras such as life savers, and the room left for cards."""
    return rules_area.cut_bottom(34 if rules_area.h < 120 else 44)


def most_rule_rows(rules_area: Box) -> int:
    """Return how many cards fit in this part of the poster."""
    return max(1, min(_MOST_RULE_ROWS, int(rules_area.h / 32)))


def rule_rows(rules_area: Box, count: int) -> list[Box]:
    """Return a row for each of the cards on the poster."""
    return around(rules_area.centre, rules_area.w, min(rules_area.h, 84 * count)).rows(count)


def no_rules(rules_area: Box) -> Box:
    """Return the box in which the poster says that there are no cards."""
    return around(rules_area.centre, rules_area.w, min(rules_area.h, 64))


def tickets(count: int) -> list[Box]:
    """Return a box for each ticket. The row first grows to the right, and then they narrow."""
    wanted_width = count * (_TICKET_WIDTH + _TICKET_GAP) - _TICKET_GAP
    row = TICKETS._replace(w=min(TICKETS.w, max(POSTER.w, wanted_width)))
    return row.columns(count, _TICKET_GAP if count < 16 else 2)
