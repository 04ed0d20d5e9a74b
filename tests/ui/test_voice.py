"""These tests cover the voice, the pointing hoof and How to play."""

import json
import random
import shutil
import zipfile
from dataclasses import replace
from threading import Event

import pygame
import pytest
import soundfile

from pig_game.engine import VARIANTS, Card, Rules
from pig_game.engine.deck import deciding_card
from pig_game.engine.events import Banked, Busted, Wiped
from pig_game.play.tutorial import script
from pig_game.strategy.odds import cards_in_play
from pig_game.text.speech import Phrase, clips_in, every_clip, words_of
from pig_game.ui import languages
from pig_game.ui.assets import assets
from pig_game.ui.render.box import Box
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.sound import mixer
from tests.driver import ENTER, ESC, RIGHT, SPACE, TAB
from tests.eyes import blobs
from tests.generators import invented_rules
from tests.hard_cases import BUSIEST

TINY = (160, 90)


def said(pig):
    """Return the words of each line that the voice has begun."""
    return [line["words"] for line in pig.transcript("say")]


@pytest.fixture
def old_hands(start):
    """Play Ana and Ben's first game, so that they get no more hints."""
    start("--play --players Ana,Ben --target 1", TINY, first=0).roll(4)


def listening(start, command="", adds_up=False, **preferences):
    """Start a game in which Ana has Read aloud."""
    pig = start(f"--players Ana,Ben {command}", TINY, first=0, **preferences)
    pig.change_seat(0, reads_aloud=True, adds_up=adds_up)
    pig.press(SPACE)
    pig.playback.todays_rules.put_away()
    pig.wait(4)
    return pig


def unhurried(pig, *rolls):
    """Play each roll, or hold for an empty one, and let the voice finish after each."""
    for faces in rolls:
        if faces:
            pig.roll(*faces)
        else:
            pig.hold()
        pig.wait(6, 0.2)


@pytest.mark.parametrize("code", ["es", "fr"])
def test_the_clips_say_todays_translations_and_nine_in_ten_were_recognised(code):
    languages.switch_to(code)
    takes = json.loads((assets() / "voice" / code / "takes.json").read_text("utf-8"))
    recorded = {clip: take["words"] for clip, take in takes.items()}
    assert recorded == {clip: words_of(clip) for clip in every_clip()}, "run assets.make_voice"
    assert sum("misheard as" in take for take in takes.values()) <= len(takes) / 10


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_every_phrase_has_a_clip_and_none_is_spare_or_too_loud(code):
    languages.switch_to(code)
    folder = assets() / "voice" / code
    seconds = json.loads((folder / "seconds.json").read_text())
    wanted = set(every_clip())
    assert wanted == set(seconds) == {path.stem for path in folder.glob("*.ogg")}
    assert sum(path.stat().st_size for path in folder.iterdir()) < 4e6
    for name in wanted:
        clip, rate = soundfile.read(folder / f"{name}.ogg")
        assert abs(clip).max() <= 0.65 and abs(len(clip) / rate - seconds[name]) < 0.01, name


@pytest.mark.parametrize(
    ("number", "clips"),
    [
        (0, "0"),
        (100, "100"),
        (342, "300 42"),
        (1000, "1 thousand"),
        (2_020_105, "2 million 20 thousand 100 5"),
    ],
)
def test_any_number_is_put_together_from_clips(number, clips):
    assert " ".join(clips_in((number,))) == clips
    assert set(clips.split()) <= set(every_clip())


def test_it_speaks_through_the_turns_of_a_listener_and_says_who_won(start, old_hands):
    pig = listening(start, "--variant big-pig --target 60")
    unhurried(pig, (2, 3), (1, 1), (4, 2), (), (6, 6), (), (1, 5), *[(6, 6)] * 4)
    assert said(pig)[:10] == [
        "It's the red player's turn.",
        "You got 2 and 3. That makes 5",
        "You got 1 and 1. You get a bonus! You must roll again. That makes 30",
        "You got 4 and 2. That makes 36",
        "36 in the bank.",
        "The blue player gets 12",
        "It's the red player's turn.",
        "You got 1 and 5. Oh no! Down in the mud!",
        "The blue player gets 48",
        "The blue player wins!",
    ]


