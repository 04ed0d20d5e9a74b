"""Drawing with nothing shown, to get a picture's parts painted before they are needed."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial

from pig_game.ui.render.ahead import ahead
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Bend, Canvas, Composition, Order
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

    return ahead(paint) if stocktaking.jobs else None


def paint_elsewhere(canvas: Canvas, draw: Drawing) -> Future[None]:
    """Like `paint_all`, but the other thread calls `draw` too, so it must change nothing."""
    return ahead(draw, _Unseen(canvas))


def paint_some(canvas: Canvas, draw: Drawing, seconds: float) -> bool:
    """Paint for about that long, and send the SVG to the other thread. True once all is there."""
    rehearsal = _Rehearsal(canvas, time.perf_counter() + seconds)
    draw(rehearsal)
    return not rehearsal.missing


class _Unseen(Canvas):
    """It is never finished, so its drawing reaches no pixel."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.whole, canvas.store)
        self._is_opaque = False


class _Stocktaking(_Unseen):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.jobs: list[Callable[[], object]] = []
        self._painter = _Unseen(canvas)

    def _bent(self, sprite: Sprite, bend: Bend) -> Sprite:
        if sprite is _BLANK or self.store.passing.get((sprite, bend)):
            return sprite
        return self._note(self._painter._bent, sprite, bend)

    def _paint(self, cache: SpriteCache, order: Order) -> Sprite:
        return self._note(self._painter.sprite, order[0], *order[1])

    def _paint_art(self, order: Order) -> Sprite:
        return self._note(self._painter.art, order[0], *order[1])

    def _compose(self, key: Composition, frame: Box, args: tuple[Hashable, ...]) -> Sprite:
        return self._note(self._painter.picture, frame, key[0], *args)

    def _note(self, paint: Callable[..., Sprite], *args: object) -> Sprite:
        self.jobs.append(partial(paint, *args))
        return _BLANK


class _Rehearsal(_Unseen):
    def __init__(self, canvas: Canvas, until: float) -> None:
        super().__init__(canvas)
        self.missing = 0
        self._until, self._begun = until, False

    def _bent(self, sprite: Sprite, bend: Bend) -> Sprite:
        """It is seldom wanted at just the angle of a rehearsal."""
        return sprite

    def _paint(self, cache: SpriteCache, order: Order) -> Sprite:
        return super()._paint(cache, order) if self._has_time() else self._later()

    def _paint_art(self, order: Order) -> Sprite:
        self.expect(order[0], *order[1])
        return super()._paint_art(order) if self.store.ordered[order].done() else self._later()

    def _compose(self, key: Composition, frame: Box, args: tuple[Hashable, ...]) -> Sprite:
        missing, shelf, self._shelf = self.missing, self._shelf, self.store.passing
        key[0](self, *args)
        self._shelf = shelf
        if self.missing > missing or not self._has_time():
            return self._later()
        return super()._compose(key, frame, args)

    def _has_time(self) -> bool:
        """There is always time for one thing, or a slow machine would never finish."""
        first, self._begun = not self._begun, True
        return first or time.perf_counter() < self._until

    def _later(self) -> Sprite:
        self.missing += 1
        return _BLANK
