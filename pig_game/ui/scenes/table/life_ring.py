"""This module draws life savers, which hang on a post until one is thrown in for the pig."""

from pig_game.engine.events import Saved
from pig_game.engine.state import life_savers_of
from pig_game.text.table import saved
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, overshoot, progress, pulse, stepped
from pig_game.ui.scenes.table import layout


def draw_life_rings(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the current player's unused rings, and the one that is saving them."""
    view = frame.view
    hooks = layout.LIFE_RING_HOOKS[: view.setup.rules.life_savers]
    if view.rolling_off or not hooks:
        return
    unused = life_savers_of(view.state, view.state.current)
    _draw_post(canvas, top_hook=hooks[-1])
    for hook in hooks[:unused]:
        canvas.draw_fitted("life-ring", hook, 50)
    if not view.rescued:
        return
    if isinstance(frame.ending, Saved):
        _draw_thrown_ring(canvas, hooks[unused], view.age)
    elif frame.ending:
        # It sinks while the points that it saved are banked.
        sunk = progress(view.age, 0.3, 0.6)
        canvas.draw_symbol("floating-ring", layout.FLOATING_RING, zoom=stepped(1 - sunk, 0.2))


def draw_saved_word(canvas: Canvas, frame: TableFrame) -> None:
    """Draw "Saved!" as the pig bounces on the ring."""
    if not isinstance(frame.ending, Saved) or frame.reduced_motion:
        return
    grown = overshoot(progress(frame.view.age - timing.PIG_BOUNCES_AT, 0, 0.18))
    box, zoom = layout.SAVED_WORD, stepped(grown, 1 / 4)
    canvas.text(saved(), box, round(0.77 * box.h), theme.DAY[1], outline=8, zoom=zoom, angle=-5)


def _draw_post(canvas: Canvas, top_hook: Point) -> None:
    x, top = top_hook[0], top_hook[1] - 34
    post = Box(x - 6, top, 12, layout.LIFE_RING_POST_BOTTOM_Y - top)
    canvas.panel(post, theme.WOOD, corner=4, line=theme.THIN_LINE, drop=0)


def _draw_thrown_ring(canvas: Canvas, hook: Point, age: float) -> None:
    """Draw a ring that flies from its hook to the puddle, where the pig squashes it."""
    if age < timing.RING_LANDS_AT:
        flown = age / timing.RING_LANDS_AT
        at = arc(hook, layout.FLOATING_RING, 170, flown)
        zoom, angle = stepped(0.4 + 0.6 * flown, 0.2), stepped(300 * flown, 30) % 90
        canvas.draw_symbol("life-ring", at, size=2.6, zoom=zoom, angle=angle)
    else:
        squash = 0.3 * pulse(age - timing.PIG_BOUNCES_AT, -0.08, 0.14)
        canvas.draw_symbol("floating-ring", layout.FLOATING_RING, squash=stepped(squash, 0.1))
