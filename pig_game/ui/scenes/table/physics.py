"""Dice and coins with weight. Each flight is simulated once, and then played back by time.

The engine has already chosen the faces, and nothing here depends on them.
"""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pymunk

from pig_game.ui.render.box import Box
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites import dice

DiePosition = tuple[float, float, float]  # x, y, and an angle in degrees

_THROW_SECONDS, _THROW_STEPS, _KEPT_EVERY = 0.46, 108, 4
_SETTLING_STEPS = 40
_CROWD_THROWS = 5
_WALL = 80
_LOUDEST_KNOCK = 1800
SPILL_SECONDS = 1.6
_SPILL_STEPS = 96
_COIN = 14


class Flight(NamedTuple):
    """`frames` has each one's place at even steps. A knock is a share of the time and a volume."""

    frames: list[list[DiePosition]]
    knocks: Sequence[tuple[float, float]] = ()
    landings: Sequence[float] = ()  # when each coin first meets the ground

    def at(self, t: float) -> list[DiePosition]:
        frame, part = divmod(max(0.0, min(1.0, t)) * (len(self.frames) - 1), 1)
        now = self.frames[int(frame)]
        if not part:
            return now
        return [
            (x + (to_x - x) * part, y + (to_y - y) * part, turn + (to_turn - turn) * part)
            for (x, y, turn), (to_x, to_y, to_turn) in zip(
                now, self.frames[int(frame) + 1], strict=True
            )
        ]


def throw(count: int, number: int) -> Flight:
    """From the pig's side of the tray to rest. A crowd of dice is slow to simulate, so has few."""
    return _throw(count, number if count <= dice.FEW else number % _CROWD_THROWS)


@lru_cache(maxsize=16)
def _throw(count: int, number: int) -> Flight:
    rng, few = random.Random(f"{count}/{number}"), count <= dice.FEW
    arena = layout.DICE if few else layout.DICE._replace(h=layout.FELT.bottom - layout.DICE.y - 4)
    side = dice.rows_of(layout.DICE, count)[0] * dice.BULK
    space = pymunk.Space()
    space.collision_bias = 1e-12
    _wall_in(space, arena)
    rows = int(arena.h / (side + 1))
    for die in range(count):
        column, row = divmod(die, rows)
        lane = arena.h / min(rows, count - column * rows)
        body = pymunk.Body(1, side**2 / 6)
        body.position = arena.x + (column + 0.5) * (side + 1), arena.y + (row + 0.5) * lane
        speed = rng.uniform(2300, 3100) if few else rng.uniform(500, 1500)
        body.velocity = speed, speed * rng.uniform(-0.25, 0.25)
        body.angular_velocity = rng.uniform(-14, 14)
        shape = pymunk.Poly.create_box(body, (0.56 * side,) * 2, radius=0.22 * side)
        shape.elasticity, shape.friction = 0.8, 0.1
        space.add(body, shape)

    bodies, frames, knocks, step = list(space.bodies), [], [], 0

    def knock(arbiter: pymunk.Arbiter, *_: object) -> None:
        one, other = arbiter.bodies
        speed = abs((one.velocity - other.velocity).dot(arbiter.normal))
        if speed > _LOUDEST_KNOCK / 12:
            knocks.append((step / _THROW_STEPS, min(1, speed / _LOUDEST_KNOCK)))

    if few:
        space.on_collision(begin=knock)
    dt = _THROW_SECONDS / _THROW_STEPS
    for step in range(_THROW_STEPS):
        if not step % _KEPT_EVERY:
            frames.append(_places(bodies))
        # The felt takes the same speed off at every step, so that all stop together.
        space.damping = (1 - 1 / (_THROW_STEPS - step)) ** (1 / dt)
        space.step(dt)
    for _ in range(_SETTLING_STEPS):
        space.step(dt)
    frames.append(_places(bodies))
    # Each ends within an eighth of a turn of upright.
    extra = [90 * round(turn / 90) for _, _, turn in frames[-1]]
    return Flight(
        [
            [(x, y, turn - less) for (x, y, turn), less in zip(f, extra, strict=True)]
            for f in frames
        ],
        knocks,
    )


@lru_cache(maxsize=16)
def spill(coins: int, version: int, drop: float, force: float) -> Flight:
    """Coins burst from a pile at 0,0, and bounce on the ground `drop` below it."""
    rng, space = random.Random(version), pymunk.Space()
    space.gravity = 0, 2300
    _wall_in(space, Box(-260, -2000, 560, 2000 + drop))
    for coin in range(coins):
        row, column = divmod(coin, 3)
        body = pymunk.Body(1, _COIN**2 / 2)
        body.position = (column - 1) * 2.1 * _COIN, -(row + 0.5) * 2.05 * _COIN
        sideways = (column - 1) * 170 + (120, -40, 240)[version] * (0.4 + row / 6)
        body.velocity = (
            force * (sideways + rng.uniform(-150, 150)),
            -force * rng.uniform(380, 820),
        )
        body.angular_velocity = rng.uniform(-12, 12)
        shape = pymunk.Circle(body, _COIN)
        shape.elasticity, shape.friction = 0.62, 0.6
        space.add(body, shape)
    bodies, frames = list(space.bodies), []
    for step in range(_SPILL_STEPS + 1):
        if not step % 2:
            frames.append(_places(bodies))
        space.step(SPILL_SECONDS / _SPILL_STEPS)
    landings = [
        next(
            (n for n, frame in enumerate(frames) if n > 4 and frame[coin][1] > drop - 3 * _COIN),
            len(frames),
        )
        / len(frames)
        for coin in range(coins)
    ]
    return Flight(frames, landings=landings)


def _wall_in(space: pymunk.Space, box: Box) -> None:
    """The walls are thick, so that nothing can jump through one in a step."""
    corners = [box.inset(-_WALL).at(*at) for at in ((0, 0), (1, 0), (1, 1), (0, 1))]
    for number, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[number - 1], corner, _WALL)
        wall.elasticity, wall.friction = 0.85, 0.4
        space.add(wall)


def _places(bodies: list[pymunk.Body]) -> list[DiePosition]:
    return [(*body.position, math.degrees(body.angle)) for body in bodies]
