"""How the turn before ended, as a small picture on the tray's edge, for anyone who missed it."""

from pig_game.engine.events import Banked, Busted, Wiped
from pig_game.engine.seats import Seat
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.heads import Mood, draw_head

_SLIP = Box(layout.EARLIER.x - 6, layout.EARLIER.y, 150, 34)


def draw_last_turn(canvas: Canvas, view: View) -> None:
    match view.outcome:
        case Banked(player, points):
            canvas.draw_cached(
                _SLIP, draw_slip, view.setup.seats[player], "bank-sign", f"+{points}"
            )
        case Busted(player, lost) | Wiped(player, lost):
            figure = f"−{lost}" if lost else "0"
            canvas.draw_cached(_SLIP, draw_slip, view.setup.seats[player], "splat", figure)


def draw_slip(canvas: Canvas, box: Box, seat: Seat, sign: str, figure: str) -> None:
    fell = sign == "splat"
    canvas.pill(box, theme.CREAM, theme.THIN_LINE)
    face, rest = box.inset(4, 0).cut_left(40)
    icon, words = rest.cut_left(36)
    draw_head(canvas, seat, face.inset(0, -5), Mood.GIGGLING if fell else Mood.HAPPY, fell)
    canvas.draw_fitted(sign, icon.centre, 26, theme.PLAYER_COLOURS[seat.colour].colour)
    canvas.text(figure, words.inset(2, 3), 24, theme.MUD if fell else theme.INK)
