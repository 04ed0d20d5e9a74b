"""The picture for "When should I hold?", and its slider."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pig_game.lab.holding import Holding, held_at
from pig_game.lab.runs import GOALS, Run
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import RIGHT
from pig_game.ui.scenes.lab import panes
from pig_game.ui.scenes.lab.panes import LEFT_PANE, RIGHT_PANE
from pig_game.ui.widgets.focus import Control, Focus

SLIDER = RIGHT_PANE.inset(26, 12).cut_bottom(62)[0]
_COIN = 7  # from one to the next in a pile


@dataclass
class Slider(Control):
    """It lies under the hill, so that its knob is under the number's own bar."""

    numbers: range
    value: int
    on_change: Callable[[int], object]

    @property
    def ring(self) -> Box:
        return self._knob.inset(3)

    def handle(self, press: Press, focus: Focus) -> bool:
        place = self.numbers.index(self.value)
        if press.action is Action.CLICK:
            # A held click repeats, and by then the pointer may have been dragged.
            place = int((focus.context.pointer[0] - self.box.x) / self.box.w * len(self.numbers))
        elif press.action in (*SIDEWAYS, Action.SCROLL):
            place += SIDEWAYS.get(press.action, press.amount)
        else:
            return False
        self.on_change(self.numbers[max(0, min(len(self.numbers) - 1, place))])
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.pill(
            around((self.box.centre[0], self._knob.centre[1]), self.box.w, 14), theme.WOOD, 2.5
        )
        for number, cell in zip(self.numbers, self.box.columns(len(self.numbers)), strict=True):
            if not number // self.numbers.step % 5:
                canvas.text(str(number), around((cell.centre[0], cell.y + 10), 50, 20), theme.SMALL)
        canvas.panel(self._knob, theme.GOLD, 14, theme.THIN_LINE, drop=2)
        canvas.text(str(self.value), self._knob.inset(3), 26)

    @property
    def _knob(self) -> Box:
        cell = self.box.columns(len(self.numbers))[self.numbers.index(self.value)]
        return around((cell.centre[0], self.box.bottom - 20), 56, 40)


def draw_holding(canvas: Canvas, run: Run, holding: Holding, number: int) -> None:
    if run.goal <= GOALS[0]:
        _draw_turns(canvas, run, holding, number)
    else:
        _draw_piles(canvas, holding, number)
    plot = panes.draw_heading(canvas, RIGHT_PANE, "chart", "Points in a turn, on average")
    plot = Box(SLIDER.x, plot.y + 34, SLIDER.w, SLIDER.y - plot.y - 38)
    canvas.fill(Box(plot.x, plot.bottom, plot.w, 2), theme.INK)
    if not holding.trials:
        canvas.draw_fitted("query", plot.centre, 120, theme.RULED)
        return
    exact = holding.exact if run.goal > GOALS[0] else None
    means = holding.means
    top = max(1e-9, means.max() if exact is None else 1.1 * exact.max())
    columns, found = plot.columns(len(means)), run.next_goal is None
    for place, (held, column) in enumerate(zip(holding.numbers, columns, strict=True)):
        colour = theme.RED if held == number else theme.GOLD
        bar = panes.draw_bar(canvas, column.inset(0.5, 0), means[place] / top, colour)
        if exact is not None:
            panes.draw_mark(canvas, column, exact[place] / top)
        if found and held in holding.best[:4]:
            canvas.draw_fitted("star", (bar.centre[0], bar.y + 16), 18, theme.WHITE)
    place = holding.numbers.index(number)
    highest = columns[place].cut_bottom(plot.h * min(1, means[place] / top))[0]
    panes.draw_figure(canvas, f"{means[place]:.1f}", highest.moved(0, -4), 28)
    if exact is not None:
        panes.draw_key_to_marks(canvas, RIGHT_PANE)


def _draw_turns(canvas: Canvas, run: Run, holding: Holding, number: int) -> None:
    rows = panes.draw_heading(canvas, LEFT_PANE, "hold-sign", f"Hold at {number}").rows(GOALS[0])
    for rolls, row in zip(run.watched, rows, strict=False):
        made, score = held_at(holding.rules, rolls, number)
        shown = min(made, run.showing) if rolls is run.watched[-1] and run.is_mid_trial else made
        result, dice = row.cut_right(150, 4)
        panes.draw_rolls(canvas, dice, holding.rules, rolls[:shown])
        if shown == made:
            figure, coins = result.cut_right(46)
            canvas.text(str(score), figure, 24, align=RIGHT)
            if not score:
                canvas.draw_fitted("splat", (coins.right - 16, coins.centre[1]), 30)
            for coin in range(min(12, -(-10 * score // holding.numbers[-1]))):
                canvas.draw_fitted("snout-coin", (coins.right - 12 - 7 * coin, coins.centre[1]), 24)


def _draw_piles(canvas: Canvas, holding: Holding, number: int) -> None:
    """The splats in mud, and the rest as coins, by what they scored."""
    box = panes.draw_heading(
        canvas, LEFT_PANE, "hold-sign", f"Hold at {number}: what the turns scored"
    )
    axis, plot = box.cut_bottom(30)
    plot = plot.cut_top(32)[1]
    shares = holding.piles[holding.numbers.index(number)] / holding.trials
    piles = [0, *(int(pile) for pile in np.flatnonzero(shares > 0.002) if pile)][:12]
    top = max(0.65, shares.max())
    canvas.fill(Box(plot.x, plot.bottom, plot.w, 2), theme.INK)
    count = max(7, len(piles))
    for pile, column, label in zip(
        piles, plot.columns(count, 3), axis.columns(count, 3), strict=False
    ):
        bar = column.cut_bottom(column.h * shares[pile] / top)[0]
        coins = max(1, round(bar.h / _COIN)) * bool(shares[pile])
        for coin in range(coins):
            at = (column.centre[0], column.bottom - _COIN * coin)
            canvas.draw_symbol("flat-coin" if pile else "flat-mud", at, 1.2, zoom=column.w / 62)
        panes.draw_figure(
            canvas,
            f"{shares[pile]:.0%}",
            column.cut_bottom(_COIN * coins + 8)[0],
            20 if count < 10 else 17,
        )
        lowest = (pile - 1) * holding.pile_width + 1
        more = "+" * (holding.pile_width > 1 or pile == len(shares) - 1)
        canvas.text(
            f"{lowest}{more}" if pile else "0", label.inset(-2, 0), 20 if count < 10 else 17
        )
