"""Changes the picture from scene to scene, and has each scene's parts painted in good time."""

from collections.abc import Hashable, Iterator
from concurrent.futures import Future

from pig_game.ui.navigation.scene import Scene
from pig_game.ui.navigation.stack import Stack
from pig_game.ui.navigation.transition import Doors
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.rehearsal import Drawing, paint_all, paint_elsewhere, paint_some

_ON_THE_SIDE = 0.0005  # seconds of painting in a frame of a running scene
# A picture too large for the caches would be painted for ever.
_MOST_ROUNDS, _MOST_TRIES = 3, 40


class Stagehand:
    """With `rehearses` off, a new scene is shown at once, however long its first frame takes."""

    def __init__(self) -> None:
        self.rehearses = True
        self.waiting = False  # the last scene's picture is still up
        self._doors: Doors | None = None
        self._painting: Future[None] | None = None
        self._opening = False
        self._rounds_left = self._tries_left = 0
        self._for: tuple[object, Scene] | None = None
        self._rehearsed: set[Hashable] = set()
        self._coming: Iterator[Drawing] = iter(())
        self._next: Drawing | None = None

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self._doors or self._next)

    def change_scene(self, is_new: bool, with_doors: bool) -> None:
        self.waiting, self._rounds_left = True, _MOST_ROUNDS * self.rehearses
        self._opening = self.rehearses and is_new
        if with_doors:
            self._doors = Doors()

    def update(self, dt: float) -> None:
        if self._doors:
            self._doors.update(dt)
            self._doors = None if self._doors.are_gone else self._doors

    def draw(self, canvas: Canvas, stack: Stack) -> None:
        doors = self._doors
        if self.waiting and self._is_painted(canvas, stack):
            self.waiting = bool(self.rehearses and doors and not doors.are_shut)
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
        if not self.rehearses or self.waiting or self._doors or (key := scene.outlook) is None:
            return
        if self._next and canvas.is_quiet:
            self._tries_left -= 1
            if paint_some(canvas, self._next, _ON_THE_SIDE) or not self._tries_left:
                self._move_on()
        elif not self._next and key not in self._rehearsed:
            self._rehearsed.add(key)
            self._coming = scene.coming()
            self._move_on()

    def _move_on(self) -> None:
        self._next, self._tries_left = next(self._coming, None), _MOST_TRIES

    def _is_painted(self, canvas: Canvas, stack: Stack) -> bool:
        """Each round can uncover more: a part has to be there before it can be turned."""

        if self._painting:
            if not self._painting.done():
                return False
            self._painting.result()
        if self._opening:
            canvas.store.art.start_afresh()
            canvas.store.pictures.start_afresh()
            self._painting, self._opening = paint_elsewhere(canvas, stack.top.opening), False
            return False
        self._painting = paint_all(canvas, stack.draw) if self._rounds_left else None
        self._rounds_left = self._rounds_left - 1 if self._painting else 0
        return not self._painting
