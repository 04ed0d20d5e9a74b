"""The middle of the workshop: the cards in the order in which they are tried, with one open."""

import math
from collections.abc import Sequence
from functools import partial

from pig_game.engine.cards import Card
from pig_game.engine.checks import RulesError
from pig_game.engine.deck import cards_of, with_cards
from pig_game.engine.rules import MAX_CARDS, Rules
from pig_game.household import edits
from pig_game.household.draft import Draft
from pig_game.strategy.odds import can_apply
from pig_game.text.cards import card_sentence, never_applies, why_never
from pig_game.text.workshop import needs_a_number, no_cards, too_many_cards
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.workshop.open_card import HIGHEST, LOWEST, OpenCard, first_page, header_of
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.rule_cards import dice_shown, draw_no_splats, draw_rule_card
from pig_game.ui.widgets.button import Button, Hotspot
from pig_game.ui.widgets.focus import Control, Focus

BENCH = Box(328, 96, 606, 516)
_GAP, _CLOSED = 8, (38, 76)  # the lowest and the highest
_TOOL = 42
_ROOM_FOR_WORDS = 480


class Workbench:
    def __init__(self, draft: Draft, colour: str, focus: Focus) -> None:
        self._draft, self._colour, self._focus = draft, colour, focus
        self.open(0)
        if self._cards:
            self._open_and_focus(0)

    def open(self, number: int) -> None:
        self._number = max(0, number)
        self._page = first_page(self._rules, self._cards[self._open]) if self._cards else 0

    def add(self) -> None:
        """On top, where no other card can hide it."""
        if len(self._cards) >= MAX_CARDS:
            self._focus.context.refuse(too_many_cards())
        elif self._lay([edits.new_card(self._rules), *self._cards]):
            self._open_and_focus(0)

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for number, box in enumerate(self._boxes()):
            if number == self._open:
                controls += [*self._open_card(box).controls(), *self._card_tools(box)]
            else:
                controls.append(
                    Hotspot(f"card-{number}", box, partial(self._open_and_focus, number))
                )
        return controls

    def draw(self, canvas: Canvas) -> None:
        rules, die, several = self._rules, self._die, len(self._cards) > 1
        if not self._cards:
            canvas.draw_cached(BENCH.cut_top(120)[0], _draw_no_cards)
        for number, (card, box) in enumerate(zip(self._cards, self._boxes(), strict=True)):
            applies = can_apply(rules)[number]
            if number == self._open:
                canvas.panel(box.inset(-4), theme.GOLD, 22)
                canvas.panel(box.inset(4), theme.PAPER, 16, theme.THIN_LINE, drop=0)
                self._open_card(box).draw(canvas)
                box = header_of(box).cut_right((3 if several else 1) * (_TOOL + 4))[1]
            else:
                colour = theme.WHITE if self._focus.hovers(box) else theme.CREAM
                canvas.panel(box, colour, min(18, box.h / 3), theme.THIN_LINE, drop=3)
                box = box.inset(12, 5)
            place = number + 1 if several else 0
            canvas.draw_cached(box, _draw_summary, rules, card, die, place, applies)

    @property
    def _rules(self) -> Rules:
        return self._draft.rules

    @property
    def _cards(self) -> tuple[Card, ...]:
        return cards_of(self._rules)

    @property
    def _die(self) -> Die:
        return Die(self._colour, self._rules.sides)

    @property
    def _open(self) -> int:
        return min(self._number, len(self._cards) - 1)

    def _boxes(self) -> list[Box]:
        """The closed cards go side by side if they would be too low one above another."""
        if not self._cards:
            return []
        groups = (self._open, len(self._cards) - self._open - 1)
        for columns in range(1, 5):
            rows = sum(math.ceil(count / columns) for count in groups)
            height = min(_CLOSED[1], (BENCH.h - LOWEST - _GAP) / max(1, rows) - _GAP + 2)
            if height >= _CLOSED[0]:
                break
        rest, laid = BENCH, []
        left_over = min(HIGHEST, BENCH.h - _GAP - rows * (height + _GAP - 2))
        for count in groups:
            cells: list[Box] = []
            while len(cells) < count:
                row, rest = rest.cut_top(height, _GAP - 2)
                cells += row.columns(columns, _GAP)
            opened, rest = rest.cut_top(5 * bool(count))[1].cut_top(left_over, _GAP + 3)
            laid += [*cells[:count], opened]
        return laid[:-1]

    def _open_card(self, box: Box) -> OpenCard:
        card = self._cards[self._open]
        return OpenCard(
            box, self._rules, card, self._die, self._page, self._change, self._turn_page
        )

    def _card_tools(self, box: Box) -> list[Control]:
        strip = around(header_of(box).cut_right(3 * _TOOL + 8)[0].centre, 3 * _TOOL + 8, 44)
        (up, down, remove), last = strip.columns(3, 4), len(self._cards) - 1
        movers = [
            Button(
                "up", up, label="", on_press=partial(self._move, -1), dim=not self._open, icon="up"
            ),
            Button(
                "down",
                down,
                label="",
                on_press=partial(self._move, 1),
                dim=self._open == last,
                icon="down",
            ),
        ]
        return [
            *(movers if last else ()),
            Button("remove", remove, label="", on_press=self._remove, icon="bin"),
        ]

    def _open_and_focus(self, number: int) -> None:
        self.open(number)
        self._focus.move_to(f"when-{self._cards[number].when}")

    def _turn_page(self, way: int) -> None:
        self._page += way

    def _change(self, card: Card | None) -> None:
        if card is None:
            self._focus.context.refuse(needs_a_number())
            return
        cards, was = list(self._cards), self._cards[self._open]
        cards[self._open] = card
        if self._lay(cards) and card.when != was.when:
            self.open(self._open)

    def _move(self, way: int) -> None:
        cards, place = list(self._cards), self._open + way
        if place in range(len(cards)):
            cards.insert(place, cards.pop(self._open))
            if self._lay(cards):
                self._number = place

    def _remove(self) -> None:
        if self._lay(self._cards[: self._open] + self._cards[self._open + 1 :]):
            self.open(self._open)

    def _lay(self, cards: Sequence[Card]) -> bool:
        try:
            self._draft.change(with_cards(self._rules, cards))
        except RulesError:
            self._focus.context.refuse(too_many_cards())
            return False
        return True


