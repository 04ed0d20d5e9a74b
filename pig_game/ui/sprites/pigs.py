"""This module draws whole pigs: one on its hind legs, in any pose, and one that trots."""

import cmath
import math

from pig_game.engine.seats import Seat
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import SQUASH_WIDENING, Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.sprites import heads
from pig_game.ui.sprites.heads import Look, Mood, head, look_of
from pig_game.ui.sprites.poses import MUD_ALL_OVER, Pose

# This is the size of the pig on the stump. Each size is painted afresh, so none may be animated.
STANDING = heads.SIZE / heads.STANDING_ENLARGEMENT

# Each new angle or squash of a part has to be painted, and finer steps cannot be seen.
_ANGLE_STEP_DEGREES = 2
_SQUASH_STEP = 0.02

# Points on a standing pig are measured from its feet. They are complex numbers, which rotate by
# multiplying.
_BELLY = -70j
_NECK = -168j
_LEFT_HIP = -24 - 34j
_RIGHT_HIP = 24 - 34j
_SHOULDERS = (-48 - 104j, 48 - 104j)
_ARM_LENGTH = 58
_ARM_AT_REST_DEGREES = -58
_LEFT = 0
_RIGHT = 1
_FACING = {_LEFT: -1, _RIGHT: 1}

# Points on a trotting pig are measured from its head.
_TROTTER_FEET = (-40, 102)
_TROTTER_HEIGHT = 160
_TROTTER_FRAME = Box(-150, -24, 176, 140)
_BELLY_DEPTH = 84
_LYING_FRAME = Box(-156, -108, 182, 116)
# Each leg has a symbol, an x, and a direction in which it swings.
_TROTTER_LEGS = (("far-leg", -70, 1), ("far-leg", 0, -1), ("leg", -90, -1), ("leg", -22, 1))
_SWING_DEGREES_BY_STRIDE = (16, 34, 16, -16, -34, -16)


