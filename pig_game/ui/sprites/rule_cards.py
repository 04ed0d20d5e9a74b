"""Any rule card as a picture: the dice, an arrow, and what then happens."""

from collections.abc import Sequence

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, roll_limit
from pig_game.text.cards import card_label, in_brief
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die, draw_die

FINISH_SIGNS = {"first": "finish", "equal-turns": "bell", "rounds": "laps"}

_MOST_DICE = 3
# In units, which are the height of the picture if it is wide enough.
_WIDTH, _DIE, _OR, _ARROW = 6.2, 0.92, 0.2, 0.8


def dice_shown(rules: Rules) -> int:
    """On a card. Where they are picked, two stand for any number."""
    return 2 if rules.pick_dice else rules.dice


def shortlist(cards: Sequence[Card], most: int, applied: Card | None) -> list[Card]:
    """Choose which cards to show, and keep them in the order in which they are tried.

    The one that has just applied is never left out. After it, those that lose points are kept.
    """
    kept = sorted(cards, key=lambda card: (card != applied, not card.loses, card.when != "any"))
    return [card for card in cards if card in kept[:most]]


def draw_no_splats(canvas: Canvas, box: Box, words: str = "No splats!") -> None:
    sign, label = box.cut_left(box.h + 6, 8)
    canvas.draw_fitted("splat", sign.centre, box.h * 0.9)
    canvas.draw_fitted("cross", sign.centre, box.h * 0.8)
    canvas.text(words, label, 26, align=LEFT)


def draw_rule_card(
    canvas: Canvas, box: Box, card: Card, dice: int, die: Die, labelled: bool = True
) -> None:
    """`dice` is how many are thrown."""
    unit = min(box.h, box.w / (_WIDTH if labelled else _width_of(card, dice)))
    least = 46 if card.loses else max(46, canvas.width_of(_amount(card), theme.SMALL) + 5)
    again = unit * 0.8 * card.again
    when = box.cut_right(unit * _ARROW + least + again)[1]
    rest = box.cut_left(draw_when(canvas, when, card, dice, die, unit))[1]
    arrow, rest = rest.cut_left(unit * _ARROW)
    canvas.draw_fitted("then", arrow.centre, unit * 0.52)
    if card.loses or card.then == "bonus" or card.amount > 1 or not card.again:
        wide = max(least, unit * _width_of_then(card))
        effect, rest = rest.cut_left(min(rest.w - again, wide))
        draw_then(canvas, around(effect.centre, effect.w, unit), card, die.colour)
    size = max(theme.SMALL, int(unit * 0.5))
    if card.again:
        canvas.draw_fitted("again", rest.cut_left(min(rest.w, unit))[0].centre, unit * 0.76)
    elif labelled and canvas.width_of(card_label(card), theme.SMALL) < rest.w - 4:
        canvas.text(card_label(card), rest.cut_left(4)[1], size, align=LEFT)


def draw_centred(canvas: Canvas, box: Box, card: Card, dice: int, die: Die) -> None:
    """With no words, and as large as fits. A long list of numbers may run on to the right."""
    margin = max(0, box.w - box.h * _width_of(card, dice)) / 2
    draw_rule_card(canvas, box.cut_left(margin)[1], card, dice, die, labelled=False)


def extras_of(rules: Rules) -> tuple[tuple[str, str], ...]:
    """A sign and a word for each rule that is no card."""
    limit = roll_limit(rules)
    signs = (
        (
            "handful",
            "Pick" if rules.pick_dice else f"{rules.dice} dice",
            rules.pick_dice or rules.dice > 2,
        ),
        ("roll-sign", "1 throw" if limit == 1 else f"{limit} rolls", limit),
        ("life-ring", f"×{rules.life_savers}", rules.life_savers),
    )
    return tuple((sign, words) for sign, words, applies in signs if applies)


def draw_extras(canvas: Canvas, box: Box, extras: tuple[tuple[str, str], ...]) -> None:
    for sign, words in extras:
        icon, box = box.cut_left(34, 1)
        label, box = box.cut_left(canvas.width_of(words, 18) + 2, 4)
        canvas.draw_fitted(sign, icon.centre, 30)
        canvas.text(words, label, 18)


