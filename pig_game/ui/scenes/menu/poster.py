"""This module draws the chosen variant's poster, whose dice act out each of its rules in turn."""

import math

from pig_game.engine.cards import Card
from pig_game.engine.variants import Variant
from pig_game.strategy.odds import cards_in_play
from pig_game.text import numbers
from pig_game.text.cards import card_cry
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, overshoot, progress, stepped
from pig_game.ui.scenes.menu import layout
from pig_game.ui.scenes.menu.example_rolls import ExampleRoll, example_rolls
from pig_game.ui.scenes.menu.poster_controls import has_steppers
from pig_game.ui.sprites.dice import Die, draw_die, draw_tumbling
from pig_game.ui.sprites.rule_cards import (
    FINISH_SYMBOLS,
    dice_shown,
    draw_centred,
    draw_extras,
    draw_no_splats,
    extras_of,
    shortlist,
)

_MOST_DICE_SHOWN = 6
_EXAMPLE_SECONDS = 2.6
_THROW_SECONDS = 0.6
_FIRST_EXAMPLE_AT_REST_SECONDS = _EXAMPLE_SECONDS - 0.01


def draw_poster(canvas: Canvas, variant: Variant, colour: str, age: float | None) -> None:
    """Draw the chosen variant's title, its cards, and the dice that act them out.

    `age` is the seconds since it was chosen, or None if nothing is to move.
    """
    if age is None:
        age = _FIRST_EXAMPLE_AT_REST_SECONDS
    examples = example_rolls(variant.rules)
    examples_finished, time = divmod(age, _EXAMPLE_SECONDS)
    example = examples[int(examples_finished) % len(examples)]
    die = Die(colour, variant.rules.sides)
    canvas.draw_cached(layout.POSTER, _draw_background, variant.title, variant.rules.finish)
    _draw_rules(canvas, variant, die, example.card, has_landed=time > _THROW_SECONDS)
    _draw_throw(canvas, die, example.faces, time)
    _draw_caption(canvas, example, time)


def _draw_background(canvas: Canvas, box: Box, title: str, finish: str) -> None:
    """Draw the parts of the poster that never move."""

    def within_box(part: Box) -> Box:
        return part.moved(box.x - layout.POSTER.x, box.y - layout.POSTER.y)

    canvas.panel(box, theme.GOLD, 30)
    canvas.panel(box.inset(12), theme.PAPER, 20, theme.THIN_LINE, drop=0)
    canvas.text(title, within_box(layout.POSTER_TITLE), theme.TITLE)
    canvas.panel(within_box(layout.FELT), theme.FELT, 16, theme.THIN_LINE, drop=0)
    canvas.fill(within_box(layout.GOAL_DIVIDER), theme.RULED)
    canvas.draw_fitted(FINISH_SYMBOLS[finish], within_box(layout.GOAL_ICON).centre, 40)


def _draw_rules(
    canvas: Canvas, variant: Variant, die: Die, acted_card: Card | None, *, has_landed: bool
) -> None:
    """Draw the cards that fit, and light up the one being acted out once its dice have landed."""
    rules = variant.rules
    area = layout.RULES
    if has_steppers(variant):
        area = layout.RULES_ABOVE_STEPPERS
    elif extras := extras_of(rules):
        strip, area = layout.cut_extras(area)
        canvas.draw_cached(strip, draw_extras, extras)

    cards = cards_in_play(rules)
    if not cards:
        canvas.draw_cached(layout.no_rules(area), draw_no_splats)
        return
    shown = shortlist(cards, layout.most_rule_rows(area), acted_card)
    for card, row in zip(shown, layout.rule_rows(area, len(shown)), strict=True):
        if card == acted_card and has_landed and len(cards) > 1:
            highlight = theme.PINK if card.loses else theme.PALE_GOLD
            canvas.panel(row.inset(-5, 1), highlight, 12, 0, drop=0)
        canvas.draw_cached(row.inset(0, 3), draw_centred, card, dice_shown(rules), die)


def _draw_throw(canvas: Canvas, die: Die, faces: tuple[int, ...], time: float) -> None:
    """Draw the dice on the felt, `time` seconds after they were thrown."""
    shown = list(faces)
    if len(shown) > _MOST_DICE_SHOWN:
        # The rarest faces are the ones that make the roll special.
        shown = sorted(faces, key=faces.count)[:_MOST_DICE_SHOWN]
    columns = min(len(shown), 2 if len(shown) < 5 else 3)
    cells = layout.FELT_DICE.grid(columns, math.ceil(len(shown) / columns))
    size = round(min(64, 0.76 * cells[0].w, 0.76 * cells[0].h))
    remaining = 1 - progress(time, 0, _THROW_SECONDS)
    for face, cell in zip(shown, cells, strict=False):
        x, y = cell.centre
        if remaining:
            bounce = 24 * remaining * hop(2 * remaining % 1)
            angle = 90 * remaining
            tumble = 500 * remaining**1.7
            draw_tumbling(canvas, die, face, (x, y - bounce), size, angle, tumble, alone=False)
        else:
            draw_die(canvas, die, face, (x, y), size)


def _draw_caption(canvas: Canvas, example: ExampleRoll, time: float) -> None:
    """Say what the roll does. While a big handful tumbles, say how many dice it has."""
    box = layout.FELT_CAPTION
    if time < _THROW_SECONDS and len(example.faces) > _MOST_DICE_SHOWN:
        canvas.text(numbers.dice(len(example.faces)), box, theme.BODY, theme.WHITE)
    outcome = card_cry(example.card) if example.card else f"+{sum(example.faces)}"
    zoom = stepped(
        overshoot(progress(time, _THROW_SECONDS, _THROW_SECONDS + theme.POP_SECONDS)), 1 / 6
    )
    canvas.text(outcome, box, theme.LARGE, theme.WHITE, outline=3, zoom=zoom)
