"""This module draws the owl, who is the coach. Its speech bubble covers only the crowd."""

from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.play.pace import Phase
from pig_game.play.view import View
from pig_game.strategy.coach import Advice, advise
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.plan import HOLD
from pig_game.text import advice as say
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped, wave
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.sprites.odds import draw_odds

# In other phases the state on show is not one to move from.
_CHOOSING_PHASES = (Phase.ANNOUNCING, Phase.WAITING, Phase.THINKING, Phase.ROLLING)
_LINE_HEIGHT = 23
_LONGEST_SHORT_VERDICT = 8  # characters

# Every frame asks for the same advice. Its words are not cached, since the language may change.
_cached_advice = lru_cache(maxsize=2)(advise)


class _Verdict(NamedTuple):
    """A verdict is the badge that says which move to make."""

    words: str
    symbol: str
    colour: str


def draw_owl(canvas: Canvas, frame: TableFrame, forecast: Forecast | None, advises: bool) -> None:
    """Draw the owl with the odds, and with the best move if it advises.

    `forecast` is None while it is still being worked out.
    """
    view = frame.view
    canvas.draw_symbol("owl", layout.OWL, squash=stepped(0.025 * wave(frame.time, 0.5), 0.02))
    lines, verdict = _remarks(view, forecast, advises)
    bubble = layout.BUBBLE if verdict else layout.SHORT_BUBBLE
    canvas.panel(bubble, theme.PAPER, corner=22, line=theme.THIN_LINE, drop=3)
    canvas.draw_symbol("bubble-tail", bubble.at(1, 0.5))
    rest = bubble.inset(12, 8)
    if verdict:
        badge, rest = rest.cut_right(176, gap=6)
        canvas.draw_cached(badge, _draw_verdict, verdict)
    grid, rest = rest.cut_left(rest.h, gap=10)
    draw_odds(canvas, view.setup.rules, view.dice, grid, view.state.last_sum)
    rows = around(rest.centre, rest.w, _LINE_HEIGHT * len(lines)).rows(len(lines))
    for line, row in zip(lines, rows, strict=True):
        canvas.text(line, row, theme.SMALL, align=LEFT)


def _remarks(
    view: View, forecast: Forecast | None, advises: bool
) -> tuple[list[str], _Verdict | None]:
    """Return the lines in the bubble, and the verdict if the owl gives one."""
    rules, state = view.setup.rules, view.state
    risk = say.risk(rules, view.dice, state.last_sum)
    if view.phase not in _CHOOSING_PHASES:
        return [risk], None
    if forecast is None:
        return [risk, say.owl_is_thinking()], None
    advice = _cached_advice(forecast, state)
    sentences = (say.outlook(advice), say.bank_at_stake(rules, state, view.dice))
    outlook = " ".join(sentence for sentence in sentences if sentence)
    if advises and not view.seat.bot:
        return [say.reason(advice, view.setup.seats), risk, outlook], _verdict(rules, advice)
    return [risk, outlook], None


def _verdict(rules: Rules, advice: Advice) -> _Verdict:
    words = say.move(rules, advice)
    if advice.close_call:
        return _Verdict(words, "scales", theme.PURPLE)
    if advice.move == HOLD:
        return _Verdict(words, "hold-sign", theme.GREEN)
    return _Verdict(words, "roll-sign", theme.RED)


def _draw_verdict(canvas: Canvas, box: Box, verdict: _Verdict) -> None:
    canvas.panel(box, verdict.colour, corner=16, line=theme.THIN_LINE, drop=0)
    icon, label = box.inset(8, 4).cut_left(46, gap=2)
    canvas.draw_fitted(verdict.symbol, icon.centre, 42, theme.CREAM)
    size = theme.HEADING if len(verdict.words) <= _LONGEST_SHORT_VERDICT else theme.LARGE
    canvas.text(verdict.words, label, size, theme.WHITE, outline=3)
