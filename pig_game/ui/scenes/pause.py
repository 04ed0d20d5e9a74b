"""The game stands still."""

from functools import partial

from pig_game.play.session import Session
from pig_game.text.troubles import leaving
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Explain, To
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control


class Paused(Dialog):
    name = "pause"
    size = (460, 430)

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, "Paused")
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        play, explain, settings, leave = self.body.inset(4).rows(4, 16)
        go = self.context.go
        return [
            Button("resume", play, "Keep playing", self.back, theme.GREEN, "ESC"),
            Button("help", explain, "How to play", partial(go, Explain(self._session.setup.rules))),
            Button("settings", settings, "Settings", partial(go, To.SETTINGS)),
            Button("leave", leave, "Leave the game", self._ask_to_leave),
        ]

    def _ask_to_leave(self) -> None:
        game = self._session.game
        detail = leaving(game.state, begun=bool(game.log), saved=self._session.save())
        self.context.go(Ask("Leave this game?", detail, "Leave", lambda: To.MENU))
