"""The review of a finished game, with the owl to explain it."""

from functools import partial

from pig_game.play.session import Session
from pig_game.text.review import still_thinking
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.review.sheets import FairDice, LuckAndChoices, Race, Sheet, Story
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_TABS = {
    "race": ("finish", "The race"),
    "story": ("chart", "Chances"),
    "luck": ("clover", "Luck or skill"),
    "fair-dice": ("roll-sign", "Fair dice?"),
}
_INTRO, _SHEET = Page.SHEET.inset(22, 12).cut_top(58, 8)


class ReviewPage(Page):
    name = "review"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session, self._tab = session, "race"
        self._tabs = _TABS
        setup, log = session.setup, session.game.log
        self._sheets: dict[str, Sheet] = {
            "race": Race(_SHEET, setup, log),
            "fair-dice": FairDice(_SHEET, setup, log),
        }
        self.update(0)

    def update(self, dt: float) -> None:
        review = self._session.review()
        if not review or "story" in self._sheets:
            return
        if review.story:
            self._sheets["story"] = Story(_SHEET, self._session.setup, review)
            self._sheets["luck"] = LuckAndChoices(_SHEET, self._session.setup, review)
        else:
            # With no win chances, luck cannot be told from skill.
            self._tabs = {tab: look for tab, look in _TABS.items() if tab in self._sheets}
            self._tab = self._tab if self._tab in self._tabs else "race"

    def handle(self, press: Press) -> None:
        super().handle(press)
        if press.action is not Action.CLICK and self.focus.key in self._tabs:
            self._show(self.focus.key)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Review")
        sheet = self._sheets.get(self._tab)
        owl, bubble = _INTRO.cut_left(64, 22)
        canvas.draw_symbol("owl", owl.moved(0, 2).at(0.5, 1), 0.8)
        bubble = bubble.inset(0, 7).moved(0, 4)
        canvas.panel(bubble, theme.PAPER, 20, theme.THIN_LINE, drop=0)
        canvas.draw_symbol("bubble-tail", (bubble.x, bubble.centre[1]), facing=-1)
        canvas.text(sheet.intro if sheet else still_thinking(), bubble.inset(18, 6), 22, align=LEFT)
        if sheet:
            sheet.draw(canvas)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        boxes = self.FOOT.cut_left(976)[0].columns(len(_TABS), 12)
        tabs = [
            Button(
                tab,
                box,
                label=label,
                on_press=partial(self._show, tab),
                colour=theme.GOLD if tab == self._tab else theme.CREAM,
                icon=sign,
            )
            for (tab, (sign, label)), box in zip(self._tabs.items(), boxes, strict=False)
        ]
        return [*tabs, self.back_button()]

    def _show(self, tab: str) -> None:
        self._tab = tab
