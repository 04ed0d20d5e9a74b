"""The buttons that make moves: Roll and Hold, the faces of real dice, or digits for a sum."""

from functools import partial

from pig_game.engine.rules import FACES, RANGES
from pig_game.engine.step import can_hold
from pig_game.play.pace import Phase
from pig_game.play.playback import Playback
from pig_game.play.view import View
from pig_game.text import numbers
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table.tray import PICKER
from pig_game.ui.sprites.dice import draw_die
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Stepper

BOX = Box(340, 622, 632, 70)


def move_controls(view: View, playback: Playback) -> list[Control]:
    controls: list[Control] = []
    # They stay lit while the dice fly, or they would blink with every roll.
    live = view.ready or (view.phase is Phase.ROLLING and not view.seat.bot)
    if view.question:
        *keys, erase = BOX.columns(11, 5)
        for digit, box in zip((*range(1, 10), 0), keys, strict=True):
            controls.append(
                Button(f"digit-{digit}", box, str(digit), partial(playback.type, digit))
            )
        controls.append(Button("erase", erase, "", playback.take_back, icon="erase"))
    elif view.takes_faces or (view.setup.real_dice and view.can_take_back):
        hold, rest = BOX.cut_right(196, theme.GAP)
        *keys, erase = rest.columns(7, 4)
        for face, box in zip(FACES, keys, strict=True):
            picture = partial(_draw_face, view.seat.colour, face)
            press = partial(playback.type, face)
            controls.append(Button(f"face-{face}", box, "", press, dim=not live, face=picture))
        dim = not view.can_take_back
        controls.append(Button("erase", erase, "", playback.take_back, dim=dim, icon="erase"))
        controls.append(_hold(view, playback, hold, live))
    else:
        roll, hold = BOX.inset(16, 0).columns(2, 18)
        one_throw = view.setup.rules.one_throw
        roll = BOX.inset(140, 0) if one_throw else roll
        label = "Roll again!" if view.state.must_roll else "Roll"
        colour = theme.KITS[view.seat.colour].colour
        if view.must_wait:
            controls.append(Button("roll", roll, "Wait", playback.roll, dim=True, icon="hourglass"))
        else:
            controls.append(Button("roll", roll, label, playback.roll, colour, "SPACE", not live))
        controls += [] if one_throw else [_hold(view, playback, hold, live)]
    if view.setup.rules.pick_dice and not view.rolling_off:
        picker = Stepper(
            "dice", PICKER, "", view.dice, RANGES["dice"], playback.pick, show=numbers.dice
        )
        controls.append(picker)
    return controls


def _hold(view: View, playback: Playback, box: Box, live: bool) -> Button:
    total = view.state.turn_total
    label = f"Hold {total}" if total else "Hold"
    dim = not (live and can_hold(view.state)) or bool(view.entered)
    lock = "lock" if view.state.must_roll else ""
    return Button("hold", box, label, playback.hold, theme.GREEN, "ENTER", dim, lock)


def _draw_face(colour: str, face: int, canvas: Canvas, box: Box) -> None:
    draw_die(canvas, colour, face, box.centre, 36)
