"""This module draws the stalls along the roads, and lets the player pick one."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pig_game.fair.rosettes import Progress, Rosette, rosettes_at
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import BIG_TENT, FORK, SIDE_ROAD, STALLS, next_along
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.fair import layout
from pig_game.ui.scenes.fair.road import stall_point
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.widgets.focus import Control, Focus

_STALL_SCALE = 0.8
_STALL_SIZE = (150 * _STALL_SCALE, 150 * _STALL_SCALE)
_BIG_TENT_SCALE = 0.76
_BIG_TENT_SIZE = (244 * _BIG_TENT_SCALE, 200 * _BIG_TENT_SCALE)
_ROADSIDE_GAP = 13
_HOVER_LIFT = 4


@dataclass
class StallPicker(Control):
    """This one control holds all of the stalls, and its focus ring goes round the chosen one."""

    progress: Progress
    chosen: Stall
    on_choose: Callable[[Stall], object]
    on_play: Callable[[], object]

    @property
    def ring(self) -> Box:
        return _stall_box(self.chosen).inset(2)

    def part_at(self, point: Point) -> Hashable:
        return _stall_at(point)

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action in (Action.ENTER, Action.CONFIRM):
            self.on_play()
            return True
        is_click = press.action is Action.CLICK
        stall = _stall_at(press.at) if is_click else self._stall_towards(press.action)
        if stall is None:
            return False
        # A held arrow stops at the last open stall. A fresh press is told why it must.
        if not press.repeated or (self.progress.is_open(stall) and not is_click):
            self.on_choose(stall)
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.draw_cached(layout.SIGNPOST, _draw_signpost, self.progress.is_open(SIDE_ROAD[0]))
        for stall in STALLS:
            box = _stall_box(stall)
            is_open = self.progress.is_open(stall)
            if is_open and focus.hovers(box):
                box = box.moved(0, -_HOVER_LIFT)
            canvas.draw_cached(box, _draw_stall, stall, is_open, tuple(self.progress.at(stall)))

    def _stall_towards(self, arrow: Action) -> Stall | None:
        """Return the stall that an arrow leads to, or None if it should move the focus instead."""
        if self.chosen in SIDE_ROAD:
            if arrow is Action.UP or (arrow is Action.RIGHT and self.chosen is SIDE_ROAD[0]):
                return next_along(FORK)
            # The side road runs from right to left.
            return next_along(self.chosen, -SIDEWAYS[arrow]) if arrow in SIDEWAYS else None
        is_beside_the_fork = self.chosen in (FORK, next_along(FORK))
        if arrow is Action.DOWN and is_beside_the_fork and self.progress.is_open(SIDE_ROAD[0]):
            return SIDE_ROAD[0]
        return next_along(self.chosen, SIDEWAYS[arrow]) if arrow in SIDEWAYS else None


def _stall_at(point: Point) -> Stall | None:
    """Return the stall at a point. The signpost stands for the first stall of the side road."""
    if layout.SIGNPOST.contains(point):
        return SIDE_ROAD[0]
    return next((stall for stall in STALLS if _stall_box(stall).contains(point)), None)


def _stall_box(stall: Stall) -> Box:
    x, y = stall_point(stall)
    width, height = _BIG_TENT_SIZE if stall is BIG_TENT else _STALL_SIZE
    return Box(x - width / 2, y - _ROADSIDE_GAP - height, width, height)


def _draw_signpost(canvas: Canvas, box: Box, is_open: bool) -> None:
    """Draw the sign for the side road, with an arrow if it is open and a padlock if it is shut."""
    post = around(box.centre, 14, box.h)
    board = box.cut_top(88)[0]
    label, icon = board.inset(6).cut_top(46)
    canvas.panel(post, theme.WOOD, corner=5, line=theme.THIN_LINE, drop=0)
    colour = theme.PALE_WOOD if is_open else theme.DIM
    canvas.panel(board, colour, corner=theme.SMALL_CORNER, line=theme.THIN_LINE, drop=2)
    # Translators: This is on a signpost at the fair. It may take two short lines.
    canvas.text(_("Side road"), label, theme.BODY)
    canvas.draw_fitted("down" if is_open else "lock", icon.centre, 26)


def _draw_stall(
    canvas: Canvas, box: Box, stall: Stall, is_open: bool, won: tuple[Rosette, ...]
) -> None:
    """Draw a stall with its host, or with a padlock if it is shut."""
    x, y = box.at(0.5, 1)
    if stall is BIG_TENT:
        canvas.draw_symbol("big-tent", (x, y - 4), _BIG_TENT_SCALE)
    else:
        canvas.draw_symbol("stall", (x, y), _STALL_SCALE)
        colour = theme.PLAYER_COLOURS[stall.colour].colour if is_open else theme.DIM
        canvas.draw_symbol("awning", (x, y - 4), _STALL_SCALE, colour)
    _draw_sign(canvas, (x + 27, y - 52), stall.sign, is_open)
    if is_open:
        draw_head(canvas, stall.host, around((x - 22, y - 56), 60, 64))
    else:
        canvas.draw_fitted("lock", (x - 22, y - 54), 34)
    _draw_rosette_plate(canvas, around((x, y - 15), 112, 30), stall, won)


def _draw_sign(canvas: Canvas, centre: Point, icon: str, is_open: bool) -> None:
    canvas.pill(around(centre, 42, 42), theme.CREAM if is_open else theme.DIM, 2.5)
    canvas.draw_within(icon, around(centre, 30, 30))


def _draw_rosette_plate(canvas: Canvas, plate: Box, stall: Stall, won: tuple[Rosette, ...]) -> None:
    canvas.panel(plate, theme.CREAM, corner=7, line=theme.THIN_LINE, drop=2)
    kinds = rosettes_at(stall)
    for kind, cell in zip(kinds, plate.inset(6, 0).columns(len(kinds)), strict=True):
        is_won = kind in won
        height = 35 if is_won else 23
        draw_rosette(canvas, cell.centre, height, kind, is_won)
