"""This module splits a row that is too long into pages, with arrows to turn them."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pig_game.ui.render.box import Box
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_Item = TypeVar("_Item")
_ARROW_WIDTH = 34
_ARROW_GAP = 4


def page_of(items: Sequence[_Item], on_a_page: int, page: int) -> list[_Item]:
    """Return the items on one page. Page numbers wrap round at both ends."""
    page_count = math.ceil(len(items) / on_a_page)
    first = (page % page_count) * on_a_page
    return list(items[first : first + on_a_page])


def page_arrows(area: Box, on_turn: Callable[[int], object]) -> tuple[list[Control], Box]:
    """Return an arrow button for each end of the area, and the room that is left between them."""
    left, rest = area.cut_left(_ARROW_WIDTH, _ARROW_GAP)
    right, between = rest.cut_right(_ARROW_WIDTH, _ARROW_GAP)
    arrows = [
        _arrow("left", left, partial(on_turn, -1)),
        _arrow("right", right, partial(on_turn, 1)),
    ]
    return arrows, between


def _arrow(side: str, strip: Box, on_press: Callable[[], object]) -> Control:
    box = strip.inset(0, strip.h / 6)
    return Button(f"page-{side}", box, label="", on_press=on_press, icon=side)
