"""This module is the tutorial, in which two pigs act out the rules while the voice explains."""

from dataclasses import replace
from functools import partial

from pig_game.engine.rules import Rules
from pig_game.play.tutorial import Tutorial
from pig_game.play.view import View
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.how_to_play import BaseHowToPlay
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import ListKeys
from pig_game.ui.render.box import STAGE
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table.hoof import point_at_hold, point_at_roll
from pig_game.ui.scenes.table.moves import move_controls
from pig_game.ui.scenes.table.preload import preload_table
from pig_game.ui.scenes.table.soundtrack import Soundtrack
from pig_game.ui.scenes.table.stage import draw_stage


class HowToPlay(BaseHowToPlay):
    """This scene shows how to play by taking turns."""

    _tutorial: Tutorial

    def __init__(self, context: Context, rules: Rules) -> None:
        self._rules = rules
        self._soundtrack = Soundtrack(context.mixer)
        super().__init__(context, ListKeys(rules))

    def preload(self, canvas: Canvas) -> None:
        preload_table(canvas, self._tutorial.playback.view, self._draw_table)

    def update(self, dt: float) -> None:
        super().update(dt)
        playback = self._tutorial.playback
        self._soundtrack.follow(playback.view, playback.newly_shown())

    def _draw_tutorial(self, canvas: Canvas) -> None:
        frame = self._make_frame(self._tutorial.playback.view)
        self._draw_table(canvas, frame)
        next_move = self._tutorial.pointing_at
        if next_move and next_move.faces:
            point_at_roll(canvas, frame)
        elif next_move:
            point_at_hold(canvas, frame)

    def _new_tutorial(self) -> Tutorial:
        return Tutorial(self._rules)

    def _draw_table(self, canvas: Canvas, frame: TableFrame) -> None:
        # Nobody is being asked to press anything.
        unprompted = replace(frame, view=replace(frame.view, for_show=True))
        draw_buttons = partial(self._draw_move_buttons, canvas, frame.view)
        draw_stage(canvas, unprompted, STAGE.w, draw_buttons)

    def _draw_move_buttons(self, canvas: Canvas, view: View) -> None:
        for button in move_controls(view, self._tutorial.playback):
            button.draw(canvas, self.focus)
