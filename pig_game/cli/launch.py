"""This module runs the app from its flags to its exit, however that comes."""

import argparse
import signal
import sys
from collections.abc import Sequence
from contextlib import closing, suppress

import pygame

from pig_game.cli import flags
from pig_game.cli.system_language import system_language
from pig_game.cli.this_run import apply_flags
from pig_game.household.home import Household
from pig_game.play.sessions import Sessions
from pig_game.play.transcript import Transcript
from pig_game.storage import crash_log
from pig_game.storage.database import Database, data_folder
from pig_game.text import troubles
from pig_game.text.language import _
from pig_game.ui import languages
from pig_game.ui.app import App
from pig_game.ui.navigation.routes import Play, Route, To
from pig_game.ui.render.window import NoDisplay
from pig_game.ui.scenes.crash import show_crash


def launch(arguments: Sequence[str] | None) -> int:
    """Parse the arguments, open the saved data and run the app. Return the exit status."""
    parser = flags.parser()
    options = parser.parse_args(arguments)
    # This is for anything that goes wrong before the settings have been read.
    languages.switch_to(options.language or system_language())
    with closing(Database(data_folder())) as database:
        household = Household(database)
        try:
            apply_flags(options, household)
            return _play(options, household, database)
        except argparse.ArgumentTypeError as error:
            parser.error(str(error))
        finally:
            _print_unshown_news(household)


def first_route(options: argparse.Namespace, household: Household) -> Route:
    """Return the screen on which the app opens."""
    if options.resume:
        if saved := household.saved_games.latest():
            return Play(saved)
        household.news.add(troubles.none_to_continue())
    elif options.play:
        return Play(household.next_game())
    return To.MENU


def _play(options: argparse.Namespace, household: Household, database: Database) -> int:
    """Open the window and run until it is closed or something fails. Return the exit status."""
    app = None
    try:
        # An app with no console has nowhere to write a transcript.
        wants_transcript = options.transcript and sys.__stdout__ is not None
        transcript = Transcript(sys.stdout if wants_transcript else None)
        sessions = Sessions(database, options.seed)
        app = App(household, sessions, transcript, first_route(options, household))
        _run_until_stopped(app)
    except NoDisplay as error:
        print(_("Pig can't open its window: {reason}.").format(reason=error), file=sys.stderr)
        return 1
    except Exception as error:
        _report_crash(error, app, household, database)
        return 1
    finally:
        if app:
            app.close()
        pygame.quit()
    return 0


def _run_until_stopped(app: App) -> None:
    """Run the app, and let Ctrl-C end it between two frames, never in the middle of a move."""
    usual_handler = signal.signal(signal.SIGINT, lambda number, frame: app.stop())
    try:
        app.run()
    finally:
        signal.signal(signal.SIGINT, usual_handler)


def _report_crash(
    error: Exception, app: App | None, household: Household, database: Database
) -> None:
    """Save the game, log the error, and tell the players, in the window if there is one."""
    # Python from the Microsoft Store redirects files, so the path is resolved to the real one.
    log_path = database.path.with_name(crash_log.FILE_NAME).resolve()
    is_saved = app is not None and app.save_game()
    is_logged = crash_log.add(log_path, error)
    message = troubles.crashed(error, is_saved, log_path, is_logged)
    # It is printed on the way out, since standard error is shut off while the sound device opens.
    household.news.add(message)
    if app:
        with suppress(Exception):
            show_crash(app.window, message)


def _print_unshown_news(household: Household) -> None:
    while sentence := household.news.take():
        print(sentence, file=sys.stderr)
