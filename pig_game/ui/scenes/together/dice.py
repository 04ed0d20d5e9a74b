"""This module draws the dice in a tray: waiting, rattling, flying, lying still or being entered."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.events import SecondChance
from pig_game.play.pace import Phase
from pig_game.play.view import Throw
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, progress, pulse, stepped, wave
from pig_game.ui.scenes.together.frame import TogetherFrame
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.signs import draw_number

_LONGEST_EDGE = 120
# Dice that would be smaller than this are shown as a heap of a few, with their sum.
_SHORTEST_EDGE = 20
# Each die of a heap lies at these shares of the area.
_HEAP = ((0.5, 0.26), (0.28, 0.44), (0.72, 0.44))
_TUMBLE_DEGREES = 690
_PRELOADED_POSES = 40
_JUMP_HEIGHT = 70
_RATTLES_PER_SECOND = 9


class Spread(NamedTuple):
    """Dice with edges this long lie at these points. A heap has fewer points than dice."""

    edge: int
    points: tuple[Point, ...]
    is_heap: bool = False


@lru_cache(maxsize=32)
def spread_of(area: Box, count: int) -> Spread:
    """Lay dice out in the grid that makes them largest, or else in a heap."""

    def cell_size(columns: int) -> float:
        return min(area.w / columns, area.h / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=cell_size)
    pitch = min(cell_size(columns), _LONGEST_EDGE * dice.FOOTPRINT)
    if pitch / dice.FOOTPRINT < _SHORTEST_EDGE:
        edge = round(min(area.w, area.h) * 0.42)
        return Spread(edge, tuple(area.at(*share) for share in _HEAP), is_heap=True)
    rows = math.ceil(count / columns)
    cells = around(area.centre, pitch * columns, pitch * rows).grid(columns, rows)
    return Spread(int(pitch / dice.FOOTPRINT), tuple(cell.centre for cell in cells[:count]))


def draw_all_dice(canvas: Canvas, frame: TogetherFrame) -> None:
    """Draw each pig's own dice, or the one roll that is for all."""
    view, rules = frame.view, frame.view.setup.rules
    if not frame.layout.shared_tray:
        for seat, pig in enumerate(frame.pigs):
            has_dice = seat in frame.seats_in or (pig.view.throw and not frame.has_held(seat))
            if has_dice:
                _draw_dice(canvas, frame, pig, frame.layout.dice_area(seat), pig.die)
        return
    area, die = frame.layout.dice_area(0), Die("white", rules.sides)
    latest = max(frame.pigs, key=lambda pig: pig.view.throw.number if pig.view.throw else 0)
    if view.entering or (view.takes_faces and not latest.view.throw):
        _draw_entered(canvas, frame, area, die)
    else:
        _draw_dice(canvas, frame, latest, area, die)


def preload_dice(canvas: Canvas, area: Box, die: Die, count: int) -> None:
    """Paint a die as it tumbles, since every player's dice need each new pose in the same frame."""
    spread = spread_of(area, count)
    one_die = spread._replace(points=spread.points[:1])
    for step in range(_PRELOADED_POSES):
        throw = Throw(number=1, owners=(0,), faces=(1,), sides=die.sides)
        _draw_flying(canvas, throw, one_die, die, thrown=step / _PRELOADED_POSES)


def _draw_dice(canvas: Canvas, frame: TogetherFrame, pig: TableFrame, area: Box, die: Die) -> None:
    """Draw the dice of one pig's throw."""
    view, spread = pig.view, spread_of(area, pig.view.dice)
    is_up_next = view.state.current in frame.seats_in or frame.layout.shared_tray is not None
    was_handed_back = isinstance(view.outcome, SecondChance) and view.phase is Phase.WAITING
    if view.throw and view.in_the_air and not pig.reduced_motion:
        _draw_flying(canvas, view.throw, spread, die, view.progress)
    elif not view.throw or view.in_the_air or was_handed_back or (frame.is_drumming and is_up_next):
        _draw_waiting(canvas, spread, die, pig.time, frame.is_drumming and not pig.reduced_motion)
    elif view.phase is Phase.CATCHING:
        _draw_caught(canvas, pig, view.throw, area, die)
    else:
        _draw_landed(canvas, view.throw, area, die)


