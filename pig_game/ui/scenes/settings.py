"""Sound, speed and the rest."""

from collections.abc import Mapping
from typing import Any

from pig_game.storage.preferences import SPEEDS, VOLUMES
from pig_game.ui import theme
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import YES_OR_NO, Chooser, Stepper

_COACH = {"off": "Off", "advice": "Odds and advice", "odds": "Odds only"}


class Settings(Dialog):
    name = "settings"
    size = (640, 610)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, "Settings")
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        prefs, setter = self.family.prefs, self.family.setter
        foot, form = self.body.cut_bottom(62, 16)
        rows = iter(form.rows(7, 10))

        def choice(field: str, label: str, choices: Mapping[Any, str]) -> Control:
            return Chooser(field, next(rows), label, getattr(prefs, field), choices, setter(field))

        return [
            Stepper("sound", next(rows), "Sound", prefs.sound, VOLUMES, self._set_sound),
            Stepper("music", next(rows), "Music", prefs.music, VOLUMES, setter("music")),
            choice("muted", "Mute", YES_OR_NO),
            choice("speed", "Speed", {speed: speed.title() for speed in SPEEDS}),
            choice("reduced_motion", "Reduced motion", YES_OR_NO),
            choice("fullscreen", "Full screen", YES_OR_NO),
            choice("coach", "Coach", _COACH),
            Button("done", foot.inset(150, 0), "Done", self.back, theme.GREEN, "ESC"),
        ]

    def _set_sound(self, volume: int) -> None:
        self.family.change(sound=volume)
        # Late enough for the new volume to have reached the mixer.
        self.context.mixer.play("grunt-red", after=0.05)
