"""This module draws the chosen stall's poster: its host, its rules, and what can be won."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Rosette, rosettes_at
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import BIG_TENT
from pig_game.strategy.odds import cards_in_play
from pig_game.text import fair as say
from pig_game.text.language import _
from pig_game.text.rules import goal
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.fair.layout import Poster
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.sprites.rule_cards import dice_shown, draw_centred, draw_extras, extras_of

_MAX_CARD_HEIGHT = 64


def rosette_goals(stall: Stall) -> dict[Rosette, str]:
    """Return what the player has to do for each of a stall's rosettes, in words."""
    goals = {
        Rosette.WIN: say.win_the_game(),
        Rosette.WISE: say.choose_well(),
        Rosette.FEAT: stall.feat.words,
    }
    if stall.second_feat:
        goals[Rosette.SECOND_FEAT] = stall.second_feat.words
    return {kind: goals[kind] for kind in rosettes_at(stall)}


def draw_poster(
    canvas: Canvas, box: Box, stall: Stall, player: Seat, won: tuple[Rosette, ...]
) -> None:
    """Draw a stall's poster. The box must be at the origin, as `draw_cached` gives it."""
    canvas.panel(box, theme.GOLD, corner=28)
    canvas.panel(box.inset(11), theme.PAPER, corner=19, line=theme.THIN_LINE, drop=0)
    canvas.text(stall.title, Poster.TITLE, theme.TITLE)
    draw_head(canvas, stall.host, Poster.HOST_HEAD, Mood.KEEN)
    canvas.text(stall.banter, Poster.BANTER, theme.BODY, align=LEFT)
    for divider in Poster.DIVIDERS:
        canvas.fill(divider, theme.RULED)
    _draw_cards(canvas, stall, player)
    _draw_facts(canvas, stall)
    _draw_rosettes(canvas, stall, won)
    _draw_prize(canvas, stall, player, won)


def _draw_cards(canvas: Canvas, stall: Stall, player: Seat) -> None:
    """Draw the stall's rule cards, above its extra rules if it has any."""
    rules = stall.rules
    area = Poster.CARDS
    extras = extras_of(rules)
    if extras:
        draw_extras(canvas, Poster.EXTRAS, extras)
        area = Poster.CARDS_ABOVE_EXTRAS
    cards = cards_in_play(rules)
    height = min(area.h, _MAX_CARD_HEIGHT * len(cards))
    rows = around(area.centre, area.w, height).rows(len(cards), 3)
    die = Die(player.dice_colour, rules.sides)
    for card, row in zip(cards, rows, strict=True):
        draw_centred(canvas, row, card, dice_shown(rules), die)


def _draw_facts(canvas: Canvas, stall: Stall) -> None:
    """Draw the goal of the game, and who has a head start."""
    players_start, hosts_start = stall.head_starts
    facts = (
        ("finish", goal(stall.rules)),
        ("trot", say.head_start(players_start, stall.host.name, hosts_start)),
    )
    for (icon, label), row in zip(facts, Poster.FACTS.rows(len(facts)), strict=True):
        icon_box, label_box = Poster.icon_and_label(row)
        canvas.draw_fitted(icon, icon_box.centre, 26)
        canvas.text(label, label_box, theme.BODY, align=LEFT)


def _draw_rosettes(canvas: Canvas, stall: Stall, won: tuple[Rosette, ...]) -> None:
    goals = rosette_goals(stall)
    for kind, row in zip(goals, Poster.ROSETTES.rows(len(goals)), strict=True):
        icon_box, label_box = Poster.icon_and_label(row)
        draw_rosette(canvas, icon_box.centre, height=40, kind=kind, is_won=kind in won)
        canvas.text(goals[kind], label_box, theme.BODY, align=LEFT)


def _draw_prize(canvas: Canvas, stall: Stall, player: Seat, won: tuple[Rosette, ...]) -> None:
    """Draw the player in the stall's hat, with a golden die at the big tent."""
    draw_head(canvas, replace(player, hat=stall.hat), Poster.PRIZE_HEAD.inset(-4), Mood.HAPPY)
    if stall is BIG_TENT:
        draw_die(canvas, Die("gold"), face=6, at=Poster.PRIZE_HEAD.at(0.74, 0.84), size=24, spin=12)
    if stall is BIG_TENT and Rosette.WIN not in won:
        label = _("Win golden dice!")
    elif won:
        label = _("The hat is yours!")
    else:
        label = _("Win this hat")
    canvas.text(label, Poster.PRIZE_LABEL, theme.BODY, align=LEFT)
