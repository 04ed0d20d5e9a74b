"""The felt tray: whose turn it is, the dice, and what they mean."""

from collections.abc import Sequence

from pig_game.engine.events import Busted, Scored, Wiped
from pig_game.play import narration
from pig_game.play.view import Throw, View
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, share
from pig_game.ui.scenes.table.sums import draw_last_roll, draw_sum
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.winner import draw_winner

BOX = Box(340, 206, 632, 388)
FELT = BOX.inset(16)
HEAD = Box(FELT.x + 14, FELT.y + 10, FELT.w - 28, 44)
PICKER = HEAD.cut_right(200)[0]

DICE = Box(FELT.x + 14, HEAD.bottom + 4, FELT.w - 28, 188)
_SUM = Box(FELT.x + 14, DICE.bottom, FELT.w - 28, 66)
_MESSAGE = Box(FELT.x + 14, _SUM.bottom, FELT.w - 28, 34)


_POPPING = 12
_BEFORE_RINGS = 0.04


def draw_tray(canvas: Canvas, view: View, still: bool) -> None:
    canvas.panel(BOX, theme.WOOD, 34)
    canvas.panel(FELT, theme.FELT, 22, drop=0)
    _draw_heading(canvas, view)
    if view.rolling_off and view.throw:
        _draw_roll_off(canvas, view, view.throw, still)
        return
    if view.state.winner is not None:
        draw_winner(canvas, view.seat, DICE.at(0.5, 1), view.age + 1)
        draw_last_roll(canvas, view, _SUM.moved(0, 16))
        return
    _draw_message(canvas, view)
    if view.fresh_turn:
        draw_last_roll(canvas, view, _SUM)
    if view.entered or (view.fresh_turn and view.takes_faces):
        _draw_entries(canvas, view)
    elif view.fresh_turn or not view.throw:
        zoom = overshoot(share(view.turn_age, 0.03, theme.POP)) if view.dice <= _POPPING else 1
        dice.draw_waiting(canvas, dice.spots(DICE, view.dice, 0, True), view.seat.colour, zoom)
    else:
        _draw_roll(canvas, view, view.throw, still)
    if not view.fresh_turn:
        draw_sum(canvas, view, _SUM, DICE.centre)


def _draw_heading(canvas: Canvas, view: View) -> None:
    room = HEAD
    if view.setup.rules.pick_dice and not view.rolling_off:
        room = HEAD.cut_right(PICKER.w, theme.GAP)[1]
    words = narration.heading(view)
    zoom = 1.0
    if not view.rolling_off:
        zoom = overshoot(share(view.turn_age, -0.1, theme.POP))
        width = min(room.w, canvas.width_of(words, 28) + 50)
        colour = theme.KITS[view.seat.colour].colour
        canvas.pill(around(room.centre, width * zoom, room.h), colour, theme.THIN_LINE)
    canvas.text(words, room.inset(18, 4), 28, theme.WHITE, outline=3, zoom=zoom)


def _draw_message(canvas: Canvas, view: View) -> None:
    if warning := narration.warning(view):
        width = min(_MESSAGE.w, canvas.width_of(warning, theme.BODY) + 40)
        canvas.pill(around(_MESSAGE.centre, width, _MESSAGE.h), theme.CREAM, theme.THIN_LINE)
        canvas.text(warning, _MESSAGE.inset(16, 4), colour=theme.WARNING)
    else:
        canvas.text(narration.message(view), _MESSAGE, theme.LARGE, theme.WHITE)


def _draw_roll_off(canvas: Canvas, view: View, throw: Throw, still: bool) -> None:
    seats = [view.setup.seats[owner] for owner in throw.owners]
    lanes = (DICE.moved(0, 14) if len(seats) < 5 else DICE._replace(h=DICE.h + 60)).grid(
        min(4, len(seats)), 1 + (len(seats) > 4)
    )
    names: list[Box] = []
    places: tuple[dice.Spot, ...] = ()
    for lane, owner in zip(lanes, throw.owners, strict=False):
        name, area = lane.cut_bottom(34)
        names.append(name.inset(3, 0))
        places += dice.spots(area.inset(4, 3), 1, throw.number * 10 - owner, True)
    best = 0 if view.in_the_air else max(throw.faces)
    rings = [theme.GOLD if face == best else None for face in throw.faces]
    for seat, name in zip(seats, names, strict=True):
        canvas.text(seat.name, name, colour=theme.WHITE)
    _draw_dice(canvas, view, throw, places, still, rings)
    canvas.text(narration.roll_off(view, throw), _MESSAGE, 28, theme.WHITE)


def _draw_roll(canvas: Canvas, view: View, throw: Throw, still: bool) -> None:
    places = dice.spots(DICE, len(throw.faces), throw.number)
    rings: list[str | None] = []
    if isinstance(view.moment, Busted | Wiped) and view.turn_ending:
        rings = [theme.RED if face == view.setup.rules.bad_number else None for face in throw.faces]
    elif isinstance(view.moment, Scored) and view.moment.special and not view.awaits_result:
        rings = [theme.GOLD] * len(places)
    _draw_dice(canvas, view, throw, places, still, rings if view.age > _BEFORE_RINGS else ())


def _draw_dice(
    canvas: Canvas,
    view: View,
    throw: Throw,
    places: tuple[dice.Spot, ...],
    still: bool,
    rings: Sequence[str | None],
) -> None:
    colours = tuple(view.setup.seats[owner].colour for owner in throw.owners)
    if view.in_the_air and still:
        for spot, colour in zip(places, colours, strict=True):
            dice.draw_waiting(canvas, (spot,), colour, zoom=0.8)
    else:
        progress = view.progress if view.in_the_air else 1
        dice.draw_throw(canvas, places, colours, throw.faces, progress, tuple(rings))


def _draw_entries(canvas: Canvas, view: View) -> None:
    """The faces of real dice so far, and a blank for each one still to come."""
    for number, spot in enumerate(dice.spots(DICE, view.dice, 0, True)):
        if number < len(view.entered):
            dice.draw_die(canvas, view.seat.colour, view.entered[number], spot.at, spot.size)
        else:
            blank = around(spot.at, spot.size, spot.size)
            canvas.panel(blank, theme.DARK_FELT, spot.size / 5, 2, theme.CREAM, drop=0)
            canvas.text("?", blank, max(theme.SMALLEST, spot.size // 2), theme.CREAM)
