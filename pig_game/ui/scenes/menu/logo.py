"""The name of the game."""

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped, wave
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood, head, look_of

_LOGO = Box(470, 12, 300, 130)
_MASCOT = look_of(Seat("", "red", hat="straw-hat"))


def draw_logo(canvas: Canvas, time: float) -> None:
    sway = wave(time, 0.4)
    draw_die(canvas, Die("blue"), 5, (446, 92 - 4 * sway), 64, stepped(14 + 4 * sway, 2))
    canvas.stamp(head(canvas, _MASCOT, Mood.HAPPY), (806, 98), 0.72, stepped(10 - 4 * sway, 2))
    canvas.text("PIG!", _LOGO.moved(0, 3 * sway), 128, theme.PINK, outline=10)
