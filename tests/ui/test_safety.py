"""A toddler cannot destroy what the family keeps, and one click has one effect."""

import random

import pygame
import pytest

from pig_game.engine import Rules
from pig_game.storage import games, house_rules, trophies
from tests.driver import DOWN, ENTER, ESC, LEFT, RIGHT, SPACE, TAB, UP
from tests.jobs import prompt_jobs
from tests.kept import house_rules_by_title

TINY = (320, 180)


@pytest.fixture
def keepsakes(start, database):
    """Fill the store, and return a function that says whether all of it is still there."""
    pig = start("--play --target 1 --players Ana,Ben", TINY, first=0)
    pig.roll(4)
    start("--play --players Cy,Di --target 1000", TINY).roll(4)
    house_rules.save(database, "Muddy", Rules(dice=2))
    (saved,) = games.unfinished(database)

    def is_all_kept():
        return (
            {"Ana", "Ben"} <= {record.name for record in trophies.records(database)}
            and saved in games.unfinished(database)
            and house_rules_by_title(database).get("Muddy") == Rules(dice=2)
        )

    assert is_all_kept()
    return is_all_kept


def remove_records(pig):
    pig.click("trophies")
    pig.click("remove")


def rename(pig):
    pig.click("trophies")
    pig.click("rename")
    pig.type("Zed")
    pig.press(ENTER)


def forget(pig):
    pig.click("players")
    pig.click("person-ana")
    pig.click("edit-2")
    pig.click("remove")


def rename_a_pig(pig):
    pig.click("players")
    pig.click("person-ana")
    pig.click("edit-2")
    pig.tab_to("name")
    pig.type("x")
    pig.press(ENTER)


def delete_game(pig):
    pig.click("saved-games")
    pig.click("delete")


def delete_rule(pig):
    pig.click("workshop")
    pig.click("delete")


def save_over(pig):
    pig.press(ENTER)
    pig.click("number-2")
    pig.click("save")


@pytest.mark.parametrize(
    "ask", [remove_records, rename, forget, rename_a_pig, delete_game, delete_rule, save_over]
)
def test_destroying_takes_a_long_hold_and_taps_never_add_up(start, keepsakes, ask):
    pig = start("--variant muddy", TINY)
    ask(pig)
    assert pig.scene.name == "confirm"
    pig.tab_to("yes")
    for _ in range(4):
        pig.hold_down("yes", 1.2)
        pig.lean_on(ENTER, seconds=1.2)
        pig.lean_on(SPACE, seconds=2)
    assert keepsakes()
    pig.hold_down("yes")
    assert not keepsakes()


@pytest.mark.parametrize("device", ["key", "pad", "known pad"])
@pytest.mark.parametrize("cancelled", [False, True])
def test_a_key_or_a_pad_can_hold_and_any_other_key_cancels(start, keepsakes, device, cancelled):
    pig = start(size=TINY)
    delete_game(pig)
    pig.tab_to("yes")
    if device == "key":
        pig.post(pygame.KEYDOWN, key=ENTER)
    else:
        down = pygame.JOYBUTTONDOWN if device == "pad" else pygame.CONTROLLERBUTTONDOWN
        pig.post(down, instance_id=0, button=0)
    pig.wait(1)
    if cancelled:
        pig.post(pygame.KEYDOWN, key=pygame.K_q)
    pig.wait(1)
    assert keepsakes() == cancelled


def test_leaning_on_keys_destroys_nothing(start, keepsakes):
    pig = start(size=TINY)
    delete_game(pig)
    pig.click("yes")
    pig.lean_on(ENTER, seconds=3)
    assert (pig.scene.name, keepsakes()) == ("saved-games", True)
    for seconds in (0.5, 0.6, 0.7):
        pig.click("delete")
        pig.lean_on(RIGHT, ENTER, seconds=2 + seconds)
        assert keepsakes()
        if pig.scene.name == "confirm":
            pig.press(ESC)


def test_the_ring_fills_and_sliding_off_the_button_cancels(start, keepsakes):
    def count_gold_pixels():
        return pygame.mask.from_threshold(
            pig.canvas.surface, pygame.Color("#ffc53d"), (9, 9, 9, 255)
        ).count()

    pig = start()
    delete_game(pig)
    pig.wait(0.4)
    pig.post(pygame.MOUSEBUTTONDOWN, pos=pig.pixel("yes"), button=1)
    seen = []
    for _ in range(3):
        pig.wait(0.4)
        seen.append(count_gold_pixels())
    assert seen[0] < seen[1] < seen[2]
    pig.post(pygame.MOUSEMOTION, pos=(0, 0))
    pig.wait(2)
    assert keepsakes()


@pytest.mark.parametrize("seed", range(6))
@prompt_jobs()
def test_random_clicks_and_taps_destroy_nothing(start, keepsakes, seed):
    pig, rng = start("--variant muddy", (160, 90), speed="instant"), random.Random(seed)
    for _ in range(400):
        pig.wait(0.32, 0.16)
        keys = [control.key for control in pig.scene.controls()]
        keys = [key for key in keys if key not in ("play", "continue", "family")]
        if not pig.app.running or pig.says("Close Pig?") or pig.scene.name == "keypad":
            pig.press(ESC)
        elif rng.random() < 0.7:
            pig.click(rng.choice(keys), rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.9))
        elif pig.scene.name != "menu":
            pig.lean_on(rng.choice((TAB, LEFT, RIGHT, UP, DOWN, ENTER)), seconds=rng.random())
    assert keepsakes()


def test_play_never_saves_over_a_named_game(start, keepsakes):
    pig = start(size=TINY)
    pig.press(LEFT, ENTER)
    pig.click("then-wipe")
    pig.press(SPACE)
    assert (pig.game.rules.cards[0].then, keepsakes()) == ("wipe", True)
    assert start(size=TINY).rules == Rules(dice=2)


def test_a_double_click_on_back_does_not_quit(start):
    pig = start()
    pig.click("trophies")
    pig.double_click("back")
    assert pig.app.running
    assert pig.scene.name == "menu"


def test_a_double_click_on_a_seated_pig_stands_only_that_one_down(start):
    pig = start("--players ,,,")
    pig.click("players")
    pig.double_click("unseat-1")
    pig.wait(0.5)
    assert len(pig.home.players.seats) == 3


def test_a_double_click_rolls_once_but_steps_twice(start):
    pig = start("--variant hog", speed="instant", first=0)
    pig.double_click("dice", 0.95, 0.8)
    pig.press(SPACE)
    pig.settle()
    pig.load_dice(4, 4, 4, 4, 4)
    pig.double_click("roll")
    assert (pig.game.rules.dice, len(pig.game.log)) == (5, 1)
