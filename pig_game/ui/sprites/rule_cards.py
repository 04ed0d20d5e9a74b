"""This module draws any rule card as a picture: the dice, an arrow, and what then happens.

Widths are measured in units. A unit is the height of the picture, if its box is wide enough.
"""

from collections.abc import Sequence

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, roll_limit
from pig_game.text.cards import card_label, in_brief
from pig_game.text.language import _, ngettext, pgettext
from pig_game.text.rules import second_chance_name
from pig_game.ui import theme
from pig_game.ui.effects import effect_look
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die, draw_die

FINISH_SYMBOLS = {"first": "finish", "equal-turns": "bell", "rounds": "laps"}

_MOST_DICE = 3
_LABELLED_CARD_UNITS = 6.2
_LONGEST_WHEN_UNITS = 3.2
_DIE_UNITS = 0.92
_SMALLER_DIE_UNITS = 0.8
_SMALLEST_DIE_UNITS = 0.62
_OR_UNITS = 0.2
_ARROW_UNITS = 0.8


def dice_shown(rules: Rules) -> int:
    """Return how many dice a card is drawn for. Where players pick, two stand for any number."""
    return 2 if rules.pick_dice else rules.dice


def shortlist(cards: Sequence[Card], most: int, applied: Card | None) -> list[Card]:
    """Choose which cards to show, and keep them in the order in which they are tried.

    The one that has just applied is never left out. After it, those that lose points are kept.
    """
    ranked = sorted(cards, key=lambda card: (card != applied, not card.loses, card.when != "any"))
    return [card for card in cards if card in ranked[:most]]


def draw_more_cards_badge(canvas: Canvas, box: Box) -> None:
    """Draw three dots, to say that some cards are not shown. A number would look like points."""
    canvas.pill(box, theme.PAPER, theme.THIN_LINE)
    for cell in box.inset(9, 0).columns(3):
        canvas.pill(around(cell.centre, 6, 6), theme.INK, 0)


def draw_no_splats(canvas: Canvas, box: Box, words: str | None = None) -> None:
    """Draw a splat that is crossed out, beside these words or else the usual ones."""
    icon, label = box.cut_left(box.h + 6, 8)
    canvas.draw_fitted("splat", icon.centre, box.h * 0.9)
    canvas.draw_fitted("cross", icon.centre, box.h * 0.8)
    canvas.text(words or _("No splats!"), label, theme.LARGE, align=LEFT)


def draw_place(canvas: Canvas, at: Point, place: int) -> None:
    """Draw a badge with a card's place in the order in which the cards are tried."""
    canvas.pill(around(at, 28, 28), theme.PALE_GOLD, 2.5)
    canvas.text(str(place), around(at, 28, 26), theme.SMALL)


def draw_rule_card(
    canvas: Canvas, box: Box, card: Card, dice: int, die: Die, labelled: bool = True
) -> None:
    """Draw a card from the left of the box, for a game in which `dice` dice are thrown."""
    units = max(_card_units(card, dice), _LABELLED_CARD_UNITS if labelled else 0)
    unit = min(box.h, box.w / units)
    look = effect_look(card)
    least_effect_width = _least_text_width(canvas, card) + unit * look.picture.symbol_width
    again_width = unit * 0.8 if card.again else 0

    when_box = box.cut_right(unit * _ARROW_UNITS + least_effect_width + again_width)[1]
    when_width = draw_condition(canvas, when_box, card, dice, die, unit)
    arrow, rest = box.cut_left(when_width)[1].cut_left(unit * _ARROW_UNITS)
    canvas.draw_fitted("then", arrow.centre, unit * 0.52)

    only_rolls_again = card.again and look.is_ordinary(card)
    if not only_rolls_again:
        wanted_width = max(least_effect_width, unit * look.picture.width_for(card))
        effect, rest = rest.cut_left(min(rest.w - again_width, wanted_width))
        draw_effect(canvas, around(effect.centre, effect.w, unit), card, die.colour)

    if card.again:
        again = rest.cut_left(min(rest.w, unit))[0]
        canvas.draw_fitted("again", again.centre, unit * 0.76)
    elif labelled and canvas.width_of(card_label(card), theme.SMALL) < rest.w - 4:
        size = max(theme.SMALL, int(unit * 0.5))
        canvas.text(card_label(card), rest.cut_left(4)[1], size, align=LEFT)


def draw_centred(canvas: Canvas, box: Box, card: Card, dice: int, die: Die) -> None:
    """Draw a card in the middle of the box, with no label, and as large as fits.

    A long list of numbers may run on to the right.
    """
    margin = max(0, box.w - box.h * _card_units(card, dice)) / 2
    draw_rule_card(canvas, box.cut_left(margin)[1], card, dice, die, labelled=False)


