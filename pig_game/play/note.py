"""The few words that say why a press made no move."""

_SHOWN_FOR, _INSISTED_FOR = 2.5, 1.2  # seconds, at every speed


class Note:
    def __init__(self) -> None:
        self._text = ""
        self._seconds_left = self._insists_for = 0.0

    @property
    def text(self) -> str:
        return self._text if self._seconds_left > 0 else ""

    def show(self, text: str) -> None:
        self._text, self._seconds_left, self._insists_for = text, _SHOWN_FOR, 0

    def insist(self, text: str) -> None:
        """Show a note that has time to be read, even if the game moves on at once."""
        self._text, self._seconds_left, self._insists_for = text, _INSISTED_FOR, _INSISTED_FOR

    def withdraw(self) -> None:
        """The game has moved on."""
        if self._insists_for <= 0:
            self._seconds_left = 0

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        self._insists_for -= dt
