"""This module keeps the last picture up until the next scene's sprites have been painted."""

from concurrent.futures import Future

from pig_game.ui.navigation.stack import Stack
from pig_game.ui.navigation.transition import Doors
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.preload import preload_by_drawing, preload_missing

# Without a limit, a scene that is too large for the caches would be preloaded for ever.
_MAX_PASSES = 3


class SceneLoader:
    """The loader preloads each scene as it opens, and draws the doors between scenes."""

    def __init__(self) -> None:
        self.waiting = False  # While this is set, the last scene's picture is still up.
        self._doors: Doors | None = None
        self._job: Future[None] | None = None
        self._needs_scene_preload = False
        self._passes_left = 0

    @property
    def busy(self) -> bool:
        """The loader is busy until the new scene is in full view."""
        return self.waiting or self._doors is not None

    @property
    def is_shutting_doors(self) -> bool:
        return self.waiting and self._doors is not None and not self._doors.are_shut

    def change_scene(self, is_new: bool, with_doors: bool) -> None:
        """Start loading the top scene. `is_new` says that the whole backdrop has changed."""
        self.waiting = True
        self._passes_left = _MAX_PASSES
        self._needs_scene_preload = is_new
        if with_doors:
            self._doors = Doors()

    def update(self, dt: float) -> None:
        if self._doors:
            self._doors.update(dt)
            if self._doors.are_gone:
                self._doors = None

    def draw(self, canvas: Canvas, stack: Stack) -> None:
        """Draw the scenes if they are ready, and the doors over them."""
        if self.waiting and self._advance_preload(canvas, stack):
            self._reveal_once_doors_are_shut()
        if not self.waiting:
            stack.draw(canvas)
        if self._doors:
            self._doors.draw(canvas)

    def _reveal_once_doors_are_shut(self) -> None:
        if self.is_shutting_doors:
            return
        self.waiting = False
        if self._doors:
            self._doors.open()

    def _advance_preload(self, canvas: Canvas, stack: Stack) -> bool:
        """Start the next background job if the last is done, and return whether all are done.

        It can take several passes, since a sprite has to exist before it can be transformed.
        """
        if self._job:
            if not self._job.done():
                return False
            self._job.result()  # This raises any error from the background thread.
            self._job = None
        if self._needs_scene_preload:
            self._needs_scene_preload = False
            canvas.sprites.caches.prepare_for_new_scene()
            self._job = preload_by_drawing(canvas, stack.top.preload)
        elif self._passes_left:
            self._job = preload_missing(canvas, stack.draw)
            self._passes_left = self._passes_left - 1 if self._job else 0
        return self._job is None
