"""The pointing hoof, and the picture that explains a first splat."""

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.text.speech import Phrase, written
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.shot import Shot
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.rule_cards import draw_centred

_LESSON = Box(250, 200, 780, 84)
_SLANT = 42


def point_at_roll(canvas: Canvas, shot: Shot) -> None:
    left = layout.BUTTONS.x + 192 * shot.view.setup.rules.pick_dice
    _draw_hoof(canvas, shot, (left + 26, layout.BUTTONS.y + 26), -1)


def point_at_hold(canvas: Canvas, shot: Shot) -> None:
    _draw_hoof(canvas, shot, (layout.BUTTONS.right - 26, layout.BUTTONS.y + 22), 1)


def explain_the_splat(canvas: Canvas, shot: Shot) -> None:
    view = shot.view
    if view.landed and (card := view.landed[-1].card):
        draw_lesson(canvas, view.setup.rules, card, view.setup.seats[view.landed[-1].owners[0]])


def draw_lesson(canvas: Canvas, rules: Rules, card: Card, seat: Seat) -> None:
    die = Die(seat.dice, rules.sides)
    canvas.layer(_LESSON, _draw_lesson, card, min(2, rules.dice), die, seat.colour)


def _draw_hoof(canvas: Canvas, shot: Shot, tip: Point, side: int) -> None:
    """It comes in from that side, where it hides neither the sum nor the label."""
    back = 0 if shot.still else 14 * hop(shot.time * 1.6 % 1)
    canvas.part("pointing-hoof", (tip[0] + side * back, tip[1] - back), 0.85, angle=side * _SLANT)


def _draw_lesson(canvas: Canvas, box: Box, card: Card, dice: int, die: Die, colour: str) -> None:
    canvas.panel(box, theme.PAPER, 22)
    picture, rest = box.inset(16, 12).cut_left(290, 4)
    draw_centred(canvas, picture, card, dice, die)
    if card.then == "bust":
        bank, rest = rest.cut_right(84, 6)
        canvas.prop("piggy-bank", bank.centre, 56, theme.KITS[colour].colour)
        canvas.prop("tick", bank.at(0.9, 0.15), 30)
    words = Phrase.FIRST_SPLAT if card.then == "bust" else Phrase.FIRST_WIPE
    canvas.text(written((words,)), rest, 23, align=LEFT)
