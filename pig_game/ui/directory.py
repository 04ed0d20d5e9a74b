"""What lies at the end of each route.

Most of it, and numpy with it, is imported after the title screen is up, for a quick start.
"""

import gc
from functools import cache
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from pig_game.ui import routes
from pig_game.ui.context import Context
from pig_game.ui.routes import Route, To
from pig_game.ui.scene import Scene

if TYPE_CHECKING:
    from pig_game.play.playback import Playback


@cache
def load_ahead() -> None:
    """Import what a game needs while the players are choosing one."""

    def load() -> None:
        import_module("pig_game.ui.scenes.table")
        import_module("pig_game.ui.scenes.results")
        # Or each full garbage collection would stop a frame to look through every module.
        gc.freeze()

    Thread(target=load).start()


def playback_for(route: routes.Play, context: Context) -> "Playback":
    from pig_game.play.match import Match
    from pig_game.play.playback import Playback

    family = context.family
    match = Match(family.database, route.start, family.next_seed())
    return Playback(match, context.transcript, family.prefs.speed)


def scene_for(route: Route, context: Context) -> Scene:
    match route:
        case To.MENU:
            from pig_game.ui.scenes.menu import Menu

            return Menu(context)
        case routes.ShowTable(playback):
            from pig_game.ui.scenes.table import Table

            return Table(context, playback)
        case routes.ShowResults(playback):
            from pig_game.ui.scenes.results import Results

            return Results(context, playback)
        case routes.ShowReview(playback):
            from pig_game.ui.scenes.review import ReviewPage

            return ReviewPage(context, playback.match)
        case To.EDITOR:
            from pig_game.ui.scenes.editor import Editor

            return Editor(context)
        case To.HALL_OF_FAME:
            from pig_game.ui.scenes.hall_of_fame import HallOfFame

            return HallOfFame(context)
        case To.SAVED_GAMES:
            from pig_game.ui.scenes.saved_games import SavedGames

            return SavedGames(context)
        case To.SETTINGS:
            from pig_game.ui.scenes.settings import Settings

            return Settings(context)
        case routes.EditSeat(number):
            from pig_game.ui.scenes.seat import SeatEditor

            return SeatEditor(context, number)
        case routes.Explain(rules):
            from pig_game.ui.scenes.how_to_play import HowToPlay

            return HowToPlay(context, rules)
        case routes.Pause(rules):
            from pig_game.ui.scenes.pause import Paused

            return Paused(context, rules)
        case routes.Ask():
            from pig_game.ui.scenes.question import Question

            return Question(context, route)
        case routes.Spell():
            from pig_game.ui.scenes.keypad import Keypad

            return Keypad(context, route)
    raise ValueError(f"no scene lies at {route}")
