"""These tests check the awards, and the warning about very long games."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_game.engine import VARIANTS, Game, Rules
from pig_game.engine.seats import Seat, Setup
from pig_game.play.awards import Award, awards
from pig_game.play.game_length import GameLengthEstimator
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import Review, Verdict, review
from pig_game.text.awards import Prize, citation
from tests.generators import any_rules, play_at_random

HOLD = 0


def played(faces, players=2, target=20):
    """Return a game in which each of these faces was rolled, or `HOLD` was a hold."""
    game = Game(Rules(target=target), players)
    for face in faces:
        if face == HOLD:
            game.hold()
        else:
            game.roll([face])
    return game


def prizes(game):
    return [award.prize for award in awards(game.log, review(forecast(game.rules), game.log))]


def test_each_award_counts_its_own_feat():
    game = played((2, HOLD, 1, 2, HOLD, 1, 2, 2, 1, 6, 6, 6, 6))
    assert awards(game.log, None) == [Award(Prize.BEST_SAVER, 2), Award(Prize.BIGGEST_TURN, 24)]
    assert citation(Prize.BIGGEST_TURN, 24) == ("Biggest turn", "24 points")


def test_nobody_is_called_the_best_at_what_they_only_tied():
    game = played((6, HOLD, 6, HOLD, 4), target=10)
    assert Prize.BIGGEST_TURN not in prizes(game)


def test_only_the_winner_has_made_a_comeback():
    game = played((6, 6, HOLD, 6, 6, 2, HOLD, 6, 2))
    assert game.state.winner == 0
    assert Prize.COMEBACK not in prizes(game)
    assert awards(played((6, 6, HOLD, 6, 6, 6, 2)).log, None)[1] == Award(Prize.COMEBACK, 12)


@pytest.mark.parametrize("best", [0, 1])
@pytest.mark.parametrize("prize", [Prize.LUCKIEST, Prize.WISEST])
def test_luckiest_and_wisest_go_by_the_review(prize, best):
    game = played((3, HOLD, 3, HOLD))
    better = Verdict(0.3, 0.1, 5, "a slip") if prize is Prize.LUCKIEST else Verdict(0, 0, 5, None)
    verdicts = [Verdict(-better.luck, 0.1, 5, "a slip")] * 2
    verdicts[best] = better
    given_out = awards(game.log, Review(True, (), tuple(verdicts), (), ()))
    assert [award.prize is prize for award in given_out] == [best == 0, best == 1]


@given(any_rules(most_target=30), st.integers(2, 8), st.integers(0, 99))
def test_everyone_gets_one_award(rules, players, seed):
    assert len(awards(play_at_random(rules, players, seed).log, None)) == players


def warning(rules):
    """Wait for the estimate of a game for two, and return its warning."""
    lengths = GameLengthEstimator()
    while not lengths.estimate(rules, 2).length:
        pass
    return lengths.warning(Setup("", rules, (Seat("A", "red"), Seat("B", "blue"))))


def test_only_rules_that_would_hardly_end_get_a_warning():
    assert "Try fewer dice" in warning(Rules(dice=40))
    assert "Try a lower target" in warning(Rules(dice=2, all_bad="wipe", target=1000))
    assert not warning(Rules(dice=6))
    assert not any(map(warning, VARIANTS.values()))
