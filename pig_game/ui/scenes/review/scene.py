"""The review of a finished game."""

from functools import partial

from pig_game.play.session import Session
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.review.sheets import FairDice, LuckAndChoices, Story
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_TABS = {"story": "The story", "luck": "Luck and choices", "dice": "Were the dice fair?"}


class ReviewPage(Page):
    name = "review"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session
        self._tab = "story"
        self._box = self.SHEET.inset(24, 16)
        self._sheets: dict[str, Story | LuckAndChoices | FairDice] = {
            "dice": FairDice(self._box, session.setup, session.game.log)
        }
        self.update(0)

    def update(self, dt: float) -> None:
        setup, log = self._session.setup, self._session.game.log
        if "story" not in self._sheets and (review := self._session.review()):
            self._sheets["story"] = Story(self._box, setup, review)
            self._sheets["luck"] = LuckAndChoices(self._box, setup, review, log)

    def handle(self, press: Press) -> None:
        super().handle(press)
        if press.action is not Action.CLICK and self.focus.key in _TABS:
            self._show(self.focus.key)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Review")
        if sheet := self._sheets.get(self._tab):
            sheet.draw(canvas)
        else:
            canvas.text("The pigs are doing their sums…", self.SHEET, theme.HEADING)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        boxes = self.FOOT.cut_left(980)[0].columns(len(_TABS), 16)
        tabs = [
            Button(
                tab,
                box,
                _TABS[tab],
                partial(self._show, tab),
                theme.GOLD if tab == self._tab else theme.CREAM,
            )
            for tab, box in zip(_TABS, boxes, strict=True)
        ]
        return [*tabs, self.back_button()]

    def _show(self, tab: str) -> None:
        self._tab = tab
