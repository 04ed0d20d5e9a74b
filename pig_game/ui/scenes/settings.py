"""Sound, speed and the rest, each as pictures."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pig_game.engine.names import printable
from pig_game.storage.preferences import VOLUMES
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control, Focus
from pig_game.ui.widgets.tiles import Tiles

_LETTERS_IN_A_LINE = 56
_MUTED = {False: ("speaker", "On"), True: ("silent", "Muted")}
_SPEEDS = {"normal": ("walk", "Normal"), "fast": ("trot", "Fast"), "instant": ("bolt", "Instant")}
_MOTION = {False: ("bouncy", "Lively"), True: ("calm", "Reduced")}
_SCREEN = {False: ("small-screen", "Window"), True: ("full-screen", "Full screen")}
_COACH = {
    "off": ("cross", "Off"),
    "advice": ("owl-sign", "Advice"),
    "odds": ("grid-sign", "Odds only"),
}
_ROWS = (
    ("speaker", "Sounds"),
    ("tune", "Music"),
    ("talk", "Voice"),
    ("silent", "All sound"),
    ("clock", "Speed"),
    ("bouncy", "Motion"),
    ("full-screen", "Screen"),
    ("owl-sign", "The owl"),
)


@dataclass
class _Volume(Control):
    """A row of coins, which grow from left to right."""

    value: int
    on_change: Callable[[int], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action is Action.CLICK:
            wanted = int((press.at[0] - self.box.x) / self.box.w * len(VOLUMES))
        elif press.action in (*SIDEWAYS, Action.SCROLL):
            wanted = self.value + SIDEWAYS.get(press.action, press.amount)
        else:
            return False
        if wanted in VOLUMES and wanted != self.value:
            self.on_change(wanted)
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        canvas.panel(
            self.box,
            theme.WHITE if focus.hovers(self.box) else theme.PAPER,
            14,
            2,
            theme.RULED,
            drop=0,
        )
        none, *cells = self.box.columns(len(VOLUMES))
        canvas.draw_fitted("silent", none.moved(4, 0).centre, 24)
        for level, cell in enumerate(cells, start=1):
            size = 20 + 2 * level
            if level <= self.value:
                canvas.draw_symbol("snout-coin", cell.centre, 1.1, zoom=size / 42)
            else:
                canvas.pill(around(cell.centre, size - 6, size - 6), theme.RULED)


class SettingsDialog(Dialog):
    name = "settings"
    size = (780, 668)

    def __init__(self, context: Context, folder: Path) -> None:
        super().__init__(context)
        # Resolved, because Python from the Microsoft Store keeps it somewhere else than it says.
        where = printable(f"Games and backups are saved in {folder.resolve()}")
        # A long path has no spaces for the canvas to wrap it at.
        self._where = textwrap.fill(where, _LETTERS_IN_A_LINE, break_on_hyphens=False)
        foot, form = self.body.moved(0, -8).cut_bottom(58, 14)
        self._done, self._whereabouts = foot.moved(0, 6).cut_right(200, 14)
        self._rows = [row.cut_left(196) for row in form.rows(len(_ROWS), 9)]

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, "Settings")
        for (sign, label), (box, _) in zip(_ROWS, self._rows, strict=True):
            badge, words = box.cut_left(box.h, 10)
            canvas.pill(badge, theme.PALE_GREEN, theme.THIN_LINE)
            canvas.draw_fitted(sign, badge.centre, 30)
            canvas.text(label, words, theme.LARGE, align=LEFT)
        canvas.text(self._where, self._whereabouts.inset(0, -4), theme.SMALL, theme.SOFT_INK, LEFT)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        settings = self.context.settings
        sound, music, voice, muted, speed, motion, screen, coach = (box for _, box in self._rows)
        return [
            _Volume("sound", sound, settings.sound.value, self._set_sound),
            _Volume("music", music, settings.music.value, settings.music.set),
            _Volume("voice", voice, settings.voice.value, self._set_voice),
            Tiles("muted", muted, settings.muted.value, _MUTED, settings.muted.set),
            Tiles("speed", speed, settings.speed.value, _SPEEDS, settings.speed.set),
            Tiles(
                "reduced_motion",
                motion,
                settings.reduced_motion.value,
                _MOTION,
                settings.reduced_motion.set,
            ),
            Tiles(
                "fullscreen", screen, settings.fullscreen.value, _SCREEN, settings.fullscreen.set
            ),
            Tiles("coach", coach, settings.coach.value, _COACH, settings.coach.set),
            Button(
                "done",
                self._done,
                label="Done",
                on_press=self.back,
                colour=theme.GREEN,
                shortcut="ESC",
                icon="tick",
            ),
        ]

    def _set_sound(self, volume: int) -> None:
        self.context.settings.sound.set(volume)
        self.context.mixer.play("grunt-red")

    def _set_voice(self, volume: int) -> None:
        self.context.settings.voice.set(volume)
        self.context.voice.name((volume,))
