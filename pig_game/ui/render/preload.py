"""This module paints a scene's sprites on the background thread, before the scene is shown.

Neither the caches nor the fonts are safe to share between threads, so the caller must paint
nothing until the future that it is given is done.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial

from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.sprite import Sprite, Transform, transparent_surface
from pig_game.ui.render.sprite_cache import SpriteCaches
from pig_game.ui.render.sprite_source import Paint, SpriteSource

Drawing = Callable[[Canvas], None]

_PLACEHOLDER = Sprite(transparent_surface((1, 1)))


def preload_by_drawing(canvas: Canvas, draw: Drawing) -> Future[None]:
    """Call `draw` on the background thread, to fill the caches. It must change no state."""
    sprites = SpriteSource(canvas.scale, canvas.sprites.caches)
    return run_in_background(draw, _dry_run_canvas(canvas, sprites))


def preload_missing(canvas: Canvas, draw: Drawing) -> Future[None] | None:
    """Call `draw` on this thread to see what is not cached, and paint that in the background.

    Return None if nothing is missing.
    """
    recorder = _MissRecorder(canvas.scale, canvas.sprites.caches)
    draw(_dry_run_canvas(canvas, recorder))
    if not recorder.jobs:
        return None
    return run_in_background(recorder.run_jobs)


def _dry_run_canvas(canvas: Canvas, sprites: SpriteSource) -> Canvas:
    """Return a twin of the canvas. Nothing calls its `finish`, so it changes no pixel."""
    return Canvas(canvas.surface, canvas.whole, sprites)


class _MissRecorder(SpriteSource):
    """This source answers a cache miss with a placeholder, and records the painting as a job."""

    def __init__(self, scale: float, caches: SpriteCaches) -> None:
        super().__init__(scale, caches)
        self.jobs: list[Callable[[], Sprite]] = []

    def run_jobs(self) -> None:
        for job in self.jobs:
            job()

    def picture(self, paint: Paint, *args: Hashable) -> Sprite:
        return self.find((paint, args)) or self._record(super().picture, paint, *args)

    def art(self, paint: Paint, *args: Hashable) -> Sprite:
        return self.caches.art.get((paint, args)) or self._record(super().art, paint, *args)

    def composite(self, key: Hashable, render: Callable[[], Sprite], is_backdrop: bool) -> Sprite:
        return self.find(key) or self._record(super().composite, key, render, is_backdrop)

    def transformed(self, sprite: Sprite, transform: Transform) -> Sprite:
        if sprite is _PLACEHOLDER or self.caches.transient.get((sprite, transform)):
            return sprite
        return self._record(super().transformed, sprite, transform)

    def _record(self, method: Callable[..., Sprite], *args: object) -> Sprite:
        self.jobs.append(partial(method, *args))
        return _PLACEHOLDER
