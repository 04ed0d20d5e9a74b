"""This module draws the experiment "When should I hold?", and has its slider."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pig_game.lab.holding import Holding, held_at
from pig_game.lab.runner import ExperimentRunner
from pig_game.text import lab as say
from pig_game.text.language import _
from pig_game.text.numbers import decimal, percentage
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import RIGHT
from pig_game.ui.scenes.lab import charts, layout
from pig_game.ui.widgets.focus import Control, Focus

_COIN_THICKNESS = 7
_MOST_COINS_IN_A_ROW = 12
_MOST_STARS = 4
_MOST_PILES = 12
_FEWEST_PILE_COLUMNS = 7
_SMALLEST_SHARE_SHOWN = 0.002
_NUMBERS_BETWEEN_LABELS = 5


@dataclass(kw_only=True)
class Slider(Control):
    """The slider lies under the chart of averages, with its knob under its number's own bar."""

    numbers: range
    value: int
    on_change: Callable[[int], object]

    @property
    def ring(self) -> Box:
        return self._knob.inset(3)

    def handle(self, press: Press, focus: Focus) -> bool:
        index = self.numbers.index(self.value)
        if press.action is Action.CLICK:
            # A held click repeats, and by then the pointer may have been dragged.
            index = int((focus.context.pointer[0] - self.box.x) / self.box.w * len(self.numbers))
        elif press.action is Action.SCROLL:
            index += press.amount
        elif press.action in SIDEWAYS:
            index += SIDEWAYS[press.action]
        else:
            return False
        self.on_change(self.numbers[max(0, min(len(self.numbers) - 1, index))])
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        rail = around((self.box.centre[0], self._knob.centre[1]), self.box.w, 14)
        canvas.pill(rail, theme.WOOD, 2.5)
        for number, cell in zip(self.numbers, self.box.columns(len(self.numbers)), strict=True):
            if number % (_NUMBERS_BETWEEN_LABELS * self.numbers.step) == 0:
                canvas.text(str(number), around((cell.centre[0], cell.y + 10), 50, 20), theme.SMALL)
        canvas.panel(self._knob, theme.GOLD, 14, theme.THIN_LINE, drop=2)
        canvas.text(str(self.value), self._knob.inset(3), theme.LARGE)

    @property
    def _knob(self) -> Box:
        cell = self.box.columns(len(self.numbers))[self.numbers.index(self.value)]
        return around((cell.centre[0], self.box.bottom - 20), 56, 40)


def draw_holding(canvas: Canvas, runner: ExperimentRunner, holding: Holding, hold_at: int) -> None:
    """Draw what holding at one number scored, beside the average scores of all the numbers."""
    if runner.is_watching:
        _draw_turns(canvas, runner, holding, hold_at)
    else:
        _draw_piles(canvas, holding, hold_at)
    charts.draw_heading(canvas, layout.RIGHT_PANE, "chart", _("Points in a turn, on average"))
    charts.draw_baseline(canvas, layout.MEANS_PLOT)
    if holding.trials:
        _draw_means(canvas, runner, holding, hold_at)
    else:
        canvas.draw_fitted("query", layout.MEANS_PLOT.centre, 120, theme.RULED)


def _draw_means(canvas: Canvas, runner: ExperimentRunner, holding: Holding, hold_at: int) -> None:
    """Draw a bar for each number's average score. The best get stars once all trials are run."""
    exact = None if runner.is_watching else holding.exact
    means = holding.means
    highest = means.max() if exact is None else 1.1 * exact.max()
    top = max(1e-9, highest)  # every turn so far may have scored nothing
    starred = holding.best[:_MOST_STARS] if runner.next_goal is None else []
    columns = layout.MEANS_PLOT.columns(len(means))
    for index, number in enumerate(holding.numbers):
        bar = charts.bar_in(columns[index].inset(0.5, 0), means[index] / top)
        charts.draw_bar(canvas, bar, theme.RED if number == hold_at else theme.GOLD)
        if exact is not None:
            charts.draw_exact_mark(canvas, columns[index], exact[index] / top)
        if number in starred:
            canvas.draw_fitted("star", (bar.centre[0], bar.y + 16), 18, theme.WHITE)
    chosen = holding.numbers.index(hold_at)
    chosen_bar = charts.bar_in(columns[chosen], means[chosen] / top)
    charts.draw_bar_value(canvas, decimal(means[chosen]), chosen_bar.moved(0, -4), theme.HEADING)
    if exact is not None:
        charts.draw_exact_key(canvas, layout.RIGHT_PANE)


