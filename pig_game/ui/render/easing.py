"""Curves for animation. Each takes a share of the time, from 0 to 1."""

import math

from pig_game.ui.render.box import Point


def share(time: float, start: float, end: float) -> float:
    """How far `time` is from `start` to `end`, kept within 0 and 1."""
    return max(0.0, min(1.0, (time - start) / (end - start)))


def between(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def towards(start: Point, end: Point, t: float) -> Point:
    return between(start[0], end[0], t), between(start[1], end[1], t)


def slowing(t: float) -> float:
    return 1 - (1 - t) ** 2


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def quickening(t: float) -> float:
    return t * t


def pulse(time: float, start: float, end: float) -> float:
    """Up to 1 and back between those times, and 0 outside them."""
    return hop(share(time, start, end))


def arc(start: Point, end: Point, height: float, t: float) -> Point:
    """The path of something thrown."""
    x, y = towards(start, end, t)
    return x, y - height * hop(t)


def hop(t: float) -> float:
    """Up to 1 and down again."""
    return 4 * t * (1 - t)


def wave(time: float, per_second: float) -> float:
    return math.sin(math.tau * time * per_second)


def stepped(value: float, step: float) -> float:
    """Rounded, so that an animation reuses a few cached pictures."""
    return round(value / step) * step
