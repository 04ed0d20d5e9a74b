"""The bench that the seated pigs stand on."""

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose

_ROOM = Box(24, 140, 1232, 250)
_WIDEST = 230
_HEADING = Box(240, 50, 800, 76)


def places(count: int, floor: float = _ROOM.bottom) -> list[Box]:
    room = _ROOM._replace(h=floor - _ROOM.y)
    return around(room.centre, min(room.w, _WIDEST * count), room.h).columns(count)


def draw_scenery(canvas: Canvas, heading: str, floor: float = _ROOM.bottom) -> None:
    draw_fairground(canvas, 250)
    draw_bunting(canvas)
    canvas.text(heading, _HEADING, 58, theme.WHITE, outline=6)
    for x in (110, 630, 1150):
        canvas.panel(Box(x, floor + 24, 24, 38), theme.WOOD, 5, drop=0)
    canvas.panel(Box(_ROOM.x, floor, _ROOM.w, 36), theme.WOOD, 10)


def draw_pig(canvas: Canvas, place: Box, seat: Seat, pose: Pose) -> None:
    size = STANDING * min(0.82, place.w / 236, place.h / 290)
    Standing(seat, pose, place.moved(0, 3).at(0.5, 1), size).draw(canvas)
