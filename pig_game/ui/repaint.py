"""Compares a frame's marks with the last frame's, and repaints only where they differ."""

from itertools import zip_longest
from typing import NamedTuple

import pygame

# Beyond this many patches, one large one is quicker.
_MOST_PATCHES = 24


class Mark(NamedTuple):
    """A picture or a flat colour, placed in window pixels."""

    source: pygame.Surface | str
    rect: tuple[int, int, int, int]
    alpha: int = 255


def repaint(
    window: pygame.Surface, marks: list[Mark], before: list[Mark] | None
) -> list[pygame.Rect]:
    """Returns the patches that changed. With no `before`, that is everything."""
    if marks == before:
        return []
    whole = window.get_rect()
    changed = _differences(marks, before) if before else {Mark("", (0, 0, *whole.size))}
    patches = _merged([whole.clip(mark.rect) for mark in changed])
    rects = [pygame.Rect(mark.rect) for mark in marks]
    for patch in patches:
        window.set_clip(patch)
        touching = patch.collidelistall(rects)
        # Whatever lies under a flat colour that covers the whole patch cannot be seen.
        covers = (n for n in reversed(touching) if isinstance(marks[n].source, str))
        first = next((n for n in covers if rects[n].contains(patch)), 0)
        for number in touching:
            if number >= first:
                _paint(window, marks[number], rects[number].clip(patch))
    window.set_clip(None)
    return patches


def _differences(marks: list[Mark], before: list[Mark]) -> set[Mark]:
    """The marks that came, went, or changed places in the pile."""
    changed = set(marks).symmetric_difference(before)
    now, then = ([mark for mark in pile if mark not in changed] for pile in (marks, before))
    if now != then:
        moved = (pair for pair in zip_longest(now, then) if pair[0] != pair[1])
        changed.update(mark for pair in moved for mark in pair if mark)
    return changed


def _paint(window: pygame.Surface, mark: Mark, visible: pygame.Rect) -> None:
    source, (x, y, _, _), alpha = mark
    if isinstance(source, str):
        window.fill(source, visible)
    elif alpha == 255:
        window.blit(source, visible, visible.move(-x, -y))
    else:
        source.set_alpha(alpha)
        window.blit(source, visible, visible.move(-x, -y))
        source.set_alpha(255)


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (other := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(other))
        patches.append(rect)
    return [patches[0].unionall(patches[1:])] if len(patches) > _MOST_PATCHES else patches
