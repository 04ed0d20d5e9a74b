"""This module draws sentences as a bulleted list."""

from collections.abc import Sequence

from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT

# These two are multiples of the text size.
_LINE_HEIGHT = 1.2
_SENTENCE_GAP = 0.4

_BULLET_WIDTH = 26
_WRAPPING_ALLOWANCE = 1.06  # Wrapping wastes the end of each line.


def draw_sentences(canvas: Canvas, sentences: Sequence[str], box: Box) -> None:
    """Draw a bulleted list in the middle of the box, in the largest text that fits."""
    text_width = box.w - _BULLET_WIDTH
    for size in range(theme.HEADING, theme.SMALL - 1, -2):
        line_counts = [_count_lines(canvas, sentence, size, text_width) for sentence in sentences]
        height = size * (_LINE_HEIGHT * sum(line_counts) + _SENTENCE_GAP * (len(sentences) - 1))
        if height <= box.h:
            break
    rest = around(box.centre, box.w, height)
    for sentence, line_count in zip(sentences, line_counts, strict=True):
        row, rest = rest.cut_top(size * _LINE_HEIGHT * line_count, size * _SENTENCE_GAP)
        canvas.pill(around((row.x + 8, row.centre[1]), 14, 14), theme.DARK_PINK, 2)
        canvas.text(sentence, row.cut_left(_BULLET_WIDTH)[1], size, align=LEFT)


def _count_lines(canvas: Canvas, sentence: str, size: int, width: float) -> int:
    """Estimate how many lines the sentence takes when it is wrapped to this width."""
    return 1 + int(_WRAPPING_ALLOWANCE * canvas.width_of(sentence, size) / width)
