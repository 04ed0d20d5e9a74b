"""This module has what the scene of any table does: it pauses, dozes off, and calls the owl."""

from abc import abstractmethod

from pig_game.engine.seats import Setup
from pig_game.play.any_playback import AnyPlayback
from pig_game.play.game_length import GameLengthEstimator
from pig_game.play.view import View
from pig_game.storage.preferences import COACH_LEVELS
from pig_game.text.speech import Line
from pig_game.ui import theme
from pig_game.ui.acting.frame import TableFrame, motionless_frame
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Pause
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.sound.band import Band
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

# At instant speed computer players move every frame. Showing every move would be a strobe, so the
# table shows one view for this long.
_SNAPSHOT_SECONDS = 0.4
_SECONDS_BEFORE_SLOWING = 1.5
_SECONDS_BEFORE_DOZING = 30.0
_FALLING_ASLEEP_SECONDS = 1.6


class TableScene(Scene):
    """This is a scene in which a game is played."""

    shows_mute = True
    band_when_covered = Band(rhythm=0.5)

    def __init__(self, context: Context, playback: AnyPlayback) -> None:
        super().__init__(context)
        self._pause = Pause(playback)
        self._idle_seconds = 0.0
        self._snapshot_ends: float | None = None
        self._length_estimator = None if playback.session.game.log else GameLengthEstimator()

    @property
    @abstractmethod
    def _waits_for_a_person(self) -> bool: ...

    @property
    def frame_rate(self) -> FrameRate:
        if self._idle_seconds > _SECONDS_BEFORE_DOZING + _FALLING_ASLEEP_SECONDS:
            return FrameRate.STOPPED
        if self.reduced_motion and self._waits_for_a_person:
            return FrameRate.IDLE
        if self._idle_seconds > _SECONDS_BEFORE_SLOWING:
            return FrameRate.HALF
        return FrameRate.FULL

    @property
    def is_watched(self) -> bool:
        return self.frame_rate is not FrameRate.STOPPED

    @property
    def text_box(self) -> None:
        """A table never takes typed text."""
        return None

    def in_focus(self) -> tuple[None, Line]:
        """Name no control, since the announcer does the talking here."""
        return None, ()

    def back(self) -> None:
        self.context.voice.cut()
        self.context.go(self._pause)

    def close(self) -> None:
        if self._length_estimator:
            self._length_estimator.cancel()

    @property
    def _coach_level(self) -> str:
        return self.context.settings.coach.value

    def _next_coach_level(self) -> None:
        index = (COACH_LEVELS.index(self._coach_level) + 1) % len(COACH_LEVELS)
        self.context.settings.coach.set(COACH_LEVELS[index])
        self.context.mixer.play("tick" if self._coach_level == "off" else "hoot", 0.7)

    def _corner_buttons(self, box: Box) -> list[Control]:
        """Return the buttons for the owl, the sound and the pause, side by side in a box."""
        coach, mute, pause = box.columns(3, gap=4)
        muted = self.context.settings.muted
        return [
            Button(
                "coach",
                coach,
                label="",
                on_press=self._next_coach_level,
                colour=theme.CREAM if self._coach_level == "off" else theme.GOLD,
                icon="grid-sign" if self._coach_level == "odds" else "owl-sign",
                is_round=True,
            ),
            Button(
                "mute",
                mute,
                label="",
                on_press=muted.flip,
                colour=theme.GOLD if muted.value else theme.CREAM,
                icon="silent" if muted.value else "speaker",
                is_round=True,
            ),
            Button(
                "pause",
                pause,
                label="",
                on_press=self.back,
                icon="pause-sign",
                is_round=True,
            ),
        ]

    def _keeps_snapshot(self, only_bots_move: bool) -> bool:
        """Start or end a snapshot, and return whether the view that is on show has to stay."""
        if not (self.context.settings.speed.value == "instant" and only_bots_move):
            self._snapshot_ends = None
            return False
        if self._snapshot_ends is not None and self.time <= self._snapshot_ends:
            return True
        self._snapshot_ends = self.time + _SNAPSHOT_SECONDS
        return False

    def _make_frame(self, view: View) -> TableFrame:
        """Return the frame that shows a view now, in which everyone may have dozed off."""
        seconds_asleep = self._idle_seconds - _SECONDS_BEFORE_DOZING
        if self.reduced_motion:
            return motionless_frame(view, asleep=seconds_asleep > 0)
        if seconds_asleep > 0:
            # The clock stops when everyone dozes off.
            return TableFrame(view, self.time - seconds_asleep, seconds_asleep=seconds_asleep)
        return TableFrame(view, self.time)

    def _count_idle_time(self, dt: float, is_waiting: bool) -> None:
        """Count how long the table has waited for a person, and snore as everyone dozes off."""
        if self._idle_seconds <= _SECONDS_BEFORE_DOZING < self._idle_seconds + dt:
            self.context.mixer.play("snort-snore", 0.6)
        self._idle_seconds = self._idle_seconds + dt if is_waiting else 0

    def _warn_of_a_long_game(self, setup: Setup) -> None:
        if self._length_estimator and (warning := self._length_estimator.warning(setup)):
            self.context.notices.add(warning)
            self._length_estimator = None
