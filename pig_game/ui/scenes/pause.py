"""The game stands still, and its pig has a nap."""

from functools import partial

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import PLAYER
from pig_game.play.pace import LONG_AGO
from pig_game.play.playback import Playback
from pig_game.text.troubles import leaving
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Explain, OpenJoinOrLeave, To, VisitFair
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import during
from pig_game.ui.sprites.signs import draw_meadow
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control


class Paused(Dialog):
    name = "pause"
    size = (740, 500)

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self._playback = playback
        self._session, view = playback.session, playback.view
        self._sleeper = view.setup.seats[0] if view.rolling_off else view.seat
        self._picture, self._buttons = self.body.moved(0, -6).cut_left(270, 24)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, "Paused")
        canvas.draw_cached(self._picture, _draw_nap, self._sleeper)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        alone = bool(self._session.visit)
        play, *dinner, explain, settings, leave = self._buttons.inset(4).rows(5 - alone, 14)
        go, rules = self.context.go, self._session.setup.rules
        come_or_go = partial(go, OpenJoinOrLeave(self._playback))
        return [
            Button(
                "resume",
                play,
                label="Keep playing",
                on_press=self.back,
                colour=theme.GREEN,
                shortcut="ESC",
                icon="play-sign",
            ),
            *(
                Button("dinner", box, label="Who's here?", on_press=come_or_go, icon="dinner")
                for box in dinner
            ),
            Button(
                "help",
                explain,
                label="How to play",
                on_press=partial(go, Explain(rules)),
                icon="question",
            ),
            Button(
                "settings",
                settings,
                label="Settings",
                on_press=partial(go, To.SETTINGS),
                icon="gear",
            ),
            Button(
                "leave", leave, label="Leave the game", on_press=self._ask_to_leave, icon="home"
            ),
        ]

    def _ask_to_leave(self) -> None:
        game = self._session.game
        detail = leaving(game.state, begun=bool(game.log), saved=self._session.save())
        way_out = (
            VisitFair(self._session.setup.seats[PLAYER].id) if self._session.visit else To.MENU
        )
        self.context.go(Ask("Leave this game?", detail, "Leave", lambda: way_out))


def _draw_nap(canvas: Canvas, box: Box, seat: Seat) -> None:
    draw_meadow(canvas, box)
    x, y = box.at(0.48, 0.92)
    canvas.draw_symbol("stump", (x, y))
    Standing(
        seat, during(acts.DOZE, LONG_AGO)._replace(left_arm=0, right_arm=0), (x, y - 42), 0.9
    ).draw(canvas)
    for number in range(3):
        canvas.draw_symbol(
            "doze", (x + 74 + 14 * number, y - 218 - 30 * number), zoom=0.75 + 0.25 * number
        )
