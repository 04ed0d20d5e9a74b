"""This module says where everything in the workshop is."""

import math
from typing import NamedTuple

from pig_game.engine.effects import EFFECTS
from pig_game.ui.render.box import Box, around

# The top row
BACK, UNDO, CLOSE_TOOLBOX = Box(20, 20, 198, 58).columns(3, 12)
NAME = Box(328, 20, 606, 58)
SAVE_ALONE = Box(948, 20, 312, 58)
SAVE_BESIDE_DELETE, DELETE = SAVE_ALONE.columns(2, 10)

# The bottom row
ADD, SURPRISE, START_AFRESH = Box(328, 634, 606, 62).columns(3, 8)
PLAY = Box(948, 626, 312, 72)

# The left: the inventor, or else the open toolbox
INVENTOR = (166, 690)
_TOOLBOX = Box(20, 96, 294, 604)
OPEN_TOOLBOX = _TOOLBOX.cut_top(84)[0]
DICE_PANEL, TURNS_PANEL = _TOOLBOX.cut_top(232, 10)
DICE_PICTURE = Box(32, 105, 138, 60)
DICE_STEPPER = Box(176, 112, 126, 46)
PICK_DICE = Box(32, 170, 270, 40)
SIDES = Box(32, 216, 270, 100).grid(3, 2, 6)
GOAL_STEPPER, GOAL_LABEL = Box(32, 350, 270, 46).cut_right(150)
FINISHES = Box(32, 403, 270, 130).rows(3, 5)
LIFE_SAVERS_STEPPER, LIFE_SAVERS_LABEL = Box(32, 540, 270, 46).cut_right(126)
MOST_ROLLS_STEPPER, MOST_ROLLS_LABEL = Box(32, 592, 270, 46).cut_right(126)
SECOND_CHANCE = Box(32, 645, 270, 43)

# The right: the owl
OWL_PANEL = Box(948, 206, 312, 406)
OWL_FEET = OWL_PANEL.moved(0, 6).at(0.5, 0)
SPLAT_CHANCE, _BELOW_CHANCE = OWL_PANEL.inset(16, 14).cut_top(46, 4)
VERDICT, ODDS = _BELOW_CHANCE.cut_bottom(112, 8)
ODDS_OF_MANY_DICE = ODDS.inset(26, 0)
WARNING_TEXT = VERDICT.inset(12, 6)
PLAYING_STYLE, GAME_LENGTH = VERDICT.rows(2, 4)

# The middle: the cards
BENCH = Box(328, 94, 606, 530)
NO_CARDS = BENCH.cut_top(120)[0]

_OPEN_MIN_HEIGHT = 372
_OPEN_MAX_HEIGHT = 510
_CLOSED_MIN_HEIGHT = 38
_CLOSED_MAX_HEIGHT = 62
_MOST_COLUMNS = 4
_COLUMN_GAP = 8
_ROW_GAP = 6
_OPEN_CARD_MARGIN = 8
_EXTRA_GAP_BY_OPEN_CARD = 5
_ROW_LABEL_WIDTH = 62
_CARD_BUTTON_WIDTH = 42
_CARD_BUTTON_GAP = 4
_THEN_COLUMNS = 4


class OpenCardLayout(NamedTuple):
    """These are the parts of the open card, from top to bottom."""

    summary: Box
    move_up: Box
    move_down: Box
    remove: Box
    when_divider: Box
    when_label: Box
    when_tiles: Box
    numbers: Box
    then_divider: Box
    then_label: Box
    effects: list[Box]
    again: Box
    amount: Box


def cards(count: int, open_index: int) -> list[Box]:
    """Return a box for each card, with the closed ones above and below the open one."""
    if count == 0:
        return []
    above = open_index
    below = count - open_index - 1
    columns, rows, height = _closed_grid(above, below)
    spare_height = BENCH.h - _OPEN_CARD_MARGIN - rows * (height + _ROW_GAP)

    boxes_above, rest = _cut_closed_cards(BENCH, count=above, columns=columns, height=height)
    if above:
        rest = rest.cut_top(_EXTRA_GAP_BY_OPEN_CARD)[1]
    open_height = min(_OPEN_MAX_HEIGHT, spare_height)
    open_box, rest = rest.cut_top(open_height, _ROW_GAP + _EXTRA_GAP_BY_OPEN_CARD)
    boxes_below, rest = _cut_closed_cards(rest, count=below, columns=columns, height=height)
    return [*boxes_above, open_box, *boxes_below]


