"""The tray around the dice: whose turn it is, the turn's earlier rolls, and a line of words."""

from pig_game.engine.events import Banked
from pig_game.engine.rules import roll_limit
from pig_game.play import narration
from pig_game.play.pace import LONG_AGO, Phase
from pig_game.play.view import Throw, View
from pig_game.text.table import rolls_left
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import lerp, lerp_point, overshoot, progress, smooth, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.scenes.table.last_turn import draw_last_turn
from pig_game.ui.scenes.table.throws import LET_GO, edge_of, resting
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.signs import draw_board, draw_ribbon

HOLD_SIGN = 128
_MOST_SHOWN = 5  # rolls left
_SMALL_DIE, _LISTED = 22, 3


def draw_empty_tray(canvas: Canvas) -> None:
    draw_board(canvas, layout.TRAY, theme.FELT, rim=20)
    canvas.panel(
        layout.FELT.inset(3).cut_top(16)[0],
        theme.mix(theme.FELT, theme.DARK_FELT, 0.6),
        15,
        0,
        drop=0,
    )
    canvas.draw_symbol("felt-light", layout.FELT.centre)
    for corner in ((0, 0), (1, 0), (0, 1), (1, 1)):
        canvas.pill(around(layout.TRAY.inset(18).at(*corner), 9, 9), theme.CREAM, 2)


def draw_tray(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    colour = theme.WOOD if view.rolling_off else theme.PLAYER_COLOURS[view.seat.colour].colour
    zoom = (
        1 if view.rolling_off else stepped(overshoot(progress(view.turn_age, -0.08, 0.3)), 1 / 16)
    )
    if view.phase is not Phase.LAST_ROUND:
        draw_ribbon(canvas, layout.BANNER, narration.heading(view), colour, 28, 480, zoom)
    if view.state.winner is not None:
        grown = overshoot(progress(view.age, 0, 0.4))
        canvas.draw_symbol(
            "cup",
            layout.DICE.at(0.5, 0.97),
            1.9,
            zoom=grown,
            angle=2 * round(2 * wave(frame.time, 1)),
        )
    elif isinstance(frame.ending, Banked):
        # The dice have nothing to do with the sum that is now under them.
        zoom = stepped(overshoot(progress(view.age, 0, 0.25)), 1 / 8)
        canvas.draw_fitted(
            "hold-sign",
            layout.DICE.moved(0, 4).centre,
            HOLD_SIGN,
            theme.PLAYER_COLOURS[view.seat.colour].colour,
            zoom,
        )
    elif not (view.fresh_turn or view.rolling_off):
        _draw_earlier_rolls(canvas, frame)
    elif view.fresh_turn and view.outcome and view.landed and not view.entering:
        draw_last_turn(canvas, view)
    if _counts_rolls(view) and not view.rolling_off and view.state.winner is None:
        canvas.draw_cached(
            layout.ROLLS_LEFT, _draw_rolls_left, view.setup.rules.max_rolls, _rolls_left(view)
        )


def draw_caption(canvas: Canvas, view: View) -> None:
    box = layout.CAPTION
    if warning := narration.warning(view):
        width = min(box.w, canvas.width_of(warning, 19) + 36)
        canvas.pill(around(box.centre, width, box.h + 8), theme.CREAM, theme.THIN_LINE)
        canvas.text(warning, box.inset(16, 0), 19, theme.WARNING)
    else:
        canvas.text(narration.caption(view), box, 19, theme.WHITE)


def _counts_rolls(view: View) -> bool:
    return roll_limit(view.setup.rules) > 1


def _rolls_left(view: View) -> int:
    made = len(view.landed) if view.turn_ending else view.state.rolls + view.awaits_result
    return max(0, view.setup.rules.max_rolls - made)


def _draw_rolls_left(canvas: Canvas, box: Box, limit: int, left: int) -> None:
    """A die for each, or else a number."""
    canvas.pill(box, theme.CREAM, theme.THIN_LINE)
    inside = box.inset(12, 0)
    if limit > _MOST_SHOWN:
        sign, words = inside.cut_left(30, 2)
        canvas.draw_fitted("roll-sign", sign.centre, 26)
        canvas.text(rolls_left(left), words, 22)
        return
    for number, cell in enumerate(around(box.centre, 26 * limit, box.h).columns(limit)):
        if number < left:
            canvas.draw_fitted("roll-sign", cell.centre, 25)
        else:
            canvas.draw_fitted("cross", cell.centre, 16)


def _draw_earlier_rolls(canvas: Canvas, frame: TableFrame) -> None:
    """As many of the latest as fit. The last is still on the felt until the next is thrown."""
    view = frame.view
    on_the_felt = not (view.in_the_air or view.entering)
    rolls = view.landed[:-1] if on_the_felt else view.landed * bool(view.state.turn_total)
    if not rolls:
        return
    pitch = 12 + (_SMALL_DIE + 3) * min(_LISTED, max(len(roll.faces) for roll in rolls))
    rolls = rolls[-int((layout.EARLIER.w - layout.ROLLS_LEFT.w * _counts_rolls(view)) / pitch) :]
    for number, roll in enumerate(rolls):
        place = Box(
            layout.EARLIER.x + number * pitch, layout.EARLIER.y, pitch - 12, layout.EARLIER.h
        )
        leaving = view.in_the_air and roll is rolls[-1] and view.progress < LET_GO
        if leaving and len(roll.faces) <= _LISTED and view.age < LONG_AGO:
            _draw_leaving(canvas, frame, roll, place)
        else:
            canvas.draw_cached(place, _draw_small_roll, frame.die, roll.faces)


def _draw_leaving(canvas: Canvas, frame: TableFrame, roll: Throw, place: Box) -> None:
    t, size = smooth(progress(frame.view.progress, -0.04, LET_GO)), edge_of(roll)
    for face, (at, spin), cell in zip(
        roll.faces, resting(roll), place.columns(len(roll.faces)), strict=True
    ):
        zoom = lerp(1, _SMALL_DIE / size, t)
        dice.draw_die(canvas, frame.die, face, lerp_point(at, cell.centre, t), size, spin, zoom)


def _draw_small_roll(canvas: Canvas, box: Box, die: dice.Die, faces: tuple[int, ...]) -> None:
    if len(faces) > _LISTED:
        canvas.pill(box, theme.CREAM, 2)
        canvas.text(str(sum(faces)), box, theme.SMALL)
    else:
        for number, face in enumerate(faces):
            dice.draw_die(
                canvas,
                die,
                face,
                (box.x + (number + 0.5) * (_SMALL_DIE + 3), box.centre[1]),
                _SMALL_DIE,
            )
