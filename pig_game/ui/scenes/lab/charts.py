"""What the lab's pictures share."""

from collections.abc import Sequence

from pig_game.engine.rules import Rules
from pig_game.lab.dice import Seen
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.signs import draw_number

LEFT_PANE, RIGHT_PANE = Box(40, 178, 1200, 426).cut_left(500, 14)
_DIE = 26


def draw_heading(canvas: Canvas, box: Box, sign: str, words: str) -> Box:
    """Returns the room that is left."""
    heading, rest = box.inset(14, 8).cut_top(34, 4)
    icon, label = heading.cut_left(36, 6)
    canvas.draw_fitted(sign, icon.centre, 28, theme.PINK)
    canvas.text(words, label, 22, align=LEFT)
    return rest


def draw_rolls(canvas: Canvas, row: Box, rules: Rules, rolls: Sequence[Seen]) -> float:
    """The last that fit. A handful is shown as its sum. Returns where they end."""
    pitch = 8 + (_DIE + 3) * rules.dice if rules.dice <= 2 else 52
    x, y = row.x, row.centre[1]
    for seen in rolls[-int(row.w / pitch) :]:
        cell = Box(x, y - 17, pitch - 3, 34)
        canvas.panel(cell, theme.MUD if seen.loses else theme.PALE_GREEN, 9, 0, drop=0)
        if rules.dice > 2:
            canvas.text(str(sum(seen.faces)), cell, 18, theme.WHITE if seen.loses else theme.INK)
        else:
            for face, spot in zip(seen.faces, cell.inset(2).columns(rules.dice), strict=True):
                draw_die(canvas, Die("white", rules.sides), face, spot.centre, _DIE - 2)
        x += pitch
    return x


def draw_bar(canvas: Canvas, column: Box, share: float, colour: str) -> Box:
    """Plain fills, since a bar changes in every frame."""
    bar = column.cut_bottom(column.h * min(1, share))[0]
    if bar.h >= 1:
        canvas.fill(bar, theme.INK)
        edge = min(2, bar.w / 6)
        if bar.h > edge + 1:
            canvas.fill(bar.inset(edge, 0).cut_top(edge)[1], colour)
    return bar


def draw_mark(canvas: Canvas, column: Box, share: float) -> None:
    """Where the exact answer is."""
    y = column.bottom - column.h * min(1, share)
    canvas.fill(Box(column.x, y - 2, column.w, 4), theme.BLUE)


def draw_key_to_marks(canvas: Canvas, pane: Box) -> None:
    key = around((pane.right - 56, pane.y + 25), 88, 24)
    canvas.fill(around((key.x + 12, key.centre[1]), 24, 4), theme.BLUE)
    canvas.text(
        "exact", key.cut_left(30)[1], theme.SMALL, theme.PLAYER_COLOURS["blue"].on_paper, LEFT
    )


def draw_figure(canvas: Canvas, figure: str, bar: Box, size: int = 22) -> None:
    draw_number(canvas, figure, (bar.centre[0], bar.y - 0.7 * size - 2), size, theme.INK)
