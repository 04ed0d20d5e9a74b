"""The line under the dice: the sum being made, or what has just happened."""

import math

from pig_game.engine.events import Banked, Scored
from pig_game.play import narration
from pig_game.text import table as say
from pig_game.ui import theme
from pig_game.ui.render.box import around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import pulse, share
from pig_game.ui.render.lettering import RIGHT
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.shot import COIN_FLIGHT, Shot, landings
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.signs import draw_number

_TERMS, _ANSWER = 38, 58


def draw_sum(canvas: Canvas, shot: Shot) -> None:
    view, moment = shot.view, shot.view.moment
    if view.question and view.throw:
        typed = view.question.typed
        _draw_line(
            canvas,
            say.question(view.question.scored, view.throw.faces),
            f"{typed}_" if typed else "?",
        )
    elif view.in_the_air and not view.rolling_off:
        if view.state.turn_total and view.dice <= dice.FEW:
            _draw_line(canvas, f"{view.state.turn_total} + ?", "")
    elif isinstance(moment, Scored) and view.throw and not view.fresh_turn:
        # It counts up as the pips pop, and is true at every step.
        counted = landings(moment.points)[-1] - COIN_FLIGHT
        so_far = math.ceil(moment.points * share(view.age, -0.01, counted + 0.01))
        terms = (
            say.addition(moment, view.throw.faces)
            if so_far == moment.points
            else say.plus(moment.before, so_far)
        )
        zoom = 1 + 0.3 * pulse(view.age, counted, counted + 0.2)
        _draw_line(canvas, terms, str(moment.before + so_far), str(moment.turn_total), zoom=zoom)
    elif isinstance(moment, Banked) and view.turn_ending:
        score, colour = view.state.scores[moment.player], theme.KITS[view.seat.colour].colour
        before, so_far = score - moment.points, max(1, moment.points - shot.stake)
        _draw_line(
            canvas,
            say.plus(before, so_far),
            str(before + so_far),
            str(score),
            theme.mix(colour, theme.WHITE, 0.25),
        )
    else:
        canvas.text(narration.headline(view), layout.SUM.inset(0, 8), 30, theme.WHITE, outline=3)


def _draw_line(
    canvas: Canvas,
    terms: str,
    answer: str,
    room_for: str = "",
    colour: str = theme.GOLD,
    zoom: float = 1,
) -> None:
    box = layout.SUM
    answer_width = canvas.width_of(room_for or answer, _ANSWER) + 26 if answer or room_for else 0
    terms_width = min(box.w - answer_width, canvas.width_of(terms, _TERMS))
    left, right = around(box.centre, terms_width + answer_width, box.h).cut_left(terms_width)
    canvas.text(terms, left.inset(0, 6), _TERMS, theme.WHITE, RIGHT)
    draw_number(canvas, answer, right.centre, _ANSWER, colour, zoom)
