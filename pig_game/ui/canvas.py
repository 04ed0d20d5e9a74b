"""What scenes draw on. It takes stage units, and paints at the window's own sharpness."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Concatenate, NamedTuple, ParamSpec

import pygame

from pig_game.ui import art, fonts, theme
from pig_game.ui.art import Sprite
from pig_game.ui.box import STAGE, Box, Point
from pig_game.ui.easing import stepped
from pig_game.ui.lettering import CENTRE, paint_text, width_of
from pig_game.ui.repaint import Mark, repaint

_Args = ParamSpec("_Args")

# The cache holds this many windows' worth of pixels.
_CACHED_WINDOWS = 5
_VEIL_TILE = 256


class Words(NamedTuple):
    text: str
    box: Box
    size: float


class Canvas:
    """Drawing only notes down marks. `show` then repaints the ones that changed."""

    def __init__(self, window: pygame.Surface) -> None:
        self.window = window
        self.size = width, height = window.get_size()
        self.scale = max(0.05, min(width / STAGE.w, height / STAGE.h))
        across, down = width / self.scale, height / self.scale
        self.whole = Box((STAGE.w - across) / 2, (STAGE.h - down) / 2, across, down)
        self.shake: Point = (0, 0)
        self.words: list[Words] = []  # all that this frame says
        self._marks: list[Mark] = []
        self._shown: list[Mark] | None = None
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._room = _CACHED_WINDOWS * max(width * height, STAGE.w * STAGE.h)
        self._system_fonts = fonts.system.paths

    def begin(self) -> None:
        self._marks, self.words, self.shake = [], [], (0, 0)
        if self._system_fonts is not fonts.system.paths:
            self._system_fonts = fonts.system.paths
            while self._sprites:
                self._forget_oldest()

    def show(self) -> list[pygame.Rect]:
        patches = repaint(self.window, self._marks, self._shown)
        self._shown = self._marks
        return patches

    def spoil(self) -> None:
        """The window has lost its picture, so the next frame repaints it all."""
        self._shown = None

    def to_stage(self, pixel: tuple[int, int]) -> Point:
        return self.whole.x + pixel[0] / self.scale, self.whole.y + pixel[1] / self.scale

    def sprite(
        self,
        paint: Callable[Concatenate[float, _Args], Sprite],
        *args: _Args.args,
        **named: _Args.kwargs,
    ) -> Sprite:
        """What `paint` makes of these arguments at this scale, from the cache if possible."""
        key = (paint, args, *named.items())
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        sprite = self._sprites[key] = paint(self.scale, *args, **named)
        self._room -= _weight(sprite)
        while self._room < 0:
            self._forget_oldest()
        return sprite

    def stamp(
        self, sprite: Sprite, at: Point, alpha: float = 1, zoom: float = 1, part: float = 1
    ) -> None:
        """`part` is how much of the width shows, from the left."""
        if zoom != 1:
            if zoom < 0.1:
                return
            sprite = self.sprite(_zoomed, sprite, stepped(zoom, 1 / 16))
        if alpha > 0:
            x, y = self._to_pixel(*at)
            width, height = sprite.surface.get_size()
            rect = (round(x - sprite.x), round(y - sprite.y), round(width * part), height)
            self._marks.append(Mark(sprite.surface, rect, round(255 * min(1, alpha))))

    def prop(
        self,
        name: str,
        at: Point,
        height: float,
        colour: str = theme.GOLD,
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        self.stamp(self.sprite(art.paint_prop, name, height, colour), at, alpha, zoom)

    def shapes(self, svg: str, frame: Box, at: Point = (0, 0), part: float = 1) -> None:
        self.stamp(self.sprite(art.paint_shapes, svg, frame), at, part=part)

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
    ) -> None:
        if text:
            room = (round(box.w), round(box.h))
            sprite = self.sprite(paint_text, text, room, size, colour, align, outline)
            self.stamp(sprite, box.at(align, 0.5), alpha, zoom)
            self.words.append(Words(text, box, size))

    def width_of(self, text: str, size: float) -> float:
        return (width_of(text, max(1, round(size * self.scale))) + 1) / self.scale + 1

    def fill(self, box: Box, colour: str) -> None:
        self._marks.append(Mark(colour, self._to_rect(box)))

    def panel(
        self,
        box: Box,
        colour: str | None = theme.CREAM,
        corner: float = theme.CORNER,
        line: float = theme.LINE,
        edge: str = theme.INK,
        drop: float = theme.DROP,
    ) -> None:
        """A rounded box, made of four corners and flat colour so that any size is cheap."""
        x, y, w, h = self._to_rect(box)
        r = min(round(corner * self.scale), w // 2, h // 2)
        thick = min(r, max(1, round(line * self.scale))) if line else 0
        if r < 1:
            return
        marks = self._marks
        if drop:
            fall = round(drop * self.scale)
            shadow = self.sprite(_paint_shadow, w, r, fall).surface
            marks.append(Mark(shadow, (x, y + h - r, w, r + fall)))
        corners = ((x, y), (x + w - r, y), (x, y + h - r), (x + w - r, y + h - r))
        for number, corner_at in enumerate(corners):
            quarter = self.sprite(_paint_corner, number, r, thick, colour, edge).surface
            marks.append(Mark(quarter, (*corner_at, r, r)))
        across, down = w - 2 * r, h - 2 * r
        if colour:
            marks += [Mark(colour, (x + r, top, across, r)) for top in (y, y + h - r)]
            marks.append(Mark(colour, (x, y + r, w, down)))
        if thick:
            marks += [Mark(edge, (x + r, top, across, thick)) for top in (y, y + h - thick)]
            marks += [Mark(edge, (left, y + r, thick, down)) for left in (x, x + w - thick)]

    def pill(self, box: Box, colour: str, line: float = 0) -> None:
        self.panel(box, colour, min(box.w, box.h), line, drop=0)

    def veil(self) -> None:
        """Dim all that has been drawn, which then no longer counts as said."""
        tile = self.sprite(_paint_veil).surface
        for y in range(0, self.window.get_height(), _VEIL_TILE):
            for x in range(0, self.window.get_width(), _VEIL_TILE):
                self._marks.append(Mark(tile, (x, y, _VEIL_TILE, _VEIL_TILE)))
        self.words = []

    def _to_pixel(self, x: float, y: float) -> Point:
        return (
            (x + self.shake[0] - self.whole.x) * self.scale,
            (y + self.shake[1] - self.whole.y) * self.scale,
        )

    def _to_rect(self, box: Box) -> tuple[int, int, int, int]:
        x, y = self._to_pixel(box.x, box.y)
        left, top = round(x), round(y)
        right, bottom = round(x + box.w * self.scale), round(y + box.h * self.scale)
        return left, top, max(1, right - left), max(1, bottom - top)

    def _forget_oldest(self) -> None:
        self._room += _weight(self._sprites.popitem(last=False)[1])


def _weight(sprite: Sprite) -> int:
    """In pixels, with an allowance for the bookkeeping that even a tiny surface needs."""
    return sprite.surface.get_width() * sprite.surface.get_height() + 500


def _zoomed(_: float, sprite: Sprite, zoom: float) -> Sprite:
    width, height = sprite.surface.get_size()
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    return Sprite(
        pygame.transform.smoothscale(sprite.surface, size), sprite.x * zoom, sprite.y * zoom
    )


def _paint_corner(_: float, number: int, r: int, thick: int, fill: str | None, edge: str) -> Sprite:
    stroke = f'stroke="{edge}" stroke-width="{thick}"' if thick else 'stroke="none"'
    circle = f'<circle r="{r - thick / 2}" fill="{fill or "none"}" {stroke}/>'
    return art.render(circle, Box(0 if number % 2 else -r, 0 if number > 1 else -r, r, r), 1)


def _paint_shadow(_: float, width: int, r: int, fall: int) -> Sprite:
    shape = f'<circle r="{r}" cy="{fall}" /><rect x="{-r}" width="{2 * r}" height="{fall}"/>'
    ends = art.render(f'<g stroke="none">{shape}</g>', Box(-r, 0, 2 * r, r + fall), 1).surface
    ends.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MIN)
    ends.fill((255, 255, 255, 56), None, pygame.BLEND_RGBA_MULT)
    shadow = pygame.Surface((width, r + fall), pygame.SRCALPHA)
    shadow.fill((0, 0, 0, 56), (r, r, width - 2 * r, fall))
    shadow.blit(ends, (0, 0), (0, 0, r, r + fall))
    shadow.blit(ends, (width - r, 0), (r, 0, r, r + fall))
    return Sprite(shadow)


def _paint_veil(_: float) -> Sprite:
    tile = pygame.Surface((_VEIL_TILE, _VEIL_TILE), pygame.SRCALPHA)
    tile.fill(f"{theme.INK}a0")
    return Sprite(tile)
