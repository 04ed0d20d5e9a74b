"""Whole pigs: one on its hind legs, in any pose, and one that trots."""

import cmath
import math

from pig_game.engine.seats import Seat
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.sprites import heads
from pig_game.ui.sprites.heads import Look, Mood, head, look_of
from pig_game.ui.sprites.poses import Pose

# The size at which the body's parts are painted, which is the pig's on the stump.
STANDING = heads.SIZE / 1.3

# Each new angle of a part has to be painted, and a finer step cannot be seen.
_DEGREES = 2
_BELLY = -70j
_HIPS, _SHOULDERS, _NECK, _ARM = (-24 - 34j, 24 - 34j), (-48 - 104j, 48 - 104j), -168j, 58
_ARMS_DOWN = -58
# A trotting pig's head is at 0,0.
_FEET, _TROTTER = (-40, 102), 160
_TROTTER_FRAME = Box(-150, -24, 176, 140)
_LEGS = (("far-leg", -70, 1), ("far-leg", 0, -1), ("leg", -90, -1), ("leg", -22, 1))
_SWINGS = (16, 34, 16, -16, -34, -16)  # of the legs through a trot, in degrees


class Standing:
    """A pig on its hind legs. Points on it are complex numbers, which turn by multiplying."""

    def __init__(self, seat: Seat, pose: Pose, feet: Point, size: float = STANDING) -> None:
        self.look, self.pose, self._size = look_of(seat), pose, size
        self._feet = complex(*feet) + complex(pose.x, pose.y) * size
        self._turn = cmath.rect(1, math.radians(pose.lean))

    def hoof(self, side: int) -> Point:
        """The end of the arm on the left of the picture (0) or the right (1)."""
        along = cmath.rect(_ARM * self._size * (2 * side - 1), math.radians(self._arm(side)))
        x, y = self._at(_SHOULDERS[side])
        return x + along.real, y + along.imag

    def above_head(self, height: float) -> Point:
        return self._at(_NECK + (self.pose.duck - height) * 1j)

    def draw(self, canvas: Canvas) -> None:
        pose, skin, zoom = self.pose, self.look.skin, self._size / STANDING

        def part(name: str, at: complex, angle: float, facing: int = 1, squash: float = 0) -> None:
            colour = self.look.kit.colour if name == "dungarees" else ""
            canvas.draw_symbol(
                name,
                self._at(at),
                STANDING,
                colour,
                zoom,
                stepped(angle, _DEGREES),
                stepped(squash, 0.02),
                1,
                facing,
                skin,
            )

        part("tail", 0, pose.lean + pose.wag)
        for hip, kick in zip(_HIPS, (pose.left_leg, -pose.right_leg), strict=True):
            part("hind-leg", hip, pose.lean + kick)
        if pose.mud:
            part("muddy-hoof", _HIPS[1], pose.lean - pose.right_leg)
        for name in ("dungarees", "muddy-belly")[: 1 + (pose.mud > 1)]:
            part(name, 0, pose.lean, squash=pose.squash)
        for side, shoulder in enumerate(_SHOULDERS):
            part("arm", shoulder, self._arm(side), 2 * side - 1)
        face = head(canvas, self.look, pose.mood or Mood.CALM, pose.mud > 1, pose.gaze)
        canvas.stamp(face, self.above_head(0), zoom, stepped(pose.lean + pose.nod, _DEGREES))

    def _arm(self, side: int) -> float:
        raised = _ARMS_DOWN + (self.pose.left_arm, self.pose.right_arm)[side]
        return self.pose.lean + raised * (1 - 2 * side)

    def _at(self, point: complex) -> Point:
        squash = self.pose.squash
        point = complex(point.real * (1 + 0.6 * squash), point.imag * (1 - squash))
        point = self._feet + ((point - _BELLY) * self._turn + _BELLY) * self._size
        return point.real, point.imag


def draw_trotter(
    canvas: Canvas,
    seat: Seat,
    feet: Point,
    height: float,
    mood: Mood = Mood.CALM,
    stride: int | None = None,
    tilt: float = 0,
    facing: int = 1,
    nod: float = 0,
    muddy: bool = False,
) -> None:
    """`stride` counts the steps of a trot, and is None for standing."""
    size, look = height / _TROTTER, look_of(seat)
    swing = 0 if stride is None else _SWINGS[stride % len(_SWINGS)]
    x, y = feet[0] - _FEET[0] * size * facing, feet[1] - _FEET[1] * size
    canvas.draw_symbol("shadow", (x, y), zoom=size, facing=facing)
    y -= abs(swing) / 5 * size
    body = canvas.compose(_TROTTER_FRAME, _draw_trotting_body, look, swing)
    canvas.stamp(body, (x, y), size, tilt, facing=facing)
    face = head(canvas, look, mood, muddy)
    canvas.stamp(face, (x, y), size / heads.SIZE, tilt + nod, facing=facing)


def _draw_trotting_body(canvas: Canvas, look: Look, swing: int) -> None:
    for leg, x, way in _LEGS:
        canvas.draw_symbol(leg, (x, 64), angle=swing * way, skin=look.skin)
    canvas.draw_symbol("body", (0, 0), skin=look.skin)
    canvas.draw_symbol("saddle-cloth", (0, 0), colour=look.kit.colour)
