"""These tests watch the race, and check that its lanes are true to the game."""

from itertools import pairwise

import pygame
import pytest

from pig_game.engine import Card, Rules
from pig_game.play.pace import Phase
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.render.box import around
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.course import track_of
from pig_game.ui.scenes.table.race import racer_of, racer_position
from pig_game.ui.sprites.racers import Gait
from pig_game.ui.sprites.track import draw_markings, lay_out_track
from tests.driver import SPACE
from tests.eyes import blobs, pixels, words_in
from tests.tour import head_starts

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
WHIRLWIND_BLUE = "#dcecf8"
LIT_LANE = "#fff0c4"


@pytest.fixture
def race(start):
    """Return a function that starts a game from these scores, with a card for any 5 if asked."""

    def begin(*scores, card=None, finish="first", size=(1280, 720), **preferences):
        rules = Rules(cards=[Card("any", (5,), *card)] if card else [], finish=finish)
        players = ",".join(NAMES[: len(scores)])
        pig = start(f"--players {players}", size, rules=rules, first=0, **preferences)
        head_starts(pig, *scores)
        pig.press(SPACE)
        pig.playback.session.seating.first_timers.clear()
        pig.settle()
        return pig

    return begin


def signs(pig):
    track = track_of(pig.view)
    return [words_in(pig, track.sign_box(lane)) for lane in range(track.lanes)]


def seen_scores(pig):
    """Return the score that each racer's nose has reached, by the pink in its lane."""
    track = track_of(pig.view)
    per_point = track.x_of(1) - track.x_of(0)
    scores = []
    for lane in range(track.lanes):
        eye_level = around(track.lane(lane).centre, track.box.w, track.lane_height / 3)
        nose = max(patch.right for patch in blobs(pig, eye_level, theme.PINK, 4))
        scores.append((nose - track.x_of(0)) / per_point)
    return scores


def lit_lanes(pig):
    track = track_of(pig.view)
    lanes = range(track.lanes)
    return [lane for lane in lanes if blobs(pig, track.lane(lane), LIT_LANE, 900, tolerance=3)]


def at_age(pig, seconds):
    while pig.view.age < seconds - 0.001:
        pig.frame(min(0.2, seconds - pig.view.age))


def test_a_few_players_have_their_names_and_scores_on_lanes_and_the_one_to_move_is_lit(race):
    pig = race(42, 57, 23, 0)
    assert signs(pig) == [["Ana", "42"], ["Ben", "57"], ["Cy", "23"], ["Di", "0"]]
    assert words_in(pig, layout.CHIPS) == []
    assert lit_lanes(pig) == [0]
    pig.roll(6)
    pig.wait(1, 0.5)
    assert words_in(pig, track_of(pig.view).lane(0)) == ["Ana", "42", "48"]
    pig.hold()
    pig.settle()
    assert (signs(pig)[0], lit_lanes(pig)) == (["Ana", "48"], [1])


def test_five_players_keep_the_chips(race):
    pig = race(1, 2, 3, 4, 5)
    assert words_in(pig, layout.CHIPS) == ["Ana", "1", "2", "3", "4", "5"]
    assert words_in(pig, track_of(pig.view).box) == []


@pytest.mark.parametrize("scores", [(10, 65), (10, 65, 65, 30), (10, 15, 50, 65, 80, 65, 65, 15)])
def test_the_racers_stand_at_their_scores_and_gallop_on(race, scores):
    pig = race(*scores, reduced_motion=True)
    assert seen_scores(pig) == pytest.approx(scores, abs=0.7)
    pig.roll(6)
    pig.hold()
    pig.settle()
    assert seen_scores(pig)[0] == pytest.approx(16, abs=0.7)


@pytest.mark.parametrize("players", [4, 8])
def test_no_racer_hides_the_face_of_another_with_the_same_score(race, players):
    def faces(scores):
        pig = race(*scores, reduced_motion=True)
        track, pictures = track_of(pig.view), []
        for lane in range(players):
            nose_x, size = track.x_of(50), track.racer_size
            face = around((nose_x - size * 0.4, track.lane(lane).centre[1]), size * 0.4, size * 0.5)
            pictures.append(pixels(pig.canvas.surface.subsurface(pygame.Rect(face))))
        return pictures

    tied = faces([50] * players)
    for side in (0, 1):
        alone = faces([50 if lane % 2 == side else 10 for lane in range(players)])
        for lane in range(side, players, 2):
            changed = abs(tied[lane] - alone[lane]).max(axis=2) > 60
            assert changed.mean() < 0.05, lane


def test_the_leader_slides_back_and_protests_when_robbed(race):
    pig = race(0, 60, 30, card=("steal", 10))
    pig.roll(5)
    at_age(pig, timing.EXTRA_COINS_START_AT - 0.1)
    assert signs(pig)[1] == ["Ben", "60"] and not pig.says("Hey!")
    at_age(pig, (timing.EXTRA_COINS_START_AT + timing.EXTRA_COINS_END_AT) / 2)
    assert signs(pig)[1] == ["Ben", "55"]
    assert "Hey!" in words_in(pig, track_of(pig.view).lane(1))
    where = racer_position(TableFrame(pig.view, 0), 1)
    assert blobs(pig, around(where, 30, 30), theme.PINK, 20)
    at_age(pig, 4)
    assert seen_scores(pig)[1] == pytest.approx(50, abs=0.7) and not pig.says("Hey!")


