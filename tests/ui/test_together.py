"""These tests play All together in the real app."""

import random

import pygame
import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.seats import Seat
from pig_game.play.together.view import TablePhase
from pig_game.storage import games
from tests.driver import BACKSPACE, ENTER, SPACE
from tests.generators import playable_rules
from tests.together import THREE, begin, card, change_seats, claim_keys, play_out, story


def test_the_transcript_of_a_round(start):
    pig = start(f"{THREE} --play")
    claim_keys(pig)
    pig.throw(4, 1, 6)
    pig.throw(5, 2)
    pig.press("b", "a")
    pig.throw(1)
    pig.settle()
    assert story(pig) == [
        ("scene", "together"),
        *(("claim", seat) for seat in range(3)),
        ("round", 1, [0, 0, 0]),
        ("choose", [0, 1, 2], [0, 0, 0]),
        ("roll", 0, [4], 4),
        ("roll", 1, [1], 0),
        ("bust", 1, 0),
        ("roll", 2, [6], 6),
        ("choose", [0, 2], [4, 0, 6]),
        ("roll", 0, [5], 9),
        ("roll", 2, [2], 8),
        ("choose", [0, 2], [9, 0, 8]),
        ("bank", 0, 9),
        ("choose", [2], [0, 0, 8]),
        ("roll", 2, [1], 0),
        ("bust", 2, 8),
        ("round", 2, [9, 0, 0]),
        ("choose", [0, 1, 2], [0, 0, 0]),
    ]


def test_the_switch_is_remembered_but_play_alone_takes_turns(start):
    first = start()
    first.click("together", across=0.8)
    first.click("players")
    assert first.says("Add it up is only for taking turns.")
    first.click("one-roll", across=0.97)
    second = start()
    second.press(SPACE)
    assert (second.scene.name, second.playback.session.setup.one_roll) == ("together", True)
    assert start("--play").scene.name == "table"
    assert not start("--play --together").playback.session.setup.one_roll


def test_with_picked_dice_the_switch_says_why_it_is_off(start):
    pig = start("--variant one-throw-hog", together=True)
    pig.click("together", across=0.8)
    assert pig.says("each player picks their dice")
    pig.press(SPACE)
    assert pig.scene.name == "table"


def test_rules_that_always_tie_end_in_a_shared_win(start):
    rules = Rules(bad_number=None, max_rolls=1, finish="rounds", rounds=1, cards=(
        Card("any", (1, 2, 3, 4, 5, 6), "bonus", 7),
    ))  # fmt: skip
    pig = begin(start("--together", rules=rules, speed="instant"))
    play_out(pig)
    assert [line["player"] for line in pig.transcript("win")] == [0, 1]
    pig.frame()
    assert pig.says("win!")
    assert [record.wins for record in pig.home.records.standings()] == [1, 1]
    (rivalry,) = pig.home.records.rivalries(pig.home.players.seats[0].id)
    assert (rivalry.wins, rivalry.losses) == (0, 0)
    assert pig.playback.session.seating.wins_today() == [1, 1]


def test_computer_pigs_hold_first_and_then_roll_by_themselves(start):
    pig = begin(start("--players Ana,cpu:timid,cpu:greedy --together shared --dice 3"))
    pig.throw(6, 6, 5)
    pig.press(ENTER)
    assert [line["player"] for line in pig.transcript("bank")] == [1, 0]
    pig.settle()
    assert pig.game.state.round == 2


def test_holds_are_taken_back_one_by_one_even_across_a_round(start):
    pig = begin(start(THREE))
    pig.throw(2, 3, 1)
    pig.press("a", "b")
    pig.settle()
    pig.press(BACKSPACE)
    assert story(pig)[-2:] == [("take_back", 1, [2, 0, 0], 3), ("choose", [1], [0, 3, 0])]
    pig.press(BACKSPACE, BACKSPACE)
    assert (pig.game.state.scores, len(pig.game.log)) == ((0, 0, 0), 1)
    assert pig.says("can't be taken back")
    assert games.latest(pig.database).state == pig.game.state


def test_real_dice_are_one_roll_for_all_and_the_first_digit_closes_the_holding(start):
    pig = begin(start("--players Ana,Ben,cpu:timid --together --dice 2", real_dice=True))
    pig.press("6", "6", "5", "a")
    assert (pig.game.state.scores, pig.says("Enter the rest")) == ((0, 0, 12), True)
    pig.press(BACKSPACE, BACKSPACE, "2", "a")
    assert pig.game.state.scores[0] == 8
    assert [line["faces"] for line in pig.transcript("roll")] == [[6, 6]] * 3 + [[6, 2]] * 3


def test_one_space_ends_all_the_dares_and_a_continued_game_asks_again(start):
    pig = begin(start(THREE, rules=card(5, "dare")))
    pig.throw(5, 2, 5)
    pig.wait(6)
    assert (pig.view.darers, pig.says("Done!")) == ((0, 2), True)
    again = start("--resume")
    claim_keys(again)
    assert again.view.dare == pig.view.dare
    again.press(SPACE)
    assert (again.view.ready, len(again.game.log)) == (True, 1)
    assert not games.latest(again.database).awaits_sum_or_dare


def test_someone_leaves_and_a_newcomer_is_asked_for_a_key(start):
    pig = begin(start(THREE))
    pig.throw(2, 3, 4)
    change_seats(pig, "away-0", "new")
    assert pig.view.claimer == 3
    pig.press("z", "b", "c")
    pig.settle()
    assert story(pig)[-1] == ("choose", [1, 2, 3], [0, 0, 0, 0])


