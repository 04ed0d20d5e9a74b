"""What scenes draw on. It takes stage units, and paints at the window's own sharpness."""

import math
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field

import pygame

from pig_game.ui import theme
from pig_game.ui.render import art, fonts
from pig_game.ui.render.art import Skin
from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.lettering import CENTRE, paint_text, width_of
from pig_game.ui.render.rounded import paint_box
from pig_game.ui.render.sprite import Sprite, Words, clear, cropped, opaque, posed
from pig_game.ui.render.sprite_cache import SpriteCache

Paint = Callable[..., Sprite]  # given the scale first
Order = tuple[Paint, tuple[Hashable, ...]]
Composition = tuple[Callable[..., None], Hashable]
Transform = tuple[float, float, float, float]  # across, down, angle and alpha

# Each cache holds this many windows' worth of pixels, up to a limit for large windows.
_CACHES = ((2.6, 7_000_000), (5, 16_000_000), (2.4, 5_000_000))
_LEAST_WINDOW = 1280 * 720
# Sizes go in steps, so that an animation reuses its pictures.
_ZOOM_STEPS, _ALPHA_STEPS = 48, 12
_TOO_SMALL = 0.08
_MOST_ORDERED = 100
_QUICK_TO_BEND = 2500  # pixels
_LINGERS = 2  # frames
# Shares of a window.
_PACKED_AT_ONCE, _LARGE, _TOO_SLOW_TO_PACK = 1 / 30, 1 / 20, 1 / 3
_SHADE_ROWS, _PANEL_ROWS = 24, 96


