"""This module draws the experiment "Whose plan wins?", and has the controls that choose plans."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from pig_game.engine.seats import BOTS, Seat
from pig_game.lab.contest import HOLD_AT, STOP_AFTER, Contest, Contestant, margin_of_error
from pig_game.lab.runner import ExperimentRunner
from pig_game.text import numbers
from pig_game.text.language import _, ngettext
from pig_game.text.names import bot_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.lab import charts, layout
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.pigs import draw_trotter
from pig_game.ui.sprites.signs import draw_number
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Chooser, Stepper

SIDE_COLOURS = ("red", "blue")
FIRST_CONTESTANTS = (Contestant(HOLD_AT, 20), Contestant(STOP_AFTER, 4))

_FIRST_NUMBERS = {contestant.kind: contestant.number for contestant in FIRST_CONTESTANTS}
_ALLOWED_NUMBERS = {HOLD_AT: range(1, 1001), STOP_AFTER: range(1, 51)}
_DOTS_ON_THE_CHART = 110
_STRIDES_PER_SECOND = 14
_SNOUT_AHEAD_OF_FEET = 44


def contestant_controls(
    contestants: tuple[Contestant, Contestant], change: Callable[[int, Contestant], object]
) -> list[Control]:
    """Return each side's chooser, followed by a stepper if its plan has a number."""

    def set_kind(side: int, kind: str) -> None:
        change(side, Contestant(kind, _FIRST_NUMBERS.get(kind, 0)))

    def set_number(side: int, number: int) -> None:
        change(side, replace(contestants[side], number=number))

    controls: list[Control] = []
    for side, contestant in enumerate(contestants):
        controls.append(
            Chooser(
                f"plan-{side}",
                layout.CORNERS[side].kind,
                label="",
                value=contestant.kind,
                choices=_kind_names(),
                on_change=partial(set_kind, side),
            )
        )
        if contestant.kind in _ALLOWED_NUMBERS:
            controls.append(
                Stepper(
                    f"plan-number-{side}",
                    layout.CORNERS[side].number,
                    label="",
                    name=_("Number"),
                    value=contestant.number,
                    allowed=_ALLOWED_NUMBERS[contestant.kind],
                    on_change=partial(set_number, side),
                    show=str if contestant.kind == HOLD_AT else _count_rolls,
                )
            )
    return controls


def _kind_names() -> dict[str, str]:
    return {
        # Translators: a number of points is shown below this.
        HOLD_AT: _("Hold at…"),
        # Translators: a number of rolls is shown below this.
        STOP_AFTER: _("Stop after…"),
        **{bot: bot_name(bot) for bot in BOTS},
    }


def _count_rolls(count: int) -> str:
    return ngettext("{count} roll", "{count} rolls", count).format(count=count)


def draw_contest(canvas: Canvas, runner: ExperimentRunner, contest: Contest, time: float) -> None:
    """Draw both sides' wins, beside the game being watched or a chart of the lead."""
    seats = []
    for side, contestant in enumerate(contest.contestants):
        bot = contestant.kind if contestant.kind in BOTS else None
        seat = Seat("", SIDE_COLOURS[side], bot)
        seats.append(seat)
        leads = runner.has_reached_goal and contest.leader == side
        _draw_corner(canvas, layout.CORNERS[side], seat, wins=contest.wins[side], leads=leads)
    if runner.is_watching:
        charts.draw_heading(canvas, layout.RIGHT_PANE, "finish", _("Game by game"))
        stride = int(time * _STRIDES_PER_SECOND) if runner.is_going and time else None
        _draw_race(canvas, contest, seats, stride)
        _draw_winners(canvas, contest, seats)
    else:
        heading = _("Who is ahead, as the games add up")
        charts.draw_heading(canvas, layout.RIGHT_PANE, "chart", heading)
        _draw_lead_background(canvas, seats)
        _draw_lead(canvas, contest, runner.goal)


