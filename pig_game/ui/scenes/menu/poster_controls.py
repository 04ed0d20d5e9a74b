"""This module makes the controls on the chosen variant's poster."""

from collections.abc import Callable
from dataclasses import replace

from pig_game.engine.rules import RANGES, Rules, faces_of
from pig_game.engine.variants import Variant
from pig_game.text.language import _
from pig_game.ui.render.box import Box
from pig_game.ui.scenes.menu import layout
from pig_game.ui.scenes.menu.goal import GoalPicker
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Stepper

_ChangeRules = Callable[[Rules], object]

_STEPPERS_BY_VARIANT = {"hog": ("dice",), "sixes-pig": ("bad", "dice")}
_PICKED_DICE = 0  # the dice stepper's value when players pick how many to roll


def has_steppers(variant: Variant) -> bool:
    """Return whether the variant's dice or bad number can be changed on its poster."""
    return variant.key in _STEPPERS_BY_VARIANT


def goal_key(rules: Rules) -> str:
    """Return the key of the control that sets how long the game is."""
    return "rounds" if rules.finish == "rounds" else "target"


def poster_controls(variant: Variant, usual_dice: int, change: _ChangeRules) -> list[Control]:
    """Return the goal picker, followed by any steppers that this variant has."""
    controls: list[Control] = [_goal_picker(variant.rules, change)]
    keys = _STEPPERS_BY_VARIANT.get(variant.key, ())
    for key, box in zip(keys, layout.steppers(len(keys)), strict=True):
        if key == "bad":
            controls.append(_bad_number_stepper(box, variant.rules, change))
        else:
            controls.append(_dice_stepper(box, variant.rules, usual_dice, change))
    return controls


def _goal_picker(rules: Rules, change: _ChangeRules) -> GoalPicker:
    if rules.finish == "rounds":
        return GoalPicker(
            "rounds",
            layout.GOAL,
            label="",
            name=_("Rounds"),
            value=rules.rounds,
            allowed=RANGES["rounds"],
            on_change=lambda rounds: change(replace(rules, rounds=rounds)),
        )
    return GoalPicker(
        "target",
        layout.GOAL,
        label="",
        name=_("Target"),
        value=rules.target,
        allowed=RANGES["target"],
        on_change=lambda target: change(replace(rules, target=target)),
        stops=ROUND_NUMBERS,
    )


def _bad_number_stepper(box: Box, rules: Rules, change: _ChangeRules) -> Stepper:
    return Stepper(
        "bad",
        box,
        # Translators: the face of the die that ends a turn. Room is tight.
        label=_("Bad number"),
        value=rules.bad_number or 0,
        allowed=faces_of(rules),
        on_change=lambda face: change(replace(rules, bad_number=face)),
    )


def _dice_stepper(box: Box, rules: Rules, usual_dice: int, change: _ChangeRules) -> Stepper:
    def set_dice(dice: int) -> None:
        if dice == _PICKED_DICE:
            change(replace(rules, dice=usual_dice, pick_dice=True))
        else:
            change(replace(rules, dice=dice, pick_dice=False))

    return Stepper(
        "dice",
        box,
        label=_("Dice"),
        value=_PICKED_DICE if rules.pick_dice else rules.dice,
        allowed=RANGES["dice"],
        on_change=set_dice,
        # Translators: stands in place of a number, when players pick how many dice. Room is tight.
        below=_("Pick"),
    )
