"""This module keeps the scenes that are open, and changes them as routes are followed."""

from collections.abc import Callable

from pig_game.play.any_playback import AnyPlayback
from pig_game.play.playback import Playback
from pig_game.play.sessions import Sessions
from pig_game.play.together.hold_keys import HoldKeys
from pig_game.play.together.playback import TogetherPlayback
from pig_game.play.together.session import TogetherSession
from pig_game.play.transcript import Transcript
from pig_game.ui.input.presses import NOWHERE
from pig_game.ui.navigation import routes
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Route, To
from pig_game.ui.navigation.scene import Dialog, Scene
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sound.band import Band
from pig_game.ui.widgets.focus import control_at

_DIM_BEHIND_DIALOG = 0.6


class Stack:
    """The stack holds the open scenes, with the newest on top, and the game being played."""

    def __init__(
        self,
        context: Context,
        scene_for: Callable[[Route], Scene],
        sessions: Sessions,
        transcript: Transcript,
    ) -> None:
        self.scenes: list[Scene] = []
        self.playback: AnyPlayback | None = None
        self.hold_keys = HoldKeys()
        self._context = context
        self._scene_for = scene_for
        self._sessions = sessions
        self._transcript = transcript

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def backdrop(self) -> Scene:
        """The backdrop is the topmost scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not isinstance(scene, Dialog))

    @property
    def band(self) -> Band:
        """The bottom scene chooses the music, even while another covers it."""
        first = self.scenes[0]
        return first.band if first is self.top else first.band_when_covered

    def click_target(self, point: Point) -> object:
        """Return a value that changes when a click here would act differently, or after a move."""
        if not self.scenes:
            return None
        control = control_at(self.top.controls(), point)
        part = control.part_at(point) if control else None
        moves = len(self.playback.session.game.log) if self.playback else None
        return self.top, part, moves

    def follow(self, route: Route) -> None:
        """Close and open scenes as a route requires."""
        match route:
            case To.BACK:
                self._go_back()
            case To.QUIT:
                self.close()
            case To.MENU | routes.VisitFair():
                self.close()
                self._open(route)
            case routes.Play():
                self._start_game(route)
            case routes.TakeBack(playback):
                self._take_back(playback)
            case routes.ShowResults():
                self._close_scenes()
                self._open(route)
            case _:
                self._open(route)

    def draw(self, canvas: Canvas) -> None:
        """Draw the top scene, over a dimmed backdrop if it is a dialog."""
        if self.top is not self.backdrop:
            # Nothing behind a dialog may light up under the pointer.
            pointer = self._context.pointer
            self._context.pointer = NOWHERE
            self.backdrop.draw(canvas)
            self._context.pointer = pointer
            canvas.dim(_DIM_BEHIND_DIALOG)
            canvas.forget_words()
        self.top.draw(canvas)

    def close(self) -> None:
        """Close every scene, and the game if one is open."""
        self._close_scenes()
        if self.playback:
            self.playback.session.close()
            self.playback = None

    def _go_back(self) -> None:
        self.scenes.pop().close()
        self._transcript.scene(self.top.name)
        self.top.resume()

    def _start_game(self, route: routes.Play) -> None:
        self.close()
        session = self._sessions.open(route.start)
        speed = self._context.settings.speed.value
        if isinstance(session, TogetherSession):
            seats = session.setup.seats
            self.hold_keys = self.hold_keys.kept_for(seats) if route.rematch else HoldKeys()
            self.playback = TogetherPlayback(session, self._transcript, self.hold_keys, speed)
        else:
            self.playback = Playback(session, self._transcript, speed)
        self._open(routes.ShowTable(self.playback))
        self.playback.start(route.rematch)
        self.top.update(0)

    def _take_back(self, playback: AnyPlayback) -> None:
        """Return from the results to the table, and undo the winning move."""
        self._close_scenes()
        self._open(routes.ShowTable(playback))
        playback.take_back()
        self.top.update(0)

    def _close_scenes(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def _open(self, route: Route) -> None:
        self.scenes.append(self._scene_for(route))
        self._transcript.scene(self.top.name)