def test_a_course_that_has_grown_keeps_its_length_while_the_leader_slides_back(race):
    pig = race(0, 78, card=("steal", 70), finish="rounds", size=(320, 180))
    before = racer_position(TableFrame(pig.view, 0), 1)
    pig.roll(5)
    assert racer_position(TableFrame(pig.view, 0), 1) == before


def test_nobody_protests_at_losing_nothing(race):
    pig = race(0, 0, card=("steal", 10), size=(320, 180), reduced_motion=True)
    pig.roll(5)
    assert pig.view.outcome.robbed == 1 and not pig.says("Hey!")


def test_a_whirlwind_carries_both_scores_and_sets_them_down_crossed(race):
    pig = race(10, 30, 60, card=("swap",))
    track = track_of(pig.view)
    pig.roll(5)
    pig.wait_until(lambda: pig.view.phase is Phase.SWAPPING, dt=0.1)
    assert signs(pig) == [["Ana", "10"], ["Ben", "30"], ["Cy", "60"]]
    at_age(pig, (timing.WHIRLWIND_LIFTS_AT + timing.WHIRLWIND_SETS_DOWN_AT) / 2)
    assert signs(pig) == [["Ana"], ["Ben", "30"], ["Cy"]]
    assert {"10", "60"} <= set(words_in(pig, track.box))
    assert blobs(pig, track.box, WHIRLWIND_BLUE, 200)
    at_age(pig, 4)
    assert signs(pig) == [["Ana", "60"], ["Ben", "30"], ["Cy", "10"]]
    assert seen_scores(pig) == pytest.approx((60, 30, 10), abs=0.7)
    assert not blobs(pig, track.box, WHIRLWIND_BLUE, 200)


@pytest.mark.parametrize(
    ("card", "scores"), [(("swap",), ["60", "10"]), (("steal", 9), ["10", "51"])]
)
def test_with_reduced_motion_a_swap_or_a_steal_is_a_still_picture(race, card, scores):
    pig = race(10, 60, card=card, reduced_motion=True)
    pig.roll(5)
    if card == ("swap",):
        pig.wait_until(lambda: pig.view.phase is Phase.SWAPPING, dt=0.1)
    box = track_of(pig.view).box
    assert [sign[1] for sign in signs(pig)] == scores
    assert pig.says("Hey!") or blobs(pig, box, WHIRLWIND_BLUE, 200)
    before = pixels(pig.canvas.surface.subsurface(box))
    pig.frame(0.3)
    assert abs(pixels(pig.canvas.surface.subsurface(box)) - before).max() <= 8


def test_a_racer_sleeps_from_its_splat_until_it_has_snored_through_its_turn(race):
    pig, gaits = race(20, 20, card=("miss",), size=(320, 180)), []

    def watch_until_someone_may_roll():
        while not pig.view.ready:
            gait = racer_of(TableFrame(pig.view, 0), 0).gait
            if gaits[-1:] != [gait]:
                gaits.append(gait)
            pig.frame(0.1)

    pig.roll(5)
    watch_until_someone_may_roll()
    pig.roll(1)
    watch_until_someone_may_roll()
    assert gaits == [Gait.STANDING, Gait.SLEEPING, Gait.SNORING, Gait.STANDING]


@pytest.mark.parametrize("top_score", [0, 900, 99_000, 990_000, 7_000_000])
def test_the_numbers_on_the_fence_keep_apart_however_long_they_are(race, top_score):
    pig = race(0, 0, finish="rounds", size=(320, 180))
    track = lay_out_track(track_of(pig.view).box, pig.view.setup, (0, top_score), usual_turn=20)
    pig.canvas.begin()
    draw_markings(pig.canvas, track._replace(end_x=layout.ROUND_COUNTER.x))
    marks = [words.box for words in pig.canvas.words]
    assert len(marks) >= 3
    assert all(one.right < other.x for one, other in pairwise(marks))


@pytest.mark.parametrize("coach", ["advice", "odds"])
def test_the_owl_says_one_sentence_in_large_type(race, coach):
    pig = race(0, 0, size=(320, 180), coach=coach)
    pig.roll(6)
    pig.settle()
    bubble = layout.top_of(pig.view).bubble
    said = [words for words in pig.canvas.words if bubble.contains(words.box.centre)]
    assert sum(words.text.count(".") for words in said) == 1
    assert min(words.size for words in said) >= theme.LARGE


def test_a_short_course_has_one_coin_in_the_lane_for_each_point(start):
    pig = start("--play --target 30", (1280, 720), first=0)
    pig.roll(4)
    pig.wait(2)
    track = track_of(pig.view)
    trail = track.lane(0).cut_left(track.x_of(4))[0].cut_left(track.x_of(0))[1]
    coins = {round(patch.centerx / 10) for patch in blobs(pig, trail, theme.GOLD, 25)}
    assert len(coins) == 4
