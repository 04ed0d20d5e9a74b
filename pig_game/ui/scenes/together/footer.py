"""This module has the bottom row: the rule cards, the buttons for moves, and the round."""

import math
from functools import cache

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import is_last_round
from pig_game.play.together.playback import TogetherPlayback
from pig_game.play.together.view import TablePhase, TogetherView
from pig_game.strategy.odds import cards_in_play
from pig_game.text import table as say
from pig_game.text.language import N_, _
from pig_game.text.together import round_number
from pig_game.ui import theme
from pig_game.ui.acting.face_buttons import face_buttons
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import progress
from pig_game.ui.scenes.together import layout
from pig_game.ui.scenes.together.frame import TogetherFrame
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.rule_cards import (
    dice_shown,
    draw_more_cards_badge,
    draw_no_splats,
    draw_rule_card,
    shortlist,
)
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_MOST_CARDS_IN_A_COLUMN = 2
_MOST_CARDS = 2 * _MOST_CARDS_IN_A_COLUMN
_RING = layout.ROLL_BUTTON.moved(0, 3).inset(-14, -7)
_RING_THICKNESS = 7
_RING_STEPS = 32


def move_buttons(view: TogetherView, playback: TogetherPlayback) -> list[Control]:
    """Return the buttons in the middle: Roll, Done! for a dare, or the faces of real dice."""
    if view.claimer is not None:
        return [_mouse_button(playback)]
    if view.state.is_over:
        return []
    if view.setup.real_dice and view.people and not view.awaits_a_dare:
        return face_buttons(
            layout.FACE_BUTTONS,
            Die("white", view.setup.rules.sides),
            on_face=playback.enter,
            on_erase=playback.take_back,
            is_lit=view.ready,
            can_erase=view.can_take_back,
        )
    buttons: list[Control] = [_roll_button(view, playback)]
    if view.can_take_back:
        buttons.append(
            Button(
                "take-back",
                layout.TAKE_BACK_BUTTON,
                label="",
                on_press=playback.take_back,
                colour=theme.PALE_GREEN,
                icon="erase",
                is_round=True,
            )
        )
    return buttons


def draw_cards_and_round(canvas: Canvas, frame: TogetherFrame) -> None:
    """Draw as many rule cards as fit, and which round it is."""
    view, rules = frame.view, frame.view.setup.rules
    all_cards = cards_in_play(rules)
    cards = tuple(shortlist(all_cards, _MOST_CARDS, _card_just_applied(frame)))
    canvas.draw_cached(layout.CARDS, _draw_cards, rules, cards, len(all_cards) > len(cards))
    is_last = is_last_round(rules, view.state)
    canvas.pill(layout.ROUND, theme.GOLD if is_last else theme.CREAM, theme.THIN_LINE)
    rounds = rules.rounds if rules.finish == "rounds" else None
    words = say.last_round() if is_last else round_number(view.state.round, rounds)
    canvas.text(words, layout.ROUND.inset(14, 8), theme.LARGE)
    limit = roll_limit(rules)
    if limit > 1 and view.state.turns and not view.setup.real_dice:
        left = limit - min(turn.rolls for turn in view.state.turns)
        canvas.pill(layout.ROLLS_LEFT, theme.CREAM, theme.THIN_LINE)
        canvas.text(say.rolls_left(max(0, left)), layout.ROLLS_LEFT.inset(8, 4), theme.BODY)


def draw_closing_ring(canvas: Canvas, closed: float) -> None:
    """Draw a ring that grows both ways round the Roll button, and meets itself at the top."""
    canvas.shapes(_ring_svg(math.ceil(closed * _RING_STEPS)), _RING.inset(-_RING_THICKNESS))


@cache
def _ring_svg(steps: int) -> str:
    """Return this many steps of the ring, as a path on either side of the button."""
    right_half = [_point_on_ring(step / _RING_STEPS) for step in range(steps + 1)]
    left_half = [(2 * _RING.centre[0] - x, y) for x, y in right_half]
    path = "L".join(f"{x:.1f} {y:.1f}" for x, y in (*reversed(left_half), *right_half))
    return (
        f'<g fill="none"><path d="M{path}" stroke-width="{_RING_THICKNESS + 5}"/>'
        f'<path d="M{path}" stroke="{theme.GOLD}" stroke-width="{_RING_THICKNESS}"/></g>'
    )


def _point_on_ring(share: float) -> Point:
    """Return a point on the right half of the ring, from the bottom at 0 to the top at 1."""
    (middle_x, middle_y), radius = _RING.centre, _RING.h / 2
    straight, bend = _RING.w / 2 - radius, math.pi * radius
    along = share * (2 * straight + bend)
    angle = math.pi * progress(along, straight, straight + bend)
    x = min(along, straight, 2 * straight + bend - along) + radius * math.sin(angle)
    return middle_x + x, middle_y + radius * math.cos(angle)


def _roll_button(view: TogetherView, playback: TogetherPlayback) -> Button:
    is_busy = view.phase in (TablePhase.THINKING, TablePhase.ROUND_ENDING, TablePhase.WINNING)
    has_people_in = any(turn.seat in view.people for turn in view.state.turns)
    return Button(
        "roll",
        layout.ROLL_BUTTON,
        label=_("Done!") if view.awaits_a_dare else _("Roll"),
        on_press=playback.roll,
        colour=theme.PURPLE if view.awaits_a_dare else theme.RED,
        shortcut=N_("SPACE"),
        dim=not view.awaits_a_dare and (is_busy or not has_people_in),
        icon="tick" if view.awaits_a_dare else "roll-sign",
    )


def _mouse_button(playback: TogetherPlayback) -> Button:
    return Button(
        "mouse",
        layout.USE_THE_MOUSE,
        # Translators: With this button nobody chooses a key, and each pig is clicked instead.
        label=_("Use the mouse"),
        on_press=playback.use_the_mouse,
        colour=theme.PALE_GREEN,
        icon="mouse",
    )


def _card_just_applied(frame: TogetherFrame) -> Card | None:
    """Return the card behind the newest outcome that had one."""
    newest_first = sorted(frame.view.pigs, key=lambda pig: pig.age)
    cards = [pig.landed[-1].card for pig in newest_first if pig.landed]
    return next((card for card in cards if card), None)


def _draw_cards(
    canvas: Canvas, box: Box, rules: Rules, cards: tuple[Card, ...], has_more: bool
) -> None:
    """Draw the cards in one column with their labels, or in two without."""
    if len(cards) <= 1:
        box = box.cut_left(260)[0]
    canvas.panel(box, theme.PAPER, corner=14, drop=0)
    page = box.inset(12, 7)
    if not cards:
        draw_no_splats(canvas, page)
    is_one_column = len(cards) <= _MOST_CARDS_IN_A_COLUMN
    cells = page.rows(max(1, len(cards))) if is_one_column else page.grid(2, 2)
    die = Die("red", rules.sides)
    for card, cell in zip(cards, cells, strict=False):
        draw_rule_card(canvas, cell, card, dice_shown(rules), die, labelled=is_one_column)
    if has_more:
        draw_more_cards_badge(canvas, around(box.at(0.94, 0.04), 46, 22))
