"""This module draws the parts that the lab's charts share."""

from collections.abc import Sequence

from pig_game.engine.rules import Rules
from pig_game.lab.dice import WatchedRoll
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.lab.layout import Pane
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.signs import draw_number

_NOTE_WIDTH = 38
_DIE_SIZE = 24
_MOST_DICE_SHOWN = 2


def draw_heading(canvas: Canvas, pane: Pane, icon: str, heading: str) -> None:
    canvas.draw_fitted(icon, pane.icon.centre, 28, theme.PINK)
    canvas.text(heading, pane.heading, theme.BODY, align=LEFT)


def draw_rolls(canvas: Canvas, row: Box, rules: Rules, rolls: Sequence[WatchedRoll]) -> float:
    """Draw as many of the latest rolls as fit in a row, and return the x at which they end.

    A roll of many dice is shown as its sum.
    """
    as_dice = rules.dice <= _MOST_DICE_SHOWN
    pitch = 8 + (_DIE_SIZE + 5) * rules.dice if as_dice else 52
    shown = list(rolls)
    while sum(pitch + _NOTE_WIDTH * _has_a_note(roll) for roll in shown) > row.w:
        del shown[0]
    x, y = row.at(0, 0.5)
    for roll in shown:
        cell = Box(x, y - 17, pitch - 3, 34)
        canvas.panel(cell, theme.MUD if roll.loses else theme.PALE_GREEN, 9, 0, drop=0)
        if as_dice:
            for face, box in zip(roll.faces, cell.inset(2).columns(rules.dice), strict=True):
                draw_die(canvas, Die("white", rules.sides), face, box.centre, _DIE_SIZE)
        else:
            colour = theme.WHITE if roll.loses else theme.INK
            canvas.text(str(sum(roll.faces)), cell, theme.SMALL, colour)
        x += pitch
        if _has_a_note(roll):
            _draw_note(canvas, Box(x - 3, cell.y, _NOTE_WIDTH, cell.h), roll)
            x += _NOTE_WIDTH
    return x


def _has_a_note(roll: WatchedRoll) -> bool:
    """Say whether a roll is a minus or a second chance, which its dice alone would not show."""
    return roll.undone or roll.points < 0


def _draw_note(canvas: Canvas, box: Box, roll: WatchedRoll) -> None:
    if roll.undone:
        canvas.draw_fitted("again", box.centre, 26)
    else:
        canvas.text(f"−{-roll.points}", box, theme.BODY, theme.RED)


def draw_baseline(canvas: Canvas, plot: Box) -> None:
    """Draw the line that a chart's bars stand on."""
    canvas.fill(Box(plot.x, plot.bottom, plot.w, 2), theme.INK)


def bar_in(column: Box, share: float) -> Box:
    """Return the bar that fills a share of a column's height."""
    return column.cut_bottom(column.h * min(1, share))[0]


def draw_bar(canvas: Canvas, bar: Box, colour: str) -> None:
    """Draw an outlined bar with plain fills, since it may change in every frame."""
    if bar.h < 1:
        return
    canvas.fill(bar, theme.INK)
    edge = min(2, bar.w / 6)
    if bar.h > edge + 1:
        canvas.fill(bar.inset(edge, 0).cut_top(edge)[1], colour)


def draw_bar_value(canvas: Canvas, value: str, bar: Box, size: int) -> None:
    """Write a value above its bar."""
    draw_number(canvas, value, (bar.centre[0], bar.y - 0.7 * size - 2), size, theme.INK)


def draw_exact_mark(canvas: Canvas, column: Box, share: float) -> None:
    """Mark the exact answer, at a share of a column's height."""
    canvas.fill(Box(column.x, bar_in(column, share).y - 2, column.w, 4), theme.BLUE)


def draw_exact_key(canvas: Canvas, pane: Pane) -> None:
    """Draw the key that explains the marks of the exact answers."""
    canvas.fill(around(pane.key.cut_left(24)[0].centre, 24, 4), theme.BLUE)
    colour = theme.PLAYER_COLOURS["blue"].on_paper
    # Translators: a chart's key to the answers that were calculated, not rolled. Room is tight.
    canvas.text(_("exact"), pane.key.cut_left(30)[1], theme.SMALL, colour, LEFT)
