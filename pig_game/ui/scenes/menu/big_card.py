"""The chosen variant's card. Its dice act out each of its rules in turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from pig_game.engine.cards import Card
from pig_game.engine.rules import RANGES, Rules, faces_of
from pig_game.engine.variants import Variant
from pig_game.strategy.examples import rolls_for
from pig_game.strategy.odds import cards_in_play
from pig_game.text import numbers
from pig_game.text.cards import card_cry
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, overshoot, progress, stepped
from pig_game.ui.scenes.menu.goal import Goal
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.rule_cards import (
    FINISH_SIGNS,
    dice_shown,
    draw_centred,
    draw_extras,
    draw_no_splats,
    extras_of,
    shortlist,
)
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Stepper

CARD = Box(392, 146, 496, 326)
PENCIL = Box(CARD.right - 72, CARD.y + 20, 50, 50)
_TITLE, _BODY = CARD.inset(26, 20).cut_top(50, 4)
_GOAL, _MIDDLE = _BODY.cut_bottom(44, 12)
_FELT, _RULES = _MIDDLE.cut_right(142, 8)
_CHOSEN_ON_THE_CARD = {"hog": ("dice",), "sixes-pig": ("bad", "dice")}
_MOST_ROWS, _MOST_DICE = 4, 6
_ACT, _THROW = 2.6, 0.6


def card_controls(
    variant: Variant, usual_dice: int, change: Callable[[Rules], object]
) -> list[Control]:
    rules = variant.rules
    goal = "rounds" if rules.finish == "rounds" else "target"
    controls: list[Control] = []
    kinds = _CHOSEN_ON_THE_CARD.get(variant.key, ())
    for kind, box in zip(kinds, _RULES.cut_bottom(62)[0].columns(len(kinds) or 1, 6), strict=False):
        if kind == "bad":
            controls.append(
                Stepper(
                    kind,
                    box,
                    "Bad number",
                    rules.bad_number or 0,
                    faces_of(rules),
                    lambda n: change(replace(rules, bad_number=n)),
                )
            )
        else:
            controls.append(
                Stepper(
                    kind,
                    box,
                    "Dice",
                    0 if rules.pick_dice else rules.dice,
                    RANGES["dice"],
                    lambda n: change(replace(rules, dice=n or usual_dice, pick_dice=not n)),
                    below="Pick",
                )
            )

    def set_goal(number: int) -> None:
        change(replace(rules, rounds=number) if goal == "rounds" else replace(rules, target=number))

    stops = ROUND_NUMBERS if goal == "target" else ()
    box = _GOAL.cut_left(52)[1]
    return [Goal(goal, box, "", getattr(rules, goal), RANGES[goal], set_goal, stops), *controls]


def draw_big_card(canvas: Canvas, variant: Variant, colour: str, age: float | None) -> None:
    """`age` is how long it has been chosen, or None if nothing is to move."""
    rules, die = variant.rules, dice.Die(colour, variant.rules.sides)
    canvas.draw_cached(CARD, _draw_blank, variant.title, rules.finish)
    acts = showpieces(rules)
    turn, time = divmod(_ACT - 0.01 if age is None else age, _ACT)
    acted, faces = acts[int(turn) % len(acts)]
    area = _RULES.cut_bottom(62 * (variant.key in _CHOSEN_ON_THE_CARD))[1]
    if (extras := extras_of(rules)) and variant.key not in _CHOSEN_ON_THE_CARD:
        strip, area = area.cut_bottom(34 if area.h < 120 else 44)
        canvas.draw_cached(strip, draw_extras, extras)
    cards = cards_in_play(rules)
    shown = shortlist(cards, max(1, min(_MOST_ROWS, int(area.h / 32))), acted)
    rows = around(area.centre, area.w, min(area.h, 84 * len(shown))).rows(len(shown) or 1)
    for card, row in zip(shown, rows, strict=False):
        if card == acted and time > _THROW and len(cards) > 1:
            canvas.panel(
                row.inset(-5, 1), theme.PINK if card.loses else theme.PALE_GOLD, 12, 0, drop=0
            )
        canvas.draw_cached(row.inset(0, 3), draw_centred, card, dice_shown(rules), die)
    if not cards:
        canvas.draw_cached(around(area.centre, area.w, min(area.h, 64)), draw_no_splats)
    _act_out(canvas, die, faces, card_cry(acted) if acted else f"+{sum(faces)}", time)


@lru_cache(maxsize=32)
def showpieces(rules: Rules, most: int | None = None) -> list[tuple[Card | None, tuple[int, ...]]]:
    """A roll for each card, the most special first, and then one that only scores."""
    # A treat is more special than a wipe, and that than a splat.
    cards = sorted(
        cards_in_play(rules), key=lambda c: (c.loses, c.then == "bust", c.then == "bonus")
    )
    plain = rolls_for(rules, None)
    last_sum = sum(plain[0]) if plain else 0
    found = (
        (card, rolls[0])
        for card in (*cards, None)
        if (rolls := rolls_for(rules, card, last_sum * bool(card and card.when == "repeat")))
    )
    return list(islice(found, most)) or [(None, (1,) * rules.dice)]


def _draw_blank(canvas: Canvas, box: Box, title: str, finish: str) -> None:
    def here(part: Box) -> Box:
        return part.moved(-CARD.x, -CARD.y)

    canvas.panel(box, theme.GOLD, 30)
    canvas.panel(box.inset(12), theme.PAPER, 20, theme.THIN_LINE, drop=0)
    canvas.text(title, here(_TITLE).inset(52, 0), 42)
    canvas.panel(here(_FELT), theme.FELT, 16, theme.THIN_LINE, drop=0)
    canvas.fill(here(_GOAL).moved(0, -7)._replace(h=2), theme.RULED)
    sign = FINISH_SIGNS[finish]
    canvas.draw_fitted(sign, here(_GOAL).cut_left(46)[0].centre, 40)


def _act_out(canvas: Canvas, die: dice.Die, faces: tuple[int, ...], cry: str, time: float) -> None:
    words, felt = _FELT.inset(8, 6).cut_bottom(40)
    shown = sorted(faces, key=faces.count)[:_MOST_DICE] if len(faces) > _MOST_DICE else faces
    columns = min(len(shown), 2 if len(shown) < 5 else 3)
    cells = felt.grid(columns, -(-len(shown) // columns))
    size = round(min(64, 0.76 * cells[0].w, 0.76 * cells[0].h))
    left = 1 - progress(time, 0, _THROW)
    for face, cell in zip(shown, cells, strict=False):
        x, y = cell.centre
        if left:
            at = (x, y - 24 * left * hop(2 * left % 1))
            dice.draw_tumbling(canvas, die, face, at, size, 90 * left, 500 * left**1.7, alone=False)
        else:
            dice.draw_die(canvas, die, face, (x, y), size)
    if left and len(faces) > _MOST_DICE:
        canvas.text(numbers.dice(len(faces)), words, 22, theme.WHITE)
    zoom = stepped(overshoot(progress(time, _THROW, _THROW + theme.POP)), 1 / 6)
    canvas.text(cry, words, 26, theme.WHITE, outline=3, zoom=zoom)
