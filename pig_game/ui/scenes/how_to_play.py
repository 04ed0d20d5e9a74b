"""The rules in force, and the keys."""

from pig_game.engine.rules import Rules
from pig_game.text.rules import describe
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.sentences import draw_sentences

_KEYS = (
    ("", "Key", "Pad"),
    ("Roll", "Space", "A"),
    ("Hold", "Enter or H", "X"),
    ("Pick dice", "Arrows", "Arrows"),
    ("Enter real dice", "Number keys", "Arrows, A"),
    ("Take an entry back", "Backspace", "LB"),
    ("Coach", "C", "Y"),
    ("Mute", "M", ""),
    ("Full screen", "F or F11", ""),
    ("Pause, or go back", "Esc", "B"),
)


class HowToPlay(Dialog):
    name = "help"
    size = (1140, 630)

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules
        self._foot, self._sheet = self.body.cut_bottom(62, 16)

    def handle(self, press: Press) -> None:
        if press.action in (Action.HELP, Action.HOLD):
            self.back()
        else:
            super().handle(press)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, "How to play")
        keys, rules = self._sheet.cut_right(450, 24)
        legend, rules = rules.cut_bottom(104, 8)
        draw_sentences(canvas, describe(self._rules, for_beginners=True), rules)
        lines = (
            ("coin", "Gold points are this turn's. You can still lose them."),
            ("piggy-bank", "Points in your own colour are in the bank."),
        )
        for (prop, words), row in zip(lines, legend.rows(2), strict=True):
            icon, label = row.cut_left(52, 8)
            canvas.prop(prop, icon.centre, 40, theme.RED)
            canvas.text(words, label, 22, align=LEFT)

        canvas.paper(keys)
        for (does, key, pad), row in zip(_KEYS, keys.inset(18, 10).rows(len(_KEYS)), strict=True):
            label, rest = row.cut_left(190)
            canvas.text(does, label, 19, align=LEFT)
            for words, box in zip((key, pad), rest.columns(2), strict=True):
                canvas.text(words, box, 19, theme.KITS["blue"].on_paper if does else theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        return [Button("done", self._foot.inset(400, 0), "Got it!", self.back, theme.GREEN, "ESC")]
