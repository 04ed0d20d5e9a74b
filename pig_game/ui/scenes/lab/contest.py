"""The picture for "Whose plan wins?", and the controls that choose the plans."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from pig_game.engine.seats import BOTS, Seat
from pig_game.lab.contest import HOLD_AT, STOP_AFTER, Contest, Plan, doubt
from pig_game.lab.runs import GOALS, Run
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.lab import panes
from pig_game.ui.scenes.lab.panes import LEFT_PANE, RIGHT_PANE
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.pigs import draw_trotter
from pig_game.ui.sprites.signs import draw_number
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Chooser, Stepper

COLOURS = ("red", "blue")
_NUMBERS = {HOLD_AT: (20, range(1, 1001)), STOP_AFTER: (4, range(1, 51))}  # to begin with, and all
_KINDS = {HOLD_AT: "Hold at…", STOP_AFTER: "Stop after…", **{bot: Plan(bot).name for bot in BOTS}}
_CORNERS = LEFT_PANE.inset(14, 12).columns(2, 14)
_POINTS = 110  # on the chart


def plan_controls(plans: tuple[Plan, Plan], change: Callable[[int, Plan], object]) -> list[Control]:
    def set_kind(side: int, kind: str) -> None:
        change(side, Plan(kind, _NUMBERS.get(kind, (0,))[0]))

    def set_number(side: int, number: int) -> None:
        change(side, replace(plans[side], number=number))

    controls: list[Control] = []
    for side, (plan, corner) in enumerate(zip(plans, _CORNERS, strict=True)):
        kind, number = corner.cut_bottom(106)[0].rows(2, 8)
        controls.append(
            Chooser(f"plan-{side}", kind, "", plan.kind, _KINDS, partial(set_kind, side))
        )
        if plan.kind in _NUMBERS:
            show = str if plan.kind == HOLD_AT else lambda n: "1 roll" if n == 1 else f"{n} rolls"
            allowed, set_it = _NUMBERS[plan.kind][1], partial(set_number, side)
            controls.append(
                Stepper(
                    f"plan-number-{side}",
                    number,
                    "",
                    plan.number,
                    allowed,
                    set_it,
                    show=show,
                    name="Number",
                )
            )
    return controls


def draw_contest(canvas: Canvas, run: Run, contest: Contest, time: float) -> None:
    seats = [
        Seat("", colour, plan.kind if plan.kind in BOTS else None)
        for colour, plan in zip(COLOURS, contest.plans, strict=True)
    ]
    for side, (seat, corner) in enumerate(zip(seats, _CORNERS, strict=True)):
        face, rest = corner.cut_top(180)
        leads = run.is_done and contest.leader == side
        draw_head(canvas, replace(seat, crowned=leads), face, Mood.HAPPY if leads else Mood.CALM)
        colour = theme.PLAYER_COLOURS[seat.colour].colour
        draw_number(canvas, f"{contest.wins[side]:,}", rest.cut_top(76)[0].centre, 56, colour)
        canvas.text("games won", rest.cut_top(72)[1].cut_top(24)[0], 20, theme.SOFT_INK)
    if run.goal <= GOALS[0]:
        _draw_race(canvas, contest, seats, time * run.is_going)
    else:
        _draw_shares(canvas, contest, seats, run.goal)


def _draw_race(canvas: Canvas, contest: Contest, seats: list[Seat], time: float) -> None:
    box = panes.draw_heading(canvas, RIGHT_PANE, "finish", "Game by game")
    winners, track = box.cut_bottom(120, 12)
    canvas.panel(track, theme.DIRT, 14, theme.THIN_LINE, drop=0)
    scores, rules = contest.state.scores, contest.rules
    length = max(*scores, rules.target)
    if rules.finish != "rounds":
        x = track.x + 100 + (track.w - 130) * rules.target / length
        for number, cell in enumerate(Box(x - 10, track.y + 3, 20, track.h - 6).grid(2, 20)):
            canvas.fill(cell, theme.INK if (number + number // 2) % 2 else theme.WHITE)
    for seat, score, lane in zip(seats, scores, track.rows(2), strict=True):
        x = track.x + 56 + (track.w - 130) * score / length
        draw_trotter(
            canvas, seat, (x, lane.bottom - 14), 88, stride=int(time * 14) if time else None
        )
    for number, cell in enumerate(winners.columns(GOALS[0], 4)):
        cell = around(cell.centre, cell.w, 84)
        canvas.panel(cell, theme.CREAM, 12, 2, theme.RULED, drop=0)
        if number < len(contest.winners):
            draw_head(canvas, seats[contest.winners[number]], cell, Mood.HAPPY)


def _draw_shares(canvas: Canvas, contest: Contest, seats: list[Seat], goal: int) -> None:
    """The first plan's share, inside the band that luck alone would often stay within."""
    box = panes.draw_heading(canvas, RIGHT_PANE, "chart", "Who is ahead, as the games add up")
    caption, box = box.cut_bottom(24)
    faces, plot = box.cut_left(60, 4)
    canvas.text("Inside the grey, the gap could be just luck", caption, 19, theme.SOFT_INK)
    for seat, half in zip(seats, plot.rows(2), strict=True):
        canvas.fill(half, theme.mix(theme.PLAYER_COLOURS[seat.colour].colour, theme.WHITE, 0.82))
        draw_head(canvas, seat, faces._replace(y=half.y, h=half.h))
    lost = np.cumsum(np.frombuffer(contest.winners, np.uint8))
    reach = min(0.5, max(5 * doubt(goal), 1.6 * abs(contest.wins[0] / contest.trials - 0.5)))
    columns = list(
        zip(np.linspace(0, goal, _POINTS + 1)[1:].astype(int), plot.columns(_POINTS), strict=True)
    )
    for games, column in columns:
        canvas.fill(
            around(column.centre, column.w, plot.h * min(1, doubt(games) / reach)), theme.DIM
        )
    canvas.fill(around(plot.centre, plot.w, 2), theme.INK)
    for games, column in columns:
        if games <= len(lost):
            lead = max(-1, min(1, (0.5 - lost[games - 1] / games) / reach))
            at = (column.centre[0], plot.centre[1] - lead * (plot.h / 2 - 6))
            canvas.pill(around(at, 11, 11), theme.PLAYER_COLOURS[COLOURS[int(lead < 0)]].on_paper)
