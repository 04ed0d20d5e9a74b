"""This module draws the picture that explains a player's first splat."""

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.play.view import View
from pig_game.text.speech import written
from pig_game.ui import theme
from pig_game.ui.acting.frame import colour_of
from pig_game.ui.effects import Lesson, effect_look
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.rule_cards import dice_shown, draw_centred


def explain_the_splat(canvas: Canvas, box: Box, view: View) -> None:
    """Draw the lesson for the card that decided the last throw."""
    if not view.landed:
        return
    throw = view.landed[-1]
    if throw.card:
        draw_lesson(canvas, box, view, throw.card, view.setup.seats[throw.owners[0]])


def draw_lesson(canvas: Canvas, box: Box, view: View, card: Card, player: Seat) -> None:
    """Draw the muddy player, the card, and what it means, if its effect has a lesson."""
    lesson = effect_look(card).lesson
    if lesson:
        canvas.draw_cached(box, _draw_panel, lesson, view.setup.rules, card, player)


def _draw_panel(
    canvas: Canvas, box: Box, lesson: Lesson, rules: Rules, card: Card, player: Seat
) -> None:
    canvas.panel(box, theme.PAPER, corner=22)
    head, rest = box.inset(16, 9).cut_left(70, gap=4)
    draw_head(canvas, player, head.inset(0, -10), Mood.GIGGLING, muddy=True)
    picture, rest = rest.cut_left(230, gap=8)
    draw_centred(canvas, picture, card, dice_shown(rules), Die(player.dice_colour, rules.sides))
    if lesson.shows_locked_bank:
        bank, rest = rest.cut_right(84, gap=6)
        canvas.draw_fitted("piggy-bank", bank.centre, 56, colour_of(player))
        canvas.draw_fitted("lock", bank.at(0.86, 0.72), 32)
    canvas.text(written((lesson.phrase,)), rest, theme.BODY, align=LEFT)
