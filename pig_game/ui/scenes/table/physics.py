"""This module simulates dice and coins. Each flight is worked out once, and then played back.

The engine has already chosen the faces, and nothing here depends on them.
"""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pymunk

from pig_game.ui.render.box import Box
from pig_game.ui.render.easing import lerp
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites import dice

SPILL_SECONDS = 1.6

_THROW_SECONDS = 0.46
_THROW_STEPS = 108
_THROW_STEPS_PER_FRAME = 4
_SETTLING_STEPS = 40
_THROWS_OF_MANY_DICE = 5
_LOUDEST_KNOCK_SPEED = 1800
_QUIETEST_KNOCK_SPEED = 150
_SPILL_STEPS = 96
_SPILL_STEPS_PER_FRAME = 2
_SPILL_DRIFTS = (120, -40, 240)  # the sideways speed in each variation
_COIN_RADIUS = 14
_WALL_RADIUS = 80


class Position(NamedTuple):
    """A die or a coin is at this point, and turned by this many degrees."""

    x: float
    y: float
    angle: float


class Knock(NamedTuple):
    """A die hits something at this share of the flight, with a volume from 0 to 1."""

    at: float
    volume: float


class Flight(NamedTuple):
    """A flight is a recording of some dice or coins in motion."""

    frames: list[list[Position]]  # where each one is, at even steps of time
    knocks: Sequence[Knock] = ()
    landings: Sequence[float] = ()  # the share of the flight at which each coin meets the ground

    def at(self, share: float) -> list[Position]:
        """Return where everything is at this share of the flight."""
        index, fraction = divmod(max(0.0, min(1.0, share)) * (len(self.frames) - 1), 1)
        before = self.frames[int(index)]
        if not fraction:
            return before
        after = self.frames[int(index) + 1]
        return [_between(start, end, fraction) for start, end in zip(before, after, strict=True)]


def throw(count: int, number: int) -> Flight:
    """Return the flight of `count` dice, from the pig's side of the tray until they rest.

    Each `number` gives another flight. Many dice are slow to simulate, so they reuse a few.
    """
    if count > dice.MAX_IN_ONE_ROW:
        number %= _THROWS_OF_MANY_DICE
    return _simulate_throw(count, number)


@lru_cache(maxsize=16)
def spill(coins: int, variation: int, *, drop: float, force: float) -> Flight:
    """Return the flight of coins that burst from a pile at 0,0 and bounce `drop` below it."""
    rng, space = random.Random(variation), pymunk.Space()
    space.gravity = 0, 2300
    _add_walls(space, Box(-260, -2000, 560, 2000 + drop))
    for index in range(coins):
        _add_coin(space, rng, index, drift=_SPILL_DRIFTS[variation], force=force)
    bodies, frames = list(space.bodies), []
    for step in range(_SPILL_STEPS + 1):
        if step % _SPILL_STEPS_PER_FRAME == 0:
            frames.append(_positions(bodies))
        space.step(SPILL_SECONDS / _SPILL_STEPS)
    return Flight(frames, landings=[_landing(frames, coin, drop) for coin in range(coins)])


@lru_cache(maxsize=16)
def _simulate_throw(count: int, number: int) -> Flight:
    space = pymunk.Space()
    space.collision_bias = 1e-12
    _add_dice_and_walls(space, random.Random(f"{count}/{number}"), count)
    bodies, frames, knocks, step = list(space.bodies), [], [], 0

    def record_knock(arbiter: pymunk.Arbiter, *_unused: object) -> None:
        one, other = arbiter.bodies
        speed = abs((one.velocity - other.velocity).dot(arbiter.normal))
        if speed > _QUIETEST_KNOCK_SPEED:
            knocks.append(Knock(step / _THROW_STEPS, min(1, speed / _LOUDEST_KNOCK_SPEED)))

    if count <= dice.MAX_IN_ONE_ROW:
        space.on_collision(begin=record_knock)
    dt = _THROW_SECONDS / _THROW_STEPS
    for step in range(_THROW_STEPS):
        if step % _THROW_STEPS_PER_FRAME == 0:
            frames.append(_positions(bodies))
        # The felt takes the same speed off at every step, so that all stop together.
        space.damping = (1 - 1 / (_THROW_STEPS - step)) ** (1 / dt)
        space.step(dt)
    for _index in range(_SETTLING_STEPS):
        space.step(dt)
    frames.append(_positions(bodies))
    return Flight(_ending_upright(frames), knocks)


