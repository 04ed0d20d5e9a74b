"""These tests hold the owl and the pigs to the engine, under cards that a child might invent."""

import random
from dataclasses import replace
from functools import cache
from itertools import product
from statistics import mean

import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.moves import Hold, Roll
from pig_game.engine.rules import faces_of
from pig_game.engine.seats import BOTS
from pig_game.engine.state import State, can_hold
from pig_game.engine.step import step
from pig_game.engine.turn import play_roll
from pig_game.strategy import TooBigToSolve, make_bot, solve
from pig_game.strategy.coach import Reason, advise
from pig_game.strategy.forecast import forecast
from pig_game.strategy.length import game_length
from pig_game.strategy.outlook import typical_last_sum
from pig_game.strategy.payoff import average_gain, most_to_gain
from pig_game.strategy.review import review
from pig_game.strategy.sure_loss import holding_must_lose, rivals_might_help
from pig_game.text.advice import bank_at_stake, risk
from pig_game.text.review import turning_point
from tests.generators import invented_rules, play_at_random, play_bots
from tests.strategy.obvious import every_state, outcomes

MINUS = Card("any", (2,), "minus", 5)
STEAL = Card("any", (5,), "steal", 10)
SWAP = Card("any", (3,), "swap")
MISS = Card("any", (1,), "miss")
TWO_SIXES = Card("repeat", (6,), "wipe")


def every_roll(rules):
    return list(product(faces_of(rules), repeat=rules.dice))


def points_of(state, seat):
    return state.scores[seat] + state.turn_total


@pytest.mark.parametrize("seed", range(40))
def test_the_average_gain_is_what_the_engine_gives(seed):
    rules = invented_rules(random.Random(seed), sides=(4, 6), dice=(1, 2), targets=(100,))
    rules = replace(rules, pick_dice=False)
    for state in (played.before for played in play_at_random(rules, 3, seed, 25).log):
        afters = [play_roll(rules, state, faces).after for faces in every_roll(rules)]
        gains = [
            points_of(after, state.current) - points_of(state, state.current) for after in afters
        ]
        assert average_gain(rules, state, rules.dice) == pytest.approx(mean(gains), abs=1e-8)
        unforced = [gain for gain, after in zip(gains, afters, strict=True) if not after.must_roll]
        assert most_to_gain(rules, state, rules.dice) == max(unforced, default=0)


@pytest.mark.parametrize(
    "extras",
    [
        {
            "cards": [
                Card("repeat", (2,), "plus", 3),
                Card("repeat", (2, 3), "wipe"),
                Card("repeat"),
            ]
        },
        {
            "cards": [
                Card("repeat", (3,)),
                Card("any", (3, 4), "dare", 1, True),
                Card("repeat", (4,)),
            ]
        },
        {"cards": [Card("any", (2,), "wipe")], "life_savers": 1, "max_rolls": 2},
        {
            "cards": [
                Card("any", (2, 3)),
                Card("repeat", (4,), "dare"),
                Card("any", (4,), "plus", 1, True),
            ]
        },
        {"cards": [Card("repeat", (1,), "minus", 50), Card("repeat", (4,))]},
        {"one_throw": True},
    ],
)
@pytest.mark.parametrize("second_chance", [False, True])
def test_the_solver_is_exact_in_every_state(extras, second_chance):
    rules = Rules(sides=4, target=8, second_chance=second_chance, **extras)
    known = forecast(rules)
    for state, chance in every_state(rules).items():
        assert known.win_chance(state) == pytest.approx(chance, abs=3e-7)


def test_a_second_chance_makes_it_worth_picking_more_dice_for_the_first_roll():
    rules = Rules(pick_dice=True, second_chance=True, target=14)
    known, start = forecast(rules), State((0, 0))
    spent = replace(start, second_chance_spent=True)

    def worth(dice):
        afters = {"bust": spent}
        for points in range(2, 6 * dice + 1):
            afters[points, False] = replace(start, turn_total=min(points, rules.target))
        chances = outcomes(rules, dice).items()
        return sum(chance * known.win_chance(afters[outcome]) for outcome, chance in chances)

    best = max(range(1, 9), key=worth)
    assert known.best_move(start) == best > 1
    assert known.win_chance(start) == pytest.approx(worth(best))
    assert solve(rules).win_chance(0, 0, second_chance_spent=True) == known.win_chance(spent)


@pytest.mark.parametrize("card", [MINUS, STEAL, SWAP, MISS])
def test_the_owl_gives_no_win_chance_with_a_card_that_is_not_solved(card):
    rules = Rules(cards=[card], target=30)
    with pytest.raises(TooBigToSolve, match=card.then):
        solve(rules)
    game = play_bots(rules, ["expert", "greedy"], seed=1)
    assert advise(forecast(rules), game.log[-1].before).win_chance is None
    assert not review(forecast(rules), game.log).steps


@pytest.mark.parametrize(
    "cards",
    [
        [MINUS],
        [replace(MINUS, amount=40)],
        [STEAL],
        [SWAP],
        [MISS],
        [TWO_SIXES],
        [MINUS, STEAL, SWAP],
    ],
)
def test_trotter_and_truffle_hold_exactly_where_the_owl_says_that_a_roll_stops_paying(cards):
    rules = Rules(cards=cards, target=200)
    pigs = [make_bot("steady", rules), make_bot("expert", rules)]
    for scores in ((0, 0, 0), (40, 4, 0), (10, 0, 30)):
        for total, last_sum in product(range(1, 60), (4, 6)):
            state = State(scores, turn_total=total, last_sum=last_sum)
            pays = average_gain(rules, state, 1) > 0
            assert [pig.choose(state) for pig in pigs] == [pays, pays]


