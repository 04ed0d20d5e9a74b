import pygame
import pytest

from pig_game.engine import VARIANTS, Game
from pig_game.play.pace import Phase
from tests.driver import ESC, RIGHT, SPACE

TINY = (160, 90)


@pytest.mark.parametrize(("presses", "key"), list(enumerate([*VARIANTS, "your-choice"])))
def test_each_variant_from_title_screen_to_results(start, presses, key):
    pig = start(size=TINY, speed="fast")
    pig.press(*[RIGHT] * presses, SPACE)
    assert pig.game.rules == VARIANTS.get(key, pig.home.variants.by_key["your-choice"].rules)
    pig.play_to_the_end()
    state = pig.game.state
    assert state.scores[state.winner] >= 100
    assert pig.says(f"{pig.view.seat.name} wins!")
    assert [line["name"] for line in pig.transcript("scene")] == ["menu", "table", "results"]
    assert len(pig.transcript("ready")) == len(pig.game.log)
    assert pig.transcript("win") == [
        {"event": "win", "player": state.winner, "scores": [*state.scores]}
    ]


def test_by_mouse_alone(start):
    pig = start()
    pig.click("variant", 0.39)
    pig.click("dice", 0.1, 0.8)
    pig.click("target", 0.9)
    for key in ("3", "7", "done", "players", "edit-0"):
        pig.click(key)
    pig.click("name", 0.95)
    for key in ("j", "o", "done", "done", "done", "play"):
        pig.click(key)
    assert (pig.game.rules.dice, pig.game.rules.target) == (2, 37)
    assert pig.view.setup.seats[0].name == "Jo"
    pig.settle()
    while pig.scene.name == "table":
        pig.click("hold" if pig.view.state.turn_total > 10 else "roll")
        pig.settle()
    pig.wait(2)
    pig.click("review")
    pig.click("fair-dice")
    assert pig.says("of each")
    pig.click("back")
    pig.click("menu")
    assert (pig.scene.name, pig.rules.target) == ("menu", 37)


@pytest.mark.parametrize("known", [False, True])
def test_by_pad_alone_with_real_dice_and_sums(start, known):
    pig = start("--target 9 --variant hog --dice pick", first=0, real_dice=True)
    pig.change_seat(0, adds_up=True)
    down = pygame.CONTROLLERBUTTONDOWN if known else pygame.JOYBUTTONDOWN

    def push(*ways):
        for x, y in ways:
            for axis, value in ((0, x), (1, y), (0, 0), (1, 0)):
                pig.post(pygame.JOYAXISMOTION, instance_id=0, axis=axis, value=value)
            pig.frame()

    def a():
        pig.post(down, instance_id=0, button=0)
        pig.frame()

    a()
    pig.settle()
    push((0, 1), *[(1, 0)] * 4)
    a()
    pig.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    push((-1, 0))
    a()
    pig.settle()
    push(*[(1, 0)] * 8)
    a()
    pig.settle()
    assert (pig.scene.name, pig.game.log[0].move.faces) == ("results", (5, 4))


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("per_second", [2, 5, 11, 30])
def test_tapping_never_rolls_for_the_next_person_nor_skips_the_results(start, per_second, speed):
    def tap(seconds):
        for _ in range(seconds * per_second):
            pig.press(SPACE, dt=0)
            pig.wait(1 / per_second, dt=1 / per_second / max(1, 10 // per_second))

    pig = start("--play --target 8", TINY, first=0, speed=speed)
    pig.settle()
    pig.load_dice(1)
    tap(6)
    assert len(pig.game.log) == 1
    assert "Wait" in pig.words
    pig.roll(6)
    pig.load_dice(6)
    tap(9)
    assert pig.scene.name == "results"
    pig.wait(1.3)
    pig.press(SPACE)
    assert (pig.scene.name, pig.game.state.current) == ("table", 1)


def test_tapping_once_a_second_sees_the_results_and_then_gets_a_rematch(start):
    pig = start("--play --target 1", TINY, first=0)
    pig.roll(4)
    scenes = []
    for _ in range(12):
        pig.press(SPACE, dt=0)
        scenes.append(pig.scene.name)
        pig.wait(1)
    assert 3 <= scenes.count("results") <= 5
    assert scenes[-1] == "table"


def test_a_held_key_is_one_press(start):
    pig = start("--play", first=0)
    pig.settle()
    pig.load_dice(3)
    pig.post(pygame.KEYDOWN, key=SPACE)
    for _ in range(40):
        pig.post(pygame.TEXTINPUT, text=" ")
        pig.frame(0.1)
    assert len(pig.game.log) == 1


def test_pause_stops_the_dice_and_asks_before_leaving_and_continue_comes_back(start):
    pig = start("--play --variant big-pig", first=0)
    pig.settle()
    pig.load_dice(1, 1)
    pig.press(SPACE, ESC)
    pig.wait(2)
    assert pig.view.phase is Phase.ROLLING
    pig.click("leave")
    pig.press(SPACE)
    assert pig.scene.name == "pause"
    pig.click("leave")
    pig.click("yes")
    pig.click("continue")
    pig.settle()
    assert (pig.view.state.turn_total, pig.view.state.must_roll) == (25, True)
    assert [line["event"] for line in pig.transcript()[-3:]] == ["scene", "turn", "ready"]


def test_taps_that_run_on_after_rematch_do_not_roll_for_the_next_starter(start):
    pig = start("--play --target 1", TINY, first=0)
    pig.roll(4)
    pig.settle()
    pig.wait(2)
    pig.press(*[SPACE] * 9, dt=0.2)
    assert (pig.scene.name, pig.game.log) == ("table", ())


def test_leaving_and_continuing_does_not_change_seeded_dice(start):
    pig = start("--play --seed 5 --variant hog --dice 20", TINY, first=0)
    pig.roll(*[2] * 20)
    pig.press(ESC)
    for key in ("leave", "yes", "continue"):
        pig.click(key)
    pig.settle()
    pig.press(SPACE)
    unbroken = Game(pig.game.rules, seed=5)
    unbroken.roll([2] * 20)
    assert pig.game.log[1] == unbroken.roll()


def test_a_game_begun_by_mistake_and_left_does_not_hide_the_real_one(start):
    start("--play", TINY).roll(4)
    pig = start(size=TINY)
    pig.press(SPACE, ESC)
    for key in ("leave", "yes", "continue"):
        pig.click(key)
    assert pig.game.state.turn_total == 4
