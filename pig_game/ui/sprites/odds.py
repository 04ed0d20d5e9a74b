"""The chance of a bust, as a grid of rolls."""

from itertools import product

from pig_game.engine.cards import Card
from pig_game.engine.deck import deciding_card
from pig_game.engine.rules import Rules, faces_of
from pig_game.strategy.odds import ways
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.cube import PIPS

_COLOURS = {"bust": theme.MUD, "wipe": theme.WARNING, "bonus": theme.GOLD, "times": theme.GOLD}
_ONE_DIE = {4: (2, 2), 6: (3, 2), 8: (4, 2), 10: (4, 3), 12: (4, 3), 20: (5, 4)}
_SMALLEST_CELL = 5
_ROOM_FOR_A_NUMBER, _ROOM_FOR_A_SIGN = 26, 22


def draw_odds(canvas: Canvas, rules: Rules, dice: int, box: Box, last_sum: int = 0) -> None:
    """Every way that the dice can land, if they are few, or else 100 typical rolls. Bad ones are
    dark."""
    few = dice == 1 or (dice == 2 and box.h / rules.sides > _SMALLEST_CELL)
    canvas.draw_cached(box, _draw_each_roll if few else _draw_shares, rules, dice, last_sum)


def _draw_each_roll(canvas: Canvas, box: Box, rules: Rules, dice: int, last_sum: int) -> None:
    columns, rows = _ONE_DIE[rules.sides] if dice == 1 else (rules.sides,) * 2
    pitch = min(box.w / columns, box.h / rows)
    cells = around(box.centre, pitch * columns, pitch * rows).grid(columns, rows, pitch / 10)
    for faces, cell in zip(product(faces_of(rules), repeat=dice), cells, strict=False):
        card = deciding_card(rules, faces, last_sum)
        colour = _COLOURS[card.then] if card else theme.PALE_GREEN
        if pitch < 10:
            canvas.fill(cell, colour)
            continue
        canvas.panel(cell, colour, cell.w / 5, 2 * (pitch > 24), drop=0)
        if dice == 1:
            _draw_face(canvas, cell, rules.sides, faces[0], card)
        elif card and card.then != "bust" and cell.w > _ROOM_FOR_A_SIGN:
            sign = "broken-bank" if card.loses else "spark"
            canvas.draw_fitted(
                sign, cell.centre, cell.h * (0.55 if card.loses else 0.7), theme.WHITE
            )


def _draw_face(canvas: Canvas, cell: Box, sides: int, face: int, card: Card | None) -> None:
    ink = theme.WHITE if card and card.loses else theme.INK
    if sides == 6:
        for pip in PIPS[face]:
            spot = cell.at(0.5 + pip.real / 4, 0.5 + pip.imag / 4)
            canvas.pill(around(spot, cell.w / 5, cell.w / 5), ink)
    elif cell.w > _ROOM_FOR_A_NUMBER:
        canvas.text(str(face), cell, max(theme.SMALL, int(cell.h * 0.55)), ink)


def _draw_shares(canvas: Canvas, box: Box, rules: Rules, dice: int, last_sum: int) -> None:
    roll = ways(rules, dice, last_sum)
    every = {64: box.grid(8, 8, 1), 216: box.inset(0, box.w / 6).grid(18, 12, 0.7)}
    cells = every.get(roll.total) or box.grid(10, 10, 1)
    losing, wipes = (round(len(cells) * some / roll.total) for some in (roll.losing, roll.wipe))
    for number, cell in enumerate(cells):
        bad = theme.WARNING if number < wipes else theme.MUD
        canvas.fill(cell, bad if number < losing else theme.PALE_GREEN)
