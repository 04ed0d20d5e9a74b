"""This module draws coins in the air: from the dice to the tower, on to the bank, or spilled."""

import cmath
import math
from functools import lru_cache

from pig_game.engine.events import Banked, Busted, Wiped
from pig_game.play.pace import Splat
from pig_game.play.view import Throw
from pig_game.ui.acting import timing
from pig_game.ui.acting.coins import CoinPlaces, draw_coin, draw_coins_to_bank, draw_scoring
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import progress
from pig_game.ui.scenes.table import layout, physics
from pig_game.ui.scenes.table.race import racer_position
from pig_game.ui.scenes.table.throws import die_edge, resting_dice
from pig_game.ui.sprites.cube import PIPS
from pig_game.ui.sprites.tower import top_of

_MOST_SPILLED_COINS = 24
_SPILL_FORCES = {Splat.SMALL: 0.3, Splat.MEDIUM: 0.75, Splat.LARGE: 1.15}


def draw_flying_coins(canvas: Canvas, frame: TableFrame, tower_foot: Point) -> None:
    """Draw the coins that are on their way to the tower, or from it to the bank."""
    view, outcome = frame.view, frame.view.outcome
    tower_top = top_of(frame.stake, tower_foot)
    if frame.scoring and view.landed:
        robbed = frame.scoring.robbed
        places = CoinPlaces(
            pips=_pip_positions(view.landed[-1]),
            pip_zoom=min(0.62, die_edge(view.landed[-1]) / 150),
            tower_top=tower_top,
            victim=None if robbed is None else racer_position(frame, robbed),
            shower=layout.COIN_SHOWER,
            badge=layout.EFFECT_BADGE,
        )
        draw_scoring(canvas, frame, frame.scoring, places)
    elif isinstance(outcome, Banked):
        start = tower_top if frame.ending else layout.TOWER
        draw_coins_to_bank(canvas, view, outcome, start=start, slot=layout.BANK_SLOT)


def draw_spilled_coins(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the coins that burst from a toppled tower, and from a broken bank."""
    view, outcome = frame.view, frame.view.outcome
    if isinstance(outcome, Busted | Wiped) and frame.splat:
        flight = tower_spill(outcome.stake, frame.splat, frame.variation)
        _draw_spill(canvas, flight, layout.TOWER, frame.fall_age - timing.TOWER_TOPPLES_AT)
    if isinstance(outcome, Wiped):
        coins = min(outcome.banked, _MOST_SPILLED_COINS)
        drop = layout.GROUND_Y - layout.BANK_SPILL[1]
        flight = physics.spill(coins, frame.variation, drop=drop, force=0.9)
        _draw_spill(canvas, flight, layout.BANK_SPILL, view.age - timing.BANK_CRACKS_AT, facing=-1)


def tower_spill(stake: int, splat: Splat, variation: int) -> physics.Flight:
    """Return the flight of the coins of a tower that topples."""
    coins, drop = min(stake, _MOST_SPILLED_COINS), layout.GROUND_Y - layout.TOWER[1]
    return physics.spill(coins, variation, drop=drop, force=_SPILL_FORCES[splat])


@lru_cache(maxsize=2)
def _pip_positions(throw: Throw) -> list[Point]:
    """Return a point for each pip on the dice. A numeral has a ring of them around it."""
    positions = []
    for face, ((x, y), spin) in zip(throw.faces, resting_dice(throw), strict=True):
        scale_and_turn = cmath.rect(die_edge(throw) / 4, math.radians(spin))
        for pip in PIPS[face] if throw.sides == 6 else _ring_of_pips(face):
            offset = pip * scale_and_turn
            positions.append((x + offset.real, y + offset.imag))
    return positions


def _ring_of_pips(count: int) -> list[complex]:
    return [cmath.rect(2, math.tau * index / count) for index in range(count)]


def _draw_spill(
    canvas: Canvas, flight: physics.Flight, start: Point, seconds: float, facing: int = 1
) -> None:
    """Draw spilled coins, which turn muddy when they bounce and then shrink away."""
    flown = seconds / physics.SPILL_SECONDS
    if not 0 < flown < 1:
        return
    for (x, y, angle), lands in zip(flight.at(flown), flight.landings, strict=True):
        shrunk = progress(flown, min(0.85, lands + 0.2), min(1, lands + 0.35))
        symbol = "muddy-coin" if flown > lands else "snout-coin"
        at = (start[0] + facing * x, start[1] + y)
        draw_coin(canvas, at, angle=angle, zoom=1 - shrunk, symbol=symbol)
