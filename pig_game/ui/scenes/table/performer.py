"""This module draws the pig on the stump, with the tower that it balances."""

from typing import NamedTuple

from pig_game.engine.events import Busted, Wiped
from pig_game.play.pace import Phase
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.posing import (
    draw_snores,
    draw_swaying_tower,
    holds_a_tower,
    leaving_pose,
    pose_of,
    wears_a_mask,
)
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, pulse, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.mud import draw_mud_lip, draw_splash
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import crown_height
from pig_game.ui.sprites.mask import draw_mask
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import during
from pig_game.ui.sprites.signs import draw_number


class Hooves(NamedTuple):
    """The dice are thrown from one of these points, and the tower stands on the other."""

    throwing: Point
    tower_foot: Point


def draw_performer(canvas: Canvas, frame: TableFrame, feet: Point) -> Hooves:
    """Draw the pig whose turn it is, and return where its hooves are."""
    view = frame.view
    if view.rolling_off:
        # Any pig up there would give away who starts.
        canvas.draw_symbol("owl", feet, size=2.2, squash=0.02 * wave(frame.time, 0.6))
        return Hooves(throwing=feet, tower_foot=layout.TOWER)
    if view.previous is not None and view.turn_age < max(acts.HOP_OFF):
        leaving = leaving_pose(frame).plus(during(acts.HOP_OFF, view.turn_age))
        Standing(view.setup.seats[view.previous], leaving, feet).draw(canvas)
    pig = Standing(view.seat, pose_of(frame), feet)
    draw_splash(canvas, frame)
    pig.draw(canvas)
    if wears_a_mask(frame):
        draw_mask(canvas, pig, view.age, frame.reduced_motion)
    draw_mud_lip(canvas, frame)
    x, y = pig.hoof(1)
    tower_foot = (x + 28, y - 14)
    if view.state.winner is not None:
        still_to_fall = 300 * (1 - ease_in(progress(view.age, 0.1, 0.5)))
        canvas.draw_fitted("crown", pig.above_head(crown_height(view.seat) + still_to_fall), 60)
    elif holds_a_tower(frame):
        draw_swaying_tower(canvas, frame, tower_foot)
        _draw_stake_number(canvas, frame, layout.STAKE_NUMBER)
    if isinstance(frame.ending, Busted | Wiped) and frame.ending.lost:
        _draw_loss_number(canvas, layout.LOSS_NUMBER, frame.ending.lost, frame.fall_age)
    if frame.seconds_asleep is not None:
        draw_snores(canvas, layout.FIRST_SNORE, frame.seconds_asleep)
    elif view.phase is Phase.SKIPPING:
        draw_snores(canvas, layout.FIRST_SNORE, view.turn_age)
    return Hooves(throwing=pig.hoof(0), tower_foot=tower_foot)


def _draw_stake_number(canvas: Canvas, frame: TableFrame, at: Point) -> None:
    """Draw the points on the tower, as a number that swells when coins land."""
    if not frame.stake:
        return
    zoom = 1.0
    if frame.scoring:
        zoom += 0.2 * pulse(frame.view.age - timing.tower_changes(frame.scoring)[0].at, 0, 0.35)
    size = theme.HUGE if frame.stake < 1000 else theme.TITLE
    draw_number(canvas, frame.stake, at, size, theme.GOLD, zoom=zoom)


def _draw_loss_number(canvas: Canvas, at: Point, lost: int, fall_age: float) -> None:
    zoom = overshoot(progress(fall_age - timing.TOWER_TOPPLES_AT, 0, 0.25))
    size = theme.HUGE if lost < 100 else theme.TITLE
    draw_number(canvas, f"−{lost}", at, size, theme.WHITE, zoom=zoom)
