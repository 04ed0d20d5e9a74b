"""This module draws the bench, and the players' pigs that stand on it."""

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.players import layout
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose


def draw_scenery(canvas: Canvas, heading: str, pigs: Box) -> None:
    """Draw the fairground, the heading, and a bench under the area where the pigs stand."""
    draw_fairground(canvas, layout.HORIZON)
    draw_bunting(canvas)
    canvas.text(heading, layout.HEADING, theme.HUGE, theme.WHITE, outline=6)
    for leg in layout.bench_legs(pigs):
        canvas.panel(leg, theme.WOOD, corner=5, drop=0)
    canvas.panel(layout.bench_plank(pigs), theme.WOOD, corner=10)


def draw_pig(canvas: Canvas, box: Box, seat: Seat, pose: Pose) -> None:
    """Draw a pig that stands on the bottom edge of the box, and is scaled to fit it."""
    size = STANDING * min(0.82, box.w / 236, box.h / 290)
    feet = box.moved(0, 3).at(0.5, 1)
    Standing(seat, pose, feet, size).draw(canvas)
