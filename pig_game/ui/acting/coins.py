"""This module draws the coins that fly to a tower, and from it to a bank."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from pig_game.engine.events import Banked, Scored
from pig_game.play.view import View
from pig_game.text.sums import card_amount
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.effects import Act
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, hop, lerp_point, overshoot, progress, stepped
from pig_game.ui.sprites.hen import draw_pecking_hen

_SHOWER_SECONDS = 1.2
_SHOWER_COINS = 16
_LEAST_BADGE_SECONDS = 1.0
_SECOND_SHOWER_OFFSETS = (-170, 90, -60, 190, 10, -120, 140)


class CoinPlaces(NamedTuple):
    """These are the places between which the coins of one roll fly. `size` is that of the pig."""

    pips: Sequence[Point]
    pip_zoom: float  # of a coin that waits on a pip
    tower_top: Point
    victim: Point | None  # the racer that is being robbed
    shower: Box  # a shower falls through this
    badge: Box
    size: float = 1


def draw_scoring(canvas: Canvas, frame: TableFrame, scored: Scored, places: CoinPlaces) -> None:
    """Draw the coins of a roll, and whatever its card does to them."""
    age = frame.view.age
    if frame.reduced_motion and frame.view.awaits_result:
        # Still pictures stay only until the next roll.
        return
    if frame.act is Act.PECK:
        draw_pecking_hen(
            canvas, places.tower_top, places.size, age, -scored.points, frame.reduced_motion
        )
    else:
        _draw_coins_to_tower(canvas, scored.points - scored.extra, places, age)
    if frame.act is Act.COIN_SHOWER and age < _SHOWER_SECONDS:
        _draw_shower(canvas, places, age, frame.variation)
    elif frame.act is Act.SECOND_SHOWER:
        _draw_second_shower(canvas, scored.extra, places, age)
    elif places.victim:
        _draw_stolen_coins(canvas, scored.extra, places.victim, places, age)
    if amount := card_amount(scored):
        _draw_badge(canvas, places.badge, amount, frame, scored)


def draw_coins_to_bank(
    canvas: Canvas, view: View, banked: Banked, *, start: Point, slot: Point, size: float = 1
) -> None:
    """Draw the coins that are in the air between a tower and the slot of a bank."""
    for index, (leaves, lands) in enumerate(timing.flights_to_bank(view, banked)):
        if leaves < view.age < lands:
            flown = progress(view.age, leaves, lands)
            height = abs(slot[0] - start[0]) / 4 + size * (60 + 22 * (index % 3))
            x, y = arc(start, slot, height, flown)
            # Coins that drop straight down fan out on the way, so that each can be seen.
            at = (x + 22 * size * (index % 3) * hop(flown), y)
            draw_coin(canvas, at, angle=400 * flown, zoom=size * (1.1 - 0.3 * flown))


def draw_coin(
    canvas: Canvas, at: Point, *, angle: float, zoom: float, symbol: str = "snout-coin"
) -> None:
    """Draw a coin, at one of a few sizes and angles so that there are few to paint."""
    canvas.draw_symbol(symbol, at, zoom=stepped(zoom, 1 / 6), angle=stepped(angle, 45))


def _draw_coins_to_tower(canvas: Canvas, points: int, places: CoinPlaces, age: float) -> None:
    """Draw a coin on each pip of the dice, and fly them to the tower one by one."""
    landings = timing.coin_landings(points)
    for index, lands in enumerate(landings):
        pip = places.pips[index * len(places.pips) // len(landings)]
        leaves = lands - timing.FLIGHT_TO_TOWER_SECONDS
        if age < leaves:
            draw_coin(canvas, pip, angle=0, zoom=places.pip_zoom)
        elif age < lands:
            flown = progress(age, leaves, lands)
            at = arc(pip, places.tower_top, 110 * places.size, flown)
            draw_coin(canvas, at, angle=-300 * flown, zoom=places.size * (0.7 + 0.5 * hop(flown)))


def _draw_shower(canvas: Canvas, places: CoinPlaces, age: float, variation: int) -> None:
    """Draw sparkling coins that rain on the pig."""
    rng = random.Random(variation)
    for _index in range(round(_SHOWER_COINS * places.size)):
        across, starts = rng.random(), rng.uniform(0, 0.55)
        fallen = progress(age, starts, starts + 0.6)
        if 0 < fallen < 1:
            at = places.shower.at(across, fallen * (0.5 + 0.5 * fallen))
            _draw_sparkling_coin(canvas, at, angle=at[0] + 300 * fallen, zoom=places.size)


def _draw_second_shower(canvas: Canvas, points: int, places: CoinPlaces, age: float) -> None:
    """Draw sparkling coins that rain from all over the sky on to the tower."""
    for index, (leaves, lands) in enumerate(timing.extra_flights(points)):
        if leaves < age < lands:
            fallen = progress(age, leaves, lands)
            offset = _SECOND_SHOWER_OFFSETS[index % len(_SECOND_SHOWER_OFFSETS)]
            start = (places.tower_top[0] + places.size * offset, places.shower.y)
            at = lerp_point(start, places.tower_top, fallen)
            _draw_sparkling_coin(canvas, at, angle=300 * fallen, zoom=1.2 * places.size)


def _draw_sparkling_coin(canvas: Canvas, at: Point, *, angle: float, zoom: float) -> None:
    draw_coin(canvas, at, angle=angle, zoom=zoom)
    canvas.draw_symbol("sparkle", (at[0] + 18 * zoom, at[1] - 26 * zoom), zoom=min(1, zoom))


def _draw_stolen_coins(
    canvas: Canvas, points: int, victim: Point, places: CoinPlaces, age: float
) -> None:
    for leaves, lands in timing.extra_flights(points):
        if leaves < age < lands:
            flown = progress(age, leaves, lands)
            at = arc(victim, places.tower_top, 130 * places.size, flown)
            draw_coin(canvas, at, angle=-400 * flown, zoom=0.7 + 0.6 * hop(flown))


def _draw_badge(canvas: Canvas, box: Box, amount: str, frame: TableFrame, scored: Scored) -> None:
    """Draw a starburst with a card's amount on it, which stays until the last coin has moved."""
    age = frame.view.age
    zoom = 1.0
    if not frame.reduced_motion:
        goes_at = max(_LEAST_BADGE_SECONDS, timing.tower_changes(scored)[-1].at)
        grown = overshoot(progress(age, 0, 0.25))
        zoom = stepped(grown * (1 - progress(age, goes_at, goes_at + 0.2)), 1 / 8)
    canvas.draw_fitted("burst", box.centre, 1.18 * box.w, theme.CREAM, zoom=zoom)
    colour = theme.WHITE if scored.takes_away else theme.GOLD
    canvas.text(amount, box, theme.TITLE, colour, outline=4, zoom=zoom)
