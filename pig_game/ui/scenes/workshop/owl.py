"""This module draws the workshop's owl, who answers every change."""

from pig_game.engine.rules import Rules
from pig_game.play.game_length import LengthAndStyle
from pig_game.strategy.outlook import typical_last_sum
from pig_game.text.workshop import chance_of_a_splat
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, progress, stepped
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.workshop import layout
from pig_game.ui.sprites.odds import draw_odds

_HOP_SECONDS = 0.35


def draw_owl(
    canvas: Canvas, rules: Rules, estimate: LengthAndStyle, seconds_since_change: float
) -> None:
    """Draw the owl above the odds of a splat, and what it thinks of the rules."""
    canvas.panel(layout.OWL_PANEL)
    height = hop(progress(seconds_since_change, 0, _HOP_SECONDS))
    x, y = layout.OWL_FEET
    canvas.draw_symbol("owl", (x, y - 10 * height), 1.2, squash=stepped(-0.08 * height, 0.04))

    last_sum = typical_last_sum(rules)
    canvas.text(chance_of_a_splat(rules, last_sum), layout.SPLAT_CHANCE, theme.BODY)
    odds_box = layout.ODDS_OF_MANY_DICE if rules.dice > 2 else layout.ODDS
    draw_odds(canvas, rules, rules.dice, odds_box, last_sum)

    if estimate.warning:
        canvas.panel(layout.VERDICT, theme.WARNING, 14, theme.THIN_LINE, drop=0)
        canvas.text(estimate.warning, layout.WARNING_TEXT, theme.BODY, theme.WHITE)
    else:
        _draw_remark(canvas, layout.PLAYING_STYLE, "hold-sign", estimate.style)
        _draw_remark(canvas, layout.GAME_LENGTH, "clock", estimate.length)


def _draw_remark(canvas: Canvas, row: Box, icon: str, remark: str | None) -> None:
    """Draw a remark beside its icon, or dots while it is being worked out."""
    icon_box, text_box = row.cut_left(44, 8)
    canvas.draw_fitted(icon, icon_box.centre, 36, theme.PINK)
    canvas.text(remark or "…", text_box, theme.BODY, align=LEFT)
