"""This module holds the page that lists the keys, beside the rules in words."""

from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.text.language import _, pgettext
from pig_game.text.rules import describe
from pig_game.text.together import describe_together
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.sentences import draw_sentences

_KEY_COLOUR = theme.PLAYER_COLOURS["blue"].on_paper


class _RowLayout(NamedTuple):
    """A row of the table has four columns."""

    whole: Box
    icon: Box
    action: Box
    keyboard: Box
    pad: Box


class _Layout:
    """The table of keys is at the left, and the rules are at the right."""

    TABLE, RULES = Page.SHEET.inset(20, 12).cut_left(530, 24)

    @classmethod
    def rows(cls, count: int) -> list[_RowLayout]:
        rows = []
        for row in cls.TABLE.inset(8).rows(count):
            icon, rest = row.inset(6, 3).cut_left(44, 8)
            action, rest = rest.cut_left(170)
            keyboard, pad = rest.cut_left(160)
            rows.append(_RowLayout(row, icon.inset(3, 6), action, keyboard, pad))
        return rows


class _Binding(NamedTuple):
    """A binding names an action, and the keys and gamepad buttons that do it."""

    icon: str
    action: str
    keyboard: str
    pad: str = ""


def _bindings(together: bool) -> list[_Binding]:
    """Return the rows of the table, translated."""
    if together:
        choices = [
            _Binding("hold-sign", _("Hold"), keyboard=_("Your own key"), pad="X"),
            _Binding("hold-sign", _("Hold, if you play alone"), keyboard=_("Enter"), pad="X"),
        ]
    else:
        choices = [
            _Binding("hold-sign", _("Hold"), keyboard=_("Enter, H,\nPage Up"), pad="X"),
            _Binding("handful", _("Pick dice"), keyboard=_("Arrows"), pad=_("Arrows")),
        ]
    return [
        _Binding("roll-sign", _("Roll"), keyboard=_("Space,\nPage Down"), pad="A"),
        *choices,
        _Binding("sums", _("Real dice, sums"), keyboard=_("Digits"), pad=_("Arrows, A")),
        # Translators: "LB" is the left shoulder button of a gamepad.
        _Binding("erase", _("Take back"), keyboard=_("Backspace"), pad=_("LB")),
        _Binding("owl-sign", _("The owl"), keyboard="C", pad="Y"),
        _Binding("silent", _("Mute"), keyboard="M"),
        _Binding("full-screen", _("Full screen"), keyboard=_("F or F11")),
        _Binding("pause-sign", _("Pause, or go back"), keyboard=_("Esc"), pad="B"),
    ]


class KeysPage(Page):
    """This page shows what each key does, and the rules of the chosen game."""

    name = "keys"

    def __init__(self, context: Context, rules: Rules, together: bool) -> None:
        super().__init__(context)
        self._rules = rules
        self._together = together

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, _("Keys and rules"))
        _draw_bindings(canvas, _bindings(self._together))
        if self._together:
            sentences = describe_together(self._rules)
        else:
            sentences = describe(self._rules, for_beginners=True)
        draw_sentences(canvas, sentences, _Layout.RULES)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        return [self.back_button()]


def _draw_bindings(canvas: Canvas, bindings: list[_Binding]) -> None:
    header, *rows = _Layout.rows(1 + len(bindings))
    canvas.paper(_Layout.TABLE)
    canvas.text(pgettext("on a keyboard", "Key"), header.keyboard, colour=theme.SOFT_INK)
    canvas.text(pgettext("gamepad", "Pad"), header.pad, colour=theme.SOFT_INK)
    for row in rows[::2]:
        canvas.panel(row.whole, theme.CREAM, corner=theme.SMALL_CORNER, line=0, drop=0)
    for binding, row in zip(bindings, rows, strict=True):
        canvas.draw_within(binding.icon, row.icon, theme.PINK)
        canvas.text(binding.action, row.action, align=LEFT)
        canvas.text(binding.keyboard, row.keyboard, colour=_KEY_COLOUR)
        canvas.text(binding.pad, row.pad, colour=_KEY_COLOUR)
