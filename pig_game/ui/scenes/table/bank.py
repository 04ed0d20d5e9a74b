"""This module draws the piggy bank of the player whose turn it is."""

from pig_game.engine.events import Banked, Outcome, Swapped
from pig_game.play.pace import Phase
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame, colour_of
from pig_game.ui.effects import Act
from pig_game.ui.render.box import STAGE, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import (
    arc,
    ease_in,
    lerp,
    lerp_point,
    overshoot,
    progress,
    pulse,
    stepped,
    wave,
)
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.race import racer_position
from pig_game.ui.sprites.signs import draw_number

_SLIDE_OUT_SECONDS = 0.2
_SHAKES_AT = timing.BANK_CRACKS_AT - 0.35
_SUCKED_UP_SECONDS = 0.45
_DROPPED_SECONDS = 0.4


def draw_banks(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the current player's bank, which slides in as the last player's slides out."""
    view = frame.view
    if view.rolling_off or view.phase is Phase.SWAPPING:
        return
    x, y = layout.BANK
    distance = layout.BANK_SLIDE_DISTANCE + canvas.whole.right - STAGE.right
    if view.previous is not None and view.turn_age < _SLIDE_OUT_SECONDS:
        gone = ease_in(view.turn_age / _SLIDE_OUT_SECONDS)
        _draw_bank(canvas, frame, view.previous, (x + distance * gone, y))
    arrived = overshoot(progress(view.turn_age, 0.14, 0.46))
    _draw_bank(canvas, frame, view.state.current, (x + distance * (1 - arrived), y))


def draw_swapping_bank(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the bank as it is sucked into the race's whirlwind, and dropped with a new score."""
    view, swapped = frame.view, frame.view.outcome
    if view.phase is not Phase.SWAPPING or not isinstance(swapped, Swapped):
        return
    lifted = progress(view.age - timing.WHIRLWIND_LIFTS_AT, 0, _SUCKED_UP_SECONDS)
    dropped = progress(view.age - timing.WHIRLWIND_SETS_DOWN_AT, -_DROPPED_SECONDS, 0)
    aloft = ease_in(lifted) * (1 - dropped)
    if aloft == 1:
        return
    racers = [racer_position(frame, seat) for seat in (swapped.player, swapped.rival)]
    x, y = arc(layout.BANK, lerp_point(racers[0], racers[1], 0.5), 90, aloft)
    zoom = stepped(lerp(1, 0.25, aloft), 1 / 8)
    canvas.draw_symbol(
        "big-bank",
        (x, y),
        colour=colour_of(view.seat),
        zoom=zoom,
        angle=0 if dropped == 1 else stepped(10 * wave(view.age, 2.5), 5),
        squash=stepped(0.2 * pulse(view.age - timing.WHIRLWIND_SETS_DOWN_AT, 0, 0.25), 0.05),
    )
    # On the way up it still has the score that the rival ends with.
    score = swapped.scores[swapped.player if dropped else swapped.rival]
    draw_number(canvas, score, (x + 6, y - 58 * zoom), theme.HUGE, theme.WHITE, zoom=zoom)


def _draw_bank(canvas: Canvas, frame: TableFrame, seat: int, at: Point) -> None:
    """Draw one player's bank, which may be filling up or breaking."""
    view, (x, y) = frame.view, at
    colour = colour_of(view.setup.seats[seat])
    outcome = _outcome_for_bank(frame, seat)
    breaks = outcome is not None and frame.act is Act.BREAK_BANK
    if breaks and view.age >= timing.BANK_CRACKS_AT:
        _draw_halves(canvas, at, colour, view.age - timing.BANK_CRACKS_AT)
        return
    is_cracking = breaks and view.age > _SHAKES_AT
    if is_cracking:
        x += 4 * wave(view.age, 14)
    zoom, squash = _swelling(view, outcome) if isinstance(outcome, Banked) else (1, 0)
    canvas.draw_symbol("big-bank", (x, y), colour=colour, zoom=zoom, squash=squash)
    if is_cracking:
        canvas.draw_symbol("bank-crack", (x, y))
    score = round(frame.shown_score(seat))
    draw_number(canvas, score, (x + 6, y - 58 * zoom), theme.HUGE, theme.WHITE)


def _outcome_for_bank(frame: TableFrame, seat: int) -> Outcome | None:
    """Return the outcome that is ending this player's turn, or has just ended it."""
    outcome = frame.view.outcome
    if outcome and outcome.player == seat and (frame.ending or seat != frame.view.state.current):
        return outcome
    return None


def _swelling(view: View, banked: Banked) -> tuple[float, float]:
    """Return the zoom and the squash of a bank as coins drop into it."""
    flights = timing.flights_to_bank(view, banked)
    first, last = flights[0].lands, flights[-1].lands
    filled = progress(view.age, first - 0.05, last)
    settled = progress(view.age, last + 0.1, last + 0.4)
    squash = 0.04 * wave(view.age, 7) if first < view.age < last + 0.1 else 0
    return stepped(1 + 0.16 * filled * (1 - settled), 0.04), stepped(squash, 0.04)


def _draw_halves(canvas: Canvas, at: Point, colour: str, seconds_broken: float) -> None:
    """Draw a broken bank as it falls apart."""
    x, y = at
    apart = overshoot(progress(seconds_broken, 0, 0.25))
    for symbol, direction in (("bank-front", -1), ("bank-back", 1)):
        angle = stepped(direction * 15 * apart, 3)
        canvas.draw_symbol(symbol, (x + direction * 22 * apart, y + 4), colour=colour, angle=angle)
