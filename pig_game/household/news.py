"""This module queues what the family has yet to be told."""

from collections import deque

from pig_game.storage.database import Database
from pig_game.text.troubles import news_of


class News:
    """The news is a queue of sentences, in which any trouble with saving comes first."""

    def __init__(self, database: Database) -> None:
        self._troubles = database.troubles
        self._sentences: deque[str] = deque()

    def add(self, sentence: str) -> None:
        self._sentences.append(sentence)

    @property
    def has_trouble(self) -> bool:
        """This is true while some trouble with saving has yet to be told."""
        return bool(self._troubles)

    def take(self) -> str:
        """Remove the next sentence and return it, or return "" if there is none."""
        if self._troubles:
            return news_of(self._troubles.pop(0))
        return self._sentences.popleft() if self._sentences else ""
