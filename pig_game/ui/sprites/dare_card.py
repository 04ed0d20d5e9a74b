"""This module draws the large card that shows a dare."""

from collections.abc import Sequence

from pig_game.engine.seats import Seat
from pig_game.text.dares import Dare, words_for
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress
from pig_game.ui.sprites.dare_acts import draw_daring_pig
from pig_game.ui.sprites.signs import draw_meadow, draw_ribbon

_DROPPING_IN_SECONDS = 0.35
_WORDS_HEIGHT = 72
# A pig of size 1 needs this much room, with its hat and its props.
_PIG_HEIGHT = 320
_PIG_WIDTH = 250


def draw_dare_card(
    canvas: Canvas,
    box: Box,
    dare: Dare,
    seats: Sequence[Seat],
    *,
    age: float,
    clock: float,
    reduced_motion: bool = False,
) -> None:
    """Draw a card on which the pigs of these seats act out a dare, above its words.

    The card drops in as `age` grows from 0, and `clock` keeps the pigs moving.
    """
    if not reduced_motion:
        arrived = overshoot(progress(age, 0, _DROPPING_IN_SECONDS))
        box = box.moved(0, (canvas.whole.y - box.bottom) * (1 - arrived))
    canvas.panel(box, theme.PURPLE, corner=30)
    canvas.panel(box.inset(12), theme.CREAM, line=theme.THIN_LINE, drop=0)
    words, picture = box.inset(26).cut_bottom(_WORDS_HEIGHT, gap=6)
    draw_meadow(canvas, picture)
    # Translators: This heads a card that asks the player to do something silly.
    draw_ribbon(canvas, box.at(0.5, 0), _("Dare!"), theme.RED, theme.HEADING)
    for seat, place in zip(seats, picture.columns(len(seats)), strict=True):
        size = min(place.h / _PIG_HEIGHT, place.w / _PIG_WIDTH)
        draw_daring_pig(canvas, seat, dare, place.at(0.5, 0.94), size, clock, reduced_motion)
    canvas.text(words_for(dare), words, theme.TITLE)