@pytest.mark.parametrize("packed", [False, True], ids=["from files", "from the app's archive"])
def test_the_first_name_waits_for_the_sound_device_and_is_heard(
    start, monkeypatch, tmp_path, packed
):
    if packed:
        archive = zipfile.Path(shutil.make_archive(tmp_path / "assets", "zip", assets()))
        monkeypatch.setattr(mixer, "assets", lambda: archive)
    pig = start(size=TINY)
    pig.change_seat(0, reads_aloud=True)
    pig.close()
    opens, open_device = Event(), mixer.open_device
    monkeypatch.setattr(mixer, "open_device", lambda n: opens.wait(10) and open_device(n))
    pig = start(size=TINY)
    pig.app.finish_starting()
    pig.wait(1)
    too_soon = said(pig)
    opens.set()
    pig.app.context.mixer.opening.join()
    pig.frame()
    assert (too_soon, said(pig)) == ([], ["Classic Pig"])
    speech = pygame.mixer.Channel(pygame.mixer.get_num_channels() - 1)
    assert speech.get_sound().get_length() > 0.3


def test_a_game_opened_by_a_flag_waits_for_the_sound_device_too(start, old_hands):
    pig = start("--players Ana,Ben", TINY)
    pig.change_seat(0, reads_aloud=True)
    pig.press(SPACE)
    seats = pig.view.setup.seats
    pig = start("--play", TINY, seats=seats, first=0)
    assert said(pig) == []
    pig.app.finish_starting()
    pig.app.context.mixer.opening.join()
    pig.frame()
    assert said(pig) == ["It's the red player's turn."]


def test_add_it_up_is_asked_and_the_total_waits_for_the_child(start, old_hands):
    pig = listening(start, "--variant big-pig", adds_up=True)
    unhurried(pig, (2, 3))
    pig.type("5")
    unhurried(pig, (4, 6))
    pig.type("16")
    pig.wait(6)
    assert said(pig)[-2:] == ["What is 5 plus 4 plus 6", "Try again. What is 5 plus 4 plus 6"]
    pig.type("15")
    assert said(pig)[-1] == "That's right! 15"


def test_a_spoken_product_comes_first_and_a_pause_neither_tells_nor_loses_the_sum(start, old_hands):
    pig = listening(start, "--variant big-pig-doubles", adds_up=True)
    unhurried(pig, (4, 6))
    pig.type("10")
    unhurried(pig, (4, 4))
    pig.press(ESC)
    for key in ("dinner", "cover-1", "done", "resume"):
        pig.click(key)
    assert said(pig).count("What is 8 times 2 plus 10") == 2 and pig.view.question


def test_the_owls_advice_is_spoken(start, old_hands):
    pig = listening(start, coach="advice")
    unhurried(pig, *[(6,)] * 5)
    assert said(pig)[1:3] == ["You got the number 6.", "The owl says keep rolling."]
    assert said(pig)[-2:] == ["You got the number 6. That makes 30", "The owl says hold."]


def test_it_never_delays_play_and_a_move_cuts_it_off(start, old_hands):
    def frames(reads_aloud):
        pig = start("--players Ana,Ben --seed 3 --target 30", TINY, first=0, coach="advice")
        pig.change_seat(0, reads_aloud=reads_aloud)
        pig.press(SPACE)
        pig.play_to_the_end()
        return [line for line in pig.transcript() if line["event"] != "say"], pig.playback.view.age

    assert frames(True) == frames(False)
    pig = listening(start, coach="advice")
    pig.roll(6)
    pig.roll(5)
    assert said(pig)[1:] == ["You got the number 6.", "You got the number 5. That makes 11"]