def extras_of(rules: Rules) -> tuple[tuple[str, str], ...]:
    """Return a symbol and a label for each rule that is not a card."""
    extras = []
    if rules.pick_dice:
        # Translators: Players pick how many dice to throw. There is room for one short word.
        extras.append(("handful", pgettext("number of dice", "Pick")))
    elif rules.dice > 2:
        label = ngettext("{count} die", "{count} dice", rules.dice)
        extras.append(("handful", label.format(count=rules.dice)))
    limit = roll_limit(rules)
    if limit == 1:
        # Translators: A turn is a single throw. Room is tight.
        extras.append(("roll-sign", _("1 throw")))
    elif limit:
        # Translators: A turn has at most this many rolls. Room is tight.
        label = ngettext("{count} roll", "{count} rolls", limit)
        extras.append(("roll-sign", label.format(count=limit)))
    if rules.life_savers:
        extras.append(("life-ring", f"×{rules.life_savers}"))
    if rules.second_chance:
        extras.append(("second-chance", second_chance_name()))
    return tuple(extras)


def draw_extras(canvas: Canvas, box: Box, extras: tuple[tuple[str, str], ...]) -> None:
    """Draw in a row what `extras_of` returned. A label with no room left is left out."""
    for number, (symbol, words) in enumerate(extras, start=1):
        icon, box = box.cut_left(34, 1)
        kept_for_icons = (len(extras) - number) * (icon.w + 4)
        canvas.draw_within(symbol, around(icon.centre, icon.w, 30))
        width = canvas.width_of(words, theme.SMALL) + 2
        if width <= box.w - kept_for_icons:
            label, box = box.cut_left(width, 4)
            canvas.text(words, label, theme.SMALL)


def draw_effect(canvas: Canvas, box: Box, card: Card, colour: str) -> None:
    """Draw the card's effect in the middle of the box, for the player with this colour."""
    picture = effect_look(card).picture
    unit = min(box.h, box.w / picture.width_for(card))
    text_width = max(unit * picture.text_width(card), _least_text_width(canvas, card))
    width = min(box.w, unit * picture.symbol_width + text_width)
    text_box, symbol_box = around(box.centre, width, box.h).cut_right(text_width)
    if picture.symbol:
        canvas.draw_within(picture.symbol, symbol_box, theme.PLAYER_COLOURS[colour].colour)
    size = max(theme.SMALL, int(unit * 0.76))
    canvas.text(picture.text_for(card), text_box, size, picture.amount_colour, outline=2.5)


def draw_condition(canvas: Canvas, box: Box, card: Card, dice: int, die: Die, unit: float) -> float:
    """Draw the rolls that the card matches, from the left of the box, and return the width used."""
    row = _DiceRow(canvas, box, die, unit)
    faces = sorted(set(card.faces))
    match card.when:
        case "any":
            _draw_any(row, faces, dice)
        case "double":
            _draw_double(row, faces, dice)
        case "total":
            _draw_total(row, card.numbers, dice)
        case "repeat":
            _draw_repeat(row, card.numbers, dice)
    return row.width


class _DiceRow:
    """A row of dice and numbers is drawn piece by piece, from the left of a box."""

    def __init__(self, canvas: Canvas, box: Box, die: Die, unit: float) -> None:
        self.die = die
        self._canvas = canvas
        self._unit = unit
        self._left = box.x
        self._rest = box

    @property
    def width(self) -> float:
        """The pieces so far take up this width."""
        return self._rest.x - self._left

    def add_face(self, face: int, units: float) -> None:
        self._draw_face(self._take_square(units), face)

    def add_or(self) -> None:
        self._canvas.draw_symbol("or", self._take_square(_OR_UNITS).centre, zoom=self._unit / 54)

    def add_unknown_die(self, units: float) -> None:
        """Add a die with a question mark, which may show anything."""
        self._draw_marked_die(self._take_square(units), theme.WHITE, "query", 0.62)

    def add_matching_die(self, units: float) -> None:
        """Add a die with a star, which has only to match the others with stars."""
        self._draw_star_die(self._take_square(units))

    def add_repeat(self, face: int | None = None) -> None:
        """Add two dice with this face, or else with stars, and an arrow from one to the other."""
        first = self._take_square(0.74)
        gap = self._take_square(0.36)
        second = self._take_square(0.74)
        for square in (first, second):
            cell = square.moved(0, self._unit * 0.14)
            if face:
                self._draw_face(cell, face)
            else:
                self._draw_star_die(cell)
        above_the_gap = gap.moved(0, -self._unit * 0.32).centre
        self._canvas.draw_fitted("twice", above_the_gap, self._unit * 0.42)

    def add_numbers(
        self, numbers: Sequence[int], units: float, among: range | None = None, prefix: str = ""
    ) -> None:
        """Add a list of numbers, shortened until it fits in what is left of the box."""
        canvas = self._canvas
        for most in (4, 3, 2, 1):
            text = prefix + in_brief(numbers, among, most)
            least_width = canvas.width_of(text, theme.SMALL) + 4
            if least_width <= self._rest.w:
                break
        size = max(theme.SMALL, int(self._unit * 0.56))
        room = max(self._unit * units, least_width)
        cell = self._take(min(room, canvas.width_of(text, size) + 4))
        canvas.text(text, around(cell.centre, cell.w, min(cell.h, 1.3 * size)), size)

    def _take(self, width: float) -> Box:
        taken, self._rest = self._rest.cut_left(width)
        return taken

    def _take_square(self, units: float) -> Box:
        taken = self._take(self._unit * units)
        return around(taken.centre, taken.w, taken.w)

    def _draw_face(self, cell: Box, face: int) -> None:
        draw_die(self._canvas, self.die, face, cell.centre, round(cell.w * 0.8))

    def _draw_star_die(self, cell: Box) -> None:
        self._draw_marked_die(cell, theme.PALE_GOLD, "spark", 0.8)

    def _draw_marked_die(self, cell: Box, colour: str, symbol: str, symbol_height: float) -> None:
        box = cell.inset(cell.w * 0.1 - 1.5)
        self._canvas.panel(box, colour, corner=box.w / 4, line=2.5, drop=0)
        self._canvas.draw_fitted(symbol, box.centre, box.h * symbol_height, theme.INK)


