"""What lies at the end of each route. Each is imported when first needed, for a quick start."""

from typing import TYPE_CHECKING

from pig_game.ui import routes
from pig_game.ui.context import Context
from pig_game.ui.routes import Route, To
from pig_game.ui.scene import Scene

if TYPE_CHECKING:
    from pig_game.play.playback import Playback


FOR_A_GAME = ("pig_game.ui.scenes.table", "pig_game.ui.scenes.results")


def playback_for(route: routes.Play, context: Context) -> "Playback":
    from pig_game.play.match import Match
    from pig_game.play.playback import Playback

    family = context.family
    seed = family.seed_for(route.start)
    match = Match(family.database, route.start, seed)
    family.seeds[match.origin] = seed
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
        case routes.Pause(playback):
            from pig_game.ui.scenes.pause import Paused

            return Paused(context, playback.match)
        case routes.Ask():
            from pig_game.ui.scenes.confirm import Confirm

            return Confirm(context, route)
        case routes.Spell():
            from pig_game.ui.scenes.keypad import Keypad

            return Keypad(context, route)
    raise ValueError(f"no scene lies at {route}")
