"""This module draws the tray around the dice: whose turn it is, earlier rolls, and a caption."""

from pig_game.engine.events import Banked
from pig_game.engine.rules import roll_limit
from pig_game.engine.state import has_a_roll_that_counts
from pig_game.play import narration
from pig_game.play.pace import LONG_AGO_SECONDS, Phase
from pig_game.play.view import Throw, View
from pig_game.text.table import rolls_left
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame, colour_of
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, lerp_point, overshoot, progress, smooth, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.last_turn import draw_last_turn
from pig_game.ui.scenes.table.throws import die_edge, resting_dice
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.signs import draw_board, draw_ribbon

_HOLD_SIGN_HEIGHT = 128
_MOST_ROLL_ICONS = 5
_MOST_SMALL_DICE = 3  # an earlier roll of more dice is shown as its total
_SMALL_DIE_EDGE = 22
_SMALL_DIE_PITCH = 25
_EARLIER_ROLL_GAP = 12


def draw_empty_tray(canvas: Canvas, tray: Box, felt: Box) -> None:
    draw_board(canvas, tray, theme.FELT, rim=felt.x - tray.x)
    shadow = felt.inset(3).cut_top(16)[0]
    canvas.panel(shadow, theme.mix(theme.FELT, theme.DARK_FELT, 0.6), corner=15, line=0, drop=0)
    canvas.draw_symbol("felt-light", felt.centre)
    for corner in ((0, 0), (1, 0), (0, 1), (1, 1)):
        stud = around(tray.inset(18).at(*corner), 9, 9)
        canvas.pill(stud, theme.CREAM, line=2)


def draw_tray(canvas: Canvas, frame: TableFrame) -> None:
    """Draw what is on the tray, apart from the dice, the sum and the caption."""
    view = frame.view
    if view.phase is not Phase.LAST_ROUND:
        _draw_banner(canvas, view)
    if view.rolling_off:
        return
    if view.state.winner is not None:
        _draw_cup(canvas, frame)
        return
    if view.phase is Phase.SKIPPING:
        _draw_sleep_sign(canvas, frame)
        return
    if isinstance(frame.ending, Banked):
        # It takes the place of the dice, which have nothing to do with the sum under them.
        _draw_hold_sign(canvas, view)
    elif not view.fresh_turn:
        _draw_earlier_rolls(canvas, frame)
    elif view.landed and not view.entering:
        draw_last_turn(canvas, layout.LAST_TURN, view)
    if _shows_rolls_left(view):
        limit = roll_limit(view.setup.rules)
        left = max(0, limit - _rolls_made(view))
        canvas.draw_cached(layout.ROLLS_LEFT, _draw_rolls_left, limit, left)


def draw_caption(canvas: Canvas, box: Box, view: View) -> None:
    """Draw a warning if there is one, or else a line about what is happening."""
    warning = narration.warning(view)
    if warning:
        width = min(box.w, canvas.width_of(warning, theme.BODY) + 36)
        canvas.pill(around(box.centre, width, box.h + 8), theme.CREAM, theme.THIN_LINE)
        canvas.text(warning, box.inset(16, 0), theme.BODY, theme.WARNING)
    else:
        canvas.text(narration.caption(view), box, theme.BODY, theme.WHITE)


def _draw_banner(canvas: Canvas, view: View) -> None:
    """Draw the ribbon that says whose turn it is, which pops up as the turn begins."""
    if view.rolling_off:
        colour, zoom = theme.WOOD, 1.0
    else:
        colour = colour_of(view.seat)
        zoom = stepped(overshoot(progress(view.turn_age, -0.08, 0.3)), 1 / 16)
    heading = narration.heading(view)
    draw_ribbon(canvas, layout.BANNER, heading, colour, theme.HEADING, layout.BANNER_WIDTH, zoom)


def _draw_cup(canvas: Canvas, frame: TableFrame) -> None:
    zoom = overshoot(progress(frame.view.age, 0, 0.4))
    angle = 2 * round(2 * wave(frame.time, 1))
    canvas.draw_symbol("cup", layout.CUP, size=1.9, zoom=zoom, angle=angle)


def _draw_hold_sign(canvas: Canvas, view: View) -> None:
    """Draw the sign that pops up on the felt when a player has held."""
    zoom = stepped(overshoot(progress(view.age, 0, 0.25)), 1 / 8)
    colour = colour_of(view.seat)
    canvas.draw_fitted("hold-sign", layout.HOLD_SIGN, _HOLD_SIGN_HEIGHT, colour, zoom=zoom)


