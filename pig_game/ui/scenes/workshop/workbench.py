"""This module is the middle of the workshop, where the cards are laid out."""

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
from pig_game.ui.scenes.workshop import layout
from pig_game.ui.scenes.workshop.open_card import OpenCard, first_page
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.rule_cards import dice_shown, draw_no_splats, draw_place, draw_rule_card
from pig_game.ui.widgets.button import Button, Hotspot
from pig_game.ui.widgets.focus import Control, Focus

_NARROW_SUMMARY_WIDTH = 480
_BADGE_MIN_SUMMARY_WIDTH = 130
_SENTENCE_MIN_WIDTH = 140
_PICTURE_MIN_WIDTH = 140
_LINE_HEIGHT = 19
_WRAPPING_ALLOWANCE = 1.2  # Wrapping wastes the end of each line.
_REASON_MIN_HEIGHT = 40


class Workbench:
    """The workbench shows the cards in the order in which they are tried, with one of them open."""

    def __init__(self, draft: Draft, colour: str, focus: Focus) -> None:
        self._draft = draft
        self._colour = colour
        self._focus = focus
        self._last_opened = 0
        self._page = 0
        if self._cards:
            self._open_and_focus(0)

    def open_card(self, index: int) -> None:
        """Open a card at the page that shows its numbers."""
        self._last_opened = max(0, index)
        self._page = first_page(self._rules, self._cards[self._open_index]) if self._cards else 0

    def add_card(self) -> None:
        """Add a card on top, where no other card can hide it."""
        if len(self._cards) >= MAX_CARDS:
            self._focus.context.refuse(too_many_cards())
        elif self._try_cards([edits.new_card(self._rules), *self._cards]):
            self._open_and_focus(0)

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for index, box in enumerate(self._card_boxes()):
            if index == self._open_index:
                card = self._open_card_in(box)
                controls += [*card.controls(), *self._card_buttons(card.boxes)]
            else:
                controls.append(Hotspot(f"card-{index}", box, partial(self._open_and_focus, index)))
        return controls

    def draw(self, canvas: Canvas) -> None:
        if not self._cards:
            canvas.draw_cached(layout.NO_CARDS, _draw_no_cards)
        for index, box in enumerate(self._card_boxes()):
            if index == self._open_index:
                canvas.panel(box.inset(-4), theme.GOLD, 22)
                canvas.panel(box.inset(4), theme.PAPER, 16, theme.THIN_LINE, drop=0)
                card = self._open_card_in(box)
                card.draw(canvas)
                summary = card.boxes.summary
            else:
                colour = theme.WHITE if self._focus.hovers(box) else theme.CREAM
                canvas.panel(box, colour, min(theme.CORNER, box.h / 3), theme.THIN_LINE, drop=3)
                summary = box.inset(12, 5)
            canvas.draw_cached(summary, _draw_summary, self._rules, index, self._die)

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
    def _open_index(self) -> int:
        """The last card is the open one if an undo has taken away the one that was opened."""
        return min(self._last_opened, len(self._cards) - 1)

    def _card_boxes(self) -> list[Box]:
        return layout.cards(len(self._cards), self._open_index)

    def _open_card_in(self, box: Box) -> OpenCard:
        """Return the open card, laid out in a box."""
        return OpenCard(
            boxes=layout.open_card(box, can_move=len(self._cards) > 1),
            rules=self._rules,
            card=self._cards[self._open_index],
            die=self._die,
            page=self._page,
            on_change=self._change_card,
            on_turn_page=self._turn_page,
        )

    def _card_buttons(self, boxes: layout.OpenCardLayout) -> list[Control]:
        """Return the buttons that move and remove the open card."""
        remove = Button("remove", boxes.remove, label="", on_press=self._remove_card, icon="bin")
        if len(self._cards) == 1:
            return [remove]
        move_up = Button(
            "up",
            boxes.move_up,
            label="",
            on_press=partial(self._move_card, -1),
            dim=self._open_index == 0,
            icon="up",
        )
        move_down = Button(
            "down",
            boxes.move_down,
            label="",
            on_press=partial(self._move_card, 1),
            dim=self._open_index == len(self._cards) - 1,
            icon="down",
        )
        return [move_up, move_down, remove]

    def _open_and_focus(self, index: int) -> None:
        self.open_card(index)
        self._focus.move_to(f"when-{self._cards[index].when}")

    def _turn_page(self, direction: int) -> None:
        self._page += direction

    def _change_card(self, card: Card | None) -> None:
        """Put a card in place of the open one. None means that its last number was unticked."""
        if card is None:
            self._focus.context.refuse(needs_a_number())
            return
        cards = list(self._cards)
        has_other_numbers = card.when != cards[self._open_index].when
        cards[self._open_index] = card
        if self._try_cards(cards) and has_other_numbers:
            self.open_card(self._open_index)

    def _move_card(self, direction: int) -> None:
        cards = list(self._cards)
        new_index = self._open_index + direction
        if 0 <= new_index < len(cards):
            cards.insert(new_index, cards.pop(self._open_index))
            if self._try_cards(cards):
                self._last_opened = new_index

    def _remove_card(self) -> None:
        cards = list(self._cards)
        del cards[self._open_index]
        if self._try_cards(cards):
            self.open_card(self._open_index)

    def _try_cards(self, cards: Sequence[Card]) -> bool:
        """Give the draft these cards, and return False if they are refused as too many."""
        try:
            self._draft.change(with_cards(self._rules, cards))
        except RulesError:
            self._focus.context.refuse(too_many_cards())
            return False
        return True


