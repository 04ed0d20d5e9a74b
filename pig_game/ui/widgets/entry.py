"""A name that is being typed: its caret, and what an input method has yet to finish."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from pig_game.engine.names import MAX_NAME, printable
from pig_game.text.troubles import name_too_long
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, caret_share
from pig_game.ui.render.reading_order import reads_leftwards

EDITING = (Action.TEXT, Action.COMPOSE, Action.ERASE, Action.DELETE, Action.HOME, Action.END)

_CARET = theme.PLAYER_COLOURS["blue"].on_paper


@dataclass(frozen=True)
class Entry:
    """The text before the caret, and after it."""

    before: str
    after: str = ""
    unfinished: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def edited(self, press: Press, refuse: Callable[[str], None]) -> "Entry":
        """After one of `EDITING`, or a sideways arrow."""
        match press.action:
            case Action.TEXT:
                return self.typed(press.text, refuse)
            case Action.COMPOSE:
                return Entry(self.before, self.after, printable(press.text[: 3 * MAX_NAME]))
            case Action.ERASE:
                return Entry(self.before[:-1], self.after)
            case Action.DELETE:
                return Entry(self.before, self._stepped(1).after)
            case Action.HOME:
                return Entry("", self.text)
            case Action.END:
                return Entry(self.text)
        return self._stepped(SIDEWAYS[press.action] * (-1 if reads_leftwards(self.text) else 1))

    def typed(self, letters: str, refuse: Callable[[str], None]) -> "Entry":
        """As many of the letters as fit. The rest of the name is never pushed out."""
        before = printable(self.before + letters[: 10 * MAX_NAME]).lstrip()
        room = MAX_NAME - len(self.after)
        if len(before) > room:
            refuse(name_too_long())
        return Entry(before[:room], self.after)

    def draw(self, canvas: Canvas, box: Box, hint: str, caret: bool) -> None:
        shown = self.before + self.unfinished + self.after
        # One line, in smaller type if need be, so that the caret's place is known.
        size = min(theme.LARGE, int(theme.LARGE * box.w / canvas.width_of(shown, theme.LARGE)))
        size = max(theme.SMALL, size)
        line = box.inset(0, (box.h - 30) / 2)
        canvas.text(shown or hint, line, size, theme.INK if shown else theme.SOFT_INK, LEFT)
        if caret:
            width = min(box.w, canvas.width_of(shown, size) - 2)
            start, end = (
                box.x + width * caret_share(shown, len(self.before) + more) - 1 - 3 * (not shown)
                for more in (0, len(self.unfinished))
            )
            canvas.fill(Box(end, line.y + 1, 2.5, line.h - 2), _CARET)
            if self.unfinished:
                canvas.fill(Box(min(start, end), line.bottom, abs(end - start), 2), _CARET)

    def _stepped(self, way: int) -> "Entry":
        """The caret never comes between a letter and its accents."""
        text, at = self.text, max(0, len(self.before) + way)
        while 0 < at < len(text) and unicodedata.category(text[at]) == "Mn":
            at += way
        return Entry(text[:at], text[at:])
