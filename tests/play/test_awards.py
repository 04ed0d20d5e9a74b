from hypothesis import given
from hypothesis import strategies as st

from pig_game.engine import VARIANTS, Game, Rules
from pig_game.play.awards import Award, awards
from pig_game.play.game_length import GameLength
from pig_game.text.awards import Prize, citation
from tests.generators import any_rules, play_at_random


def test_a_tie_is_shared():
    game = Game(Rules(target=10))
    for face in (6, 6, 4):
        game.roll((face,))
        if game.state.winner is None:
            game.hold()
    biggest = awards(game.log, None)[0]
    assert biggest == Award(Prize.BIGGEST_TURN, (0, 1), 6)
    assert citation(biggest.prize, biggest.amount) == ("Biggest turn", "6 points")


@given(any_rules(most_target=30), st.integers(2, 8), st.integers(0, 99))
def test_everyone_gets_a_kind_word(rules, players, seed):
    given_out = awards(play_at_random(rules, players, seed).log, None)
    assert {seat for award in given_out for seat in award.winners} == set(range(players))


def warning(rules):
    lengths = GameLength()
    while lengths.minutes(rules, 2) is None:
        pass
    return lengths.warning(rules, 2)


def test_only_rules_that_would_hardly_end_get_a_warning():
    assert "Try fewer dice" in warning(Rules(dice=40))
    assert "Try a lower target" in warning(Rules(dice=2, all_bad="wipe", target=1000))
    assert not warning(Rules(dice=6))
    assert not any(map(warning, VARIANTS.values()))


def test_each_award_counts_its_own_feat():
    game = Game(Rules(target=20))
    for face in (2, 0, 1, 2, 0, 1, 2, 2, 2, 2, 1, 6, 6, 6, 6):
        game.roll([face]) if face else game.hold()
    assert awards(game.log, None) == [
        Award(Prize.BIGGEST_TURN, (1,), 24),
        Award(Prize.LONGEST_STREAK, (0,), 6),
        Award(Prize.BEST_SAVER, (0,), 2),
    ]
