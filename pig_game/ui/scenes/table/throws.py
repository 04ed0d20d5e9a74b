"""This module draws the dice on the felt: waiting, thrown, lying still, or being entered."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.events import Banked
from pig_game.play.pace import Phase, Splat
from pig_game.play.view import Throw, View
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Box, Point, around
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
from pig_game.ui.scenes.table import layout, physics
from pig_game.ui.scenes.table.second_chance import CaughtDie, draw_second_chance
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.heads import Mood, draw_head

_PHASES_WITHOUT_DICE = (Phase.SKIPPING, Phase.LAST_ROUND, Phase.WINNING, Phase.OVER)
_TUMBLE_DEGREES = 760
_MOST_DICE_WITH_OWN_POSES = 2
_MOST_DICE_CAUGHT = 2
# Each bounce starts and ends at these shares of the time on the felt, and is this high.
_BOUNCES = ((0.0, 0.42, 22), (0.42, 0.72, 8))
# Dice that line up roll this much faster, and start for their places at this share of the time.
_SPEED_BEFORE_LINING_UP = 1.15 / 0.8
_LINING_UP_STARTS = 0.58
# Steps of this angle never repeat, so they make each die of a throw move a little differently.
_SCATTER_RADIANS = 2.4


class RestingDie(NamedTuple):
    """A die lies at this point, turned by this many degrees."""

    at: Point
    spin: float


class _Rings(NamedTuple):
    """Rings of this colour pick out the dice that decided a throw."""

    indexes: tuple[int, ...] = ()
    colour: str = ""


def draw_dice(canvas: Canvas, frame: TableFrame, hoof: Point) -> None:
    """Draw the dice wherever they are, which may be in the hoof that throws them."""
    view = frame.view
    if view.phase in _PHASES_WITHOUT_DICE or isinstance(frame.ending, Banked):
        return
    has_yet_to_throw = view.fresh_turn or view.handed_back
    if view.entering or (has_yet_to_throw and view.takes_faces):
        _draw_entered(canvas, layout.DICE, frame)
    elif has_yet_to_throw or not view.throw or (view.in_the_air and frame.reduced_motion):
        _draw_waiting(canvas, layout.DICE, frame)
    elif view.in_the_air:
        _draw_flying(canvas, view, view.throw, hoof)
    elif view.phase is Phase.CATCHING and (frame.reduced_motion or view.age > timing.DICE_SLIDE_AT):
        _draw_caught(canvas, frame, view.throw, hoof)
    else:
        _draw_landed(canvas, frame, view.throw)


def die_edge(throw: Throw) -> int:
    """Return the length of an edge of each die in a throw."""
    return _rows(throw)[0]


@lru_cache(maxsize=8)
def resting_dice(throw: Throw) -> list[RestingDie]:
    """Return where each die ends up. Dice that line up each go to a place near where they stop."""
    stopped = physics.throw(len(throw.faces), throw.number).frames[-1]
    if not _lines_up(throw):
        return [RestingDie((x, y), angle) for x, y, angle in stopped]
    places = _rows(throw)[1]
    top_to_bottom = sorted(range(len(stopped)), key=lambda index: stopped[index].y)
    row_y = {index: y for index, (_x, y) in zip(top_to_bottom, places, strict=True)}
    reading_order = sorted(top_to_bottom, key=lambda index: (row_y[index], stopped[index].x))
    place_of = dict(zip(reading_order, places, strict=True))
    return [RestingDie(place_of[index], spin=0) for index in range(len(stopped))]


def _rows(throw: Throw) -> tuple[int, tuple[Point, ...]]:
    """Return the length of an edge, and the places that the dice would have if they lined up."""
    if throw.is_roll_off:
        return dice.rows_of(layout.ROLL_OFF_DICE, len(throw.faces), one_row=True)
    return dice.rows_of(layout.DICE, len(throw.faces))


def _lines_up(throw: Throw) -> bool:
    """Return whether the dice slide into rows, and do not stay where they stop."""
    return len(throw.faces) > dice.MAX_IN_ONE_ROW or throw.is_roll_off


def _die_of(view: View, throw: Throw, index: int) -> dice.Die:
    """Return one die of a throw, in the colour of its owner."""
    return dice.Die(view.setup.seats[throw.owners[index]].dice_colour, throw.sides)


# Before a throw


def _draw_entered(canvas: Canvas, area: Box, frame: TableFrame) -> None:
    """Draw the faces of real dice so far, and a blank for each one that is still to come."""
    view = frame.view
    edge, places = dice.rows_of(area, view.dice)
    for index, at in enumerate(places):
        if index < len(view.entered):
            dice.draw_die(canvas, frame.die, view.entered[index], at, edge)
        elif index == len(view.entered) and view.first_digit:
            dice.draw_blank(canvas, around(at, edge, edge), f"{view.first_digit}_")
        else:
            dice.draw_blank(canvas, around(at, edge, edge), "?")


def _draw_waiting(canvas: Canvas, area: Box, frame: TableFrame) -> None:
    """Draw dice that drop in as a turn begins, and then bob on their corners."""
    view = frame.view
    arrived = progress(view.turn_age, 0.15, 0.45)
    if not arrived:
        return
    count = len(view.throw.faces) if view.in_the_air and view.throw else view.dice
    edge, places = dice.rows_of(area, count)
    bobs = count <= dice.MAX_IN_ONE_ROW and not frame.reduced_motion
    zoom = stepped(overshoot(arrived), 0.125)
    dice.draw_shadows(canvas, [(x, y + edge * 0.16) for x, y in places], edge * 0.8)
    for index, (x, y) in enumerate(places):
        bob = wave(frame.time + 0.2 * index, 0.6) if bobs else 0
        height = 9 * abs(bob) + 50 * (1 - ease_in(arrived))
        die = _die_of(view, view.throw, index) if view.rolling_off and view.throw else frame.die
        dice.draw_on_a_corner(canvas, die, (x, y - height), edge, zoom, 2 * round(3 * bob))


# During a throw


def _draw_flying(canvas: Canvas, view: View, throw: Throw, hoof: Point) -> None:
    """Draw dice that rattle in the hoof, fly to the felt, and tumble across it."""
    _preload_landed_dice(canvas, view, throw)
    count, edge = len(throw.faces), die_edge(throw)
    flown = progress(view.progress, timing.DICE_LEAVE_HOOF, timing.DICE_HIT_FELT)
    rolled = progress(view.progress, timing.DICE_HIT_FELT, 1)
    positions = _positions_on_felt(throw, rolled)
    if flown == 1:
        dice.draw_shadows(canvas, [(x, y) for x, y, _angle in positions], edge)
    if flown == 0:
        # A hoof has room for only a handful.
        positions = positions[: dice.MAX_IN_ONE_ROW]
    bounce = sum(height * pulse(rolled, start, end) for start, end, height in _BOUNCES) * edge / 100
    stops_tumbling = 0.8 if _lines_up(throw) else 1
    tumbled = progress(view.progress, timing.DICE_LEAVE_HOOF, stops_tumbling)
    has_own_poses = count <= _MOST_DICE_WITH_OWN_POSES
    shown_edge = _edge_in_flight(edge, flown, has_own_poses)
    for index, (x, y, spin) in enumerate(positions):
        liveliness = 0.75 + 0.25 * math.cos(index * _SCATTER_RADIANS)
        at = (x, y - bounce * liveliness)
        if flown < 1:
            start = _place_in_hoof(hoof, index=index, count=count, thrown=view.progress)
            at = arc(start, at, 130 * liveliness, flown)
        dice.draw_tumbling(
            canvas,
            _die_of(view, throw, index),
            throw.faces[index],
            at,
            size=shown_edge,
            spin=spin,
            tumble=_TUMBLE_DEGREES * (1 - tumbled) ** 2 * liveliness,
            alone=has_own_poses,
        )


def _positions_on_felt(throw: Throw, rolled: float) -> list[physics.Position]:
    """Return where the dice are, at this share of their time on the felt."""
    flight = physics.throw(len(throw.faces), throw.number)
    if not _lines_up(throw):
        return flight.at(rolled)
    lined_up = smooth(progress(rolled, _LINING_UP_STARTS, 1))
    rolling = flight.at(rolled * _SPEED_BEFORE_LINING_UP)
    positions = []
    for (x, y, angle), rest in zip(rolling, resting_dice(throw), strict=True):
        x, y = lerp_point((x, y), rest.at, lined_up)
        positions.append(physics.Position(x, y, angle * (1 - lined_up)))
    return positions


def _edge_in_flight(edge: int, flown: float, has_own_poses: bool) -> float:
    """Return the size of a die, which is small in the hoof and grows as it leaves."""
    edge_in_hoof = min(edge, dice.HOOF_EDGE)
    if has_own_poses:
        return lerp(edge_in_hoof, edge, flown)
    # Dice that share their poses come in only two sizes, so that there are few to paint.
    return edge if flown else edge_in_hoof


def _place_in_hoof(hoof: Point, *, index: int, count: int, thrown: float) -> Point:
    """Return where one of a rattling handful of dice is."""
    offset = cmath.rect(min(count - 1, 5) * 3.5, index * _SCATTER_RADIANS + 40 * thrown)
    return hoof[0] + offset.real, hoof[1] - 18 + offset.imag


def _preload_landed_dice(canvas: Canvas, view: View, throw: Throw) -> None:
    """Have another thread paint the dice as they will lie."""
    edge, rests = die_edge(throw), resting_dice(throw)
    for index in _distinct_dice(throw):
        die = _die_of(view, throw, index)
        dice.prefetch_die(canvas, die, throw.faces[index], edge, rests[index].spin)


@lru_cache(maxsize=2)
def _distinct_dice(throw: Throw) -> list[int]:
    """Return the index of one die for each picture that the throw needs once it has landed."""
    index_by_picture = {}
    for index, rest in enumerate(resting_dice(throw)):
        index_by_picture[throw.owners[index], throw.faces[index], rest.spin] = index
    return list(index_by_picture.values())


# After a throw


def _draw_landed(canvas: Canvas, frame: TableFrame, throw: Throw) -> None:
    """Draw dice that lie still, with a ring around each one that decided the throw."""
    view, rings = frame.view, _rings(frame.view, throw)
    if len(throw.faces) > dice.MAX_IN_ONE_ROW and not throw.is_roll_off:
        canvas.stamp(canvas.compose(layout.FELT, _draw_many, throw, frame.die, rings), (0, 0))
        return
    ringed_zoom = 1.0
    if frame.splat is Splat.LARGE and len(throw.faces) == 1:
        # The bad die swells while everything else stands still.
        ringed_zoom += 0.25 * pulse(view.age, -0.1, timing.FREEZE_SECONDS + 0.1)
    _draw_shadows_and_rings(canvas, throw, rings, ringed_zoom)
    for index, (at, spin) in enumerate(resting_dice(throw)):
        is_ringed = index in rings.indexes
        die, zoom = _die_of(view, throw, index), ringed_zoom if is_ringed else 1
        dice.draw_die(canvas, die, throw.faces[index], at, die_edge(throw), spin=spin, zoom=zoom)
        if throw.is_roll_off:
            owner = view.setup.seats[throw.owners[index]]
            head = around((at[0], layout.ROLL_OFF_HEADS_Y), 56, 62)
            draw_head(canvas, owner, head, Mood.HAPPY if is_ringed else Mood.CALM)


def _draw_caught(canvas: Canvas, frame: TableFrame, throw: Throw, hoof: Point) -> None:
    """Draw a second chance, in which a few of the dice that did the harm stand for them all."""
    rests = resting_dice(throw)
    indexes = _rings(frame.view, throw).indexes[:_MOST_DICE_CAUGHT]
    caught = [CaughtDie(throw.faces[index], rests[index].at) for index in indexes]
    draw_second_chance(canvas, frame, caught, die_edge(throw), hoof)


def _draw_many(canvas: Canvas, throw: Throw, die: dice.Die, rings: _Rings) -> None:
    """Draw rows of dice. If some decided the throw, the others fade."""
    _draw_shadows_and_rings(canvas, throw, rings, ring_zoom=1)
    for index, rest in enumerate(resting_dice(throw)):
        alpha = 0.5 if rings.indexes and index not in rings.indexes else 1
        dice.draw_die(canvas, die, throw.faces[index], rest.at, die_edge(throw), alpha=alpha)


def _draw_shadows_and_rings(canvas: Canvas, throw: Throw, rings: _Rings, ring_zoom: float) -> None:
    edge, rests = die_edge(throw), resting_dice(throw)
    dice.draw_shadows(canvas, [rest.at for rest in rests], edge)
    for index in rings.indexes:
        at, spin = rests[index]
        dice.draw_ring(canvas, throw.sides, at, ring_zoom * edge, rings.colour, spin)


def _rings(view: View, throw: Throw) -> _Rings:
    """Return rings for the highest dice of a roll-off, or for the dice that a card matched."""
    card = throw.card
    if throw.is_roll_off:
        return _Rings(_dice_showing(throw, (max(throw.faces),)), theme.GOLD)
    if card is None or view.question:
        return _Rings()
    # A card that names no faces is about all of the dice.
    faces = card.faces or throw.faces
    return _Rings(_dice_showing(throw, faces), theme.GOLD if card.effect.scores else theme.RED)


def _dice_showing(throw: Throw, faces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(index for index, face in enumerate(throw.faces) if face in faces)
