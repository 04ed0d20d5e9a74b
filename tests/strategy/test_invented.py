import json
import random
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from pig_game.engine import Card, Game, Rules, RulesError
from pig_game.engine.deck import cards_of, deciding_card
from pig_game.engine.seats import BOTS
from pig_game.engine.state import State, can_hold
from pig_game.storage.fields import read_rules
from pig_game.strategy import TooBigToSolve, make_bot, solve
from pig_game.strategy.coach import advise
from pig_game.strategy.endless import Endless, why_endless
from pig_game.strategy.forecast import forecast
from pig_game.strategy.length import game_length
from pig_game.strategy.limits import EFFECTS_SOLVED
from pig_game.strategy.odds import can_apply, ways
from pig_game.strategy.review import review
from tests.generators import invented_rules, play_bots, playable_rules
from tests.strategy.obvious import every_state

CASES = json.loads(Path(__file__).with_name("invented_rules.json").read_text())["games"]
REPEAT, EVERY_FACE = Card("repeat"), (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize("name", CASES)
def test_known_positions(name):
    solution = solve(read_rules(CASES[name]["rules"]))
    for mine, theirs, chance in CASES[name]["positions"]:
        assert solution.win_chance(mine, theirs) == pytest.approx(chance, abs=1e-7)


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_plain_value_iteration_in_every_kind_of_state(seed):
    rng = random.Random(seed)
    rules = playable_rules(
        rng,
        pick_dice=False,
        sides=(4, 4, 6),
        finishes=["first"],
        targets=range(3, 9),
        dice=(1, 2),
        effects=EFFECTS_SOLVED,
    )
    expected, solution = every_state(rules), solve(rules)
    for state in rng.sample(list(expected), min(60, len(expected))):
        chance = solution.win_chance(
            *state.scores,
            state.turn_total,
            state.must_roll,
            last_sum=state.last_sum,
            rolls=state.rolls,
            life_savers=state.life_savers or None,
            second_chance_spent=state.second_chance_spent,
        )
        assert chance == pytest.approx(expected[state], abs=3e-7)


@pytest.mark.parametrize("then", ["bust", "wipe"])
def test_a_roll_limit_that_is_seldom_met_still_counts(then):
    rules = Rules(
        bad_number=None, cards=[Card("any", (6,), then)], target=7, max_rolls=6, life_savers=1
    )
    expected, solution = every_state(rules), solve(rules)
    for state in (state for state in expected if not state.turn_total):
        chance = solution.win_chance(*state.scores, life_savers=state.life_savers)
        assert chance == pytest.approx(expected[state], abs=2e-8)


@pytest.mark.parametrize(
    "cards",
    [
        [REPEAT, Card("any", (1, 2, 3), "bonus", 1)],
        [Card("repeat", (), "bonus", 2), Card("any", (1, 2, 3, 4), "bonus", 1)],
        [Card("repeat", (), "bonus", 1, True), Card("any", (1, 2), "bonus", 1), Card("any", (3,))],
        [Card("repeat", (), "wipe"), Card("any", (1, 2), "bonus", 1, True)],
        [
            Card("repeat", (), "times", 2),
            Card("any", (2, 3), "bonus", 1),
            Card("any", (4,), "wipe"),
        ],
    ],
)
def test_a_long_roll_limit_counts_when_repeats_do(cards):
    rules = Rules(sides=4, bad_number=None, cards=cards, target=10, max_rolls=7)
    expected, solution = every_state(rules), solve(rules)
    for state in (state for state in expected if not state.turn_total):
        assert solution.win_chance(*state.scores) == pytest.approx(expected[state], abs=3e-7)


@pytest.mark.parametrize("seed", range(60))
def test_the_odds_count_every_roll_as_its_card_decides_it(seed):
    rng = random.Random(seed)
    rules = replace(invented_rules(rng, sides=(4, 6, 8), dice=(1, 2, 3)), pick_dice=False)
    rolls = list(product(range(1, rules.sides + 1), repeat=rules.dice))
    firsts = [(deciding_card(rules, faces), sum(faces)) for faces in rolls]
    one_roll = rules.one_throw or rules.max_rolls == 1
    lasts = {s for c, s in firsts if (c and c.again) or not (one_roll or (c and c.loses))}
    deciding = set()
    for last in (0, *lasts):
        cards = [deciding_card(rules, faces, last) for faces in rolls]
        counted, roll = Counter(card and card.then for card in cards), ways(rules, rules.dice, last)
        assert (roll.bust, roll.wipe) == (counted["bust"] + counted["miss"], counted["wipe"])
        deciding |= {cards_of(rules).index(card) for card in cards if card}
    assert {row for row, live in enumerate(can_apply(rules)) if live} == deciding


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        (Rules(cards=[Card("any", EVERY_FACE)]), Endless.NOTHING_TO_HOLD),
        (Rules(cards=[Card("any", EVERY_FACE[1:], "times", 1, True)]), Endless.NOTHING_TO_HOLD),
        (
            Rules(cards=[Card("repeat", (), "times"), Card("any", EVERY_FACE)]),
            Endless.NOTHING_TO_HOLD,
        ),
        (
            Rules(cards=[Card("repeat", (), "times"), Card("any", EVERY_FACE, "times", 1, True)]),
            None,
        ),
        (Rules(cards=[Card("any", EVERY_FACE[1:], "minus")]), Endless.NOTHING_TO_HOLD),
        (
            Rules(cards=[Card("any", (2,), "minus"), Card("any", (3, 4, 5, 6), "dare", 1, True)]),
            Endless.NOTHING_TO_HOLD,
        ),
        (Rules(finish="rounds", cards=[Card("any", (1,), "minus")]), Endless.NO_REASON_TO_STOP),
        (Rules(finish="rounds", cards=[Card("any", (1,), "miss")]), None),
        (Rules(bad_number=None, finish="rounds", cards=[Card("repeat", (6,))]), None),
        (
            Rules(bad_number=None, finish="rounds", cards=[Card("repeat", (7,))]),
            Endless.NO_REASON_TO_STOP,
        ),
        (
            Rules(
                one_throw=True,
                finish="rounds",
                cards=[Card("any", (5,), "steal"), Card("any", EVERY_FACE, "bonus", 5)],
            ),
            None,
        ),
        (Rules(bad_number=None), None),
        (Rules(bad_number=None, finish="rounds"), Endless.NO_REASON_TO_STOP),
        (Rules(bad_number=None, finish="rounds", cards=[REPEAT]), None),
        (
            Rules(1, True, bad_number=None, finish="rounds", cards=[REPEAT]),
            Endless.NO_REASON_TO_STOP,
        ),
        (Rules(bad_number=None, finish="equal-turns", max_rolls=2), None),
        (
            Rules(
                one_throw=True, finish="equal-turns", cards=[Card("any", EVERY_FACE, "bonus", 5)]
            ),
            Endless.ALWAYS_A_TIE,
        ),
    ],
)
def test_rules_that_might_never_end(rules, why):
    assert why_endless(rules) is why
    Game(rules).roll()
    for refuses in (solve, lambda rules: make_bot("timid", rules)) if why else ():
        with pytest.raises(RulesError, match=why.value):
            refuses(rules)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(finish="equal-turns", target=101),
        Rules(dice=2, all_bad="wipe", finish="rounds", rounds=20),
        Rules(sides=20, bad_number=None, cards=[Card("total", (1,))], finish="rounds"),
        Rules(pick_dice=True, sides=8),
        Rules(sides=8, target=151),
        Rules(4, max_rolls=2),
        Rules(life_savers=1, target=101),
        Rules(life_savers=1, max_rolls=2, target=51),
        Rules(3, life_savers=1, cards=[REPEAT], target=20),
    ],
)
def test_what_is_too_big_is_refused_and_has_no_win_chance(rules):
    with pytest.raises(TooBigToSolve):
        solve(rules)
    advice = advise(forecast(rules), Game(rules).state)
    assert (advice.exact, advice.win_chance) == (False, None)


