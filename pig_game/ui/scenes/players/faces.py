"""This module holds the tray of faces from which players are seated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pig_game.engine.names import name_key
from pig_game.engine.seats import BOTS, Seat
from pig_game.household.players import Players
from pig_game.text.language import _
from pig_game.text.names import default_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.players import layout
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.widgets.button import Hotspot
from pig_game.ui.widgets.focus import Control, Focus
from pig_game.ui.widgets.pager import page_arrows, page_of

_PEOPLE_PER_PAGE = 6
_MAX_PEOPLE_BESIDE_HINT = 2
_MAX_LETTERS_ON_ONE_LINE = 9
_FACE_GAP = 2


class FaceTray:
    """The tray offers everyone who is not seated, a new pig, and the computer pigs."""

    def __init__(self, players: Players, on_choose: Callable[[Seat], object]) -> None:
        self._players = players
        self._on_choose = on_choose
        self._page = 0
        players.meet_newcomers()

    def controls(self, seated: Sequence[Seat]) -> list[Control]:
        add_new_pig = partial(self._choose_new_pig, seated)
        new_pig = _Face("new", layout.TRAY_NEW_PIG, add_new_pig, seat=None, label=_("New pig"))
        return [*self._people_controls(seated), new_pig, *self._bot_faces(seated)]

    def draw(self, canvas: Canvas, seated: Sequence[Seat]) -> None:
        """Draw the tray itself. The faces are controls, which the scene draws."""
        canvas.panel(layout.TRAY, corner=26)
        if len(self._players.not_among(seated)) <= _MAX_PEOPLE_BESIDE_HINT:
            canvas.text(_("Tap a face to join in"), layout.TRAY_HINT, theme.HEADING, theme.SOFT_INK)
        canvas.pill(layout.TRAY_DIVIDER, theme.RULED)

    def _people_controls(self, seated: Sequence[Seat]) -> list[Control]:
        """Return the faces of the people who are not seated, with arrows if they need pages."""
        people = self._players.not_among(seated)
        if len(people) <= _PEOPLE_PER_PAGE:
            cells = layout.TRAY_PEOPLE.columns(_PEOPLE_PER_PAGE, _FACE_GAP)
            # They keep to the right, which leaves room for the hint.
            return self._people_faces(people, cells[_PEOPLE_PER_PAGE - len(people) :])
        (left_arrow, right_arrow), area = page_arrows(layout.TRAY_PEOPLE, self._turn_page)
        page = page_of(people, _PEOPLE_PER_PAGE, self._page)
        cells = area.columns(_PEOPLE_PER_PAGE, _FACE_GAP)
        return [left_arrow, *self._people_faces(page, cells), right_arrow]

    def _people_faces(self, people: Sequence[Seat], cells: Sequence[Box]) -> list[Control]:
        faces: list[Control] = []
        for person, cell in zip(people, cells, strict=False):
            key = f"person-{name_key(person.name)}"
            choose = partial(self._on_choose, person)
            faces.append(_Face(key, cell, choose, seat=person, label=person.name))
        return faces

    def _bot_faces(self, seated: Sequence[Seat]) -> list[Control]:
        faces: list[Control] = []
        for bot, cell in zip(BOTS, layout.TRAY_BOTS.columns(len(BOTS), _FACE_GAP), strict=True):
            model = Seat("", "white", bot, hat="scarf")
            choose = partial(self._choose_bot, bot, seated)
            faces.append(_Face(f"bot-{bot}", cell, choose, seat=model, label=default_name(model)))
        return faces

    def _choose_new_pig(self, seated: Sequence[Seat]) -> None:
        self._on_choose(self._players.new_pig(seated))

    def _choose_bot(self, bot: str, seated: Sequence[Seat]) -> None:
        self._on_choose(self._players.computer_pig(bot, seated))

    def _turn_page(self, direction: int) -> None:
        self._page += direction


@dataclass
class _Face(Hotspot):
    """A face shows a pig's head above its name. With no seat, it shows a plus sign instead."""

    seat: Seat | None
    label: str

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.draw_cached(self.box, _draw_face, self.seat, self.label, focus.hovers(self.box))


def _draw_face(canvas: Canvas, box: Box, seat: Seat | None, label: str, is_hovered: bool) -> None:
    if is_hovered:
        canvas.panel(box, theme.PALE_GREEN, corner=16, line=0, drop=0)
    label_height = 42 if len(label) > _MAX_LETTERS_ON_ONE_LINE else 26
    label_box, picture = box.cut_bottom(label_height)
    if seat:
        draw_head(canvas, seat, picture.inset(2), Mood.HAPPY if is_hovered else Mood.CALM)
    else:
        centre = picture.moved(0, 6).centre
        canvas.pill(around(centre, 68, 68), theme.PALE_GREEN, theme.LINE)
        canvas.draw_fitted("plus", centre, 36)
    canvas.text(label, label_box, theme.BODY)
