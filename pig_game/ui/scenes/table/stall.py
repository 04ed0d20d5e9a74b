"""This module draws what a stall of the fair adds to the table: a booth, and its host's words."""

from pig_game.engine.events import Busted, Wiped, Won
from pig_game.fair.rosettes import HOST
from pig_game.fair.stalls import BY_KEY
from pig_game.play.view import View
from pig_game.text import hosts
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import STAGE, Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table.race import racer_position
from pig_game.ui.sprites.stall_looks import STALL_LOOKS, StallLook, draw_prop, draw_stripes

# The booth stands behind the pig on the stump.
_BOOTH = Box(0, 292, 384, 330)
_COUNTER, _WALL = _BOOTH.inset(6, 0).cut_bottom(74)
_POSTS = (_WALL.cut_left(10)[0], _WALL.cut_right(10)[0])
_PROPS = (Box(12, 384, 60, 76), Box(302, 384, 72, 76))
_SHELF_THICKNESS = 10
_PLANKS = 8

_BUBBLE_WIDTH = 400
_BUBBLE_HEIGHT = 72
_BUBBLE_GAP = 72  # from the middle of the host's racer


def stall_look(view: View) -> StallLook | None:
    """Return the look of the stall at which a game is played, or None if it is at no stall."""
    return STALL_LOOKS.get(view.setup.stall or "")


def draw_booth(canvas: Canvas, look: StallLook) -> None:
    """Draw the booth, with its wall in the stall's light and a shelf for each prop."""
    top, bottom = look.light.sky
    canvas.panel(_WALL, theme.mix(top, bottom, 0.55), corner=6, line=0, drop=0)
    for plank in _WALL.columns(_PLANKS)[::2]:
        canvas.fill(plank, theme.mix(top, bottom, 0.4))
    for post in _POSTS:
        canvas.panel(post, theme.WOOD, corner=4, line=theme.THIN_LINE, drop=0)
    canvas.panel(_COUNTER, theme.mix(theme.PALE_WOOD, top, 0.2), corner=6, line=theme.THIN_LINE)
    for name, box in zip(look.props, _PROPS, strict=True):
        shelf = Box(box.x, box.bottom - 3, box.w, _SHELF_THICKNESS)
        canvas.panel(shelf, theme.WOOD, corner=4, line=theme.THIN_LINE, drop=2)
        draw_prop(canvas, name, box)
    draw_stripes(canvas, _BOOTH, look)


def draw_hosts_words(canvas: Canvas, frame: TableFrame) -> None:
    """Draw a speech bubble in the host's lane, ahead of its racer if there is room."""
    words = _hosts_words(frame)
    if not words:
        return
    x, y = racer_position(frame, HOST)
    bubble = Box(x + _BUBBLE_GAP, y - _BUBBLE_HEIGHT / 2, _BUBBLE_WIDTH, _BUBBLE_HEIGHT)
    tail, facing = bubble.at(0, 0.5), -1
    if bubble.right > STAGE.right:
        bubble = bubble._replace(x=x - _BUBBLE_GAP - _BUBBLE_WIDTH)
        tail, facing = bubble.at(1, 0.5), 1
    canvas.panel(bubble, theme.PAPER, corner=22, line=theme.THIN_LINE, drop=3)
    canvas.draw_symbol("bubble-tail", tail, facing=facing)
    canvas.text(words, bubble.inset(14, 5), theme.LARGE)


def _hosts_words(frame: TableFrame) -> str:
    """Return what the host says about a splat or the end. It lasts until the next outcome."""
    view, outcome = frame.view, frame.view.outcome
    stall = BY_KEY.get(view.setup.stall or "")
    if stall is None:
        return ""
    if isinstance(outcome, Won):
        return hosts.at_the_end(stall.rival, has_won=outcome.player == HOST)
    if isinstance(outcome, Busted | Wiped) and frame.fall_age >= timing.PIG_LAUGHS_AT:
        return hosts.after_its_splat(stall.rival) if outcome.player == HOST else stall.quip
    return ""
