"""This module shows the card that is open, with every choice for it as a picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from pig_game.engine.cards import Card, When
from pig_game.engine.effects import EFFECTS
from pig_game.engine.rules import Rules, has_doubles
from pig_game.household import edits
from pig_game.text.language import _
from pig_game.text.workshop import when_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.workshop import layout
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.rule_cards import draw_condition, draw_effect
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.pager import page_arrows, page_of
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Stepper
from pig_game.ui.widgets.tiles import Tile

_WHEN_ASPECT_RATIOS = {"any": 0.92, "double": 1.84, "total": 1.9, "repeat": 1.84}
_NUMBERS_IN_A_ROW = 12
_NUMBERS_ON_A_PAGE = 20
_MOST_NUMBERS_SHOWN_AS_DICE = 8
_MOST_AMOUNTS_STEPPED_BY_ONE = 10


@dataclass(kw_only=True)
class OpenCard:
    """The open card has a row of tiles for its "when", its numbers, and its "then"."""

    boxes: layout.OpenCardLayout
    rules: Rules
    card: Card
    die: Die
    page: int  # this matters only if its numbers are too many to show at once
    on_change: Callable[[Card | None], object]  # it is given None if no number would be left
    on_turn_page: Callable[[int], object]

    def controls(self) -> list[Control]:
        return [*self._when_tiles(), *self._number_controls(), *self._then_controls()]

    def draw(self, canvas: Canvas) -> None:
        """Draw the labels and dividers. The controls draw themselves."""
        boxes = self.boxes
        canvas.fill(boxes.when_divider, theme.RULED)
        # Translators: a rule reads "When this is rolled, Then that happens". Room is tight.
        canvas.text(_("When"), boxes.when_label, theme.SMALL, align=LEFT)
        canvas.fill(boxes.then_divider, theme.RULED)
        # Translators: a rule reads "When this is rolled, Then that happens". Room is tight.
        canvas.text(_("Then"), boxes.then_label, theme.SMALL, align=LEFT)

    def _when_tiles(self) -> list[Control]:
        whens = get_args(When)
        tiles: list[Control] = []
        for when, box in zip(whens, self.boxes.when_tiles.columns(len(whens), 6), strict=True):
            # The example comes from a card with no numbers, so that it stays the same.
            example = edits.with_when(self.rules, Card("repeat"), when)
            dice = self.rules.dice if when == "total" else 1
            tiles.append(
                Tile(
                    f"when-{when}",
                    box,
                    on_press=partial(self.on_change, edits.with_when(self.rules, self.card, when)),
                    chosen=when == self.card.when,
                    draw_face=_draw_when_tile,
                    details=(example, dice, self.die),
                )
            )
        return tiles

    def _number_controls(self) -> list[Control]:
        """Return a tile for each number, in one row, in two, or in pages between arrows."""
        numbers = edits.numbers_for(self.rules, self.card)
        area = self.boxes.numbers
        if len(numbers) <= _NUMBERS_IN_A_ROW:
            return self._number_tiles(numbers, layout.one_row_of_numbers(area, len(numbers)))
        if len(numbers) <= 2 * _NUMBERS_IN_A_ROW:
            return self._number_tiles(numbers, layout.two_rows_of_numbers(area, len(numbers)))
        (previous_page, next_page), area = page_arrows(area, self.on_turn_page)
        tiles = self._number_tiles(
            page_of(numbers, _NUMBERS_ON_A_PAGE, self.page),
            layout.two_rows_of_numbers(area, _NUMBERS_ON_A_PAGE),
        )
        return [previous_page, *tiles, next_page]

    def _number_tiles(self, numbers: Sequence[int], boxes: list[Box]) -> list[Control]:
        as_dice = self._are_faces(numbers) and len(numbers) <= _MOST_NUMBERS_SHOWN_AS_DICE
        return [
            Tile(
                f"number-{number}",
                box,
                on_press=partial(self.on_change, edits.toggled(self.card, number)),
                chosen=number in self.card.numbers,
                draw_face=_draw_number_tile,
                details=(number, self.die if as_dice else None),
            )
            for number, box in zip(numbers, boxes, strict=False)
        ]

    def _are_faces(self, numbers: Sequence[int]) -> bool:
        """Say whether the numbers are faces of a die. With one die, those of a repeat may be."""
        if self.card.when == "repeat":
            return not has_doubles(self.rules) and max(numbers) <= self.rules.sides
        return self.card.when != "total"

    def _then_controls(self) -> list[Control]:
        """Return a tile for each effect, and whichever options the chosen effect has."""
        controls: list[Control] = [
            self._effect_tile(then, box)
            for then, box in zip(EFFECTS, self.boxes.effects, strict=True)
        ]
        if not self.card.loses:
            controls.append(self._again_tile())
        if self.card.effect.usual_amount is not None:
            controls.append(self._amount_stepper())
        return controls

    def _effect_tile(self, then: str, box: Box) -> Tile:
        changed = edits.with_then(self.card, then)
        return Tile(
            f"then-{then}",
            box,
            on_press=partial(self.on_change, changed),
            chosen=then == self.card.then,
            draw_face=_draw_effect_tile,
            details=(changed, self.die.colour),
        )

    def _again_tile(self) -> Tile:
        return Tile(
            "again",
            self.boxes.again,
            on_press=partial(self.on_change, replace(self.card, again=not self.card.again)),
            chosen=self.card.again,
            draw_face=_draw_again_tile,
        )

    def _amount_stepper(self) -> Stepper:
        allowed = self.card.effect.amounts
        return Stepper(
            "amount",
            self.boxes.amount,
            label="",
            # Translators: the number in a rule, such as the points of a bonus.
            name=_("Amount"),
            value=self.card.amount,
            allowed=allowed,
            on_change=lambda amount: self.on_change(replace(self.card, amount=amount)),
            stops=ROUND_NUMBERS if len(allowed) > _MOST_AMOUNTS_STEPPED_BY_ONE else (),
        )


def first_page(rules: Rules, card: Card) -> int:
    """Return the page of numbers that has the card's lowest number."""
    if not card.numbers:
        return 0
    return edits.numbers_for(rules, card).index(min(card.numbers)) // _NUMBERS_ON_A_PAGE


def _draw_when_tile(canvas: Canvas, box: Box, example: Card, dice: int, die: Die) -> None:
    label, picture = box.inset(4, 5).cut_bottom(21)
    height = min(picture.h, 42)
    width = height * _WHEN_ASPECT_RATIOS[example.when]
    if dice > 1:
        width += 0.8 * height
    draw_condition(canvas, around(picture.centre, width, height), example, dice, die, height)
    canvas.text(when_name(example.when), label, theme.SMALL)


def _draw_number_tile(canvas: Canvas, box: Box, number: int, die: Die | None) -> None:
    if die:
        draw_die(canvas, die, number, box.centre, round(min(box.w, box.h) * 0.68))
    else:
        canvas.text(str(number), box.inset(1), theme.BODY if number < 100 else theme.SMALL)


def _draw_effect_tile(canvas: Canvas, box: Box, card: Card, colour: str) -> None:
    draw_effect(canvas, around(box.centre, box.w - 12, min(46, box.h - 8)), card, colour)


def _draw_again_tile(canvas: Canvas, box: Box) -> None:
    icon, label = box.inset(7, 2).cut_left(34, 3)
    canvas.draw_fitted("again", icon.centre, 32)
    # Translators: An option of a rule, which makes the player roll again. Room is tight.
    canvas.text(_("and roll again"), label, theme.SMALL)
