"""Flags in, app started."""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

# Each is read as its library loads. One numpy thread leaves the other cores to the frame loop.
_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "pig-game",
    "OPENBLAS_NUM_THREADS": "1",
}
# How long the solver's thread may keep the frame loop waiting.
_SWITCH_INTERVAL = 0.0005


def main(arguments: Sequence[str] | None = None) -> int:
    prepare()
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return 0


def prepare() -> None:
    """What has to be settled before pygame and numpy are imported."""
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    warnings.filterwarnings("ignore", "pkg_resources")
    sys.setswitchinterval(_SWITCH_INTERVAL)


def _import_pygame_lightly() -> None:
    """pygame loads these if it can. The game uses none, and they are most of its start-up time."""
    unused = {"pkg_resources", "pygame.surfarray", "pygame.sndarray"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(unused))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in unused:
            del sys.modules[name]


def _run(arguments: Sequence[str] | None) -> int:
    from pig_game.cli import flags
    from pig_game.play.family import Family
    from pig_game.storage.database import Database, data_folder

    parser = flags.parser()
    chosen = parser.parse_args(arguments)
    database = Database(data_folder())
    try:
        family = Family(database, chosen.seed)
        try:
            flags.apply(chosen, family)
        except argparse.ArgumentTypeError as error:
            parser.error(str(error))
        _import_pygame_lightly()
        from pig_game.cli.launch import launch

        return launch(family, chosen.play, chosen.resume, chosen.transcript)
    finally:
        database.close()
        # Any news that no window has shown.
        for notice in database.notices:
            print(notice, file=sys.stderr)
