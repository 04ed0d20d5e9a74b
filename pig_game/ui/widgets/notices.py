"""This module shows one sentence at a time in a banner over any scene."""

from pig_game.household.news import News
from pig_game.ui import theme
from pig_game.ui.render.box import STAGE, around
from pig_game.ui.render.canvas import Canvas

_MAX_WIDTH = 1100
_HEIGHT = 56
_ANSWER_SECONDS = 3.5
_MIN_NEWS_SECONDS = 3.0


class Notices:
    """Notices show each piece of news in turn. An answer to a press goes in front of the news."""

    def __init__(self, waiting: News) -> None:
        self._waiting = waiting
        self._news = ""
        self._news_seconds_left = 0.0
        self._answer = ""
        self._answer_seconds_left = 0.0

    @property
    def text(self) -> str:
        """This is the sentence on show, which is empty if there is none."""
        if self._answer_seconds_left > 0:
            return self._answer
        if self._news_seconds_left > 0:
            return self._news
        return ""

    def add(self, news: str) -> None:
        """Queue a piece of news, to be shown when its turn comes."""
        self._waiting.add(news)

    def answer(self, text: str) -> None:
        """Show an answer to a press at once. An empty one withdraws the last answer."""
        self._answer = text
        self._answer_seconds_left = _ANSWER_SECONDS if text else 0

    def update(self, dt: float) -> None:
        """Count down the sentence on show, and bring on the next piece of news when it is due."""
        self._answer_seconds_left -= dt
        if self._answer_seconds_left > 0:
            return
        self._news_seconds_left -= dt
        if self._is_ready_for_news() and (news := self._waiting.take()):
            self._news = news
            self._news_seconds_left = theme.NOTICE_SECONDS

    def draw(self, canvas: Canvas, y: float) -> None:
        """Draw the banner with its centre at this height, if there is anything to say."""
        text = self.text
        if not text:
            return
        width = min(_MAX_WIDTH, canvas.width_of(text, theme.BODY) + 48)
        box = around((STAGE.centre[0], y), width, _HEIGHT)
        canvas.panel(box, theme.INK, edge=theme.GOLD, line=theme.THIN_LINE)
        canvas.text(text, box.inset(20, 6), colour=theme.WHITE)

    def _is_ready_for_news(self) -> bool:
        if self._news_seconds_left <= 0:
            return True
        # Trouble cuts in early, because what is being said about saving may have become untrue.
        seconds_shown = theme.NOTICE_SECONDS - self._news_seconds_left
        return self._waiting.has_trouble and seconds_shown > _MIN_NEWS_SECONDS
