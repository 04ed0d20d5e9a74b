"""A chip for each player along the top, with their pig, their name and their score."""

from functools import lru_cache

from pig_game.engine.seats import Seat
from pig_game.engine.state import savers_of
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import pulse
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.scenes.table.moods import face_of
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.signs import draw_number

_GAP = 8
_WIDEST, _SHRUNK, _FOR_THE_SCORE, _FOR_THE_STAKE = 340, 108, 54, 66
_MOST_NAMED = 4
_RING = 28


def chip_boxes(view: View) -> tuple[Box, ...]:
    seats = view.setup.seats
    longest = max(len(seat.name) for seat in seats)
    return _boxes(len(seats), longest, None if view.rolling_off else view.state.current)


@lru_cache(maxsize=4)
def _boxes(count: int, longest: int, current: int | None) -> tuple[Box, ...]:
    """With many players, those who are waiting shrink to a face and a score."""
    row = layout.CHIPS
    room = row.w - _GAP * (count - 1)
    wanted = min(_WIDEST, 190 + 11 * longest)
    waiting = _SHRUNK if count > _MOST_NAMED else min(wanted, (room - _FOR_THE_STAKE) / count)
    playing = min(wanted + _FOR_THE_STAKE, room - waiting * (count - 1))
    boxes = []
    for seat in range(count):
        box, row = row.cut_left(playing if seat == current else waiting, _GAP)
        boxes.append(box)
    return tuple(boxes)


def draw_chips(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    for number, (seat, box) in enumerate(zip(view.setup.seats, chip_boxes(view), strict=True)):
        playing = _is_playing(view, number)
        box = box.moved(0, 7 * pulse(view.turn_age, 0.05, 0.35) * playing)
        canvas.draw_cached(box, _draw_chip, seat, playing, number in view.state.away)
        _draw_figures(
            canvas, box, seat, round(frame.banked(number)), frame.stake * playing, playing
        )
        for saver in range(savers_of(view.state, number)):
            canvas.draw_fitted("life-ring", _saver_on(box, saver), _RING)
        mood, muddy = face_of(frame, number)
        draw_head(canvas, seat, _face(box), mood, muddy)


def _saver_on(chip: Box, number: int) -> Point:
    """Life rings hang from their owner's chip."""
    pitch = _RING + 2 if chip.w > _SHRUNK else 17
    return _badge(chip).right + 8 + pitch * number, chip.bottom - 1


def _is_playing(view: View, seat: int) -> bool:
    return seat == view.state.current and not view.rolling_off


@lru_cache(maxsize=32)
def _badge(chip: Box) -> Box:
    side = chip.h if chip.w > _SHRUNK else 50
    return around((chip.x + side / 2 + 2 * (side < chip.h), chip.centre[1]), side, side)


@lru_cache(maxsize=32)
def _face(chip: Box) -> Box:
    badge = _badge(chip)
    return around(badge.moved(0, -3).centre, badge.w + 2, badge.h * 1.2)


@lru_cache(maxsize=32)
def _spaces(chip: Box, playing: bool) -> tuple[Box, Box, Box]:
    """For the name, the score and the stake."""
    rest = chip.cut_left(_badge(chip).right - chip.x + 3)[1].inset(0, 8).cut_right(12)[1]
    stake, rest = rest.cut_right((_FOR_THE_STAKE - 6) * playing)
    score, name = rest.cut_right(_FOR_THE_SCORE, 2)
    return name.cut_left(6)[1], score, stake


def _draw_chip(canvas: Canvas, box: Box, seat: Seat, playing: bool, away: bool) -> None:
    if playing:
        canvas.panel(box.inset(-5), theme.GOLD, box.h, 2.5, drop=3)
    canvas.panel(
        box,
        theme.WHITE if playing else theme.DIM if away else theme.CREAM,
        box.h,
        drop=0 if playing else 3,
    )
    canvas.pill(_badge(box), theme.PLAYER_COLOURS[seat.colour].colour, theme.LINE)
    if box.w > _SHRUNK:
        canvas.text(seat.name, _spaces(box, playing)[0], 22, align=LEFT)


def _draw_figures(
    canvas: Canvas, box: Box, seat: Seat, score: int, stake: int, playing: bool
) -> None:
    ink = theme.PLAYER_COLOURS[seat.colour].on_paper
    if box.w <= _SHRUNK:
        canvas.text(str(score), Box(box.x + 54, box.y + 16, 48, 30), 28 if score < 100 else 22, ink)
        return
    _, number, extra = _spaces(box, playing)
    canvas.text(str(score), number, 40 if score < 100 else 30, ink, RIGHT)
    if stake >= 100:
        canvas.text(f"+{stake}", extra.inset(0, 6), 26, theme.GOLD, outline=2.5)  # shrunk to fit
    elif stake:
        draw_number(canvas, f"+{stake}", extra.centre, layout.CHIP_DIGITS, theme.GOLD)
