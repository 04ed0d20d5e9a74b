"""The tray of faces: everyone who could sit down, a new pig, and the computer pigs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pig_game.engine.names import name_key
from pig_game.engine.seats import BOTS, Seat
from pig_game.household.players import Players
from pig_game.text.names import default_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.widgets.button import Hotspot
from pig_game.ui.widgets.focus import Control, Focus
from pig_game.ui.widgets.pager import page_arrows, page_of

TRAY = Box(24, 472, 1232, 142)
_BOTS, _REST = TRAY.inset(12, 8).cut_right(404, 20)
_NEW, _PEOPLE = _REST.cut_right(100)
_ON_A_PAGE = 6


class Faces:
    def __init__(self, players: Players, on_choose: Callable[[Seat], object]) -> None:
        self._players, self._on_choose, self._page = players, on_choose, 0
        players.meet_newcomers()

    def controls(self, seated: Sequence[Seat]) -> list[Control]:
        people, area, arrows = self._players.not_among(seated), _PEOPLE, list[Control]()
        if len(people) > _ON_A_PAGE:
            people = page_of(people, _ON_A_PAGE, self._page)
            arrows, area = page_arrows(area, self._turn_page)
        cells = area.columns(_ON_A_PAGE, 2)
        cells = cells if arrows else cells[_ON_A_PAGE - len(people) :]
        players, choose = self._players, self._on_choose
        return [
            *arrows[:1],
            *(
                _Face(f"person-{name_key(person.name)}", cell, partial(choose, person), person)
                for person, cell in zip(people, cells, strict=False)
            ),
            *arrows[1:],
            _Face("new", _NEW, lambda: choose(players.new_pig(seated)), None),
            *(
                _Face(
                    f"bot-{bot}",
                    cell,
                    partial(lambda bot: choose(players.computer_pig(bot, seated)), bot),
                    Seat("", "white", bot, hat="scarf"),
                )
                for bot, cell in zip(BOTS, _BOTS.columns(len(BOTS), 2), strict=True)
            ),
        ]

    def draw(self, canvas: Canvas, seated: Sequence[Seat]) -> None:
        canvas.panel(TRAY, corner=26)
        if len(self._players.not_among(seated)) < 3:
            hint = _PEOPLE.cut_left(_PEOPLE.w * 0.6)[0].inset(16)
            canvas.text("Tap a face to join in", hint, theme.HEADING, theme.SOFT_INK)
        canvas.pill(Box(_BOTS.x - 11, _BOTS.y + 8, 3, _BOTS.h - 16), theme.RULED)

    def _turn_page(self, way: int) -> None:
        self._page += way


@dataclass
class _Face(Hotspot):
    seat: Seat | None  # None for a new pig

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.draw_cached(self.box, _draw_face, self.seat, focus.hovers(self.box))


def _draw_face(canvas: Canvas, box: Box, seat: Seat | None, hovered: bool) -> None:
    if hovered:
        canvas.panel(box, theme.PALE_GREEN, 16, 0, drop=0)
    name, picture = box.cut_bottom(42 if seat and len(seat.name) > 9 else 26)
    if seat:
        draw_head(canvas, seat, picture.inset(2), Mood.HAPPY if hovered else Mood.CALM)
    else:
        canvas.pill(around(picture.moved(0, 6).centre, 68, 68), theme.PALE_GREEN, theme.LINE)
        canvas.draw_fitted("plus", picture.moved(0, 6).centre, 36)
    canvas.text(seat.name or default_name(seat) if seat else "New pig", name, 19)
