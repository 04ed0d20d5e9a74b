"""Slow work done at once, so that a run always replays in the same way."""

from contextlib import contextmanager
from unittest.mock import patch

from pig_game.play.job import Job


class PromptJob(Job):
    def __init__(self, work):
        super().__init__(work)
        self.wait()


@contextmanager
def prompt_jobs():
    with (
        patch("pig_game.play.analysis.Job", PromptJob),
        patch("pig_game.play.game_length.Job", PromptJob),
        patch("pig_game.ui.scenes.lab.scene.Job", PromptJob),
        patch("pig_game.ui.scenes.workshop.scene.Job", PromptJob),
    ):
        yield
