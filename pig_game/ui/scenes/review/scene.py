"""This module holds the page on which the owl reviews a finished game."""

from functools import partial
from typing import NamedTuple

from pig_game.play.base_session import BaseSession
from pig_game.text.language import N_, _
from pig_game.text.review import still_thinking, without_chances
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.review import layout
from pig_game.ui.scenes.review.chances import ChancesSheet
from pig_game.ui.scenes.review.fair_dice import FairDiceSheet
from pig_game.ui.scenes.review.luck import LuckSheet
from pig_game.ui.scenes.review.race import RaceSheet
from pig_game.ui.scenes.review.sheet import Sheet
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control


class _Tab(NamedTuple):
    """A tab's button shows this icon and this label."""

    icon: str
    label: str


_TABS = {
    "race": _Tab("finish", N_("The race")),
    "story": _Tab("chart", N_("Chances")),
    "luck": _Tab("clover", N_("Luck or skill")),
    # Translators: "Fair" means unbiased here.
    "fair-dice": _Tab("roll-sign", N_("Fair dice?")),
}


class ReviewPage(Page):
    """This page shows one sheet at a time. Two of them wait until the review is worked out."""

    name = "review"

    def __init__(self, context: Context, session: BaseSession) -> None:
        super().__init__(context)
        self._session = session
        self._tab_keys = list(_TABS)
        self._open_tab = "race"
        self._sheets: dict[str, Sheet] = {
            "race": RaceSheet(session.setup, session.scores_by_round()),
            "fair-dice": FairDiceSheet(session.setup, session.game.log),
        }
        self._add_sheets_when_reviewed()

    def update(self, dt: float) -> None:
        self._add_sheets_when_reviewed()

    def handle(self, press: Press) -> None:
        super().handle(press)
        # A tab opens as soon as the keys reach it.
        if press.action is not Action.CLICK and self.focus.key in self._tab_keys:
            self._open(self.focus.key)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, _("Review"))
        sheet = self._sheets.get(self._open_tab)
        if sheet:
            explains_the_gap = self._open_tab == "race" and "luck" not in self._tab_keys
            _draw_owl(canvas, without_chances(sheet.intro()) if explains_the_gap else sheet.intro())
            sheet.draw(canvas)
        else:
            _draw_owl(canvas, still_thinking())
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        tabs = [
            Button(
                key,
                box,
                label=_(_TABS[key].label),
                on_press=partial(self._open, key),
                colour=theme.GOLD if key == self._open_tab else theme.CREAM,
                icon=_TABS[key].icon,
            )
            for key, box in zip(self._tab_keys, layout.TABS, strict=False)
        ]
        return [*tabs, self.back_button()]

    def _add_sheets_when_reviewed(self) -> None:
        """Add the sheets that need the review, or drop their tabs if it has no win chances."""
        review = self._session.review()
        if not review or "story" in self._sheets:
            return
        if review.chances_by_step:
            self._sheets["story"] = ChancesSheet(self._session.setup, review)
            self._sheets["luck"] = LuckSheet(self._session.setup, review)
        else:
            self._tab_keys = list(self._sheets)
            if self._open_tab not in self._tab_keys:
                self._open_tab = "race"

    def _open(self, tab_key: str) -> None:
        self._open_tab = tab_key


def _draw_owl(canvas: Canvas, speech: str) -> None:
    """Draw the owl and its speech bubble."""
    canvas.draw_symbol("owl", layout.OWL_FEET, 0.8)
    canvas.panel(layout.BUBBLE, theme.PAPER, corner=20, line=theme.THIN_LINE, drop=0)
    canvas.draw_symbol("bubble-tail", layout.BUBBLE_TAIL, facing=-1)
    canvas.text(speech, layout.BUBBLE_TEXT, theme.LARGE, align=LEFT)