@pytest.mark.parametrize("cards", [[MINUS], [replace(STEAL, numbers=(4,))], [SWAP], [MISS]])
@pytest.mark.parametrize("players", [2, 3])
def test_no_pig_holds_in_the_last_round_if_only_rolling_can_win(cards, players):
    rules = Rules(sides=4, cards=cards, finish="rounds", rounds=1, max_rolls=3)

    @cache
    def can_win(state, seat):
        """Say whether any moves at all let the seat win this round, or share the lead after it."""
        if state.winner is not None or state.round > 1:
            return state.winner in (seat, None)
        moves = [Roll(faces) for faces in every_roll(rules)] + [Hold()] * can_hold(state)
        return any(can_win(step(rules, state, move).after, seat) for move in moves)

    pigs = [make_bot(name, rules) for name in BOTS]
    certain_losses = 0
    for scores in product((0, 8, 13), repeat=players):
        for seat, missing in product(range(players), ((), (players - 1,))):
            state = State(scores, seat, turn_total=7, rolls=2, missing=missing)
            if seat in missing:
                continue
            loses = not can_win(step(rules, state, Hold()).after, seat)
            certain_losses += loses
            if loses and can_win(state, seat):
                assert all(pig.choose(state) for pig in pigs), state
            if holding_must_lose(rules, state) and not rivals_might_help(rules, state):
                assert loses, state
    assert certain_losses


def test_a_rival_who_must_miss_a_turn_is_not_about_to_win():
    rules = Rules(bad_number=None, cards=[Card("repeat", (), "miss")])
    state = State((0, 99), turn_total=80, last_sum=3)
    assert make_bot("steady", rules).choose(state) == 1
    assert make_bot("steady", rules).choose(replace(state, missing=(1,))) == 0


@pytest.mark.parametrize(
    ("rules", "state", "reason"),
    [
        (Rules(cards=[SWAP]), State((60, 10), turn_total=4), Reason.SWAP_WOULD_HURT),
        (Rules(cards=[SWAP]), State((10, 60), turn_total=40), Reason.STILL_PAYS),
        (
            Rules(cards=[MINUS], bad_number=None, max_rolls=3),
            State((0, 0), 0, 4),
            Reason.STILL_PAYS,
        ),
        (
            Rules(cards=[TWO_SIXES], bad_number=None, target=200),
            State((0, 0), 0, 4),
            Reason.NO_RISK,
        ),
        (Rules(cards=[SWAP], finish="rounds"), State((0, 90), 0, 4, round=5), Reason.RIVAL_AHEAD),
        (Rules(cards=[SWAP], finish="rounds"), State((90, 0), 1, 4, round=5), Reason.MUST_CATCH_UP),
    ],
)
def test_the_owls_reason_is_true(rules, state, reason):
    assert advise(forecast(rules), state).reason is reason


def test_a_first_roll_risks_nothing_with_a_second_chance():
    rules, state = Rules(second_chance=True, cards=[Card("any", (1,), "wipe")]), State((30, 0))
    assert risk(rules, 1, second_chance=True) == "A first roll can't go splat."
    assert risk(rules, 1) == "This time, 1 in 6 rolls go splat."
    assert not bank_at_stake(rules, state, 1)
    assert bank_at_stake(rules, replace(state, second_chance_spent=True), 1)


def test_the_review_tells_of_a_second_chance():
    rules = Rules(second_chance=True, target=10)
    first = step(rules, State((0, 0)), Roll((1,)))
    judged = review(forecast(rules), [first, step(rules, first.after, Roll((1,)))])
    undone, lost = (turning_point(judged, move, "Ana") for move in judged.steps)
    assert "got a second chance" in undone and "splat on the second chance" in lost


def test_the_workshop_shows_the_odds_after_the_number_that_a_repeat_names():
    assert typical_last_sum(Rules(cards=[TWO_SIXES])) == 6


@pytest.mark.parametrize(
    "rules",
    [
        Rules(cards=[replace(MINUS, amount=20)], target=60),
        Rules(cards=[STEAL, SWAP], target=60, second_chance=True),
        Rules(cards=[Card("any", (1, 2, 3), "miss")], finish="rounds"),
    ],
)
def test_the_estimated_length_is_near_that_of_real_games(rules):
    logs = [play_bots(rules, ["steady"] * 3, seed).log for seed in range(25)]
    rolls = mean(sum(isinstance(played.move, Roll) for played in log) for log in logs)
    assert game_length(rules, 3).rolls == pytest.approx(rolls, rel=0.25)


def test_a_game_that_minuses_hold_back_is_known_to_be_very_long():
    rules = Rules(target=1000, cards=[Card("any", (2, 3, 4, 5), "minus", 100)], max_rolls=2)
    assert game_length(rules, 8).rolls >= 3000


def test_no_pig_picks_so_many_dice_that_it_is_forced_to_roll_for_ever():
    rules = Rules(pick_dice=True, finish="rounds", cards=[Card("any", (3,), "dare", again=True)])
    dice = make_bot("steady", rules).choose(State((0, 0)))
    chance_of_no_three = (5 / 6) ** dice
    assert chance_of_no_three > 0.02
