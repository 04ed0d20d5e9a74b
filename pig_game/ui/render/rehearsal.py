"""Drawing with nothing shown, to get a picture's parts painted before they are needed."""

import time
from collections.abc import Callable, Hashable

from pig_game.ui.render.ahead import ahead
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas, Order
from pig_game.ui.render.sprite import Sprite, clear
from pig_game.ui.render.sprite_cache import SpriteCache

_BLANK = Sprite(clear((1, 1)))


def rehearse(canvas: Canvas, draw: Callable[[Canvas], None], seconds: float) -> bool:
    """Paint for about that long, and send the SVG to another thread. True once all is there."""
    rehearsal = _Rehearsal(canvas, time.perf_counter() + seconds)
    draw(rehearsal)
    return not rehearsal.missing


class _Rehearsal(Canvas):
    def __init__(self, canvas: Canvas, until: float) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.whole, canvas.store)
        self.missing = 0
        self._blit, self._is_opaque = _nothing, False
        self._until, self._painted = until, False

    def fill(self, box: Box, colour: str) -> None:
        pass

    def shake(self, dx: float, dy: float) -> None:
        pass

    def _bent(self, sprite: Sprite, pose: tuple[float, float, float, float]) -> Sprite:
        """It is seldom wanted at just the angle of a rehearsal. One that is only shrunk is."""
        if sprite is _BLANK or pose[2] or pose[1] > 0.6 or self.store.bent.get((sprite, pose)):
            return sprite
        return super()._bent(sprite, pose) if self._has_time() else self._later()

    def _paint(self, cache: SpriteCache, order: Order) -> Sprite:
        return super()._paint(cache, order) if self._has_time() else self._later()

    def _paint_art(self, order: Order) -> Sprite:
        ordered = self.store.ordered
        if order not in ordered:
            ordered[order] = ahead(order[0], self.scale, *order[1])
        return super()._paint_art(order) if ordered[order].done() else self._later()

    def _compose(
        self, key: tuple[Callable[..., None], Hashable], frame: Box, args: tuple[Hashable, ...]
    ) -> Sprite:
        missing = self.missing
        key[0](self, *args)
        if self.missing > missing or not self._has_time():
            return self._later()
        return super()._compose(key, frame, args)

    def _has_time(self) -> bool:
        """There is always time for one thing, or a slow machine would never finish."""
        first, self._painted = not self._painted, True
        return first or time.perf_counter() < self._until

    def _later(self) -> Sprite:
        self.missing += 1
        return _BLANK


def _nothing(*_: object) -> None:
    pass