def test_the_owl_gives_each_pigs_chance_of_a_splat_and_no_chance_to_win(start):
    pig = begin(start(THREE, coach="advice", rules=Rules(cards=(Card("repeat", (6,)),))))
    pig.throw(2, 3, 4)
    assert pig.says("1 in 6")
    assert not pig.says("%")
    pig.throw(6, 3, 4)
    assert [words for words in pig.words if "%" in words] == ["33%", "17%", "17%"]


def test_the_voice_tells_a_listener_their_roll_and_what_rivals_got(start):
    seats = (Seat("Ana", "red", reads_aloud=True), Seat("Ben", "blue"))
    pig = begin(start("--together", seats=seats))
    pig.playback.session.seating.first_timers.clear()
    pig.throw(4, 5)
    pig.wait(4)
    pig.press("b")
    pig.wait(1)
    said = [line["words"] for line in pig.transcript("say")]
    assert said[-2:] == ["Player in red! You got the number 4.", "The blue player gets 5"]


def test_the_hoof_points_at_a_first_timers_key(start):
    pig = begin(start(THREE))
    assert pig.scene._hint.tip.name == "ROLL"
    pig.throw(2, 6, 2)
    pig.throw(2, 6, 1)
    assert (pig.scene._hint.tip.name, pig.scene._hint.seat) == ("HOLD", 1)
    assert pig.says("You fell in the mud!")


def test_the_review_counts_one_roll_for_all_once(start):
    pig = begin(start("--players Ana,Ben,Cy --together shared --target 9", speed="instant"))
    pig.throw(4)
    pig.throw(6)
    pig.settle()
    pig.press("r")
    assert [control.key for control in pig.scene.controls()] == ["race", "fair-dice", "back"]
    assert pig.scene._sheets["fair-dice"]._totals == [0, 0, 0, 1, 0, 1]


@pytest.mark.parametrize("seed", range(6))
def test_any_rules_are_shown_as_the_engine_plays_them(start, seed):
    rng = random.Random(seed)
    rules = playable_rules(rng, pick_dice=False, targets=(30, 100), dice=(1, 1, 2, 12))
    players = ",".join(rng.choice(("", "", "cpu:greedy", "cpu:expert")) for _ in range(seed + 2))
    command = f"--players Ana,{players} --together {rng.choice(('own', 'shared'))} --seed {seed}"
    pig = begin(start(command, (320, 180), rules=rules, speed="fast"))
    while pig.scene.name == "together" and len(pig.game.log) < 16:
        if pig.view.ready:
            assert pig.view.state == pig.game.state
        pig.press(rng.choice((SPACE, SPACE, *"abcd")))
        pig.settle()
    decided = [event for step in pig.game.log for event in step.events if hasattr(event, "faces")]
    shown = [(line["player"], tuple(line["faces"])) for line in pig.transcript("roll")]
    assert shown == [(event.player, event.faces) for event in decided]


@pytest.mark.parametrize("way", ["own", "shared"])
@pytest.mark.parametrize("rules", [Rules(), card(3, "dare", life_savers=1), Rules(target=1)])
def test_how_to_play_shows_the_way_to_play_to_its_end(start, rules, way):
    pig = start(f"--together {way}", (320, 180), rules=rules)
    pig.press(pygame.K_F1)
    pig.wait_until(lambda: pig.scene._tutorial.is_over, dt=0.25, frames=600)
    said = [line["words"] for line in pig.transcript("say")]
    assert said[0] == "Everyone rolls at the same time."
    assert ("Press your own key, to put your points in the bank." in said) == (rules.target > 1)


def test_only_a_splat_for_everyone_takes_over_the_screen(start):
    pig = begin(start(THREE))
    pig.throw(1, 1, 4)
    assert not pig.view.everyone_fell
    pig.press("c")
    pig.throw(1, 1, 1)
    assert (pig.view.everyone_fell, pig.view.phase) == (True, TablePhase.ROUND_ENDING)


def test_a_continued_game_asks_no_dare_of_someone_who_has_left(start):
    pig = begin(start(THREE, rules=card(5, "dare")))
    pig.throw(5, 2, 3)
    again = start("--resume")
    change_seats(again, "away-0")
    claim_keys(again)
    assert (again.view.dare, again.view.ready) == (None, True)


def test_a_pig_that_held_stops_showing_its_gain_once_its_bank_is_swapped(start):
    pig = begin(start(THREE, rules=card(4, "swap")))
    pig.throw(6, 2, 2)
    pig.press("a")
    pig.wait(1)
    assert pig.says("+6")
    pig.throw(4, 2)
    pig.settle()
    assert pig.game.state.scores == (0, 6, 0) and not pig.says("+6")


def test_steals_change_the_banks_one_at_a_time_in_the_order_decided(start):
    pig = begin(start(THREE, rules=card(5, "steal", 10)), 0, 12, 8)
    pig.throw(5, 2, 5)
    assert pig.view.state.scores == (0, 2, 8)
    pig.settle()
    assert pig.view.state.scores == (0, 0, 8)


def test_steals_that_find_nothing_do_not_wait_for_one_another(start):
    pig = begin(start(THREE, rules=card(5, "steal", 5)))
    pig.load_dice(5, 5, 5)
    pig.press(SPACE)
    pig.wait_until(lambda: not pig.view.in_the_air)
    assert [one.outcome.robbed for one in pig.view.pigs] == [1, 2, 0]


def test_the_table_says_why_a_pig_at_the_tape_has_lost(start):
    pig = begin(start(THREE), 97, 96, 0)
    pig.load_dice(3, 6, 5)
    pig.press(SPACE)
    pig.wait_until(lambda: pig.view.phase is TablePhase.WINNING)
    assert pig.says("Ben wins!") and pig.says("The fullest bank wins.")
