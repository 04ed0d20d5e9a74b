"""Arrows that turn the pages of a row that is too long."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pig_game.ui.render.box import Box
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_Item = TypeVar("_Item")
_ARROW = 34


def page_of(items: Sequence[_Item], on_a_page: int, page: int) -> list[_Item]:
    """The pages go round and round."""
    firsts = range(0, len(items), on_a_page)
    return list(items[firsts[page % len(firsts)] :][:on_a_page])


def page_arrows(area: Box, on_turn: Callable[[int], object]) -> tuple[list[Control], Box]:
    """With the room that is left between them."""
    arrows: list[Control] = []
    for way, sign, cut in ((-1, "left", Box.cut_left), (1, "right", Box.cut_right)):
        box, area = cut(area, _ARROW, 4)
        arrows.append(
            Button(
                f"page-{sign}",
                box.inset(0, box.h / 6),
                label="",
                on_press=partial(on_turn, way),
                icon=sign,
            )
        )
    return arrows, area
