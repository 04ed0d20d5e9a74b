"""The keys, beside the rules in words."""

from pig_game.engine.rules import Rules
from pig_game.text.rules import describe
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.sentences import draw_sentences

_KEYS = (
    ("", "", "Key", "Pad"),
    ("roll-sign", "Roll", "Space,\nPage Down", "A"),
    ("hold-sign", "Hold", "Enter, H,\nPage Up", "X"),
    ("handful", "Pick dice", "Arrows", "Arrows"),
    ("sums", "Real dice, sums", "Digits", "Arrows, A"),
    ("erase", "Take back", "Backspace", "LB"),
    ("owl-sign", "The owl", "C", "Y"),
    ("silent", "Mute", "M", ""),
    ("full-screen", "Full screen", "F or F11", ""),
    ("pause-sign", "Pause, or go back", "Esc", "B"),
)
_TABLE, _RULES = Page.SHEET.inset(20, 12).cut_left(480, 24)


class KeysPage(Page):
    name = "keys"

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Keys and rules")
        canvas.paper(_TABLE)
        for (sign, does, key, pad), row in zip(
            _KEYS, _TABLE.inset(14, 8).rows(len(_KEYS)), strict=True
        ):
            icon, rest = row.cut_left(44, 8)
            label, rest = rest.cut_left(170)
            if sign:
                canvas.draw_fitted(sign, icon.centre, 28, theme.PINK)
            canvas.text(does, label, 19, align=LEFT)
            for words, box in zip((key, pad), rest.columns(2), strict=True):
                canvas.text(
                    words,
                    box,
                    19,
                    theme.PLAYER_COLOURS["blue"].on_paper if does else theme.SOFT_INK,
                )
        draw_sentences(canvas, describe(self._rules, for_beginners=True), _RULES)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        return [self.back_button()]