def test_stale_lines_are_dropped(start):
    pig = start(size=TINY)
    for number in range(20):
        pig.app.context.voice.say((number,))
    pig.wait(30)
    assert 3 < len(said(pig)) < 10


def test_it_names_the_variant_and_the_button_only_with_a_listener_seated(start):
    pig = start(size=TINY)
    pig.press(RIGHT)
    assert said(pig) == []
    pig.change_seat(0, reads_aloud=True)
    pig.press(RIGHT, TAB)
    assert said(pig) == ["Big Pig", "Points to win"]


def pointed_at(pig):
    """Return the buttons that have the hoof beside them."""
    sides = {"roll": Box(350, 640, 70, 70), "hold": Box(910, 596, 70, 70)}
    return [side for side, box in sides.items() if blobs(pig, box, "#7b4a63", 250)]


def test_the_hoof_shows_roll_then_hold_and_explains_the_first_splat(start):
    pig = start("--play", (1280, 720), first=0, reduced_motion=True)
    pig.settle()
    assert pointed_at(pig) == ["roll"]
    unhurried(pig, (6,), (5,))
    assert pointed_at(pig) == ["hold"]
    unhurried(pig, ())
    pig.roll(1)
    pig.wait(0.4)
    assert pig.says("You fell in the mud")
    pig.wait(7)
    assert pointed_at(pig) == []
    pig.wait(5)
    assert pointed_at(pig) == ["roll"]
    assert [words[:13] for words in said(pig)] == [
        "Now roll the ",
        "Now hold, to ",
        "Now roll the ",
        "You fell in t",
        "Now roll the ",
    ]


def test_the_hoof_and_its_ring_leave_the_key_cap_in_sight(start):
    pig = start("--play", (1280, 720), first=0, reduced_motion=True)
    unhurried(pig, (6,), (5,))
    assert pointed_at(pig) == ["hold"]
    [key_cap] = [words.box for words in pig.canvas.words if words.text == "ENTER"]
    rect = pig.canvas.to_rect(key_cap.inset(-3))
    with_the_hoof = pygame.image.tobytes(pig.canvas.surface.subsurface(rect), "RGB")
    pig.control("hold").draw(pig.canvas, pig.scene.focus)
    pig.canvas.finish()
    assert pygame.image.tobytes(pig.canvas.surface.subsurface(rect), "RGB") == with_the_hoof


def test_the_hoof_agrees_with_the_owl(start):
    pig = start("--play", (1280, 720), first=0, reduced_motion=True, coach="advice")
    pig.settle()
    unhurried(pig, (6,), (5,))
    assert pig.says("Roll!") and pointed_at(pig) == ["roll"]
    assert not [words for words in said(pig) if "hold" in words]
    unhurried(pig, (6,), (6,), (6,), (6,))
    assert pig.says("Hold!") and pointed_at(pig) == ["hold"]


@pytest.mark.parametrize("flags", ["--dice pick", "--variant one-throw-hog"])
def test_the_hoof_points_at_roll_and_leaves_the_picked_dice_in_sight(start, flags):
    pig = start(f"--play {flags}", (1280, 720), first=0, reduced_motion=True)
    pig.settle()
    assert blobs(pig, pig.control("roll").box.moved(50, -45), "#7b4a63", 250)
    assert not blobs(pig, pig.control("dice").box, "#7b4a63", 20)


@pytest.mark.parametrize(("coach", "face"), [("off", 1), ("advice", 4)])
def test_a_notice_covers_neither_the_lesson_nor_the_owl(start, coach, face):
    pig = start("--play", first=0, coach=coach)
    pig.roll(face)
    pig.app.context.notices.answer("Look!")
    pig.wait(0.6)
    (notice,) = (words.box for words in pig.canvas.words if words.text == "Look!")
    spoken = [w.box for w in pig.canvas.words if "in the mud" in w.text or "the risk" in w.text]
    assert spoken and all(box.bottom < notice.y for box in spoken)


