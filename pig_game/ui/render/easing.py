"""Curves for animation. Each takes a share of the time, from 0 to 1."""

import math

from pig_game.ui.render.box import Point


def progress(time: float, start: float, end: float) -> float:
    """How far `time` is from `start` to `end`, kept within 0 and 1."""
    return max(0.0, min(1.0, (time - start) / (end - start)))


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def lerp_point(start: Point, end: Point, t: float) -> Point:
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 2


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def ease_in(t: float) -> float:
    return t * t


def pulse(time: float, start: float, end: float) -> float:
    """Up to 1 and back between those times, and 0 outside them."""
    return hop(progress(time, start, end))


def arc(start: Point, end: Point, height: float, t: float) -> Point:
    """The path of something thrown."""
    x, y = lerp_point(start, end, t)
    return x, y - height * hop(t)


def hop(t: float) -> float:
    """Up to 1 and down again."""
    return 4 * t * (1 - t)


def wave(time: float, per_second: float) -> float:
    return math.sin(math.tau * time * per_second)


def stepped(value: float, step: float) -> float:
    """Rounded, so that an animation reuses a few cached pictures."""
    return round(value / step) * step
