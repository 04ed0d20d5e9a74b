import random

from hypothesis import given
from hypothesis import strategies as st

from pig_game.engine import Game, Rules
from pig_game.engine.feats import Feats, feats, race
from pig_game.engine.names import MAX_NAME, name_key, numbered_repeats, tidy_name
from pig_game.engine.seats import COLOURS, HATS, Seat, highest_rollers, roll_off, seated


def names_at_table(*names):
    return numbered_repeats(tidy_name(name) or "Red" for name in names)


def test_empty_names_become_the_colour_and_twins_are_numbered():
    assert names_at_table(" ", "Ana", " ana ", "Ana 2") == ["Red", "Ana", "ana 3", "Ana 2"]


def test_what_cannot_be_shown_is_dropped_from_a_name():
    assert tidy_name(" A\0n\ud800a\n B ") == "Ana B"
    assert tidy_name("\u200b") == ""


@given(st.lists(st.text(max_size=MAX_NAME) | st.just("W" * MAX_NAME), min_size=2, max_size=8))
def test_names_at_a_table_all_differ(names):
    shown = names_at_table(*names)
    assert len({name_key(name) for name in shown}) == len(names)
    assert all(0 < len(name) <= MAX_NAME for name in shown)


def test_a_head_start_cannot_already_have_won():
    assert seated([Seat("Ana", "red", head_start=50)], Rules(target=20))[0].head_start == 19


def test_only_those_tied_for_highest_roll_again():
    starters = set()
    for seed in range(200):
        rounds = roll_off(5, random.Random(seed))
        assert [list(faces) for faces in rounds[1:]] == [
            highest_rollers(faces) for faces in rounds[:-1]
        ]
        (starter,) = highest_rollers(rounds[-1])
        starters.add(starter)
    assert starters == set(range(5))


@given(
    st.lists(
        st.builds(Seat, st.just(""), st.sampled_from(COLOURS), hat=st.sampled_from(HATS)),
        min_size=2,
        max_size=8,
    )
)
def test_two_who_share_a_hat_or_a_colour_get_a_spare(seats):
    table = seated(seats, Rules())
    assert len({seat.colour for seat in table}) == len({seat.hat for seat in table}) == len(seats)
    assert table[0] == seats[0]
    assert {seat.colour for seat in seats} <= {seat.colour for seat in table}


def test_feats_and_the_race_are_read_from_the_log():
    game = Game(Rules(target=20))
    for face in (6, 6, 0, 5, 1, 1, 6, 6, 6, 2):
        if face:
            game.roll([face])
        else:
            game.hold()
    assert feats(game.log, 0) == Feats(
        12, longest_streak=2, longest_turn=2, banks=1, busts=1, rolls=3
    )
    assert feats(game.log, 1) == Feats(
        20, longest_streak=4, longest_turn=4, comeback=12, banks=1, busts=1, rolls=6
    )
    assert race(game.log) == [(0, 0), (12, 0), (12, 20)]
