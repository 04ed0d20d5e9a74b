"""What every scene shares."""

from pig_game.play.family import Family
from pig_game.play.transcript import Transcript
from pig_game.ui.input.presses import NOWHERE
from pig_game.ui.navigation.routes import Route
from pig_game.ui.render.box import Point
from pig_game.ui.sound.mixer import Mixer
from pig_game.ui.widgets.notices import Notices


class Context:
    def __init__(self, family: Family, transcript: Transcript) -> None:
        self.family, self.transcript = family, transcript
        self.mixer = Mixer()
        self.notices = Notices(family.database.notices)
        self.pointer: Point = NOWHERE
        self.by_pad = False  # whether buttons should name the pad's keys
        self.route: Route | None = None

    def go(self, route: Route | None) -> None:
        self.route = route

    def refuse(self, reason: str) -> None:
        self.notices.answer(reason)
        self.mixer.play("nope")
