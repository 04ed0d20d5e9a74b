"""Changes the picture from scene to scene, and has each scene's parts painted in good time."""

from concurrent.futures import Future

from pig_game.ui.navigation.stack import Stack
from pig_game.ui.navigation.transition import Doors
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.preload import paint_all, paint_elsewhere

# A picture too large for the caches would be painted for ever.
_MOST_ROUNDS = 3


class SceneLoader:
    """With `preloads` off, a new scene is shown at once, however long its first frame takes."""

    def __init__(self) -> None:
        self.preloads = True
        self.waiting = False  # the last scene's picture is still up
        self._doors: Doors | None = None
        self._painting: Future[None] | None = None
        self._opening = False
        self._rounds_left = 0

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self._doors)

    def change_scene(self, is_new: bool, with_doors: bool) -> None:
        self.waiting, self._rounds_left = True, _MOST_ROUNDS * self.preloads
        self._opening = self.preloads and is_new
        if with_doors:
            self._doors = Doors()

    def update(self, dt: float) -> None:
        if self._doors:
            self._doors.update(dt)
            self._doors = None if self._doors.are_gone else self._doors

    def draw(self, canvas: Canvas, stack: Stack) -> None:
        doors = self._doors
        if self.waiting and self._is_painted(canvas, stack):
            self.waiting = bool(self.preloads and doors and not doors.are_shut)
            if doors and not self.waiting:
                doors.open()
        if not self.waiting:
            stack.draw(canvas)
        if doors:
            doors.draw(canvas)

    def _is_painted(self, canvas: Canvas, stack: Stack) -> bool:
        """Each round can uncover more: a part has to be there before it can be turned."""

        if self._painting:
            if not self._painting.done():
                return False
            self._painting.result()
        if self._opening:
            canvas.caches.art.start_afresh()
            canvas.caches.pictures.start_afresh()
            self._painting, self._opening = paint_elsewhere(canvas, stack.top.preload), False
            return False
        self._painting = paint_all(canvas, stack.draw) if self._rounds_left else None
        self._rounds_left = self._rounds_left - 1 if self._painting else 0
        return not self._painting
