"""These tests check pacing and whose keys count, with a fake clock and no pygame."""

import io
import json

import pytest

from pig_game.engine import VARIANTS, Rules
from pig_game.engine.seats import Seat, Setup
from pig_game.play import narration
from pig_game.play.pace import Phase
from pig_game.play.playback import Playback
from pig_game.play.session import Session
from pig_game.play.sessions import Sessions
from pig_game.play.transcript import Transcript
from pig_game.storage import games
from tests.family import computer, person
from tests.loaded_dice import LoadedDice

FRAME_SECONDS = 1 / 60
ANA, BEN, BOT = person("Ana", "red"), person("Ben", "blue"), computer("steady", "pink")


class Table:
    """A table is a playback with loaded dice, and a transcript that can be read back."""

    def __init__(self, database, rules=VARIANTS["pig"], seats=(ANA, BEN), speed="normal", **setup):
        self.out = io.StringIO()
        self.transcript = Transcript(self.out)
        self.dice = LoadedDice()
        self.session = Session(
            database,
            Setup("Test", rules, seats, **{"first": 0, **setup}),
            4,
            self.dice.with_seed(4),
        )
        self.playback = Playback(self.session, self.transcript, speed)
        self.playback.start()
        self.settle()

    @property
    def view(self):
        return self.playback.view

    def settle(self):
        """Run until a person is needed or the game is over, and return the seconds it took."""
        for frame in range(100_000):
            if self.view.ready or self.view.question or self.view.phase is Phase.OVER:
                return frame * FRAME_SECONDS
            self.playback.update(FRAME_SECONDS)
        raise AssertionError("it never settles")

    def throw(self, *faces):
        """Press Roll, with the dice loaded to show these faces."""
        self.dice.next_throw = faces
        self.playback.roll()
        self.dice.next_throw = None

    def enter(self, digits):
        for digit in digits:
            self.playback.type(int(digit))

    def lines(self):
        """Return the transcript so far, with each line as a tuple of its values."""
        self.transcript.flush()
        return [tuple(json.loads(line).values()) for line in self.out.getvalue().splitlines()]


def test_an_ordinary_roll_is_ready_for_the_next_key_within_800_ms(database):
    table = Table(database)
    table.throw(4)
    assert 0.5 < table.settle() <= 0.8


def test_nothing_shows_before_the_dice_land_but_the_move_is_already_saved(database):
    table = Table(database)
    table.throw(5)
    table.settle()
    table.playback.newly_shown()
    before, lines = table.view, table.lines()
    table.throw(1)
    assert len(games.latest(database).moves) == 2
    while table.view.phase is Phase.ROLLING:
        assert (table.view.state, table.view.outcome) == (before.state, before.outcome)
        assert (table.playback.newly_shown(), table.lines()) == ([], lines)
        table.playback.update(FRAME_SECONDS)
    assert table.lines()[len(lines) :] == [("roll", 0, [1], 0), ("bust", 0, 5)]


def test_a_press_while_dice_fly_is_dropped_and_not_queued(database):
    table = Table(database)
    table.throw(4)
    table.playback.roll()
    table.playback.hold()
    table.settle()
    table.playback.update(1)
    assert len(table.session.game.log) == 1


def tap(table, every, seconds):
    """Keep tapping Roll, and return how long it took until a tap rolled, if one did."""
    moves = len(table.session.game.log)
    for taps in range(1, round(seconds / every) + 1):
        for _ in range(round(every / FRAME_SECONDS)):
            table.playback.update(FRAME_SECONDS)
        table.playback.roll()
        if len(table.session.game.log) > moves:
            return taps * every
    return None


@pytest.mark.parametrize("speed", ["normal", "fast", "instant"])
def test_a_child_who_is_drumming_never_rolls_for_the_next(database, speed):
    table = Table(database, speed=speed)
    table.throw(1)
    assert (tap(table, 0.5, 10), table.view.must_wait) == (None, True)
    assert table.settle() == pytest.approx(0.6, abs=2 * FRAME_SECONDS)


@pytest.mark.parametrize("speed", ["normal", "fast", "instant"])
def test_a_child_who_taps_once_a_second_is_not_locked_out(database, speed):
    table = Table(database, speed=speed)
    table.throw(1)
    assert tap(table, 1, 10) in (2, 3)


