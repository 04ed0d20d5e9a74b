"""The board: the rules as pictures, then the points in tally marks, gold at risk and safe below."""

from pig_game.engine.cards import Card
from pig_game.engine.events import Busted, Saved, Scored, Wiped
from pig_game.play.view import View
from pig_game.strategy.odds import cards_in_play
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, stepped
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TOPPLE, TableFrame
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.rule_cards import dice_shown, draw_no_splats, draw_rule_card, shortlist
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.sprites.tallies import draw_tallies, lay_out

RING_ON_A_CARD = 46

_PAGE = layout.BOARD.inset(22, 16)
_CARD_HEIGHTS = (54, 44, 36, 30)  # by how many there are
_HEADER = 26


def draw_easel(canvas: Canvas) -> None:
    for across in (0.09, 0.87):
        x, y = layout.BOARD.at(across, 1)
        canvas.panel(Box(x, y - 10, 14, 40), theme.WOOD, 5, theme.THIN_LINE, drop=0)
    draw_board(canvas, layout.BOARD, theme.PAPER)


def draw_rules_and_tallies(canvas: Canvas, frame: TableFrame) -> None:
    view, rules = frame.view, frame.view.setup.rules
    applied, in_play = _just_applied(view), cards_in_play(rules)
    cards = shortlist(in_play, len(_CARD_HEIGHTS), applied)
    rows = max(1, len(cards))
    top, rest = _PAGE.cut_top(_CARD_HEIGHTS[rows - 1] * rows, 4)
    turn, bank = rest.cut_top(_HEADER + (32 if rows > 1 else 56), 3)
    colour = "white" if view.rolling_off else view.seat.colour
    dice, die = dice_shown(rules), Die(colour, rules.sides)
    for card, row in zip(cards, top.rows(rows), strict=False):
        if card == applied:
            glow = row.inset(-7, -1)
            canvas.panel(glow, theme.PINK if card.loses else theme.PALE_GOLD, 10, 2.5, drop=0)
        canvas.draw_cached(row, draw_rule_card, card, dice, die)
        if card == applied and view.rescued:
            canvas.draw_fitted("life-ring", (row.right - 16, row.centre[1]), RING_ON_A_CARD)
    if not cards:
        canvas.draw_cached(top, draw_no_splats)
    elif more := len(in_play) - len(cards):
        badge = around(layout.BOARD.inset(8).at(0.93, 0), 50, 28)
        canvas.pill(badge, theme.PALE_GOLD, theme.THIN_LINE)
        canvas.text(f"+{more}", badge, theme.BODY)
    # After a wrong answer, the marks are there to be counted.
    counting = view.question and view.question.misses and view.question.scored.turn_total
    lost = bool(frame.splat and frame.ending and frame.fall > TOPPLE)
    stake = counting or frame.stake
    _draw_tallied(canvas, turn, "snout-coin", theme.GOLD, "This turn", stake, theme.DARK_GOLD)
    if lost:
        canvas.draw_symbol(
            "mud-blot",
            turn.at(0.76, 0.52),
            zoom=0.4 * stepped(overshoot(progress(frame.fall, TOPPLE, 0.4)), 0.2),
        )
    kit, safe = (
        theme.PLAYER_COLOURS[colour],
        0 if view.rolling_off else round(frame.banked(view.state.current)),
    )
    _draw_tallied(canvas, bank, "bank-sign", kit.colour, "Safe in the bank", safe, kit.on_paper)


def _just_applied(view: View) -> Card | None:
    shown = isinstance(view.outcome, Scored | Busted | Wiped | Saved) and not (
        view.awaits_result or view.fresh_turn
    )
    return view.landed[-1].card if shown and view.landed else None


def _draw_tallied(
    canvas: Canvas, box: Box, sign: str, paint: str, title: str, count: int, ink: str
) -> None:
    header, marks = box.cut_top(_HEADER)
    canvas.draw_cached(header, _draw_header, sign, paint, title)
    canvas.draw_cached(marks, _draw_marks, count, ink)


def _draw_marks(canvas: Canvas, box: Box, count: int, ink: str) -> None:
    draw_tallies(canvas, lay_out(box, count), count, ink)


def _draw_header(canvas: Canvas, header: Box, sign: str, paint: str, title: str) -> None:
    canvas.fill(Box(header.x, header.y - 2, header.w, 2), theme.RULED)
    icon, label = header.cut_left(28, 5)
    canvas.draw_fitted(sign, icon.centre, 23, paint)
    canvas.text(title, label, 19, align=LEFT)
