"""Scenes draw on a canvas. It takes stage units, and draws at the window's own resolution."""

import math
from collections.abc import Callable, Hashable
from functools import partial

import pygame

from pig_game.text import language
from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.art import Skin
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.lettering import CENTRE, paint_text, width_of
from pig_game.ui.render.rounded import RoundedStyle, paint_rounded_box
from pig_game.ui.render.sprite import Sprite, Transform, Words, opaque_surface, transparent_surface
from pig_game.ui.render.sprite_cache import SpriteCaches
from pig_game.ui.render.sprite_source import SpriteSource

# A draw function takes a canvas and then hashable arguments, which are its cache key.
Draw = Callable[..., None]

# Squashing a sprite widens it by this fraction of what it loses in height.
SQUASH_WIDENING = 0.6

_MIN_SCALE = 0.05
_MIN_CACHED_WINDOW_PIXELS = 1280 * 720
_MIN_VISIBLE_ZOOM = 0.08
# Zoom and alpha are rounded to steps, so that an animation reuses its transformed copies.
_ZOOM_STEPS = 48
_ALPHA_STEPS = 12
_IDENTITY: Transform = (1, 1, 0, 1)
# Outlines and shadows may reach this far outside the box that `draw_cached` is given.
_CACHED_MARGIN = 12
_LEAST_SYMBOL_HEIGHT = 8
_TINT_STRIP_PIXELS = 24
_PANEL_TILE_PIXELS = 96