def test_the_rest_of_the_state_is_checked():
    solution = solve(Rules(target=9, life_savers=1))
    assert solution.win_chance(0, 0) == solution.win_chance(0, 0, life_savers=[1, 1])
    assert solution.win_chance(0, 0, life_savers=(1, 0)) > solution.win_chance(0, 0)
    for name, value in [
        ("life_savers", (2, 0)),
        ("life_savers", 1),
        ("rolls", -1),
        ("last_sum", "3"),
        ("second_chance_spent", 1),
    ]:
        with pytest.raises(ValueError, match=name):
            solution.best_move(0, 0, **{name: value})


def test_the_expert_sees_that_many_dice_never_make_seven():
    rules = Rules(2, True, bad_number=None, cards=[Card("total", (7,))])
    assert make_bot("expert", rules).choose(Game(rules).state) > 7


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(
    ("rules", "state"),
    [
        (Rules(finish="equal-turns"), State((104, 0), 1, 103)),
        (Rules(finish="equal-turns"), State((900, 0, 0), 1, 800)),
        (Rules(finish="rounds"), State((10, 500), 0, 480, round=5)),
        (Rules(finish="rounds", max_rolls=20), State((0, 240), 0, 119, round=4, rolls=19)),
        (Rules(bad_number=None, cards=[REPEAT]), State((0, 99), 0, 80, last_sum=3)),
    ],
)
def test_no_pig_holds_into_a_certain_loss(name, rules, state):
    assert make_bot(name, rules).choose(state) == 1


