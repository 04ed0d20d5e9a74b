"""This module draws the board that tallies today's wins."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.results.layout import WinsBoard
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.sprites.tallies import draw_tallies, lay_out


def draw_wins_today(canvas: Canvas, box: Box, wins: tuple[tuple[Seat, int], ...]) -> None:
    """Draw each player's head and their wins. A lone leader wears a crown."""
    board = WinsBoard(box, len(wins))
    draw_board(canvas, box, theme.PAPER, rim=7)
    canvas.draw_fitted("cup", board.cup.centre, 26)
    canvas.text(_("Wins today"), board.title, theme.BODY, align=LEFT)
    counts = [count for _seat, count in wins]
    for (seat, count), (head, tally) in zip(wins, board.heads_and_tallies, strict=False):
        is_lone_leader = count == max(counts) and counts.count(count) == 1
        draw_head(canvas, replace(seat, crowned=is_lone_leader), head)
        _draw_count(canvas, tally, count, theme.PLAYER_COLOURS[seat.colour].on_paper)


def _draw_count(canvas: Canvas, box: Box, count: int, colour: str) -> None:
    """Draw a count as tally marks, or as a number if the marks do not fit."""
    marks = lay_out(box, count)
    if marks.fits(count):
        draw_tallies(canvas, marks, count, colour)
    else:
        canvas.text(str(count), box, theme.LARGE, colour, LEFT)
