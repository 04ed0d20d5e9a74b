"""This module has the owl at this table, who gives the chance of a splat and no chance to win."""

from pig_game.engine.state import has_a_second_chance
from pig_game.play.view import View
from pig_game.strategy.odds import ways
from pig_game.text import numbers
from pig_game.text.together import risks_differ
from pig_game.ui import theme
from pig_game.ui.acting.owl_bubble import draw_odds_of, draw_owl_and_bubble, odds_box, risk_of
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.together import layout
from pig_game.ui.scenes.together.frame import TogetherFrame


def draw_owl(canvas: Canvas, frame: TogetherFrame) -> None:
    """Draw the owl. Where the risk differs from pig to pig, each gets a sign of its own."""
    draw_owl_and_bubble(canvas, layout.OWL, layout.BUBBLE, frame.time)
    # Between rounds the owl speaks of the first roll of the next.
    pigs = [frame.view.pigs[seat] for seat in frame.seats_in] or [frame.star.view]
    words = layout.BUBBLE.inset(14, 6)
    if len({_losing_rolls(pig) for pig in pigs}) == 1:
        grid = odds_box(layout.BUBBLE)
        draw_odds_of(canvas, grid, pigs[0])
        canvas.text(risk_of(pigs[0]), words.cut_left(grid.w, 10)[1], theme.HEADING, align=LEFT)
        return
    canvas.text(risks_differ(), words, theme.HEADING)
    for pig in pigs:
        tray = frame.layout.places[pig.state.current].tray
        odds = numbers.percent(_losing_rolls(pig) / ways(pig.setup.rules, pig.dice).total, True)
        canvas.draw_cached(around(tray.at(0.5, 0), 104, 30).moved(0, -8), _draw_risk, odds)


def _losing_rolls(pig: View) -> int:
    """Return how many of the ways that a pig's dice can land would be a splat."""
    rules = pig.setup.rules
    if has_a_second_chance(rules, pig.state):
        return 0
    return ways(rules, pig.dice, pig.state.last_sum).losing


def _draw_risk(canvas: Canvas, box: Box, chance: str) -> None:
    canvas.pill(box, theme.PAPER, theme.THIN_LINE)
    icon, words = box.inset(8, 3).cut_left(24, 2)
    canvas.draw_within("splat", icon)
    canvas.text(chance, words, theme.BODY)
