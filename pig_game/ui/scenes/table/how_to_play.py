"""How to play: two pigs act out the rules, while the voice explains."""

from dataclasses import replace
from functools import partial

from pig_game.engine.rules import Rules
from pig_game.play.tutorial import Tutorial
from pig_game.text.speech import Line, written
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import ListKeys
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import STAGE, Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.table.frame import TableFrame, motionless_frame
from pig_game.ui.scenes.table.hoof import point_at_hold, point_at_roll
from pig_game.ui.scenes.table.moves import move_controls
from pig_game.ui.scenes.table.preload import draw_odds_and_ends, outcomes
from pig_game.ui.scenes.table.soundtrack import Soundtrack
from pig_game.ui.scenes.table.stage import draw_stage
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_CAPTION = Box(190, 82, 900, 88)
_REPLAY, _KEYS, _DONE = Box(690, 12, 574, 58).columns(3, 12)


class HowToPlay(Scene):
    name = "help"
    notice_height = 240

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules, self._soundtrack = rules, Soundtrack(context.mixer)
        self._replay()

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.HALF if self._show.is_over else FrameRate.FULL

    def preload(self, canvas: Canvas) -> None:
        view = self._show.playback.view
        for frame in (*outcomes(view, 0), *outcomes(view, 1)):
            self._draw_frame(canvas, frame)
        draw_odds_and_ends(view, canvas)

    def in_focus(self) -> tuple[object, Line]:
        return super().in_focus() if self.focus.key else (None, ())

    def update(self, dt: float) -> None:
        super().update(dt)
        for line in self._show.update(dt, self.context.voice.is_speaking):
            self.context.voice.say(line)
        playback = self._show.playback
        self._soundtrack.follow(playback.view, playback.newly_shown())

    def handle(self, press: Press) -> None:
        if press.action in (Action.HELP, Action.HOLD):
            self.back()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.voice.cut()
        super().back()

    def draw(self, canvas: Canvas) -> None:
        view = self._show.playback.view
        frame = motionless_frame(view) if self.reduced_motion else TableFrame(view, self.time)
        self._draw_frame(canvas, frame)
        if cue := self._show.pointing_at:
            (point_at_roll if cue.faces else point_at_hold)(canvas, frame)
        draw_board(canvas, _CAPTION, rim=8)
        owl, words = _CAPTION.inset(20, 12).cut_left(56, 8)
        canvas.draw_fitted("owl", owl.centre, 62)
        canvas.text(written(self._show.caption) or "How to play", words, 32)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        keys = partial(self.context.go, ListKeys(self._rules))
        return [
            Button(
                "done", _DONE, label="Got it!", on_press=self.back, colour=theme.GREEN, icon="tick"
            ),
            Button("replay", _REPLAY, label="Again", on_press=self._replay, icon="again"),
            Button("keys", _KEYS, label="Keys", on_press=keys, icon="keyboard"),
        ]

    def _replay(self) -> None:
        self.context.voice.cut()
        self._show = Tutorial(self._rules)

    def _draw_frame(self, canvas: Canvas, frame: TableFrame) -> None:
        def draw_buttons() -> None:
            for button in move_controls(frame.view, self._show.playback):
                button.draw(canvas, self.focus)

        # Nobody is being asked to press anything.
        quiet = replace(frame, view=replace(frame.view, for_show=True))
        draw_stage(canvas, quiet, STAGE.w, draw_buttons)
