"""These tests play All together in the real app."""

import random

import pygame
import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.seats import Seat
from pig_game.play.together.view import TablePhase
from pig_game.storage import games
from tests.driver import BACKSPACE, ENTER, ESC, SPACE
from tests.eyes import words_in
from tests.generators import playable_rules
from tests.together import begin, claim_keys, play_out

THREE = "--players Ana,Ben,Cy --together"


def card(face, then, amount=1, **rules):
    return Rules(cards=(Card("any", (face,), then, amount),), **rules)


def story(pig, since=0):
    """Return the transcript without the voice, as tuples of each line's values."""
    return [tuple(line.values()) for line in pig.transcript() if line["event"] != "say"][since:]


def change_seats(pig, *buttons):
    pig.press(ESC)
    pig.click("dinner")
    for button in buttons:
        pig.click(button)
    pig.press(ESC, ESC)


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


@pytest.mark.parametrize(
    ("key", "real_dice", "reason"),
    [
        (SPACE, False, "needs that key"),
        (pygame.K_PAGEDOWN, False, "needs that key"),
        (BACKSPACE, False, "needs that key"),
        (pygame.K_F5, False, "needs that key"),
        (pygame.K_LSHIFT, False, "only works with other keys"),
        (pygame.K_CAPSLOCK, False, "only works with other keys"),
        (pygame.K_7, True, "numbers are for the dice"),
        (pygame.K_a, False, "has that one"),
    ],
)
def test_a_key_that_is_refused_says_so(start, key, real_dice, reason):
    pig = start(f"{THREE} --play", real_dice=real_dice)
    pig.press("a", key)
    assert (pig.view.claimer, pig.says(reason), pig.game.log) == (1, True, ())


@pytest.mark.parametrize(
    ("key", "cap"),
    [("m", "M"), ("f", "F"), ("c", "C"), ("h", "H"), ("7", "7"), ("ж", "Ж"), ("ß", "ß")],
)
def test_any_other_key_holds_for_its_owner_and_is_no_longer_a_shortcut(start, key, cap):
    pig = begin(start(THREE), keys=("x", key, ENTER))
    assert cap in words_in(pig, pig.scene._frame.layout.places[1].tray)
    pig.throw(2, 3, 4)
    pig.press(key)
    settings = pig.home.settings
    assert pig.game.state.scores == (0, 3, 0)
    assert not (settings.muted.value or settings.fullscreen.value)
    assert settings.coach.value == "off"


def test_keys_are_kept_for_a_rematch_and_asked_again_when_continued(start):
    pig = begin(start(f"{THREE} --target 5", speed="instant"))
    play_out(pig)
    pig.wait(5)
    pig.press(SPACE)
    pig.throw(2, 3, 4)
    pig.press("c")
    assert (len(pig.transcript("claim")), pig.game.state.scores) == (3, (0, 0, 4))
    again = start("--resume")
    claim_keys(again, "xyz")
    assert story(again)[1:] == [
        *(("claim", seat) for seat in range(3)),
        ("round", 1, [0, 0, 4]),
        ("choose", [0, 1], [2, 3, 0]),
    ]


def test_the_mouse_skips_the_claiming_and_a_lone_person_holds_with_enter(start):
    pig = start(f"{THREE} --play")
    pig.click("mouse")
    pig.throw(2, 3, 4)
    pig.press(ENTER)
    assert pig.says("press your own key or click your pig")
    pig.click("pig-2")
    assert pig.game.state.scores == (0, 0, 4)
    alone = start("--players cpu,Ana --together --play")
    alone.throw(2, 3)
    alone.press(ENTER)
    assert (alone.transcript("claim"), alone.game.state.scores) == ([], (0, 3))


def push(pig, pad, button):
    for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        pig.post(kind, instance_id=pad, button=button)
    pig.frame()


