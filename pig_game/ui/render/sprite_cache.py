"""Painted pictures, kept within a limit on their pixels."""

from collections import OrderedDict
from collections.abc import Hashable

from pig_game.ui.render.sprite import Sprite

# An allowance for the bookkeeping that even a tiny surface needs, in pixels.
_OVERHEAD = 500


class SpriteCache:
    """The oldest is dropped first, unless it has been wanted since its turn last came."""

    def __init__(self, pixels: float) -> None:
        self._room = pixels
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    @property
    def is_empty(self) -> bool:
        return not self._sprites

    def get(self, key: Hashable) -> Sprite | None:
        if sprite := self._sprites.get(key):
            sprite.wanted = True
        return sprite

    def add(self, key: Hashable, sprite: Sprite) -> Sprite:
        if replaced := self._sprites.pop(key, None):
            self._room += _weight(replaced)
        self.make_room(_weight(sprite))
        self._room -= _weight(sprite)
        self._sprites[key] = sprite
        return sprite

    def start_afresh(self) -> None:
        """What the last scene wanted must not outlast what is painted ahead for the next."""
        for sprite in self._sprites.values():
            sprite.wanted = False

    def make_room(self, pixels: float) -> None:
        while self._room < pixels and self._sprites:
            oldest_key, oldest = self._sprites.popitem(last=False)
            if oldest.wanted:
                self._sprites[oldest_key], oldest.wanted = oldest, False
            else:
                self._room += _weight(oldest)


def _weight(sprite: Sprite) -> int:
    return sprite.pixels + _OVERHEAD
