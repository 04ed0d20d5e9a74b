"""The chance of a bust, as a grid of rolls."""

from functools import lru_cache
from itertools import product

from pig_game.engine.rules import FACES, Rules
from pig_game.strategy.odds import ways
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas, remembered
from pig_game.ui.sprites.cube import PIPS


@remembered
def draw_odds(canvas: Canvas, rules: Rules, dice: int, box: Box) -> None:
    """Every way that up to three dice can land, or else 100 typical rolls. Bad ones are dark."""
    canvas.shapes(_odds_picture(rules, dice, box.w), Box(0, 0, box.w, box.w), (box.x, box.y))


@lru_cache(maxsize=4)
def _odds_picture(rules: Rules, dice: int, side: float) -> str:
    square = Box(0, 0, side, side)
    if dice == 1:
        cells = square.inset(0, side / 6).grid(3, 2, 2)
        bad = [face == rules.bad_number for face in FACES]
    elif dice == 2:
        cells = square.grid(6, 6, 1.5)
        saved = (rules.bad_number,) * 2 if rules.all_bad == "bonus" else None
        bad = [rules.bad_number in roll and roll != saved for roll in product(FACES, FACES)]
    else:
        cells = square.inset(0, side / 6).grid(18, 12, 0.7) if dice == 3 else square.grid(10, 10, 1)
        roll = ways(rules, dice)
        losing = round(len(cells) * (roll.bust + roll.wipe) / roll.total)
        bad = [number < losing for number in range(len(cells))]
    shapes = [
        f'<rect x="{cell.x}" y="{cell.y}" width="{cell.w}" height="{cell.h}" rx="{cell.w / 5}" '
        f'fill="{theme.WARNING if loses else theme.PALE_GREEN}"/>'
        for cell, loses in zip(cells, bad, strict=True)
    ]
    if dice == 1:
        shapes += [
            f'<circle cx="{cell.centre[0] + pip.real * cell.w / 4}" r="{cell.w / 10}" '
            f'cy="{cell.centre[1] + pip.imag * cell.w / 4}" '
            f'fill="{theme.WHITE if loses else theme.INK}"/>'
            for face, cell, loses in zip(FACES, cells, bad, strict=True)
            for pip in PIPS[face]
        ]
    return f'<g stroke="none">{"".join(shapes)}</g>'
