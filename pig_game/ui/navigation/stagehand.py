"""Changes the picture from scene to scene, and has each scene's parts painted in good time."""

from collections.abc import Hashable, Iterator

from pig_game.ui.navigation.scene import Drawing, Scene
from pig_game.ui.navigation.stack import Stack
from pig_game.ui.navigation.transition import Doors
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.rehearsal import rehearse

# Seconds of painting in one frame: with nothing else to draw, and beside a running scene.
_BEHIND_DOORS, _ON_THE_SIDE = 0.005, 0.001
# A picture too large for the caches would be rehearsed for ever.
_MOST_TRIES = 60


class Stagehand:
    """With `rehearses` off, a new scene is shown at once, however long its first frame takes."""

    def __init__(self) -> None:
        self.rehearses = True
        self.waiting = False  # the last scene's picture is still up
        self._doors: Doors | None = None
        self._painted, self._tries = False, 0
        self._rehearsed: set[Hashable] = set()
        self._for: tuple[object, Scene] | None = None
        self._coming: Iterator[Drawing] = iter(())
        self._next: Drawing | None = None

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self._doors or self._next)

    def change_scene(self, with_doors: bool) -> None:
        self.waiting, self._painted, self._tries = True, False, 0
        if with_doors:
            self._doors = Doors()

    def update(self, dt: float) -> None:
        if self._doors:
            self._doors.update(dt)
            self._doors = None if self._doors.are_gone else self._doors

    def draw(self, canvas: Canvas, stack: Stack) -> None:
        def everything(canvas: Canvas) -> None:
            stack.draw(canvas)
            stack.top.opening(canvas)

        doors = self._doors
        if self.waiting:
            self._painted = (
                self._painted or not self.rehearses or self._try(canvas, everything, _BEHIND_DOORS)
            )
            self.waiting = not self._painted or bool(
                self.rehearses and doors and not doors.are_shut
            )
            if doors and not self.waiting:
                doors.open()
        if not self.waiting:
            stack.draw(canvas)
        if doors:
            doors.draw(canvas)

    def work_ahead(self, canvas: Canvas, scene: Scene) -> None:
        """A little of whatever the scene says may come next."""
        if self._for != (canvas.store, scene):
            self._for, self._rehearsed, self._next = (canvas.store, scene), set(), None
        if not self.rehearses or self.waiting or (key := scene.outlook) is None:
            return
        if not self._next and key not in self._rehearsed:
            self._rehearsed.add(key)
            self._coming = scene.coming()
            self._next = next(self._coming, None)
        if self._next and self._try(canvas, self._next, _ON_THE_SIDE):
            self._next = next(self._coming, None)

    def _try(self, canvas: Canvas, draw: Drawing, seconds: float) -> bool:
        """Whether that is the last try that it needs, or gets."""
        self._tries += 1
        if self._tries < _MOST_TRIES and not rehearse(canvas, draw, seconds):
            return False
        self._tries = 0
        return True
