"""Any rule card as a picture: the dice, an arrow, and what then happens."""

from pig_game.engine.cards import Card
from pig_game.text.rules import card_label
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import draw_die

_MOST_DICE = 3


def draw_rule_card(canvas: Canvas, box: Box, card: Card, dice: int, colour: str) -> None:
    """`dice` is how many are thrown. A die with a question mark may show anything."""
    unit = min(box.h, box.w / 6.2)
    rest = box
    shown = _dice_shown(card, min(dice, _MOST_DICE))
    for face in shown:
        cell, rest = rest.cut_left(unit * (0.92 if len(shown) < _MOST_DICE else 0.8))
        side = round(cell.w * 0.8)
        if face:
            draw_die(canvas, colour, face, cell.centre, side)
        else:
            _draw_any_face(canvas, around(cell.centre, side + 3, side + 3), card)
    arrow, rest = rest.cut_left(unit * 0.8)
    canvas.prop("then", arrow.centre, unit * 0.52)
    effect, rest = rest.cut_left(unit * {"bust": 1.1, "wipe": 1.35}.get(card.then, 1.7))
    if card.loses:
        canvas.prop(
            "broken-bank" if card.then == "wipe" else "splat",
            effect.centre,
            unit * (0.8 if card.then == "wipe" else 0.92),
            theme.KITS[colour].colour,
        )
    elif card.then == "bonus" or card.amount > 1:
        amount = f"+{card.amount}" if card.then == "bonus" else f"×{card.amount}"
        canvas.text(amount, effect, max(theme.SMALL, int(unit * 0.76)), theme.GOLD, outline=2.5)
    else:
        rest = effect
    if card.again:
        canvas.prop("again", rest.cut_left(unit)[0].centre, unit * 0.8)
    else:
        canvas.text(
            card_label(card), rest.cut_left(4)[1], max(theme.SMALL, int(unit * 0.5)), align=LEFT
        )


def _dice_shown(card: Card, dice: int) -> list[int]:
    """0 stands for any face."""
    if card.when == "any":
        return [*card.numbers, *[0] * (dice > 1)]
    return [card.numbers[0] if card.numbers else 0] * max(2, dice)


def _draw_any_face(canvas: Canvas, box: Box, card: Card) -> None:
    """Dice that have only to match each other carry the same star."""
    alike = card.when == "double"
    canvas.panel(box, theme.PALE_GOLD if alike else theme.WHITE, box.w / 4, 2.5, drop=0)
    if alike:
        canvas.prop("spark", box.centre, box.h * 0.8, theme.INK)
    else:
        canvas.text("?", box, max(theme.SMALL, int(box.h * 0.7)), theme.SOFT_INK)
