"""What lies at the end of each route. Each is imported when first needed, for a quick start."""

from typing import TYPE_CHECKING

from pig_game.ui.navigation import routes
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Route, To
from pig_game.ui.navigation.scene import Scene

if TYPE_CHECKING:
    from pig_game.play.playback import Playback


FOR_A_GAME = ("pig_game.ui.scenes.table.scene", "pig_game.ui.scenes.results.scene")


def playback_for(route: routes.Play, context: Context) -> "Playback":
    from pig_game.play.playback import Playback
    from pig_game.play.session import Session

    family = context.family
    seed = family.seed_for(route.start)
    session = Session(family.database, route.start, seed)
    family.seeds[session.origin] = seed
    return Playback(session, context.transcript, family.prefs.speed)


def scene_for(route: Route, context: Context) -> Scene:
    match route:
        case To.MENU:
            from pig_game.ui.scenes.menu.scene import Menu

            return Menu(context)
        case routes.ShowTable(playback):
            from pig_game.ui.scenes.table.scene import Table

            return Table(context, playback)
        case routes.ShowResults(playback):
            from pig_game.ui.scenes.results.scene import Results

            return Results(context, playback)
        case routes.ShowReview(playback):
            from pig_game.ui.scenes.review.scene import ReviewPage

            return ReviewPage(context, playback.session)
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

            return Paused(context, playback.session)
        case routes.Ask():
            from pig_game.ui.scenes.confirm import Confirm

            return Confirm(context, route)
        case routes.OpenKeypad():
            from pig_game.ui.scenes.keypad import Keypad

            return Keypad(context, route)
    raise ValueError(f"no scene lies at {route}")
