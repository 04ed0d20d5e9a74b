"""This module is the workshop's toolbox: the dice, the finish, and the rules of a turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pig_game.engine.rules import FINISHES, RANGES, SIDES, Rules, roll_limit
from pig_game.household import edits
from pig_game.text.language import _
from pig_game.text.rules import second_chance_name
from pig_game.text.workshop import finish_name
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.workshop import layout
from pig_game.ui.sprites.dice import Die, draw_die, rows_of
from pig_game.ui.sprites.rule_cards import FINISH_SYMBOLS
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Stepper
from pig_game.ui.widgets.tiles import Tile

_ChangeRules = Callable[[Rules], object]

_MOST_DICE_SHOWN = 3


def toolbox_controls(rules: Rules, colour: str, change: _ChangeRules) -> list[Control]:
    """Return the controls of the open toolbox, from top to bottom."""
    return [
        *_dice_controls(rules, change),
        *_sides_tiles(rules, colour, change),
        _goal_stepper(rules, change),
        *_finish_tiles(rules, change),
        *_turn_steppers(rules, change),
        _second_chance_tile(rules, change),
    ]


def draw_toolbox(canvas: Canvas, rules: Rules, colour: str) -> None:
    """Draw the panels, dice and labels that lie behind the toolbox's controls."""
    canvas.panel(layout.DICE_PANEL)
    canvas.panel(layout.TURNS_PANEL)
    size, centres = rows_of(layout.DICE_PICTURE, min(rules.dice, _MOST_DICE_SHOWN))
    for index, centre in enumerate(centres):
        tilt = -6 if index % 2 else 9
        draw_die(canvas, Die(colour, rules.sides), rules.sides - index, centre, size, tilt)
    if rules.finish == "rounds":
        _draw_label(canvas, layout.GOAL_LABEL, "laps", _("Rounds"))
    else:
        _draw_label(canvas, layout.GOAL_LABEL, "finish", _("Target"))
    _draw_label(canvas, layout.LIFE_SAVERS_LABEL, "life-ring", _("Life savers"))
    # Translators: the limit on the rolls in one turn. Room is tight.
    _draw_label(canvas, layout.MOST_ROLLS_LABEL, "roll-sign", _("Most rolls"))


def _dice_controls(rules: Rules, change: _ChangeRules) -> list[Control]:
    return [
        Stepper(
            "dice",
            layout.DICE_STEPPER,
            label="",
            name=_("Dice"),
            value=rules.dice,
            allowed=RANGES["dice"],
            on_change=lambda dice: change(edits.with_dice(rules, dice, rules.pick_dice)),
        ),
        Tile(
            "pick_dice",
            layout.PICK_DICE,
            on_press=lambda: change(edits.with_dice(rules, rules.dice, not rules.pick_dice)),
            chosen=rules.pick_dice,
            draw_face=_draw_labelled_tile,
            details=("handful", _("Pick how many dice")),
        ),
    ]


def _sides_tiles(rules: Rules, colour: str, change: _ChangeRules) -> list[Control]:
    def set_sides(sides: int) -> None:
        change(edits.with_sides(rules, sides))

    return [
        Tile(
            f"sides-{sides}",
            box,
            on_press=partial(set_sides, sides),
            chosen=sides == rules.sides,
            draw_face=_draw_sides_tile,
            details=(Die(colour, sides),),
        )
        for sides, box in zip(SIDES, layout.SIDES, strict=True)
    ]


def _goal_stepper(rules: Rules, change: _ChangeRules) -> Stepper:
    if rules.finish == "rounds":
        return Stepper(
            "rounds",
            layout.GOAL_STEPPER,
            label="",
            name=_("Rounds"),
            value=rules.rounds,
            allowed=RANGES["rounds"],
            on_change=lambda rounds: change(replace(rules, rounds=rounds)),
        )
    return Stepper(
        "target",
        layout.GOAL_STEPPER,
        label="",
        name=_("Target"),
        value=rules.target,
        allowed=RANGES["target"],
        on_change=lambda target: change(replace(rules, target=target)),
        stops=ROUND_NUMBERS,
    )


def _finish_tiles(rules: Rules, change: _ChangeRules) -> list[Control]:
    return [
        Tile(
            f"finish-{finish}",
            box,
            on_press=partial(change, replace(rules, finish=finish)),
            chosen=finish == rules.finish,
            draw_face=_draw_labelled_tile,
            details=(FINISH_SYMBOLS[finish], finish_name(finish, rules.rounds)),
        )
        for finish, box in zip(FINISHES, layout.FINISHES, strict=True)
    ]


def _turn_steppers(rules: Rules, change: _ChangeRules) -> list[Control]:
    """Return the steppers for life savers and for the most rolls in a turn."""
    return [
        Stepper(
            "life_savers",
            layout.LIFE_SAVERS_STEPPER,
            label="",
            name=_("Life savers"),
            value=rules.life_savers,
            allowed=RANGES["life_savers"],
            on_change=lambda count: change(replace(rules, life_savers=count)),
        ),
        Stepper(
            "max_rolls",
            layout.MOST_ROLLS_STEPPER,
            label="",
            name=_("Most rolls"),
            value=roll_limit(rules),
            allowed=RANGES["max_rolls"],
            on_change=lambda limit: change(edits.with_roll_limit(rules, limit)),
            show=lambda limit: str(limit) if limit else "–",
        ),
    ]


def _second_chance_tile(rules: Rules, change: _ChangeRules) -> Tile:
    return Tile(
        "second_chance",
        layout.SECOND_CHANCE,
        on_press=partial(change, replace(rules, second_chance=not rules.second_chance)),
        chosen=rules.second_chance,
        draw_face=_draw_labelled_tile,
        details=("second-chance", second_chance_name()),
    )


def _draw_label(canvas: Canvas, box: Box, icon: str, label: str) -> None:
    icon_box, text_box = box.cut_left(42, 4)
    canvas.draw_fitted(icon, icon_box.centre, 36)
    canvas.text(label, text_box, theme.SMALL, align=LEFT)


def _draw_labelled_tile(canvas: Canvas, box: Box, icon: str, label: str) -> None:
    icon_box, text_box = box.inset(8, 4).cut_left(44, 6)
    canvas.draw_fitted(icon, icon_box.centre, 28)
    canvas.text(label, text_box, theme.BODY, align=LEFT)


def _draw_sides_tile(canvas: Canvas, box: Box, die: Die) -> None:
    die_box, text_box = box.inset(5, 4).cut_left(48)
    draw_die(canvas, die, die.sides, die_box.centre, 34)
    canvas.text(str(die.sides), text_box, theme.BODY)
