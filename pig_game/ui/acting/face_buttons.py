"""This module makes the buttons on which the faces of real dice are entered."""

from collections.abc import Callable
from functools import partial

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_KEY_GAP = 4
_MOST_FACES_IN_ONE_ROW = 8
_NARROW_ERASE_WIDTH = 44


def face_buttons(
    box: Box,
    die: Die,
    *,
    on_face: Callable[[int], object],
    on_erase: Callable[[], object],
    is_lit: bool,
    can_erase: bool,
) -> list[Control]:
    """Return a button for each face of a die, and one that erases, which together fill a box."""
    if die.sides > _MOST_FACES_IN_ONE_ROW:
        erase, rest = box.cut_right(_NARROW_ERASE_WIDTH, gap=_KEY_GAP)
        keys = rest.grid(die.sides // 2, 2, gap=_KEY_GAP)
    else:
        *keys, erase = box.columns(die.sides + 1, gap=_KEY_GAP)
    buttons = [
        Button(
            f"face-{face}",
            key,
            label="",
            on_press=partial(on_face, face),
            dim=not is_lit,
            draw_face=partial(_draw_face, die, face),
        )
        for face, key in enumerate(keys, start=1)
    ]
    return [*buttons, erase_button(erase, on_erase, dim=not can_erase)]


def erase_button(box: Box, on_press: Callable[[], object], dim: bool) -> Button:
    return Button("erase", box, label="", on_press=on_press, dim=dim, icon="erase")


def _draw_face(die: Die, face: int, canvas: Canvas, box: Box) -> None:
    """Draw a face on its button, as a number if the button is too small for a die."""
    if die.sides > _MOST_FACES_IN_ONE_ROW:
        canvas.text(str(face), box.inset(2), theme.LARGE)
    else:
        draw_die(canvas, die, face, box.centre, round(min(44, box.w * 0.68)))
