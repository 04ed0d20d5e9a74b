"""This module draws the name of the game."""

from pig_game.engine.seats import Seat
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped, wave
from pig_game.ui.scenes.menu import layout
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood, head, look_of

_MASCOT = look_of(Seat("", "red", hat="straw-hat"))


def draw_logo(canvas: Canvas, time: float) -> None:
    """Draw the name between a die and a pig's head, all swaying gently."""
    sway = wave(time, 0.4)
    x, y = layout.LOGO_DIE
    die_tilt = stepped(14 + 4 * sway, 2)
    draw_die(canvas, Die("blue"), 5, (x, y - 4 * sway), 64, die_tilt)
    pig_tilt = stepped(10 - 4 * sway, 2)
    canvas.stamp(head(canvas, _MASCOT, Mood.HAPPY), layout.LOGO_PIG, 0.72, pig_tilt)
    box = layout.LOGO.moved(0, 3 * sway)
    letter_size = layout.LOGO.h - 2
    # Translators: the name of the game, as its logo. Room is tight.
    canvas.text(_("PIG!"), box, letter_size, theme.PINK, outline=10)
