"""This module says where everything in the lab is."""

from typing import NamedTuple

from pig_game.lab.runner import WATCHED_TRIALS
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box, around

HORIZON_Y = 150


class Pane(NamedTuple):
    """A pane is a sheet of paper with a heading, and a key to the marks of exact answers."""

    box: Box
    icon: Box
    heading: Box
    key: Box
    body: Box


class BarChart(NamedTuple):
    """A bar chart has its bars in `plot`, their labels in `axis`, and a caption below."""

    plot: Box
    axis: Box
    caption: Box


class Corner(NamedTuple):
    """A corner shows one side of a contest, with the controls that choose its plan."""

    head: Box
    wins: Box
    wins_caption: Box
    kind: Box
    number: Box


def _pane(box: Box) -> Pane:
    top, body = box.inset(14, 8).cut_top(34, 4)
    icon, heading = top.cut_left(36, 6)
    key = around((box.right - 56, box.y + 25), 88, 24)
    return Pane(box=box, icon=icon, heading=heading, key=key, body=body)


def _corner(box: Box) -> Corner:
    head, rest = box.cut_top(180)
    kind, number = box.cut_bottom(106)[0].rows(2, 8)
    caption = Box(rest.x, rest.y + 72, rest.w, 24)
    return Corner(
        head=head, wins=rest.cut_top(76)[0], wins_caption=caption, kind=kind, number=number
    )


def due_chart(pane: Pane) -> BarChart:
    """Divide a pane for one of the two charts of "Is a 1 due?"."""
    caption, rest = pane.body.cut_bottom(20)
    axis, rest = rest.cut_bottom(24)
    return BarChart(plot=rest.cut_top(30)[1], axis=axis, caption=caption)


# The top
BACK = Box(18, 10, 58, 58)
FLASK, TITLE = Box(84, 8, 262, 62).cut_left(52, 4)
TABS = Box(354, 10, 908, 58).columns(3, 10)
BOARD = Page.SHEET.inset(-12)
OWL_FEET = (76, 170)
BUBBLE = Box(134, 98, 1106, 70)
BUBBLE_TEXT = BUBBLE.inset(18, 5)

# The middle
LEFT_PANE, RIGHT_PANE = map(_pane, Box(40, 178, 1200, 426).cut_left(500, 14))
UPPER_RIGHT_PANE, LOWER_RIGHT_PANE = map(_pane, RIGHT_PANE.box.rows(2))
TRIAL_ROWS = LEFT_PANE.body.rows(WATCHED_TRIALS)

# The bottom
GUESSES = Page.FOOT.columns(3, 16)
RESTART = Box(24, 640, 250, 64)
RUN = Box(906, 638, 350, 66)
PROGRESS = Box(292, 644, 596, 56)
TRIAL_COUNT, _BESIDE_COUNT = PROGRESS.inset(14, 8).cut_right(176, 8)
PROGRESS_BAR, YOUR_GUESS = _BESIDE_COUNT.cut_bottom(12, 2)

# "When should I hold?"
SLIDER = RIGHT_PANE.box.inset(26, 12).cut_bottom(62)[0]
_MEANS_TOP = RIGHT_PANE.body.y + 34
MEANS_PLOT = Box(SLIDER.x, _MEANS_TOP, SLIDER.w, SLIDER.y - 4 - _MEANS_TOP)
PILES_AXIS, PILES_PLOT = LEFT_PANE.body.cut_top(32)[1].cut_bottom(30)

# "Whose plan wins?"
CORNERS = [_corner(box) for box in LEFT_PANE.box.inset(14, 12).columns(2, 14)]
_WINNERS, TRACK = RIGHT_PANE.body.cut_bottom(120, 12)
WINNER_SLOTS = [around(box.centre, box.w, 84) for box in _WINNERS.columns(WATCHED_TRIALS, 4)]
RACE_START_X = TRACK.x + 56
RACE_LENGTH = TRACK.w - 130
LEAD_CAPTION, _LEAD_CHART = RIGHT_PANE.body.cut_bottom(24)
LEAD_HEADS, LEAD_PLOT = _LEAD_CHART.cut_left(60, 4)
