"""The unfinished games, to continue or delete."""

import time
from functools import lru_cache, partial

from pig_game.household.saved_games import SavedGames
from pig_game.text.rules import goal
from pig_game.text.troubles import cannot_continue
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Play
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.rows import Rows

_PER_PAGE = 5


class SavedGamesPage(Page):
    name = "saved-games"

    def __init__(self, context: Context, saved: SavedGames) -> None:
        super().__init__(context)
        self._saved = saved
        self._chosen = 0
        self.resume()

    def resume(self) -> None:
        self._games = self._saved.ids()
        self._load = lru_cache(2 * _PER_PAGE)(self._saved.load)
        self._chosen = max(0, min(self._chosen, len(self._games) - 1))

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Saved games")
        if not self._games:
            canvas.text("There are no unfinished games.", self.SHEET, theme.HEADING, theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        if not self._games:
            return [self.back_button()]
        play, delete = self.FOOT.cut_left(460)[0].columns(2, 16)
        area, count = self.SHEET.inset(18, 16), len(self._games)
        return [
            Rows(
                "games",
                area,
                count,
                _PER_PAGE,
                self._chosen,
                self._choose,
                self._draw_game,
                self._play,
            ),
            Button("continue", play, label="Continue", on_press=self._play, colour=theme.GREEN),
            Button("delete", delete, label="Delete", on_press=self._ask_to_delete),
            self.back_button(),
        ]

    def _draw_game(self, canvas: Canvas, box: Box, number: int) -> None:
        saved = self._load(self._games[number])
        if not saved:
            canvas.text("This game can't be read.", box, colour=theme.SOFT_INK, align=LEFT)
            return
        about, players = box.cut_left(270, 8)
        title, when = about.inset(0, 10).cut_top(34)
        canvas.text(saved.setup.title, title, theme.LARGE, align=LEFT)
        played = time.strftime("%d %b, %H:%M", saved.played_at).lstrip("0")
        canvas.text(
            f"{goal(saved.setup.rules)} · {played}",
            when,
            theme.SMALL,
            theme.SOFT_INK,
            LEFT,
        )
        seats = saved.setup.seats
        cells = players.columns(max(4, len(seats)), 10)
        for seat, score, cell in zip(seats, saved.state.scores, cells, strict=False):
            if len(seats) > 4:
                name, cell = cell.cut_bottom(40)
            head, points = cell.cut_left(cell.h, 4)
            if len(seats) <= 4:
                name, points = points.rows(2)
            draw_head(canvas, seat, head)
            canvas.text(seat.name, name, theme.SMALL, align=LEFT)
            stake = saved.state.turn_total * (seat is seats[saved.state.current])
            canvas.text(
                f"{score} +{stake}" if stake else str(score),
                points,
                26,
                theme.PLAYER_COLOURS[seat.colour].on_paper,
                LEFT,
            )

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _play(self) -> None:
        if saved := self._saved.load(self._games[self._chosen]):
            self.context.go(Play(saved))
        else:
            self.context.refuse(cannot_continue())
            self.resume()

    def _ask_to_delete(self) -> None:
        delete = partial(self._saved.delete, self._games[self._chosen])
        self.context.go(
            Ask("Delete this game?", "It can't be brought back.", "Delete", delete, destroys=True)
        )
