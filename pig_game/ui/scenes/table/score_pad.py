"""The current player's points in tally marks: gold at risk, and their own colour when safe."""

import math

from pig_game.engine.events import Banked, Busted, Wiped
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, share, smooth, towards, wave
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.scenes.table.counting import LOSING, banked_now, stake_lost, stake_now
from pig_game.ui.sprites.tallies import draw_tallies, lay_out

BOX = Box(988, 206, 272, 388)

_WITH_COACH = BOX._replace(h=446)
_HEADER = 32
_COINS = 5


def draw_score_pad(canvas: Canvas, view: View, coach: bool) -> Box:
    """Returns the room that is left for the coach."""
    box = _WITH_COACH if coach else BOX
    canvas.panel(box, theme.PAPER, theme.SMALL_CORNER)
    turn, rest = box.inset(16, 8).cut_top(80 if coach else 150, 4)
    bank, rest = rest.cut_top(104, 4) if coach else (rest, rest)
    for rule in (turn, bank)[: 1 + coach]:
        canvas.fill(Box(rule.x - 2, rule.bottom + 1, rule.w + 4, 2), theme.RULED)
    _draw_bank(canvas, view, bank)
    _draw_turn(canvas, view, turn, bank)
    return rest


def _draw_turn(canvas: Canvas, view: View, box: Box, bank: Box) -> None:
    header, area = box.cut_top(_HEADER)
    canvas.prop("coin", (header.x + 13, header.centre[1]), 26)
    number, label = header.cut_left(34)[1].cut_right(84)
    canvas.text("This turn", label, align=LEFT)
    total = "?" if view.question else str(view.state.turn_total)
    canvas.text(total, number, 28, theme.GOLD, RIGHT, outline=2)

    moment, shown = view.moment, math.ceil(stake_now(view))
    if view.question and view.question.misses:
        answer = view.question.scored.turn_total
        draw_tallies(canvas, lay_out(area, answer), answer, theme.DARK_GOLD)
    elif isinstance(moment, Banked) and view.turn_ending:
        slid = smooth(share(view.age, 0, theme.COUNTING))
        layout = lay_out(area, moment.points)
        draw_tallies(canvas, layout, moment.points, theme.DARK_GOLD, box.h * slid, 1 - slid**2)
        for coin in range(_COINS):
            if 0 < (flown := share(view.age, 0.08 * coin, 0.08 * coin + 0.4)) < 1:
                x, y = towards(area.at(0.2 + 0.15 * coin, 0.2), (bank.x + 13, bank.y + 10), flown)
                canvas.prop("coin", (x, y - 36 * hop(flown)), 22)
    elif isinstance(moment, Busted | Wiped) and view.turn_ending:
        x, y = draw_tallies(canvas, lay_out(area, stake_lost(moment)), shown, theme.DARK_GOLD)
        if shown and view.age > LOSING[0] / 2:
            canvas.prop("rubber", (x + 22 + 6 * wave(view.age, 3), y - 4), 40)
    else:
        draw_tallies(canvas, lay_out(area, view.state.turn_total), shown, theme.DARK_GOLD)


def _draw_bank(canvas: Canvas, view: View, box: Box) -> None:
    header, area = box.cut_top(_HEADER)
    kit, seat = theme.KITS[view.seat.colour], view.state.current
    shown = round(banked_now(view, seat))
    canvas.prop("piggy-bank", (header.x + 13, header.centre[1]), 25, kit.colour)
    number, label = header.cut_left(34)[1].cut_right(max(44, canvas.width_of(str(shown), 26)))
    canvas.text("Safe in the bank", label, align=LEFT)
    canvas.text(str(shown), number, 26, kit.on_paper, RIGHT)
    most = view.state.scores[seat]
    if isinstance(view.moment, Wiped) and view.turn_ending:
        most = view.moment.banked
    draw_tallies(canvas, lay_out(area, most), shown, kit.on_paper)
