"""The title screen's ways out: the players, the stalls, and the ticket for an unfinished game."""

from dataclasses import dataclass

from pig_game.engine.seats import Seat
from pig_game.engine.state import present
from pig_game.storage.games import SavedGame
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, blinking, draw_head
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose, looping
from pig_game.ui.sprites.signs import draw_name_plate
from pig_game.ui.widgets.button import Hotspot
from pig_game.ui.widgets.focus import Focus

_MOST_NAMED = 4
_WAVE_EVERY = 3.0


@dataclass
class Team(Hotspot):
    seats: tuple[Seat, ...]
    time: float | None  # None if nothing is to move

    @property
    def ring(self) -> Box:
        return self._plus

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        count, area = len(self.seats), self.box.cut_right(84)[1]
        if count <= _MOST_NAMED:
            cells = area.cut_bottom(40)[1].columns(max(count, 3))[-count:]
            size = STANDING * cells[0].w / 206
        else:
            back, front = area.cut_bottom(96)[1].columns(_MOST_NAMED), area.columns(_MOST_NAMED)
            cells = [*back, *(cell.moved(14, -6) for cell in front)]
            size = 0.4 * STANDING
        for number, (seat, cell) in enumerate(zip(self.seats, cells, strict=False)):
            Standing(seat, self._pose(number), cell.at(0.5, 1), size).draw(canvas)
            if count <= _MOST_NAMED:
                canvas.draw_cached(
                    Box(cell.x + 2, cell.bottom + 2, cell.w - 4, 42), draw_name_plate, seat
                )
        canvas.pill(
            self._plus, theme.WHITE if focus.hovers(self.box) else theme.PALE_GREEN, theme.LINE
        )
        canvas.draw_fitted("plus", self._plus.centre, 34)

    @property
    def _plus(self) -> Box:
        return around((self.box.right - 36, self.box.bottom - 84), 66, 66)

    def _pose(self, number: int) -> Pose:
        """They take turns to wave."""
        if self.time is None:
            return Pose(mood=Mood.CALM)
        turn, time = divmod(self.time, _WAVE_EVERY)
        if turn % len(self.seats) == number and time < 2 * max(acts.WAVE):
            return looping(acts.WAVE, stepped(time, 1 / 20))
        return Pose(mood=blinking(Mood.CALM, self.time, number))


@dataclass
class Booth(Hotspot):
    label: str
    sign: str
    colour: str

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        box = self.box.moved(0, -4 * focus.hovers(self.box))
        canvas.draw_cached(box, _draw_booth, self.label, self.sign, self.colour)


@dataclass
class UnfinishedGame(Hotspot):
    saved: SavedGame

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        state, seats = self.saved.state, self.saved.setup.seats
        scores = tuple((seats[seat], state.scores[seat]) for seat in present(state))
        canvas.draw_cached(self.box.moved(0, -3 * focus.hovers(self.box)), _draw_ticket, scores)


def _draw_booth(canvas: Canvas, box: Box, label: str, sign: str, colour: str) -> None:
    foot = box.at(0.5, 1)
    canvas.draw_symbol("stall", foot)
    canvas.draw_fitted(
        sign, (foot[0], foot[1] - 72), 62, theme.BLUE if sign == "rosette" else theme.GOLD
    )
    canvas.draw_symbol("awning", foot, colour=colour)
    plate = box.cut_bottom(42)[0].inset(3, 0)
    canvas.panel(plate, theme.CREAM, 8, theme.THIN_LINE, drop=2)
    canvas.text(label, plate, 23)


def _draw_ticket(canvas: Canvas, box: Box, scores: tuple[tuple[Seat, int], ...]) -> None:
    canvas.panel(box, theme.PALE_GOLD, 14)
    stub, rest = box.inset(8, 7).cut_right(58, 8)
    for dash in Box(stub.x - 5, box.y + 8, 3, box.h - 16).rows(7, 5):
        canvas.pill(dash, theme.INK)
    canvas.pill(around(stub.centre, 50, 50), theme.GREEN, theme.THIN_LINE)
    canvas.draw_fitted("play-sign", stub.moved(2, 0).centre, 26)
    title, rest = rest.cut_top(22 * (len(scores) <= _MOST_NAMED))
    canvas.text("Carry on" * bool(title.h), title, theme.SMALL)
    rows = 1 + (len(scores) > _MOST_NAMED)
    for (seat, score), cell in zip(scores, rest.grid(-(-len(scores) // rows), rows), strict=False):
        figure, face = cell.cut_right(cell.w / 2) if len(scores) == 2 else cell.cut_bottom(20)
        draw_head(canvas, seat, face)
        canvas.text(str(score), figure, 30 if len(scores) == 2 else 18)
