"""The rules as a list, in type as large as fits."""

from collections.abc import Sequence

from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT

_LINE, _BETWEEN = 1.2, 0.4
_BULLET = 26


def draw_sentences(canvas: Canvas, sentences: Sequence[str], box: Box) -> None:
    for size in range(30, theme.SMALL - 1, -2):
        # Wrapping wastes the end of each line.
        lines = [1 + int(1.06 * canvas.width_of(s, size) / (box.w - _BULLET)) for s in sentences]
        height = size * (_LINE * sum(lines) + _BETWEEN * (len(lines) - 1))
        if height <= box.h:
            break
    rest = around(box.centre, box.w, height)
    for sentence, count in zip(sentences, lines, strict=True):
        row, rest = rest.cut_top(size * _LINE * count, size * _BETWEEN)
        canvas.pill(around((row.x + 8, row.centre[1]), 14, 14), theme.DARK_PINK, 2)
        canvas.text(sentence, row.cut_left(_BULLET)[1], size, align=LEFT)
