"""The piggy bank of the player whose turn it is."""

from pig_game.engine.events import Banked, Wiped
from pig_game.ui import theme
from pig_game.ui.render.box import STAGE
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import CRACK, TableFrame, pourings
from pig_game.ui.sprites.signs import draw_number

_AWAY = 320


def draw_bank(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    if view.rolling_off:
        return
    away = _AWAY + canvas.whole.right - STAGE.right
    if view.previous is not None and view.turn_age < 0.2:
        _draw_one(canvas, frame, view.previous, away * ease_in(view.turn_age / 0.2))
    _draw_one(
        canvas,
        frame,
        view.state.current,
        away * (1 - overshoot(progress(view.turn_age, 0.14, 0.46))),
    )


def _draw_one(canvas: Canvas, frame: TableFrame, seat: int, aside: float) -> None:
    view, outcome = frame.view, frame.view.outcome
    colour = theme.PLAYER_COLOURS[view.setup.seats[seat].colour].colour
    x, y = layout.BANK[0] + aside, layout.BANK[1]
    its_moment = outcome and outcome.player == seat and (frame.ending or seat != view.state.current)
    swell = squash = 0.0
    if its_moment and isinstance(outcome, Wiped):
        if view.age >= CRACK:
            apart = overshoot(progress(view.age, CRACK, CRACK + 0.25))
            canvas.draw_symbol(
                "bank-front", (x - 22 * apart, y + 4), colour=colour, angle=stepped(-15 * apart, 3)
            )
            canvas.draw_symbol(
                "bank-back", (x + 22 * apart, y + 4), colour=colour, angle=stepped(15 * apart, 3)
            )
            return
        x += 4 * wave(view.age, 14) * (view.age > CRACK - 0.35)
    elif its_moment and isinstance(outcome, Banked):
        coins = pourings(outcome, view.usual_turn, view.rescued)
        first, last = coins[0][1], coins[-1][1]
        swell = (
            0.16
            * progress(view.age, first - 0.05, last)
            * (1 - progress(view.age, last + 0.1, last + 0.4))
        )
        squash = 0.04 * wave(view.age, 7) * (first < view.age < last + 0.1)
    zoom = stepped(1 + swell, 0.04)
    canvas.draw_symbol("big-bank", (x, y), colour=colour, zoom=zoom, squash=stepped(squash, 0.04))
    if its_moment and isinstance(outcome, Wiped) and view.age > CRACK - 0.35:
        canvas.draw_symbol("bank-crack", (x, y))
    draw_number(
        canvas, round(frame.banked(seat)), (x + 6, y - 58 * zoom), layout.BANK_DIGITS, theme.WHITE
    )
