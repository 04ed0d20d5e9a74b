"""This module draws the experiment "Is a 1 due?"."""

import numpy as np

from pig_game.lab.due import MOST_ROLLS, Due
from pig_game.lab.runner import ExperimentRunner
from pig_game.strategy.odds import Floats
from pig_game.text import numbers
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.lab import charts, layout


def draw_due(canvas: Canvas, runner: ExperimentRunner, due: Due) -> None:
    """Draw the two charts, beside the trials while they are watched."""
    if runner.is_watching:
        _draw_trials(canvas, runner, due)
        splat_pane, reached_pane = layout.UPPER_RIGHT_PANE, layout.LOWER_RIGHT_PANE
        exact_splats = exact_reached = None
    else:
        splat_pane, reached_pane = layout.RIGHT_PANE, layout.LEFT_PANE
        exact_splats, exact_reached = due.exact_splats, due.exact_reached
    splats, reached = _revealed_shares(runner, due)
    charts.draw_heading(canvas, splat_pane, "splat", _("How often the next roll is a splat"))
    _draw_chart(canvas, splat_pane, splats, exact=exact_splats, colour=theme.MUD)
    charts.draw_heading(canvas, reached_pane, "trot", _("How many get this far"))
    _draw_chart(canvas, reached_pane, reached, exact=exact_reached, colour=theme.GRASS)


def _revealed_shares(runner: ExperimentRunner, due: Due) -> tuple[Floats, Floats]:
    """Return the share of each roll that went splat, and the share of trials that got to it.

    Rolls that have not been revealed are left out, so that a chart is never ahead of the dice. A
    share of nothing is NaN.
    """
    reached, splats = due.reached.copy(), due.splats.copy()
    if runner.is_mid_trial:
        last_trial = len(runner.watched_trials) - 1
        rolls = runner.watched_trials[last_trial]
        for index in range(runner.rolls_revealed(last_trial), len(rolls)):
            reached[index] -= 1
            if rolls[index].loses:
                splats[index] -= 1
    splat_shares = np.divide(splats, reached, out=np.full(MOST_ROLLS, np.nan), where=reached > 0)
    return splat_shares, reached / (due.trials or np.nan)


def _draw_trials(canvas: Canvas, runner: ExperimentRunner, due: Due) -> None:
    charts.draw_heading(canvas, layout.LEFT_PANE, "roll-sign", _("Roll until a splat"))
    for trial, rolls in enumerate(runner.watched_trials):
        shown = rolls[: runner.rolls_revealed(trial)]
        dice_box = layout.TRIAL_ROWS[trial].cut_right(34)[1]
        x = charts.draw_rolls(canvas, dice_box, due.rules, shown)
        if shown[-1].loses:
            canvas.draw_fitted("splat", (x + 16, dice_box.centre[1]), 30)


def _draw_chart(
    canvas: Canvas, pane: layout.Pane, shares: Floats, *, exact: Floats | None, colour: str
) -> None:
    """Draw a bar for each number of good rolls, and mark the exact answers if they are given."""
    chart = layout.due_chart(pane)
    top = 1 if exact is None else min(1, max(0.1, 2.5 * np.nanmax(exact)))
    charts.draw_baseline(canvas, chart.plot)
    # Translators: the caption of a chart's axis, which runs from 0 to 7.
    canvas.text(_("good rolls so far"), chart.caption, theme.SMALL, theme.SOFT_INK)
    labels = chart.axis.columns(MOST_ROLLS)
    for index, column in enumerate(chart.plot.columns(MOST_ROLLS)):
        canvas.text(str(index), labels[index], theme.BODY)
        if not np.isnan(shares[index]):
            bar = charts.bar_in(column.inset(column.w / 7, 0), shares[index] / top)
            charts.draw_bar(canvas, bar, colour)
            charts.draw_bar_value(canvas, numbers.percentage(shares[index]), bar, theme.BODY)
        if exact is not None and not np.isnan(exact[index]):
            charts.draw_exact_mark(canvas, column.inset(2, 0), exact[index] / top)
    if exact is not None:
        charts.draw_exact_key(canvas, pane)