def open_card(box: Box, *, can_move: bool) -> OpenCardLayout:
    """Divide up the open card. The summary of a card that cannot move takes its arrows' room."""
    header = box.inset(16, 11).cut_top(box.h / 6.4)[0]
    button_pitch = _CARD_BUTTON_WIDTH + _CARD_BUTTON_GAP
    strip = header.cut_right(3 * button_pitch - _CARD_BUTTON_GAP)[0]
    move_up, move_down, remove = around(strip.centre, strip.w, 44).columns(3, _CARD_BUTTON_GAP)
    buttons_shown = 3 if can_move else 1

    stretch = box.h / _OPEN_MIN_HEIGHT
    body = box.inset(18, 12).cut_top(header.h, 10)[1]
    when, body = body.cut_top(58 * stretch, 7 * stretch)
    then, numbers = body.cut_bottom(136 * stretch, 12 * stretch + 2)
    # The last two cells are for the chosen effect's options.
    rows = math.ceil((len(EFFECTS) + 2) / _THEN_COLUMNS)
    *effects, again, amount = then.cut_left(_ROW_LABEL_WIDTH)[1].grid(_THEN_COLUMNS, rows, 5)
    return OpenCardLayout(
        summary=header.cut_right(buttons_shown * button_pitch, 2)[1],
        move_up=move_up,
        move_down=move_down,
        remove=remove,
        when_divider=Box(when.x, when.y - 8, when.w, 2),
        when_label=when.cut_left(_ROW_LABEL_WIDTH - 8)[0],
        when_tiles=when.cut_left(_ROW_LABEL_WIDTH)[1],
        numbers=numbers.cut_left(_ROW_LABEL_WIDTH)[1],
        then_divider=Box(then.x, then.y - 8, then.w, 2),
        then_label=then.cut_left(_ROW_LABEL_WIDTH - 8)[0],
        effects=effects[: len(EFFECTS)],
        again=again,
        amount=around(amount.centre, amount.w, min(amount.h, 48)),
    )


def one_row_of_numbers(area: Box, count: int) -> list[Box]:
    """Return a box for each of a few numbers, centred in the open card."""
    height = min(area.h, 80 if count <= 8 else 62)
    return around(area.centre, min(area.w, 86 * count), height).columns(count, 5)


def two_rows_of_numbers(area: Box, count: int) -> list[Box]:
    """Return enough boxes for many numbers."""
    return area.grid(math.ceil(count / 2), 2, 4)


def _closed_grid(above: int, below: int) -> tuple[int, int, float]:
    """Return the columns, rows and height of the closed cards, with as few columns as will fit."""
    room = BENCH.h - _OPEN_MIN_HEIGHT - _OPEN_CARD_MARGIN
    grids = []
    for columns in range(1, _MOST_COLUMNS + 1):
        rows = math.ceil(above / columns) + math.ceil(below / columns)
        height = min(_CLOSED_MAX_HEIGHT, room / max(1, rows) - _ROW_GAP)
        if height >= _CLOSED_MIN_HEIGHT:
            return columns, rows, height
        grids.append((columns, rows, height))
    # None is tall enough, so take the first of those with the fewest rows.
    return min(grids, key=lambda grid: grid[1])


def _cut_closed_cards(
    area: Box, *, count: int, columns: int, height: float
) -> tuple[list[Box], Box]:
    """Cut closed cards from the top of an area, and return them with the room that is left."""
    boxes: list[Box] = []
    while len(boxes) < count:
        row, area = area.cut_top(height, _ROW_GAP)
        boxes += row.columns(columns, _COLUMN_GAP)
    return boxes[:count], area
