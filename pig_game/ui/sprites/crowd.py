"""The animals behind the fence."""

from typing import NamedTuple

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, progress, wave

# Who stands where, and the colour of their hat's band if they have one.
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
_HAT = 0.46
LEANS = 4


class CrowdMood(NamedTuple):
    """How the crowd is taking it."""

    eyes: str = "open"
    lean: float = 0  # towards the stump, from 0 to 1
    sway: float = 1
    jump: float = 0
    rise: float = 0
    hats_thrown: float | None = None  # seconds ago


def draw_crowd(
    canvas: Canvas, ground: float, time: float, stir: CrowdMood, up_to: float = 1280
) -> None:
    for number, (animal, x, band) in enumerate(_CROWD):
        if x > up_to:
            break
        own = time + 0.37 * number
        blinks = stir.eyes == "open" and (time + 0.83 * number) % 3.7 < 0.14
        lean = round(stir.lean * LEANS) * (-3 if x > 200 else 3)
        y = ground - stir.rise - 6 * stir.lean - stir.sway * 2 * wave(own, 0.45)
        y -= stir.jump * hop(own * 2.3 % 1)
        if blinks:
            canvas.stamp(
                canvas.compose(_FRAME, _draw_animal, animal, "shut", 0), (x, y), angle=lean
            )
        else:
            canvas.stamp(canvas.compose(_FRAME, _draw_animal, animal, stir.eyes, lean), (x, y))
        if band:
            flown = (
                0
                if stir.hats_thrown is None
                else progress((stir.hats_thrown - 0.05 * number) % 2.6, 0, 1.3)
            )
            at = (x + lean * 0.9, y - 52 - 110 * hop(flown))
            canvas.draw_symbol("straw-hat", at, _HAT, band, angle=lean + 30 * round(12 * flown))


def _draw_animal(canvas: Canvas, animal: str, eyes: str, lean: int) -> None:
    """They all lean at once, so each lean is a picture that can be painted ahead."""
    if lean:
        canvas.stamp(canvas.compose(_FRAME, _draw_animal, animal, eyes, 0), (0, 0), angle=lean)
        return
    canvas.draw_symbol(animal, (0, 0))
    for name in _EYES[eyes]:
        canvas.draw_symbol(name, (0, -42), 0.56 if eyes == "wide" else 0.5)
