"""The other variants: the card on either side of the chosen one, and a ticket for each."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from pig_game.engine.variants import YOUR_CHOICE, Variant
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_out, overshoot, progress
from pig_game.ui.scenes.menu.big_card import CARD, showpieces
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.rule_cards import draw_centred
from pig_game.ui.widgets.focus import Control, Focus

_SIDES = {-1: Box(146, 222, 226, 172), 1: Box(908, 222, 226, 172)}
_ARROWS = {-1: Box(72, 277, 62, 62), 1: Box(1146, 277, 62, 62)}
TICKETS = Box(392, 484, 876, 54)
_TICKET, _GAP = 56.75, 6
_COLOURS = ("red", "blue", "red", "purple", "sky", "green", "pink", "orange", "mint")
_TURNING = 0.18
_DEALING = 0.03  # seconds from one ticket to the next, which also spares the first frame


@dataclass
class Carousel(Control):
    """Its box is the row of tickets, but it also takes clicks on the cards and their arrows."""

    variants: Mapping[str, Variant]
    chosen: str
    turned: tuple[int, float]  # which way, and how long ago
    age: float  # since the tickets began to be dealt, outwards from the chosen one
    on_choose: Callable[[str, int], object]
    on_open: Callable[[], object]

    @property
    def ring(self) -> Box:
        return self.tickets()[self.chosen].inset(3)

    def holds(self, point: Point) -> bool:
        return any(
            box.holds(point) for box in (self.box, CARD, *_SIDES.values(), *_ARROWS.values())
        )

    def part_at(self, point: Point) -> Hashable:
        return next((key for key, box in self.tickets().items() if box.holds(point)), self.key)

    def handle(self, press: Press, focus: Focus) -> bool:
        way = SIDEWAYS.get(press.action, -press.amount if press.action is Action.SCROLL else 0)
        if press.action is Action.CLICK and not press.repeated:
            turners = (*_SIDES.items(), *_ARROWS.items())
            way = next((way for way, box in turners if box.holds(press.at)), 0)
            for key, box in self.tickets().items():
                if box.holds(press.at):
                    self.on_choose(key, 0)
                    if key == YOUR_CHOICE:
                        self.on_open()
                    return True
        if way:
            self.on_choose(self.beside(way), way)
        elif press.action in (Action.ENTER, Action.CONFIRM):
            self.on_open()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        slide = 40 * self.turned[0] * (1 - ease_out(progress(self.turned[1], 0, _TURNING)))
        for way, box in _SIDES.items():
            key, lift = self.beside(way), -4 * focus.hovers(box)
            aside = slide if slide * way > 0 else slide / 3
            canvas.draw_cached(
                box.moved(aside, lift), _draw_side_card, self.variants[key], self.colour_of(key)
            )
            arrow = _ARROWS[way]
            canvas.pill(arrow, theme.PALE_GREEN if focus.hovers(arrow) else theme.WHITE, theme.LINE)
            canvas.draw_fitted("left" if way < 0 else "right", arrow.moved(2 * way, 0).centre, 34)
        tickets = self.tickets()
        for number, (key, box) in enumerate(tickets.items()):
            dealt = _DEALING * abs(number - list(tickets).index(self.chosen))
            if self.age < dealt:
                continue
            if dealt:
                box = box.moved(
                    0, 16 * (1 - overshoot(progress(self.age, dealt, dealt + theme.POP)))
                )
            paper = (
                theme.GOLD
                if key == self.chosen
                else theme.WHITE
                if focus.hovers(box)
                else theme.CREAM
            )
            canvas.draw_cached(box, _draw_ticket, self.variants[key], self.colour_of(key), paper)

    def colour_of(self, key: str) -> str:
        return _COLOURS[list(self.variants).index(key) % len(_COLOURS)]

    def tickets(self) -> dict[str, Box]:
        """They reach out to the right, then narrow, and at last scroll."""
        keys, most = list(self.variants), int(TICKETS.w / 36)
        first = max(0, min(keys.index(self.chosen) - most + 2, len(keys) - most))
        keys = keys[first : first + most]
        row = TICKETS._replace(w=min(TICKETS.w, max(CARD.w, len(keys) * (_TICKET + _GAP) - _GAP)))
        return dict(zip(keys, row.columns(len(keys), _GAP if len(keys) < 16 else 2), strict=True))

    def beside(self, way: int) -> str:
        keys = list(self.variants)
        return keys[(keys.index(self.chosen) + way) % len(keys)]


def _draw_side_card(canvas: Canvas, box: Box, variant: Variant, colour: str) -> None:
    canvas.panel(box, "#f3e5c8", 20)
    title, picture = box.inset(12, 10).cut_top(58)
    canvas.text(variant.title, title, theme.LARGE)
    card, faces = showpieces(variant.rules, 1)[0]
    if variant.key == YOUR_CHOICE:
        canvas.draw_fitted("pencil", picture.centre, 64)
    elif card and len(faces) <= 2:
        row = around(picture.centre, picture.w, 60)
        draw_centred(canvas, row, card, len(faces), Die(colour, variant.rules.sides))
    else:
        _draw_handful(canvas, picture, variant, colour)


def _draw_ticket(canvas: Canvas, box: Box, variant: Variant, colour: str, paper: str) -> None:
    canvas.panel(box, paper, 13, theme.THIN_LINE, drop=2)
    if variant.key == YOUR_CHOICE:
        canvas.draw_fitted("pencil", box.centre, min(32, box.w - 10))
    else:
        _draw_handful(canvas, box.inset(5), variant, colour)
    if variant.is_house_rule:
        canvas.draw_fitted("star", box.inset(5).at(1, 0), 20)


def _draw_handful(canvas: Canvas, box: Box, variant: Variant, colour: str) -> None:
    """As many dice as the game has, up to five."""
    faces, side = showpieces(variant.rules, 1)[0][1][:5], min(box.w, box.h)
    size, spots = {
        1: (0.68, ((0, 0),)),
        2: (0.5, ((-0.22, -0.14), (0.22, 0.16))),
        3: (0.42, ((-0.25, -0.22), (0.25, -0.22), (0, 0.25))),
    }.get(len(faces), (0.33, ((-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3), (0, 0))))
    for face, (x, y) in zip(faces, spots, strict=False):
        at = (box.centre[0] + x * side, box.centre[1] + y * side)
        draw_die(
            canvas, Die(colour, variant.rules.sides), face, at, round(size * side), round(30 * x)
        )
