"""Painted pictures, kept within a limit on their pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pig_game.ui.render.art import Sprite

Order = tuple[Callable[..., Sprite], tuple[Hashable, ...]]  # a painter and its arguments

# An allowance for the bookkeeping that even a tiny surface needs, in pixels.
_OVERHEAD = 500


class SpriteCache:
    def __init__(self, scale: float, pixels: float) -> None:
        self.waiting: dict[Hashable, Order] = {}
        self._scale, self._room = scale, pixels
        self._sprites: OrderedDict[Order, Sprite] = OrderedDict()
        self._busy = False
        self._last: dict[Hashable, Order] = {}

    def now(self, order: Order) -> Sprite:
        if sprite := self._sprites.get(order):
            self._sprites.move_to_end(order)
            return sprite
        paint, arguments = order
        self._busy = True
        sprite = self._sprites[order] = paint(self._scale, *arguments)
        self._room -= _weight(sprite)
        while self._room < 0:
            self._room += _weight(self._sprites.popitem(last=False)[1])
        return sprite

    def soon(self, role: Hashable, order: Order) -> Sprite:
        """Until `catch_up` has painted it, the last picture that had this role stands in."""
        last = self._last.get(role)
        if order not in self._sprites and last and last in self._sprites:
            self.waiting[role] = order
            return self._sprites[last]
        self.waiting.pop(role, None)
        self._last[role] = order
        return self.now(order)

    def catch_up(self) -> None:
        """At the end of a frame that has had nothing to paint, paint one waiting picture."""
        if self.waiting and not self._busy:
            role = next(iter(self.waiting))
            self._last[role] = self.waiting.pop(role)
            self.now(self._last[role])
        self._busy = False


def _weight(sprite: Sprite) -> int:
    return sprite.surface.get_width() * sprite.surface.get_height() + _OVERHEAD
