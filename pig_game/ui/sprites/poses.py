"""This module describes a standing pig's pose, and interpolates between keyframes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pig_game.ui.render.box import Point
from pig_game.ui.render.easing import lerp, progress, smooth
from pig_game.ui.sprites.heads import Mood

MUD_ON_A_HOOF = 1
MUD_ALL_OVER = 2


class Pose(NamedTuple):
    """A pose says how far each part of a pig is from standing at ease.

    Angles are in degrees, and left is the picture's left.
    """

    x: float = 0
    y: float = 0
    lean: float = 0
    squash: float = 0  # Below 0, the pig stretches.
    nod: float = 0
    duck: float = 0  # The head sinks this far into the shoulders.
    left_arm: float = 0  # An arm is raised by this angle.
    right_arm: float = 0
    left_leg: float = 0  # A leg is kicked outwards by this angle.
    right_leg: float = 0
    wag: float = 0
    mood: Mood | None = None
    gaze: Point = (0, 0)
    mud: int = 0

    def plus(self, other: "Pose") -> "Pose":
        """Return both poses at once. The other's face wins, if it has one."""
        face = other if other.mood else self
        pairs = zip(_joints(self), _joints(other), strict=True)
        return _make_pose([mine + theirs for mine, theirs in pairs], face)


# The fields before the mood can be added and interpolated. The rest make up the face.
_JOINT_COUNT = Pose._fields.index("mood")

# An act maps seconds to keyframes. A face lasts until the next keyframe that has a mood.
Act = dict[float, Pose]


def during(act: Act, time: float) -> Pose:
    """Return the pose at a time in an act. After its end, an act keeps its last pose."""
    face = act[0]
    for (start, before), (end, after) in pairwise(act.items()):
        if before.mood:
            face = before
        if time < end:
            fraction = smooth(progress(time, start, end))
            pairs = zip(_joints(before), _joints(after), strict=True)
            return _make_pose([lerp(old, new, fraction) for old, new in pairs], face)
    last = act[max(act)]
    return _make_pose(_joints(last), last if last.mood else face)


def looping(act: Act, time: float) -> Pose:
    """Return the pose at a time in an act that repeats for ever."""
    return during(act, time % max(act))


def _joints(pose: Pose) -> Sequence[float]:
    return pose[:_JOINT_COUNT]  # type: ignore[return-value]


def _make_pose(joints: Sequence[float], face: Pose) -> Pose:
    return Pose._make((*joints, face.mood, face.gaze, face.mud))
