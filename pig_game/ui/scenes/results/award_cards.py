"""The awards, a few at a time."""

from collections.abc import Sequence

from pig_game.engine.seats import Seat
from pig_game.play.awards import Award
from pig_game.text import awards as say
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.pigs import Mood, draw_head

PER_PAGE = 6

_NAMED = 2


def draw_awards(canvas: Canvas, area: Box, awards: Sequence[Award], seats: Sequence[Seat]) -> None:
    tall = len(awards) <= 3
    for award, box in zip(awards, area.grid(3, 1 if tall else 2, 10), strict=False):
        winners = [seats[seat] for seat in award.winners]
        canvas.panel(box, corner=16, line=theme.LINE if tall else theme.THIN_LINE)
        title, rest = box.inset(8, 6).cut_top(34 if tall else 24)
        detail, rest = rest.cut_bottom(28 if tall else 20)
        called, reason = say.citation(award.prize, award.amount)
        names = say.winners([seat.name for seat in winners])
        canvas.text(called, title, 22 if tall else theme.BODY)
        canvas.text(reason, detail, theme.SMALL if tall else theme.SMALLEST, theme.SOFT_INK)
        heads = rest
        if len(winners) <= _NAMED:
            if tall:
                label, heads = rest.cut_bottom(38)
            else:
                heads, label = rest.cut_left(58 if len(winners) == 1 else 72, 2)
            canvas.text(names, label, theme.BODY)
        else:
            label, heads = rest.cut_right(62)
            canvas.text(names, label, theme.SMALL)
        rows = 1 + (len(winners) > 4)
        for seat, cell in zip(winners, heads.grid(-(-len(winners) // rows), rows), strict=False):
            draw_head(canvas, seat, cell, Mood.HAPPY)
