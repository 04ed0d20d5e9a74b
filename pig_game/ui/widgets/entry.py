"""This module edits and draws one line of text that is being typed."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from pig_game.engine.names import MAX_NAME, printable
from pig_game.text.troubles import name_too_long
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, caret_fraction
from pig_game.ui.render.reading_order import reads_leftwards

EDITING = (Action.TEXT, Action.COMPOSE, Action.ERASE, Action.DELETE, Action.HOME, Action.END)

_CARET_COLOUR = theme.PLAYER_COLOURS["blue"].on_paper
_LINE_HEIGHT = 30
_MAX_COMPOSED_LETTERS = 3 * MAX_NAME
_MAX_PASTED_LETTERS = 10 * MAX_NAME


@dataclass(frozen=True)
class Entry:
    """An entry is the text before the caret and the text after it.

    `unfinished` is what an input method is still composing at the caret.
    """

    before: str
    after: str = ""
    unfinished: str = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def edited(self, press: Press, refuse: Callable[[str], None]) -> "Entry":
        """Return the entry after a press, which must be in `EDITING` or a sideways arrow."""
        match press.action:
            case Action.TEXT:
                return self.typed(press.text, refuse)
            case Action.COMPOSE:
                unfinished = printable(press.text[:_MAX_COMPOSED_LETTERS])
                return Entry(self.before, self.after, unfinished)
            case Action.ERASE:
                return Entry(self.before[:-1], self.after)
            case Action.DELETE:
                return Entry(self.before, self._with_caret_moved(1).after)
            case Action.HOME:
                return Entry("", self.text)
            case Action.END:
                return Entry(self.text)
        direction = SIDEWAYS[press.action]
        if reads_leftwards(self.text):
            direction = -direction
        return self._with_caret_moved(direction)

    def typed(self, letters: str, refuse: Callable[[str], None]) -> "Entry":
        """Return the entry with as many of the letters as fit inserted at the caret.

        The text after the caret is never pushed out. `refuse` is told if some did not fit.
        """
        before = printable(self.before + letters[:_MAX_PASTED_LETTERS]).lstrip()
        room = MAX_NAME - len(self.after)
        if len(before) > room:
            refuse(name_too_long())
        return Entry(before[:room], self.after)

    def draw(self, canvas: Canvas, box: Box, hint: str, caret: bool) -> None:
        """Draw the text, or the hint if there is no text, and the caret if it is wanted."""
        shown = self.before + self.unfinished + self.after
        # The text shrinks to stay on one line, so that the caret's place is known.
        fitting_size = int(theme.LARGE * box.w / canvas.width_of(shown, theme.LARGE))
        size = max(theme.SMALL, min(theme.LARGE, fitting_size))
        line = box.inset(0, (box.h - _LINE_HEIGHT) / 2)
        if shown:
            canvas.text(shown, line, size, theme.INK, LEFT)
        else:
            canvas.text(hint, line, size, theme.SOFT_INK, LEFT)
        if caret:
            self._draw_caret(canvas, line, shown, size)

    def _draw_caret(self, canvas: Canvas, line: Box, shown: str, size: int) -> None:
        """Draw the caret, and underline whatever is still being composed."""
        width = min(line.w, canvas.width_of(shown, size) - 2)
        # With no text, the caret stands clear of the hint.
        left = line.x - (1 if shown else 4)
        start = left + width * caret_fraction(shown, len(self.before))
        end = left + width * caret_fraction(shown, len(self.before) + len(self.unfinished))
        canvas.fill(Box(end, line.y + 1, 2.5, line.h - 2), _CARET_COLOUR)
        if self.unfinished:
            canvas.fill(Box(min(start, end), line.bottom, abs(end - start), 2), _CARET_COLOUR)

    def _with_caret_moved(self, direction: int) -> "Entry":
        """Return the entry with its caret one letter on (1) or back (-1).

        The caret never comes between a letter and its accents.
        """
        text = self.text
        caret = max(0, len(self.before) + direction)
        while 0 < caret < len(text) and unicodedata.category(text[caret]) == "Mn":
            caret += direction
        return Entry(text[:caret], text[caret:])
