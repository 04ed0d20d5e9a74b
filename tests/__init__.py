"""The tests, the benchmark and the picture script. They start as the game does."""

import os

from pig_game.cli import prepare

# They expect English, whatever the language of the computer that runs them.
os.environ["LANGUAGE"] = "en"
prepare()