def _draw_summary(
    canvas: Canvas, box: Box, rules: Rules, card: Card, die: Die, place: int, applies: bool
) -> None:
    """`place` is 0 for the only card."""
    if place or not applies:
        badge, box = box.cut_left(28, 6)
        canvas.pill(around(badge.centre, 28, 28), theme.PALE_GOLD if applies else theme.WHITE, 2.5)
        if applies:
            canvas.text(str(place), around(badge.centre, 28, 26), theme.SMALL)
        else:
            canvas.draw_fitted("cross", badge.centre, 26)
    wide = box.w > _ROOM_FOR_WORDS
    picture, words = box.cut_left(
        min(box.w, 330 if wide and box.h > 70 else 290 if wide else 226), 6
    )
    dice = dice_shown(rules)
    draw_rule_card(canvas, picture.inset(0, 1), card, dice, die, labelled=False)
    if not applies:
        canvas.pill(around(picture.centre, picture.w, 5), theme.WARNING)
    if words.w < 140:
        return
    if applies:
        canvas.text(card_sentence(rules, card), words, 19, align=LEFT)
    else:
        why = why_never(rules, card) if box.h > 40 else never_applies()
        canvas.text(why, words, theme.SMALL, theme.WARNING, LEFT)


def _draw_no_cards(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    draw_no_splats(canvas, box.inset(24, 18), no_cards())
