"""This module keeps the settings for sound, speed and the other switches."""

from typing import Generic, TypeVar

from pig_game.storage import preferences
from pig_game.storage.database import Database
from pig_game.storage.preferences import Preference

_Value = TypeVar("_Value")


class Setting(Generic[_Value]):
    """A setting has one `value`. Assigning to that changes it for this run only."""

    def __init__(self, database: Database, preference: Preference[_Value]) -> None:
        self._database = database
        self._preference = preference
        self.value = preference.load(database)

    def set(self, value: _Value) -> None:
        """Change the value, and store it for the next run."""
        self.value = value
        preferences.remember(self._database, self._preference.row(value))


class Switch(Setting[bool]):
    """A switch is a setting that is on or off."""

    def flip(self) -> None:
        self.set(not self.value)


class Settings:
    """This holds every setting, each as it was last stored."""

    def __init__(self, database: Database) -> None:
        self.language = Setting(database, preferences.LANGUAGE)
        self.sound = Setting(database, preferences.SOUND)
        self.music = Setting(database, preferences.MUSIC)
        self.voice = Setting(database, preferences.VOICE)
        self.muted = Switch(database, preferences.MUTED)
        self.speed = Setting(database, preferences.SPEED)
        self.reduced_motion = Switch(database, preferences.REDUCED_MOTION)
        self.fullscreen = Switch(database, preferences.FULLSCREEN)
        self.window_size = Setting(database, preferences.WINDOW_SIZE)
        self.coach = Setting(database, preferences.COACH)
        self.real_dice = Switch(database, preferences.REAL_DICE)
        self.fair_visitor = Setting(database, preferences.FAIR_VISITOR)
        self.together = Switch(database, preferences.TOGETHER)
        self.one_roll = Switch(database, preferences.ONE_ROLL)
        self.toolbox_open = Switch(database, preferences.TOOLBOX_OPEN)
