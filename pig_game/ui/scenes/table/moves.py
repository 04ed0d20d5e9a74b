"""This module makes the buttons for moves: Roll and Hold, the faces of real dice, or digits."""

from functools import partial

from pig_game.engine.rules import RANGES
from pig_game.engine.state import can_hold
from pig_game.play.pace import Phase
from pig_game.play.playback import Playback
from pig_game.play.view import View
from pig_game.text import numbers
from pig_game.text.language import N_, _
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.face_buttons import erase_button, face_buttons
from pig_game.ui.acting.frame import colour_of
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, hop, progress, pulse, stepped
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.dice import Die
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Stepper

DICE_PICKER_KEY = "dice"

_DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
_WIDTH_FOR_A_LABEL = 100
_DONE_WIDTH = 340


def move_controls(view: View, playback: Playback) -> list[Control]:
    """Return the controls under the tray."""
    if view.question:
        return _digit_buttons(playback)
    if view.awaits_a_dare:
        return _dare_buttons(view, playback)
    boxes = layout.move_buttons(view)
    controls: list[Control] = []
    if layout.shows_face_buttons(view):
        controls += face_buttons(
            boxes.roll,
            Die(view.seat.dice_colour, view.setup.rules.sides),
            on_face=playback.enter,
            on_erase=playback.take_back,
            is_lit=_buttons_are_lit(view),
            can_erase=view.can_take_back,
        )
    elif view.must_wait:
        controls.append(_wait_button(playback, boxes.roll))
    else:
        controls.append(_roll_button(view, playback, boxes.roll))
    if boxes.hold:
        controls.append(_hold_button(view, playback, boxes.hold))
    if boxes.picker:
        controls.append(_dice_picker(view, playback, boxes.picker))
    return controls


def take_back_button(view: View, playback: Playback) -> Button | None:
    """Return the button while a hold can be taken back. Real dice have an erase key for that."""
    if view.setup.real_dice or not view.can_take_back:
        return None
    return Button(
        "take-back",
        layout.TAKE_BACK_BUTTON,
        label="",
        on_press=playback.take_back,
        colour=theme.PALE_GREEN,
        icon="erase",
        is_round=True,
    )


def _buttons_are_lit(view: View) -> bool:
    # They stay lit while a person's dice fly, or they would blink with every roll.
    return view.ready or (view.phase is Phase.ROLLING and not view.seat.bot)


def _wait_button(playback: Playback, box: Box) -> Button:
    """Return the Roll button as it looks while a press would be too early."""
    return Button(
        "roll",
        box,
        label=_("Wait"),
        on_press=playback.roll,
        colour=theme.RED,
        dim=True,
        icon="hourglass",
    )


def _roll_button(view: View, playback: Playback, box: Box) -> Button:
    must_roll = view.state.must_roll
    return Button(
        "roll",
        box,
        # Translators: These label the button that rolls the dice. "Again!" is for a forced roll.
        label=_("Again!") if must_roll else _("Roll"),
        on_press=playback.roll,
        colour=theme.RED,
        shortcut=N_("SPACE"),
        dim=not _buttons_are_lit(view),
        icon="roll-sign",
        draw_face=partial(_draw_again_arrow, view.age) if must_roll else None,
    )


def _hold_button(view: View, playback: Playback, box: Box) -> Button:
    is_lit = _buttons_are_lit(view) and can_hold(view.state) and not view.entering
    return Button(
        "hold",
        box,
        # Translators: This labels the button that banks the turn's points.
        label=_("Hold") if box.w > _WIDTH_FOR_A_LABEL else "",
        on_press=playback.hold,
        colour=theme.GREEN,
        shortcut=N_("ENTER"),
        dim=not is_lit,
        icon="hold-sign",
        draw_face=partial(_draw_lock, view.age) if view.state.must_roll else None,
        icon_colour=theme.CREAM if view.rolling_off else colour_of(view.seat),
    )


def _dare_buttons(view: View, playback: Playback) -> list[Control]:
    """Return the button that ends a dare, and with real dice one that takes its roll back."""
    done = Button(
        "roll",
        around(layout.BUTTONS.centre, _DONE_WIDTH, layout.BUTTONS.h),
        # Translators: This labels the button that says that a dare has been done.
        label=_("Done!"),
        on_press=playback.roll,
        colour=theme.PURPLE,
        shortcut=N_("SPACE"),
        icon="tick",
    )
    if not view.setup.real_dice:
        return [done]
    erase = layout.BUTTONS.cut_right(layout.BUTTONS.h)[0]
    return [done, erase_button(erase, playback.take_back, dim=False)]


def _dice_picker(view: View, playback: Playback, box: Box) -> Stepper:
    return Stepper(
        DICE_PICKER_KEY,
        box,
        label="",
        value=view.dice,
        allowed=RANGES["dice"],
        on_change=playback.pick,
        # Beside the faces there is room only for the number.
        show=str if layout.shows_face_buttons(view) else numbers.dice,
    )


def _digit_buttons(playback: Playback) -> list[Control]:
    """Return the buttons on which the answer to a sum is typed."""
    keypad = layout.digit_keypad()
    buttons = [
        Button(f"digit-{digit}", key, label=str(digit), on_press=partial(playback.type, digit))
        for digit, key in zip(_DIGITS, keypad.keys, strict=True)
    ]
    return [*buttons, erase_button(keypad.erase, playback.take_back, dim=False)]


def _draw_lock(age: float, canvas: Canvas, box: Box) -> None:
    """Draw a padlock that drops from above and snaps on to the Hold button."""
    height = 1 - ease_in(progress(age, 0.05, timing.HOLD_LOCKS_AT))
    snap = pulse(age - timing.HOLD_LOCKS_AT, 0, 0.15)
    at = (box.x + min(box.w / 2, 44), box.centre[1] - 70 * height)
    canvas.draw_fitted("lock", at, 62, zoom=stepped(1 + 0.8 * height + 0.2 * snap, 0.2))


def _draw_again_arrow(age: float, canvas: Canvas, box: Box) -> None:
    """Draw a throbbing arrow on the Roll button."""
    zoom = stepped(1 + 0.2 * hop(age * 1.5 % 1), 0.1)
    canvas.draw_fitted("again", (box.x + 76, box.y + 8), 40, zoom=zoom)
