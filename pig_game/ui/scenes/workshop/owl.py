"""The owl, who answers every change."""

from pig_game.engine.rules import Rules
from pig_game.play.game_length import LengthAndStyle
from pig_game.strategy.outlook import typical_last_sum
from pig_game.text.workshop import chance_of_a_splat
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, progress, stepped
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.odds import draw_odds

HOP = 0.35
_PERCH = Box(948, 206, 312, 406)
_CHANCE, _REST = _PERCH.inset(16, 14).cut_top(46, 4)
_VERDICT, _GRID = _REST.cut_bottom(112, 8)


def draw_owl(
    canvas: Canvas, rules: Rules, appraisal: LengthAndStyle, since_a_change: float
) -> None:
    canvas.panel(_PERCH)
    up = hop(progress(since_a_change, 0, HOP))
    x, y = _PERCH.at(0.5, 0)
    canvas.draw_symbol("owl", (x, y + 6 - 10 * up), 1.2, squash=stepped(-0.08 * up, 0.04))
    last_sum = typical_last_sum(rules)
    canvas.text(chance_of_a_splat(rules, last_sum), _CHANCE, 21)
    draw_odds(canvas, rules, rules.dice, _GRID.inset(26 * (rules.dice > 2), 0), last_sum)
    if appraisal.warning:
        canvas.panel(_VERDICT, theme.WARNING, 14, theme.THIN_LINE, drop=0)
        canvas.text(appraisal.warning, _VERDICT.inset(12, 6), 19, theme.WHITE)
        return
    lines = (("hold-sign", appraisal.style), ("clock", appraisal.length))
    for (sign, line), row in zip(lines, _VERDICT.rows(2, 4), strict=True):
        icon, words = row.cut_left(44, 8)
        canvas.draw_fitted(sign, icon.centre, 36, theme.PINK)
        canvas.text(line or "…", words, 19, align=LEFT)
