"""This module is the tutorial, in which two pigs act out the rules while the voice explains."""

from dataclasses import replace
from functools import partial

from pig_game.engine.rules import Rules
from pig_game.play.tutorial import Tutorial
from pig_game.play.view import View
from pig_game.text.language import _, pgettext
from pig_game.text.speech import Line, written
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import ListKeys
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import STAGE
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import TableFrame, motionless_frame
from pig_game.ui.scenes.table.hoof import point_at_hold, point_at_roll
from pig_game.ui.scenes.table.moves import move_controls
from pig_game.ui.scenes.table.preload import preload_table
from pig_game.ui.scenes.table.soundtrack import Soundtrack
from pig_game.ui.scenes.table.stage import draw_stage
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control


class HowToPlay(Scene):
    """This scene plays the tutorial for a set of rules, on a table that takes no moves."""

    name = "help"
    notice_y = layout.TUTORIAL_NOTICES_Y

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules
        self._soundtrack = Soundtrack(context.mixer)
        self._restart()

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.HALF if self._tutorial.is_over else FrameRate.FULL

    def preload(self, canvas: Canvas) -> None:
        preload_table(canvas, self._tutorial.playback.view, self._draw_table)

    def in_focus(self) -> tuple[object, Line]:
        """Name no button until the player steers to one, so that the tutorial is not cut off."""
        if self.focus.key:
            return super().in_focus()
        return None, ()

    def update(self, dt: float) -> None:
        super().update(dt)
        for line in self._tutorial.update(dt, self.context.voice.is_speaking):
            self.context.voice.say(line)
        playback = self._tutorial.playback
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
        view = self._tutorial.playback.view
        frame = motionless_frame(view) if self.reduced_motion else TableFrame(view, self.time)
        self._draw_table(canvas, frame)
        next_move = self._tutorial.pointing_at
        if next_move and next_move.faces:
            point_at_roll(canvas, frame)
        elif next_move:
            point_at_hold(canvas, frame)
        self._draw_caption(canvas)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        return [
            Button(
                "done",
                layout.DONE_BUTTON,
                label=_("Got it!"),
                on_press=self.back,
                colour=theme.GREEN,
                icon="tick",
            ),
            Button(
                "replay",
                layout.REPLAY_BUTTON,
                label=pgettext("watch the tutorial again", "Again"),
                on_press=self._restart,
                icon="again",
            ),
            Button(
                "keys",
                layout.KEYS_BUTTON,
                # Translators: This button lists the keys of the keyboard and what they do.
                label=_("Keys"),
                on_press=partial(self.context.go, ListKeys(self._rules)),
                icon="keyboard",
            ),
        ]

    def _restart(self) -> None:
        self.context.voice.cut()
        self._tutorial = Tutorial(self._rules)

    def _draw_table(self, canvas: Canvas, frame: TableFrame) -> None:
        # Nobody is being asked to press anything.
        unprompted = replace(frame, view=replace(frame.view, for_show=True))
        draw_buttons = partial(self._draw_move_buttons, canvas, frame.view)
        draw_stage(canvas, unprompted, STAGE.w, draw_buttons)

    def _draw_move_buttons(self, canvas: Canvas, view: View) -> None:
        for button in move_controls(view, self._tutorial.playback):
            button.draw(canvas, self.focus)

    def _draw_caption(self, canvas: Canvas) -> None:
        draw_board(canvas, layout.TUTORIAL_CAPTION, rim=8)
        canvas.draw_fitted("owl", layout.TUTORIAL_OWL.centre, 62)
        words = written(self._tutorial.caption) or _("How to play")
        canvas.text(words, layout.TUTORIAL_WORDS, theme.HEADING)