def _draw_corner(
    canvas: Canvas, corner: layout.Corner, seat: Seat, *, wins: int, leads: bool
) -> None:
    draw_head(canvas, replace(seat, crowned=leads), corner.head, Mood.HAPPY if leads else Mood.CALM)
    colour = theme.PLAYER_COLOURS[seat.colour].colour
    draw_number(canvas, numbers.with_thousands(wins), corner.wins.centre, theme.HUGE, colour)
    # Translators: the caption under a number that keeps changing.
    canvas.text(_("games won"), corner.wins_caption, theme.BODY, theme.SOFT_INK)


def _draw_race(canvas: Canvas, contest: Contest, seats: list[Seat], stride: int | None) -> None:
    """Draw the pigs on a track, as far along as their scores. With no stride they stand still."""
    track, scores, rules = layout.TRACK, contest.state.scores, contest.rules
    furthest = max(*scores, rules.target)

    def x_of(score: int) -> float:
        return layout.RACE_START_X + layout.RACE_LENGTH * score / furthest

    canvas.panel(track, theme.DIRT, 14, theme.THIN_LINE, drop=0)
    if rules.finish != "rounds":
        _draw_finish_line(canvas, x_of(rules.target) + _SNOUT_AHEAD_OF_FEET)
    for seat, score, lane in zip(seats, scores, track.rows(2), strict=True):
        draw_trotter(canvas, seat, (x_of(score), lane.bottom - 14), 88, stride=stride)


def _draw_finish_line(canvas: Canvas, x: float) -> None:
    line = Box(x - 10, layout.TRACK.y + 3, 20, layout.TRACK.h - 6)
    for row, strip in enumerate(line.rows(20)):
        for column, square in enumerate(strip.columns(2)):
            canvas.fill(square, theme.INK if (row + column) % 2 else theme.WHITE)


def _draw_winners(canvas: Canvas, contest: Contest, seats: list[Seat]) -> None:
    """Draw a slot for each watched game, with its winner's head once it is over."""
    for game, slot in enumerate(layout.WINNER_SLOTS):
        canvas.panel(slot, theme.CREAM, 12, 2, theme.RULED, drop=0)
        if game < len(contest.winners):
            draw_head(canvas, seats[contest.winners[game]], slot, Mood.HAPPY)


def _draw_lead_background(canvas: Canvas, seats: list[Seat]) -> None:
    """Draw the chart's caption, and a tinted half with a head for each side."""
    caption = _("Inside the grey, the gap could be just luck")
    canvas.text(caption, layout.LEAD_CAPTION, theme.BODY, theme.SOFT_INK)
    halves, heads = layout.LEAD_PLOT.rows(2), layout.LEAD_HEADS.rows(2)
    for seat, half, head in zip(seats, halves, heads, strict=True):
        canvas.fill(half, theme.mix(theme.PLAYER_COLOURS[seat.colour].colour, theme.WHITE, 0.82))
        draw_head(canvas, seat, head)


def _draw_lead(canvas: Canvas, contest: Contest, goal: int) -> None:
    """Plot the first side's share of the wins, over the band that luck often stays within."""
    plot = layout.LEAD_PLOT
    latest_lead = abs(contest.wins[0] / contest.trials - 0.5)
    lead_at_the_edge = min(0.5, max(5 * margin_of_error(goal), 1.6 * latest_lead))
    game_counts = np.linspace(0, goal, _DOTS_ON_THE_CHART + 1)[1:].astype(int)
    columns = list(zip(game_counts, plot.columns(_DOTS_ON_THE_CHART), strict=True))

    for games, column in columns:
        band_height = plot.h * min(1, margin_of_error(games) / lead_at_the_edge)
        canvas.fill(around(column.centre, column.w, band_height), theme.DIM)
    canvas.fill(around(plot.centre, plot.w, 2), theme.INK)

    second_side_wins = np.cumsum(np.frombuffer(contest.winners, np.uint8))
    for games, column in columns:
        if games > contest.trials:
            break
        lead = 0.5 - second_side_wins[games - 1] / games
        height = max(-1, min(1, lead / lead_at_the_edge)) * (plot.h / 2 - 6)
        colour = SIDE_COLOURS[0] if lead >= 0 else SIDE_COLOURS[1]
        dot = around(column.moved(0, -height).centre, 11, 11)
        canvas.pill(dot, theme.PLAYER_COLOURS[colour].on_paper)
