"""The players on the title screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pig_game.engine.game import PLAYERS
from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.heads import Mood, blinking, draw_head
from pig_game.ui.widgets.button import Button

_PER_ROW = 4


def seat_cards(
    area: Box,
    seats: Sequence[Seat],
    time: float,
    on_edit: Callable[[int], object],
    on_add: Callable[[], object],
) -> list[Button]:
    count = min(len(seats) + 1, PLAYERS[-1])
    boxes = area.grid(_PER_ROW, 2, 10) if count > _PER_ROW else area.columns(count, 12)
    cards = [
        Button(f"seat-{n}", box, "", partial(on_edit, n), face=partial(_draw_seat, seat, n, time))
        for n, (seat, box) in enumerate(zip(seats, boxes, strict=False))
    ]
    if len(seats) < count:
        cards.append(Button("add", boxes[len(seats)], "", on_add, theme.PALE_GREEN, face=_draw_add))
    return cards


def _draw_seat(seat: Seat, number: int, time: float, canvas: Canvas, box: Box) -> None:
    inside = box.inset(6, 5)
    head, rest = inside.cut_left(min(inside.h * 0.95, inside.w * 0.42), 6)
    draw_head(canvas, seat, head, blinking(Mood.CALM, time, number))
    notes = [f"computer, {seat.bot}"] if seat.bot else ["adds up"] * seat.adds_up
    if seat.head_start:
        notes.append(f"from {seat.head_start}" if notes else f"starts on {seat.head_start}")
    tall = box.h > 100
    if tall:
        canvas.prop("pencil", (box.right - 22, box.y + 22), 22)
    name, note = rest.inset(2, 16).moved(0, 8).cut_top(44) if tall else rest.cut_top(rest.h - 19)
    canvas.text(seat.name, name, 28 if tall else 22, align=LEFT)
    canvas.text(", ".join(notes) or "person", note, theme.SMALL, theme.SOFT_INK, LEFT)


def _draw_add(canvas: Canvas, box: Box) -> None:
    canvas.text("+ Add a player", box.inset(12), theme.LARGE)
