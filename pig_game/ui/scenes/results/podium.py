"""The standings: the first three on a podium, and everyone else in front of it."""

from collections.abc import Sequence

from pig_game.engine.seats import Seat
from pig_game.text import numbers
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, share
from pig_game.ui.sprites.pigs import Mood, blinking, draw_head, draw_pig
from pig_game.ui.sprites.winner import draw_winner

BOX = Box(24, 130, 616, 466)

_HEIGHTS = {1: 190, 2: 135, 3: 100}
_BLOCK = 196


def draw_podium(canvas: Canvas, seats: Sequence[Seat], scores: Sequence[int], time: float) -> None:
    order = sorted(range(len(seats)), key=lambda seat: -scores[seat])
    # Equal scores share a place.
    places = [1 + sum(other > score for other in scores) for score in scores]
    stage, squat = BOX, 1.0
    if others := order[3:]:
        front, stage = BOX.cut_bottom(98, 14)
        squat = 0.62
        row = front.inset((5 - len(others)) * front.w / 10, 0)
        for seat, box in zip(others, row.columns(len(others), 6), strict=True):
            _draw_chip(canvas, seats[seat], scores[seat], places[seat], box)
    top = [order[1], order[0], *order[2:3]]
    row = stage.inset((stage.w - _BLOCK * len(top)) / 2, 0)
    rising = overshoot(share(time, 0, 0.6))
    for seat, column in zip(top, row.columns(len(top), 4), strict=True):
        height = 92 + (_HEIGHTS[places[seat]] - 92) * squat * rising
        block = column.cut_bottom(height)[0]
        canvas.panel(block, theme.PALE_GOLD, theme.SMALL_CORNER)
        score, rest = block.inset(8, 6).cut_top(42)
        place = score.cut_left(38)[0]
        canvas.text(str(scores[seat]), score.inset(38, 0), 42)
        canvas.text(seats[seat].name, rest.cut_top(36)[0], 22)
        canvas.text(numbers.place(places[seat]), place, theme.SMALL)
        x, y = block.at(0.5, 0)
        if places[seat] == 1:
            draw_winner(canvas, seats[seat], (x, y + 3), time)
        else:
            draw_pig(canvas, seats[seat], (x, y + 3), 112, blinking(Mood.CALM, time, seat))


def _draw_chip(canvas: Canvas, seat: Seat, score: int, place: int, box: Box) -> None:
    canvas.panel(box, corner=14, line=theme.THIN_LINE)
    name, rest = box.inset(6, 4).cut_bottom(36)
    head, figures = rest.columns(2)
    draw_head(canvas, seat, head)
    rank, points = figures.cut_top(22)
    canvas.text(numbers.place(place), rank, theme.SMALLEST, theme.SOFT_INK)
    canvas.text(str(score), points, 26, theme.KITS[seat.colour].on_paper)
    canvas.text(seat.name, name, theme.SMALL)
