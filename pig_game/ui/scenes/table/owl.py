"""The owl, who is the coach. Its bubble covers only the crowd."""

from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.engine.state import State
from pig_game.play.pace import Phase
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
_CHOOSING = (Phase.ANNOUNCING, Phase.WAITING, Phase.THINKING, Phase.ROLLING)
_SIGN = 42


class _Verdict(NamedTuple):
    words: str
    sign: str
    colour: str


def draw_owl(canvas: Canvas, frame: TableFrame, known: Forecast | None, advises: bool) -> None:
    view, rules = frame.view, frame.view.setup.rules
    canvas.draw_symbol("owl", layout.OWL, squash=stepped(0.025 * wave(frame.time, 0.5), 0.02))
    choosing = view.phase in _CHOOSING
    lines, verdict = _remarks(view.setup, view.state, view.dice, choosing, known, advises)
    bubble = layout.BUBBLE if verdict else layout.BUBBLE.cut_right(520)[0]
    canvas.panel(bubble, theme.PAPER, 22, theme.THIN_LINE, drop=3)
    canvas.draw_symbol("bubble-tail", (bubble.right, bubble.centre[1]))
    rest = bubble.inset(12, 8)
    if verdict:
        badge, rest = rest.cut_right(176, 6)
        canvas.draw_cached(badge, _draw_verdict, verdict)
    grid, rest = rest.cut_left(rest.h, 10)
    draw_odds(canvas, rules, view.dice, grid, view.state.last_sum)
    for line, row in zip(
        lines, around(rest.centre, rest.w, 23 * len(lines)).rows(len(lines)), strict=True
    ):
        canvas.text(line, row, theme.SMALL, align=LEFT)


def draw_every_verdict(canvas: Canvas) -> None:
    for sign in ("scales", "hold-sign", "roll-sign"):
        canvas.draw_fitted(sign, (0, 0), _SIGN, theme.CREAM)


@lru_cache(maxsize=2)
def _remarks(
    setup: Setup, state: State, dice: int, choosing: bool, known: Forecast | None, advises: bool
) -> tuple[tuple[str, ...], _Verdict | None]:
    rules, risk = setup.rules, say.risk(setup.rules, dice, state.last_sum)
    if not (choosing and known):
        return (risk, say.owl_is_thinking()) if choosing else (risk,), None
    advice = advise(known, state)
    chance = f"{say.outlook(advice)} {say.bank_at_stake(rules, state, dice)}".strip()
    if advises and not setup.seats[state.current].bot:
        return (say.reason(advice, setup.seats), risk, chance), _verdict(rules, advice)
    return (risk, chance), None


def _verdict(rules: Rules, advice: Advice) -> _Verdict:
    words = say.move(rules, advice)
    if advice.close_call:
        return _Verdict(words, "scales", theme.PURPLE)
    return (
        _Verdict(words, "hold-sign", theme.GREEN)
        if advice.move == HOLD
        else _Verdict(words, "roll-sign", theme.RED)
    )


def _draw_verdict(canvas: Canvas, box: Box, verdict: _Verdict) -> None:
    canvas.panel(box, verdict.colour, 16, theme.THIN_LINE, drop=0)
    sign, words = box.inset(8, 4).cut_left(46, 2)
    canvas.draw_fitted(verdict.sign, sign.centre, _SIGN, theme.CREAM)
    canvas.text(verdict.words, words, 30 if len(verdict.words) < 9 else 24, theme.WHITE, outline=3)