def _draw_any(row: _DiceRow, faces: list[int], dice: int) -> None:
    """Draw the picture for "any die shows one of these faces"."""
    if len(faces) > _MOST_DICE:
        row.add_unknown_die(_SMALLER_DIE_UNITS)
        row.add_numbers(faces, units=2, among=range(1, row.die.sides + 1))
        return
    for index, face in enumerate(faces):
        if index > 0:
            row.add_or()
        row.add_face(face, _die_units(len(faces)))
    if dice > 1 and len(faces) == 1:
        row.add_unknown_die(_DIE_UNITS)


def _draw_double(row: _DiceRow, faces: list[int], dice: int) -> None:
    """Draw the picture for "all the dice show the same face", which may have to be one of these."""
    if len(faces) > 1:
        row.add_matching_die(_SMALLEST_DIE_UNITS)
        row.add_matching_die(_SMALLEST_DIE_UNITS)
        row.add_numbers(faces, units=1.6)
        return
    count = max(2, min(dice, _MOST_DICE))
    for _index in range(count):
        if faces:
            row.add_face(faces[0], _die_units(count))
        else:
            row.add_matching_die(_die_units(count))


def _draw_total(row: _DiceRow, totals: Sequence[int], dice: int) -> None:
    """Draw the picture for "the dice add up to one of these totals"."""
    for _index in range(min(dice, 2)):
        row.add_unknown_die(_DIE_UNITS if len(totals) == 1 else _SMALLEST_DIE_UNITS)
    row.add_numbers(totals, units=1.3, prefix="=")


def _draw_repeat(row: _DiceRow, totals: Sequence[int], dice: int) -> None:
    """Draw the picture for "the same total as the last roll", which may have to be one of these."""
    if _repeats_one_face(totals, dice) and totals[0] <= row.die.sides:
        row.add_repeat(face=totals[0])
        return
    row.add_repeat()
    if totals:
        row.add_numbers(totals, units=1.3, prefix="=")


def _repeats_one_face(totals: Sequence[int], dice: int) -> bool:
    return dice == 1 and len(totals) == 1


def _least_text_width(canvas: Canvas, card: Card) -> float:
    """Return the width of the card's amount in the smallest text, or 0 if it shows none."""
    text = effect_look(card).picture.text_for(card)
    return canvas.width_of(text, theme.SMALL) + 5 if text else 0


def _die_units(count: int) -> float:
    """Return the width of each die in a row of this many."""
    return _DIE_UNITS if count < _MOST_DICE else _SMALLER_DIE_UNITS


def _card_units(card: Card, dice: int) -> float:
    """Return the width of the whole picture, with no label."""
    again_units = 1 if card.again else 0
    effect_units = effect_look(card).picture.width_for(card)
    return _when_units(card, dice) + _ARROW_UNITS + effect_units + again_units


def _when_units(card: Card, dice: int) -> float:
    """Return the width that is set aside for what comes before the arrow."""
    if card.when == "any" and len(card.numbers) == 1:
        return _DIE_UNITS * min(dice, 2)
    if card.when == "repeat" and (not card.numbers or _repeats_one_face(card.numbers, dice)):
        return 2 * _DIE_UNITS
    if card.when == "double" and len(card.numbers) < 2:
        return 2 * _DIE_UNITS if dice < _MOST_DICE else 2.4
    return _LONGEST_WHEN_UNITS
