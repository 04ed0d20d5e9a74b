"""This module supplies a canvas with sprites, and decides what is cached and where."""

from collections.abc import Callable, Hashable

import pygame

from pig_game.ui.render import fonts
from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.sprite import Sprite, Transform, apply_transform, crop
from pig_game.ui.render.sprite_cache import SpriteCaches

# A paint function takes the canvas's scale and then hashable arguments, which are its cache key.
Paint = Callable[..., Sprite]

_MAX_PREFETCHES = 100
_QUICK_TO_SMOOTH_PIXELS = 2500
_SHRUNK_FAR_SCALE = 0.6
_DRAWS_BEFORE_SMOOTHING = 2

# These areas are fractions of the window's.
_LARGE_SPRITE_AREA = 1 / 20
_RLE_AREA_PER_FRAME = 1 / 30
_MAX_RLE_SPRITE_AREA = 1 / 3


class SpriteSource:
    """A sprite source returns each sprite from the caches, and paints it first if it is missing.

    A source for a composite treats what it paints as transient, since only the whole is needed
    again. RLE surfaces are used only if `is_for_window`, since they need an opaque target.
    """

    def __init__(
        self,
        scale: float,
        caches: SpriteCaches,
        *,
        is_for_window: bool = False,
        is_for_composite: bool = False,
    ) -> None:
        self.scale = scale
        self.caches = caches
        self.is_for_composite = is_for_composite
        self._is_for_window = is_for_window
        self._cache_for_new = caches.transient if is_for_composite else caches.pictures
        self._is_animating = False
        self._rle_pixels_left = 0.0
        self._has_transformed = False  # This is reset for each frame.
        self._has_spare_time = False

    def begin_frame(self, is_animating: bool) -> None:
        """Renew the allowance of slow work that one frame may do."""
        if self.caches.system_fonts is not fonts.system.paths:
            # Letters that were drawn as stand-ins may have a font.
            self.caches = SpriteCaches(self.caches.window_pixels)
        if is_animating and not self.caches.pictures.is_empty:
            self._cache_for_new = self.caches.transient
        else:
            self._cache_for_new = self.caches.pictures
        self._is_animating = is_animating
        self._rle_pixels_left = self.caches.window_pixels * _RLE_AREA_PER_FRAME
        self._has_spare_time = not self._has_transformed
        self._has_transformed = False

    def find(self, key: Hashable) -> Sprite | None:
        """Return the picture or composite under this key, if it is cached."""
        return self.caches.pictures.get(key) or self.caches.transient.get(key)

    def picture(self, paint: Paint, *args: Hashable) -> Sprite:
        """Return the sprite that `paint` makes from these arguments."""
        key = (paint, args)
        return self.find(key) or self._cache_for_new.add(key, paint(self.scale, *args))

    def art(self, paint: Paint, *args: Hashable) -> Sprite:
        """Return a sprite of SVG or a die, which may have been prefetched."""
        key = (paint, args)
        cached = self.caches.art.get(key)
        if cached:
            return cached
        prefetch = self.caches.prefetching.pop(key, None)
        # If the other thread has not begun, painting here is quicker than waiting for it.
        if prefetch and not prefetch.cancel():
            return self.caches.art.add(key, prefetch.result())
        return self.caches.art.add(key, paint(self.scale, *args))

    def prefetch_art(self, paint: Paint, *args: Hashable) -> None:
        """Have the background thread paint what `art` will soon be asked for.

        `paint` must use no font, since fonts are not safe to share between threads.
        """
        key = (paint, args)
        prefetching = self.caches.prefetching
        if key in prefetching or self.caches.art.get(key):
            return
        # A sprite that is never asked for must not stay for good.
        if len(prefetching) > _MAX_PREFETCHES:
            oldest = next(iter(prefetching))
            del prefetching[oldest]
        prefetching[key] = run_in_background(paint, self.scale, *args)

    def composite(self, key: Hashable, render: Callable[[], Sprite], is_backdrop: bool) -> Sprite:
        """Return the composite under this key, and call `render` if it is missing."""
        cached = self.find(key)
        if cached:
            return cached
        cache = self._cache_for_new
        if is_backdrop:
            cache = self.caches.pictures
            # Evicting first keeps two scenes' backdrops from being in memory together.
            cache.make_room(self.caches.window_pixels)
        sprite = render()
        if sprite.pixels < self.caches.window_pixels * _LARGE_SPRITE_AREA:
            sprite = crop(sprite)
        return cache.add(key, sprite)

    def transformed(self, sprite: Sprite, transform: Transform) -> Sprite:
        """Return a transformed copy of a sprite.

        During an animation a large copy begins as a draft, and is smoothed if it stays in use.
        """
        key = (sprite, transform)
        cached = self.caches.transient.get(key)
        if cached and not (cached.is_draft and self._should_smooth(cached)):
            return cached
        draft = not cached and self._should_draft(sprite, transform)
        self._has_transformed = True
        self._has_spare_time = False
        return self.caches.transient.add(key, apply_transform(sprite, transform, draft=draft))

    def fastest_surface(self, sprite: Sprite) -> pygame.Surface:
        """Return the sprite's RLE surface if it has earned one, and otherwise its plain one.

        Sprites that appear together are encoded over several frames.
        """
        if not self._is_for_window:
            return sprite.surface
        if not sprite.rle_surface:
            sprite.times_drawn += 1
            if self._rle_pixels_left > 0 and self._should_encode(sprite):
                self._rle_pixels_left -= sprite.pixels
                sprite.encode_rle()
        return sprite.rle_surface or sprite.surface

    def _should_encode(self, sprite: Sprite) -> bool:
        max_pixels = self.caches.window_pixels * _MAX_RLE_SPRITE_AREA
        return sprite.is_worth_encoding and sprite.pixels <= max_pixels

    def _should_draft(self, sprite: Sprite, transform: Transform) -> bool:
        if not self._is_animating:
            return False
        scale_y = transform[1]
        if scale_y > _SHRUNK_FAR_SCALE:
            return sprite.pixels > _QUICK_TO_SMOOTH_PIXELS
        # A small pig loses its eyes if it is shrunk a long way without smoothing.
        return sprite.pixels > self.caches.window_pixels * _LARGE_SPRITE_AREA

    def _should_smooth(self, draft: Sprite) -> bool:
        if not self._is_animating:
            return True
        return self._has_spare_time and draft.times_drawn > _DRAWS_BEFORE_SMOOTHING
