"""Today's wins, in tally marks."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.sprites.tallies import draw_tallies, lay_out

_HEADER, _ROW, _MOST_ROWS = 28, 36, 4


def wins_box(players: int) -> Box:
    rows = players if players <= _MOST_ROWS else (players + 1) // 2
    return Box(12, 50, 228, 24 + _HEADER + _ROW * rows)


def draw_wins_today(canvas: Canvas, box: Box, wins: tuple[tuple[Seat, int], ...]) -> None:
    draw_board(canvas, box, theme.PAPER, rim=7)
    header, rest = box.inset(14, 12).cut_top(_HEADER)
    cup, title = header.cut_left(30, 4)
    canvas.draw_fitted("cup", cup.centre, 26)
    canvas.text("Wins today", title, 19, align=LEFT)
    columns, counts = 1 + (len(wins) > _MOST_ROWS), [count for _, count in wins]
    for (seat, count), cell in zip(wins, rest.grid(columns, round(rest.h / _ROW)), strict=False):
        face, marks = cell.cut_left(_ROW, 2)
        leads = count == max(counts) and counts.count(count) == 1
        draw_head(canvas, replace(seat, crowned=leads), face)
        ink, layout = theme.PLAYER_COLOURS[seat.colour].on_paper, lay_out(marks, count)
        if layout.fits(count):
            draw_tallies(canvas, layout, count, ink)
        else:
            canvas.text(str(count), marks, theme.LARGE, ink, LEFT)
