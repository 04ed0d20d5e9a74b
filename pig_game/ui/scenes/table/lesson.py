"""The picture that explains a first splat."""

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.text.speech import Phrase, written
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.rule_cards import dice_shown, draw_centred

_LESSON = Box(250, 80, 794, 84)


def explain_the_splat(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    if view.landed and (card := view.landed[-1].card):
        draw_lesson(canvas, view.setup.rules, card, view.setup.seats[view.landed[-1].owners[0]])


def draw_lesson(canvas: Canvas, rules: Rules, card: Card, seat: Seat) -> None:
    die = Die(seat.dice_colour, rules.sides)
    canvas.draw_cached(_LESSON, _draw_lesson, card, dice_shown(rules), die, seat)


def _draw_lesson(canvas: Canvas, box: Box, card: Card, dice: int, die: Die, seat: Seat) -> None:
    canvas.panel(box, theme.PAPER, 22)
    face, rest = box.inset(16, 12).cut_left(70, 4)
    draw_head(canvas, seat, face.inset(0, -10), Mood.GIGGLING, muddy=True)
    picture, rest = rest.cut_left(230, 8)
    draw_centred(canvas, picture, card, dice, die)
    if card.then == "bust":
        bank, rest = rest.cut_right(84, 6)
        canvas.draw_fitted("piggy-bank", bank.centre, 56, theme.PLAYER_COLOURS[seat.colour].colour)
        canvas.draw_fitted("lock", bank.at(0.86, 0.72), 32)
    words = Phrase.FIRST_SPLAT if card.then == "bust" else Phrase.FIRST_WIPE
    canvas.text(written((words,)), rest, 21, align=LEFT)
