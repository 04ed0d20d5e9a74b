"""This module draws the stalls along the road, and lets the player pick one."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pig_game.fair.rosettes import Progress, Rosette
from pig_game.fair.stalls import STALLS, Stall
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.art import symbols
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.fair.road import stall_point
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.widgets.focus import Control, Focus

_STALL_SCALE = 0.88
_STALL_SIZE = (150 * _STALL_SCALE, 150 * _STALL_SCALE)
_BIG_TENT_SIZE = (244, 204)
_ROADSIDE_GAP = 18
_HOVER_LIFT = 4


@dataclass
class StallPicker(Control):
    """This one control holds all of the stalls, and its focus ring goes round the chosen one."""

    progress: Progress
    chosen: int
    on_choose: Callable[[int], object]
    on_play: Callable[[], object]

    @property
    def ring(self) -> Box:
        return _stall_box(self.chosen).inset(2)

    def part_at(self, point: Point) -> Hashable:
        return _stall_at(point)

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action in (Action.ENTER, Action.CONFIRM):
            self.on_play()
        elif press.action in SIDEWAYS:
            # A held arrow stops at the last open stall. A fresh press is told why it must.
            last = self.progress.furthest if press.repeated else len(STALLS) - 1
            self.on_choose(max(0, min(last, self.chosen + SIDEWAYS[press.action])))
        elif press.action is Action.CLICK:
            number = _stall_at(press.at)
            if number is None:
                return False
            if not press.repeated:
                self.on_choose(number)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for number, stall in enumerate(STALLS):
            box = _stall_box(number)
            is_open = number <= self.progress.furthest
            if is_open and focus.hovers(box):
                box = box.moved(0, -_HOVER_LIFT)
            canvas.draw_cached(box, _draw_stall, stall, is_open, tuple(self.progress.at(stall)))


def _stall_at(point: Point) -> int | None:
    for number in range(len(STALLS)):
        if _stall_box(number).contains(point):
            return number
    return None


def _stall_box(number: int) -> Box:
    x, y = stall_point(number)
    width, height = _BIG_TENT_SIZE if number == len(STALLS) - 1 else _STALL_SIZE
    return Box(x - width / 2, y - _ROADSIDE_GAP - height, width, height)


def _draw_stall(
    canvas: Canvas, box: Box, stall: Stall, is_open: bool, won: tuple[Rosette, ...]
) -> None:
    """Draw a stall with its host, or with a padlock if it is shut."""
    x, y = box.at(0.5, 1)
    is_big_tent = stall is STALLS[-1]
    if is_big_tent:
        canvas.draw_symbol("big-tent", (x, y - 6))
    else:
        canvas.draw_symbol("stall", (x, y), _STALL_SCALE)
    if is_open:
        draw_head(canvas, stall.host, around((x - 24, y - 62), 66, 70))
    _draw_sign(canvas, (x + 30, y - 58), stall.sign, is_open)
    if not is_big_tent:
        colour = theme.PLAYER_COLOURS[stall.colour].colour if is_open else theme.DIM
        canvas.draw_symbol("awning", (x, y - 4), _STALL_SCALE, colour)
    if not is_open:
        canvas.draw_fitted("lock", (x - 24, y - 60), 38)
    _draw_rosette_plate(canvas, around((x, y - 17), 122, 34), won)


def _draw_sign(canvas: Canvas, centre: Point, icon: str, is_open: bool) -> None:
    frame = symbols()[icon].frame
    canvas.pill(around(centre, 44, 44), theme.CREAM if is_open else theme.DIM, 2.5)
    canvas.draw_fitted(icon, centre, 32 * min(1, frame.h / frame.w), theme.GOLD)


def _draw_rosette_plate(canvas: Canvas, plate: Box, won: tuple[Rosette, ...]) -> None:
    canvas.panel(plate, theme.CREAM, corner=7, line=theme.THIN_LINE, drop=2)
    for kind, cell in zip(Rosette, plate.inset(6, 0).columns(len(Rosette)), strict=True):
        is_won = kind in won
        height = 38 if is_won else 26
        draw_rosette(canvas, cell.moved(0, 1).centre, height, kind, is_won)
