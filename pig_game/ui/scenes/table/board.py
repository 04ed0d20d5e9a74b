"""This module draws the board: the rule cards, and then the points as tally marks."""

from pig_game.engine.cards import Card
from pig_game.engine.events import Busted, Saved, Wiped
from pig_game.play.view import View
from pig_game.strategy.odds import cards_in_play
from pig_game.text.language import _
from pig_game.text.rules import second_chance_name
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, stepped
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.rule_cards import (
    dice_shown,
    draw_more_cards_badge,
    draw_no_splats,
    draw_rule_card,
    shortlist,
)
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.sprites.tallies import draw_tallies, lay_out

_LIFE_RING_HEIGHT = 46


def draw_easel(canvas: Canvas, box: Box) -> None:
    """Draw the empty board on its two legs."""
    for across in (0.09, 0.87):
        x, y = box.at(across, 1)
        canvas.panel(Box(x, y - 10, 14, 40), theme.WOOD, corner=5, line=theme.THIN_LINE, drop=0)
    draw_board(canvas, box, theme.PAPER)


def draw_rules_and_tallies(canvas: Canvas, frame: TableFrame) -> None:
    """Draw as many cards as fit, the points at stake, and the points in the bank."""
    view = frame.view
    all_cards = cards_in_play(view.setup.rules)
    cards = shortlist(all_cards, layout.MOST_CARDS, _card_just_applied(view))
    page = layout.board_page(len(cards))
    colour = "white" if view.rolling_off else view.seat.colour
    for card, row in zip(cards, page.cards, strict=False):
        _draw_card(canvas, row, view, card, colour)
    if not cards:
        canvas.draw_cached(page.cards[0], draw_no_splats)
    if len(all_cards) > len(cards):
        canvas.draw_cached(layout.MORE_CARDS_BADGE, draw_more_cards_badge)
    if view.setup.rules.second_chance:
        canvas.draw_cached(layout.SECOND_CHANCE_BADGE, _draw_second_chance)
    _draw_turn_tally(canvas, page.turn_tally, frame)
    score = 0 if view.rolling_off else round(frame.shown_score(view.state.current))
    _draw_bank_tally(canvas, page.bank_tally, score, theme.PLAYER_COLOURS[colour])


def _card_just_applied(view: View) -> Card | None:
    """Return the card that decided the dice on the felt, once their outcome or sum is on show."""
    if view.question and view.throw:
        return view.throw.card
    if view.awaits_result or view.fresh_turn or not view.landed:
        return None
    if view.latest_score or isinstance(view.outcome, Busted | Wiped | Saved):
        return view.landed[-1].card
    return None


def _draw_card(canvas: Canvas, row: Box, view: View, card: Card, colour: str) -> None:
    """Draw one card, which is lit up if it has just applied."""
    rules = view.setup.rules
    is_lit = card == _card_just_applied(view)
    if is_lit:
        glow = theme.PINK if card.loses else theme.PALE_GOLD
        canvas.panel(row.inset(-7, -1), glow, corner=10, line=2.5, drop=0)
    canvas.draw_cached(row, draw_rule_card, card, dice_shown(rules), Die(colour, rules.sides))
    if is_lit and view.rescued:
        canvas.draw_fitted("life-ring", (row.right - 16, row.centre[1]), _LIFE_RING_HEIGHT)


def _draw_second_chance(canvas: Canvas, box: Box) -> None:
    canvas.pill(box, theme.PAPER, theme.THIN_LINE)
    icon, label = box.inset(10, 3).cut_left(40, gap=4)
    canvas.draw_fitted("second-chance", icon.centre, icon.h)
    canvas.text(second_chance_name(), label, theme.SMALL)


def _draw_turn_tally(canvas: Canvas, box: Box, frame: TableFrame) -> None:
    """Draw the points at stake in gold, or a blot of mud once they are lost."""
    question, points = frame.view.question, frame.stake
    if question and question.misses:
        # After a wrong answer, the marks are there to be counted.
        points = question.scored.turn_total
    header, marks = box.cut_top(layout.TALLY_HEADER_HEIGHT)
    # Translators: This heads the tally of the points at stake. Room is tight.
    canvas.draw_cached(header, _draw_header, "snout-coin", theme.GOLD, _("This turn"))
    canvas.draw_cached(marks, _draw_marks, points, theme.DARK_GOLD)
    if frame.is_falling and frame.fall_age > timing.TOWER_TOPPLES_AT:
        grown = overshoot(progress(frame.fall_age, timing.TOWER_TOPPLES_AT, 0.4))
        canvas.draw_symbol("mud-blot", box.at(0.76, 0.52), zoom=0.4 * stepped(grown, 0.2))


def _draw_bank_tally(canvas: Canvas, box: Box, score: int, colours: theme.PlayerColours) -> None:
    header, marks = box.cut_top(layout.TALLY_HEADER_HEIGHT)
    # Translators: This heads the tally of the banked points. Room is tight.
    canvas.draw_cached(header, _draw_header, "bank-sign", colours.colour, _("Safe in the bank"))
    canvas.draw_cached(marks, _draw_marks, score, colours.on_paper)


def _draw_header(canvas: Canvas, box: Box, symbol: str, colour: str, title: str) -> None:
    canvas.fill(Box(box.x, box.y - 2, box.w, 2), theme.RULED)
    icon, label = box.cut_left(28, gap=5)
    canvas.draw_fitted(symbol, icon.centre, 23, colour)
    canvas.text(title, label, theme.BODY, align=LEFT)


def _draw_marks(canvas: Canvas, box: Box, count: int, ink: str) -> None:
    draw_tallies(canvas, lay_out(box, count), count, ink)
