"""This module holds the page that lists the unfinished games."""

from functools import lru_cache, partial
from typing import NamedTuple

from pig_game.household.saved_games import SavedGames
from pig_game.storage.games import SavedGame
from pig_game.text import numbers
from pig_game.text.language import _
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

_GAMES_PER_PAGE = 5
_MAX_ROOMY_PLAYERS = 4


class _PlayerLayout(NamedTuple):
    """These boxes show one player of a saved game."""

    head: Box
    name: Box
    score: Box


class _RowLayout(NamedTuple):
    """These boxes show one saved game."""

    title: Box
    subtitle: Box
    players: list[_PlayerLayout]


class _Layout:
    """The list fills the sheet, and its two buttons are at the foot."""

    LIST = Page.SHEET.inset(18, 16)
    CONTINUE, DELETE = Page.FOOT.cut_left(460)[0].columns(2, 16)

    @staticmethod
    def row(box: Box, player_count: int) -> _RowLayout:
        """Lay out one game. Names go beside the heads if there is room, and otherwise below."""
        about, strip = box.cut_left(270, 8)
        title, subtitle = about.inset(0, 10).cut_top(34)
        players = []
        for cell in strip.columns(max(_MAX_ROOMY_PLAYERS, player_count), 10)[:player_count]:
            if player_count <= _MAX_ROOMY_PLAYERS:
                head, words = cell.cut_left(cell.h, 4)
                name, score = words.rows(2)
            else:
                name, top = cell.cut_bottom(40)
                head, score = top.cut_left(top.h, 4)
            players.append(_PlayerLayout(head, name, score))
        return _RowLayout(title, subtitle, players)


class SavedGamesPage(Page):
    """This page lets the players continue or delete an unfinished game."""

    name = "saved-games"

    def __init__(self, context: Context, saved: SavedGames) -> None:
        super().__init__(context)
        self._saved_games = saved
        self._chosen = 0
        self._reload()

    def resume(self) -> None:
        self._reload()

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, _("Saved games"))
        if not self._game_ids:
            message = _("There are no unfinished games.")
            canvas.text(message, self.SHEET, theme.HEADING, theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        if not self._game_ids:
            return [self.back_button()]
        return [
            Rows(
                "games",
                _Layout.LIST,
                count=len(self._game_ids),
                per_page=_GAMES_PER_PAGE,
                chosen=self._chosen,
                on_choose=self._choose,
                draw_row=self._draw_row,
                on_activate=self._continue_game,
            ),
            Button(
                "continue",
                _Layout.CONTINUE,
                label=_("Continue"),
                on_press=self._continue_game,
                colour=theme.GREEN,
            ),
            Button("delete", _Layout.DELETE, label=_("Delete"), on_press=self._ask_to_delete),
            self.back_button(),
        ]

    def _reload(self) -> None:
        """Read the list of games again, and keep the choice within it."""
        self._game_ids = self._saved_games.ids()
        # Every frame draws a page of games, and loading one is slow.
        self._load_cached = lru_cache(2 * _GAMES_PER_PAGE)(self._saved_games.load)
        self._chosen = max(0, min(self._chosen, len(self._game_ids) - 1))

    def _draw_row(self, canvas: Canvas, box: Box, index: int) -> None:
        saved = self._load_cached(self._game_ids[index])
        if saved:
            _draw_game(canvas, box, saved)
        else:
            canvas.text(_("This game can't be read."), box, colour=theme.SOFT_INK, align=LEFT)

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _continue_game(self) -> None:
        saved = self._saved_games.load(self._game_ids[self._chosen])
        if saved:
            self.context.go(Play(saved))
        else:
            self.context.refuse(cannot_continue())
            self._reload()

    def _ask_to_delete(self) -> None:
        ask = Ask(
            question=_("Delete this game?"),
            detail=_("It can't be brought back."),
            yes=_("Delete"),
            on_yes=partial(self._saved_games.delete, self._game_ids[self._chosen]),
            destroys=True,
        )
        self.context.go(ask)


def _draw_game(canvas: Canvas, box: Box, saved: SavedGame) -> None:
    """Draw a game's title, its goal, when it was played, and everyone's score."""
    seats = saved.setup.seats
    layout = _Layout.row(box, len(seats))
    canvas.text(saved.setup.title, layout.title, theme.LARGE, align=LEFT)
    played = numbers.day_and_time(saved.played_at)
    subtitle = f"{goal(saved.setup.rules)} · {played}"
    canvas.text(subtitle, layout.subtitle, theme.SMALL, theme.SOFT_INK, LEFT)
    for number, seat in enumerate(seats):
        boxes = layout.players[number]
        colour = theme.PLAYER_COLOURS[seat.colour].on_paper
        draw_head(canvas, seat, boxes.head)
        canvas.text(seat.name, boxes.name, theme.SMALL, align=LEFT)
        canvas.text(_score_label(saved, number), boxes.score, theme.LARGE, colour, LEFT)


def _score_label(saved: SavedGame, seat_number: int) -> str:
    """Return a player's score, with the points at stake if they are in the middle of a turn."""
    state = saved.state
    score = state.scores[seat_number]
    stake = state.stake_of(seat_number)
    return f"{score} +{stake}" if stake else str(score)
