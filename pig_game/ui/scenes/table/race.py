"""This module draws the race at the table."""

from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.racing import racer_of, swap_of
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table.course import draw_round, track_of
from pig_game.ui.scenes.table.last_round import score_to_beat
from pig_game.ui.sprites.race import draw_race
from pig_game.ui.sprites.racers import racer_centre


def draw_table_race(canvas: Canvas, frame: TableFrame) -> None:
    """Draw the fence, the lanes and all that moves in them."""
    view, track = frame.view, track_of(frame.view)
    racers = [racer_of(frame, seat) for seat in range(len(view.setup.seats))]
    time = 0 if frame.reduced_motion else frame.time
    draw_race(canvas, track, racers, time, swap_of(frame), score_to_beat(view))
    draw_round(canvas, view, track)


def racer_position(frame: TableFrame, seat: int) -> Point:
    """Return the middle of a player's racer, from which stolen coins fly."""
    return racer_centre(track_of(frame.view), seat, frame.shown_score(seat))
