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
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.owl_bubble import draw_odds_of, draw_owl_and_bubble, odds_box, risk_of
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table import layout

# In other phases the state on show is not one to move from.
_CHOOSING_PHASES = (Phase.ANNOUNCING, Phase.WAITING, Phase.THINKING, Phase.ROLLING)
_BADGE_WIDTH = 176
_LONGEST_SHORT_BADGE = 8  # characters

# Every frame asks for the same advice. Its words are not cached, since the language may change.
_cached_advice = lru_cache(maxsize=2)(advise)


class _Badge(NamedTuple):
    """A badge says which move to make, or gives the chance to win."""

    words: str
    symbol: str
    colour: str


def draw_owl(canvas: Canvas, frame: TableFrame, forecast: Forecast | None, advises: bool) -> None:
    """Draw the owl and its bubble, which has a picture of the odds, one sentence and a badge.

    `forecast` is None while it is still being worked out.
    """
    view, top = frame.view, layout.top_of(frame.view)
    draw_owl_and_bubble(canvas, top.owl, top.bubble, frame.time)
    sentence, badge = _remark(view, forecast, advises)
    grid, rest = odds_box(top.bubble), top.bubble.inset(7, 6)
    draw_odds_of(canvas, grid, view)
    if badge:
        badge_box, rest = rest.cut_right(_BADGE_WIDTH, gap=6)
        canvas.draw_cached(badge_box, _draw_badge, badge)
    canvas.text(sentence, rest.cut_left(grid.w, gap=16)[1], theme.HEADING, align=LEFT)


def _remark(view: View, forecast: Forecast | None, advises: bool) -> tuple[str, _Badge | None]:
    """Return the one thing that the owl says, and any badge that goes with it."""
    rules, state = view.setup.rules, view.state
    risk = risk_of(view)
    if view.phase not in _CHOOSING_PHASES:
        return risk, None
    if forecast is None:
        return say.owl_is_thinking(), None
    advice = _cached_advice(forecast, state)
    if advises and not view.seat.bot:
        return say.reason(advice, view.setup.seats), _verdict(rules, advice)
    if not state.turn_total and not rules.pick_dice:
        # With nothing on the tower, only the bank can be lost.
        risk = say.bank_at_stake(rules, state, view.dice) or risk
    chance = say.chance_to_win(advice)
    if chance:
        return risk, _Badge(chance, "cup", theme.BLUE)
    return say.average_gain(advice) if state.turn_total else risk, None


def _verdict(rules: Rules, advice: Advice) -> _Badge:
    words = say.move(rules, advice)
    if advice.close_call:
        return _Badge(words, "scales", theme.PURPLE)
    if advice.move == HOLD:
        return _Badge(words, "hold-sign", theme.GREEN)
    return _Badge(words, "roll-sign", theme.RED)


def _draw_badge(canvas: Canvas, box: Box, badge: _Badge) -> None:
    canvas.panel(box, badge.colour, corner=13, line=theme.THIN_LINE, drop=0)
    icon, label = box.inset(8, 1).cut_left(42, gap=2)
    canvas.draw_fitted(badge.symbol, icon.centre, min(40, box.h - 8), theme.CREAM)
    size = theme.HEADING if len(badge.words) <= _LONGEST_SHORT_BADGE else theme.LARGE
    canvas.text(badge.words, label, size, theme.WHITE, outline=3)
