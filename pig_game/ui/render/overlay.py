"""Small things that drift over everything. Each puts back the pixels that it covered."""

import pygame

from pig_game.ui.render.repaint import Mark


class Overlay:
    """For confetti, this is far quicker than repainting what lies under every piece."""

    def __init__(self, window: pygame.Surface) -> None:
        self._window = window
        self._covered: list[tuple[pygame.Surface, pygame.Rect]] = []

    def lift(self) -> list[pygame.Rect]:
        covered, self._covered = self._covered, []
        return [self._window.blit(*pixels) for pixels in reversed(covered)]

    def lay(self, marks: list[Mark]) -> list[pygame.Rect]:
        whole = self._window.get_rect()
        for source, rect, *_ in marks:
            if (visible := whole.clip(rect)) and not isinstance(source, str):
                self._covered.append((self._window.subsurface(visible).copy(), visible))
                self._window.blit(source, rect)
        return [rect for _, rect in self._covered]
