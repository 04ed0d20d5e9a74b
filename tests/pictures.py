"""Takes the pictures.

python -m tests.pictures screenshots 1280x720    every stop of the tour, and strips of frames
python -m tests.pictures --readme                the pictures and the GIF in docs/pictures
"""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from pig_game.play.pace import Phase
from tests.driver import ENTER, RIGHT, SPACE, Driver
from tests.tour import head_starts, tour

README = Path(__file__).parents[1] / "docs" / "pictures"
GIF_FRAME = 0.06


def photo(pig):
    window = pig.canvas.window
    return Image.frombytes("RGB", window.get_size(), pygame.image.tobytes(window, "RGB"))


def film(pig, seconds, dt):
    frames = []
    for _ in range(round(seconds / dt)):
        frames.append(photo(pig))
        pig.frame(dt)
    return frames


def strips(folder, home):
    moments = (
        ("roll", (5, 3), 0.96),
        ("hold", None, 1.44),
        ("bonus", (1, 1), 1.2),
        ("bust", (1, 4), 2.64),
        ("win", (6, 6), 4.8),
    )
    with closing(Driver("--variant big-pig", (640, 360), home, first=0)) as pig:
        head_starts(pig, 82, 30)
        pig.press(SPACE)
        for name, faces, seconds in moments:
            pig.settle()
            if faces:
                pig.load_dice(*faces)
            pig.press(SPACE if faces else ENTER)
            frames = film(pig, seconds, 0.02)
            sheet = Image.new("RGB", (640 * 3, 360 * 4))
            for number, frame in enumerate(frames[:: len(frames) // 12][:12]):
                sheet.paste(frame, (640 * (number % 3), 360 * (number // 3)))
            sheet.save(folder / f"strip-{name}.png")


def gif(path, home):
    with closing(Driver("--players Ana,Ben --target 50", (720, 405), home, first=0)) as pig:
        head_starts(pig, 14, 22)
        frames = film(pig, 0.7, GIF_FRAME)
        pig.press(RIGHT, RIGHT)
        frames += film(pig, 1.3, GIF_FRAME)
        pig.press(SPACE)
        for faces in ((5, 6), (2, 4), None, (6, 3), (1, 5), (1, 1), (4, 2)):
            while not pig.view.ready:
                frames += film(pig, GIF_FRAME, GIF_FRAME)
            frames += film(pig, 0.6, GIF_FRAME)
            if faces:
                pig.load_dice(*faces)
            pig.press(SPACE if faces else ENTER)
        while pig.view.phase is not Phase.OVER:
            frames += film(pig, GIF_FRAME, GIF_FRAME)
        frames += film(pig, 2.6, GIF_FRAME)
    # One palette for all, so that the parts that stand still cost nothing.
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (720, 405 * len(samples)))
    for number, frame in enumerate(samples):
        sheet.paste(frame, (0, 405 * number))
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
    chosen = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    folder = README if chosen.readme else chosen.folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, pig in tour(tuple(map(int, chosen.size.split("x")))):
        if not chosen.readme or name == "table":
            photo(pig).save(folder / f"{name}.png", optimize=chosen.readme)
    with tempfile.TemporaryDirectory() as home:
        if chosen.readme:
            gif(folder / "game.gif", Path(home))
        else:
            strips(folder, Path(home))


if __name__ == "__main__":
    main()