def _draw_summary(canvas: Canvas, box: Box, rules: Rules, index: int, die: Die) -> None:
    """Draw one card's place, picture and sentence. A card that never applies is struck out."""
    cards = cards_of(rules)
    card = cards[index]
    applies = can_apply(rules)[index]
    sentence = card_sentence(rules, card)
    if (len(cards) > 1 and box.w >= _BADGE_MIN_SUMMARY_WIDTH) or not applies:
        badge, box = box.cut_left(28, 6)
        _draw_badge(canvas, badge, index + 1, applies=applies)
    picture, text_box = box.cut_left(_picture_width(canvas, box, sentence), 6)
    draw_rule_card(canvas, picture.inset(0, 1), card, dice_shown(rules), die, labelled=False)
    if not applies:
        canvas.pill(around(picture.centre, picture.w, 5), theme.WARNING)
    if text_box.w < _SENTENCE_MIN_WIDTH:
        return
    if applies:
        canvas.text(sentence, text_box, theme.BODY, align=LEFT)
    else:
        reason = why_never(rules, card) if box.h > _REASON_MIN_HEIGHT else never_applies()
        canvas.text(reason, text_box, theme.SMALL, theme.WARNING, LEFT)


def _picture_width(canvas: Canvas, summary: Box, sentence: str) -> float:
    """Return the width of a card's picture, which gives up some room to a long sentence."""
    if summary.w <= _NARROW_SUMMARY_WIDTH:
        usual_width = min(summary.w, 226)
    else:
        usual_width = 330 if summary.h > 70 else 290
    if summary.w - usual_width < _SENTENCE_MIN_WIDTH:
        return usual_width
    lines = max(1, summary.h // _LINE_HEIGHT)
    sentence_width = _WRAPPING_ALLOWANCE * canvas.width_of(sentence, theme.SMALL) / lines
    return max(_PICTURE_MIN_WIDTH, min(usual_width, summary.w - sentence_width))


def _draw_badge(canvas: Canvas, box: Box, place: int, *, applies: bool) -> None:
    """Draw a card's place in the order, or a cross if it never applies."""
    if applies:
        draw_place(canvas, box.centre, place)
    else:
        canvas.pill(around(box.centre, 28, 28), theme.WHITE, 2.5)
        canvas.draw_fitted("cross", box.centre, 26)


def _draw_no_cards(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    draw_no_splats(canvas, box.inset(24, 18), no_cards())
