"""This module holds what every scene and control shares."""

import random

from pig_game.household.news import News
from pig_game.household.settings import Settings
from pig_game.play.transcript import Transcript
from pig_game.ui.input.presses import NOWHERE, Press
from pig_game.ui.navigation.routes import Route
from pig_game.ui.render.box import Point
from pig_game.ui.sound.mixer import Mixer
from pig_game.ui.sound.voice import Voice
from pig_game.ui.widgets.notices import Notices


class Context:
    """The context is shared by all scenes. Anything else is handed to the scene that uses it."""

    def __init__(self, settings: Settings, news: News, transcript: Transcript) -> None:
        self.settings = settings
        self.mixer = Mixer(settings)
        self.voice = Voice(self.mixer, transcript)
        self.notices = Notices(news)
        self.pointer: Point = NOWHERE
        self.held_alone: Press | None = None
        self.by_pad = False  # If this is set, buttons name the pad's keys.
        self.rng = random.Random()  # This is for surprises, and never for a game's dice.
        self.route: Route | None = None

    def go(self, route: Route | None) -> None:
        """Ask the app to follow a route, once the current press or update is over."""
        self.route = route

    def refuse(self, reason: str) -> None:
        """Tell the player, with a notice and a sound, why something cannot be done."""
        self.notices.answer(reason)
        self.mixer.play("nope")
