"""This module draws a second chance: the dice tip off the tray, and a net tosses them back."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import (
    arc,
    ease_in,
    lerp,
    lerp_point,
    overshoot,
    progress,
    pulse,
    smooth,
    stepped,
    wave,
)
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites import dice

_BRINK = layout.TRAY.at(0.01, 0.12)
_NET = (layout.TRAY.x - 62, _BRINK[1] + 84)
_STILL_NET = layout.DICE.at(0.5, 0.3)
_NET_SIZE = 1.25
_DEPTH_IN_THE_NET = 52
_CAUGHT_EDGE = 68
_GAP_BETWEEN_DICE = 40


class CaughtDie(NamedTuple):
    """A die shows this face, and lay at this point on the felt."""

    face: int
    start: Point


def draw_second_chance(
    canvas: Canvas, frame: TableFrame, caught: Sequence[CaughtDie], edge: int, hoof: Point
) -> None:
    """Draw dice on their way from the felt to the hoof, or lying in the net with reduced motion."""
    age = frame.view.age
    net = _STILL_NET if frame.reduced_motion else _net_position(age)
    for index, (face, start) in enumerate(caught):
        if frame.reduced_motion:
            (x, y), shown_edge, angle = _in_the(net), float(_CAUGHT_EDGE), 0.0
        else:
            x, y = _die_position(age, start, _in_the(net), hoof)
            shown_edge, angle = _die_edge(age, edge), _die_angle(age)
        x += _GAP_BETWEEN_DICE * (index - (len(caught) - 1) / 2)
        zoom = stepped(shown_edge / edge, 1 / 16)
        dice.draw_die(canvas, frame.die, face, (x, y), edge, spin=stepped(angle, 10), zoom=zoom)
    canvas.draw_symbol("catching-net", net, _NET_SIZE, zoom=_net_zoom(frame))


def _in_the(net: Point) -> Point:
    return net[0], net[1] + _DEPTH_IN_THE_NET


def _net_position(age: float) -> Point:
    """Return where the net is. It sags under the dice, and then flicks up."""
    sag = pulse(age, timing.DICE_CAUGHT_AT, timing.DICE_TOSSED_BACK_AT)
    flick = pulse(age - timing.DICE_TOSSED_BACK_AT, 0, 0.2)
    return _NET[0], _NET[1] + 22 * sag - 30 * flick


def _net_zoom(frame: TableFrame) -> float:
    if frame.reduced_motion:
        return 1
    age = frame.view.age
    grown = overshoot(progress(age, timing.DICE_TIP_OVER_AT - 0.15, timing.DICE_CAUGHT_AT - 0.08))
    gone = progress(age - timing.DICE_BACK_IN_HOOF_AT, -0.1, 0.1)
    return stepped(grown * (1 - gone), 1 / 8)


def _die_position(age: float, start: Point, in_the_net: Point, hoof: Point) -> Point:
    if age < timing.DICE_TIP_OVER_AT:
        slid = progress(age, timing.DICE_SLIDE_AT, timing.DICE_REACH_BRINK_AT)
        return lerp_point(start, _BRINK, smooth(slid))
    if age < timing.DICE_TOSSED_BACK_AT:
        fallen = progress(age, timing.DICE_TIP_OVER_AT, timing.DICE_CAUGHT_AT)
        x = lerp(_BRINK[0], in_the_net[0], fallen)
        y = lerp(_BRINK[1], in_the_net[1], ease_in(fallen))
        return x, y
    tossed = progress(age, timing.DICE_TOSSED_BACK_AT, timing.DICE_BACK_IN_HOOF_AT)
    return arc(_in_the(_NET), (hoof[0], hoof[1] - 18), 190, tossed)


def _die_edge(age: float, edge: int) -> float:
    """Return the size of a die, which comes to fit first the net and then the hoof."""
    slid = progress(age, timing.DICE_SLIDE_AT, timing.DICE_REACH_BRINK_AT)
    tossed = progress(age, timing.DICE_TOSSED_BACK_AT, timing.DICE_BACK_IN_HOOF_AT)
    return lerp(lerp(edge, min(edge, _CAUGHT_EDGE), slid), min(edge, dice.HOOF_EDGE), tossed)


def _die_angle(age: float) -> float:
    """Return how far a die has tipped, as it rocks on the brink."""
    if timing.DICE_REACH_BRINK_AT < age < timing.DICE_TIP_OVER_AT:
        return -15 - 15 * wave(age, 6)
    return 0 if age < timing.DICE_REACH_BRINK_AT else -20
