"""This module draws the line under the dice: the sum being made, or what has just happened."""

from dataclasses import dataclass

from pig_game.engine.events import Banked, Scored
from pig_game.play import narration
from pig_game.play.view import Throw, View
from pig_game.text import sums as say
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame, colour_of
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import pulse
from pig_game.ui.render.lettering import RIGHT
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.signs import draw_number

_EQUALS_WIDTH = 32
_ICON_WIDTH = 46
_ICON_HEIGHT = 32


@dataclass(frozen=True, kw_only=True)
class _Sum:
    """A sum is some terms and their answer, such as "11 + 8 = 19"."""

    terms: str
    answer: str = ""
    counted: str | None = None  # is shown in place of the answer, while it counts up to it
    icon: str = ""  # shows what the first term stands for
    colour: str = theme.GOLD
    zoom: float = 1


def draw_sum(canvas: Canvas, box: Box, frame: TableFrame) -> None:
    """Draw the sum that goes with the dice, or a headline if there is none."""
    view, outcome = frame.view, frame.view.outcome
    if view.dare:
        # Its card covers the sum.
        return
    if view.question and view.throw:
        terms = say.question(view.question.scored, view.throw.faces, view.throw.sides)
        typed = f"{view.question.typed}_" if view.question.typed else "?"
        _draw_sum(canvas, box, _Sum(terms=terms, answer=typed))
    elif view.in_the_air and not view.rolling_off:
        if view.state.turn_total and view.dice <= dice.MAX_IN_ONE_ROW:
            _draw_sum(canvas, box, _Sum(terms=f"{view.state.turn_total} + ?", icon="snout-coin"))
    elif view.latest_score and view.throw and not view.fresh_turn:
        _draw_sum(canvas, box, _scoring_sum(frame, view.latest_score, view.throw))
    elif isinstance(outcome, Banked) and view.turn_ending:
        _draw_sum(canvas, box, _banking_sum(view, outcome))
    else:
        headline = narration.headline(view)
        canvas.text(headline, box.inset(0, 8), theme.HEADING, theme.WHITE, outline=3)


def _scoring_sum(frame: TableFrame, scored: Scored, throw: Throw) -> _Sum:
    """Return the sum that adds a roll to the stake. It counts along with the tower."""
    last_coin_lands = timing.tower_changes(scored)[-1].at
    swelling = pulse(frame.view.age - last_coin_lands, 0, 0.2) if frame.scoring else 0
    return _Sum(
        terms=say.addition(scored, throw.faces),
        answer=str(scored.turn_total),
        counted=str(frame.stake) if frame.stake or scored.takes_away else "",
        icon="snout-coin" if scored.before else "",
        zoom=1 + 0.3 * swelling,
    )


def _banking_sum(view: View, banked: Banked) -> _Sum:
    """Return the sum that adds the stake to the bank."""
    score = view.state.scores[banked.player]
    return _Sum(
        terms=say.plus(score - banked.points, banked.points),
        answer=str(score),
        icon="bank-sign",
        colour=theme.mix(colour_of(view.seat), theme.WHITE, 0.25),
    )


def _draw_sum(canvas: Canvas, box: Box, line: _Sum) -> None:
    """Draw a sum in the middle of a box. An arrow stands in for "=" until that would be true."""
    if line.icon:
        box = box.cut_left(_ICON_WIDTH)[1]
    answer_width = 0.0
    if line.answer:
        answer_width = _EQUALS_WIDTH + canvas.width_of(line.answer, theme.HUGE) * 1.1 + 26
    terms_width = min(box.w - answer_width, canvas.width_of(line.terms, theme.TITLE))
    terms, rest = around(box.centre, terms_width + answer_width, box.h).cut_left(terms_width)
    equals, answer = rest.cut_left(_EQUALS_WIDTH)

    canvas.text(line.terms, terms.inset(0, 6), theme.TITLE, theme.WHITE, align=RIGHT)
    if line.icon:
        at = (terms.x - _ICON_WIDTH / 2, terms.centre[1])
        canvas.draw_fitted(line.icon, at, _ICON_HEIGHT, line.colour)
    shown = line.answer if line.counted is None else line.counted
    if not shown:
        return
    if shown == line.answer:
        canvas.text("=", equals.inset(0, 6), theme.TITLE, theme.WHITE, align=RIGHT)
    else:
        canvas.draw_fitted("right", equals.moved(5, 0).centre, _ICON_HEIGHT, theme.WHITE)
    draw_number(canvas, shown, answer.centre, theme.HUGE, line.colour, zoom=line.zoom)
