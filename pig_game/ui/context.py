"""What every scene shares."""

from pig_game.play.family import Family
from pig_game.play.transcript import Transcript
from pig_game.ui.audio import Audio
from pig_game.ui.box import Point
from pig_game.ui.notices import Notices
from pig_game.ui.presses import NOWHERE
from pig_game.ui.routes import Route


class Context:
    def __init__(self, family: Family, transcript: Transcript) -> None:
        self.family, self.transcript = family, transcript
        self.audio = Audio()
        self.notices = Notices(family.database.notices)
        self.pointer: Point = NOWHERE
        self.by_pad = False  # whether buttons should name the pad's keys
        self.route: Route | None = None

    def go(self, route: Route | None) -> None:
        self.route = route

    def refuse(self, reason: str) -> None:
        self.notices.answer(reason)
        self.audio.play("nope")
