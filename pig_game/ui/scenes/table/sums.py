"""The line under the dice: the sum being made, or a reminder of the last roll."""

from collections import Counter

from pig_game.engine.events import Banked, Busted, Scored, Wiped
from pig_game.play import narration
from pig_game.play.view import View
from pig_game.text import table as say
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas, remembered
from pig_game.ui.render.easing import overshoot, share, smooth, towards
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.sprites.dice import draw_die

_TERMS, _ANSWER = 38, 62
_FLIGHT = 0.2
_SMALL_DIE = 30
_LISTED = 6


def draw_sum(canvas: Canvas, view: View, box: Box, dice: Point) -> None:
    moment = view.moment
    if view.question and view.throw:
        terms = say.question(view.question.scored, view.throw.faces)
        _draw_line(canvas, box, terms, view.question.typed + "_" if view.question.typed else "?")
    elif view.in_the_air:
        if view.state.turn_total:
            _draw_line(canvas, box, f"{view.state.turn_total} + ?", "")
    elif isinstance(moment, Scored):
        _draw_score(canvas, view, moment, box, dice)
    elif isinstance(moment, Busted | Wiped):
        splat = overshoot(share(view.age, 0.1, 0.1 + theme.POP))
        for across, height in ((-62, 54), (58, 46), (0, 92)):
            canvas.prop("mud", (box.centre[0] + across, box.centre[1]), height, zoom=splat)
        words = "Wipe-out!" if isinstance(moment, Wiped) else "Bust!"
        canvas.text(words, box, 48, theme.WHITE, outline=5, zoom=splat)
    elif isinstance(moment, Banked):
        score = view.state.scores[moment.player]
        terms = f"{score - moment.points} + {moment.points} ="
        _draw_line(
            canvas,
            box,
            terms,
            str(score),
            theme.mix(theme.KITS[view.seat.colour].colour, theme.WHITE, 0.2),
        )


def draw_last_roll(canvas: Canvas, view: View, box: Box) -> None:
    if not view.throw or not view.moment:
        return
    seat, faces = view.setup.seats[view.moment.player], view.throw.faces
    shown = (
        [(face, 1) for face in faces] if len(faces) <= _LISTED else sorted(Counter(faces).items())
    )
    pitch = _SMALL_DIE + 10
    words = say.last_move(seat.name, narration.outcome(view))
    text_width = min(box.w - 40 - pitch * len(shown), canvas.width_of(words, theme.SMALL))
    strip = around(box.centre, 36 + pitch * len(shown) + text_width, 58)
    canvas.panel(strip, theme.DARK_FELT, 14, 0, drop=0)
    row, label = strip.inset(12, 2).cut_left(pitch * len(shown), 10)
    for (face, many), cell in zip(shown, row.columns(len(shown)), strict=True):
        if len(faces) > _LISTED:
            tag, cell = cell.cut_bottom(18)
            canvas.text(f"×{many}", tag, theme.SMALLEST, theme.WHITE)
        draw_die(canvas, seat.colour, face, cell.centre, _SMALL_DIE - 2 * (len(faces) > _LISTED))
    canvas.text(words, label, theme.SMALL, theme.WHITE, LEFT)


def _draw_score(canvas: Canvas, view: View, scored: Scored, box: Box, dice: Point) -> None:
    if scored.special:
        burst, zoom = box.at(0.91, 0.3), overshoot(share(view.age, 0, theme.POP))
        canvas.prop("burst", burst, 92, zoom=zoom)
        words = f"+{scored.points}!" if scored.bonus else f"×{scored.multiplier}!"
        canvas.text(words, around(burst, 78, 40), 30, zoom=zoom)
        box = box.inset(104, 0)
    zoom = overshoot(share(view.age, _FLIGHT / 2, _FLIGHT + theme.POP / 2))
    _draw_line(
        canvas,
        box,
        say.addition(scored, view.throw.faces if view.throw else ()),
        str(scored.turn_total),
        zoom=zoom,
    )
    if view.age < _FLIGHT:
        at = towards(dice, box.centre, smooth(share(view.age, 0, _FLIGHT)))
        canvas.text(f"+{scored.points}", around(at, 200, 60), _TERMS, theme.GOLD, outline=4)


@remembered
def _draw_line(
    canvas: Canvas, box: Box, terms: str, answer: str, colour: str = theme.GOLD, zoom: float = 1
) -> None:
    answer_width = canvas.width_of(answer, _ANSWER) + 24 if answer else 0
    terms_width = min(box.w - answer_width, canvas.width_of(terms, _TERMS))
    left, right = around(box.centre, terms_width + answer_width, box.h).cut_left(terms_width)
    canvas.text(terms, left.inset(0, 10), _TERMS, theme.WHITE, RIGHT)
    canvas.text(answer, right, _ANSWER, colour, outline=5, zoom=zoom)