@pytest.mark.parametrize("speed", ["fast", "instant"])
@pytest.mark.parametrize("held", [False, True])
def test_the_next_roll_waits_1200_ms_from_the_landing_or_the_hold(database, speed, held):
    table = Table(database, speed=speed)
    table.throw(4 if held else 1)
    while table.view.in_the_air:
        table.playback.update(FRAME_SECONDS)
    if held:
        table.playback.update(5)
        table.playback.hold()
    assert table.settle() == pytest.approx(1.2, abs=2 * FRAME_SECONDS)


def test_someone_who_stops_tapping_never_meets_the_wait(database):
    table = Table(database)
    table.throw(4)
    table.settle()
    table.playback.hold()
    while table.view.phase is not Phase.WAITING:
        table.playback.update(FRAME_SECONDS)
    assert table.view.ready


def test_a_refused_move_says_why(database):
    table = Table(database, VARIANTS["big-pig"])
    table.throw(1, 1)
    table.settle()
    table.playback.hold()
    assert table.view.note == "You must roll again"
    assert table.lines()[-2:] == [("ready", 0, 25, True)] * 2


def test_keys_never_move_for_a_computer_player(database):
    table = Table(database, seats=(ANA, BOT))
    table.throw(1)
    while table.view.phase is not Phase.THINKING:
        table.playback.update(FRAME_SECONDS)
    table.playback.roll()
    table.playback.hold()
    assert len(table.session.game.log) == 1
    assert table.view.note == "Wait for Trotter to finish"


def test_a_seeded_game_is_the_same_at_every_speed_however_long_the_solver_takes(database):
    seats = (Seat("A", "red", "expert"), Seat("B", "blue", "greedy"))
    rules = Rules(dice=2, target=37, all_bad="wipe")
    played = []
    for speed in ("instant", "normal"):
        session = Session(database, Setup("Test", rules, seats), seed=9)
        playback = Playback(session, Transcript(), speed)
        playback.start()
        while playback.view.phase is not Phase.OVER:
            playback.update(0.2)
        played.append(session.game.log)
    assert played[0] == played[1]


def test_the_transcript_of_a_wipe_and_a_win(database):
    table = Table(
        database, Rules(dice=2, target=12, all_bad="wipe"), (Seat("Ana", "red", None, 3), BEN)
    )
    for faces in ((2, 2), (1, 1), (6, 6)):
        table.throw(*faces)
        table.settle()
    assert table.lines() == [
        ("turn", 0, [3, 0]),
        ("ready", 0, 0, False),
        ("roll", 0, [2, 2], 4),
        ("ready", 0, 4, False),
        ("roll", 0, [1, 1], 0),
        ("wipe", 0, 7),
        ("turn", 1, [0, 0]),
        ("ready", 1, 0, False),
        ("roll", 1, [6, 6], 12),
        ("bank", 1, 12),
        ("win", 1, [0, 12]),
    ]


def test_picked_dice_stay_in_range_and_are_remembered_for_each_player(database):
    table = Table(database, VARIANTS["one-throw-hog"])
    for wanted, picked in ((0, 1), (500, 100), (2, 2)):
        table.playback.pick(wanted)
        assert table.view.dice == picked
    for faces, next_dice in (((2, 3), 5), ((1,) * 5, 2)):
        table.throw(*faces)
        table.settle()
        assert table.view.dice == next_dice


def test_adding_up_takes_the_right_answer_at_once_and_a_wrong_one_costs_nothing(database):
    table = Table(database, VARIANTS["hog"], (Seat("Ana", "red", adds_up=True), BEN))
    table.throw(4, 5, 6)
    table.settle()
    table.enter("14")
    table.playback.hold()
    assert (table.view.question.misses, table.view.state.turn_total) == (1, 0)
    table.enter("15")
    table.settle()
    assert (table.view.ready, table.view.state.turn_total) == (True, 15)
    table.playback.hold()
    assert table.session.game.state.scores == (15, 0)


