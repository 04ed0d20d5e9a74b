"""The chosen stall's poster: its rival, its rules, and what can be won."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Rosette
from pig_game.fair.stalls import STALLS, Stall
from pig_game.strategy.odds import cards_in_play
from pig_game.text import fair as say
from pig_game.text.rules import goal
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.sprites.rule_cards import dice_shown, draw_centred, draw_extras, extras_of

POSTER = Box(918, 14, 350, 692)
PLAY, _ABOVE = POSTER.inset(24, 26).cut_bottom(64, 12)
FAMILY, WORKSHOP = _ABOVE.cut_bottom(54)[0].cut_right(114)[0].columns(2, 6)


def asks(stall: Stall) -> dict[Rosette, str]:
    return {
        Rosette.WIN: say.win_the_game(),
        Rosette.WISE: say.choose_well(),
        Rosette.FEAT: stall.feat.words,
    }


def draw_poster(
    canvas: Canvas, box: Box, stall: Stall, player: Seat, won: tuple[Rosette, ...]
) -> None:
    canvas.panel(box, theme.GOLD, 28)
    canvas.panel(box.inset(11), theme.PAPER, 19, theme.THIN_LINE, drop=0)
    title, rest = _ABOVE.moved(-POSTER.x, -POSTER.y - 6).cut_top(42)
    canvas.text(stall.title, title, 34)
    rival, rest = rest.cut_top(104, 8)
    face, banter = rival.cut_left(104, 6)
    draw_head(canvas, stall.host, face, Mood.KEEN)
    canvas.text(stall.banter, banter, 19, align=LEFT)
    rules, rest = rest.cut_top(196, 8)
    rosettes, prize = rest.cut_top(138, 12)
    for part in (rules, rosettes, prize):
        canvas.fill(Box(part.x, part.y - 5, part.w, 2), theme.RULED)
    _draw_rules(canvas, rules, stall, Die(player.dice_colour, stall.rules.sides))
    for (kind, words), row in zip(asks(stall).items(), rosettes.rows(3), strict=True):
        icon, label = row.cut_left(38, 6)
        draw_rosette(canvas, icon.centre, 42, kind, kind in won)
        canvas.text(words, label, 19, align=LEFT)
    hat, promise = prize.cut_right(120)[1].cut_left(70, 2)
    draw_head(canvas, replace(player, hat=stall.hat), hat.inset(-4), Mood.HAPPY)
    is_last = stall is STALLS[-1]
    if is_last:
        draw_die(canvas, Die("gold"), 6, hat.at(0.86, 0.82), 24, 12)
    if is_last and Rosette.WIN not in won:
        canvas.text("Win golden dice!", promise, 18, align=LEFT)
    else:
        canvas.text("The hat is yours!" if won else "Win this hat", promise, 18, align=LEFT)


def _draw_rules(canvas: Canvas, box: Box, stall: Stall, die: Die) -> None:
    rules, cards = stall.rules, cards_in_play(stall.rules)
    facts, box = box.cut_bottom(68)
    if extras := extras_of(rules):
        strip, box = box.cut_bottom(38)
        draw_extras(canvas, strip, extras)
    for card, row in zip(
        cards,
        around(box.centre, box.w, min(box.h, 64 * len(cards))).rows(len(cards), 3),
        strict=True,
    ):
        draw_centred(canvas, row, card, dice_shown(rules), die)
    yours, theirs = stall.head_starts
    lines = (("finish", goal(rules)), ("trot", say.head_start(yours, stall.host.name, theirs)))
    for (sign, words), row in zip(lines, facts.rows(2), strict=True):
        icon, label = row.cut_left(38, 6)
        canvas.draw_fitted(sign, icon.centre, 26)
        canvas.text(words, label, 21, align=LEFT)
