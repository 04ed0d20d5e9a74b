"""A life saver: it hangs on the stump, and is thrown in for the pig to bounce on."""

from pig_game.engine.events import Saved
from pig_game.engine.state import savers_of
from pig_game.text.table import saved
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, overshoot, progress, pulse, stepped
from pig_game.ui.scenes.table.frame import BOUNCES, RING_LANDS, TableFrame

_AFLOAT = (192, 684)
_HOOKS = ((36, 684), (36, 640), (36, 596))
_WORDS = Box(430, 160, 500, 130)
_SINKING = 0.3


def draw_life_rings(canvas: Canvas, frame: TableFrame) -> None:
    """Behind the pig."""
    view = frame.view
    if view.rolling_off or not view.setup.rules.life_savers:
        return
    left = savers_of(view.state, view.state.current)
    x, top = _HOOKS[view.setup.rules.life_savers - 1]
    canvas.panel(Box(x - 6, top - 34, 12, 746 - top), theme.WOOD, 4, theme.THIN_LINE, drop=0)
    for hook in _HOOKS[:left]:
        canvas.draw_fitted("life-ring", hook, 50)
    if not (view.rescued and frame.ending):
        return
    thrown = isinstance(view.outcome, Saved)
    if thrown and view.age < RING_LANDS:
        t = view.age / RING_LANDS
        zoom, turn = stepped(0.4 + 0.6 * t, 0.2), stepped(300 * t, 30) % 90
        canvas.draw_symbol(
            "life-ring", arc(_HOOKS[left], _AFLOAT, 170, t), 2.6, zoom=zoom, angle=turn
        )
        return
    squash = 0.3 * pulse(view.age, BOUNCES - 0.08, BOUNCES + 0.14) * thrown
    zoom = 1 if thrown else 1 - progress(view.age, 0.3, 0.3 + _SINKING)
    canvas.draw_symbol(
        "floating-ring", _AFLOAT, zoom=stepped(zoom, 0.2), squash=stepped(squash, 0.1)
    )


def draw_rescue_cry(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    if isinstance(frame.ending, Saved) and not frame.reduced_motion:
        zoom = stepped(overshoot(progress(view.age, BOUNCES, BOUNCES + 0.18)), 1 / 4)
        canvas.text(saved(), _WORDS, 100, theme.DAY[1], outline=8, zoom=zoom, angle=-5)