def test_a_claimed_pad_holds_for_its_owner_and_rolls_for_the_table(start):
    a, x, shoulder = 0, 2, 5
    pig = start("--players Ana,Ben --together --play", speed="instant")
    push(pig, 7, shoulder)
    push(pig, 7, a)
    assert pig.says("has that one")
    push(pig, 8, a)
    pig.load_dice(3, 4)
    push(pig, 7, a)
    pig.settle()
    push(pig, 9, x)
    push(pig, 8, x)
    assert pig.game.state.scores == (0, 4)
    pig.post(pygame.JOYDEVICEREMOVED, instance_id=7)
    pig.wait(0.2)
    assert pig.view.claimer == 0


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 1.5), ("fast", 0.75), ("instant", 0)])
def test_drumming_on_space_never_shortens_the_drum_roll(start, speed, seconds):
    pig = begin(start(THREE, speed=speed))
    pig.load_dice(2, 3, 4)
    pig.press(SPACE)
    assert len(pig.game.log) == 1, "nobody could hold, so there is no drum roll"
    pig.settle()
    waited = 0
    pig.press(SPACE)
    while len(pig.game.log) == 1:
        pig.press(SPACE, dt=0.05)
        waited += 0.05
    assert waited == pytest.approx(seconds, abs=0.06)


def test_keys_count_until_the_dice_fly_and_are_dropped_in_the_air(start):
    pig = begin(start(THREE))
    pig.throw(2, 3, 4)
    pig.load_dice(5, 5)
    pig.press(SPACE)
    pig.wait(1.4)
    pig.press("a")
    pig.wait(0.2)
    assert pig.view.in_the_air
    pig.press("b")
    pig.settle()
    assert story(pig)[-5:] == [
        ("bank", 0, 2),
        ("choose", [1, 2], [0, 3, 4]),
        ("roll", 1, [5], 8),
        ("roll", 2, [5], 9),
        ("choose", [1, 2], [0, 8, 9]),
    ]


def test_a_pause_or_the_end_of_the_round_stops_the_drum_roll(start):
    pig = begin(start(THREE))
    pig.throw(2, 3, 4)
    pig.press(SPACE, ESC, ESC)
    pig.wait(2)
    pig.press(SPACE, "a", "b", "c")
    pig.wait(4)
    assert (len(pig.transcript("roll")), pig.game.state.round) == (3, 2)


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
    assert said[-2:] == ["Hey, red player! You got the number 4.", "The blue player gets 5"]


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


def test_a_round_that_begins_while_keys_are_claimed_is_printed_once(start):
    pig = begin(start(THREE))
    pig.throw(4, 1, 1)
    again = start("--resume")
    change_seats(again, "away-0")
    again.settle()
    claim_keys(again)
    assert [line["round"] for line in again.transcript("round")] == [2]


def test_a_continued_game_asks_no_dare_of_someone_who_has_left(start):
    pig = begin(start(THREE, rules=card(5, "dare")))
    pig.throw(5, 2, 3)
    again = start("--resume")
    change_seats(again, "away-0")
    claim_keys(again)
    assert (again.view.dare, again.view.ready) == (None, True)


@pytest.mark.parametrize("keys_claimed", ["", "abc"])
def test_todays_rules_wait_for_a_newcomer_to_claim_a_key(start, keys_claimed):
    pig = start(f"{THREE} --play", rules=card(5, "swap"))
    pig.press(*keys_claimed)
    change_seats(pig, "new")
    assert not pig.says("Today's rules")
    claim_keys(pig)
    assert pig.says("Today's rules")


@pytest.mark.parametrize("button", ["away-0", "cover-0"])
def test_a_lone_person_holds_with_enter_once_its_owner_has_gone(start, button):
    pig = start("--players Ana,Ben,cpu --together shared --play")
    pig.press(ENTER)
    change_seats(pig, button)
    pig.throw(4)
    pig.press(ENTER)
    assert pig.game.state.scores[1] == 4


def test_a_pad_that_is_pulled_out_during_the_claiming_is_asked_for_again(start):
    pig = start(f"{THREE} --play")
    push(pig, 7, 0)
    pig.post(pygame.JOYDEVICEREMOVED, instance_id=7)
    pig.wait(0.2)
    assert [line["player"] for line in pig.transcript("claim")] == [0, 1, 0]
