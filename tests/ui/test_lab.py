"""These tests run the experiments on the lab's screen."""

import random

import pytest

from pig_game.engine import Rules
from pig_game.strategy.endless import why_endless
from pig_game.ui import theme
from pig_game.ui.scenes.lab.layout import LEFT_PANE, RIGHT_PANE
from tests.driver import RIGHT, SPACE
from tests.eyes import blobs
from tests.generators import invented_rules
from tests.jobs import prompt_jobs


@pytest.fixture
def lab(start):
    def opened(experiment, size=(160, 90), **preferences):
        pig = start(size=size, **preferences)
        pig.click("lab")
        pig.click(f"experiment-{experiment}")
        return pig

    with prompt_jobs():
        yield opened


def finish(pig):
    """Wait until the trials stop, and return how many there have been."""
    pig.wait_until(lambda: not pig.scene.run.is_going, 0.25)
    pig.frame()
    return pig.scene.run.experiment.trials


def test_a_guess_comes_first_then_10_then_1000_then_100000(lab):
    pig = lab("due")
    assert pig.says("Guess!") and pig.scene.run.experiment.trials == 0
    pig.click("guess-0")
    pig.wait(3)
    assert 0 < pig.scene.run.experiment.trials < 10
    counts = [finish(pig)]
    for _ in range(2):
        pig.press(SPACE)
        counts.append(finish(pig))
    assert counts == [10, 1000, 100_000]
    assert pig.says("never due") and pig.says("Your guess: It goes up")
    pig.resize((1280, 720))
    pig.wait(1)
    flat, falling = (
        [bar.h for bar in sorted(blobs(pig, pane.box, colour, 1500), key=lambda bar: bar.x)]
        for pane, colour in ((RIGHT_PANE, theme.MUD), (LEFT_PANE, theme.GRASS))
    )
    assert len(flat) == 8 and max(flat) - min(flat) < 8
    assert falling == sorted(falling, reverse=True) and falling[0] > 3 * falling[-1]


def test_the_slider_changes_the_piles(lab):
    pig = lab("hold")
    pig.press(*[RIGHT] * 10, SPACE)
    for _ in range(2):
        finish(pig)
        pig.press(SPACE)
    finish(pig)
    assert pig.says("20 or 21") and pig.says("Hold at 20: what") and {"62%", "63%"} & set(pig.words)
    pig.click("hold-at", 0.01)
    assert pig.says("Hold at 1: what") and "17%" in pig.words


def test_a_long_run_shows_its_progress_and_can_be_stopped(lab):
    pig = lab("plans")
    pig.click("guess-1")
    finish(pig)
    pig.press(SPACE)
    pig.wait(0.5)
    pig.press(SPACE)
    games = pig.scene.run.experiment.trials
    pig.wait(1)
    assert 10 < games == pig.scene.run.experiment.trials < 1000
    assert pig.says("Stopped") and str(games) in pig.words


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("experiment", ["due", "hold", "plans"])
def test_any_rules_can_be_tried(lab, seed, experiment):
    pig = lab(experiment, rules=invented_rules(random.Random(seed)) if seed else Rules(dice=100))
    pig.click("run" if experiment == "hold" else "guess-0")
    if experiment == "plans":
        pig.wait(4, 0.25)
        assert pig.says("Your guess") != bool(why_endless(pig.rules))
        return
    finish(pig)
    pig.press(SPACE)
    assert finish(pig) == 1000 and pig.scene.run.experiment.finding.endswith(".")
