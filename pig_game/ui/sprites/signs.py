"""This module draws the fair's woodwork and banners, which every screen shares."""

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.render.lettering import CENTRE, paint_text
from pig_game.ui.render.sprite import Words

BOARD_RIM = 12

_RIBBON_END_WIDTH = 44
_MIN_RIBBON_WIDTH = 220


def draw_board(canvas: Canvas, box: Box, inside: str = theme.CREAM, rim: float = BOARD_RIM) -> None:
    """Draw a panel with a wooden rim."""
    canvas.panel(box, theme.WOOD, corner=theme.CORNER + rim)
    canvas.panel(box.inset(rim), inside, line=theme.THIN_LINE, drop=0)
    # Two pale streaks on the rim suggest the grain of the wood.
    for across, down in ((0.05, 0), (0.7, 1)):
        x, y = box.inset(rim, rim / 2 + 0.5).at(across, down)
        canvas.pill(Box(x, y - 1.5, box.w / 6, 3), theme.PALE_WOOD)


def draw_ribbon(
    canvas: Canvas,
    at: Point,
    words: str,
    colour: str,
    size: float,
    widest: float = 900,
    zoom: float = 1,
) -> None:
    """Draw a title on a ribbon that is as wide as it needs, with its centre at a point."""
    width = min(widest, max(_MIN_RIBBON_WIDTH, canvas.width_of(words, size) + 64))
    cloth = around((0, 0), round(width), size + 24)
    frame = cloth.inset(-_RIBBON_END_WIDTH, -12)
    canvas.stamp(canvas.compose(frame, _draw_ribbon, cloth, words, colour, size), at, zoom)


def _draw_ribbon(canvas: Canvas, cloth: Box, words: str, colour: str, size: float) -> None:
    for facing in (1, -1):
        canvas.draw_symbol("ribbon-end", (facing * (cloth.x + 12), 8), colour=colour, facing=facing)
    canvas.panel(cloth, colour, corner=12, drop=0)
    canvas.text(words, cloth.inset(14, 8), size, theme.WHITE, outline=3.5)


def draw_number(
    canvas: Canvas, number: object, at: Point, size: float, colour: str, zoom: float = 1
) -> None:
    """Draw a number, with an outline unless it is the colour of ink.

    Each digit is cached by itself, since the number may change in every frame.
    """
    digits = str(number)
    zoom = stepped(zoom, 1 / 12)
    outline = 0 if colour == theme.INK else size / 12
    spacing = outline / 2 if outline else -2
    widths = [(canvas.width_of(digit, size) + spacing) * zoom for digit in digits]
    room = (2 * size, 2 * size)
    x = at[0] - sum(widths) / 2
    for digit, width in zip(digits, widths, strict=True):
        sprite = canvas.sprites.picture(paint_text, digit, room, size, colour, CENTRE, outline)
        canvas.stamp(sprite, (x + width / 2, at[1]), zoom)
        x += width
    if digits:
        canvas.record_words(Words(digits, around(at, 5 * size, size * 1.2), size))


def draw_name_plate(canvas: Canvas, box: Box, seat: Seat) -> None:
    """Draw a player's name on a plate, cut short if it would take more than two lines."""
    canvas.panel(box, theme.CREAM, line=theme.THIN_LINE, drop=0)
    room = box.inset(7, 2)
    name = shortened(canvas, seat.name, 2 * room.w)
    canvas.text(name, room, theme.BODY, theme.PLAYER_COLOURS[seat.colour].on_paper)


def shortened(canvas: Canvas, name: str, width: float) -> str:
    """Return a name, cut short if it is wider than this even in the smallest type."""
    while canvas.width_of(name, theme.SMALL) > width:
        name = name[:-2] + "…"
    return name


def draw_meadow(canvas: Canvas, box: Box) -> None:
    """Draw a framed patch of sky and grass, for one pig to stand in."""
    canvas.panel(box, theme.DAY[1], line=0, drop=0)
    canvas.panel(box.cut_bottom(0.26 * box.h)[0], theme.GRASS, line=0, drop=0)
    canvas.panel(box, None, line=theme.THIN_LINE, drop=0)
