"""This module names the boxes of the review page and of its sheets."""

import math

from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box

_intro, SHEET = Page.SHEET.inset(22, 12).cut_top(58, 8)
_owl, _beside_owl = _intro.cut_left(64, 22)
OWL_FEET = _owl.moved(0, 2).at(0.5, 1)
BUBBLE = _beside_owl.inset(0, 7).moved(0, 4)
BUBBLE_TAIL = (BUBBLE.x, BUBBLE.centre[1])
BUBBLE_TEXT = BUBBLE.inset(18, 6)
TABS = Page.FOOT.cut_left(976)[0].columns(4, 12)

_turning_points, CHANCES_CHART = SHEET.cut_bottom(108, 4)
TURNING_POINT_BADGES_AND_TEXTS = [row.cut_left(40) for row in _turning_points.rows(3)]
LOWEST_BADGE_Y = _turning_points.y - 46  # A badge on the chart keeps clear of the caption.

LUCK_HEADER, _luck_table = SHEET.cut_top(32, 2)
_MAX_LUCK_ROW_HEIGHT = 220
_MAX_DICE_PANELS_IN_ONE_ROW = 3


class LuckColumns:
    """The header and every row of the luck sheet have these four columns."""

    def __init__(self, row: Box) -> None:
        self.player, rest = row.inset(10, 0).cut_left(330, 8)
        self.luck, rest = rest.cut_left(190, 8)
        self.choices, self.comment = rest.cut_left(190, 12)


def luck_rows(player_count: int) -> list[Box]:
    """Return a row of the luck sheet for each player."""
    height = min(_luck_table.h, _MAX_LUCK_ROW_HEIGHT * player_count)
    return _luck_table.cut_top(height)[0].rows(player_count, 5)


class DicePanel:
    """A panel shows a player, a bar chart of the faces that they rolled, and a verdict."""

    def __init__(self, box: Box, is_short: bool) -> None:
        self.box = box
        self.player, rest = box.inset(10, 6).cut_top(40 if is_short else 70)
        self.verdict, self.bar_chart = rest.cut_bottom(42 if is_short else 56)


def dice_panels(player_count: int) -> list[DicePanel]:
    """Return a panel of the dice sheet for each player, in one row or in two."""
    rows = 1 if player_count <= _MAX_DICE_PANELS_IN_ONE_ROW else 2
    boxes = SHEET.grid(math.ceil(player_count / rows), rows, 10)
    return [DicePanel(box, is_short=rows > 1) for box in boxes[:player_count]]
