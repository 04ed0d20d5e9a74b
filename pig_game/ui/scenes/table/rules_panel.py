"""This module lays Today's rules over the table, with who starts and the button that rolls."""

from collections.abc import Sequence
from dataclasses import replace

from pig_game.play.playback import Playback
from pig_game.text import table as say
from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.moves import move_controls
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.todays_rules import draw_todays_rules
from pig_game.ui.widgets.focus import Control, Focus


def draw_rules_panel(
    canvas: Canvas, playback: Playback, corner_buttons: Sequence[Control], focus: Focus
) -> None:
    """Draw the rules over the dimmed table, and then again the buttons that still work."""
    view = playback.view
    draw_todays_rules(
        canvas, view.setup.rules, view.seat.dice_colour, playback.todays_rules.being_read
    )
    canvas.panel(layout.STARTER)
    draw_head(canvas, view.seat, layout.STARTER_HEAD, Mood.HAPPY)
    # The rules hide the tray, where a note would be written.
    words = view.note or say.starts(view.seat.name)
    canvas.text(words, layout.STARTER_WORDS, theme.LARGE, align=LEFT)
    # Roll is lit for a computer pig too, since a press tells it to begin.
    moves = move_controls(replace(view, ready=True), playback)
    for button in (*moves, *corner_buttons):
        if button.key != "hold":
            button.draw(canvas, focus)
