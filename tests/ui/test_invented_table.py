"""These tests play at the table under the rules that children invent."""

import random

import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.effects import EFFECTS
from pig_game.play.pace import Phase
from pig_game.ui import theme
from pig_game.ui.effects import EFFECT_LOOKS
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.course import track_of
from pig_game.ui.sprites.cube import DiePose
from pig_game.ui.sprites.dice import Die, paint_die
from pig_game.ui.sprites.rule_cards import shortlist
from tests.driver import BACKSPACE, ESC, SPACE
from tests.eyes import blobs, pixels, words_in
from tests.generators import playable_rules
from tests.jobs import prompt_jobs
from tests.tour import head_starts


def table(start, rules, *scores, size=(320, 180), **preferences):
    """Start a game with these rules and scores, and wait until Ana may roll."""
    pig = start("--players Ana,Ben", size, rules=rules, first=0, **preferences)
    head_starts(pig, *scores)
    pig.press(SPACE)
    pig.playback.todays_rules.put_away()
    pig.settle()
    return pig


def test_every_effect_has_a_look():
    assert set(EFFECT_LOOKS) == set(EFFECTS)


@pytest.mark.parametrize(
    ("then", "amount", "badge"), [("bonus", 7, ["= 7"]), ("times", 3, ["×3"]), ("times", 1, [])]
)
def test_a_card_that_changes_the_points_shows_its_amount_on_a_badge(start, then, amount, badge):
    pig = table(start, Rules(cards=[Card("any", (6,), then, amount, again=True)]))
    pig.roll(6)
    pig.wait(0.4)
    assert words_in(pig, layout.EFFECT_BADGE) == badge


def test_a_life_saver_is_told_between_the_roll_and_the_bank(start):
    pig = table(start, Rules(life_savers=1))
    pig.roll(5)
    pig.roll(1)
    pig.settle()
    told = pig.transcript("roll", "saved", "bust", "bank")[1:]
    assert [line["event"] for line in told] == ["roll", "saved", "bank"]
    assert told[1:] == [
        {"event": "saved", "player": 0},
        {"event": "bank", "player": 0, "points": 5},
    ]


def test_life_rings_hang_beside_their_owner_until_they_are_spent(start):
    pig = table(start, Rules(life_savers=1), size=(1280, 720), reduced_motion=True)
    track = track_of(pig.view)

    def rings():
        signs = {"Ana": track.sign_box(0), "Ben": track.sign_box(1)}
        return {name for name, sign in signs.items() if blobs(pig, sign, theme.RED, 6)}

    assert rings() == {"Ana", "Ben"}
    pig.roll(5)
    pig.roll(1)
    pig.settle()
    assert rings() == {"Ben"}


@pytest.mark.parametrize(
    "rules", [Rules(finish="equal-turns", target=10), Rules(finish="rounds", rounds=2)]
)
def test_the_last_round_is_announced(start, rules):
    pig = table(start, rules, 5)
    pig.roll(6)
    pig.hold()
    if rules.finish == "rounds":
        pig.roll(1)
    pig.wait_until(lambda: pig.view.phase is Phase.LAST_ROUND, frames=50)
    pig.wait(0.5)
    assert pig.says("Last round!")
    pig.settle()
    assert "11" in words_in(pig, layout.TO_BEAT)


@pytest.mark.parametrize(("coach", "beside"), [("off", "in the mud"), ("odds", "go splat")])
def test_the_last_round_is_clear_of_a_first_splats_lesson_and_of_the_owl(start, coach, beside):
    pig = table(start, Rules(finish="rounds", rounds=2), coach=coach)
    pig.roll(1)
    pig.roll(1)
    pig.wait_until(lambda: pig.view.phase is Phase.LAST_ROUND, frames=50)
    pig.wait(0.5)
    mentions = [words for words in pig.canvas.words if words.text == "Last round!"]
    ribbon = max(mentions, key=lambda words: words.size)
    assert pig.says(beside)
    assert words_in(pig, ribbon.box) == ["Last round!"]
    assert ribbon.box.y > layout.TOP_WITH_LANES.lesson.bottom


def test_rounds_have_a_counter_in_place_of_a_finish_line(start):
    pig = table(start, Rules(finish="rounds", rounds=3, target=77))
    assert pig.says("1 of 3") and "77" not in pig.words
    pig.roll(1)
    pig.roll(1)
    pig.settle()
    assert pig.says("2 of 3")


@pytest.mark.parametrize("sides", [4, 8, 10, 12, 20])
def test_every_face_of_a_solid_looks_different_and_a_6_is_no_upside_down_9(sides):
    def painted(face, spin=0):
        return pixels(paint_die(1, Die("red", sides), 90, DiePose(face, spin)).surface)

    def white_parts(picture):
        return picture.min(axis=2) > 240

    assert len({painted(face).tobytes() for face in range(1, sides + 1)}) == sides
    if sides > 8:
        differences = white_parts(painted(6)) ^ white_parts(painted(9, spin=180))
        assert differences.sum() > 60


def test_real_dice_take_faces_above_nine(start):
    pig = table(start, Rules(dice=3, sides=20, bad_number=13), real_dice=True)
    pig.type("17")
    pig.press(BACKSPACE)
    pig.type("201 ")
    pig.click("face-12")
    pig.settle()
    assert pig.transcript("roll")[-1]["faces"] == [20, 1, 12]


def test_the_board_keeps_the_card_that_just_applied_among_many(start):
    cards = [Card("total", (total,)) for total in range(2, 8)] + [Card("total", (12,), "bonus", 77)]
    pig = table(start, Rules(dice=2, bad_number=None, cards=cards))
    assert "= 77" not in words_in(pig, layout.BOARD)
    pig.roll(6, 6)
    pig.wait(0.5)
    assert "= 77" in words_in(pig, layout.BOARD)


@pytest.mark.parametrize("seed", range(8))
def test_any_rules_are_saved_resumed_finished_and_reviewed(start, seed):
    rules = playable_rules(random.Random(seed), targets=(12, 25), dice=(1, 2, 3))
    with prompt_jobs():
        pig = table(start, rules, 3, size=(160, 90), speed="instant", coach="advice")
        pig.press(SPACE)
        pig.settle()
        state = pig.game.state
        if state.winner is None:
            pig.press(ESC)
            pig = start("--resume", (160, 90), speed="instant")
            assert (pig.game.rules, pig.game.state) == (rules, state)
        pig.play_to_the_end(hold_at=6)
        pig.wait(1)
        pig.press("r")
        assert pig.scene.name == "review" and pig.playback.session.review()


def test_the_board_lists_cards_in_the_order_in_which_they_are_tried():
    treats = [Card("any", (face,), "bonus", 10) for face in (6, 5, 4)]
    wipe, splat = Card("double", (1,), "wipe"), Card("any", (1,))
    cards = [*treats, wipe, splat]
    assert shortlist(cards, 5, None) == cards
    assert shortlist(cards, 3, treats[2]) == [treats[2], wipe, splat]
