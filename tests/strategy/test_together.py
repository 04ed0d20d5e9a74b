"""These tests check the computer pigs of All together."""

import random
from dataclasses import replace

import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.seats import BOTS
from pig_game.engine.together.state import TogetherState, Turn
from pig_game.strategy.together import wants_to_hold
from tests.generators import play_bots_together, playable_rules


def holds(bot, rules, scores, *stakes, round=1):
    turns = tuple(Turn(seat, stake) for seat, stake in enumerate(stakes) if stake is not None)
    return wants_to_hold(bot, rules, TogetherState(scores, turns, round=round), 0, seed=0)


def test_each_pig_stays_in_character():
    def holds_at(bot):
        return next(stake for stake in range(1, 99) if holds(bot, Rules(), (0, 0), stake, None))

    assert holds_at("timid") < holds_at("steady") == 20 < holds_at("greedy")


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    ("rules", "scores", "rivals_stake"),
    [
        (Rules(finish="rounds", rounds=1), (0, 61), None),
        (Rules(finish="rounds", rounds=1), (0, 30), 31),
        (Rules(finish="equal-turns"), (39, 100), None),
        (Rules(finish="equal-turns"), (39, 90), 10),
    ],
)
def test_no_pig_holds_into_a_certain_loss(bot, rules, scores, rivals_stake):
    assert not holds(bot, rules, scores, 60, rivals_stake)
    assert holds(bot, rules, scores, 90, rivals_stake)


@pytest.mark.parametrize(("target", "rival"), [(100, 99), (1000, 900)])
def test_the_expert_chases_no_far_off_score_where_no_splat_would_end_its_turn(target, rival):
    rules = Rules(target=target, bad_number=None, cards=(Card("any", (1, 2, 3), "minus", 10),))
    assert holds("expert", rules, (0, rival), 12, None)
    assert not holds("expert", replace(rules, bad_number=6), (0, rival), 12, None)


@pytest.mark.parametrize("seed", range(25))
def test_games_between_computer_pigs_end(seed):
    rng = random.Random(seed)
    rules = playable_rules(rng, pick_dice=False, targets=(7, 30), dice=(1, 2, 3))
    assert play_bots_together(rules, rng.choices(BOTS, k=3), seed).state.winners
