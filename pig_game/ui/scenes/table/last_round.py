"""The bell that rings in the last round, and the score that has to be beaten in it."""

from pig_game.engine.seats import Seat
from pig_game.engine.state import is_last_round, present
from pig_game.play.pace import Phase
from pig_game.text.table import last_round
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.course import course_of
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.signs import draw_ribbon

# It takes the place of the tray's own, since the owl and the lesson speak from the crowd.
_RIBBON = (layout.BANNER[0], 310)
_BELL = (layout.TRAY.centre[0], 350)


def draw_last_round(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    if view.phase is not Phase.LAST_ROUND:
        return
    t = 0.7 if frame.reduced_motion else view.progress
    zoom = stepped(overshoot(progress(t, 0, 0.14)) * (1 - ease_in(progress(t, 0.9, 1))), 1 / 6)
    swing = wave(t, 4.5) * (1 - progress(t, 0.4, 0.7))
    canvas.draw_symbol("bell", _BELL, 1.2, zoom=zoom, angle=stepped(30 * swing, 6))
    for way in (-1, 1):
        at = (_BELL[0] + way * 150, _BELL[1] + 86)
        canvas.draw_symbol(
            "finish", at, 2.4, zoom=zoom, angle=way * stepped(14 + 14 * swing, 7), facing=way
        )
    draw_ribbon(canvas, _RIBBON, last_round(), theme.PURPLE, 56, zoom=zoom)


def draw_score_to_beat(canvas: Canvas, frame: TableFrame) -> None:
    """A sign over the pig whose turn it is, and a line across the track."""
    view, state = frame.view, frame.view.state
    if view.turn_ending or state.winner is not None or not is_last_round(view.setup.rules, state):
        return
    leader = max(present(state), key=lambda seat: state.scores[seat])
    if score := state.scores[leader]:
        x = course_of(view).x_of(score)
        canvas.fill(Box(x - 2, layout.TRACK.y, 4, layout.TRACK.h), theme.PURPLE)
        canvas.draw_cached(layout.TO_BEAT, draw_sign_to_beat, view.setup.seats[leader], score)


def draw_sign_to_beat(canvas: Canvas, box: Box, leader: Seat, score: int) -> None:
    canvas.pill(box, theme.PURPLE, theme.THIN_LINE)
    face, rest = box.inset(5, 0).cut_left(38)
    cup, figure = rest.cut_right(30)
    draw_head(canvas, leader, face.inset(0, -5))
    canvas.text(str(score), figure.inset(0, 4), 28, theme.WHITE)
    canvas.draw_fitted("cup", cup.centre, 24)
