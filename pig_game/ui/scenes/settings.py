"""Sound, speed and the rest."""

from collections.abc import Mapping
from typing import TypeVar

from pig_game.household.settings import Setting
from pig_game.storage.preferences import VOLUMES
from pig_game.ui import theme
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import YES_OR_NO, Chooser, Stepper

_Value = TypeVar("_Value")

_SPEEDS = {"normal": "Normal", "fast": "Fast", "instant": "Instant"}
_COACH = {"off": "Off", "advice": "Odds and advice", "odds": "Odds only"}


class SettingsDialog(Dialog):
    name = "settings"
    size = (640, 610)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, "Settings")
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        settings = self.context.settings
        foot, form = self.body.cut_bottom(62, 16)
        rows = iter(form.rows(7, 10))

        def choice(
            key: str, label: str, setting: Setting[_Value], choices: Mapping[_Value, str]
        ) -> Control:
            return Chooser(key, next(rows), label, setting.value, choices, setting.set)

        return [
            Stepper("sound", next(rows), "Sound", settings.sound.value, VOLUMES, self._set_sound),
            Stepper(
                "music", next(rows), "Music", settings.music.value, VOLUMES, settings.music.set
            ),
            choice("muted", "Mute", settings.muted, YES_OR_NO),
            choice("speed", "Speed", settings.speed, _SPEEDS),
            choice("reduced_motion", "Reduced motion", settings.reduced_motion, YES_OR_NO),
            choice("fullscreen", "Full screen", settings.fullscreen, YES_OR_NO),
            choice("coach", "Coach", settings.coach, _COACH),
            Button("done", foot.inset(150, 0), "Done", self.back, theme.GREEN, "ESC"),
        ]

    def _set_sound(self, volume: int) -> None:
        self.context.settings.sound.set(volume)
        # Late enough for the new volume to have reached the mixer.
        self.context.mixer.play("grunt-red", after=0.05)
