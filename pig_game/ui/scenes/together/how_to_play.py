"""This module is the tutorial of All together."""

from functools import partial

from pig_game.engine.seats import Setup
from pig_game.play.together.tutorial import TogetherTutorial
from pig_game.ui.acting.how_to_play import BaseHowToPlay
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import ListKeys
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.together.footer import move_buttons
from pig_game.ui.scenes.together.frame import frame_of
from pig_game.ui.scenes.together.hoof import point_at_key, point_at_roll
from pig_game.ui.scenes.together.preload import preload_together
from pig_game.ui.scenes.together.soundtrack import TogetherSoundtrack
from pig_game.ui.scenes.together.stage import draw_stage


class HowToPlayTogether(BaseHowToPlay):
    """This scene shows how to play with everyone rolling at once."""

    _tutorial: TogetherTutorial

    def __init__(self, context: Context, setup: Setup) -> None:
        self._setup = setup
        self._soundtrack = TogetherSoundtrack(context.mixer)
        super().__init__(context, ListKeys(setup.rules, together=True))

    def preload(self, canvas: Canvas) -> None:
        preload_together(canvas, frame_of(self._tutorial.playback.view, self._make_frame))

    def update(self, dt: float) -> None:
        super().update(dt)
        playback = self._tutorial.playback
        self._soundtrack.follow(playback.view, playback.newly_shown())

    def _new_tutorial(self) -> TogetherTutorial:
        return TogetherTutorial(self._setup)

    def _draw_tutorial(self, canvas: Canvas) -> None:
        frame = frame_of(self._tutorial.playback.view, self._make_frame)
        draw_stage(canvas, frame, partial(self._draw_move_buttons, canvas))
        next_move = self._tutorial.pointing_at
        if next_move and next_move.faces:
            point_at_roll(canvas, frame)
        elif next_move:
            point_at_key(canvas, frame, self._tutorial.actor)

    def _draw_move_buttons(self, canvas: Canvas) -> None:
        playback = self._tutorial.playback
        for button in move_buttons(playback.view, playback):
            if button.key == "roll":
                button.draw(canvas, self.focus)