def draw_then(canvas: Canvas, box: Box, card: Card, colour: str) -> None:
    if card.loses:
        sign, height = ("broken-bank", 0.8) if card.then == "wipe" else ("splat", 0.92)
        canvas.draw_fitted(sign, box.centre, box.h * height, theme.PLAYER_COLOURS[colour].colour)
    else:
        size = max(theme.SMALL, int(box.h * 0.76))
        canvas.text(_amount(card), box, size, theme.GOLD, outline=2.5)


def draw_when(canvas: Canvas, box: Box, card: Card, dice: int, die: Die, unit: float) -> float:
    """From the left of the box, in up to three units. Returns the width that it took.

    A die with a question mark may show anything. Dice with stars have only to match each other.
    """
    faces, rest = sorted(set(card.faces)), box

    def cell(share: float) -> Box:
        nonlocal rest
        taken, rest = rest.cut_left(unit * share)
        return around(taken.centre, taken.w, taken.w)

    def listed(
        numbers: Sequence[int], share: float, among: range | None = None, sign: str = ""
    ) -> None:
        nonlocal rest
        for most in (4, 3, 2, 1):
            text = sign + in_brief(numbers, among, most)
            if canvas.width_of(text, theme.SMALL) + 4 <= rest.w:
                break
        size = max(theme.SMALL, int(unit * 0.56))
        room = max(unit * share, canvas.width_of(text, theme.SMALL) + 4)
        taken, rest = rest.cut_left(min(room, canvas.width_of(text, size) + 4))
        canvas.text(text, around(taken.centre, taken.w, min(box.h, 1.3 * size)), size)

    if card.when == "any" and len(faces) <= _MOST_DICE:
        share = _DIE if len(faces) < _MOST_DICE else 0.8
        for face in faces:
            if face != faces[0]:
                canvas.draw_symbol("or", cell(_OR).centre, zoom=unit / 54)
            _draw_face(canvas, cell(share), die, face)
        if dice > 1 and len(faces) == 1:
            _draw_blank(canvas, cell(share))
    elif card.when == "any":
        _draw_blank(canvas, cell(0.8))
        listed(faces, 2, range(1, die.sides + 1))
    elif card.when == "total":
        for _ in range(min(dice, 2)):
            _draw_blank(canvas, cell(_DIE if len(card.numbers) == 1 else 0.62))
        listed(card.numbers, 1.3, sign="=")
    elif card.when == "repeat":
        first, _, second = cell(0.74), cell(0.36), cell(0.74)
        for one in (first, second):
            _draw_blank(canvas, one.moved(0, unit * 0.14), star=True)
        canvas.draw_fitted(
            "twice", (first.right + unit * 0.18, box.centre[1] - unit * 0.32), unit * 0.42
        )
    elif len(faces) > 1:
        for _ in range(2):
            _draw_blank(canvas, cell(0.62), star=True)
        listed(faces, 1.6)
    else:
        count = max(2, min(dice, _MOST_DICE))
        for _ in range(count):
            one = cell(_DIE if count < _MOST_DICE else 0.8)
            if faces:
                _draw_face(canvas, one, die, faces[0])
            else:
                _draw_blank(canvas, one, star=True)
    return rest.x - box.x


def _amount(card: Card) -> str:
    return f"+{card.amount}" if card.then == "bonus" else f"×{card.amount}"


def _width_of(card: Card, dice: int) -> float:
    """In units, with no words."""
    when = 3.2
    if card.when == "any" and len(card.numbers) == 1:
        when = _DIE * min(dice, 2)
    elif card.when == "repeat" or (card.when == "double" and len(card.numbers) < 2):
        when = 2 * _DIE if dice < _MOST_DICE else 2.4
    return when + _ARROW + _width_of_then(card) + card.again


def _width_of_then(card: Card) -> float:
    return {"bust": 1.1, "wipe": 1.35}.get(card.then, 0.9 + 0.3 * len(str(card.amount)))


def _draw_face(canvas: Canvas, cell: Box, die: Die, face: int) -> None:
    draw_die(canvas, die, face, cell.centre, round(cell.w * 0.8))


def _draw_blank(canvas: Canvas, cell: Box, star: bool = False) -> None:
    box = cell.inset(cell.w * 0.1 - 1.5)
    canvas.panel(box, theme.PALE_GOLD if star else theme.WHITE, box.w / 4, 2.5, drop=0)
    canvas.draw_fitted(
        "spark" if star else "query", box.centre, box.h * (0.8 if star else 0.62), theme.INK
    )