def _draw_waiting(canvas: Canvas, spread: Spread, die: Die, time: float, rattles: bool) -> None:
    """Draw dice on their corners, so that nobody takes them for a roll."""
    for index, (x, y) in enumerate(spread.points):
        shake = wave(time + 0.37 * index, _RATTLES_PER_SECOND) if rattles else 0
        at = (x + 0.06 * spread.edge * shake, y - 0.1 * spread.edge * abs(shake))
        dice.draw_on_a_corner(canvas, die, at, spread.edge, rock=stepped(12 * shake, 6))


def _draw_flying(canvas: Canvas, throw: Throw, spread: Spread, die: Die, thrown: float) -> None:
    """Draw dice that leap out of the tray, tumble, and bounce twice as they come down."""
    height = (
        hop(progress(thrown, 0, 0.58))
        + 0.2 * pulse(thrown, 0.58, 0.84)
        + 0.05 * pulse(thrown, 0.84, 1)
    )
    for index, (face, (x, y)) in enumerate(zip(throw.faces, spread.points, strict=False)):
        liveliness = 0.85 + 0.15 * math.cos(2.4 * (index + throw.owners[0] + throw.number))
        dice.draw_tumbling(
            canvas,
            die,
            face,
            (x, y - _JUMP_HEIGHT * height * liveliness),
            size=spread.edge,
            spin=0,
            tumble=_TUMBLE_DEGREES * (1 - thrown) ** 1.5 * liveliness,
            alone=False,
        )


def _draw_landed(canvas: Canvas, throw: Throw, area: Box, die: Die) -> None:
    """Draw dice that lie still, with a ring round each one that a card has matched."""
    card, spread = throw.card, spread_of(area, len(throw.faces))
    matched = (card.faces or throw.faces) if card else ()
    # A heap has the dice that decided the roll on top.
    faces = sorted(throw.faces, key=lambda face: spread.is_heap and face not in matched)
    for face, at in zip(faces, spread.points, strict=False):
        if card and face in matched:
            colour = theme.GOLD if card.effect.scores else theme.RED
            dice.draw_ring(canvas, die.sides, at, spread.edge, colour)
        dice.draw_die(canvas, die, face, at, spread.edge)
    if spread.is_heap and (card is None or card.effect.scores):
        size = theme.HUGE if area.w > 150 else theme.LARGE
        draw_number(canvas, sum(throw.faces), area.at(0.5, 0.82), size, theme.WHITE)


def _draw_caught(canvas: Canvas, pig: TableFrame, throw: Throw, area: Box, die: Die) -> None:
    """Draw a second chance: a net comes up under the dice, and tosses them back."""
    age, size = pig.view.age, min(1.2, area.w / 90)
    lift = 40 * size * pulse(age, timing.DICE_TOSSED_BACK_AT, timing.DICE_BACK_IN_HOOF_AT)
    _draw_landed(canvas, throw, area.moved(0, -lift), die)
    grown = 1 if pig.reduced_motion else progress(age, 0.2, timing.DICE_REACH_BRINK_AT)
    canvas.draw_symbol("catching-net", area.centre, size, zoom=stepped(grown, 0.25))


def _draw_entered(canvas: Canvas, frame: TogetherFrame, area: Box, die: Die) -> None:
    """Draw the faces of real dice so far, and a blank for each one that is still to come."""
    view, count = frame.view, frame.view.setup.rules.dice
    spread = spread_of(area, count)
    if spread.is_heap:
        words = f"{len(view.entered)} / {count}"
        canvas.text(words, area.cut_bottom(50)[0], theme.TITLE, theme.WHITE)
    entered = view.entered[1 - len(spread.points) :] if spread.is_heap else view.entered
    for index, at in enumerate(spread.points):
        if index < len(entered):
            dice.draw_die(canvas, die, entered[index], at, spread.edge)
        else:
            is_half_typed = index == len(entered) and view.first_digit
            text = f"{view.first_digit}_" if is_half_typed else "?"
            dice.draw_blank(canvas, around(at, spread.edge, spread.edge), text)
