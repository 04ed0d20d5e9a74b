"""This module chooses where the pointing hoof goes in All together."""

from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.together import layout
from pig_game.ui.scenes.together.frame import TogetherFrame
from pig_game.ui.sprites.hoof import FROM_LEFT, Approach, point_at

# From any other side the hoof would hide a pig, its dice or its points.
_FROM_BELOW = Approach(across=0.5, down=1, angle=-160)


def point_at_roll(canvas: Canvas, frame: TogetherFrame) -> None:
    """Point at the Roll button, or at all the faces of real dice."""
    target = layout.FACE_BUTTONS if frame.view.takes_faces else layout.ROLL_BUTTON
    point_at(canvas, target, FROM_LEFT, frame.time, frame.reduced_motion)


def point_at_key(canvas: Canvas, frame: TogetherFrame, seat: int) -> None:
    """Point at the key on a player's tray."""
    point_at(canvas, frame.layout.places[seat].key, _FROM_BELOW, frame.time, frame.reduced_motion)
