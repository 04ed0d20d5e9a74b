"""The top of the title screen: the name of the game, a barn, and pigs out for a trot."""

from collections.abc import Sequence

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import between, share, stepped, wave
from pig_game.ui.sprites import pigs
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood, blinking

_LOGO = Box(440, 12, 400, 136)
_TAGLINE = Box(440, 144, 400, 36)
# Each pig's two ends, its ground, its height, and how far through its round it starts.
_WALKS = (((130, 360), 172, 128, 4.2), ((1120, 1050), 178, 84, 1.0))
_ROUND, _WALKING = 14.0, 4.0


def draw_marquee(canvas: Canvas, seats: Sequence[Seat], time: float) -> None:
    for number, (seat, (ends, ground, height, start)) in enumerate(
        zip(seats, _WALKS, strict=False)
    ):
        returning, into = divmod((time + start) % _ROUND, _ROUND / 2)
        here, there = reversed(ends) if returning else ends
        feet = (between(here, there, share(into, 0, _WALKING)), ground)
        stride = int(into * 10) if into < _WALKING else None
        mood = Mood.HAPPY if 4.1 < into < 5.4 else blinking(Mood.CALM, time, number)
        pigs.draw_trotter(
            canvas, seat, feet, height, mood, stride, facing=1 if there > here else -1
        )
    canvas.text("PIG!", _LOGO.moved(0, 3 * wave(time, 0.4)), 132, theme.PINK, outline=10)
    canvas.text("One more roll…?", _TAGLINE, 27)
    for colour, face, x, y, size, beat in (
        ("blue", 6, 868, 88, 72, 0),
        ("purple", 1, 962, 118, 52, 1),
    ):
        sway = wave(time + beat, 0.3)
        draw_die(
            canvas,
            Die(colour),
            face,
            (x, y + 5 * sway),
            size,
            stepped(14 - 34 * beat + 6 * sway, 1),
        )
