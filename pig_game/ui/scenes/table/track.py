"""The race: a pig for each player, and a ghost where holding would put this one."""

import math

from pig_game.engine.events import Banked, Wiped
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas, remembered
from pig_game.ui.render.easing import between, hop, share, slowing, stepped, wave
from pig_game.ui.scenes.table.counting import SLIDING, banked_now, stake_now
from pig_game.ui.scenes.table.moods import mood_of
from pig_game.ui.sprites.pigs import Mood, draw_pig

BOX = Box(24, 70, 1232, 120)

_START, _FINISH = 112, 1168
_STEPS = (1, 2, 5, 10, 25, 50, 100, 250)  # between the numbered lines
_OVERRUN = 1.06
_STRIDES_A_SECOND = 20


class Track:
    """With many players the lanes are slanted, so that pigs on one score do not hide each other."""

    def __init__(self, players: int, target: int) -> None:
        self._players, self._target = players, target
        self._height = {2: 56, 3: 52, 4: 48}.get(players, 44)
        self._slant = 0 if players < 5 else 20 * (players - 1)

    def draw(self, canvas: Canvas, view: View) -> None:
        _draw_course(canvas, self._target, self._slant)
        self._draw_tape(canvas, view)
        current = view.state.current
        self._draw_ghost(canvas, view)
        # In a crowd the current pig goes on top, or it could not be seen at all.
        for seat in sorted(range(self._players), key=lambda s: bool(self._slant) and s == current):
            self._draw_runner(canvas, view, seat)

    def _nose(self, seat: int, score: float) -> Point:
        y = between(BOX.y + self._height + 5, BOX.bottom - 9, seat / (self._players - 1))
        return _x(score / self._target, y, self._slant), y

    def _feet(self, seat: int, score: float) -> Point:
        x, y = self._nose(seat, score)
        return x - 0.5 * self._height, y

    def _draw_tape(self, canvas: Canvas, view: View) -> None:
        """It snaps as the winner's nose goes through."""
        top, height = BOX.y + 2, BOX.h - 4
        lean, current = -self._slant, view.state.current
        over = banked_now(view, current) >= self._target
        flown = 1 if view.state.winner is None else stepped(1 + share(view.age, 0, 0.5), 0.25)
        path = f"M0 0L{lean} {height}"
        if over:
            path = (
                f"M0 0q4 {height / 3} {lean / 4 + 22 * flown} {height / 4 / flown}"
                f"M{lean} {height}q0 {-height / 3} {14 * flown} {-height / 4 / flown}"
            )
        tape = (
            f'<g fill="none"><path d="{path}" stroke-width="8"/>'
            f'<path d="{path}" stroke="{theme.RED}" stroke-width="4"/></g>'
        )
        frame = Box(lean - 6, -6, 60 - lean, height + 12)
        canvas.shapes(tape, frame, (_x(1, top, self._slant) + 17 + self._slant / 20, top))

    def _draw_ghost(self, canvas: Canvas, view: View) -> None:
        seat = view.state.current
        banked = banked_now(view, seat)
        banking = isinstance(view.moment, Banked) and view.turn_ending
        ahead = view.state.scores[seat] if banking else banked + stake_now(view)
        (start, y), (end, _) = self._nose(seat, banked), self._nose(seat, ahead)
        if ahead > banked:
            bar = Box(start - 12, y - 0.36 * self._height, end - start + 12, 12)
            canvas.pill(bar, theme.GOLD, 2)
            walking = view.age < theme.COUNTING and not banking
            stride = int(view.age * _STRIDES_A_SECOND) if walking else None
            feet = self._feet(seat, ahead)
            draw_pig(canvas, view.seat, feet, self._height, stride=stride, alpha=0.5)

    def _draw_runner(self, canvas: Canvas, view: View, seat: int) -> None:
        score, mood = banked_now(view, seat), mood_of(view, seat)
        x, y = self._feet(seat, score)
        stride, tilt = None, 0
        if seat == view.state.winner:
            y -= 12 * hop(view.age * 2.4 % 1) * (view.age < 2)
        elif score < view.state.scores[seat]:
            stride, mood = int(view.age * _STRIDES_A_SECOND), Mood.HAPPY
            y -= 5 * abs(wave(view.age, 2.5))
        elif isinstance(view.moment, Wiped) and score > view.state.scores[seat]:
            tilt = -30 * round(12 * slowing(share(view.age, *SLIDING))) % 360
        draw_pig(canvas, view.setup.seats[seat], (x, y), self._height, mood, stride, tilt)


def _x(along: float, y: float, slant: float) -> float:
    return between(_START, _FINISH - slant, min(_OVERRUN, along)) + slant * (BOX.bottom - y) / BOX.h


@remembered
def _draw_course(canvas: Canvas, target: int, slant: float) -> None:
    canvas.panel(BOX, theme.DIRT, 24)
    top, height = BOX.y + theme.LINE, BOX.h - 2 * theme.LINE
    lean = -slant * height / BOX.h
    frame = Box(lean - 14, 0, 28 - lean, height)
    line = f'<path d="M0 0L{lean} {height}" stroke="{theme.DARK_DIRT}" stroke-width="2.5"/>'
    for score in range(0, math.ceil(target * 0.93), next(s for s in _STEPS if 5 * s > target)):
        canvas.shapes(
            line, Box(lean - 2, 0, 4 - lean, height), (_x(score / target, top, slant), top)
        )
        canvas.text(
            str(score), around((_x(score / target, top, slant), BOX.y - 11), 60, 22), theme.SMALL
        )
    squares = "".join(
        f'<rect x="{column * 11 - 11}" y="{row * height / 10}" width="11" '
        f'height="{height / 10}" fill="{theme.INK if (row + column) % 2 else theme.WHITE}"/>'
        for row in range(10)
        for column in range(2)
    )
    chequers = f'<g stroke="none" transform="matrix(1 0 {lean / height} 1 0 0)">{squares}</g>'
    finish = _x(1, top, slant)
    canvas.shapes(chequers, frame, (finish, top))
    label = around((finish, BOX.y - 14), 90, 30)
    canvas.text(str(target), label, theme.LARGE, theme.WHITE, outline=3)
