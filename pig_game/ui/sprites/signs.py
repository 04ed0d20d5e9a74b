"""The fair's woodwork and banners, which every screen shares."""

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.render.lettering import CENTRE, paint_text
from pig_game.ui.render.sprite import Words

_RIM = 12
_RIBBON_END = 44


def draw_board(canvas: Canvas, box: Box, inside: str = theme.CREAM, rim: float = _RIM) -> None:
    canvas.panel(box, theme.WOOD, 18 + rim)
    canvas.panel(box.inset(rim), inside, 18, theme.THIN_LINE, drop=0)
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
    width = min(widest, max(220, canvas.width_of(words, size) + 64))
    cloth = around((0, 0), round(width), size + 24)
    frame = cloth.inset(-_RIBBON_END, -12)
    canvas.stamp(canvas.compose(frame, _draw_ribbon, cloth, words, colour, size), at, zoom)


def _draw_ribbon(canvas: Canvas, cloth: Box, words: str, colour: str, size: float) -> None:
    for way in (1, -1):
        canvas.draw_symbol("ribbon-end", (way * (cloth.x + 12), 8), colour=colour, facing=way)
    canvas.panel(cloth, colour, 12, drop=0)
    canvas.text(words, cloth.inset(14, 8), size, theme.WHITE, outline=3.5)


def draw_number(
    canvas: Canvas, number: object, at: Point, size: float, colour: str, zoom: float = 1
) -> None:
    """Outlined, unless it is ink. It is stamped digit by digit, since it may change each frame."""
    zoom, digits = stepped(zoom, 1 / 12), str(number)
    outline = 0 if colour == theme.INK else size / 12
    widths = [(canvas.width_of(digit, size) + (outline / 2 or -2)) * zoom for digit in digits]
    x = at[0] - sum(widths) / 2
    for digit, width in zip(digits, widths, strict=True):
        sprite = canvas.sprite(
            paint_text, digit, (2 * size, 2 * size), size, colour, CENTRE, outline
        )
        canvas.stamp(sprite, (x + width / 2, at[1]), zoom)
        x += width
    if digits:
        canvas.note(Words(digits, around(at, 5 * size, size * 1.2), size))


def draw_name_plate(canvas: Canvas, box: Box, seat: Seat) -> None:
    """A name that would have to take more than two lines is cut short instead."""
    canvas.panel(box, theme.CREAM, 18, theme.THIN_LINE, drop=0)
    room, name = box.inset(7, 2), seat.name
    while canvas.width_of(name, theme.SMALL) > 2 * room.w:
        name = name[:-2] + "…"
    canvas.text(name, room, 21, theme.PLAYER_COLOURS[seat.colour].on_paper)


def draw_meadow(canvas: Canvas, box: Box) -> None:
    """A frame for one pig."""
    canvas.panel(box, theme.DAY[1], line=0, drop=0)
    canvas.panel(box.cut_bottom(0.26 * box.h)[0], theme.GRASS, line=0, drop=0)
    canvas.panel(box, None, line=theme.THIN_LINE, drop=0)
