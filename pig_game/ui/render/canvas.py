"""What scenes draw on. It takes stage units, and paints at the window's own sharpness."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

import pygame

from pig_game.ui import theme
from pig_game.ui.render import art, fonts
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.easing import stepped
from pig_game.ui.render.lettering import CENTRE, paint_text, width_of
from pig_game.ui.render.overlay import Overlay
from pig_game.ui.render.repaint import Mark, Pixels, flat, repaint
from pig_game.ui.render.rounded import box_marks
from pig_game.ui.render.sprite_cache import SpriteCache

_Drawing = TypeVar("_Drawing", bound=Callable[..., Any])

# The cache holds this many windows' worth of pixels.
_CACHED_WINDOWS = 5
_VEIL_TILE = 256
_TOO_SMALL = 0.1


class Words(NamedTuple):
    text: str
    box: Box
    size: float


class _Memory(NamedTuple):
    marks: list[Mark]
    words: list[Words]
    result: object
    within: dict[Hashable, "_Memory"]


def remembered(draw: _Drawing) -> _Drawing:
    """For drawing that depends on its arguments alone. Last frame's calls are replayed."""

    @wraps(draw)
    def replaying(canvas: "Canvas", *args: Hashable, **named: Hashable) -> object:
        key = (draw, args, canvas.shake, *named.items())
        memory = canvas._remembered.get(key)
        if memory:
            canvas._marks += memory.marks
            canvas.words += memory.words
        else:
            marks, words, outer = len(canvas._marks), len(canvas.words), canvas._remembering
            stand_ins, canvas._remembering = canvas._stand_ins, {}
            result = draw(canvas, *args, **named)
            memory = _Memory(
                canvas._marks[marks:], canvas.words[words:], result, canvas._remembering
            )
            canvas._remembering = outer
            if canvas._stand_ins != stand_ins:
                outer.update(memory.within)
                return result
        canvas._remembering[key] = memory
        canvas._remembering.update(memory.within)
        return memory.result

    return cast(_Drawing, replaying)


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
        self._overlay, self._overlay_marks = Overlay(window), list[Mark]()
        self._start_afresh()

    def _start_afresh(self) -> None:
        room = _CACHED_WINDOWS * max(self.size[0] * self.size[1], STAGE.w * STAGE.h)
        self._cache = SpriteCache(self.scale, room)
        self._system_fonts = fonts.system.paths
        self._remembered: dict[Hashable, _Memory] = {}
        self._remembering: dict[Hashable, _Memory] = {}
        self._stand_ins = 0

    @property
    def behind(self) -> bool:
        """Whether this frame used a stand-in for some picture."""
        return bool(self._stand_ins)

    def begin(self) -> None:
        if self._system_fonts is not fonts.system.paths:
            self._start_afresh()
        self._marks, self.words, self.shake, self._stand_ins = [], [], (0, 0), 0
        self._remembered, self._remembering = self._remembering, {}
        self._overlay_marks = []

    def show(self) -> list[pygame.Rect]:
        patches = self._overlay.lift() + repaint(self.window, self._marks, self._shown)
        self._shown = self._marks
        self._cache.catch_up()
        return patches + self._overlay.lay(self._overlay_marks)

    def spoil(self) -> None:
        """The window has lost its picture, so the next frame repaints it all."""
        self._shown = None

    def to_stage(self, pixel: Point) -> Point:
        return self.whole.x + pixel[0] / self.scale, self.whole.y + pixel[1] / self.scale

    def sprite(self, paint: Callable[..., Sprite], *args: Hashable) -> Sprite:
        """What `paint` makes of these arguments at this scale, from the cache if possible."""
        return self._cache.now((paint, args))

    def slow_sprite(self, role: Hashable, paint: Callable[..., Sprite], *args: Hashable) -> Sprite:
        """The same, but a change to the picture in this role may show a frame or two late."""
        sprite = self._cache.soon(role, (paint, args))
        self._stand_ins += role in self._cache.waiting
        return sprite

    def stamp(self, sprite: Sprite, at: Point, alpha: float = 1, zoom: float = 1) -> None:
        if zoom < _TOO_SMALL:
            return
        if zoom != 1:
            sprite = self.sprite(_zoomed, sprite, stepped(zoom, 1 / 16))
        if alpha > 0:
            x, y = self._to_pixel(*at)
            rect = (round(x - sprite.x), round(y - sprite.y), *sprite.surface.get_size())
            self._marks.append(Mark(sprite.surface, rect, round(255 * min(1, alpha)), sprite.solid))

    def stamp_on_top(self, sprite: Sprite, at: Point) -> None:
        """Stamp something small on top of everything else."""
        self.stamp(sprite, at)
        self._overlay_marks.append(self._marks.pop())

    @remembered
    def prop(
        self,
        name: str,
        at: Point,
        height: float,
        colour: str = theme.GOLD,
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        if zoom >= _TOO_SMALL:
            self.stamp(self.sprite(art.paint_prop, name, height, colour), at, alpha, zoom)

    def shapes(self, svg: str, frame: Box, at: Point = (0, 0), part: float = 1) -> None:
        """`part` is how much of the width shows, from the left."""
        sprite = self.sprite(art.paint_shapes, svg, frame)
        if part < 1:
            width, height = sprite.surface.get_size()
            sprite = sprite._replace(surface=sprite.surface.subsurface(0, 0, width * part, height))
        self.stamp(sprite, at)

    @remembered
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
        if text and zoom >= _TOO_SMALL:
            room = (round(box.w), round(box.h))
            sprite = self.sprite(paint_text, text, room, size, colour, align, outline)
            self.stamp(sprite, box.at(align, 0.5), alpha, zoom)
            self.words.append(Words(text, box, size))

    @remembered
    def width_of(self, text: str, size: float) -> float:
        return (width_of(text, max(1, round(size * self.scale))) + 1) / self.scale + 1

    def fill(self, box: Box, colour: str) -> None:
        self._marks.append(flat(colour, self.to_rect(box)))

    @remembered
    def panel(
        self,
        box: Box,
        colour: str | None = theme.CREAM,
        corner: float = theme.CORNER,
        line: float = theme.LINE,
        edge: str = theme.INK,
        drop: float = theme.DROP,
    ) -> None:
        rect = self.to_rect(box)
        r = min(round(corner * self.scale), rect[2] // 2, rect[3] // 2)
        thick = min(r, max(1, round(line * self.scale))) if line else 0
        if r:
            self._marks += box_marks(
                self._cache, rect, r, thick, colour, edge, round(drop * self.scale)
            )

    def paper(self, box: Box) -> None:
        """A slip of paper lying flat on a panel."""
        self.panel(box, theme.PAPER, theme.SMALL_CORNER, 2, theme.RULED, drop=0)

    def pill(self, box: Box, colour: str, line: float = 0) -> None:
        self.panel(box, colour, min(box.w, box.h), line, drop=0)

    def veil(self) -> None:
        """Dim all that has been drawn, which then no longer counts as said."""
        tile = self.sprite(_paint_veil).surface
        for y in range(0, self.window.get_height(), _VEIL_TILE):
            for x in range(0, self.window.get_width(), _VEIL_TILE):
                self._marks.append(Mark(tile, (x, y, _VEIL_TILE, _VEIL_TILE)))
        self.words, self._overlay_marks = [], []

    def _to_pixel(self, x: float, y: float) -> Point:
        return (
            (x + self.shake[0] - self.whole.x) * self.scale,
            (y + self.shake[1] - self.whole.y) * self.scale,
        )

    def to_rect(self, box: Box) -> Pixels:
        x, y = self._to_pixel(box.x, box.y)
        left, top = round(x), round(y)
        right, bottom = round(x + box.w * self.scale), round(y + box.h * self.scale)
        return left, top, max(1, right - left), max(1, bottom - top)


def _zoomed(_: float, sprite: Sprite, zoom: float) -> Sprite:
    width, height = sprite.surface.get_size()
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    return Sprite(
        pygame.transform.smoothscale(sprite.surface, size), sprite.x * zoom, sprite.y * zoom
    )


def _paint_veil(_: float) -> Sprite:
    tile = pygame.Surface((_VEIL_TILE, _VEIL_TILE), pygame.SRCALPHA)
    tile.fill(f"{theme.INK}a0")
    return Sprite(tile)
