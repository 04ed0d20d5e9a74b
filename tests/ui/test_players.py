"""These tests choose the players before a game, and join and leave in the middle of one."""

import random
import sqlite3

import pygame
import pytest

from pig_game.engine import Rules
from pig_game.engine.state import seats_in_play
from pig_game.storage import people, trophies
from pig_game.ui import theme
from pig_game.ui.scenes.players.layout import places_before_game
from pig_game.ui.scenes.results.layout import wins_box
from tests.driver import ENTER, ESC, SPACE
from tests.eyes import count_tallies
from tests.family import person
from tests.jobs import prompt_jobs
from tests.tour import head_starts

TINY = (160, 90)


def names(pig):
    """Return the names of the seated players."""
    return [seat.name for seat in pig.home.players.seats]


def clicks(pig, *keys):
    """Click the controls with these keys, in order."""
    for key in keys:
        pig.click(key)


def pig_pixel(pig, number):
    """Return the pixel in the middle of a pig on the bench, while there is a free place."""
    x, y = places_before_game(len(names(pig)) + 1)[number].body.centre
    return round(x * pig.canvas.scale), round(y * pig.canvas.scale)


def join_or_leave(pig, *keys):
    """Pause, click these controls on the screen for joining and leaving, and play on."""
    pig.press(ESC)
    clicks(pig, "dinner", *keys, "done", "resume")


def test_one_tap_seats_a_face_and_one_stands_a_pig_down(start):
    pig = start()
    clicks(pig, "players", "new", "bot-expert", "unseat-0")
    assert (pig.scene.name, names(pig)) == ("players", ["Blue", "Purple", "Truffle"])
    clicks(pig, "person-red")
    assert names(start()) == ["Blue", "Purple", "Truffle", "Red"]


def test_a_pig_that_is_tapped_oinks_and_keeps_its_seat(start, monkeypatch):
    pig = start("--players Ana,Ben")
    clicks(pig, "players")
    pig.wait(0.5)
    played = []
    monkeypatch.setattr(pig.app.context.mixer, "play", played.append)
    for event in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pig.post(event, pos=pig_pixel(pig, 0), button=1)
        pig.wait(0.2)
    assert (names(pig), played) == (["Ana", "Ben"], ["oink-2"])


def test_a_double_click_unseats_only_one_of_a_full_table(start):
    pig = start()
    clicks(pig, "players", *["new"] * 6)
    pig.double_click("unseat-1")
    assert len(names(pig)) == 7


def test_the_table_has_up_to_eight_and_one_alone_gets_company(start):
    pig = start()
    clicks(pig, "players", *["new"] * 7)
    assert (len(names(pig)), pig.says("up to 8 seats")) == (8, True)
    clicks(pig, *["unseat-1"] * 7, "done")
    assert names(pig) == ["Red", "Button"]


def test_seats_are_reordered_by_dragging_or_by_keys(start):
    pig = start("--players Ana,Ben,Cy")
    clicks(pig, "players")
    pig.wait(0.5)
    pig.post(pygame.MOUSEBUTTONDOWN, pos=pig_pixel(pig, 0), button=1)
    pig.frame()
    pig.post(pygame.MOUSEMOTION, pos=pig_pixel(pig, 2))
    pig.wait(0.6)
    pig.post(pygame.MOUSEBUTTONUP, pos=pig_pixel(pig, 2), button=1)
    pig.wait(0.2)
    assert names(pig) == ["Ben", "Cy", "Ana"]
    pig.tab_to("swap-1")
    pig.press(ENTER)
    assert names(pig) == ["Cy", "Ben", "Ana"]


def test_hat_and_colour_are_chosen_apart_and_a_shared_one_gets_a_spare(start):
    pig = start()
    pig.dress_up(1)
    clicks(pig, "colour-red", "hat-top-hat", "hat-pirate-hat")
    assert pig.says("win that at the fair")
    clicks(pig, "done", "done", "play")
    assert [(seat.colour, seat.hat) for seat in pig.home.players.seats] == [
        ("red", "scarf"),
        ("red", "top-hat"),
    ]
    assert [(seat.colour, seat.hat) for seat in pig.view.setup.seats] == [
        ("red", "scarf"),
        ("blue", "top-hat"),
    ]


def test_renaming_keeps_the_records_and_refuses_a_name_in_use(start):
    pig = start("--play --target 1", first=0)
    pig.roll(4)
    pig = start()
    pig.dress_up(0)
    pig.tab_to("name")
    pig.press(*[pygame.K_BACKSPACE] * 3)
    pig.type(" bLUE")
    pig.press(ENTER)
    assert (pig.scene.name, pig.says("already a bLUE")) == ("seat", True)
    pig.type("dy")
    pig.press(ENTER)
    pig.hold_down("yes")
    assert (pig.scene.name, names(start())) == ("players", ["Reddy", "Blue"])
    wins = [(record.name, record.wins) for record in trophies.records(pig.database)]
    assert wins == [("Reddy", 1), ("Blue", 0)]
    assert sorted(one.name for one in people.load(pig.database).values()) == ["Blue", "Reddy"]


def test_stray_typing_does_not_rename_a_child(start):
    pig = start()
    pig.change_seat(0, name="Matilda")
    pig.dress_up(0)
    pig.type("jj")
    pig.press(ESC)
    assert names(pig)[0] == "Matilda"


