"""The dice on the felt: waiting, thrown, lying, or being entered."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.events import Banked
from pig_game.play.pace import Phase, Splat
from pig_game.play.view import Throw, View
from pig_game.ui import theme
from pig_game.ui.render.box import Point, around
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
from pig_game.ui.scenes.table.frame import FREEZE, TableFrame
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.heads import Mood, draw_head

# Shares of a throw: in the hoof until the first, in the air until the second, then on the felt.
LET_GO, ON_THE_FELT = 0.19, 0.39

_LINING_UP = 0.8
_BOUNCES = ((0.0, 0.42, 22), (0.42, 0.72, 8))
_DRAWN_AFRESH = 2
_TUMBLE = 760
_NO_DICE = (Phase.LAST_ROUND, Phase.WINNING, Phase.OVER)


class Lying(NamedTuple):
    at: Point
    spin: float


def draw_dice(canvas: Canvas, frame: TableFrame, hoof: Point) -> None:
    view = frame.view
    if view.phase in _NO_DICE or isinstance(frame.ending, Banked):
        return
    if view.entering or (view.fresh_turn and view.takes_faces):
        _draw_entries(canvas, frame)
    elif view.fresh_turn or not view.throw or (view.in_the_air and frame.reduced_motion):
        _draw_waiting(canvas, frame)
    elif view.in_the_air:
        _draw_flying(canvas, view, view.throw, hoof)
    else:
        _draw_lying(canvas, frame, view.throw)


def edge_of(throw: Throw) -> int:
    return _rows(throw)[0]


@lru_cache(maxsize=8)
def resting(throw: Throw) -> list[Lying]:
    """Where the dice end up. Many are lined up, each going to the nearest place that it can."""
    landed = physics.throw(len(throw.faces), throw.number).frames[-1]
    if not _lines_up(throw):
        return [Lying((x, y), turn) for x, y, turn in landed]
    spots = _rows(throw)[1]
    from_the_top = sorted(range(len(landed)), key=lambda die: landed[die][1])
    row_of = {die: spots[number][1] for number, die in enumerate(from_the_top)}
    in_order = sorted(row_of, key=lambda die: (row_of[die], landed[die][0]))
    return [Lying(spot, 0) for _, spot in sorted(zip(in_order, spots, strict=True))]


def ring_part(sides: int) -> str:
    return "die-ring" if sides == 6 else "round-ring"


def _die_of(view: View, throw: Throw, number: int) -> dice.Die:
    return dice.Die(view.setup.seats[throw.owners[number]].dice_colour, throw.sides)


@lru_cache(maxsize=2)
def _unalike(throw: Throw) -> list[int]:
    """One die for each picture that the throw will need once it has landed."""
    looks = zip(throw.owners, throw.faces, (rest.spin for rest in resting(throw)), strict=True)
    return list({look: number for number, look in enumerate(looks)}.values())


def _rows(throw: Throw) -> tuple[int, tuple[Point, ...]]:
    """In a roll-off each die has its owner beneath it."""
    if throw.is_roll_off:
        return dice.rows_of(layout.DICE.cut_top(116)[0], len(throw.faces), one_row=True)
    return dice.rows_of(layout.DICE, len(throw.faces))


def _lines_up(throw: Throw) -> bool:
    return len(throw.faces) > dice.FEW or throw.is_roll_off


def _draw_waiting(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    count = len(view.throw.faces) if view.in_the_air and view.throw else view.dice
    size, spots = dice.rows_of(layout.DICE, count)
    arrived = progress(view.turn_age, 0.15, 0.45)
    few = count <= dice.FEW and not frame.reduced_motion
    dice.draw_shadows(canvas, [(x, y + size * 0.16) for x, y in spots] * bool(arrived), size * 0.8)
    for number, (x, y) in enumerate(spots if arrived else ()):
        beat = frame.time + 0.2 * number
        y -= few * 9 * abs(wave(beat, 0.6)) + 50 * (1 - ease_in(arrived))
        die = _die_of(view, view.throw, number) if view.rolling_off and view.throw else frame.die
        rock = few * 2 * round(3 * wave(beat, 0.6))
        dice.draw_on_a_corner(canvas, die, (x, y), size, stepped(overshoot(arrived), 0.125), rock)


def _draw_flying(canvas: Canvas, view: View, throw: Throw, hoof: Point) -> None:
    count, size, thrown = len(throw.faces), edge_of(throw), view.progress
    alone = count <= _DRAWN_AFRESH
    t = progress(thrown, ON_THE_FELT, 1)
    lining_up = _lines_up(throw)
    places = physics.throw(count, throw.number).at(t / _LINING_UP * 1.15 if lining_up else t)
    lined = smooth(progress(t, _LINING_UP - 0.22, 1)) * lining_up
    if lined:
        places = [
            (*lerp_point((x, y), rest.at, lined), turn * (1 - lined))
            for (x, y, turn), rest in zip(places, resting(throw), strict=True)
        ]
    for number in _unalike(throw):
        spin = resting(throw)[number].spin
        dice.expect_die(canvas, _die_of(view, throw, number), throw.faces[number], size, spin)
    flown = progress(thrown, LET_GO, ON_THE_FELT)
    if flown == 1:
        dice.draw_shadows(canvas, [(x, y) for x, y, _ in places], size)
    lift = sum(height * pulse(t, start, end) for start, end, height in _BOUNCES) * size / 100
    left = (1 - progress(thrown, LET_GO, 0.8 if lining_up else 1)) ** 2
    # In the hoof they are a rattling handful.
    held = min(size, dice.IN_THE_HOOF)
    for number, (x, y, turn) in enumerate(places):
        die, face = _die_of(view, throw, number), throw.faces[number]
        own = 0.75 + 0.25 * math.cos(number * 2.4)
        at = (x, y - lift * own)
        if flown < 1:
            huddle = cmath.rect(min(count - 1, 5) * 3.5, number * 2.4 + 40 * thrown)
            at = arc((hoof[0] + huddle.real, hoof[1] - 18 + huddle.imag), at, 130 * own, flown)
        if flown or number < dice.FEW:
            edge = lerp(held, size, flown) if alone else size if flown else held
            dice.draw_tumbling(canvas, die, face, at, edge, turn, _TUMBLE * left * own, alone)


def _draw_lying(canvas: Canvas, frame: TableFrame, throw: Throw) -> None:
    view, (ringed, ring) = frame.view, _picked_out(frame, throw)
    if len(throw.faces) > dice.FEW and not throw.is_roll_off:
        canvas.stamp(
            canvas.compose(layout.FELT, _draw_rows, throw, frame.die, ringed, ring), (0, 0)
        )
        return
    size, rests = edge_of(throw), resting(throw)
    # The bad die swells while everything else stands still.
    zoom = 1 + 0.25 * pulse(view.age, -0.1, FREEZE + 0.1) * (
        frame.splat is Splat.LARGE and len(rests) == 1
    )
    _draw_beneath(canvas, throw, ringed, ring, zoom)
    for number, (at, spin) in enumerate(rests):
        die, swell = _die_of(view, throw, number), zoom if number in ringed else 1
        dice.draw_die(canvas, die, throw.faces[number], at, size, spin, swell)
        if throw.is_roll_off:
            seat = view.setup.seats[throw.owners[number]]
            badge = around((at[0], layout.DICE.bottom - 26), 56, 62)
            draw_head(canvas, seat, badge, Mood.HAPPY if number in ringed else Mood.CALM)


def _draw_rows(
    canvas: Canvas, throw: Throw, die: dice.Die, ringed: tuple[int, ...], ring: str
) -> None:
    """Among many, those that decided nothing fade."""
    size = edge_of(throw)
    _draw_beneath(canvas, throw, ringed, ring)
    for number, (at, _) in enumerate(resting(throw)):
        alpha = 0.5 if ringed and number not in ringed else 1
        dice.draw_die(canvas, die, throw.faces[number], at, size, alpha=alpha)


def _draw_beneath(
    canvas: Canvas, throw: Throw, ringed: tuple[int, ...], ring: str, zoom: float = 1
) -> None:
    size, rests = edge_of(throw), resting(throw)
    dice.draw_shadows(canvas, [rest.at for rest in rests], size)
    for at, spin in (rests[number] for number in ringed):
        canvas.draw_symbol(ring_part(throw.sides), at, 1, ring, zoom * size / 100, spin)


def _picked_out(frame: TableFrame, throw: Throw) -> tuple[tuple[int, ...], str]:
    """The dice that decided it, and the colour of their rings."""
    view, faces = frame.view, throw.faces
    if throw.is_roll_off:
        return tuple(die for die, face in enumerate(faces) if face == max(faces)), theme.GOLD
    card = throw.card
    if not card or view.question:
        return (), ""
    decisive = [die for die, face in enumerate(faces) if face in card.faces or not card.faces]
    return tuple(decisive), theme.RED if card.loses else theme.GOLD


def _draw_entries(canvas: Canvas, frame: TableFrame) -> None:
    """The faces of real dice so far, and a blank for each one still to come."""
    view = frame.view
    size, spots = dice.rows_of(layout.DICE, view.dice)
    for number, at in enumerate(spots):
        if number < len(view.entered):
            dice.draw_die(canvas, frame.die, view.entered[number], at, size)
        else:
            blank = around(at, size, size)
            canvas.panel(blank, theme.DARK_FELT, size / 5, 2, theme.CREAM, drop=0)
            begun = view.first_digit and number == len(view.entered)
            canvas.text(
                f"{view.first_digit}_" if begun else "?",
                blank,
                max(theme.SMALL, size // 2),
                theme.CREAM,
            )