@dataclass(eq=False)
class SpriteCaches:
    """All that has been painted at one scale. Turned copies, and whatever is painted in the
    middle of play, come and go by the hundred. So they are kept apart, as `passing`, where they
    cannot push out what was painted ahead."""

    pixels: float
    fonts: tuple[str, ...] = field(default_factory=lambda: fonts.system.paths)
    ordered: dict[Order, Future[Sprite]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.art, self.pictures, self.transient = (
            SpriteCache(min(most, windows * self.pixels)) for windows, most in _CACHES
        )


class Canvas:
    """Every frame is drawn whole, from cached parts."""

    def __init__(
        self, surface: pygame.Surface, scale: float, whole: Box, caches: SpriteCaches
    ) -> None:
        self.surface, self.scale, self.whole, self.caches = surface, scale, whole, caches
        self.size = surface.get_size()
        self._left, self._top = whole.x, whole.y
        self._said: list[tuple[tuple[Words, ...], Point]] = []
        self.frame_rate = FrameRate.IDLE
        self._spare_time = self._bending = False
        self._is_sheet = False  # a picture is being put together on it
        self._is_opaque, self._to_pack = True, 0.0
        self._shelf = caches.pictures  # where a new picture goes
        self._strokes: list[tuple[Callable[..., object], tuple[object, ...]]] = []

    @staticmethod
    def of_window(surface: pygame.Surface) -> "Canvas":
        width, height = surface.get_size()
        scale = max(0.05, min(width / STAGE.w, height / STAGE.h))
        across, down = width / scale, height / scale
        whole = Box((STAGE.w - across) / 2, (STAGE.h - down) / 2, across, down)
        return Canvas(surface, scale, whole, SpriteCaches(max(width * height, _LEAST_WINDOW)))

    def begin(self, frame_rate: FrameRate = FrameRate.IDLE) -> None:
        self.frame_rate, self._spare_time, self._bending = frame_rate, not self._bending, False
        if self.caches.fonts is not fonts.system.paths:
            self.caches = SpriteCaches(self.caches.pixels)
        in_play = frame_rate.is_animating and not self.caches.pictures.is_empty
        self._shelf = self.caches.transient if in_play else self.caches.pictures
        self._to_pack = self.caches.pixels * _PACKED_AT_ONCE
        self._said.clear()
        self._strokes.clear()

    @property
    def words(self) -> list[Words]:
        """All that this frame says."""
        return [w._replace(box=w.box.moved(*at)) for words, at in self._said for w in words]

    def note(self, words: Words) -> None:
        self._said.append(((words,), (0, 0)))

    def cover_words(self) -> None:
        self._said.clear()

    def finish(self) -> None:
        """The pixels are all moved together, which is a seventh quicker than as they come."""
        for stroke, arguments in self._strokes:
            stroke(*arguments)
        self._strokes.clear()

    def to_stage(self, pixel: Point) -> Point:
        return self.whole.x + pixel[0] / self.scale, self.whole.y + pixel[1] / self.scale

    def to_rect(self, box: Box) -> tuple[int, int, int, int]:
        x, y = (box.x - self._left) * self.scale, (box.y - self._top) * self.scale
        left, top = round(x), round(y)
        right, bottom = round(x + box.w * self.scale), round(y + box.h * self.scale)
        return left, top, max(1, right - left), max(1, bottom - top)

    # Pictures, from the caches if possible

    def sprite(self, paint: Paint, *args: Hashable) -> Sprite:
        return self._painted((paint, args)) or self._paint(self._shelf, (paint, args))

    def art(self, paint: Paint, *args: Hashable) -> Sprite:
        """The same for SVG and dice, which use no font, and so can be painted ahead."""
        return self.caches.art.get((paint, args)) or self._paint_art((paint, args))

    def expect(self, paint: Paint, *args: Hashable) -> None:
        """Have another thread begin on what will soon be asked of `art`."""
        order = (paint, args)
        if order not in self.caches.ordered and not self.caches.art.get(order):
            # One that is never asked for after all must not stay for good.
            if len(self.caches.ordered) > _MOST_ORDERED:
                del self.caches.ordered[next(iter(self.caches.ordered))]
            self.caches.ordered[order] = run_in_background(paint, self.scale, *args)

    def compose(self, frame: Box, draw: Callable[..., None], *args: Hashable) -> Sprite:
        """What `draw` puts within `frame`, anchored at 0,0. It must depend on `args` alone."""
        key = (draw, (frame, *args))
        return self._painted(key) or self._compose(key, frame, args)

    # Drawing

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
        """`angle` is clockwise, in degrees. `squash` makes it lower and wider."""
        if sprite.words:
            self._said.append((sprite.words, at))
        x, y = (at[0] - self._left) * self.scale, (at[1] - self._top) * self.scale
        if not (zoom == alpha == facing == 1 and angle == squash == 0):
            if zoom < _TOO_SMALL or alpha <= 0:
                return
            if not 0 <= x <= self.size[0] and self._is_out_of_sight(sprite, x, zoom):
                return
            across = round(facing * zoom * (1 + 0.6 * squash) * _ZOOM_STEPS) / _ZOOM_STEPS
            down = round(zoom * (1 - squash) * _ZOOM_STEPS) / _ZOOM_STEPS
            alpha = 1 if alpha >= 1 else round(alpha * _ALPHA_STEPS) / _ALPHA_STEPS
            if (bend := (across, down, round(angle) % 360, alpha)) != (1, 1, 0, 1):
                sprite = self._bent(sprite, bend)
        self._blit(self._quickest(sprite), (round(x - sprite.x), round(y - sprite.y)))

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
        """A symbol from the art folder. Each `size` is painted afresh, so animate by `zoom`."""
        sprite = self.art(art.paint_part, name, size, colour, skin)
        self.stamp(sprite, at, zoom, angle, squash, alpha, facing)

    def draw_fitted(
        self, name: str, at: Point, height: float, colour: str = theme.GOLD, zoom: float = 1
    ) -> None:
        """A part, by its centre and its height."""
        frame = art.parts()[name].frame
        size, (x, y) = height / frame.h, frame.centre
        self.draw_symbol(
            name, (at[0] - x * size * zoom, at[1] - y * size * zoom), size, colour, zoom
        )

    def shapes(self, svg: str, frame: Box, at: Point = (0, 0)) -> None:
        self.stamp(self.art(art.paint_shapes, svg, frame), at)

    def draw_cached(self, box: Box, draw: Callable[..., None], *args: Hashable) -> None:
        """Many things that seldom change, as one. `draw` is given the canvas, `box` and `args`."""
        at_origin = Box(0, 0, box.w, box.h)
        self.stamp(self.compose(at_origin.inset(-12), draw, at_origin, *args), (box.x, box.y))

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
        if text and zoom >= _TOO_SMALL:
            room = (round(box.w), round(box.h))
            sprite = self.sprite(paint_text, text, room, size, colour, align, outline)
            self.stamp(sprite, box.at(align, 0.5), zoom, angle, 0, alpha)
            self.note(Words(text, box, size))

    def width_of(self, text: str, size: float) -> float:
        return (width_of(text, max(1, round(size * self.scale))) + 1) / self.scale + 1

    def fill(self, box: Box, colour: str) -> None:
        self._strokes.append(
            (self.surface.fill, (colour, self.surface.get_rect().clip(self.to_rect(box))))
        )

    def panel(
        self,
        box: Box,
        colour: str | None = theme.CREAM,
        corner: float = theme.CORNER,
        line: float = theme.LINE,
        edge: str = theme.INK,
        drop: float = theme.DROP,
    ) -> None:
        scale = self.scale
        size = round(box.w * scale), round(box.h * scale)
        r = min(round(corner * scale), (min(size) - 1) // 2)
        thick = min(r, max(1, round(line * scale))) if line else 0
        if r <= 0:
            return
        # A tall one is a short one with its middle repeated.
        fall = round(drop * scale)
        end, (width, height) = r + fall, size
        short = min(height, 2 * end + _PANEL_ROWS)
        sprite = self.sprite(paint_box, (width, short), r, thick, colour, edge, fall)
        if short == height:
            self.stamp(sprite, (box.x, box.y))
            return
        surface, (left, top) = self._quickest(sprite), self.to_rect(box)[:2]
        self._blit(surface, (left, top), (0, 0, width, end))
        for y in range(end, height - end, _PANEL_ROWS):
            self._blit(
                surface, (left, top + y), (0, end, width, min(_PANEL_ROWS, height - end - y))
            )
        self._blit(surface, (left, top + height - end), (0, short - end, width, end + fall))

    def paper(self, box: Box) -> None:
        """A slip of paper lying flat on a panel."""
        self.panel(box, theme.PAPER, theme.SMALL_CORNER, 2, theme.RULED, drop=0)

    def pill(self, box: Box, colour: str, line: float = 0) -> None:
        self.panel(box, colour, min(box.w, box.h), line, drop=0)

    def dim(self, strength: float) -> None:
        """All that has been drawn, towards the colour of ink."""
        colour = theme.mix(theme.WHITE, theme.INK, round(strength, 2))
        shade = self.sprite(_paint_shade, self.size[0], colour).surface
        for y in range(0, self.size[1], shade.get_height()):
            self._blit(shade, (0, y), None, pygame.BLEND_RGB_MULT)

    def shake(self, dx: float, dy: float) -> None:
        """Shift all that is drawn from now on."""
        self._left, self._top = self.whole.x - dx, self.whole.y - dy

    def backdrop(self, draw: Callable[..., None], *args: Hashable) -> None:
        """A `compose` that fills the window, even where a shake has moved it off the edge."""
        sprite = self.compose(self.whole, draw, self.whole, *args)
        (left, top, _, _), (width, height) = self.to_rect(self.whole), self.size
        for bare in (
            (0 if left > 0 else width + left, 0, abs(left), height),
            (0, 0 if top > 0 else height + top, width, abs(top)),
        ):
            self._blit(sprite.surface, bare[:2], bare)
        self.stamp(sprite, (0, 0))

    def _painted(self, key: Hashable) -> Sprite | None:
        return self.caches.pictures.get(key) or self.caches.transient.get(key)

    def _is_out_of_sight(self, sprite: Sprite, x: float, zoom: float) -> bool:
        """To one side, however it is turned. A pig that has hopped off need not be bent."""
        beyond = max(-x, x - self.size[0])
        width, height = sprite.surface.get_size()
        reach = math.hypot(max(sprite.x, width - sprite.x), max(sprite.y, height - sprite.y))
        return beyond > 1.2 * zoom * reach

    def _quickest(self, sprite: Sprite) -> pygame.Surface:
        """Those that appear together are packed over several frames."""
        if not self._is_opaque:
            return sprite.surface
        if not sprite.packed:
            sprite.drawn += 1
            huge = sprite.pixels > self.caches.pixels * _TOO_SLOW_TO_PACK
            if self._to_pack > 0 and sprite.is_worth_packing and not huge:
                self._to_pack -= sprite.pixels
                sprite.pack()
        return sprite.packed or sprite.surface

    def _blit(self, *arguments: object) -> None:
        self._strokes.append((self.surface.blit, arguments))

    # What a rehearsal does in its own way

    def _bent(self, sprite: Sprite, bend: Transform) -> Sprite:
        """A large one is first made roughly, and made again if it stays or comes back."""
        key = (sprite, bend)
        bent = self.caches.transient.get(key)
        if bent and not (
            bent.rough
            and (not self.frame_rate.is_animating or (bent.drawn > _LINGERS and self._spare_time))
        ):
            return bent
        # Roughly shrunk a long way, a small one loses its eyes.
        large = sprite.pixels > (_QUICK_TO_BEND if bend[1] > 0.6 else self.caches.pixels * _LARGE)
        rough = self.frame_rate.is_animating and large and not bent
        self._spare_time, self._bending = False, True
        return self.caches.transient.add(key, posed(sprite, *bend, rough))

    def _paint(self, cache: SpriteCache, order: Order) -> Sprite:
        return cache.add(order, order[0](self.scale, *order[1]))

    def _paint_art(self, order: Order) -> Sprite:
        begun = self.caches.ordered.pop(order, None)
        if begun and not begun.cancel():
            return self.caches.art.add(order, begun.result())
        return self._paint(self.caches.art, order)

    def _compose(self, key: Composition, frame: Box, args: tuple[Hashable, ...]) -> Sprite:
        scale, solid = self.scale, frame == self.whole and not self._is_sheet
        if solid:
            # Or the last scene's backdrop would be in memory beside this one.
            self.caches.pictures.make_room(self.size[0] * self.size[1])
            surface, corner = opaque(self.size), frame
        else:
            left, top = math.ceil(-frame.x * scale), math.ceil(-frame.y * scale)
            surface = clear((math.ceil(frame.w * scale) + 1, math.ceil(frame.h * scale) + 1))
            corner = frame._replace(x=-left / scale, y=-top / scale)
        sheet = Canvas(surface, scale, corner, self.caches)
        sheet._is_sheet, sheet._is_opaque, sheet._shelf = True, False, self.caches.transient
        key[0](sheet, *args)
        sheet.finish()
        sprite = Sprite(surface, -corner.x * scale, -corner.y * scale, tuple(sheet.words))
        if sprite.pixels < self.caches.pixels * _LARGE:
            sprite = cropped(sprite)
        return (self.caches.pictures if solid else self._shelf).add(key, sprite)


def _paint_shade(_: float, width: int, colour: str) -> Sprite:
    strip = clear((width, _SHADE_ROWS))
    strip.fill(colour)
    return Sprite(strip)
