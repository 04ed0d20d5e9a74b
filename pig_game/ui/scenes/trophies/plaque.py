"""This module draws the plaque, which has a player's figures and their score against each rival."""

from pig_game.fair.rosettes import ROSETTE_COUNT, Progress
from pig_game.storage.trophies import Record, Rivalry
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.scenes.trophies import layout
from pig_game.ui.sprites.signs import shortened

_BRASS = theme.mix(theme.PALE_GOLD, theme.CREAM, 0.35)
_SCREW_DIAMETER = 10


def draw_plaque(canvas: Canvas, box: Box, record: Record, progress: Progress) -> None:
    """Draw a player's figures, and the heading of the list of their rivals."""
    plaque = _draw_brass(canvas, box)
    figures = [
        ("cup", str(record.wins), _("Wins")),
        ("roll-sign", str(record.games), _("Games")),
        ("sack", str(record.best_turn), _("Best turn")),
        ("bolt", str(record.longest_streak), _("Best streak")),
    ]
    if not record.bot:
        rosettes = f"{progress.total} / {ROSETTE_COUNT}"
        figures.append(("rosette", rosettes, _("Rosettes")))
    cells = plaque.figures.columns(len(figures), 6)
    for (icon, number, label), cell in zip(figures, cells, strict=True):
        figure = layout.Figure(cell)
        canvas.draw_within(icon, figure.icon, theme.RED)
        canvas.text(number, figure.number, theme.LARGE)
        canvas.text(label, figure.label, theme.SMALL)
    canvas.pill(plaque.divider, theme.DARK_GOLD)
    # Translators: This heads the list of a player's rivals.
    canvas.text(_("Against…"), plaque.rivals_heading.inset(8, 0), theme.BODY, align=LEFT)


def draw_invitation(canvas: Canvas, box: Box) -> None:
    """Draw the plaque as it is while nobody has finished a game."""
    plaque = _draw_brass(canvas, box)
    canvas.text(_("Finish a game, and your name goes up here!"), plaque.invitation, theme.HEADING)


def draw_rivalry(canvas: Canvas, box: Box, rivalry: Rivalry) -> None:
    """Draw a rival's name, and how the chosen player has done against them."""
    row = layout.Rivalry(box)
    canvas.text(shortened(canvas, rivalry.rival, row.name.w), row.name, align=LEFT)
    # Translators: These are numbers of games. Room is tight.
    score = _("won {wins}, lost {losses}").format(wins=rivalry.wins, losses=rivalry.losses)
    canvas.text(score, row.score, align=RIGHT)


def _draw_brass(canvas: Canvas, box: Box) -> layout.Plaque:
    """Draw a blank plaque, and return its layout."""
    plaque = layout.Plaque(box)
    canvas.panel(box, _BRASS, corner=14, line=theme.THIN_LINE, drop=0)
    for screw in plaque.screws:
        canvas.pill(around(screw, _SCREW_DIAMETER, _SCREW_DIAMETER), theme.DARK_GOLD, line=2)
    return plaque
