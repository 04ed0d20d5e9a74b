"""The coach's corner of the score pad."""

from functools import lru_cache

from pig_game.play.pace import Phase
from pig_game.play.view import View
from pig_game.strategy import coach
from pig_game.strategy.forecast import Forecast
from pig_game.text import advice as say
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.odds import draw_odds

_PICTURE = 78
_advise = lru_cache(maxsize=1)(coach.advise)


def draw_coach(canvas: Canvas, view: View, box: Box, known: Forecast | None, advises: bool) -> None:
    rules = view.setup.rules
    odds, rest = box.moved(0, 4).cut_top(_PICTURE, 2)
    picture, words = odds.cut_left(_PICTURE, 8)
    draw_odds(canvas, rules, view.dice, picture)
    canvas.text(say.risk(rules, view.dice), words, theme.SMALL, align=LEFT)

    stake, rest = rest.cut_top(38)
    chance_line, rest = rest.cut_bottom(26, 2)
    # While a turn is ending, or a sum is open, the state on show is not one to move from.
    if view.phase not in (Phase.ANNOUNCING, Phase.WAITING, Phase.THINKING, Phase.ROLLING):
        return
    canvas.text(say.at_stake(rules, view.state, view.dice), stake, theme.SMALL, align=LEFT)
    if not known:
        canvas.text(say.THINKING, rest, theme.SMALL, theme.SOFT_INK, LEFT)
        return
    advice = _advise(known, view.state)
    canvas.text(say.win_chance(advice), chance_line.moved(0, -2), theme.SMALL, align=LEFT)
    if advises and not view.seat.bot:
        canvas.panel(rest.inset(-6, 0), theme.PALE_GREEN, theme.SMALL_CORNER, 0, drop=0)
        move, reason = rest.inset(2).cut_top(30)
        canvas.text(say.move(rules, advice), move, 22, align=LEFT)
        canvas.text(say.reason(advice, view.setup.seats), reason, theme.SMALL, align=LEFT)
