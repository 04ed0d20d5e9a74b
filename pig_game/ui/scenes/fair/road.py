"""The road, and the stalls along it."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Progress, Rosette
from pig_game.fair.stalls import STALLS, Stall
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.art import parts
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.fairground import draw_backdrop
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.pigs import draw_trotter
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.widgets.focus import Control, Focus

MAP = Box(8, 100, 904, 612)
HORIZON = 150

# Three straights, joined by two bends.
_LEFT, _RIGHT, _BOTTOM, _BEND = 118, 796, 692, 89
_STRAIGHT = _RIGHT - _LEFT
_LAP = _STRAIGHT + math.pi * _BEND
_STOPS = [lap * _LAP + along for lap in range(3) for along in (10, 220, 430, 640)]
_SIZE = 0.88
_BESIDE = 88  # where the pig stops, so that it hides no rosette


def point_at(distance: float) -> tuple[Point, int]:
    """On the road, and which way it runs there."""
    lap = max(0, min(2, int(distance / _LAP)))
    along, way, y = distance - lap * _LAP, 1 - 2 * (lap % 2), _BOTTOM - 2 * _BEND * lap
    start = _LEFT if way > 0 else _RIGHT
    if along <= _STRAIGHT or lap == 2:
        return (start + way * along, y), way
    turned = (along - _STRAIGHT) / _BEND
    x = start + way * (_STRAIGHT + _BEND * math.sin(turned))
    return (x, y - _BEND * (1 - math.cos(turned))), way if turned < math.pi / 2 else -way


def stop_at(number: int) -> float:
    return _STOPS[number] + (_BESIDE if number < len(STALLS) - 1 else -1.5 * _BESIDE)


def draw_grounds(canvas: Canvas, whole: Box) -> None:
    draw_backdrop(canvas, whole, HORIZON)
    distances = range(int(whole.x) - _LEFT - 30, int(_STOPS[-1]) + 60, 12)
    path = "L".join("{:.0f} {:.0f}".format(*point_at(distance)[0]) for distance in distances)
    road = (
        f'<g fill="none"><path d="M{path}" stroke-width="46"/>'
        f'<path d="M{path}" stroke="{theme.DIRT}" stroke-width="39"/></g>'
    )
    canvas.shapes(road, Box(whole.x, 300, MAP.right - whole.x, 420))


def draw_walker(canvas: Canvas, seat: Seat, distance: float, going: int, time: float) -> None:
    """`going` is 1 for onward, -1 for back, and 0 for standing, when it looks at its stall."""
    (x, y), way = point_at(distance)
    facing = way * (going or (1 if distance == stop_at(len(STALLS) - 1) else -1))
    stride = int(time * 16) if going else None
    draw_trotter(
        canvas, seat, (x, y + 12), 78, Mood.HAPPY if going else Mood.CALM, stride, facing=facing
    )


@dataclass
class Road(Control):
    progress: Progress
    chosen: int
    on_choose: Callable[[int], object]
    on_play: Callable[[], object]

    @property
    def ring(self) -> Box:
        return _box_of(self.chosen).inset(2)

    def part_at(self, point: Point) -> Hashable:
        return self._stall_at(point)

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action in (Action.ENTER, Action.CONFIRM):
            self.on_play()
        elif press.action in SIDEWAYS:
            last = self.progress.furthest if press.repeated else len(STALLS) - 1
            self.on_choose(max(0, min(last, self.chosen + SIDEWAYS[press.action])))
        elif press.action is Action.CLICK and (number := self._stall_at(press.at)) is not None:
            if not press.repeated:
                self.on_choose(number)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for number, stall in enumerate(STALLS):
            box, is_open = _box_of(number), number <= self.progress.furthest
            lift = -4 * (is_open and focus.hovers(box))
            canvas.draw_cached(
                box.moved(0, lift), _draw_stall, stall, is_open, tuple(self.progress.at(stall))
            )

    def _stall_at(self, point: Point) -> int | None:
        return next((n for n in range(len(STALLS)) if _box_of(n).holds(point)), None)


def _box_of(number: int) -> Box:
    (x, y), _ = point_at(_STOPS[number])
    width, height = (244, 204) if number == len(STALLS) - 1 else (150 * _SIZE, 150 * _SIZE)
    return Box(x - width / 2, y - 18 - height, width, height)


def _draw_stall(
    canvas: Canvas, box: Box, stall: Stall, is_open: bool, won: tuple[Rosette, ...]
) -> None:
    (x, y), kit = box.at(0.5, 1), theme.PLAYER_COLOURS[stall.colour]
    plate = around((x, y - 17), 122, 34)
    if stall is STALLS[-1]:
        canvas.draw_symbol("big-tent", (x, y - 6))
    else:
        canvas.draw_symbol("stall", (x, y), _SIZE)
    if is_open:
        draw_head(canvas, stall.host, around((x - 24, y - 62), 66, 70))
    frame = parts()[stall.sign].frame
    canvas.pill(around((x + 30, y - 58), 44, 44), theme.CREAM if is_open else theme.DIM, 2.5)
    canvas.draw_fitted(stall.sign, (x + 30, y - 58), 32 * min(1, frame.h / frame.w), theme.GOLD)
    if stall is not STALLS[-1]:
        canvas.draw_symbol("awning", (x, y - 4), _SIZE, kit.colour if is_open else theme.DIM)
    canvas.panel(plate, theme.CREAM, 7, theme.THIN_LINE, drop=2)
    if not is_open:
        canvas.draw_fitted("lock", (x - 24, y - 60), 38)
    for kind, cell in zip(Rosette, plate.inset(6, 0).columns(3), strict=True):
        draw_rosette(canvas, cell.moved(0, 1).centre, 38 if kind in won else 26, kind, kind in won)
