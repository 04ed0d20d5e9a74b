"""This module holds the dialog that sets the sound, the speed and the rest."""

import textwrap
from pathlib import Path
from typing import NamedTuple

from pig_game.engine.names import printable
from pig_game.text.language import N_, _, pgettext
from pig_game.text.troubles import no_voice_yet
from pig_game.ui import languages, theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sound.voice import has_a_voice
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.tiles import Tiles
from pig_game.ui.widgets.volume import Volume

_FOLDER_LETTERS_PER_LINE = 62
# Each row has an icon and a label, under the key of its control.
_ROWS = {
    "sound": ("speaker", N_("Sounds")),
    "music": ("tune", N_("Music")),
    "voice": ("talk", N_("Voice")),
    "muted": ("silent", N_("All sound")),
    "speed": ("clock", N_("Speed")),
    "reduced_motion": ("bouncy", N_("Motion")),
    "fullscreen": ("full-screen", N_("Screen")),
    "coach": ("owl-sign", N_("The owl")),
    "language": ("globe", N_("Language")),
}


class _RowLayout(NamedTuple):
    """These boxes show one setting."""

    icon: Box
    label: Box
    control: Box


class _Layout:
    """Each setting has a row. The folder's name and the Done button are at the foot."""

    def __init__(self, body: Box) -> None:
        foot, form = body.moved(0, -8).cut_bottom(58, 14)
        self.done, rest = foot.moved(0, 6).cut_right(200, 14)
        self.folder = rest.inset(0, -4)
        self.rows: dict[str, _RowLayout] = {}
        for key, row in zip(_ROWS, form.rows(len(_ROWS), 7), strict=True):
            heading, control = row.cut_left(206, 8)
            icon, label = heading.cut_left(heading.h, 10)
            self.rows[key] = _RowLayout(icon, label, control)


class SettingsDialog(Dialog):
    """This dialog shows every setting as pictures. A change counts at once."""

    name = "settings"
    size = (840, 676)

    def __init__(self, context: Context, folder: Path) -> None:
        super().__init__(context)
        # Python from the Microsoft Store keeps the folder somewhere other than where it says.
        self._folder = folder.resolve()
        self._layout = _Layout(self.body)

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, _("Settings"))
        for key, (icon, label) in _ROWS.items():
            row = self._layout.rows[key]
            canvas.pill(row.icon, theme.PALE_GREEN, theme.THIN_LINE)
            canvas.draw_fitted(icon, row.icon.centre, 30)
            canvas.text(_(label), row.label, theme.LARGE, align=LEFT)
        canvas.text(self._folder_note(), self._layout.folder, theme.SMALL, theme.SOFT_INK, LEFT)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        done = Button(
            "done",
            self._layout.done,
            label=_("Done"),
            on_press=self.back,
            colour=theme.GREEN,
            shortcut="ESC",
            icon="tick",
        )
        return [*self._volume_controls(), *self._choice_controls(), done]

    def _volume_controls(self) -> list[Control]:
        settings, rows = self.context.settings, self._layout.rows
        return [
            Volume("sound", rows["sound"].control, settings.sound.value, self._set_sound),
            Volume("music", rows["music"].control, settings.music.value, settings.music.set),
            Volume("voice", rows["voice"].control, settings.voice.value, self._set_voice),
        ]

    def _choice_controls(self) -> list[Control]:
        settings, rows = self.context.settings, self._layout.rows
        return [
            Tiles(
                "muted",
                rows["muted"].control,
                value=settings.muted.value,
                choices={False: ("speaker", pgettext("sound", "On")), True: ("silent", _("Muted"))},
                on_change=settings.muted.set,
            ),
            Tiles(
                "speed",
                rows["speed"].control,
                value=settings.speed.value,
                choices={
                    "normal": ("walk", pgettext("speed", "Normal")),
                    "fast": ("trot", pgettext("speed", "Fast")),
                    "instant": ("bolt", pgettext("speed", "Instant")),
                },
                on_change=settings.speed.set,
            ),
            Tiles(
                "reduced_motion",
                rows["reduced_motion"].control,
                value=settings.reduced_motion.value,
                choices={
                    False: ("bouncy", pgettext("motion", "Lively")),
                    True: ("calm", pgettext("motion", "Reduced")),
                },
                on_change=settings.reduced_motion.set,
            ),
            Tiles(
                "fullscreen",
                rows["fullscreen"].control,
                value=settings.fullscreen.value,
                choices={
                    False: ("small-screen", _("Window")),
                    True: ("full-screen", _("Full screen")),
                },
                on_change=settings.fullscreen.set,
            ),
            Tiles(
                "coach",
                rows["coach"].control,
                value=settings.coach.value,
                choices={
                    "off": ("cross", pgettext("the owl", "Off")),
                    "advice": ("owl-sign", _("Advice")),
                    "odds": ("grid-sign", _("Odds only")),
                },
                on_change=settings.coach.set,
            ),
            Tiles(
                "language",
                rows["language"].control,
                value=settings.language.value,
                choices={code: ("", languages.own_name(code)) for code in languages.available()},
                on_change=settings.language.set,
            ),
        ]

    def _folder_note(self) -> str:
        """Return the sentence that says where games are saved, broken into lines."""
        note = _("Games and backups are saved in {folder}").format(folder=self._folder)
        # A long path has no spaces for the canvas to wrap it at.
        return textwrap.fill(printable(note), _FOLDER_LETTERS_PER_LINE, break_on_hyphens=False)

    def _set_sound(self, volume: int) -> None:
        """Set the volume of the sounds, and play one as a sample."""
        self.context.settings.sound.set(volume)
        self.context.mixer.play("grunt-red")

    def _set_voice(self, volume: int) -> None:
        """Set the volume of the voice, and have it say the number as a sample."""
        self.context.settings.voice.set(volume)
        self.context.voice.name((volume,))
        if not has_a_voice():
            self.context.notices.answer(no_voice_yet())
