"""This module draws coins in the air: from the dice to the tower, on to the bank, or spilled."""

import cmath
import math
import random
from functools import lru_cache

from pig_game.engine.events import Banked, Busted, Scored, Wiped
from pig_game.play.pace import Splat
from pig_game.play.view import Throw, View
from pig_game.text.sums import card_amount
from pig_game.ui import theme
from pig_game.ui.effects import Act
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, hop, lerp, lerp_point, overshoot, progress, stepped
from pig_game.ui.scenes.table import layout, physics, timing
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.scenes.table.race import racer_position
from pig_game.ui.scenes.table.throws import die_edge, resting_dice
from pig_game.ui.sprites.cube import PIPS
from pig_game.ui.sprites.hen import draw_pecking_hen
from pig_game.ui.sprites.tower import top_of

_SHOWER_SECONDS = 1.2
_LEAST_BADGE_SECONDS = 1.0
_SECOND_SHOWER_OFFSETS = (-170, 90, -60, 190, 10, -120, 140)
_MOST_SPILLED_COINS = 24
_SHOWER_COINS = 16
_SPILL_FORCES = {Splat.SMALL: 0.3, Splat.MEDIUM: 0.75, Splat.LARGE: 1.15}


def draw_flying_coins(canvas: Canvas, frame: TableFrame, tower_foot: Point) -> None:
    """Draw the coins that are on their way to the tower, or from it to the bank."""
    view, outcome = frame.view, frame.view.outcome
    if frame.scoring and view.landed:
        _draw_scoring(canvas, frame, frame.scoring, top_of(frame.stake, tower_foot))
    elif isinstance(outcome, Banked):
        start = top_of(frame.stake, tower_foot) if frame.ending else layout.TOWER
        _draw_coins_to_bank(canvas, view, outcome, start=start, slot=layout.BANK_SLOT)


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


def _draw_scoring(canvas: Canvas, frame: TableFrame, scored: Scored, tower_top: Point) -> None:
    """Draw the coins of a roll, and whatever its card does to them."""
    view = frame.view
    if frame.reduced_motion and view.awaits_result:
        # Still pictures stay only until the next roll.
        return
    if frame.act is Act.PECK:
        draw_pecking_hen(canvas, tower_top, 1, view.age, -scored.points, frame.reduced_motion)
    else:
        from_pips = scored.points - scored.extra
        _draw_coins_to_tower(canvas, view.landed[-1], from_pips, tower_top, view.age)
    if frame.act is Act.COIN_SHOWER and view.age < _SHOWER_SECONDS:
        _draw_shower(canvas, view.age, frame.variation)
    elif frame.act is Act.SECOND_SHOWER:
        _draw_second_shower(canvas, scored.extra, tower_top, view.age)
    elif scored.robbed is not None:
        victim = racer_position(frame, scored.robbed)
        _draw_stolen_coins(canvas, scored.extra, victim, tower_top, view.age)
    if amount := card_amount(scored):
        _draw_badge(canvas, layout.EFFECT_BADGE, amount, frame, scored)


def _draw_second_shower(canvas: Canvas, points: int, tower_top: Point, age: float) -> None:
    """Draw sparkling coins that rain from all over the sky on to the tower."""
    for index, (leaves, lands) in enumerate(timing.extra_flights(points)):
        if leaves < age < lands:
            fallen = progress(age, leaves, lands)
            x = tower_top[0] + _SECOND_SHOWER_OFFSETS[index % len(_SECOND_SHOWER_OFFSETS)]
            x, y = lerp_point((x, canvas.whole.y - 20), tower_top, fallen)
            _draw_coin(canvas, (x, y), angle=300 * fallen, zoom=1.2)
            canvas.draw_symbol("sparkle", (x + 18, y - 26))


def _draw_stolen_coins(
    canvas: Canvas, points: int, victim: Point, tower_top: Point, age: float
) -> None:
    for leaves, lands in timing.extra_flights(points):
        if leaves < age < lands:
            flown = progress(age, leaves, lands)
            at = arc(victim, tower_top, 130, flown)
            _draw_coin(canvas, at, angle=-400 * flown, zoom=0.7 + 0.6 * hop(flown))


def _draw_coins_to_tower(
    canvas: Canvas, throw: Throw, points: int, tower_top: Point, age: float
) -> None:
    """Draw a coin on each pip of the dice, and fly them to the tower one by one."""
    landings, pips = timing.coin_landings(points), _pip_positions(throw)
    for index, lands in enumerate(landings):
        pip = pips[index * len(pips) // len(landings)]
        leaves = lands - timing.FLIGHT_TO_TOWER_SECONDS
        if age < leaves:
            _draw_coin(canvas, pip, angle=0, zoom=min(0.62, die_edge(throw) / 150))
        elif age < lands:
            flown = progress(age, leaves, lands)
            at = arc(pip, tower_top, 110, flown)
            _draw_coin(canvas, at, angle=-300 * flown, zoom=0.7 + 0.5 * hop(flown))


def _draw_coins_to_bank(
    canvas: Canvas, view: View, banked: Banked, *, start: Point, slot: Point
) -> None:
    for index, (leaves, lands) in enumerate(timing.flights_to_bank(view, banked)):
        if leaves < view.age < lands:
            flown = progress(view.age, leaves, lands)
            at = arc(start, slot, 270 + 22 * (index % 3), flown)
            _draw_coin(canvas, at, angle=400 * flown, zoom=1.1 - 0.3 * flown)


def _draw_shower(canvas: Canvas, age: float, variation: int) -> None:
    """Draw sparkling coins that rain on the pig."""
    rng = random.Random(variation)
    for _index in range(_SHOWER_COINS):
        x = rng.uniform(layout.COIN_SHOWER_LEFT_X, layout.COIN_SHOWER_RIGHT_X)
        starts = rng.uniform(0, 0.55)
        fallen = progress(age, starts, starts + 0.6)
        if 0 < fallen < 1:
            y = lerp(canvas.whole.y - 20, layout.GROUND_Y, fallen * (0.5 + 0.5 * fallen))
            _draw_coin(canvas, (x, y), angle=x + 300 * fallen, zoom=1)
            canvas.draw_symbol("sparkle", (x + 18, y - 26))


def _draw_badge(canvas: Canvas, box: Box, amount: str, frame: TableFrame, scored: Scored) -> None:
    """Draw a starburst with a card's amount on it, which stays until the last coin has moved."""
    age = frame.view.age
    zoom = 1.0
    if not frame.reduced_motion:
        goes_at = max(_LEAST_BADGE_SECONDS, timing.tower_changes(scored)[-1].at)
        grown = overshoot(progress(age, 0, 0.25))
        zoom = stepped(grown * (1 - progress(age, goes_at, goes_at + 0.2)), 1 / 8)
    canvas.draw_fitted("burst", box.centre, 104, theme.CREAM, zoom=zoom)
    colour = theme.WHITE if scored.takes_away else theme.GOLD
    canvas.text(amount, box, theme.TITLE, colour, outline=4, zoom=zoom)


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
        _draw_coin(canvas, at, angle=angle, zoom=1 - shrunk, symbol=symbol)


def _draw_coin(
    canvas: Canvas, at: Point, *, angle: float, zoom: float, symbol: str = "snout-coin"
) -> None:
    canvas.draw_symbol(symbol, at, zoom=stepped(zoom, 1 / 6), angle=stepped(angle, 45))
