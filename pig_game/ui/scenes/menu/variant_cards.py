"""The row of cards on the title screen. The chosen one pops up, and its dice act out its rule."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from pig_game.engine.deck import cards_of, deciding_card
from pig_game.engine.rules import Rules, faces_of, roll_limit
from pig_game.engine.variants import YOUR_CHOICE, Variant
from pig_game.text.cards import card_cry
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, overshoot, share
from pig_game.ui.sprites import dice
from pig_game.ui.widgets.focus import Control, Focus

_MOST_SHOWN = 10
_ARROW = 34
_RISE = 14
_COLOURS = ("red", "blue", "purple")
_ACT, _THROW = 3.2, 0.6


@dataclass
class VariantCards(Control):
    variants: Mapping[str, Variant]
    chosen: str
    age: float  # of the choice
    on_choose: Callable[[str], object]
    on_open: Callable[[], object]

    @property
    def ring(self) -> Box:
        return self._raised(self._cards()[self.chosen])

    def part_at(self, point: Point) -> Hashable:
        return next((key for key, box in self._cards().items() if box.holds(point)), None)

    def handle(self, press: Press, focus: Focus) -> bool:
        way = SIDEWAYS.get(press.action, -press.amount if press.action is Action.SCROLL else 0)
        if press.action is Action.CLICK and not press.repeated:
            way = next((way for way, box in self._arrows().items() if box.holds(press.at)), 0)
            for key, box in self._cards().items():
                if box.holds(press.at):
                    again = key == self.chosen
                    self.on_choose(key)
                    if key == YOUR_CHOICE or (again and self.variants[key].is_house_rule):
                        self.on_open()
                    return True
        if way:
            keys = list(self.variants)
            self.on_choose(keys[(keys.index(self.chosen) + way) % len(keys)])
        elif press.action in (Action.ENTER, Action.CONFIRM):
            self.on_open()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for way, box in self._arrows().items():
            canvas.prop("left" if way < 0 else "right", box.centre, 44 if focus.hovers(box) else 38)
        keys = list(self.variants)
        for key, box in self._cards().items():
            chosen = key == self.chosen
            colour = theme.GOLD if chosen else theme.WHITE if focus.hovers(box) else theme.CREAM
            box = self._raised(box) if chosen else box.moved(0, -3 * focus.hovers(box))
            canvas.panel(box, colour)
            label, picture = box.inset(7, 6).cut_bottom(40)
            canvas.text(self.variants[key].title, label, theme.SMALL)
            if key == YOUR_CHOICE:
                canvas.text("?", picture, theme.HUGE, theme.PURPLE, outline=3)
            else:
                colour = _COLOURS[keys.index(key) % len(_COLOURS)]
                age = self.age if chosen else None
                _act_out(canvas, self.variants[key].rules, picture, colour, age)

    def _raised(self, box: Box) -> Box:
        rise = _RISE * overshoot(share(self.age, 0, theme.POP))
        return Box(box.x, box.y - rise, box.w, box.h + rise)

    def _arrows(self) -> dict[int, Box]:
        if len(self.variants) <= _MOST_SHOWN:
            return {}
        return {-1: self.box.cut_left(_ARROW)[0], 1: self.box.cut_right(_ARROW)[0]}

    def _cards(self) -> dict[str, Box]:
        keys, row = list(self.variants), self.box
        if self._arrows():
            shown = _MOST_SHOWN - 1
            first = min(max(0, keys.index(self.chosen) - shown + 2), len(keys) - shown)
            keys, row = keys[first : first + shown], row.inset(_ARROW + 4, 0)
        return dict(zip(keys, row.columns(len(keys), 9), strict=True))


@lru_cache(maxsize=32)
def showpiece(rules: Rules) -> tuple[tuple[int, ...], str]:
    """The roll that best shows what is special about these rules, and a word for what it does."""
    count = min(4, max(2, rules.dice) if rules.pick_dice else rules.dice)
    faces = sorted(faces_of(rules), key=lambda face: abs(face - 4))
    rolls = [(face,) * count for face in faces] + list(product(faces, repeat=min(2, count)))
    rolls = [(*roll, *faces[2:])[:count] for roll in rolls]
    cards = cards_of(rules)
    # A treat is more special than a wipe, and that than a splat.
    for card in sorted(cards, key=lambda c: (c.loses, c.then == "bust", c.then == "bonus")):
        if card.then == "bust" and roll_limit(rules) == 1:
            break
        shows = [
            roll
            for roll in rolls
            if deciding_card(rules, roll, sum(roll) * (card.when == "repeat")) == card
        ]
        if shows:
            return max(shows, key=lambda roll: len(set(roll))), card_cry(card)
    plain = [roll for roll in rolls if not deciding_card(rules, roll)] or rolls
    return max(plain, key=lambda roll: len(set(roll))), "Banked!"


def _act_out(canvas: Canvas, rules: Rules, box: Box, colour: str, age: float | None) -> None:
    (faces, word), die = showpiece(rules), dice.Die(colour, rules.sides)
    size, spots = dice.rows_of(around(box.at(0.5, 0.56), box.w, 58), len(faces))
    time = _ACT if age is None else age % _ACT
    left = 1 - share(time, 0, _THROW)
    for (x, y), face in zip(spots, faces, strict=True):
        if left:
            at = (x, y - 30 * left * hop(2 * left % 1))
            dice.draw_tumbling(canvas, die, face, at, size, 90 * left, 500 * left**1.7, alone=True)
        else:
            dice.draw_die(canvas, die, face, (x, y), size)
    if age is not None and time > _THROW:
        zoom = overshoot(share(time, _THROW, _THROW + theme.POP))
        tag = around(box.at(0.5, 0.04), box.w, 30)
        canvas.text(word, tag, 22, theme.WHITE, outline=3, zoom=zoom)
