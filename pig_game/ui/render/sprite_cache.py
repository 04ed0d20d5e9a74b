"""This module keeps painted sprites in memory, within a limit on their pixels."""

from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future

from pig_game.ui.render import fonts
from pig_game.ui.render.sprite import Sprite

# This allows for the bookkeeping that even a tiny surface needs.
_OVERHEAD_PIXELS = 500


class SpriteCache:
    """This cache evicts its oldest sprite first, but gives one in recent use a second chance."""

    def __init__(self, pixels: float) -> None:
        self._free_pixels = pixels
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    @property
    def is_empty(self) -> bool:
        return not self._sprites

    def get(self, key: Hashable) -> Sprite | None:
        """Return the sprite under this key, if there is one, and mark it as recently used."""
        sprite = self._sprites.get(key)
        if sprite:
            sprite.recently_used = True
        return sprite

    def add(self, key: Hashable, sprite: Sprite) -> Sprite:
        """Keep a sprite, evicting others if need be, and return it."""
        replaced = self._sprites.pop(key, None)
        if replaced:
            self._free_pixels += _cost(replaced)
        self.make_room(_cost(sprite))
        self._free_pixels -= _cost(sprite)
        self._sprites[key] = sprite
        return sprite

    def mark_all_unused(self) -> None:
        """Take away every sprite's second chance."""
        for sprite in self._sprites.values():
            sprite.recently_used = False

    def make_room(self, pixels: float) -> None:
        """Evict sprites until this many pixels are free, or the cache is empty."""
        while self._free_pixels < pixels and self._sprites:
            key, oldest = self._sprites.popitem(last=False)
            if oldest.recently_used:
                oldest.recently_used = False
                self._sprites[key] = oldest
            else:
                self._free_pixels += _cost(oldest)


class SpriteCaches:
    """These caches hold everything that has been painted for one size of window.

    `art` holds SVG and dice. `pictures` holds text, panels and composites. Transformed copies, and
    whatever is painted during an animation, come and go by the hundred. They are kept apart in
    `transient`, where they cannot evict what was preloaded.
    """

    def __init__(self, window_pixels: float) -> None:
        self.window_pixels = window_pixels
        self.system_fonts = fonts.system.paths  # The cached text was painted with these.
        self.art = SpriteCache(min(2.6 * window_pixels, 7_000_000))
        self.pictures = SpriteCache(min(5 * window_pixels, 16_000_000))
        self.transient = SpriteCache(min(2.4 * window_pixels, 5_000_000))
        self.prefetching: dict[Hashable, Future[Sprite]] = {}

    def prepare_for_new_scene(self) -> None:
        """Let the last scene's sprites be evicted before those preloaded for the next."""
        self.art.mark_all_unused()
        self.pictures.mark_all_unused()


def _cost(sprite: Sprite) -> int:
    return sprite.pixels + _OVERHEAD_PIXELS