def _draw_sleep_sign(canvas: Canvas, frame: TableFrame) -> None:
    """Draw three Zs in place of the dice, which swell one after another."""
    for index in range(3):
        at = layout.DICE.at(0.32 + 0.17 * index, 0.68 - 0.1 * index)
        grown = overshoot(progress(frame.view.turn_age - 0.3 * index, 0.2, 0.5))
        canvas.draw_symbol("doze", at, size=4, zoom=stepped(grown * (0.5 + 0.25 * index), 1 / 8))


def _shows_rolls_left(view: View) -> bool:
    return roll_limit(view.setup.rules) > 1


def _rolls_made(view: View) -> int:
    """Return how many rolls the turn has used, counting one that has no outcome yet."""
    if view.turn_ending:
        return len(view.landed)
    if view.awaits_result:
        return view.state.rolls + 1
    return view.state.rolls


def _draw_rolls_left(canvas: Canvas, box: Box, limit: int, left: int) -> None:
    """Draw a die for each roll that is left and a cross for each one used, or else a number."""
    canvas.pill(box, theme.CREAM, theme.THIN_LINE)
    if limit > _MOST_ROLL_ICONS:
        icon, label = box.inset(12, 0).cut_left(30, gap=2)
        canvas.draw_fitted("roll-sign", icon.centre, 26)
        canvas.text(rolls_left(left), label, theme.LARGE)
        return
    for index, cell in enumerate(around(box.centre, 26 * limit, box.h).columns(limit)):
        if index < left:
            canvas.draw_fitted("roll-sign", cell.centre, 25)
        else:
            canvas.draw_fitted("cross", cell.centre, 16)


def _earlier_rolls(view: View) -> tuple[Throw, ...]:
    """Return the rolls of this turn that have left the felt."""
    if not (view.in_the_air or view.entering):
        return view.landed[:-1]
    if has_a_roll_that_counts(view.state):
        return view.landed
    # Those that have landed belong to the turn before, or were undone by a second chance.
    return ()


def _draw_earlier_rolls(canvas: Canvas, frame: TableFrame) -> None:
    """Draw as many of the turn's latest rolls as fit along the bottom of the tray."""
    view, rolls = frame.view, _earlier_rolls(frame.view)
    if not rolls:
        return
    row = layout.EARLIER_ROLLS
    if _shows_rolls_left(view):
        row = row.cut_right(layout.ROLLS_LEFT.w)[1]
    most_dice = max(len(roll.faces) for roll in rolls)
    width = _SMALL_DIE_PITCH * min(_MOST_SMALL_DICE, most_dice)
    room_for = int(row.w / (width + _EARLIER_ROLL_GAP))
    for roll in rolls[-room_for:]:
        box, row = row.cut_left(width, gap=_EARLIER_ROLL_GAP)
        if roll is rolls[-1] and _is_leaving_the_felt(view, roll):
            _draw_shrinking_roll(canvas, box, frame, roll)
        else:
            canvas.draw_cached(box, _draw_small_roll, frame.die, roll.faces)


def _is_leaving_the_felt(view: View, roll: Throw) -> bool:
    """Return whether the last roll is sliding out of the way of the next one."""
    is_in_hoof = view.in_the_air and view.progress < timing.DICE_LEAVE_HOOF
    return is_in_hoof and len(roll.faces) <= _MOST_SMALL_DICE and view.age < LONG_AGO_SECONDS


def _draw_shrinking_roll(canvas: Canvas, box: Box, frame: TableFrame, roll: Throw) -> None:
    """Draw dice on their way from the felt to their box among the earlier rolls."""
    moved = smooth(progress(frame.view.progress, -0.04, timing.DICE_LEAVE_HOOF))
    edge = die_edge(roll)
    zoom = lerp(1, _SMALL_DIE_EDGE / edge, moved)
    cells = box.columns(len(roll.faces))
    for face, rest, cell in zip(roll.faces, resting_dice(roll), cells, strict=True):
        at = lerp_point(rest.at, cell.centre, moved)
        draw_die(canvas, frame.die, face, at, edge, spin=rest.spin, zoom=zoom)


def _draw_small_roll(canvas: Canvas, box: Box, die: Die, faces: tuple[int, ...]) -> None:
    if len(faces) > _MOST_SMALL_DICE:
        canvas.pill(box, theme.CREAM, line=2)
        canvas.text(str(sum(faces)), box, theme.SMALL)
        return
    for index, face in enumerate(faces):
        at = (box.x + (index + 0.5) * _SMALL_DIE_PITCH, box.centre[1])
        draw_die(canvas, die, face, at, _SMALL_DIE_EDGE)
