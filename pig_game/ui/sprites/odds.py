"""This module draws the chance of losing the turn, as a grid of rolls."""

from itertools import product

from pig_game.engine.cards import Card
from pig_game.engine.deck import deciding_card
from pig_game.engine.rules import Rules, faces_of
from pig_game.strategy.odds import Ways, ways
from pig_game.ui import theme
from pig_game.ui.effects import EFFECT_LOOKS, effect_look
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.cube import PIPS

_SAFE_COLOUR = theme.PALE_GREEN
# These are the columns and rows for one die, by its number of sides.
_ONE_DIE_GRIDS = {4: (2, 2), 6: (3, 2), 8: (4, 2), 10: (4, 3), 12: (4, 3), 20: (5, 4)}
_SMALLEST_PITCH = 5
_PITCH_FOR_ROUND_CORNERS = 10
_PITCH_FOR_AN_OUTLINE = 24
_WIDTH_FOR_A_SYMBOL = 22
_WIDTH_FOR_A_NUMBER = 26


def draw_odds(
    canvas: Canvas,
    rules: Rules,
    dice: int,
    box: Box,
    last_sum: int = 0,
    *,
    second_chance: bool = False,
) -> None:
    """Draw a grid of rolls, in which those that lose are dark, unless there is a second chance.

    Each way that the dice can land has a cell if there is room. Otherwise the cells show shares.
    """
    every_roll_fits = dice == 1 or (dice == 2 and box.h / rules.sides > _SMALLEST_PITCH)
    draw = _draw_every_roll if every_roll_fits else _draw_shares
    canvas.draw_cached(box, draw, rules, dice, last_sum, second_chance)


def _draw_every_roll(
    canvas: Canvas, box: Box, rules: Rules, dice: int, last_sum: int, second_chance: bool
) -> None:
    """Draw a cell for each roll of one die or of two, in the colour of what it does."""
    columns, rows = _ONE_DIE_GRIDS[rules.sides] if dice == 1 else (rules.sides, rules.sides)
    pitch = min(box.w / columns, box.h / rows)
    cells = around(box.centre, pitch * columns, pitch * rows).grid(columns, rows, pitch / 10)
    outline = 2 if pitch > _PITCH_FOR_AN_OUTLINE else 0
    for faces, cell in zip(product(faces_of(rules), repeat=dice), cells, strict=False):
        card = deciding_card(rules, faces, last_sum)
        if second_chance and card and card.loses:
            card = None
        colour = effect_look(card).odds_colour if card else _SAFE_COLOUR
        if pitch < _PITCH_FOR_ROUND_CORNERS:
            canvas.fill(cell, colour)
            continue
        canvas.panel(cell, colour, corner=cell.w / 5, line=outline, drop=0)
        if dice == 1:
            _draw_face(canvas, cell, rules.sides, faces[0], card)
        elif card:
            _draw_effect_symbol(canvas, cell, card)


def _draw_effect_symbol(canvas: Canvas, cell: Box, card: Card) -> None:
    symbol = effect_look(card).odds_symbol
    if symbol and cell.w > _WIDTH_FOR_A_SYMBOL:
        canvas.draw_fitted(symbol.name, cell.centre, cell.h * symbol.height, theme.WHITE)


def _draw_face(canvas: Canvas, cell: Box, sides: int, face: int, card: Card | None) -> None:
    """Mark a cell with the pips or the number of a face."""
    ink = theme.WHITE if card and card.loses else theme.INK
    if sides == 6:
        for pip in PIPS[face]:
            centre = cell.at(0.5 + pip.real / 4, 0.5 + pip.imag / 4)
            canvas.pill(around(centre, cell.w / 5, cell.w / 5), ink)
    elif cell.w > _WIDTH_FOR_A_NUMBER:
        canvas.text(str(face), cell, max(theme.SMALL, int(cell.h * 0.55)), ink)


def _draw_shares(
    canvas: Canvas, box: Box, rules: Rules, dice: int, last_sum: int, second_chance: bool
) -> None:
    """Draw a grid whose first cells are dark, in proportion to the rolls that lose."""
    counts = ways(rules, dice, last_sum)
    if second_chance:
        counts = Ways(bust=0, wipe=0, total=counts.total)
    cells = _share_cells(box, counts.total)
    wiping_cells = round(len(cells) * counts.wipe / counts.total)
    losing_cells = round(len(cells) * counts.losing / counts.total)
    for index, cell in enumerate(cells):
        if index < wiping_cells:
            canvas.fill(cell, EFFECT_LOOKS["wipe"].odds_colour)
        elif index < losing_cells:
            canvas.fill(cell, EFFECT_LOOKS["bust"].odds_colour)
        else:
            canvas.fill(cell, _SAFE_COLOUR)


def _share_cells(box: Box, possible_rolls: int) -> list[Box]:
    """Return a cell for each roll if their number makes a neat grid, or else 100 cells."""
    if possible_rolls == 64:
        return box.grid(8, 8, gap=1)
    if possible_rolls == 216:
        return box.inset(0, box.w / 6).grid(18, 12, gap=0.7)
    return box.grid(10, 10, gap=1)
