"""This module draws the owl with its speech bubble, which has a picture of the odds."""

from pig_game.engine.state import has_a_second_chance
from pig_game.play.view import View
from pig_game.text import advice
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped, wave
from pig_game.ui.sprites.odds import draw_odds

_OWL_HEIGHT = 86


def draw_owl_and_bubble(canvas: Canvas, owl: Box, bubble: Box, time: float) -> None:
    """Draw the owl to the right of an empty bubble."""
    breath = stepped(0.025 * wave(time, 0.5), 0.02)
    canvas.draw_symbol("owl", owl.at(0.5, 1), owl.h / _OWL_HEIGHT, squash=breath)
    canvas.panel(bubble, theme.PAPER, corner=18, line=theme.THIN_LINE, drop=3)
    canvas.draw_symbol("bubble-tail", bubble.at(1, 0.5))


def odds_box(bubble: Box) -> Box:
    """Return the square in a bubble that has the picture of the odds."""
    inside = bubble.inset(12, 5)
    return inside.cut_left(inside.h)[0]


def draw_odds_of(canvas: Canvas, box: Box, view: View) -> None:
    """Draw the picture of the odds of the next roll in this view's turn."""
    rules, state = view.setup.rules, view.state
    second_chance = has_a_second_chance(rules, state)
    draw_odds(canvas, rules, view.dice, box, state.last_sum, second_chance=second_chance)


def risk_of(view: View) -> str:
    """Say how often the next roll in this view's turn is a splat."""
    rules, state = view.setup.rules, view.state
    second_chance = has_a_second_chance(rules, state)
    return advice.risk(rules, view.dice, state.last_sum, second_chance=second_chance)
