"""Painted pictures, kept within a limit on their pixels."""

from collections import OrderedDict
from collections.abc import Hashable

from pig_game.ui.render.sprite import Sprite

# An allowance for the bookkeeping that even a tiny surface needs, in pixels.
_OVERHEAD = 500


class SpriteCache:
    """Those that have gone longest unused are dropped first."""

    def __init__(self, pixels: float) -> None:
        self._room = pixels
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    @property
    def is_empty(self) -> bool:
        return not self._sprites

    def get(self, key: Hashable) -> Sprite | None:
        if sprite := self._sprites.get(key):
            self._sprites.move_to_end(key)
        return sprite

    def add(self, key: Hashable, sprite: Sprite) -> Sprite:
        if replaced := self._sprites.pop(key, None):
            self._room += _weight(replaced)
        self._sprites[key] = sprite
        self._room -= _weight(sprite)
        while self._room < 0:
            self._room += _weight(self._sprites.popitem(last=False)[1])
        return sprite


def _weight(sprite: Sprite) -> int:
    return sprite.surface.get_width() * sprite.surface.get_height() + _OVERHEAD
