"""The tests, the benchmark and the picture script. They start as the game does."""

from pig_game.cli import prepare

prepare()
