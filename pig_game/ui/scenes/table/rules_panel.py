"""This module lays Today's rules over the table, and says beneath them who starts."""

from pig_game.engine.cards import Card
from pig_game.play.view import View
from pig_game.text import table as say
from pig_game.text.todays_rules import Topic
from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.todays_rules import draw_todays_rules


def draw_rules_panel(
    canvas: Canvas, view: View, being_read: Card | Topic | None, *, has_owl: bool
) -> None:
    """Draw the rules over the dimmed table. They keep clear of the owl's bubble, if it is there."""
    below = layout.top_of(view).bubble.bottom if has_owl else 0
    draw_todays_rules(canvas, view.setup.rules, view.seat.dice_colour, being_read, below)
    canvas.panel(layout.STARTER)
    draw_head(canvas, view.seat, layout.STARTER_HEAD, Mood.HAPPY)
    # The rules hide the tray, where a note would be written.
    words = view.note or say.starts(view.seat.name)
    canvas.text(words, layout.STARTER_WORDS, theme.LARGE, align=LEFT)
