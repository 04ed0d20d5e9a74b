"""Takes the pictures.

python -m tests.pictures screenshots 1280x720    every stop of the tour, and strips of frames
python -m tests.pictures --readme                the pictures and the GIFs in docs/pictures
"""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from pig_game.engine import Card, Rules
from tests.driver import ENTER, SPACE, Driver
from tests.together import begin
from tests.tour import head_starts, tour

README = Path(__file__).parents[1] / "docs" / "pictures"
IN_THE_README = {
    "title-big-pig-doubles": "title",
    "workshop": "workshop",
    "fair-duck-pond": "fair",
    "lab-hold-2": "lab",
}
GIF_FRAME = 0.07


def photo(pig):
    window = pig.canvas.surface
    return Image.frombytes("RGB", window.get_size(), pygame.image.tobytes(window, "RGB"))


def film(pig, seconds, dt):
    frames = []
    for _ in range(round(seconds / dt)):
        frames.append(photo(pig))
        pig.frame(dt)
    return frames


# The command, the head starts, the moves before, the move itself, and how long to watch.
HOLD = ()
MOMENTS = {
    "roll": ("", (42, 57), [(5,), (6,), (4,)], (4,), 1.44),
    "hold": ("", (42, 50), [(5,), (6,), (4,), (4,)], HOLD, 2.16),
    "small-splat": ("", (42, 57), [(3,)], (1,), 2.16),
    "medium-splat": ("", (12, 30), [(3,), (5,)], (1,), 2.64),
    "large-splat": ("", (42, 57), [(6,), (6,), (6,), (6,)], (1,), 3.36),
    "wipe": ("--variant two-dice-pig", (64, 30), [(5, 6), (3, 4)], (1, 1), 4.08),
    "bonus": ("--variant big-pig", (20, 30), [(2, 4)], (1, 1), 1.92),
    "double": ("--variant big-pig-doubles", (20, 30), [], (4, 4), 1.92),
    "twelve-dice": ("--dice 12", (0, 0), [], (2, 3, 4, 5, 6, 6) * 2, 1.44),
    "life-saver": ("--life-savers 2 --sides 10", (42, 57), [(9,), (6,)], (1,), 3.12),
    "last-round": ("--finish equal-turns --sides 20", (90, 71), [(16,)], HOLD, 4.8),
    "win": ("", (90, 71), [(6,)], (5,), 6.24),
    "plus": ("", (42, 57), [(4,)], (6,), 2.88),
    "minus": ("", (42, 57), [(6,), (4,), (4,)], (2,), 3.12),
    "minus-to-nothing": ("", (42, 57), [(3,)], (2,), 2.88),
    "steal": ("", (42, 77), [(4,)], (5,), 3.12),
    "swap": ("", (22, 77), [(4,)], (3,), 3.84),
    "miss": ("", (42, 57), [(4,), (1,), (6,)], HOLD, 3.84),
    "dare": ("", (42, 57), [(6,)], (4,), 2.88),
    "second-chance": ("--second-chance", (42, 57), [], (1,), 2.88),
}
# These moments are played with a card of their own.
CARDS = {
    "plus": Card("any", (6,), "plus", 10),
    "minus": Card("any", (2,), "minus", 5),
    "minus-to-nothing": Card("any", (2,), "minus", 5),
    "steal": Card("any", (5,), "steal", 10),
    "swap": Card("any", (3,), "swap"),
    "miss": Card("any", (1,), "miss"),
    "dare": Card("any", (4,), "dare"),
}


def strip(name, home, **preferences):
    """Return twelve frames of a moment, on one sheet."""
    command, scores, before, move, seconds = MOMENTS[name]
    rules = Rules(cards=[CARDS[name]]) if name in CARDS else None
    pig = Driver(
        f"--players Ana,Ben {command}", (640, 360), home, rules=rules, first=0, **preferences
    )
    with closing(pig):
        head_starts(pig, *scores)
        pig.press(SPACE)
        for faces in before:
            pig.roll(*faces)
        pig.settle()
        pig.wait(1)
        if move:
            pig.load_dice(*move)
        pig.press(SPACE if move else ENTER)
        frames = film(pig, seconds, 0.02)
    sheet = Image.new("RGB", (640 * 3, 360 * 4))
    for number, frame in enumerate(frames[:: len(frames) // 12][:12]):
        sheet.paste(frame, (640 * (number % 3), 360 * (number // 3)))
    return sheet


def gif(path, home):
    with closing(Driver("--players Ana,Ben --target 50", (640, 360), home, first=0)) as pig:
        head_starts(pig, 18, 22)
        pig.press(SPACE)
        pig.playback.session.seating.first_timers.clear()
        pig.settle()
        frames = []
        for faces in ((6,), (4,), (6,), (5,), (1,), (6,), (5,), (6,), None):
            while not pig.view.ready:
                frames += film(pig, GIF_FRAME, GIF_FRAME)
            frames += film(pig, 0.3, GIF_FRAME)
            if faces:
                pig.load_dice(*faces)
            pig.press(SPACE if faces else ENTER)
        frames += film(pig, 1.9, GIF_FRAME)
    save_gif(path, frames)


def gif_together(path, home):
    with closing(Driver("--players Ana,Ben,Gran,Zoe --together", (640, 360), home)) as pig:
        begin(pig, 42, 43, 23, 44, keys="abgz")
        pig.playback.session.seating.first_timers.clear()
        pig.throw(5, 6, 4, 3)
        pig.wait(1)
        frames = []
        for faces, keys in (((6, 6, 5, 2), ""), ((4, 1, 6), "b"), ((1,), "z")):
            pig.load_dice(*faces)
            pig.press(SPACE)
            frames += film(pig, 0.4, GIF_FRAME)
            pig.press(*keys)
            frames += film(pig, 3, GIF_FRAME)
        frames += film(pig, 1.7, GIF_FRAME)
    save_gif(path, frames)


def save_gif(path, frames):
    # One palette for all, so that the parts that stand still cost nothing.
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (640, 360 * len(samples)))
    for number, frame in enumerate(samples):
        sheet.paste(frame, (0, 360 * number))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * GIF_FRAME, loop=0)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, default=Path("screenshots"))
    parser.add_argument("size", nargs="?", default="1280x720")
    parser.add_argument("--readme", action="store_true")
    parser.add_argument("--language", default="en")
    chosen = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE=chosen.language)
    folder = README if chosen.readme else chosen.folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, pig in tour(tuple(map(int, chosen.size.split("x")))):
        if not chosen.readme:
            photo(pig).save(folder / f"{name}.png")
        elif name in IN_THE_README:
            small = photo(pig).resize((800, 450), Image.Resampling.LANCZOS)
            small.save(folder / f"{IN_THE_README[name]}.png", optimize=True)
    with tempfile.TemporaryDirectory() as home:
        if chosen.readme:
            gif(folder / "game.gif", Path(home))
            gif_together(folder / "together.gif", Path(home))
        else:
            for name in MOMENTS:
                strip(name, Path(home)).save(folder / f"strip-{name}.png")


if __name__ == "__main__":
    main()
