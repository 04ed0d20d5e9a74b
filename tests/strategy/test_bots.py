import random
from dataclasses import replace
from statistics import mean

import pytest

from pig_game.engine import VARIANTS, Game, Rules
from pig_game.engine.moves import Roll
from pig_game.engine.seats import BOTS
from pig_game.engine.state import State
from pig_game.strategy import make_bot, solve
from pig_game.strategy.length import game_length
from tests.generators import play_at_random, play_bots, playable_rules, random_rules


def holds_at(name, rules, banked=0):
    """Return the lowest turn total at which this bot holds."""
    bot = make_bot(name, rules)
    return next(total for total in range(1, 99) if not bot.choose(State((banked, 0), 0, total)))


def test_steady_holds_at_twenty_between_timid_and_greedy():
    assert holds_at("timid", Rules()) < holds_at("steady", Rules()) == 20
    assert holds_at(" Greedy ", Rules()) > 30


def test_steady_holds_sooner_with_a_bank_to_lose():
    rules = VARIANTS["two-dice-pig"]
    assert (holds_at("steady", rules), holds_at("steady", rules, banked=60)) == (19, 13)


def test_bolder_pigs_pick_more_dice():
    rules = VARIANTS["one-throw-hog"]
    timid, steady, greedy, expert = (make_bot(n, rules).choose(State((0, 0))) for n in BOTS)
    assert timid < steady == 5 < expert < greedy


def test_the_expert_plays_the_solution_from_either_seat():
    expert, solution = make_bot("expert", Rules()), solve(Rules())
    for total in range(1, 60):
        assert expert.choose(State((70, 30), 1, total)) == solution.best_move(30, 70, total)


@pytest.mark.parametrize("seed", range(30))
def test_every_bot_makes_legal_moves_under_any_rules(seed):
    rules = random_rules(random.Random(seed), targets=(1, 9, 30, 250, 1000))
    bots = [make_bot(name, rules, seed) for name in BOTS]
    game = Game(rules, len(bots), seed=seed)
    while game.state.winner is None and len(game.log) < 40:
        dice = bots[game.state.current].choose(game.state)
        assert type(dice) is int
        if dice:
            game.roll(dice=dice)
        else:
            game.hold()


def test_an_unknown_bot_is_refused():
    with pytest.raises(ValueError, match="timid, steady, greedy, expert"):
        make_bot("clever", Rules())


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(dice=12), replace(VARIANTS["two-dice-pig"], target=200)]
)
@pytest.mark.parametrize("players", [2, 6])
def test_the_estimated_length_is_near_that_of_real_games(rules, players):
    logs = [play_bots(rules, ["steady"] * players, seed).log for seed in range(40)]
    rolls = mean(sum(isinstance(step.move, Roll) for step in log) for log in logs)
    assert game_length(rules, players).rolls == pytest.approx(rolls, rel=0.35)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(
    ("state", "cause"),
    [
        (State((12, 0)), "score must be a whole number from 0 to 9, not 12"),
        (State((0, 10)), "score must be a whole number from 0 to 9, not 10"),
        (State((0, 0), current=2), "current"),
        (State((0, 0), turn_total=-1), "turn_total"),
        (State((0,)), "2 to 8"),
        ((0, 0), "state must be"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_with_its_cause(name, state, cause):
    with pytest.raises(ValueError, match=cause):
        make_bot(name, Rules(target=10)).choose(state)


@pytest.mark.parametrize("seed", range(20))
def test_with_no_win_chances_to_go_by_the_expert_plays_as_well_as_the_steady_pig(seed):
    rules = playable_rules(random.Random(seed), targets=(30, 1000), dice=(1, 2, 3), sides=(4, 8))
    expert, steady = make_bot("expert", rules), make_bot("steady", rules)
    for step in play_at_random(rules, players=3, seed=seed).log:
        assert expert.choose(step.before) == steady.choose(step.before)
