"""The buttons that make moves: Roll and Hold, the faces of real dice, or digits for a sum."""

from functools import partial

from pig_game.engine.rules import RANGES, faces_of
from pig_game.engine.state import can_hold
from pig_game.play.pace import Phase
from pig_game.play.playback import Playback
from pig_game.play.view import View
from pig_game.text import numbers
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, hop, progress, pulse, stepped
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import LOCKED
from pig_game.ui.sprites import dice
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Stepper


def move_controls(view: View, playback: Playback) -> list[Control]:
    if view.question:
        return _digits(playback)
    # They stay lit while the dice fly, or they would blink with every roll.
    live = view.ready or (view.phase is Phase.ROLLING and not view.seat.bot)
    entering = view.takes_faces or (view.setup.real_dice and view.can_take_back)
    rules, row = view.setup.rules, layout.BUTTONS
    controls: list[Control] = []
    if rules.pick_dice:
        box, row = row.cut_left(128 if entering else layout.PICKER, 8)
        show = str if entering else numbers.dice
        controls.append(
            Stepper("dice", box, "", view.dice, RANGES["dice"], playback.pick, show=show)
        )
    if not rules.one_throw:
        width = (
            (84 if rules.pick_dice or rules.sides > 6 else 170) if entering else (row.w - 12) / 2
        )
        box, row = row.cut_right(width, 12)
        controls.append(_hold(view, playback, box, live))
    if entering:
        return [*_faces(view, playback, row, live), *controls[::-1]]
    return [_roll(view, playback, row, live), *controls[::-1]]


def take_back_button(view: View, playback: Playback) -> list[Control]:
    """Return it while a hold can be taken back. Real dice have a key of their own for that."""
    if view.setup.real_dice or not view.can_take_back:
        return []
    box, undo = layout.TAKE_BACK, playback.take_back
    return [
        Button(
            "take-back",
            box,
            label="",
            on_press=undo,
            colour=theme.PALE_GREEN,
            icon="erase",
            is_round=True,
        )
    ]


def _roll(view: View, playback: Playback, box: Box, live: bool) -> Control:
    if view.must_wait:
        return Button(
            "roll",
            box,
            label="Wait",
            on_press=playback.roll,
            colour=theme.RED,
            dim=True,
            icon="hourglass",
        )
    again = partial(_draw_again, view.age) if view.state.must_roll else None
    label = "Again!" if again else "Roll"
    return Button(
        "roll",
        box,
        label=label,
        on_press=playback.roll,
        colour=theme.RED,
        shortcut="SPACE",
        dim=not live,
        icon="roll-sign",
        face=again,
    )


def _hold(view: View, playback: Playback, box: Box, live: bool) -> Control:
    dim = not (live and can_hold(view.state)) or view.entering
    lock = partial(_draw_lock, view.age) if view.state.must_roll else None
    return Button(
        "hold",
        box,
        label="Hold" if box.w > 100 else "",
        on_press=playback.hold,
        colour=theme.GREEN,
        shortcut="ENTER",
        dim=dim,
        icon="hold-sign",
        face=lock,
        icon_colour=theme.CREAM
        if view.rolling_off
        else theme.PLAYER_COLOURS[view.seat.colour].colour,
    )


def _faces(view: View, playback: Playback, row: Box, live: bool) -> list[Control]:
    rules = view.setup.rules
    if rules.sides > 8:
        erase, row = row.cut_right(44, 4)
        keys = row.grid(rules.sides // 2, 2, 4)
    else:
        *keys, erase = row.columns(rules.sides + 1, 4)
    faces = [
        Button(
            f"face-{face}",
            box,
            label="",
            on_press=partial(playback.enter, face),
            dim=not live,
            face=partial(_draw_face, dice.Die(view.seat.dice_colour, rules.sides), face),
        )
        for face, box in zip(faces_of(rules), keys, strict=True)
    ]
    return [
        *faces,
        Button(
            "erase",
            erase,
            label="",
            on_press=playback.take_back,
            dim=not view.can_take_back,
            icon="erase",
        ),
    ]


def _digits(playback: Playback) -> list[Control]:
    *keys, erase = layout.BUTTONS.columns(11, 4)
    digits = [
        Button(f"digit-{digit}", box, label=str(digit), on_press=partial(playback.type, digit))
        for digit, box in zip((*range(1, 10), 0), keys, strict=True)
    ]
    return [*digits, Button("erase", erase, label="", on_press=playback.take_back, icon="erase")]


def _draw_face(die: dice.Die, face: int, canvas: Canvas, box: Box) -> None:
    if die.sides > 8:
        canvas.text(str(face), box.inset(2), theme.LARGE)
    else:
        dice.draw_die(canvas, die, face, box.centre, round(min(44, box.w * 0.68)))


def _draw_lock(age: float, canvas: Canvas, box: Box) -> None:
    """It drops from above, and snaps on."""
    falling = 1 - ease_in(progress(age, 0.05, LOCKED))
    x, y = box.x + min(box.w / 2, 44), box.centre[1] - 70 * falling
    canvas.draw_fitted(
        "lock",
        (x, y),
        62,
        zoom=stepped(1 + 0.8 * falling + 0.2 * pulse(age, LOCKED, LOCKED + 0.15), 0.2),
    )


def _draw_again(age: float, canvas: Canvas, box: Box) -> None:
    canvas.draw_fitted(
        "again", (box.x + 76, box.y + 8), 40, zoom=stepped(1 + 0.2 * hop(age * 1.5 % 1), 0.1)
    )
