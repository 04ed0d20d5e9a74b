"""Drawing with nothing shown, to get a picture's parts painted before they are needed."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial

from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas, Composition, Order, Transform
from pig_game.ui.render.sprite import Sprite, clear
from pig_game.ui.render.sprite_cache import SpriteCache

Drawing = Callable[[Canvas], None]

_BLANK = Sprite(clear((1, 1)))


def paint_all(canvas: Canvas, draw: Drawing) -> Future[None] | None:
    """Have another thread paint what is missing. None if nothing is.

    Neither the caches nor the fonts are safe to share, so nothing else may be painted meanwhile.
    """
    stocktaking = _Stocktaking(canvas)
    draw(stocktaking)

    def paint() -> None:
        for job in stocktaking.jobs:
            job()

    return run_in_background(paint) if stocktaking.jobs else None


def paint_elsewhere(canvas: Canvas, draw: Drawing) -> Future[None]:
    """Like `paint_all`, but the other thread calls `draw` too, so it must change nothing."""
    return run_in_background(draw, _Unseen(canvas))


class _Unseen(Canvas):
    """It is never finished, so its drawing reaches no pixel."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.whole, canvas.caches)
        self._is_opaque = False


class _Stocktaking(_Unseen):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.jobs: list[Callable[[], object]] = []
        self._painter = _Unseen(canvas)

    def _bent(self, sprite: Sprite, bend: Transform) -> Sprite:
        if sprite is _BLANK or self.caches.transient.get((sprite, bend)):
            return sprite
        return self._note(self._painter._bent, sprite, bend)

    def _paint(self, cache: SpriteCache, order: Order) -> Sprite:
        return self._note(self._painter.sprite, order[0], *order[1])

    def _paint_art(self, order: Order) -> Sprite:
        return self._note(self._painter.art, order[0], *order[1])

    def _compose(self, key: Composition, frame: Box, args: tuple[Hashable, ...]) -> Sprite:
        return self._note(self._painter.compose, frame, key[0], *args)

    def _note(self, paint: Callable[..., Sprite], *args: object) -> Sprite:
        self.jobs.append(partial(paint, *args))
        return _BLANK