@pytest.mark.parametrize("seed", range(40))
def test_pigs_play_and_the_owl_reviews_any_rules(seed):
    rng = random.Random(seed)
    rules = playable_rules(rng, targets=(1, 20, 30, 250), dice=(1, 1, 2, 2, 3, 12))
    rules = replace(rules, rounds=min(rules.rounds, 3))
    bots = [make_bot(name, rules, seed) for name in rng.sample(BOTS, rng.randint(2, 4))]
    game, known = Game(rules, len(bots), seed % 2, seed), forecast(rules, [len(bots)])
    while game.state.winner is None and len(game.log) < 60:
        mover, advice = game.state.current, advise(known, game.state)
        assert advice.move or can_hold(game.state)
        if dice := bots[mover].choose(game.state):
            game.roll(dice=dice)
        else:
            assert game.hold().after.winner is None
    judged = review(known, game.log)
    assert all(sum(chances) == pytest.approx(1) for chances in judged.chances_by_step)
    assert all(-1e-6 < step.after < 1 + 1e-6 for step in judged.steps)


@pytest.mark.parametrize("seed", range(12))
def test_luck_and_choices_add_up_to_the_result(seed):
    rng = random.Random(seed)
    rules = playable_rules(
        rng, pick_dice=False, finishes=["first"], targets=[30], dice=(1, 2), effects=EFFECTS_SOLVED
    )
    game = play_bots(rules, ["timid", "greedy"], seed)
    judged = review(forecast(rules), game.log)
    one, other = (verdict.luck - verdict.cost for verdict in judged.verdicts)
    assert judged.chances_by_step[0][0] + one - other == pytest.approx(
        1 - game.state.winner, abs=1e-5
    )


@pytest.mark.parametrize(
    "rules",
    [
        Rules(finish="rounds"),
        Rules(finish="equal-turns"),
        Rules(max_rolls=2),
        Rules(bad_number=None, cards=[REPEAT]),
        Rules(sides=20, life_savers=1, target=300),
    ],
)
def test_the_estimated_length_is_near_that_of_real_games(rules):
    logs = [play_bots(rules, ["steady"] * 3, seed).log for seed in range(40)]
    rolls = sum(hasattr(step.move, "faces") for log in logs for step in log) / len(logs)
    assert game_length(rules, 3).rolls == pytest.approx(rolls, rel=0.35)
