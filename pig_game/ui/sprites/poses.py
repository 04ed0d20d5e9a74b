"""How a standing pig can be bent, and how it gets from one pose to the next."""

from itertools import pairwise
from typing import NamedTuple

from pig_game.ui.render.box import Point
from pig_game.ui.render.easing import progress, smooth
from pig_game.ui.sprites.heads import Mood

_NUMBERS = 11


class Pose(NamedTuple):
    """All zero is standing at ease. Angles are in degrees, and left is the picture's left."""

    x: float = 0
    y: float = 0
    lean: float = 0
    squash: float = 0  # below 0 it stretches
    nod: float = 0
    duck: float = 0  # the head sinks into the shoulders
    left_arm: float = 0  # raised
    right_arm: float = 0
    left_leg: float = 0  # kicked outwards
    right_leg: float = 0
    wag: float = 0
    mood: Mood | None = None
    gaze: Point = (0, 0)
    mud: int = 0  # 1 is a hoof, and 2 is all over

    def plus(self, other: "Pose") -> "Pose":
        """The two at once. The other's face wins, if it has one."""
        face = other if other.mood else self
        return _pose([a + b for a, b in zip(_numbers(self), _numbers(other), strict=True)], face)


# Poses by the second at which each is reached. A face lasts until the next one that is given.
Act = dict[float, Pose]


def during(act: Act, time: float) -> Pose:
    """After its end, an act keeps its last pose."""
    face = pose = act[0]
    for (start, one), (end, other) in pairwise(act.items()):
        face = one if one.mood else face
        if time < end:
            t = smooth(progress(time, start, end))
            pairs = zip(_numbers(one), _numbers(other), strict=True)
            return _pose([a + (b - a) * t for a, b in pairs], face)
        pose = other
    return _pose(list(_numbers(pose)), pose if pose.mood else face)


def looping(act: Act, time: float) -> Pose:
    return during(act, time % max(act))


def _numbers(pose: Pose) -> tuple[float, ...]:
    return pose[:_NUMBERS]  # type: ignore[return-value]


def _pose(numbers: list[float], face: Pose) -> Pose:
    return Pose._make((*numbers, face.mood, face.gaze, face.mud))