def _draw_turns(canvas: Canvas, runner: ExperimentRunner, holding: Holding, hold_at: int) -> None:
    """Draw each watched turn up to where it holds, and then its score."""
    charts.draw_heading(canvas, layout.LEFT_PANE, "hold-sign", say.hold_at(hold_at))
    for trial, rolls in enumerate(runner.watched_trials):
        rolls_made, score = held_at(holding.rules, rolls, hold_at)
        rolls_shown = min(rolls_made, runner.rolls_revealed(trial))
        score_box, dice_box = layout.TRIAL_ROWS[trial].cut_right(150, 4)
        charts.draw_rolls(canvas, dice_box, holding.rules, rolls[:rolls_shown])
        if rolls_shown == rolls_made:
            is_splat = rolls[rolls_made - 1].loses
            _draw_score(
                canvas, score_box, score, is_splat=is_splat, highest_number=holding.numbers[-1]
            )


def _draw_score(
    canvas: Canvas, box: Box, score: int, *, is_splat: bool, highest_number: int
) -> None:
    """Draw a score beside a splat, or beside coins, ten of which make the highest number."""
    text_box, picture = box.cut_right(46)
    canvas.text(str(score), text_box, theme.LARGE, align=RIGHT)
    x, y = picture.at(1, 0.5)
    if is_splat:
        canvas.draw_fitted("splat", (x - 16, y), 30)
    for coin in range(min(_MOST_COINS_IN_A_ROW, math.ceil(10 * score / highest_number))):
        canvas.draw_fitted("snout-coin", (x - 12 - _COIN_THICKNESS * coin, y), 24)


def _draw_piles(canvas: Canvas, holding: Holding, hold_at: int) -> None:
    """Draw the splats as a pile of mud, and the other turns as piles of coins, by their scores."""
    heading = _("Hold at {number}: what the turns scored").format(number=hold_at)
    charts.draw_heading(canvas, layout.LEFT_PANE, "hold-sign", heading)
    charts.draw_baseline(canvas, layout.PILES_PLOT)
    shares = holding.piles[holding.numbers.index(hold_at)] / holding.trials
    is_shown = shares > _SMALLEST_SHARE_SHOWN
    is_shown[0] = True  # the splats always have their place
    piles = np.flatnonzero(is_shown)[:_MOST_PILES].tolist()
    top = max(0.65, shares.max())
    column_count = max(_FEWEST_PILE_COLUMNS, len(piles))
    text_size = theme.BODY if column_count < 10 else theme.SMALL
    columns = layout.PILES_PLOT.columns(column_count, 3)
    labels = layout.PILES_AXIS.columns(column_count, 3)
    for pile, column, label in zip(piles, columns, labels, strict=False):
        symbol = "flat-coin" if pile else "flat-mud"
        drawn = _draw_pile(canvas, column, shares[pile] / top, symbol)
        charts.draw_bar_value(canvas, percentage(shares[pile]), drawn, text_size)
        canvas.text(_pile_label(holding, pile), label.inset(-2, 0), text_size)


def _draw_pile(canvas: Canvas, column: Box, share: float, symbol: str) -> Box:
    """Stack a symbol up to a share of a column's height, and return the box that it fills."""
    layers = 0
    if share > 0:
        layers = max(1, round(column.h * share / _COIN_THICKNESS))
    x, y = column.at(0.5, 1)
    for layer in range(layers):
        canvas.draw_symbol(symbol, (x, y - _COIN_THICKNESS * layer), 1.2, zoom=column.w / 62)
    return column.cut_bottom(_COIN_THICKNESS * layers + 8)[0]


def _pile_label(holding: Holding, pile: int) -> str:
    """Return a pile's lowest score, with a plus sign if it also holds higher ones."""
    if pile == 0:
        return "0"
    lowest = (pile - 1) * holding.pile_width + 1
    is_last = pile == holding.piles.shape[1] - 1
    return f"{lowest}+" if holding.pile_width > 1 or is_last else str(lowest)
