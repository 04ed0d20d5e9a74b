"""This module offers the other variants: a poster on either side, and a ticket for each one."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from pig_game.engine.variants import YOUR_CHOICE, Variant
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_out, overshoot, progress
from pig_game.ui.scenes.menu import layout
from pig_game.ui.scenes.menu.example_rolls import best_example
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.rule_cards import draw_centred
from pig_game.ui.widgets.focus import Control, Focus

_DIE_COLOURS = ("red", "blue", "red", "purple", "sky", "green", "pink", "orange", "mint")
_SIDE_POSTER_COLOUR = "#f3e5c8"
_SLIDE_SECONDS = 0.18
# Dealing the tickets one by one also spares the first frame from painting them all.
_SECONDS_BETWEEN_TICKETS = 0.03

# For each number of dice, this gives their size and their offsets, as shares of the picture's side.
_FIVE_SPOTS = ((-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3), (0, 0))
_HANDFULS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (0.68, ((0, 0),)),
    2: (0.5, ((-0.22, -0.14), (0.22, 0.16))),
    3: (0.42, ((-0.25, -0.22), (0.25, -0.22), (0, 0.25))),
    4: (0.33, _FIVE_SPOTS[:4]),
    5: (0.33, _FIVE_SPOTS),
}


@dataclass(kw_only=True)
class Carousel(Control):
    """The carousel chooses the variant.

    Its box is the row of tickets, but it also takes clicks on the posters and their arrows. A
    direction is -1 for left, 1 for right, and 0 for a jump straight to a ticket.
    """

    variants: Mapping[str, Variant]
    chosen: str
    turn_direction: int
    seconds_since_turn: float
    seconds_dealing: float  # the tickets are dealt outwards from the chosen one
    on_choose: Callable[[str, int], object]  # it is given the variant's key and the direction
    on_open: Callable[[], object]

    @property
    def ring(self) -> Box:
        return self.tickets()[self.chosen].inset(3)

    def contains(self, point: Point) -> bool:
        return (
            self.box.contains(point) or layout.POSTER.contains(point) or _direction_at(point) != 0
        )

    def part_at(self, point: Point) -> Hashable:
        return self._ticket_at(point) or self.key

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action is Action.CLICK and not press.repeated:
            return self._click(press.at)
        if press.action is Action.SCROLL:
            return self._turn(-press.amount)
        if press.action in (Action.ENTER, Action.CONFIRM):
            self.on_open()
            return True
        return self._turn(SIDEWAYS.get(press.action, 0))

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for direction in layout.SIDE_POSTERS:
            self._draw_neighbour(canvas, focus, direction)
            _draw_arrow(canvas, focus, direction)
        self._draw_tickets(canvas, focus)

    def colour_of(self, key: str) -> str:
        """Return the colour of a variant's dice."""
        return _DIE_COLOURS[list(self.variants).index(key) % len(_DIE_COLOURS)]

    def tickets(self) -> dict[str, Box]:
        """Return the tickets on show, by variant. Too many to fit scroll with the chosen one."""
        keys = list(self.variants)
        # The ticket after the chosen one stays in sight.
        end = min(keys.index(self.chosen) + 2, len(keys))
        first = max(0, end - layout.MOST_TICKETS)
        shown = keys[first : first + layout.MOST_TICKETS]
        return dict(zip(shown, layout.tickets(len(shown)), strict=True))

    def _neighbour(self, direction: int) -> str:
        """Return the key of the variant on one side of the chosen one."""
        keys = list(self.variants)
        return keys[(keys.index(self.chosen) + direction) % len(keys)]

    def _ticket_at(self, point: Point) -> str | None:
        return next((key for key, box in self.tickets().items() if box.contains(point)), None)

    def _click(self, point: Point) -> bool:
        """Choose whichever variant was clicked, and return whether there was one."""
        key = self._ticket_at(point)
        if key is None:
            return self._turn(_direction_at(point))
        self.on_choose(key, 0)
        if key == YOUR_CHOICE:
            self.on_open()
        return True

    def _turn(self, direction: int) -> bool:
        """Choose the neighbour in a direction, and return False if there is no direction."""
        if direction == 0:
            return False
        self.on_choose(self._neighbour(direction), direction)
        return True

    def _draw_neighbour(self, canvas: Canvas, focus: Focus, direction: int) -> None:
        box = layout.SIDE_POSTERS[direction]
        remaining = 1 - ease_out(progress(self.seconds_since_turn, 0, _SLIDE_SECONDS))
        slide = 40 * self.turn_direction * remaining
        if slide * direction <= 0:
            # This one is sliding towards the chosen poster, which leaves it little room.
            slide /= 3
        lift = 4 if focus.hovers(box) else 0
        key = self._neighbour(direction)
        canvas.draw_cached(
            box.moved(slide, -lift), _draw_side_poster, self.variants[key], self.colour_of(key)
        )

    def _draw_tickets(self, canvas: Canvas, focus: Focus) -> None:
        tickets = self.tickets()
        chosen_index = list(tickets).index(self.chosen)
        for index, (key, box) in enumerate(tickets.items()):
            dealt_at = _SECONDS_BETWEEN_TICKETS * abs(index - chosen_index)
            if self.seconds_dealing < dealt_at:
                continue
            paper = theme.GOLD
            if key != self.chosen:
                risen = overshoot(
                    progress(self.seconds_dealing, dealt_at, dealt_at + theme.POP_SECONDS)
                )
                box = box.moved(0, 16 * (1 - risen))
                paper = theme.WHITE if focus.hovers(box) else theme.CREAM
            canvas.draw_cached(box, _draw_ticket, self.variants[key], self.colour_of(key), paper)


def _direction_at(point: Point) -> int:
    """Return the direction of the side poster or arrow at a point, or 0 if neither is there."""
    for direction, poster in layout.SIDE_POSTERS.items():
        if poster.contains(point) or layout.ARROWS[direction].contains(point):
            return direction
    return 0


def _draw_arrow(canvas: Canvas, focus: Focus, direction: int) -> None:
    box = layout.ARROWS[direction]
    canvas.pill(box, theme.PALE_GREEN if focus.hovers(box) else theme.WHITE, theme.LINE)
    canvas.draw_fitted("left" if direction < 0 else "right", box.moved(2 * direction, 0).centre, 34)


def _draw_side_poster(canvas: Canvas, box: Box, variant: Variant, colour: str) -> None:
    canvas.panel(box, _SIDE_POSTER_COLOUR, 20)
    title, picture = box.inset(12, 10).cut_top(58)
    canvas.text(variant.title, title, theme.LARGE)
    card, faces = best_example(variant.rules)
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
    """Draw as many dice as the variant has, up to five."""
    faces = best_example(variant.rules).faces[: max(_HANDFULS)]
    die = Die(colour, variant.rules.sides)
    side = min(box.w, box.h)
    size, offsets = _HANDFULS[len(faces)]
    for face, (x, y) in zip(faces, offsets, strict=True):
        centre = box.moved(x * side, y * side).centre
        tilt = round(30 * x)
        draw_die(canvas, die, face, centre, round(size * side), tilt)
