"""Everyone on stage, each on a block with their score and their award."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.play.awards import Award
from pig_game.text.awards import citation
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, progress, stepped
from pig_game.ui.render.lettering import CENTRE, LEFT, RIGHT
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import crown_height
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose, looping

FLOOR = 622

_ROOM = Box(16, 0, 1248, FLOOR)
_WIDEST, _NARROW = 296, 230
_BLOCK = "#fbe7a8"


class PodiumPlace(NamedTuple):
    seat: int
    rank: int  # equal scores share one, and stand equally high
    block: Box


def places(scores: Sequence[int]) -> list[PodiumPlace]:
    """From left to right. The winner is in the middle, and the rest go to either side in turn."""
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    row = order[1::2][::-1] + order[::2]
    width = min(_WIDEST, (_ROOM.w - 8 * (len(row) - 1)) / len(row))
    columns = around(_ROOM.centre, len(row) * (width + 8) - 8, _ROOM.h).columns(len(row), 8)
    ranks = [1 + sum(other > score for other in scores) for score in scores]
    lowest, step = (124, 64) if width > _NARROW else (176, 70)
    return [
        PodiumPlace(
            seat,
            ranks[seat],
            column.cut_bottom(lowest + step * (max(ranks) - ranks[seat]) / max(1, max(ranks) - 1))[
                0
            ],
        )
        for seat, column in zip(row, columns, strict=True)
    ]


def draw_podium(
    canvas: Canvas,
    seats: Sequence[Seat],
    scores: Sequence[int],
    given: Sequence[Award],
    time: float,
) -> None:
    stands = places(scores)
    for seat, rank, block in stands:
        canvas.draw_cached(
            block, _draw_block, seats[seat], rank, scores[seat], given[seat] if given else None
        )
    # The winner is drawn last, in front.
    for number, (seat, rank, block) in sorted(enumerate(stands), key=lambda stand: -stand[1].rank):
        size = STANDING * min(1, block.w / 236) * (1 if rank == 1 else 0.86)
        act = acts.TRIUMPH if rank == 1 else (acts.CLAP, acts.WAVE)[number % 2]
        landing = Pose(
            y=-420 * (1 - ease_in(progress(time, -0.3, 0.1 + 0.06 * (len(seats) - rank))))
        )
        pose = looping(act, stepped(time + 0.17 * number, 1 / 50)).plus(landing)
        pig = Standing(seats[seat], pose, block.moved(0, 6).at(0.5, 0), size)
        pig.draw(canvas)
        if rank == 1:
            canvas.draw_fitted(
                "crown", pig.above_head(crown_height(seats[seat])), 60, zoom=size / STANDING
            )
            x, y = pig.hoof(1)
            canvas.draw_symbol("cup", (x + 12, y + 6), 1.3, zoom=size / STANDING, angle=14)


def _draw_block(
    canvas: Canvas, box: Box, seat: Seat, rank: int, score: int, award: Award | None
) -> None:
    kit, wide = theme.PLAYER_COLOURS[seat.colour], box.w > _NARROW
    canvas.panel(box, _BLOCK, 16)
    plate, face = box.inset(8 if wide else 6).cut_bottom(58 if wide else 82, 2)
    if wide:
        number, name = face.cut_bottom(46)[0].inset(6, 0).cut_right(84, 4)
    else:
        name, rest = face.cut_bottom(42)
        number = rest.cut_bottom(36)[0]
    canvas.text(seat.name, name, 26 if wide else 20, align=LEFT if wide else CENTRE)
    figure = number if wide else number.cut_left(26)[1]
    canvas.text(str(score), figure, 40 if wide else 32, kit.on_paper, RIGHT if wide else CENTRE)
    if rank == 1:
        canvas.text("1", face.cut_top(64)[0].inset(0, 4), 50, theme.WHITE, outline=4.5)
    canvas.panel(plate, theme.CREAM, 12, theme.THIN_LINE, drop=0)
    if award:
        title, detail = citation(*award)
        rosette, words = plate.inset(8, 5).cut_left(42 if wide else 0, 4 * wide)
        if wide:
            canvas.draw_fitted("rosette", rosette.centre, 52, kit.colour)
        else:
            canvas.draw_fitted("rosette", (number.x + 15, number.centre[1]), 36, kit.colour)
        top, bottom = words.cut_top(25)
        canvas.text(title, top, 21 if wide else 19, align=LEFT if wide else CENTRE)
        canvas.text(detail, bottom, theme.SMALL, theme.SOFT_INK, LEFT if wide else CENTRE)
