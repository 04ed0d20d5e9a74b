"""The card that is open, with every choice for it as a picture."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from pig_game.engine.cards import Card, When
from pig_game.engine.effects import EFFECTS
from pig_game.engine.rules import Rules
from pig_game.household import edits
from pig_game.text.workshop import same_as_the_last, when_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.rule_cards import draw_then, draw_when
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.pager import page_arrows, page_of
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Stepper
from pig_game.ui.widgets.tiles import Tile

LOWEST, HIGHEST = 332, 410
_GUTTER = 62
_EXAMPLE_WIDTHS = {"any": 0.92, "double": 1.84, "total": 1.9, "repeat": 1.84}  # in heights
_IN_A_ROW, _ON_A_PAGE = 12, 20


@dataclass
class OpenCard:
    """`page` matters if its numbers are too many to show at once."""

    box: Box
    rules: Rules
    card: Card
    die: Die
    page: int
    on_change: Callable[[Card | None], object]
    on_turn_page: Callable[[int], object]

    def controls(self) -> list[Control]:
        when, numbers, then = (row.cut_left(_GUTTER)[1] for row in self._rows())
        return [*self._whens(when), *self._numbers(numbers), *self._thens(then)]

    def draw(self, canvas: Canvas) -> None:
        when, numbers, then = self._rows()
        for row, label in ((when, "When"), (then, "Then")):
            canvas.fill(Box(row.x, row.y - 8, row.w, 2), theme.RULED)
            canvas.text(label, row.cut_left(_GUTTER - 8)[0], 18, align=LEFT)
        if self.card.when == "repeat":
            canvas.text(same_as_the_last(), numbers.cut_left(_GUTTER)[1], colour=theme.SOFT_INK)

    def _rows(self) -> tuple[Box, Box, Box]:
        roomy = self.box.h / LOWEST
        when, rest = (
            self.box.inset(18, 12)
            .cut_top(header_of(self.box).h, 10)[1]
            .cut_top(68 * roomy, 8 * roomy)
        )
        then, numbers = rest.cut_bottom(60 * roomy, 14 * roomy + 2)
        return when, numbers, then

    def _whens(self, row: Box) -> list[Control]:
        tiles: list[Control] = []
        for when, box in zip(get_args(When), row.columns(4, 6), strict=True):
            change = partial(self.on_change, edits.with_when(self.rules, self.card, when))
            example = edits.with_when(self.rules, Card("repeat"), when)
            details = (example, self.rules.dice if when == "total" else 1, self.die)
            tiles.append(
                Tile(f"when-{when}", box, change, when == self.card.when, _draw_when, details)
            )
        return tiles

    def _numbers(self, area: Box) -> list[Control]:
        numbers, arrows = edits.numbers_for(self.rules, self.card), list[Control]()
        if len(numbers) > 2 * _IN_A_ROW:
            numbers = page_of(numbers, _ON_A_PAGE, self.page)
            arrows, area = page_arrows(area, self.on_turn_page)
            cells = area.grid(_ON_A_PAGE // 2, 2, 4)
        elif len(numbers) > _IN_A_ROW:
            cells = area.grid((len(numbers) + 1) // 2, 2, 4)
        else:
            row = around(
                area.centre, min(area.w, 86 * len(numbers)), 80 if len(numbers) <= 8 else 62
            )
            cells = row.columns(len(numbers) or 1, 5)
        die = None if self.card.when == "total" or len(numbers) > 8 else self.die
        tiles = [
            Tile(
                f"number-{number}",
                cell,
                partial(self.on_change, edits.toggled(self.card, number)),
                number in self.card.numbers,
                _draw_number,
                (number, die),
            )
            for number, cell in zip(numbers, cells, strict=False)
        ]
        return [*arrows[:1], *tiles, *arrows[1:]]

    def _thens(self, row: Box) -> list[Control]:
        card, change = self.card, self.on_change
        amount, row = row.cut_right(138, 8)
        *boxes, again = row.columns(len(EFFECTS) + 1, 5)
        controls: list[Control] = []
        for then, box in zip(EFFECTS, boxes, strict=True):
            choice = edits.with_then(card, then)
            details = (choice, self.die.colour)
            pick = partial(change, choice)
            controls.append(Tile(f"then-{then}", box, pick, then == card.then, _draw_then, details))
        if card.loses:
            return controls
        flip = partial(change, replace(card, again=not card.again))
        allowed = card.effect.amounts
        stops = ROUND_NUMBERS if len(allowed) > 10 else ()
        return [
            *controls,
            Tile("again", again, flip, card.again, _draw_again),
            Stepper(
                "amount",
                amount.inset(0, 5),
                "",
                card.amount,
                allowed,
                lambda n: change(replace(card, amount=n)),
                stops,
            ),
        ]


def _draw_when(canvas: Canvas, box: Box, card: Card, dice: int, die: Die) -> None:
    label, picture = box.inset(4, 5).cut_bottom(21)
    picture = around(picture.centre, picture.w, min(picture.h, 42))
    width = picture.h * _EXAMPLE_WIDTHS[card.when] + 0.8 * picture.h * (dice > 1)
    draw_when(canvas, around(picture.centre, width, picture.h), card, dice, die, picture.h)
    canvas.text(when_name(card.when), label, theme.SMALL)


def _draw_number(canvas: Canvas, box: Box, number: int, die: Die | None) -> None:
    if die:
        draw_die(canvas, die, number, box.centre, round(min(box.w, box.h) * 0.68))
    else:
        canvas.text(str(number), box.inset(1), 22 if number < 100 else theme.SMALL)


def _draw_then(canvas: Canvas, box: Box, card: Card, colour: str) -> None:
    draw_then(canvas, around(box.centre, box.w - 4, 46 if card.loses else 36), card, colour)


def _draw_again(canvas: Canvas, box: Box) -> None:
    canvas.draw_fitted("again", box.centre, 40)


def header_of(box: Box) -> Box:
    return box.inset(16, 12).cut_top(box.h / 5)[0]


def first_page(rules: Rules, card: Card) -> int:
    """The one that has the card's first number."""
    return (
        edits.numbers_for(rules, card).index(min(card.numbers)) // _ON_A_PAGE if card.numbers else 0
    )
