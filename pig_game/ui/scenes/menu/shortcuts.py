"""This module has the title screen's pictures that lead to other screens when they are pressed."""

import math
from dataclasses import dataclass

from pig_game.engine.seats import Seat
from pig_game.engine.state import seats_in_play
from pig_game.storage.games import SavedGame
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.scenes.menu import layout
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, blinking, draw_head
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose, looping
from pig_game.ui.sprites.signs import draw_name_plate
from pig_game.ui.widgets.button import Hotspot
from pig_game.ui.widgets.focus import Focus

_MOST_SCORES_IN_A_ROW = 4
_SECONDS_BETWEEN_WAVES = 3.0


@dataclass(kw_only=True)
class Players(Hotspot):
    """The players of the next game stand beside a plus sign."""

    seats: tuple[Seat, ...]
    time: float | None  # None if nothing is to move

    @property
    def ring(self) -> Box:
        return layout.ADD_PLAYER

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for index, spot in enumerate(layout.pig_spots(len(self.seats))):
            seat = self.seats[index]
            feet = spot.box.at(0.5, 1)
            Standing(seat, self._pose(index), feet, STANDING * spot.scale).draw(canvas)
            if spot.name_plate:
                canvas.draw_cached(spot.name_plate, draw_name_plate, seat)
        colour = theme.WHITE if focus.hovers(self.box) else theme.PALE_GREEN
        canvas.pill(layout.ADD_PLAYER, colour, theme.LINE)
        canvas.draw_fitted("plus", layout.ADD_PLAYER.centre, 34)

    def _pose(self, index: int) -> Pose:
        """Return one pig's pose. The pigs take turns to wave twice."""
        if self.time is None:
            return Pose(mood=Mood.CALM)
        turn, time = divmod(self.time, _SECONDS_BETWEEN_WAVES)
        if turn % len(self.seats) == index and time < 2 * max(acts.WAVE):
            return looping(acts.WAVE, stepped(time, 1 / 20))
        return Pose(mood=blinking(Mood.CALM, self.time, index))


@dataclass(kw_only=True)
class Booth(Hotspot):
    """A booth has an icon under its awning, and a label below."""

    label: str
    icon: str
    awning_colour: str
    icon_colour: str = theme.GOLD

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        box = self.box.moved(0, -4) if focus.hovers(self.box) else self.box
        canvas.draw_cached(
            box, _draw_booth, self.label, self.icon, self.awning_colour, self.icon_colour
        )


@dataclass(kw_only=True)
class UnfinishedGame(Hotspot):
    """An unfinished game is shown as a ticket with its scores."""

    saved: SavedGame

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        state, seats = self.saved.state, self.saved.setup.seats
        scores = tuple((seats[seat], state.scores[seat]) for seat in seats_in_play(state))
        box = self.box.moved(0, -3) if focus.hovers(self.box) else self.box
        canvas.draw_cached(box, _draw_ticket, scores)


def _draw_booth(
    canvas: Canvas, box: Box, label: str, icon: str, awning_colour: str, icon_colour: str
) -> None:
    x, y = box.at(0.5, 1)
    canvas.draw_symbol("stall", (x, y))
    canvas.draw_fitted(icon, (x, y - 72), 62, icon_colour)
    canvas.draw_symbol("awning", (x, y), colour=awning_colour)
    plate = box.cut_bottom(42)[0].inset(3, 0)
    canvas.panel(plate, theme.CREAM, 8, theme.THIN_LINE, drop=2)
    canvas.text(label, plate.inset(6, 0), theme.LARGE)


def _draw_ticket(canvas: Canvas, box: Box, scores: tuple[tuple[Seat, int], ...]) -> None:
    canvas.panel(box, theme.PALE_GOLD, 14)
    stub, body = box.inset(8, 7).cut_right(58, 8)
    for dash in Box(stub.x - 5, box.y + 8, 3, box.h - 16).rows(7, 5):
        canvas.pill(dash, theme.INK)
    canvas.pill(around(stub.centre, 50, 50), theme.GREEN, theme.THIN_LINE)
    canvas.draw_fitted("play-sign", stub.moved(2, 0).centre, 26)

    if len(scores) <= _MOST_SCORES_IN_A_ROW:
        title, body = body.cut_top(22)
        canvas.text(_("Carry on"), title, theme.SMALL)
        cells = body.columns(len(scores))
    else:
        cells = body.grid(math.ceil(len(scores) / 2), 2)
    for (seat, score), cell in zip(scores, cells, strict=False):
        if len(scores) == 2:
            score_box, head_box = cell.cut_right(cell.w / 2)
            size = theme.HEADING
        else:
            score_box, head_box = cell.cut_bottom(20)
            size = theme.SMALL
        draw_head(canvas, seat, head_box)
        canvas.text(str(score), score_box, size)
