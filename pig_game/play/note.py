"""This module times the few words that say why a press made no move."""

# These are the same at every speed.
_SHOW_SECONDS = 2.5
_INSIST_SECONDS = 1.2


class Note:
    """A note shows one text at a time, until it runs out or the game moves on."""

    def __init__(self) -> None:
        self._text = ""
        self._seconds_left = 0.0
        self._can_be_withdrawn = True

    @property
    def text(self) -> str:
        """The text is empty when there is nothing to show."""
        return self._text if self._seconds_left > 0 else ""

    def show(self, text: str) -> None:
        """Show a text that goes as soon as the game moves on."""
        self._text = text
        self._seconds_left = _SHOW_SECONDS
        self._can_be_withdrawn = True

    def insist(self, text: str) -> None:
        """Show a text for long enough to be read, even if the game moves on at once."""
        self._text = text
        self._seconds_left = _INSIST_SECONDS
        self._can_be_withdrawn = False

    def withdraw(self) -> None:
        """Take the text away because the game has moved on, unless it was insisted on."""
        if self._can_be_withdrawn:
            self.clear()

    def clear(self) -> None:
        """Take the text away, even if it was insisted on."""
        self._seconds_left = 0

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
