"""The chance of a bust, as a grid of rolls."""

from itertools import product

from pig_game.engine.cards import deciding_card
from pig_game.engine.rules import FACES, Rules
from pig_game.strategy.odds import ways
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.cube import PIPS

_COLOURS = {"bust": theme.MUD, "wipe": theme.WARNING}


def draw_odds(canvas: Canvas, rules: Rules, dice: int, box: Box) -> None:
    """Every way that up to three dice can land, or else 100 typical rolls. Bad ones are dark."""
    canvas.layer(box, _draw_grid, rules, dice)


def _draw_grid(canvas: Canvas, box: Box, rules: Rules, dice: int) -> None:
    wide = box.inset(0, box.w / 6)
    if dice <= 2:
        cells = wide.grid(3, 2, 2) if dice == 1 else box.grid(6, 6, 1.5)
        cards = [deciding_card(rules, faces) for faces in product(FACES, repeat=dice)]
        colours = [_COLOURS.get(card.then if card else "", theme.PALE_GREEN) for card in cards]
    else:
        cells = wide.grid(18, 12, 0.7) if dice == 3 else box.grid(10, 10, 1)
        roll = ways(rules, dice)
        losing = round(len(cells) * (roll.bust + roll.wipe) / roll.total)
        colours = [theme.MUD if n < losing else theme.PALE_GREEN for n in range(len(cells))]
    for cell, colour in zip(cells, colours, strict=True):
        if dice <= 2:
            canvas.panel(cell, colour, cell.w / 5, 0, drop=0)
        else:
            canvas.fill(cell, colour)
    for face, cell, colour in zip(FACES, cells, colours, strict=False) if dice == 1 else ():
        for pip in PIPS[face]:
            spot = around(cell.at(0.5 + pip.real / 4, 0.5 + pip.imag / 4), cell.w / 5, cell.w / 5)
            canvas.pill(spot, theme.INK if colour == theme.PALE_GREEN else theme.WHITE)
