"""This module has what How to play does at either table: its caption, voice and buttons."""

from abc import abstractmethod
from functools import partial

from pig_game.play.tutorial import BaseTutorial
from pig_game.play.view import View
from pig_game.text.language import _, pgettext
from pig_game.text.speech import Line, written
from pig_game.ui import theme
from pig_game.ui.acting.frame import TableFrame, motionless_frame
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import ListKeys
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

CAPTION = Box(8, 2, 760, 82)
_OWL, _WORDS = CAPTION.inset(16, 10).cut_left(56, gap=8)
_REPLAY_BUTTON, _KEYS_BUTTON, _DONE_BUTTON = Box(776, 6, 496, 54).columns(3, gap=8)


class BaseHowToPlay(Scene):
    """This scene plays a tutorial, on a table that takes no moves."""

    name = "help"
    notice_y = 160
    _tutorial: BaseTutorial

    def __init__(self, context: Context, list_keys: ListKeys) -> None:
        super().__init__(context)
        self._list_keys = list_keys
        self._restart()

    @abstractmethod
    def _new_tutorial(self) -> BaseTutorial: ...

    @abstractmethod
    def _draw_tutorial(self, canvas: Canvas) -> None: ...

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.HALF if self._tutorial.is_over else FrameRate.FULL

    def in_focus(self) -> tuple[object, Line]:
        """Name no button until the player steers to one, so that the tutorial is not cut off."""
        if self.focus.key:
            return super().in_focus()
        return None, ()

    def update(self, dt: float) -> None:
        super().update(dt)
        for line in self._tutorial.update(dt, self.context.voice.is_speaking):
            self.context.voice.say(line)

    def handle(self, press: Press) -> None:
        if press.action in (Action.HELP, Action.HOLD):
            self.back()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.voice.cut()
        super().back()

    def draw(self, canvas: Canvas) -> None:
        self._draw_tutorial(canvas)
        self._draw_caption(canvas)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        return [
            Button(
                "done",
                _DONE_BUTTON,
                label=_("Got it!"),
                on_press=self.back,
                colour=theme.GREEN,
                icon="tick",
            ),
            Button(
                "replay",
                _REPLAY_BUTTON,
                label=pgettext("watch the tutorial again", "Again"),
                on_press=self._restart,
                icon="again",
            ),
            Button(
                "keys",
                _KEYS_BUTTON,
                # Translators: This button lists the keys of the keyboard and what they do.
                label=_("Keys"),
                on_press=partial(self.context.go, self._list_keys),
                icon="keyboard",
            ),
        ]

    def _restart(self) -> None:
        self.context.voice.cut()
        self._tutorial = self._new_tutorial()

    def _make_frame(self, view: View) -> TableFrame:
        return motionless_frame(view) if self.reduced_motion else TableFrame(view, self.time)

    def _draw_caption(self, canvas: Canvas) -> None:
        draw_board(canvas, CAPTION, rim=8)
        canvas.draw_fitted("owl", _OWL.centre, 62)
        words = written(self._tutorial.caption) or _("How to play")
        canvas.text(words, _WORDS, theme.HEADING)
