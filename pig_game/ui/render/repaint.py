"""Compares a frame's marks with the last frame's, and repaints only where they differ."""

from collections import defaultdict
from functools import lru_cache
from itertools import filterfalse, zip_longest
from typing import NamedTuple

import pygame

from pig_game.ui.render.art import opaque

# Painting this many pixels takes about as long as setting up another patch.
_WORTH_AVOIDING = 30_000
_NEAR, _REGION = 60, 256
_CROWD = 120
_TILE = 160

Pixels = tuple[int, int, int, int]


class Mark(NamedTuple):
    """A picture or a flat colour, placed in window pixels."""

    source: pygame.Surface | str
    rect: Pixels
    alpha: int = 255
    solid: bool = False  # nothing under it can be seen


def flat(colour: str, rect: Pixels) -> Mark:
    return Mark(colour, rect, solid=True)


def repaint(
    window: pygame.Surface, marks: list[Mark], before: list[Mark] | None
) -> list[pygame.Rect]:
    """Returns the patches that changed. With no `before`, that is everything."""
    if marks == before:
        return []
    whole = window.get_rect()
    changed = _differences(marks, before) if before else {Mark("", (0, 0, *whole.size))}
    patches = _merged([whole.clip(mark.rect) for mark in changed])
    rects = [mark.rect for mark in marks]
    for patch in patches:
        _repaint_patch(window, patch, [marks[number] for number in patch.collidelistall(rects)])
    window.set_clip(None)
    return patches


def _repaint_patch(window: pygame.Surface, patch: pygame.Rect, marks: list[Mark]) -> None:
    """A large opaque mark hides what is under it, so that is painted only around it."""
    for number in range(len(marks) - 1, 0, -1):
        if not marks[number].solid:
            continue
        hidden = patch.clip(marks[number].rect)
        if _area(hidden) >= min(_area(patch), _WORTH_AVOIDING):
            under, marks = marks[:number], marks[number:]
            for piece in _around(hidden, patch):
                _repaint_patch(window, piece, [m for m in under if piece.colliderect(m.rect)])
            break
    window.set_clip(patch)
    for source, rect, alpha, _ in marks:
        if isinstance(source, str):
            _fill(window, source, patch.clip(rect))
        elif alpha == 255:
            window.blit(source, rect)
        else:
            source.set_alpha(alpha)
            window.blit(source, rect)
            source.set_alpha(255)


def _around(hole: pygame.Rect, patch: pygame.Rect) -> list[pygame.Rect]:
    pieces = (
        (patch.x, patch.y, patch.w, hole.y - patch.y),
        (patch.x, hole.bottom, patch.w, patch.bottom - hole.bottom),
        (patch.x, hole.y, hole.x - patch.x, hole.h),
        (hole.right, hole.y, patch.right - hole.right, hole.h),
    )
    return [pygame.Rect(piece) for piece in pieces if piece[2] and piece[3]]


def _differences(marks: list[Mark], before: list[Mark]) -> set[Mark]:
    """The marks that came, went, or changed places in the pile."""
    changed = set(marks).symmetric_difference(before)
    now, then = ([*filterfalse(changed.__contains__, pile)] for pile in (marks, before))
    if now != then:
        moved = (pair for pair in zip_longest(now, then) if pair[0] != pair[1])
        changed.update(mark for pair in moved for mark in pair if mark)
    return changed


def _fill(window: pygame.Surface, colour: str, rect: pygame.Rect) -> None:
    """SDL's own fill bypasses the processor's cache, and takes up to 15 times as long as this."""
    tile = _tile(colour)
    for y in range(rect.y, rect.bottom, _TILE):
        for x in range(rect.x, rect.right, _TILE):
            window.blit(tile, (x, y), (0, 0, rect.right - x, rect.bottom - y))


@lru_cache(maxsize=32)
def _tile(colour: str) -> pygame.Surface:
    tile = opaque((_TILE, _TILE))
    tile.fill(colour)
    return tile


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Neighbours become one patch, unless that would take in much that has not changed."""
    patches: list[pygame.Rect] = []
    if len(rects) > _CROWD:
        rects = _by_region(rects)
    for rect in sorted(filter(None, rects), key=_area, reverse=True):
        for number in rect.inflate(_NEAR, _NEAR).collidelistall(patches):
            both = rect.union(patches[number])
            if _area(both) <= _area(rect) + _area(patches[number]) + _WORTH_AVOIDING:
                patches[number] = both
                break
        else:
            patches.append(rect)
    return patches


def _by_region(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """A rough and quick first merge, for a tray full of dice."""
    regions = defaultdict(list)
    for rect in rects:
        regions[rect.x // _REGION, rect.y // _REGION].append(rect)
    return [first.unionall(rest or [first]) for first, *rest in regions.values()]


def _area(rect: pygame.Rect) -> int:
    return rect.w * rect.h
