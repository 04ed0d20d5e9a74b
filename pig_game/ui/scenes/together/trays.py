"""This module draws each player's tray: their tally marks, their bank and their key."""

from pig_game.engine.events import Banked, Wiped
from pig_game.play.together.hold_keys import HoldKey
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import colour_of
from pig_game.ui.input.own_keys import ARROW_ANGLES, PAD
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, pulse, stepped
from pig_game.ui.scenes.together.frame import TogetherFrame
from pig_game.ui.scenes.together.layout import Place
from pig_game.ui.sprites.signs import draw_board, draw_number
from pig_game.ui.sprites.tallies import draw_tallies, lay_out

_RIM = 7
_RESTING_FELT = "#6f9a86"
_PULSES_PER_SECOND = 2
_BANK_WIDTH = 220  # at size 1
# These stand in for a claimed key's name.
_MOUSE = "mouse"
_UNCLAIMED = "?"


def draw_empty_tray(canvas: Canvas, box: Box) -> None:
    draw_board(canvas, box, theme.FELT, rim=_RIM)


def draw_tray(canvas: Canvas, frame: TogetherFrame, seat: int) -> None:
    """Draw all that is on a player's tray, apart from their dice. It is pale while they are out."""
    place = frame.layout.places[seat]
    if seat not in frame.seats_in:
        canvas.panel(place.tray.inset(_RIM), _RESTING_FELT, line=theme.THIN_LINE, drop=0)
    if seat in frame.view.state.away:
        return
    if place.tallies and (seat in frame.seats_in or frame.pigs[seat].stake):
        canvas.draw_cached(place.tallies, _draw_tally_slip, frame.pigs[seat].stake)
    if place.bank:
        _draw_bank(canvas, frame, seat, place.bank)
    _draw_key_or_sign(canvas, frame, seat, place.key)


def bank_slot(place: Place) -> Point:
    """Return where a player's coins go when they hold."""
    return place.bank.at(0.5, 0.25) if place.bank else place.key.centre


def _draw_tally_slip(canvas: Canvas, box: Box, points: int) -> None:
    canvas.paper(box)
    draw_tallies(canvas, lay_out(box.inset(4, 1), points), points, theme.DARK_GOLD)


def _draw_bank(canvas: Canvas, frame: TogetherFrame, seat: int, box: Box) -> None:
    """Draw a piggy bank with its score, which swells as it fills and breaks in a wipe."""
    pig, size = frame.pigs[seat], min(box.w, 110) / _BANK_WIDTH
    x, y = box.centre[0], box.centre[1] + 56 * size
    colour = colour_of(pig.view.seat)
    if isinstance(pig.ending, Wiped) and pig.view.age >= timing.BANK_CRACKS_AT:
        for half, side in (("bank-front", -1), ("bank-back", 1)):
            canvas.draw_symbol(half, (x + 16 * side * size, y), size, colour, angle=12 * side)
        return
    swelling = pulse(pig.view.age, 0.45, 1.3) if isinstance(pig.ending, Banked) else 0
    canvas.draw_symbol("big-bank", (x, y), size, colour, zoom=stepped(1 + 0.16 * swelling, 0.04))
    score = round(frame.shown_score(seat))
    text_size = theme.HEADING if score < 1000 else theme.BODY
    draw_number(canvas, score, (x + 4, y - 58 * size), text_size, theme.WHITE)


def _draw_key_or_sign(canvas: Canvas, frame: TogetherFrame, seat: int, box: Box) -> None:
    """Draw the key of a person who is in, or else a sign that says why there is none to press."""
    view = frame.view
    if frame.has_held(seat):
        canvas.draw_within("tick", box.inset(3))
    elif seat not in frame.seats_in and view.claimer is None:
        if not view.state.is_over:
            canvas.draw_within(
                "splat" if frame.pigs[seat].is_falling else "hourglass", box.inset(7)
            )
    elif seat not in view.people:
        canvas.draw_within("robot", box.inset(5))
    else:
        _draw_key(canvas, frame, seat, box)


def _draw_key(canvas: Canvas, frame: TogetherFrame, seat: int, box: Box) -> None:
    """Draw a key cap, which pulses while it is wanted and is locked during a forced roll."""
    view, pig = frame.view, frame.pigs[seat]
    is_wanted = seat == view.claimer or (frame.is_drumming and view.can_hold(seat))
    zoom = 1.0
    if is_wanted and not frame.reduced_motion:
        zoom = stepped(1 + 0.2 * hop(frame.time * _PULSES_PER_SECOND % 1), 0.05)
    name = _key_name(view.keys[seat], frame)
    at_origin = around((0, 0), box.w, box.h)
    cap = canvas.compose(at_origin.inset(-8), _draw_cap, at_origin, name, is_wanted)
    canvas.stamp(cap, box.centre, zoom)
    if pig.view.state.must_roll:
        canvas.draw_fitted("lock", box.at(0.8, 0.8), 36)


def _key_name(key: HoldKey | None, frame: TogetherFrame) -> str:
    if key:
        return key.name
    if frame.view.claimer is not None:
        return _UNCLAIMED
    if len(frame.view.people) > 1:
        return _MOUSE
    return PAD if frame.by_pad else "ENTER"


def _draw_cap(canvas: Canvas, box: Box, name: str, is_lit: bool) -> None:
    canvas.panel(box.moved(0, 3), theme.INK, corner=12, line=0, drop=0)
    face = box.moved(0, -2)
    canvas.panel(
        face, theme.GOLD if is_lit else theme.WHITE, corner=12, line=theme.THIN_LINE, drop=0
    )
    if name == _MOUSE:
        canvas.draw_within("mouse", face.inset(8))
    elif name == PAD:
        picture, letter = face.inset(6, 4).rows(2)
        canvas.draw_within("pad", picture, theme.DIM)
        canvas.text("X", letter, theme.BODY)
    elif name == "ENTER":
        canvas.draw_within("enter-key", face.inset(11))
    elif name == "HOME":
        canvas.draw_within("home", face.inset(9))
    elif name in ARROW_ANGLES:
        canvas.draw_symbol("then", face.centre, angle=ARROW_ANGLES[name])
    elif len(name) == 1:
        canvas.text(name, face, theme.TITLE)
    else:
        canvas.text(_(name), face.inset(3), theme.SMALL)
