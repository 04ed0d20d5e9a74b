"""This module builds the scene for each route, and hands it what it needs."""

from pig_game.household.home import Household
from pig_game.play.playback import Playback
from pig_game.play.together.playback import TogetherPlayback
from pig_game.ui.navigation import routes
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Route, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.scenes.confirm import Confirm
from pig_game.ui.scenes.fair.prize_giving import PrizeGiving
from pig_game.ui.scenes.fair.scene import Fair
from pig_game.ui.scenes.keypad import Keypad
from pig_game.ui.scenes.keys import KeysPage
from pig_game.ui.scenes.lab.scene import Lab
from pig_game.ui.scenes.pause import Paused
from pig_game.ui.scenes.players.edit_player import EditPlayer
from pig_game.ui.scenes.players.join_or_leave import JoinOrLeave
from pig_game.ui.scenes.players.scene import WhosPlaying
from pig_game.ui.scenes.results.scene import Results
from pig_game.ui.scenes.review.scene import ReviewPage
from pig_game.ui.scenes.saved_games import SavedGamesPage
from pig_game.ui.scenes.settings import SettingsDialog
from pig_game.ui.scenes.table.how_to_play import HowToPlay
from pig_game.ui.scenes.table.scene import Table
from pig_game.ui.scenes.together.how_to_play import HowToPlayTogether
from pig_game.ui.scenes.together.scene import TogetherTable
from pig_game.ui.scenes.trophies.scene import Trophies
from pig_game.ui.scenes.workshop.scene import Workshop


def scene_for(route: Route, context: Context, home: Household) -> Scene:
    """Build the scene that a route leads to. The app builds the title screen itself."""
    match route:
        case routes.ShowTable(Playback() as playback):
            return Table(context, playback)
        case routes.ShowTable(TogetherPlayback() as playback):
            return TogetherTable(context, playback)
        case routes.ShowResults(Playback() as playback) if visit := playback.session.visit:
            return PrizeGiving(context, playback, visit, home.players)
        case routes.ShowResults(playback):
            return Results(context, playback)
        case routes.ShowReview(playback):
            return ReviewPage(context, playback.session)
        case To.WORKSHOP:
            return Workshop(context, home.variants, home.next_game)
        case routes.Invent(rules):
            return Workshop(context, home.variants, home.next_game, rules)
        case routes.VisitFair():
            return Fair(context, route, home.players, home.records, home.next_game)
        case To.LAB:
            return Lab(context, home.variants.chosen)
        case To.TROPHIES:
            return Trophies(context, home.records, home.players)
        case To.SAVED_GAMES:
            return SavedGamesPage(context, home.saved_games)
        case To.SETTINGS:
            return SettingsDialog(context, home.folder)
        case routes.EditSeat(number):
            return EditPlayer(
                context, home.players, home.records, number, home.variants.chosen.rules.target
            )
        case To.PLAYERS:
            return WhosPlaying(context, home.players, home.next_game())
        case routes.OpenJoinOrLeave(playback):
            return JoinOrLeave(context, playback, home.players)
        case routes.ListKeys(rules, together):
            return KeysPage(context, rules, together)
        case routes.Explain(rules):
            return HowToPlay(context, rules)
        case routes.ExplainTogether(setup):
            return HowToPlayTogether(context, setup)
        case routes.Pause(playback):
            return Paused(context, playback)
        case routes.Ask():
            return Confirm(context, route)
        case routes.OpenKeypad():
            return Keypad(context, route)
    raise ValueError(f"no scene lies at {route}")