def test_the_hoof_never_points_at_a_hold_that_must_lose(start):
    pig = start("--play --rounds 1", TINY, first=0)
    unhurried(pig, (6,), (6,), (6,), ())
    before = len(said(pig))
    unhurried(pig, (6,), (6,))
    assert not [words for words in said(pig)[before:] if "hold" in words]


def test_the_show_holds_under_a_low_target_and_tells_of_no_rescue_that_it_lacks():
    assert not script(Rules(dice=3, target=30))[0].moves[-1].faces
    assert "SAVED" not in repr(script(Rules(life_savers=1, one_throw=True)))


def test_there_are_no_hints_after_a_first_game(start, old_hands):
    pig = start("--play --players Ana,Ben", TINY)
    pig.wait(20, 0.25)
    assert said(pig) == []


@pytest.mark.parametrize(
    "rules", [*VARIANTS.values(), Rules(target=1), Rules(life_savers=1, finish="rounds")]
)
def test_the_show_has_a_bank_a_splat_and_every_card(rules):
    logs = []
    for act in script(rules):
        game = act.setup.start()
        logs += [game.roll(cue.faces) if cue.faces else game.hold() for cue in act.moves]
    kinds = {type(event) for step in logs for event in step.events}
    assert {Banked, Busted} <= kinds
    assert (Wiped in kinds) == any(card.then == "wipe" for card in cards_in_play(rules))
    rolls = (step.move.faces for step in logs if hasattr(step.move, "faces"))
    assert {deciding_card(rules, faces) for faces in rolls} >= set(cards_in_play(rules))


def acted_out(rules):
    """Yield each cue that has dice, with the state before it and the card that decides it."""
    for act in script(rules):
        game = act.setup.start()
        for cue in act.moves:
            state = game.state
            if cue.faces:
                game.roll(cue.faces)
                yield cue, state, deciding_card(rules, cue.faces, state.last_sum)
            else:
                game.hold()


@pytest.mark.parametrize("key", VARIANTS)
def test_the_show_explains_every_card_whatever_the_target(key):
    for target in range(2, 102):
        rules = replace(VARIANTS[key], target=target)
        explained = {card: state for cue, state, card in acted_out(rules) if cue.after and card}
        assert set(explained) == set(cards_in_play(rules)), target
        wiped = [state for card, state in explained.items() if card.then == "wipe"]
        assert all(state.scores[state.current] for state in wiped), target


@pytest.mark.parametrize("seed", range(60))
def test_the_show_announces_a_card_only_when_it_does_something(seed):
    rules = invented_rules(random.Random(seed), targets=(30, 100), dice=(1, 2, 3))
    rules = replace(rules, cards=(Card("double", (), "times"), *rules.cards[:7]))
    for cue, _, card in acted_out(rules):
        if Phrase.DOUBLE in cue.after:
            assert card.when == "double" and len(cue.after) > 1


@pytest.mark.parametrize("seed", range(12))
def test_the_show_plays_to_its_end_under_any_rules_and_keeps_nothing(start, seed):
    rules = invented_rules(random.Random(seed)) if seed else BUSIEST
    pig = start(size=TINY, rules=rules)
    pig.press("h")
    pig.wait_until(lambda: pig.scene.frame_rate is FrameRate.HALF, 0.25, 1200)
    assert "win" in said(pig)[-1]
    assert pig.transcript("roll", "turn") == [] and not pig.home.saved_games.any()
    pig.click("keys")
    pig.press(ESC, ESC)
    assert pig.scene.name == "menu"


def test_the_show_of_pig_says_what_it_does(start):
    pig = start(size=TINY)
    pig.press("h")
    pig.wait_until(lambda: pig.scene.frame_rate is FrameRate.HALF, 0.25, 200)
    assert said(pig) == [
        "Roll the dice.",
        "Your points pile up.",
        "Hold, to put them in the bank.",
        "But look out!",
        "You got the number 1. Splat! The tower falls, and your turn is over.",
        "The first to reach 100 is the winner!",
    ]
    pig.press(ENTER)
    assert pig.scene.name == "menu"