def test_any_of_forty_people_is_a_few_taps_away(start, database):
    for number in range(40):
        people.remember(database, person(f"Pig {number:02}", "green"))
    pig = start()
    clicks(pig, "players", "page-left", "person-pig 39")
    assert names(pig)[-1] == "Pig 39"


def test_leaving_on_ones_own_turn_passes_it_on_and_keeps_the_seat_numbers(start):
    pig = start("--play --players Ana,Ben,Cy", TINY, first=1)
    pig.roll(5)
    join_or_leave(pig, "away-1")
    pig.roll(1)
    pig.roll(1)
    pig.settle()
    told = [(line["event"], line["player"]) for line in pig.transcript("turn", "leave")]
    assert told == [("turn", 1), ("leave", 1), ("turn", 2), ("turn", 0), ("turn", 2)]
    assert pig.game.state.scores == (0, 0, 0)


@prompt_jobs()
def test_the_owl_advises_in_a_continued_game_that_someone_has_left(start):
    pig = start("--play --players Ana,Ben,Cy", TINY, first=0)
    pig.roll(5)
    join_or_leave(pig, "away-2")
    pig = start(size=TINY, coach="advice")
    pig.click("continue")
    pig.settle()
    pig.wait(1)
    assert pig.says("Roll!")


def test_the_last_two_cannot_leave_but_a_computer_pig_can_mind_a_seat(start):
    pig = start("--play --players Ana,Ben", TINY, first=0, speed="instant")
    pig.settle()
    join_or_leave(pig, "away-0", "cover-0")
    pig.wait_until(lambda: pig.view.ready)
    assert pig.game.state.current == 1 and len(pig.transcript("roll")) > 0
    join_or_leave(pig, "uncover-0")
    pig.roll(1)
    pig.settle()
    assert (pig.game.state.current, pig.view.ready) == (0, True)
    assert [line["bot"] for line in pig.transcript("hand_over", "leave")] == ["steady", None]


def test_a_newcomer_joins_level_with_the_last_even_while_dice_fly(start):
    pig = start("--players Ana,Ben --life-savers 2", TINY, first=0)
    head_starts(pig, 30, 12)
    pig.press(SPACE)
    pig.settle()
    pig.load_dice(4)
    pig.press(SPACE)
    join_or_leave(pig, "new")
    assert [line["event"] for line in pig.transcript("roll", "join")] == ["roll", "join"]
    state = start("--resume").game.state
    assert (state.scores, state.turn_total, state.life_savers) == ((30, 12, 12), 4, (2, 2, 2))


@pytest.mark.parametrize("finish", ["first", "equal-turns", "rounds"])
@pytest.mark.parametrize("seed", range(3))
@prompt_jobs()
def test_a_game_with_comings_and_goings_is_resumed_finished_and_reviewed(start, finish, seed):
    rng, rules = random.Random(seed), Rules(target=90, finish=finish, rounds=6, life_savers=seed)
    pig = start(
        f"--play --players Ana,Ben,cpu:expert --seed {seed}",
        TINY,
        rules=rules,
        speed="instant",
        coach="advice",
    )
    for _ in range(7):
        if pig.scene.name == "table":
            pig.press(SPACE)
            pig.settle()
        if pig.scene.name == "table":
            pig.press(ESC)
            pig.click("dinner")
            keys = [control.key for control in pig.scene.controls()]
            keys = [key for key in keys if key != "done" and "bot" not in key]
            clicks(pig, rng.choice(keys), "done", "resume")
    state, setup = pig.game.state, pig.playback.session.setup
    assert pig.transcript("leave", "join", "hand_over")
    if state.winner is None:
        pig = start("--resume", TINY, speed="instant")
        assert pig.playback.session.setup == setup
        assert pig.game.log[-1].after == state or pig.view.seat.bot
    pig.play_to_the_end()
    state = pig.game.state
    assert state.scores[state.winner] == max(state.scores[seat] for seat in seats_in_play(state))
    pig.wait(2)
    pig.press("r")
    clicks(pig, *(control.key for control in pig.scene.controls()))
    chances = pig.playback.session.review().chances_by_step
    if rules == Rules(target=90, rounds=6):
        assert chances[-1][state.winner] == sum(chances[-1]) == 1
    else:
        assert not chances, "no estimate can be trusted with three players under these rules"
    pig.wait(5)
    pig.press(SPACE)
    assert len(pig.game.state.scores) == len(seats_in_play(state))


def test_todays_wins_are_tallied_and_the_leader_wears_a_crown(start, home):
    pig = start("--play --players Ana,Ben --target 1", (1280, 720), first=0, reduced_motion=True)
    crowns = []
    for rolls in ((4,), (1, 4), (4,), (4,)):
        crowns.append([seat.crowned for seat in pig.view.setup.seats])
        for face in rolls:
            pig.roll(face)
        pig.settle()
        pig.wait(5, 0.25)
        if len(crowns) < 4:
            pig.press(SPACE)
    assert crowns == [[False, False]] + [[True, False]] * 3
    beside_the_heads = wins_box(2).cut_left(54)[1].inset(0, 8)
    inks = [theme.PLAYER_COLOURS[colour].on_paper for colour in ("red", "blue")]
    tallies = [count_tallies(pig, beside_the_heads, ink) for ink in inks]
    assert tallies == [3, 1]
    with sqlite3.connect(home / "pig.sqlite3") as file:
        file.execute("UPDATE games SET played_at = played_at - 2 * 86400")
    file.close()
    assert trophies.wins_today(pig.database, ["Ana", "Ben"]) == [0, 0]
