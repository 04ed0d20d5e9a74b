"""These tests cover the panel that shows the rules before the first roll."""

import pytest

from pig_game.engine import VARIANTS, Card, Rules
from pig_game.engine.deck import cards_of
from pig_game.fair.stalls import STALLS
from pig_game.play.pace import Phase
from pig_game.play.todays_rules import is_plain_pig
from pig_game.text.cards import card_sentence
from pig_game.text.speech import written
from pig_game.text.todays_rules import card_aloud
from pig_game.ui.navigation.routes import Play
from pig_game.ui.scenes.table import layout
from tests.driver import ENTER, ESC, SPACE
from tests.eyes import words_in
from tests.hard_cases import MOST_CARDS
from tests.jobs import prompt_jobs

TINY = (320, 180)
TITLE = "Today's rules"


def said(pig):
    return [line["words"] for line in pig.transcript("say")]


@pytest.mark.parametrize(
    ("rules", "is_plain"),
    [
        (Rules(target=30), True),
        (Rules(bad_number=None, cards=(Card("any", (1,)),)), True),
        (Rules(all_bad="wipe"), True),
        (Rules(second_chance=True), False),
        (Rules(life_savers=1), False),
        (Rules(sides=8), False),
        (Rules(finish="rounds"), False),
        *((rules, key == "pig") for key, rules in VARIANTS.items()),
    ],
)
def test_plain_pig_is_whatever_plays_like_it(rules, is_plain):
    assert is_plain_pig(rules) == is_plain


def test_they_lie_over_the_table_from_the_roll_off_until_the_first_roll(start):
    pig = start("--variant big-pig --play", TINY)
    assert pig.view.rolling_off and not pig.says(TITLE)
    pig.settle()
    pig.press(ENTER)
    pig.wait(6, 0.5)
    assert pig.says(TITLE)
    pig.press(SPACE)
    assert (len(pig.game.log), pig.says(TITLE)) == (1, False)
    pig.settle()
    assert not pig.says(TITLE)
    assert [line["name"] for line in pig.transcript("scene")] == ["table"]


def test_the_most_cards_are_all_there_in_order_and_then_the_other_rules(start):
    pig = start("--play", TINY, rules=MOST_CARDS, first=0)
    pig.wait(1, 0.25)
    expected = [card_sentence(MOST_CARDS, card) for card in cards_of(MOST_CARDS)]
    assert len(expected) == 11
    expected += [
        "Race to 1000, with equal turns",
        "Up to 20 rolls a turn",
        "3 life savers each",
        "A second chance on a first roll",
    ]
    assert [words for words in pig.words if words in expected] == expected


def test_a_computer_pig_waits_a_few_seconds_unless_it_is_told_to_begin(start):
    for is_told in (False, True):
        pig = start("--variant hog --players Ana,cpu:timid --play", TINY, first=1)
        pig.wait_until(lambda pig=pig: pig.says(TITLE))
        if is_told:
            pig.press(SPACE)
        pig.wait(3, 0.25)
        assert bool(pig.game.log) == is_told
        pig.wait(2, 0.25)
        assert pig.game.log and not pig.says(TITLE)


def test_the_owl_still_advises_on_the_first_roll(start):
    pig = start("--variant one-throw-hog --play", TINY, first=0, coach="advice")
    pig.settle()
    pig.wait(1, 0.25)
    assert pig.says(TITLE) and words_in(pig, layout.TOP_WITH_LANES.bubble)


def test_they_stay_for_someone_who_joins_before_the_first_roll(start):
    pig = start("--variant hog --play", TINY, first=0)
    pig.settle()
    pig.press(ESC)
    for key in ("dinner", "new"):
        pig.click(key)
    pig.press(ESC, ESC)
    pig.settle()
    assert (len(pig.game.state.scores), pig.scene.name, pig.says(TITLE)) == (3, "table", True)


def test_the_first_face_of_real_dice_puts_them_away(start):
    pig = start("--variant hog --play", TINY, first=0, real_dice=True)
    pig.settle()
    pig.press(SPACE)
    assert pig.says(TITLE) and pig.says("Throw your own dice")
    pig.type("4")
    assert not pig.says(TITLE)


def test_plain_pig_and_a_stall_skip_them(start):
    pig = start("--play", TINY, first=0)
    pig.settle()
    assert not pig.says(TITLE)
    with prompt_jobs():
        pig = start(size=TINY)
        stall = next(stall for stall in STALLS if not is_plain_pig(stall.rules))
        pig.app.context.go(Play(stall.setup(pig.home.players.seats[0])))
        pig.frame()
        pig.wait_until(lambda: pig.view.phase in (Phase.WAITING, Phase.THINKING))
    assert not pig.says(TITLE)


def test_a_continued_game_and_a_rematch_skip_them(start):
    pig = start("--variant hog --target 20 --play", TINY, first=0, speed="instant")
    pig.roll(2, 3, 4)
    pig.press(ESC)
    for key in ("leave", "yes", "continue"):
        pig.click(key)
    pig.settle()
    assert not pig.says(TITLE)
    pig.roll(6, 6, 5)
    pig.wait_until(lambda: pig.scene.name == "results")
    pig.wait(5, 0.5)
    pig.press(SPACE)
    pig.settle()
    assert (pig.scene.name, pig.game.log, pig.says(TITLE)) == ("table", (), False)


@pytest.mark.parametrize("reads_aloud", [True, False])
def test_they_are_read_to_whoever_needs_it_before_a_computer_pig_begins(start, reads_aloud):
    rules = Rules(cards=(Card("any", (5, 6), "steal", 3),), second_chance=True)
    pig = start("--players Ana,cpu:timid", TINY, rules=rules, first=1)
    pig.change_seat(0, reads_aloud=reads_aloud)
    pig.press(SPACE)
    pig.wait_until(lambda: pig.game.log, dt=0.5)
    reading = [
        "Here are the rules for today.",
        "If you get one of these numbers 5, 6. You take points from the leader!",
        "If you get the number 1. Oh no! Down in the mud!",
        "The first to reach 100 is the winner!",
        "If your first roll goes wrong, you get a second chance.",
    ]
    assert said(pig)[-5:] == (reading if reads_aloud else [])


def test_a_roll_ends_the_reading(start):
    pig = start("--variant big-pig-doubles", TINY, first=0)
    pig.change_seat(0, reads_aloud=True)
    pig.press(SPACE)
    pig.wait_until(lambda: "Here are the rules for today." in said(pig))
    pig.roll(2, 3)
    pig.wait(10, 0.5)
    assert not [line for line in said(pig) if line.startswith("If you get")]


@pytest.mark.parametrize(
    ("dice", "card", "condition"),
    [
        (1, Card("repeat", (6,)), "If you get the number 6 twice in a row"),
        (2, Card("repeat", (7,)), "If the total is 7 twice in a row"),
        (2, Card("repeat"), "If you get the same again"),
        (2, Card("double", (1,)), "If you get a double 1."),
        (2, Card("total", (2, 4, 6, 8, 10)), "If you get one of these numbers"),
    ],
)
def test_each_kind_of_roll_can_be_read_out(dice, card, condition):
    assert written(card_aloud(Rules(dice=dice), card)) == f"{condition} Oh no! Down in the mud!"