def test_real_dice_are_entered_and_taken_back_one_face_at_a_time(database):
    table = Table(database, VARIANTS["two-dice-pig"], real_dice=True)
    table.playback.roll()
    table.enter("3")
    table.enter("7")
    assert (table.view.entered, table.view.note) == ((3,), "A die shows 1 to 6, not 7")
    table.enter("1")
    table.settle()
    assert table.view.state.current == 1
    table.playback.take_back()
    assert (table.view.state.current, table.view.entered) == (0, (3,))
    table.enter("4")
    table.settle()
    assert table.view.state.turn_total == 7
    assert [move.faces for move in games.latest(database).moves] == [(3, 4)]


@pytest.mark.parametrize("real_dice", [False, True])
def test_dice_that_the_game_rolled_cannot_be_taken_back(database, real_dice):
    table = Table(database, seats=(BOT, ANA), real_dice=real_dice)
    log = table.session.game.log
    table.playback.take_back()
    assert log
    assert table.session.game.log == log
    assert "can't be taken back" in table.view.note


def test_backspace_after_a_wrong_sum_leaves_real_dice_alone(database):
    table = Table(
        database, VARIANTS["big-pig"], (Seat("Ana", "red", adds_up=True), BEN), real_dice=True
    )
    table.enter("66")
    table.settle()
    table.enter("13")
    table.playback.take_back()
    table.enter("12")
    table.settle()
    assert (table.view.ready, table.view.state.turn_total) == (True, 12)


@pytest.mark.parametrize("seed", range(8))
def test_the_roll_off_names_the_player_who_then_starts(database, seed):
    seats = (ANA, BEN, Seat("Cy", "pink"))
    playback = Playback(Session(database, Setup("Test", Rules(), seats), seed), Transcript())
    playback.start()
    while (view := playback.view).rolling_off:
        said, last = narration.roll_off(view, view.throw), view.throw
        playback.update(0.1)
    assert last.faces[last.owners.index(view.state.current)] == max(last.faces)
    assert said == f"{view.seat.name} starts!"


def test_the_answer_is_told_after_four_misses(database):
    table = Table(database, seats=(Seat("Ana", "red", adds_up=True), BEN))
    table.throw(4)
    table.settle()
    table.enter("555")
    assert narration.caption(table.view) == "Not 5. Count the gold tally marks"
    table.enter("5")
    assert "It makes 4" in narration.caption(table.view)


def test_a_bonus_on_top_of_nothing_is_not_asked_as_a_sum(database):
    table = Table(database, VARIANTS["big-pig"], (Seat("Ana", "red", adds_up=True), BEN))
    asked = []
    for _ in range(2):
        table.throw(1, 1)
        table.settle()
        asked.append(table.view.question is not None)
    assert asked == [False, True]


def test_a_computer_player_leaves_time_to_take_real_dice_back(database):
    table = Table(database, seats=(ANA, BOT), speed="instant", real_dice=True)
    table.enter("4")
    table.settle()
    table.playback.hold()
    for _ in range(120):
        table.playback.update(FRAME_SECONDS)
    table.playback.take_back()
    assert table.lines()[-3] == ("take_back", 0, [0, 0], 4)


def test_real_dice_say_how_many_are_still_to_enter(database):
    table = Table(database, VARIANTS["hog"], real_dice=True)
    table.enter("4")
    assert narration.headline(table.view) == "2 more dice to enter"


def test_each_game_of_a_seeded_run_has_dice_of_its_own(database):
    sessions, setup = Sessions(database, 5), Setup("Test", Rules(dice=20), (ANA, BEN), 0)
    first, second = (sessions.open(setup).roll(20).move for _ in range(2))
    assert first == setup.start(seed=5).roll().move != second


@pytest.mark.parametrize(
    ("variant", "rolls", "seconds"),
    [
        ("pig", [(5,), (1,)], 1.2),
        ("pig", [(6,), (1,)], 1.6),
        ("pig", [(6,), (5,), (1,)], 1.6),
        ("pig", [(6,), (6,), (1,)], 2.4),
        ("two-dice-pig", [(1, 1)], 3),
        ("big-pig", [(1, 1)], 0.55),
    ],
)
def test_an_outcome_lasts_by_how_much_it_matters(database, variant, rolls, seconds):
    table = Table(database, VARIANTS[variant])
    for faces in rolls:
        table.settle()
        table.throw(*faces)
    while table.view.in_the_air:
        table.playback.update(FRAME_SECONDS)
    assert table.settle() == pytest.approx(seconds, abs=3 * FRAME_SECONDS)
