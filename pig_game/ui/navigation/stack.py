"""The scenes that are open, and how a route changes them."""

from typing import TYPE_CHECKING

from pig_game.play.loading import late_import
from pig_game.ui.input.presses import NOWHERE
from pig_game.ui.navigation import routes
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.destinations import playback_for, scene_for
from pig_game.ui.navigation.routes import Route, To
from pig_game.ui.navigation.scene import Dialog, Scene
from pig_game.ui.render.canvas import Canvas

if TYPE_CHECKING:
    from pig_game.play.playback import Playback


class Stack:
    def __init__(self, context: Context) -> None:
        self.scenes: list[Scene] = []
        self.playback: Playback | None = None
        self._context = context

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def backdrop(self) -> Scene:
        """The scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not isinstance(scene, Dialog))

    def follow(self, route: Route) -> None:
        context = self._context
        if route is To.BACK:
            self.scenes.pop()
            context.transcript.scene(self.top.name)
            self.top.resume()
            return
        if route in (To.MENU, To.QUIT) or isinstance(route, routes.Play):
            self.close()
        elif isinstance(route, routes.ShowResults | routes.TakeBack):
            self.scenes.clear()
        if isinstance(route, routes.Play):
            with late_import:
                self.playback = playback_for(route, context)
            self._open(routes.ShowTable(self.playback))
            self.playback.start(route.rematch)
        elif isinstance(route, routes.TakeBack):
            self._open(routes.ShowTable(route.playback))
            route.playback.take_back()
        elif route is not To.QUIT:
            self._open(route)

    def draw(self, canvas: Canvas) -> None:
        if self.top is not self.backdrop:
            pointer, self._context.pointer = self._context.pointer, NOWHERE
            self.backdrop.draw(canvas)
            self._context.pointer = pointer
            canvas.veil()
        self.top.draw(canvas)

    def close(self) -> None:
        self.scenes.clear()
        if self.playback:
            self.playback.session.close()
            self.playback = None

    def _open(self, route: Route) -> None:
        with late_import:
            self.scenes.append(scene_for(route, self._context))
        self._context.transcript.scene(self.top.name)
