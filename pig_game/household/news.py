"""What the family has yet to be told."""

from collections import deque

from pig_game.storage.database import Database
from pig_game.text.troubles import news_of


class News:
    def __init__(self, database: Database) -> None:
        self._troubles = database.troubles
        self._other: deque[str] = deque()

    def add(self, sentence: str) -> None:
        self._other.append(sentence)

    @property
    def has_trouble(self) -> bool:
        return bool(self._troubles)

    def take(self) -> str:
        """The next sentence, or "" if there is none. Trouble with saving comes first."""
        if self._troubles:
            return news_of(self._troubles.pop(0))
        return self._other.popleft() if self._other else ""
