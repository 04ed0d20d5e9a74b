"""Runs the app from its first scene to its exit, however that comes."""

import signal
import sys
from contextlib import closing, suppress

import pygame

from pig_game.play.family import Family
from pig_game.play.transcript import Transcript
from pig_game.storage import crash_log, games
from pig_game.ui.app import App
from pig_game.ui.navigation.routes import Play, Route, To
from pig_game.ui.render.window import NoDisplay
from pig_game.ui.scenes.crash import show_crash


def launch(family: Family, play: bool, resume: bool, transcript: bool) -> int:
    """Returns the exit status."""
    app = None
    try:
        route = first_route(family, play, resume)
        with closing(app := App(family, Transcript(sys.stdout if transcript else None), route)):
            _run(app)
    except NoDisplay as error:
        print(f"Pig can't open its window: {error}.", file=sys.stderr)
        return 1
    except Exception as error:
        message = crash_log.report(error, family.database)
        print(message, file=sys.stderr)
        if app:
            with suppress(Exception):
                show_crash(app.window, message)
        return 1
    finally:
        pygame.quit()
    return 0


def first_route(family: Family, play: bool, resume: bool) -> Route:
    if not resume:
        return Play(family.setup) if play else To.MENU
    if saved := games.latest(family.database):
        return Play(saved)
    family.database.say(games.NONE_TO_CONTINUE)
    return To.MENU


def _run(app: App) -> None:
    """Ctrl-C ends the loop between two frames, and so never in the middle of a move."""
    usual = signal.signal(signal.SIGINT, lambda *_: app.stop())
    try:
        app.run()
    finally:
        signal.signal(signal.SIGINT, usual)
