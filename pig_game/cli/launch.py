"""Runs the app from its flags to its exit, however that comes."""

import argparse
import signal
import sys
from collections.abc import Sequence
from contextlib import closing, suppress

import pygame

from pig_game.cli import flags
from pig_game.cli.this_run import apply_flags
from pig_game.household.home import Household
from pig_game.play.session import Sessions
from pig_game.play.transcript import Transcript
from pig_game.storage import crash_log
from pig_game.storage.database import Database, data_folder
from pig_game.text import troubles
from pig_game.ui.app import App
from pig_game.ui.navigation.routes import Play, Route, To
from pig_game.ui.render.window import NoDisplay
from pig_game.ui.scenes.crash import show_crash


def launch(arguments: Sequence[str] | None) -> int:
    """Returns the exit status."""
    parser = flags.parser()
    chosen = parser.parse_args(arguments)
    with closing(Database(data_folder())) as database:
        household = Household(database)
        try:
            apply_flags(chosen, household)
            return _play(chosen, household, database)
        except argparse.ArgumentTypeError as error:
            parser.error(str(error))
        finally:
            # Any news that no window has shown.
            for sentence in iter(household.news.take, ""):
                print(sentence, file=sys.stderr)


def first_route(chosen: argparse.Namespace, household: Household) -> Route:
    if not chosen.resume:
        return Play(household.next_game()) if chosen.play else To.MENU
    if saved := household.saved_games.latest():
        return Play(saved)
    household.news.add(troubles.none_to_continue())
    return To.MENU


def _play(chosen: argparse.Namespace, household: Household, database: Database) -> int:
    app = None
    try:
        transcript = Transcript(sys.stdout if chosen.transcript and sys.__stdout__ else None)
        sessions = Sessions(database, chosen.seed)
        _run(app := App(household, sessions, transcript, first_route(chosen, household)))
    except NoDisplay as error:
        print(f"Pig can't open its window: {error}.", file=sys.stderr)
        return 1
    except Exception as error:
        # Resolved, because Python from the Microsoft Store keeps it somewhere else than it says.
        log = database.path.with_name(crash_log.FILE_NAME).resolve()
        saved = app is not None and app.save_game()
        message = troubles.crashed(error, saved, log, crash_log.add(log, error))
        # Printed on the way out: standard error is shut off while the sound device opens.
        household.news.add(message)
        if app:
            with suppress(Exception):
                show_crash(app.window, message)
        return 1
    finally:
        if app:
            app.close()
        pygame.quit()
    return 0


def _run(app: App) -> None:
    # Ctrl-C ends the loop between two frames, and so never in the middle of a move.
    usual = signal.signal(signal.SIGINT, lambda *_: app.stop())
    try:
        app.run()
    finally:
        signal.signal(signal.SIGINT, usual)
