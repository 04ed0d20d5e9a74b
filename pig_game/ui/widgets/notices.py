"""A sentence at the top of the screen, over any scene."""

from pig_game.household.news import News
from pig_game.ui import theme
from pig_game.ui.render.box import STAGE, around
from pig_game.ui.render.canvas import Canvas

_WIDEST = 1100
_ANSWER, _AT_LEAST = 3.5, 3.0


class Notices:
    """News is shown in turn. An answer to a press goes in front of it."""

    def __init__(self, waiting: News) -> None:
        self._waiting = waiting
        self._news, self._news_left = "", 0.0
        self._answer, self._answer_left = "", 0.0

    @property
    def text(self) -> str:
        if self._answer_left > 0:
            return self._answer
        return self._news if self._news_left > 0 else ""

    def add(self, news: str) -> None:
        self._waiting.add(news)

    def answer(self, text: str) -> None:
        """An empty one withdraws the last."""
        self._answer, self._answer_left = text, _ANSWER if text else 0

    def update(self, dt: float) -> None:
        self._answer_left -= dt
        if self._answer_left <= 0:
            self._news_left -= dt
            # What is being said about saving may have just stopped being true.
            overtaken = self._waiting.has_trouble and self._news_left < theme.NOTICE - _AT_LEAST
            if (self._news_left <= 0 or overtaken) and (news := self._waiting.take()):
                self._news, self._news_left = news, theme.NOTICE

    def draw(self, canvas: Canvas, y: float) -> None:
        if text := self.text:
            width = min(_WIDEST, canvas.width_of(text, theme.BODY) + 48)
            box = around((STAGE.centre[0], y), width, 56)
            canvas.panel(box, theme.INK, edge=theme.GOLD, line=theme.THIN_LINE)
            canvas.text(text, box.inset(20, 6), colour=theme.WHITE)
