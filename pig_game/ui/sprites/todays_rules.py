"""This module draws Today's rules: a board with every card, and then the other rules.

The board leaves the bottom of the stage free for a table's Roll button.
"""

import math
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules
from pig_game.strategy.odds import cards_in_play
from pig_game.text.cards import card_sentence
from pig_game.text.language import _
from pig_game.text.todays_rules import Fact, Topic, facts_of
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.rule_cards import (
    FINISH_SYMBOLS,
    dice_shown,
    draw_centred,
    draw_no_splats,
    draw_place,
    draw_rule_card,
)
from pig_game.ui.sprites.signs import draw_board, draw_ribbon

_LARGEST_BOARD = Box(40, 66, 1200, 544)
_DIMNESS = 0.35
_LIT_COLOUR = theme.mix(theme.GOLD, theme.WHITE, 0.6)  # Gold numbers still show on this.
_MARGIN = 24
_TITLE_HEIGHT = 16
_TITLE_OVERHANG = 34
_GAP = 8
_FACTS_HEIGHT = 68
_WIDEST_FACT = 380
_TALLEST_CARD = 190
_MOST_CARDS_IN_ONE_COLUMN = 3
_MOST_CARDS_IN_TWO_COLUMNS = 6
_TOPIC_SYMBOLS = {
    Topic.ROLL_LIMIT: "roll-sign",
    Topic.LIFE_SAVERS: "life-ring",
    Topic.SECOND_CHANCE: "second-chance",
    Topic.DICE: "handful",
}


class _Layout(NamedTuple):
    """The board is only as tall as its cards need."""

    board: Box
    cards: list[Box]
    facts: list[Box]


def draw_todays_rules(
    canvas: Canvas,
    rules: Rules,
    colour: str,
    being_read: Card | Topic | None = None,
    below: float = 0,
) -> None:
    """Dim all that has been drawn, and draw the rules over it with dice of this colour.

    The board and its title stay `below` this height, to leave room for something above them.
    """
    cards, facts = cards_in_play(rules), facts_of(rules)
    layout = _lay_out(max(1, len(cards)), len(facts), below)
    canvas.dim(_DIMNESS)
    canvas.forget_words()
    draw_board(canvas, layout.board, theme.PAPER)
    draw_ribbon(canvas, layout.board.at(0.5, 0), _("Today's rules"), theme.RED, theme.TITLE)
    if not cards:
        canvas.draw_cached(around(layout.cards[0].centre, 300, 100), draw_no_splats)
    for index, card in enumerate(cards):
        box = layout.cards[index]
        _draw_slip(canvas, box, is_lit=card == being_read)
        canvas.draw_cached(box, _draw_card, rules, card, Die(colour, rules.sides))
        if len(cards) > 1:
            draw_place(canvas, (box.x + 16, box.y + 16), index + 1)
    for fact, box in zip(facts, layout.facts, strict=True):
        _draw_slip(canvas, box, is_lit=fact.topic == being_read)
        canvas.draw_cached(box, _draw_fact, rules, fact)


def _lay_out(cards: int, facts: int, below: float) -> _Layout:
    if cards <= _MOST_CARDS_IN_ONE_COLUMN:
        columns = 1
    elif cards <= _MOST_CARDS_IN_TWO_COLUMNS:
        columns = 2
    else:
        columns = 3
    rows = math.ceil(cards / columns)
    wanted_height = 2 * _MARGIN + _TITLE_HEIGHT + rows * (_TALLEST_CARD + _GAP) + _FACTS_HEIGHT
    room = _LARGEST_BOARD.cut_top(max(0, below + _TITLE_OVERHANG - _LARGEST_BOARD.y))[1]
    board = around(room.centre, room.w, min(room.h, wanted_height))
    page = board.inset(_MARGIN).cut_top(_TITLE_HEIGHT)[1]
    foot, grid = page.cut_bottom(_FACTS_HEIGHT, _GAP)
    row_of_facts = around(foot.centre, min(foot.w, facts * _WIDEST_FACT), foot.h)
    return _Layout(board, grid.grid(columns, rows, _GAP), row_of_facts.columns(facts, _GAP))


def _draw_slip(canvas: Canvas, box: Box, *, is_lit: bool) -> None:
    """Draw the paper behind one rule. It is gold, with a bold edge, while the rule is read out."""
    if is_lit:
        canvas.panel(box.inset(-3), _LIT_COLOUR, line=6, drop=0)
    else:
        canvas.panel(box, theme.CREAM, line=theme.THIN_LINE, drop=0)


def _draw_card(canvas: Canvas, box: Box, rules: Rules, card: Card, die: Die) -> None:
    """Draw a card's picture, with its sentence beside it in a wide box, or else beneath it."""
    sentence = card_sentence(rules, card)
    if box.w > _LARGEST_BOARD.w / 2:
        words, picture = box.inset(56, 14).cut_right(480, 20)
        picture = around(picture.centre, picture.w, min(picture.h, 120))
        draw_rule_card(canvas, picture, card, dice_shown(rules), die, labelled=False)
        canvas.text(sentence, words, theme.TITLE, align=LEFT)
    else:
        words, picture = box.inset(12, 7).cut_bottom(38, 2)
        picture = around(picture.centre, picture.w - 60, min(picture.h, 100))
        draw_centred(canvas, picture, card, dice_shown(rules), die)
        canvas.text(sentence, words, theme.LARGE)


def _draw_fact(canvas: Canvas, box: Box, rules: Rules, fact: Fact) -> None:
    icon, words = box.inset(10, 4).cut_left(56, 6)
    is_finish = fact.topic is Topic.FINISH
    symbol = FINISH_SYMBOLS[rules.finish] if is_finish else _TOPIC_SYMBOLS[fact.topic]
    canvas.draw_within(symbol, icon.inset(0, 7))
    canvas.text(fact.words, words, theme.LARGE, align=LEFT)
