"""The coach's corner of the score pad."""

from functools import lru_cache
from itertools import product

from pig_game.engine.rules import FACES, Rules
from pig_game.engine.words import count
from pig_game.play.pace import Phase
from pig_game.play.view import View
from pig_game.strategy import coach
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.odds import ways
from pig_game.ui import theme
from pig_game.ui.box import Box
from pig_game.ui.canvas import Canvas, remembered
from pig_game.ui.lettering import LEFT
from pig_game.ui.sprites.cube import PIPS

_PICTURE = 78
_advise = lru_cache(maxsize=1)(coach.advise)


def draw_coach(canvas: Canvas, view: View, box: Box, known: Forecast | None, advises: bool) -> None:
    rules = view.setup.rules
    odds, rest = box.moved(0, 4).cut_top(_PICTURE, 2)
    picture, words = odds.cut_left(_PICTURE, 8)
    draw_odds(canvas, rules, view.dice, picture)
    chance = coach.bust_chance(rules, view.dice)
    sentence = f"{chance.capitalize()} rolls lose the turn. That never changes."
    if rules.pick_dice:
        sentence = f"With {count(view.dice, 'die', 'dice')}, {chance} rolls lose the turn."
    canvas.text(sentence, words, theme.SMALL, align=LEFT)

    stake, rest = rest.cut_top(38)
    chance_line, rest = rest.cut_bottom(26, 2)
    # While a turn is ending, or a sum is open, the state on show is not one to move from.
    if view.phase not in (Phase.ANNOUNCING, Phase.WAITING, Phase.THINKING, Phase.ROLLING):
        return
    canvas.text(coach.at_stake(rules, view.state, view.dice), stake, theme.SMALL, align=LEFT)
    if not known:
        canvas.text("The coach is thinking…", rest, theme.SMALL, theme.SOFT_INK, LEFT)
        return
    advice = _advise(known, view.state, tuple(seat.name for seat in view.setup.seats))
    canvas.text(
        f"Chance to win: {advice.win_chance}", chance_line.moved(0, -2), theme.SMALL, align=LEFT
    )
    if advises and not view.seat.bot:
        canvas.panel(rest.inset(-6, 0), theme.PALE_GREEN, theme.SMALL_CORNER, 0, drop=0)
        move, reason = rest.inset(2).cut_top(30)
        canvas.text(
            f"Coach: {advice.move}" if advice.move.endswith("!") else advice.move,
            move,
            22,
            align=LEFT,
        )
        canvas.text(advice.reason, reason, theme.SMALL, align=LEFT)


@remembered
def draw_odds(canvas: Canvas, rules: Rules, dice: int, box: Box) -> None:
    """Every way that up to three dice can land, or else 100 typical rolls. Bad ones are dark."""
    canvas.shapes(_odds_picture(rules, dice, box.w), Box(0, 0, box.w, box.w), (box.x, box.y))


@lru_cache(maxsize=4)
def _odds_picture(rules: Rules, dice: int, side: float) -> str:
    square = Box(0, 0, side, side)
    if dice == 1:
        cells = square.inset(0, side / 6).grid(3, 2, 2)
        bad = [face == rules.bad_number for face in FACES]
    elif dice == 2:
        cells = square.grid(6, 6, 1.5)
        saved = (rules.bad_number,) * 2 if rules.all_bad == "bonus" else None
        bad = [rules.bad_number in roll and roll != saved for roll in product(FACES, FACES)]
    else:
        cells = square.inset(0, side / 6).grid(18, 12, 0.7) if dice == 3 else square.grid(10, 10, 1)
        roll = ways(rules, dice)
        losing = round(len(cells) * (roll.bust + roll.wipe) / roll.total)
        bad = [number < losing for number in range(len(cells))]
    shapes = [
        f'<rect x="{cell.x}" y="{cell.y}" width="{cell.w}" height="{cell.h}" rx="{cell.w / 5}" '
        f'fill="{theme.WARNING if loses else theme.PALE_GREEN}"/>'
        for cell, loses in zip(cells, bad, strict=True)
    ]
    if dice == 1:
        shapes += [
            f'<circle cx="{cell.centre[0] + pip.real * cell.w / 4}" r="{cell.w / 10}" '
            f'cy="{cell.centre[1] + pip.imag * cell.w / 4}" '
            f'fill="{theme.WHITE if loses else theme.INK}"/>'
            for face, cell, loses in zip(FACES, cells, bad, strict=True)
            for pip in PIPS[face]
        ]
    return f'<g stroke="none">{"".join(shapes)}</g>'
