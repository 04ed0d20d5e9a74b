"""Coins in the air: from the pips to the tower, from there to the bank, or everywhere."""

import cmath
import math
import random
from functools import lru_cache

from pig_game.engine.events import Banked, Busted, Scored, Wiped
from pig_game.play.pace import Splat
from pig_game.play.view import Throw
from pig_game.ui import theme
from pig_game.ui.render.box import Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, hop, lerp, overshoot, progress, stepped
from pig_game.ui.scenes.table import layout, physics
from pig_game.ui.scenes.table.frame import (
    COIN_FLIGHT,
    CRACK,
    TOPPLE,
    TableFrame,
    landings,
    pourings,
)
from pig_game.ui.scenes.table.throws import edge_of, resting
from pig_game.ui.scenes.table.tower import top_of
from pig_game.ui.sprites.cube import PIPS

_MOST_SPILLED = 24
_FORCES = {Splat.SMALL: 0.3, Splat.MEDIUM: 0.75, Splat.LARGE: 1.15}
_GROUND = 700
_SHOWER = 16


def draw_coins(canvas: Canvas, frame: TableFrame, foot: Point) -> None:
    view, outcome = frame.view, frame.view.outcome
    if isinstance(outcome, Scored) and view.landed and view.age < 1.2:
        _draw_earned(canvas, frame, outcome, top_of(frame.stake, foot))
    elif isinstance(outcome, Banked):
        start = top_of(frame.stake, foot) if frame.ending else layout.TOWER
        for number, (leaves, lands) in enumerate(pourings(outcome, view.usual_turn, view.rescued)):
            if leaves < view.age < lands:
                t = progress(view.age, leaves, lands)
                _draw_coin(
                    canvas,
                    arc(start, layout.SLOT, 270 + 22 * (number % 3), t),
                    400 * t,
                    1.1 - 0.3 * t,
                )


def draw_spilled_coins(canvas: Canvas, frame: TableFrame) -> None:
    view, outcome = frame.view, frame.view.outcome
    if isinstance(outcome, Busted | Wiped) and frame.splat:
        _draw_spill(
            canvas,
            tower_spill(outcome.stake, frame.splat, frame.version),
            layout.TOWER,
            frame.fall - TOPPLE,
            1,
        )
        if isinstance(outcome, Wiped):
            flight = physics.spill(min(outcome.banked, _MOST_SPILLED), frame.version, 30, 0.9)
            _draw_spill(canvas, flight, (layout.BANK[0], _GROUND - 30), view.age - CRACK, -1)


def tower_spill(stake: int, splat: Splat, version: int) -> physics.Flight:
    return physics.spill(
        min(stake, _MOST_SPILLED), version, _GROUND - layout.TOWER[1], _FORCES[splat]
    )


def _draw_earned(canvas: Canvas, frame: TableFrame, scored: Scored, top: Point) -> None:
    """Each pip pops into a coin."""
    view, times = frame.view, landings(scored.points)
    pips = _pips(view.landed[-1])
    for number, lands in enumerate(times):
        pip = pips[number * len(pips) // len(times)]
        if view.age < lands - COIN_FLIGHT:
            _draw_coin(canvas, pip, 0, min(0.62, edge_of(view.landed[-1]) / 150))
        elif view.age < lands:
            t = progress(view.age, lands - COIN_FLIGHT, lands)
            _draw_coin(canvas, arc(pip, top, 110, t), -300 * t, 0.7 + 0.5 * hop(t))
    if scored.special:
        rng = random.Random(frame.version)
        for _ in range(_SHOWER):
            x, start = rng.uniform(20, 380), rng.uniform(0, 0.55)
            if 0 < (t := progress(view.age, start, start + 0.6)) < 1:
                y = lerp(canvas.whole.y - 20, _GROUND, t * (0.5 + 0.5 * t))
                _draw_coin(canvas, (x, y), x + 300 * t, 1)
                canvas.draw_symbol("sparkle", (x + 18, y - 26))
        badge = f"+{scored.points}" if scored.bonus else f"×{scored.multiplier}"
        zoom = stepped(
            overshoot(progress(view.age, 0, 0.25)) * (1 - progress(view.age, 1, 1.2)), 1 / 8
        )
        canvas.draw_fitted("burst", (944, 318), 104, theme.CREAM, zoom)
        canvas.text(badge, around((944, 318), 88, 46), 38, theme.GOLD, outline=4, zoom=zoom)


@lru_cache(maxsize=2)
def _pips(throw: Throw) -> list[Point]:
    reach = edge_of(throw) / 4
    return [
        (x + (turned := pip * cmath.rect(reach, math.radians(spin))).real, y + turned.imag)
        for face, ((x, y), spin) in zip(throw.faces, resting(throw), strict=True)
        for pip in (PIPS[face] if throw.sides == 6 else _around_a_numeral(face))
    ]


def _around_a_numeral(face: int) -> list[complex]:
    return [cmath.rect(2, math.tau * number / face) for number in range(face)]


def _draw_spill(
    canvas: Canvas, flight: physics.Flight, start: Point, since: float, way: int
) -> None:
    """Once they have bounced they are mud, and no longer look like anyone's."""
    if 0 < (t := since / physics.SPILL_SECONDS) < 1:
        for (x, y, turn), landed in zip(flight.at(t), flight.landings, strict=True):
            at, zoom = (
                (start[0] + way * x, start[1] + y),
                1 - progress(t, min(0.85, landed + 0.2), min(1, landed + 0.35)),
            )
            _draw_coin(canvas, at, turn, zoom, "muddy-coin" if t > landed else "snout-coin")


def _draw_coin(
    canvas: Canvas, at: Point, turn: float, zoom: float, part: str = "snout-coin"
) -> None:
    canvas.draw_symbol(part, at, zoom=stepped(zoom, 1 / 6), angle=stepped(turn, 45))
