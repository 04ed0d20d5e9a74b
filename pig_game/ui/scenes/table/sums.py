"""The line under the dice: the sum being made, or what has just happened."""

from pig_game.engine.events import Banked, Scored
from pig_game.play import narration
from pig_game.text import table as say
from pig_game.ui import theme
from pig_game.ui.render.box import around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import pulse
from pig_game.ui.render.lettering import RIGHT
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame, landings
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.signs import draw_number

_TERMS, _EQUALS, _SIGN = 38, 32, 46


def draw_sum(canvas: Canvas, frame: TableFrame) -> None:
    view, outcome = frame.view, frame.view.outcome
    if view.question and view.throw:
        typed = view.question.typed
        _draw_line(
            canvas,
            say.question(view.question.scored, view.throw.faces, view.throw.sides),
            f"{typed}_" if typed else "?",
        )
    elif view.in_the_air and not view.rolling_off:
        if view.state.turn_total and view.dice <= dice.FEW:
            _draw_line(canvas, f"{view.state.turn_total} + ?", "", sign="snout-coin")
    elif isinstance(outcome, Scored) and view.throw and not view.fresh_turn:
        counted = landings(outcome.points)[-1]
        terms, zoom = (
            say.addition(outcome, view.throw.faces),
            1 + 0.3 * pulse(view.age, counted, counted + 0.2),
        )
        sign = "snout-coin" * bool(outcome.before)
        _draw_line(
            canvas, terms, str(frame.stake or ""), str(outcome.turn_total), zoom=zoom, sign=sign
        )
    elif isinstance(outcome, Banked) and view.turn_ending:
        score, colour = (
            view.state.scores[outcome.player],
            theme.PLAYER_COLOURS[view.seat.colour].colour,
        )
        terms = say.plus(score - outcome.points, outcome.points)
        _draw_line(
            canvas, terms, str(score), colour=theme.mix(colour, theme.WHITE, 0.25), sign="bank-sign"
        )
    else:
        canvas.text(narration.headline(view), layout.SUM.inset(0, 8), 30, theme.WHITE, outline=3)


def _draw_line(
    canvas: Canvas,
    terms: str,
    shown: str,
    answer: str = "",
    colour: str = theme.GOLD,
    zoom: float = 1,
    sign: str = "",
) -> None:
    """`shown` counts up to the answer, and the equals sign waits until it is true.

    `sign` is a picture of what the first number stands for.
    """
    box, answer = layout.SUM.cut_left(_SIGN * bool(sign))[1], answer or shown
    answer_width = _EQUALS + canvas.width_of(answer, layout.SUM_DIGITS) * 1.1 + 26 if answer else 0
    terms_width = min(box.w - answer_width, canvas.width_of(terms, _TERMS))
    left, right = around(box.centre, terms_width + answer_width, box.h).cut_left(terms_width)
    equals, right = right.cut_left(_EQUALS)
    canvas.text(terms, left.inset(0, 6), _TERMS, theme.WHITE, RIGHT)
    if sign:
        canvas.draw_fitted(sign, (left.x - _SIGN / 2, left.centre[1]), 32, colour)
    if shown and shown == answer:
        canvas.text("=", equals.inset(0, 6), _TERMS, theme.WHITE, RIGHT)
    elif shown and answer.isdecimal():
        canvas.draw_fitted("right", equals.moved(5, 0).centre, 32, theme.WHITE)
    draw_number(canvas, shown, right.centre, layout.SUM_DIGITS, colour, zoom)
