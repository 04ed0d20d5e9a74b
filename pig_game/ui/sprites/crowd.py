"""This module draws the animals behind the fence."""

from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import STAGE, Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, progress, wave

# Each animal has a symbol, an x, and the colour of its hat's band if it wears a hat.
_CROWD = (
    ("cow", 44, ""),
    ("hen", 116, ""),
    ("sheep", 180, theme.RED),
    ("duck", 328, theme.BLUE),
    ("horse", 396, ""),
    ("hen", 520, ""),
    ("sheep", 582, ""),
    ("cow", 654, theme.PURPLE),
    ("duck", 834, ""),
    ("sheep", 898, theme.BLUE),
    ("horse", 1066, theme.RED),
    ("hen", 1126, ""),
)
_FRAME = Box(-70, -106, 140, 130)
_EYES = {
    "open": ("open-eyes",),
    "wide": ("eye-whites", "pupils"),
    "happy": ("happy-eyes",),
    "shut": ("shut-eyes",),
}
_HAT_SIZE = 0.46
_STUMP_X = 200
_BLINK_INTERVAL_SECONDS = 3.7
_BLINK_SECONDS = 0.14
_EYES_OPEN_TIME = 0.15
_HAT_FLIGHT_SECONDS = 1.3
_LEAN_STEP_DEGREES = 3
# A full lean is this many steps.
LEANS = 4


class CrowdMood(NamedTuple):
    """This says how the crowd looks and moves."""

    eyes: str = "open"
    lean: float = 0  # The animals lean towards the stump, from 0 to 1.
    sway: float = 1
    jump: float = 0
    rise: float = 0
    hats_thrown: float | None = None  # The hats were thrown this many seconds ago.


def draw_crowd(
    canvas: Canvas, ground: float, time: float, stir: CrowdMood, up_to: float = STAGE.w
) -> None:
    """Draw the animals that stand to the left of `up_to`, each moving in its own time."""
    for number, (animal, x, band_colour) in enumerate(_CROWD):
        if x > up_to:
            break
        y = ground - _height_off_ground(stir, time + 0.37 * number)
        lean = round(stir.lean * LEANS) * _LEAN_STEP_DEGREES
        if x > _STUMP_X:
            lean = -lean
        is_blinking = (time + 0.83 * number) % _BLINK_INTERVAL_SECONDS < _BLINK_SECONDS
        if is_blinking and stir.eyes == "open":
            upright = canvas.compose(_FRAME, _draw_animal, animal, "shut", 0)
            canvas.stamp(upright, (x, y), angle=lean)
        else:
            canvas.stamp(canvas.compose(_FRAME, _draw_animal, animal, stir.eyes, lean), (x, y))
        if band_colour:
            _draw_hat(canvas, (x, y), band_colour, lean, _hat_flight(stir, number))


def preload_crowd(canvas: Canvas) -> None:
    """Paint the crowd at every lean, since all of the animals lean in the same frame."""
    leaning = [CrowdMood(lean=step / LEANS) for step in range(LEANS + 1)]
    for crowd_mood in (CrowdMood("shut"), CrowdMood("wide", lean=1), *leaning):
        draw_crowd(canvas, 0, _EYES_OPEN_TIME, crowd_mood)


def _height_off_ground(mood: CrowdMood, time: float) -> float:
    sway = mood.sway * 2 * wave(time, 0.45)
    jump = mood.jump * hop(time * 2.3 % 1)
    return mood.rise + 6 * mood.lean + sway + jump


def _hat_flight(mood: CrowdMood, number: int) -> float:
    """Return how far through its flight an animal's hat is, from 0 to 1. It flies repeatedly."""
    if mood.hats_thrown is None:
        return 0
    seconds = (mood.hats_thrown - 0.05 * number) % (2 * _HAT_FLIGHT_SECONDS)
    return progress(seconds, 0, _HAT_FLIGHT_SECONDS)


def _draw_hat(canvas: Canvas, animal_at: Point, colour: str, lean: int, flight: float) -> None:
    x, y = animal_at
    at = (x + lean * 0.9, y - 52 - 110 * hop(flight))
    canvas.draw_symbol("straw-hat", at, _HAT_SIZE, colour, angle=lean + 30 * round(12 * flight))


def _draw_animal(canvas: Canvas, animal: str, eyes: str, lean: int) -> None:
    """Draw one animal. They all lean at once, so each lean is a composite that is preloaded."""
    if lean:
        canvas.stamp(canvas.compose(_FRAME, _draw_animal, animal, eyes, 0), (0, 0), angle=lean)
        return
    canvas.draw_symbol(animal, (0, 0))
    for name in _EYES[eyes]:
        canvas.draw_symbol(name, (0, -42), 0.56 if eyes == "wide" else 0.5)
