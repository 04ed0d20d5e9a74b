"""This module draws the bell that rings in the last round, and the score to beat in it."""

from pig_game.engine.seats import Seat
from pig_game.engine.state import is_last_round, scores_in_play, seats_in_play
from pig_game.play.pace import Phase
from pig_game.play.view import View
from pig_game.text.table import last_round
from pig_game.ui import theme
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.signs import draw_ribbon

_BELL_STOPS = 0.7  # a share of the announcement


def draw_last_round(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the bell, the flags and the banner, while the last round is being announced."""
    if frame.view.phase is not Phase.LAST_ROUND:
        return
    elapsed = _BELL_STOPS if frame.reduced_motion else frame.view.progress
    grown = overshoot(progress(elapsed, 0, 0.14))
    shrunk = ease_in(progress(elapsed, 0.9, 1))
    zoom = stepped(grown * (1 - shrunk), 1 / 6)
    swing = wave(elapsed, 4.5) * (1 - progress(elapsed, 0.4, _BELL_STOPS))
    bell_angle = stepped(30 * swing, 6)
    canvas.draw_symbol("bell", layout.LAST_ROUND_BELL, size=1.2, zoom=zoom, angle=bell_angle)
    for at, facing in ((layout.LAST_ROUND_LEFT_FLAG, -1), (layout.LAST_ROUND_RIGHT_FLAG, 1)):
        angle = facing * stepped(14 + 14 * swing, 7)
        canvas.draw_symbol("finish", at, size=2.4, zoom=zoom, angle=angle, facing=facing)
    draw_ribbon(canvas, layout.LAST_ROUND_BANNER, last_round(), theme.PURPLE, theme.HUGE, zoom=zoom)


def score_to_beat(view: View) -> int:
    """Return the leader's score in the last round, or 0 at other times and while it may change."""
    state = view.state
    if view.turn_ending or view.phase is Phase.SWAPPING:
        return 0
    if state.winner is not None or not is_last_round(view.setup.rules, state):
        return 0
    return max(scores_in_play(state))


def draw_score_to_beat(canvas: Canvas, view: View) -> None:
    """Draw the leader and their score on a sign, during the last round."""
    score, state = score_to_beat(view), view.state
    if score:
        leader = max(seats_in_play(state), key=lambda seat: state.scores[seat])
        canvas.draw_cached(layout.TO_BEAT, _draw_sign, view.setup.seats[leader], score)


def _draw_sign(canvas: Canvas, box: Box, leader: Seat, score: int) -> None:
    canvas.pill(box, theme.PURPLE, theme.THIN_LINE)
    head, rest = box.inset(5, 0).cut_left(38)
    cup, number = rest.cut_right(30)
    draw_head(canvas, leader, head.inset(0, -5))
    canvas.text(str(score), number.inset(0, 4), theme.HEADING, theme.WHITE)
    canvas.draw_fitted("cup", cup.centre, 24)
