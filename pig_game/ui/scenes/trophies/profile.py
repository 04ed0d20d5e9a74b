"""This module draws the chosen player's statistics, and their score against each rival."""

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import ROSETTE_COUNT, Progress
from pig_game.storage.trophies import Record, Rivalry
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.scenes.trophies import layout
from pig_game.ui.sprites.heads import Mood, draw_head


def draw_profile(canvas: Canvas, box: Box, record: Record, seat: Seat, progress: Progress) -> None:
    """Draw a player's head, name, rosettes and statistics."""
    profile = layout.Profile(box)
    draw_head(canvas, seat, profile.head, Mood.HAPPY)
    name_box = profile.name
    if progress.total:
        name_box = profile.name_beside_rosettes
        canvas.draw_fitted("rosette", profile.rosette_icon.centre, 48, theme.RED)
        figures = f"{progress.total} / {ROSETTE_COUNT}"
        canvas.text(figures, profile.rosette_count, theme.BODY)
    colour = theme.PLAYER_COLOURS[seat.colour].on_paper
    canvas.text(record.name, name_box, theme.HEADING, colour, LEFT)
    _draw_statistics(canvas, profile.statistics, record)
    # Translators: This heads the list of a player's rivals.
    canvas.text(_("Against…"), profile.rivals_heading, theme.LARGE, align=LEFT)


def draw_rivalry(canvas: Canvas, box: Box, rivalry: Rivalry) -> None:
    """Draw a rival's name, and how the chosen player has done against them."""
    row = layout.Rivalry(box)
    canvas.text(rivalry.rival, row.name, align=LEFT)
    # Translators: These are numbers of games. Room is tight.
    score = _("won {wins}, lost {losses}").format(wins=rivalry.wins, losses=rivalry.losses)
    canvas.text(score, row.score, align=RIGHT)


def _draw_statistics(canvas: Canvas, cells: list[layout.Statistic], record: Record) -> None:
    statistics = (
        ("cup", record.wins, _("Wins")),
        ("roll-sign", record.games, _("Games")),
        ("sack", record.best_turn, _("Best turn")),
        ("bolt", record.longest_streak, _("Best streak")),
    )
    for (icon, number, label), cell in zip(statistics, cells, strict=True):
        canvas.panel(cell.panel, theme.CREAM, corner=14, line=2, edge=theme.RULED, drop=0)
        canvas.draw_fitted(icon, cell.icon.centre, 48)
        canvas.text(str(number), cell.number, theme.TITLE, align=LEFT)
        canvas.text(label, cell.label, theme.SMALL, theme.SOFT_INK, LEFT)