class Standing:
    """This is a pig on its hind legs, in one pose and one place."""

    def __init__(self, seat: Seat, pose: Pose, feet: Point, size: float = STANDING) -> None:
        self.look = look_of(seat)
        self.pose = pose
        self._size = size
        self._zoom = size / STANDING
        self._feet = complex(*feet) + complex(pose.x, pose.y) * size
        self._rotation = cmath.rect(1, math.radians(pose.lean))

    def hoof(self, side: int) -> Point:
        """Return the end of the arm on the left of the picture (0) or the right (1)."""
        length = _ARM_LENGTH * self._size * _FACING[side]
        arm = cmath.rect(length, math.radians(self._arm_angle(side)))
        x, y = self._to_stage(_SHOULDERS[side])
        return x + arm.real, y + arm.imag

    def above_head(self, height: float) -> Point:
        """Return the point that is this far above the middle of the head."""
        return self._to_stage(_NECK + (self.pose.duck - height) * 1j)

    def draw(self, canvas: Canvas) -> None:
        pose = self.pose
        is_muddy = pose.mud >= MUD_ALL_OVER
        self._draw_part(canvas, "tail", 0, pose.lean + pose.wag)
        self._draw_part(canvas, "hind-leg", _LEFT_HIP, pose.lean + pose.left_leg)
        self._draw_part(canvas, "hind-leg", _RIGHT_HIP, pose.lean - pose.right_leg)
        if pose.mud:
            self._draw_part(canvas, "muddy-hoof", _RIGHT_HIP, pose.lean - pose.right_leg)
        colour = self.look.colours.colour
        self._draw_part(canvas, "dungarees", 0, pose.lean, squash=pose.squash, colour=colour)
        if is_muddy:
            self._draw_part(canvas, "muddy-belly", 0, pose.lean, squash=pose.squash)
        for side in (_LEFT, _RIGHT):
            angle = self._arm_angle(side)
            self._draw_part(canvas, "arm", _SHOULDERS[side], angle, facing=_FACING[side])
        face = head(
            canvas, self.look, pose.mood or Mood.CALM, is_muddy, pose.gaze, heads.SIZE * self._zoom
        )
        canvas.stamp(face, self.above_head(0), angle=self._head_angle)

    def draw_on_head(self, canvas: Canvas, symbol: str, zoom: float = 1) -> None:
        """Draw a symbol that moves with the head, such as a mask."""
        at = self.above_head(0)
        canvas.draw_symbol(symbol, at, heads.SIZE, zoom=self._zoom * zoom, angle=self._head_angle)

    @property
    def _head_angle(self) -> float:
        return stepped(self.pose.lean + self.pose.nod, _ANGLE_STEP_DEGREES)

    def _draw_part(
        self,
        canvas: Canvas,
        name: str,
        at: complex,
        angle: float,
        *,
        facing: int = 1,
        squash: float = 0,
        colour: str = "",
    ) -> None:
        canvas.draw_symbol(
            name,
            self._to_stage(at),
            size=self._size,
            colour=colour,
            angle=stepped(angle, _ANGLE_STEP_DEGREES),
            squash=stepped(squash, _SQUASH_STEP),
            facing=facing,
            skin=self.look.skin,
        )

    def _arm_angle(self, side: int) -> float:
        """Return how far an arm is turned clockwise, in degrees."""
        if side == _LEFT:
            return self.pose.lean + (_ARM_AT_REST_DEGREES + self.pose.left_arm)
        return self.pose.lean - (_ARM_AT_REST_DEGREES + self.pose.right_arm)

    def _to_stage(self, point: complex) -> Point:
        """Return where a point on the pig is, once it has been squashed and has leant over."""
        squash = self.pose.squash
        squashed = complex(point.real * (1 + SQUASH_WIDENING * squash), point.imag * (1 - squash))
        leaning = (squashed - _BELLY) * self._rotation + _BELLY
        placed = self._feet + leaning * self._size
        return placed.real, placed.imag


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
    """Draw a pig on all fours. `stride` counts the steps of a trot, and is None for standing."""
    zoom = height / _TROTTER_HEIGHT
    look = look_of(seat)
    swing = 0
    if stride is not None:
        swing = _SWING_DEGREES_BY_STRIDE[stride % len(_SWING_DEGREES_BY_STRIDE)]
    x = feet[0] - _TROTTER_FEET[0] * zoom * facing
    y = feet[1] - _TROTTER_FEET[1] * zoom
    canvas.draw_symbol("shadow", (x, y), zoom=zoom, facing=facing)
    bounce = abs(swing) / 5 * zoom
    body = canvas.compose(_TROTTER_FRAME, _draw_trotting_body, look, swing)
    canvas.stamp(body, (x, y - bounce), zoom=zoom, angle=tilt, facing=facing)
    face = head(canvas, look, mood, muddy)
    canvas.stamp(face, (x, y - bounce), zoom=zoom / heads.SIZE, angle=tilt + nod, facing=facing)


def draw_lying_pig(
    canvas: Canvas, seat: Seat, ground: Point, height: float, breath: float, muddy: bool
) -> None:
    """Draw a pig asleep on its belly, which swells by `breath`. It would stand `height` tall."""
    zoom = height / _TROTTER_HEIGHT
    look = look_of(seat)
    x = ground[0] - _TROTTER_FEET[0] * zoom
    canvas.draw_symbol("shadow", (x, ground[1] - _TROTTER_FEET[1] * zoom), zoom=zoom)
    body = canvas.compose(_LYING_FRAME, _draw_lying_body, look)
    canvas.stamp(body, (x, ground[1]), zoom=zoom, squash=-breath)
    face = head(canvas, look, Mood.ASLEEP, muddy)
    canvas.stamp(face, (x, ground[1] - 44 * zoom), zoom=zoom / heads.SIZE, angle=16)


def _draw_lying_body(canvas: Canvas, look: Look) -> None:
    """Draw a body whose belly rests on (0, 0), with one leg stretched out behind it."""
    back = (0, -_BELLY_DEPTH)
    canvas.draw_symbol("leg", (-108, -12), angle=84, skin=look.skin)
    canvas.draw_symbol("body", back, skin=look.skin)
    canvas.draw_symbol("saddle-cloth", back, colour=look.colours.colour)


def _draw_trotting_body(canvas: Canvas, look: Look, swing: int) -> None:
    for leg, x, direction in _TROTTER_LEGS:
        canvas.draw_symbol(leg, (x, 64), angle=swing * direction, skin=look.skin)
    canvas.draw_symbol("body", (0, 0), skin=look.skin)
    canvas.draw_symbol("saddle-cloth", (0, 0), colour=look.colours.colour)