class Canvas:
    """A canvas draws each frame whole, from cached sprites, between `begin` and `finish`.

    `whole` is the part of the stage's plane that the surface covers. It is larger than the stage
    if the window has another shape.
    """

    def __init__(self, surface: pygame.Surface, whole: Box, sprites: SpriteSource) -> None:
        self.surface = surface
        self.size = surface.get_size()
        self.whole = whole
        self.sprites = sprites
        self.scale = sprites.scale  # A stage unit is this many pixels.
        self._left = whole.x
        self._top = whole.y
        self._words_drawn: list[tuple[tuple[Words, ...], Point]] = []
        self._queued_calls: list[tuple[Callable[..., object], tuple[object, ...]]] = []

    @staticmethod
    def of_window(surface: pygame.Surface) -> "Canvas":
        """Return a canvas with the stage as large as fits, in the middle of the surface."""
        width, height = surface.get_size()
        scale = max(_MIN_SCALE, min(width / STAGE.w, height / STAGE.h))
        across, down = width / scale, height / scale
        whole = Box((STAGE.w - across) / 2, (STAGE.h - down) / 2, across, down)
        caches = SpriteCaches(max(width * height, _MIN_CACHED_WINDOW_PIXELS))
        return Canvas(surface, whole, SpriteSource(scale, caches, is_for_window=True))

    # Frames

    def begin(self, frame_rate: FrameRate = FrameRate.IDLE) -> None:
        """Start a frame. One that is animating trades some smoothness for speed."""
        self.sprites.begin_frame(frame_rate.is_animating)
        self._words_drawn.clear()
        self._queued_calls.clear()

    def finish(self) -> None:
        """Run the queued blits and fills, which is a seventh quicker than running each at once."""
        for call, arguments in self._queued_calls:
            call(*arguments)
        self._queued_calls.clear()

    def shake(self, dx: float, dy: float) -> None:
        """Shift everything that is drawn after this call."""
        self._left = self.whole.x - dx
        self._top = self.whole.y - dy

    # The text of a frame

    @property
    def words(self) -> list[Words]:
        """This lists every piece of text that can be read in the frame."""
        placed = []
        for group, offset in self._words_drawn:
            placed += [words._replace(box=words.box.moved(*offset)) for words in group]
        return placed

    def record_words(self, words: Words) -> None:
        """Add to `words` some text that was drawn without calling `text`."""
        self._words_drawn.append(((words,), (0, 0)))

    def forget_words(self) -> None:
        """Empty `words`, because what has been drawn so far is covered."""
        self._words_drawn.clear()

    # Measuring

    def to_stage(self, pixel: Point) -> Point:
        """Convert a pixel's position to stage units."""
        return self.whole.x + pixel[0] / self.scale, self.whole.y + pixel[1] / self.scale

    def to_rect(self, box: Box) -> tuple[int, int, int, int]:
        """Convert a box to a left, top, width and height in whole pixels."""
        x = (box.x - self._left) * self.scale
        y = (box.y - self._top) * self.scale
        left, top = round(x), round(y)
        right, bottom = round(x + box.w * self.scale), round(y + box.h * self.scale)
        return left, top, max(1, right - left), max(1, bottom - top)

    def width_of(self, text: str, size: float) -> float:
        """Return the width of a box that is sure to hold the text on one line."""
        font_pixels = max(1, round(size * self.scale))
        return (width_of(text, font_pixels) + 1) / self.scale + 1

    # Sprites

    def stamp(
        self,
        sprite: Sprite,
        at: Point,
        zoom: float = 1,
        angle: float = 0,
        squash: float = 0,
        alpha: float = 1,
        facing: int = 1,
    ) -> None:
        """Draw a sprite with its anchor at a point.

        `angle` is clockwise, in degrees. `squash` makes it lower and wider. A `facing` of -1
        mirrors it.
        """
        if sprite.words:
            self._words_drawn.append((sprite.words, at))
        x = (at[0] - self._left) * self.scale
        y = (at[1] - self._top) * self.scale
        is_plain = zoom == alpha == facing == 1 and angle == squash == 0
        if not is_plain:
            if zoom < _MIN_VISIBLE_ZOOM or alpha <= 0:
                return
            if not 0 <= x <= self.size[0] and self._is_out_of_sight(sprite, x, zoom):
                return
            scale_x = facing * zoom * (1 + SQUASH_WIDENING * squash)
            scale_y = zoom * (1 - squash)
            transform = (
                round(scale_x * _ZOOM_STEPS) / _ZOOM_STEPS,
                round(scale_y * _ZOOM_STEPS) / _ZOOM_STEPS,
                round(angle) % 360,
                1 if alpha >= 1 else round(alpha * _ALPHA_STEPS) / _ALPHA_STEPS,
            )
            if transform != _IDENTITY:
                sprite = self.sprites.transformed(sprite, transform)
        self._blit(self.sprites.fastest_surface(sprite), (round(x - sprite.x), round(y - sprite.y)))

    def draw_symbol(
        self,
        name: str,
        at: Point,
        size: float = 1,
        colour: str = theme.GOLD,
        zoom: float = 1,
        angle: float = 0,
        squash: float = 0,
        alpha: float = 1,
        facing: int = 1,
        skin: Skin | None = None,
    ) -> None:
        """Draw an SVG symbol from the art folder, with its origin at a point.

        Each `size` is painted afresh, so an animation should change `zoom`.
        """
        sprite = self.sprites.art(art.paint_symbol, name, size, colour, skin)
        self.stamp(sprite, at, zoom, angle, squash, alpha, facing)

    def draw_fitted(
        self, name: str, at: Point, height: float, colour: str = theme.GOLD, zoom: float = 1
    ) -> None:
        """Draw an SVG symbol at a given height, with its centre at a point."""
        frame = art.symbols()[name].frame
        size = height / frame.h
        x, y = frame.centre
        origin = at[0] - x * size * zoom, at[1] - y * size * zoom
        self.draw_symbol(name, origin, size, colour, zoom)

    def draw_within(self, name: str, box: Box, colour: str = theme.GOLD) -> None:
        """Draw an SVG symbol in the middle of a box, as large as fits, unless that is a speck."""
        frame = art.symbols()[name].frame
        height = min(box.h, box.w * frame.h / frame.w)
        if height >= _LEAST_SYMBOL_HEIGHT:
            self.draw_fitted(name, box.centre, height, colour)

    def shapes(self, svg: str, frame: Box, at: Point = (0, 0)) -> None:
        """Draw SVG elements, clipped to `frame`, with their origin at a point."""
        self.stamp(self.sprites.art(art.paint_shapes, svg, frame), at)

    def text(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        colour: str = theme.INK,
        align: float = CENTRE,
        outline: float = 0,
        alpha: float = 1,
        zoom: float = 1,
        angle: float = 0,
    ) -> None:
        """Draw text halfway down a box, wrapped and shrunk as far as it needs to fit."""
        if not text or zoom < _MIN_VISIBLE_ZOOM:
            return
        room = (round(box.w), round(box.h))
        sprite = self.sprites.picture(paint_text, text, room, size, colour, align, outline)
        self.stamp(sprite, box.at(align, 0.5), zoom=zoom, angle=angle, alpha=alpha)
        self.record_words(Words(text, box, size))

    # Boxes

    def fill(self, box: Box, colour: str) -> None:
        rect = self.surface.get_rect().clip(self.to_rect(box))
        self._queued_calls.append((self.surface.fill, (colour, rect)))

    def panel(
        self,
        box: Box,
        colour: str | None = theme.CREAM,
        corner: float = theme.CORNER,
        line: float = theme.LINE,
        edge: str = theme.INK,
        drop: float = theme.DROP,
    ) -> None:
        """Draw a rounded box, with a border `line` thick and a shadow `drop` below it."""
        width, height = round(box.w * self.scale), round(box.h * self.scale)
        radius = min(round(corner * self.scale), (min(width, height) - 1) // 2)
        if radius <= 0:
            return
        border = min(radius, max(1, round(line * self.scale))) if line else 0
        style = RoundedStyle(radius, border, colour, edge, round(drop * self.scale))
        painted_height = min(height, 2 * (radius + style.shadow) + _PANEL_TILE_PIXELS)
        sprite = self.sprites.picture(paint_rounded_box, (width, painted_height), style)
        if painted_height == height:
            self.stamp(sprite, (box.x, box.y))
        else:
            self._draw_tall_panel(sprite, box, style)

    def paper(self, box: Box) -> None:
        """Draw a slip of paper that lies flat on a panel."""
        self.panel(box, theme.PAPER, corner=theme.SMALL_CORNER, line=2, edge=theme.RULED, drop=0)

    def pill(self, box: Box, colour: str, line: float = 0) -> None:
        """Draw a box whose ends are half circles."""
        self.panel(box, colour, corner=min(box.w, box.h), line=line, drop=0)

    def dim(self, strength: float) -> None:
        """Darken everything that has been drawn, towards the colour of ink."""
        self.tint(theme.mix(theme.WHITE, theme.INK, round(strength, 2)))

    def tint(self, colour: str) -> None:
        """Show everything that has been drawn as if it were lit in a colour."""
        strip = self.sprites.picture(_paint_tint_strip, self.size[0], colour).surface
        for y in range(0, self.size[1], strip.get_height()):
            self._blit(strip, (0, y), None, pygame.BLEND_RGB_MULT)

    # Composites: several things that are drawn once and cached as one sprite

    def compose(self, frame: Box, draw: Draw, *args: Hashable) -> Sprite:
        """Return a cached sprite of what `draw(canvas, *args)` puts within `frame`.

        The sprite is anchored at (0, 0). What `draw` does must depend only on `args` and on the
        language.
        """
        key = (draw, (frame, *args, language.current()))
        cached = self.sprites.find(key)
        if cached:
            return cached
        is_backdrop = frame == self.whole and not self.sprites.is_for_composite
        render = partial(self._render_composite, frame, draw, args, is_backdrop)
        return self.sprites.composite(key, render, is_backdrop)

    def draw_cached(self, box: Box, draw: Draw, *args: Hashable) -> None:
        """Draw what `draw(canvas, box, *args)` does, as a sprite that is cached by `args`."""
        at_origin = Box(0, 0, box.w, box.h)
        sprite = self.compose(at_origin.inset(-_CACHED_MARGIN), draw, at_origin, *args)
        self.stamp(sprite, (box.x, box.y))

    def backdrop(self, draw: Draw, *args: Hashable) -> None:
        """Fill the window with what `draw(canvas, whole, *args)` does, cached by `args`."""
        sprite = self.compose(self.whole, draw, self.whole, *args)
        # A shake uncovers a strip along two edges, which would still show the last frame.
        dx, dy = self.to_rect(self.whole)[:2]
        width, height = self.size
        column = (0 if dx > 0 else width + dx, 0, abs(dx), height)
        row = (0, 0 if dy > 0 else height + dy, width, abs(dy))
        for strip in (column, row):
            self._blit(sprite.surface, strip[:2], strip)
        self.stamp(sprite, (0, 0))

    def _render_composite(
        self, frame: Box, draw: Draw, args: tuple[Hashable, ...], is_backdrop: bool
    ) -> Sprite:
        """Call `draw` on an offscreen canvas that covers `frame`, and return the result."""
        scale = self.scale
        if is_backdrop:
            surface = opaque_surface(self.size)
        else:
            size = math.ceil(frame.w * scale) + 1, math.ceil(frame.h * scale) + 1
            surface = transparent_surface(size)
            # The anchor has to fall on a whole pixel.
            left, top = math.ceil(-frame.x * scale), math.ceil(-frame.y * scale)
            frame = frame._replace(x=-left / scale, y=-top / scale)
        sprites = SpriteSource(scale, self.sprites.caches, is_for_composite=True)
        offscreen = Canvas(surface, frame, sprites)
        draw(offscreen, *args)
        offscreen.finish()
        return Sprite(surface, -frame.x * scale, -frame.y * scale, tuple(offscreen.words))

    def _draw_tall_panel(self, short_panel: Sprite, box: Box, style: RoundedStyle) -> None:
        """Draw a short panel's top and bottom, and tile its middle between them."""
        surface = self.sprites.fastest_surface(short_panel)
        left, top = self.to_rect(box)[:2]
        width = surface.get_width()
        cap = style.radius + style.shadow
        middle_end = round(box.h * self.scale) - cap
        self._blit(surface, (left, top), (0, 0, width, cap))
        for y in range(cap, middle_end, _PANEL_TILE_PIXELS):
            tile = (0, cap, width, min(_PANEL_TILE_PIXELS, middle_end - y))
            self._blit(surface, (left, top + y), tile)
        bottom = (0, cap + _PANEL_TILE_PIXELS, width, cap + style.shadow)
        self._blit(surface, (left, top + middle_end), bottom)

    def _is_out_of_sight(self, sprite: Sprite, x: float, zoom: float) -> bool:
        """Return whether a sprite anchored off to one side misses the surface at any angle."""
        distance_outside = max(-x, x - self.size[0])
        width, height = sprite.surface.get_size()
        radius = math.hypot(max(sprite.x, width - sprite.x), max(sprite.y, height - sprite.y))
        # The extra fifth allows for a squash.
        return distance_outside > 1.2 * zoom * radius

    def _blit(self, *arguments: object) -> None:
        """Queue a call of `Surface.blit` for `finish`."""
        self._queued_calls.append((self.surface.blit, arguments))


def _paint_tint_strip(_scale: float, width: int, colour: str) -> Sprite:
    """Paint a strip of one colour, which `tint` multiplies into the window row by row."""
    strip = transparent_surface((width, _TINT_STRIP_PIXELS))
    strip.fill(colour)
    return Sprite(strip)
