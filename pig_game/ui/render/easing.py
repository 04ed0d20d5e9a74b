"""This module has the curves for animation. A `fraction` runs from 0 to 1 as time passes."""

import math

from pig_game.ui.render.box import Point


def progress(time: float, start: float, end: float) -> float:
    """Return how far `time` is from `start` to `end`, kept within 0 and 1."""
    return max(0.0, min(1.0, (time - start) / (end - start)))


def lerp(start: float, end: float, fraction: float) -> float:
    """Return the value that is this fraction of the way from `start` to `end`."""
    return start + (end - start) * fraction


def lerp_point(start: Point, end: Point, fraction: float) -> Point:
    """Return the point that is this fraction of the way from `start` to `end`."""
    return lerp(start[0], end[0], fraction), lerp(start[1], end[1], fraction)


def ease_out(fraction: float) -> float:
    """Start quickly and slow to a stop."""
    return 1 - (1 - fraction) ** 2


def smooth(fraction: float) -> float:
    """Start and end slowly, as smoothstep does."""
    return fraction * fraction * (3 - 2 * fraction)


def overshoot(fraction: float) -> float:
    """Go a little past 1 and settle back."""
    return 1 + 2.7 * (fraction - 1) ** 3 + 1.7 * (fraction - 1) ** 2


def ease_in(fraction: float) -> float:
    """Start slowly and gather speed."""
    return fraction * fraction


def pulse(time: float, start: float, end: float) -> float:
    """Rise to 1 and fall back between two times, and return 0 outside them."""
    return hop(progress(time, start, end))


def arc(start: Point, end: Point, height: float, fraction: float) -> Point:
    """Return a point on the path of something that is thrown from `start` to `end`."""
    x, y = lerp_point(start, end, fraction)
    return x, y - height * hop(fraction)


def hop(fraction: float) -> float:
    """Rise to 1 and fall back to 0, along a parabola."""
    return 4 * fraction * (1 - fraction)


def wave(time: float, per_second: float) -> float:
    """Swing between -1 and 1, this many times a second."""
    return math.sin(math.tau * time * per_second)


def stepped(value: float, step: float) -> float:
    """Round to a multiple of `step`, so that an animation reuses a few cached sprites."""
    return round(value / step) * step
