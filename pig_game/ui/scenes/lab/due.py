"""The picture for "Is a 1 due?"."""

import numpy as np

from pig_game.lab.due import ROLLS, Due
from pig_game.lab.runs import GOALS, Run
from pig_game.strategy.odds import Floats
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.lab import panes
from pig_game.ui.scenes.lab.panes import LEFT_PANE, RIGHT_PANE


def draw_due(canvas: Canvas, run: Run, due: Due) -> None:
    reached, splats = due.reached.copy(), due.splats.copy()
    if run.is_mid_trial:
        # The chart is never ahead of the dice.
        for number, seen in list(enumerate(run.watched[-1]))[run.showing :]:
            reached[number] -= 1
            splats[number] -= seen.loses
    watching = run.goal <= GOALS[0]
    shares = np.divide(splats, reached, out=np.full(ROLLS, np.nan), where=reached > 0)
    survivors = reached / (due.trials or np.nan)
    if watching:
        rows = panes.draw_heading(canvas, LEFT_PANE, "roll-sign", "Roll until a splat").rows(
            GOALS[0]
        )
        for rolls, row in zip(run.watched, rows, strict=False):
            shown = rolls[: run.showing] if rolls is run.watched[-1] else rolls
            x = panes.draw_rolls(canvas, row.cut_right(34)[1], due.rules, shown)
            if shown[-1].loses:
                canvas.draw_fitted("splat", (x + 16, row.centre[1]), 30)
    splat_pane, survivor_pane = RIGHT_PANE.rows(2) if watching else (RIGHT_PANE, LEFT_PANE)
    for pane, sign, words, seen_shares, exact, colour in (
        (
            splat_pane,
            "splat",
            "How often the next roll is a splat",
            shares,
            due.exact_splats,
            theme.MUD,
        ),
        (survivor_pane, "trot", "How many get this far", survivors, due.exact_reached, theme.GRASS),
    ):
        plot = panes.draw_heading(canvas, pane, sign, words)
        _draw_bars(canvas, plot, seen_shares, None if watching else exact, colour)
        if not watching:
            panes.draw_key_to_marks(canvas, pane)


def _draw_bars(canvas: Canvas, box: Box, shares: Floats, exact: Floats | None, colour: str) -> None:
    caption, box = box.cut_bottom(20)
    axis, plot = box.cut_bottom(24)
    plot = plot.cut_top(30)[1]
    top = 1 if exact is None else min(1, max(0.1, 2.5 * np.nanmax(exact)))
    canvas.fill(Box(plot.x, plot.bottom, plot.w, 2), theme.INK)
    canvas.text("good rolls so far", caption, theme.SMALL, theme.SOFT_INK)
    for number, (column, label) in enumerate(
        zip(plot.columns(ROLLS), axis.columns(ROLLS), strict=True)
    ):
        canvas.text(str(number), label, theme.BODY)
        if not np.isnan(shares[number]):
            bar = panes.draw_bar(
                canvas, column.inset(column.w / 7, 0), shares[number] / top, colour
            )
            panes.draw_figure(canvas, f"{shares[number]:.0%}", bar, 20)
        if exact is not None and not np.isnan(exact[number]):
            panes.draw_mark(canvas, column.inset(2, 0), exact[number] / top)
