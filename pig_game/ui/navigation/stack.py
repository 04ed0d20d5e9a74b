"""The scenes that are open, and how a route changes them."""

from collections.abc import Callable

from pig_game.play.playback import Playback
from pig_game.play.session import Sessions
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

_BEHIND_A_DIALOG = 0.6


class Stack:
    def __init__(
        self,
        context: Context,
        scene_for: Callable[[Route], Scene],
        sessions: Sessions,
        transcript: Transcript,
    ) -> None:
        self.scenes: list[Scene] = []
        self.playback: Playback | None = None
        self._context, self._scene_for = context, scene_for
        self._sessions, self._transcript = sessions, transcript

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def backdrop(self) -> Scene:
        """The scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not isinstance(scene, Dialog))

    @property
    def band(self) -> Band:
        """Whatever is open over a game, it is quiet."""
        first = self.scenes[0]
        return first.band if first is self.top else first.band_when_covered

    def what_is_at(self, point: Point) -> object:
        """Differs once a click there would do something else, or a move has been made."""
        if not self.scenes:
            return None
        control = control_at(self.top.controls(), point)
        moves = self.playback and len(self.playback.session.game.log)
        return self.top, control and control.part_at(point), moves

    def follow(self, route: Route) -> None:
        if route is To.BACK:
            self.scenes.pop().close()
            self._transcript.scene(self.top.name)
            self.top.resume()
            return
        if route in (To.MENU, To.QUIT) or isinstance(route, routes.Play | routes.VisitFair):
            self.close()
        elif isinstance(route, routes.ShowResults | routes.TakeBack):
            self._close_scenes()
        if isinstance(route, routes.Play):
            session, speed = self._sessions.open(route.start), self._context.settings.speed.value
            self.playback = Playback(session, self._transcript, speed)
            self._open(routes.ShowTable(self.playback))
            self.playback.start(route.rematch)
            self.top.update(0)
        elif isinstance(route, routes.TakeBack):
            self._open(routes.ShowTable(route.playback))
            route.playback.take_back()
            self.top.update(0)
        elif route is not To.QUIT:
            self._open(route)

    def draw(self, canvas: Canvas) -> None:
        if self.top is not self.backdrop:
            pointer, self._context.pointer = self._context.pointer, NOWHERE
            self.backdrop.draw(canvas)
            self._context.pointer = pointer
            canvas.dim(_BEHIND_A_DIALOG)
            canvas.cover_words()
        self.top.draw(canvas)

    def close(self) -> None:
        self._close_scenes()
        if self.playback:
            self.playback.session.close()
            self.playback = None

    def _close_scenes(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def _open(self, route: Route) -> None:
        self.scenes.append(self._scene_for(route))
        self._transcript.scene(self.top.name)
