"""This module draws a small reminder of how the last turn ended, for anyone who missed it."""

from pig_game.engine.events import Banked, Busted, Scored, Wiped
from pig_game.engine.seats import Seat
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.acting.frame import colour_of
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.heads import Mood, draw_head


def draw_last_turn(canvas: Canvas, box: Box, view: View) -> None:
    """Draw who played last, and how many points they banked or lost."""
    outcome = view.outcome
    if isinstance(outcome, Scored):
        # The turn ended with no points to bank.
        outcome = Banked(outcome.player, 0)
    if isinstance(outcome, Banked | Busted | Wiped):
        canvas.draw_cached(box, _draw_reminder, view.setup.seats[outcome.player], outcome)


def _draw_reminder(
    canvas: Canvas, box: Box, player: Seat, outcome: Banked | Busted | Wiped
) -> None:
    canvas.pill(box, theme.CREAM, theme.THIN_LINE)
    head, rest = box.inset(4, 0).cut_left(40)
    icon, number = rest.cut_left(36)
    if isinstance(outcome, Banked):
        draw_head(canvas, player, head.inset(0, -5), Mood.HAPPY)
        symbol, ink = "bank-sign", theme.INK
        change = f"+{outcome.points}"
    else:
        draw_head(canvas, player, head.inset(0, -5), Mood.GIGGLING, muddy=True)
        symbol, ink = "splat", theme.MUD
        change = f"−{outcome.lost}" if outcome.lost else "0"
    canvas.draw_fitted(symbol, icon.centre, 26, colour_of(player))
    canvas.text(change, number.inset(2, 3), theme.LARGE, ink)