def _add_dice_and_walls(space: pymunk.Space, rng: random.Random, count: int) -> None:
    """Set moving dice in columns, against the left wall of the tray."""
    if count <= dice.MAX_IN_ONE_ROW:
        arena, slowest, fastest = layout.DICE, 2300, 3100
    else:
        arena, slowest, fastest = layout.MANY_DICE, 500, 1500
    _add_walls(space, arena)
    side = dice.rows_of(layout.DICE, count)[0] * dice.FOOTPRINT
    rows = int(arena.h / (side + 1))
    for index in range(count):
        column, row = divmod(index, rows)
        row_height = arena.h / min(rows, count - column * rows)
        body = pymunk.Body(mass=1, moment=side**2 / 6)
        body.position = arena.x + (column + 0.5) * (side + 1), arena.y + (row + 0.5) * row_height
        speed = rng.uniform(slowest, fastest)
        body.velocity = speed, speed * rng.uniform(-0.25, 0.25)
        body.angular_velocity = rng.uniform(-14, 14)
        shape = pymunk.Poly.create_box(body, (0.56 * side, 0.56 * side), radius=0.22 * side)
        shape.elasticity = 0.8
        shape.friction = 0.1
        space.add(body, shape)


def _add_coin(
    space: pymunk.Space, rng: random.Random, index: int, *, drift: float, force: float
) -> None:
    """Add a coin to a pile that is three wide, and send it up and outwards."""
    row, column = divmod(index, 3)
    side = column - 1
    body = pymunk.Body(mass=1, moment=_COIN_RADIUS**2 / 2)
    body.position = side * 2.1 * _COIN_RADIUS, -(row + 0.5) * 2.05 * _COIN_RADIUS
    speed_right = side * 170 + drift * (0.4 + row / 6) + rng.uniform(-150, 150)
    body.velocity = force * speed_right, -force * rng.uniform(380, 820)
    body.angular_velocity = rng.uniform(-12, 12)
    shape = pymunk.Circle(body, _COIN_RADIUS)
    shape.elasticity = 0.62
    shape.friction = 0.6
    space.add(body, shape)


def _add_walls(space: pymunk.Space, box: Box) -> None:
    """Surround a box with walls, so thick that nothing can jump through one in a step."""
    outer = box.inset(-_WALL_RADIUS)
    corners = [outer.at(0, 0), outer.at(1, 0), outer.at(1, 1), outer.at(0, 1)]
    for index, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corner, _WALL_RADIUS)
        wall.elasticity = 0.85
        wall.friction = 0.4
        space.add(wall)


def _ending_upright(frames: list[list[Position]]) -> list[list[Position]]:
    """Take whole quarter turns off each die, so that it ends within 45 degrees of upright."""
    extra_angles = [90 * round(position.angle / 90) for position in frames[-1]]
    upright = []
    for frame in frames:
        pairs = zip(frame, extra_angles, strict=True)
        upright.append([Position(x, y, angle - extra) for (x, y, angle), extra in pairs])
    return upright


def _landing(frames: list[list[Position]], coin: int, ground_y: float) -> float:
    """Return the share of the flight at which a coin first comes down to the ground."""
    # A low pile is near the ground before it has burst, so the first frames do not count.
    for index in range(5, len(frames)):
        if frames[index][coin].y > ground_y - 3 * _COIN_RADIUS:
            return index / len(frames)
    return 1


def _between(start: Position, end: Position, fraction: float) -> Position:
    return Position(
        x=lerp(start.x, end.x, fraction),
        y=lerp(start.y, end.y, fraction),
        angle=lerp(start.angle, end.angle, fraction),
    )


def _positions(bodies: list[pymunk.Body]) -> list[Position]:
    return [Position(*body.position, math.degrees(body.angle)) for body in bodies]
