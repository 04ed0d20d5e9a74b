"""The left of the workshop: the dice, the finish, life savers and the most rolls."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pig_game.engine.rules import FINISHES, RANGES, SIDES, Rules, roll_limit
from pig_game.household import edits
from pig_game.text.workshop import finish_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die, draw_die, rows_of
from pig_game.ui.sprites.rule_cards import FINISH_SIGNS
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Stepper
from pig_game.ui.widgets.tiles import Tile

TOOLBOX = Box(20, 96, 294, 604)
_DICE, _TURNS = TOOLBOX.cut_top(270, 12)
_COUNT, _PICK, _SIDES = Box(32, 108, 270, 72), Box(32, 186, 270, 42), Box(32, 238, 270, 116)
_GOAL, _FINISH = Box(32, 390, 270, 46), Box(32, 444, 270, 132)
_SAVERS, _ROLLS = Box(32, 588, 270, 46), Box(32, 642, 270, 46)
_STEPPER = 126
_MOST_SHOWN = 3


def tools(rules: Rules, colour: str, change: Callable[[Rules], object]) -> list[Control]:
    def count(key: str, row: Box, value: int, changed: Callable[[int], Rules]) -> Stepper:
        box = around(row.cut_right(_STEPPER)[0].centre, _STEPPER, 46)
        return Stepper(key, box, "", value, RANGES[key], lambda n: change(changed(n)))

    def set_field(**field: object) -> Rules:
        return replace(rules, **field)  # type: ignore[arg-type]

    goal = "rounds" if rules.finish == "rounds" else "target"
    goal_stepper = count(goal, _GOAL, getattr(rules, goal), lambda n: set_field(**{goal: n}))
    rolls = count("max_rolls", _ROLLS, roll_limit(rules), partial(edits.with_roll_limit, rules))
    return [
        count("dice", _COUNT, rules.dice, lambda n: edits.with_dice(rules, n, rules.pick_dice)),
        Tile(
            "pick_dice",
            _PICK,
            lambda: change(edits.with_dice(rules, rules.dice, not rules.pick_dice)),
            rules.pick_dice,
            _draw_choice,
            ("handful", "Pick how many dice"),
        ),
        *(
            Tile(
                f"sides-{sides}",
                box,
                partial(lambda n: change(edits.with_sides(rules, n)), sides),
                sides == rules.sides,
                _draw_sides,
                (Die(colour, sides),),
            )
            for sides, box in zip(SIDES, _SIDES.grid(3, 2, 6), strict=True)
        ),
        replace(
            goal_stepper,
            box=_GOAL.cut_right(150)[0],
            stops=ROUND_NUMBERS if goal == "target" else (),
        ),
        *(
            Tile(
                f"finish-{finish}",
                box,
                partial(change, set_field(finish=finish)),
                finish == rules.finish,
                _draw_choice,
                (FINISH_SIGNS[finish], finish_name(finish, rules.rounds)),
            )
            for finish, box in zip(FINISHES, _FINISH.rows(3, 5), strict=True)
        ),
        count("life_savers", _SAVERS, rules.life_savers, lambda n: set_field(life_savers=n)),
        replace(rolls, show=lambda n: str(n or "–")),
    ]


def draw_toolbox(canvas: Canvas, rules: Rules, colour: str) -> None:
    canvas.panel(_DICE)
    canvas.panel(_TURNS)
    shown = min(rules.dice, _MOST_SHOWN)
    size, spots = rows_of(_COUNT.cut_right(_STEPPER, 6)[1], shown)
    for number, spot in enumerate(spots):
        face = rules.sides - number
        draw_die(canvas, Die(colour, rules.sides), face, spot, size, 9 - 15 * (number % 2))
    for row, sign, label in (
        (_GOAL, "laps", "Rounds") if rules.finish == "rounds" else (_GOAL, "finish", "Target"),
        (_SAVERS, "life-ring", "Life savers"),
        (_ROLLS, "roll-sign", "Most rolls"),
    ):
        icon, words = row.cut_right(150 if row is _GOAL else _STEPPER)[1].cut_left(42, 4)
        canvas.draw_fitted(sign, icon.centre, 36)
        canvas.text(label, words, theme.SMALL, align=LEFT)


def _draw_choice(canvas: Canvas, box: Box, sign: str, label: str) -> None:
    icon, words = box.inset(8, 4).cut_left(44, 6)
    canvas.draw_fitted(sign, icon.centre, 28)
    canvas.text(label, words, 19, align=LEFT)


def _draw_sides(canvas: Canvas, box: Box, die: Die) -> None:
    picture, number = box.inset(5, 4).cut_left(48)
    draw_die(canvas, die, die.sides, picture.centre, 34)
    canvas.text(str(die.sides), number, 22)
