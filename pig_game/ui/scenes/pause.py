"""This module holds the pause dialog, in which the current player's pig has a nap."""

from functools import partial

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import PLAYER
from pig_game.play.any_playback import AnyPlayback
from pig_game.play.pace import LONG_AGO_SECONDS
from pig_game.play.together.hold_keys import HoldKeys
from pig_game.play.together.playback import TogetherPlayback
from pig_game.text.language import _
from pig_game.text.troubles import leaving
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, OpenJoinOrLeave, Route, To, VisitFair, explain_game
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import during
from pig_game.ui.sprites.signs import draw_meadow
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_FULL_NAP_HEIGHT = 370  # In a lower picture the pig shrinks to fit.


class _Layout:
    """The picture is at the left, and a column of buttons is at the right."""

    def __init__(self, body: Box, can_join_or_leave: bool, has_keys: bool) -> None:
        left, rest = body.moved(0, -6).cut_left(270, 24)
        rows = rest.inset(4).rows(5 if can_join_or_leave else 4, 14)
        self.new_keys, above_new_keys = left.inset(0, 4).cut_bottom(rows[-1].h, 14)
        self.picture = above_new_keys if has_keys else left
        self.resume = rows[0]
        self.join_or_leave = rows[1] if can_join_or_leave else None
        self.help, self.settings, self.leave = rows[-3:]


class Paused(Dialog):
    """This dialog stops the game, and leads to the help, the settings and the way out."""

    name = "pause"
    size = (740, 500)

    def __init__(self, context: Context, playback: AnyPlayback) -> None:
        super().__init__(context)
        self._playback = playback
        self._session = playback.session
        self._sleeper = playback.seat_on_show
        # Those who take turns have no keys of their own, so there are never any to give back.
        self._keys = playback.keys if isinstance(playback, TogetherPlayback) else HoldKeys()
        # A game at the fair is for one player alone.
        can_join_or_leave = not self._session.visit
        self._layout = _Layout(self.body, can_join_or_leave, has_keys=self._keys.are_chosen)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, _("Paused"))
        canvas.draw_cached(self._layout.picture, _draw_nap, self._sleeper)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        layout = self._layout
        join_or_leave = partial(self.context.go, OpenJoinOrLeave(self._playback))
        explain = partial(self.context.go, explain_game(self._session.setup))
        open_settings = partial(self.context.go, To.SETTINGS)
        buttons: list[Control] = [
            Button(
                "resume",
                layout.resume,
                label=_("Keep playing"),
                on_press=self.back,
                colour=theme.GREEN,
                shortcut="ESC",
                icon="play-sign",
            )
        ]
        if layout.join_or_leave:
            buttons.append(
                Button(
                    "dinner",
                    layout.join_or_leave,
                    label=_("Who's here?"),
                    on_press=join_or_leave,
                    icon="dinner",
                )
            )
        buttons += [
            Button("help", layout.help, label=_("How to play"), on_press=explain, icon="question"),
            Button(
                "settings",
                layout.settings,
                label=_("Settings"),
                on_press=open_settings,
                icon="gear",
            ),
            Button(
                "leave",
                layout.leave,
                label=_("Leave the game"),
                on_press=self._ask_to_leave,
                icon="home",
            ),
        ]
        if self._keys.are_chosen:
            buttons.append(
                Button(
                    "keys",
                    layout.new_keys,
                    # Translators: Everyone is asked again for their key to hold. Room is tight.
                    label=_("New keys"),
                    on_press=self._ask_for_keys,
                    icon="keyboard",
                )
            )
        return buttons

    def _ask_for_keys(self) -> None:
        self._keys.release_all()
        self.back()

    def _ask_to_leave(self) -> None:
        """Save the game, and ask whether to leave it."""
        game = self._session.game
        is_saved = self._session.save()
        detail = leaving(game.state, begun=bool(game.log), saved=is_saved)
        self.context.go(
            Ask(
                question=_("Leave this game?"),
                detail=detail,
                yes=_("Leave"),
                on_yes=self._exit_route,
            )
        )

    def _exit_route(self) -> Route:
        """Return where leaving leads: to the fair from a stall, and otherwise to the menu."""
        if self._session.visit:
            return VisitFair(self._session.setup.seats[PLAYER].id)
        return To.MENU


def _draw_nap(canvas: Canvas, box: Box, seat: Seat) -> None:
    """Draw a pig that dozes on a tree stump."""
    draw_meadow(canvas, box)
    x, y = box.at(0.48, 0.92)
    size = min(1, box.h / _FULL_NAP_HEIGHT)
    canvas.draw_symbol("stump", (x, y), size)
    pose = during(acts.DOZE, LONG_AGO_SECONDS)._replace(left_arm=0, right_arm=0)
    Standing(seat, pose, (x, y - 42 * size), 0.9 * size).draw(canvas)
    for i in range(3):
        at = (x + (74 + 14 * i) * size, y - (218 + 30 * i) * size)
        canvas.draw_symbol("doze", at, size, zoom=0.75 + 0.25 * i)
