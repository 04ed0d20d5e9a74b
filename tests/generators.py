"""Random rules and games for the property tests."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from pig_game.engine import Card, Game, Rules
from pig_game.engine.rules import FINISHES, SIDES
from pig_game.engine.state import can_hold
from pig_game.strategy import make_bot
from pig_game.strategy.endless import why_endless


def any_rules(most_target=1000, most_dice=100):
    return st.builds(
        Rules,
        dice=st.integers(1, 3) | st.integers(1, most_dice),
        pick_dice=st.booleans(),
        one_throw=st.booleans(),
        bad_number=st.integers(1, 6),
        target=st.integers(1, most_target),
        all_bad=st.sampled_from(["bust", "wipe", "bonus"]),
        bonus=st.integers(1, 30) | st.integers(1, 1000),
        doubles_multiplier=st.integers(1, 10),
        doubles_roll_again=st.booleans(),
    )


def random_rules(rng, targets=(1, 7, 20, 30, 100, 1000), dice=(1, 1, 2, 2, 2, 3, 5, 12, 100)):
    return Rules(
        dice=rng.choice(dice),
        pick_dice=rng.random() < 0.3,
        one_throw=rng.random() < 0.3,
        bad_number=rng.randint(1, 6),
        target=rng.choice(targets),
        all_bad=rng.choice(["bust", "wipe", "bonus"]),
        bonus=rng.choice([1, 5, 25, 1000]),
        doubles_multiplier=rng.choice([1, 1, 2, 10]),
        doubles_roll_again=rng.random() < 0.4,
    )


def random_card(rng, sides, dice):
    when = rng.choice(["any", "any", "double", "total", "repeat"])
    among = range(dice, dice * sides + 1) if when == "total" else range(1, sides + 1)
    many = {"repeat": 0, "double": rng.randint(0, 2)}.get(when, rng.choice([1, 1, 2, 3]))
    then = rng.choice(["bust", "bust", "wipe", "bonus", "times"])
    amount = rng.choice([1, 2, 3, 10] if then == "times" else [1, 2, 5, 25, 1000])
    again = then in ("bonus", "times") and rng.random() < 0.5
    return Card(when, tuple(rng.sample(among, many)), then, amount, again)


def invented_rules(rng, sides=SIDES, finishes=FINISHES, **legacy):
    """Of every kind, those that might never end included."""
    rules, sides = random_rules(rng, **legacy), rng.choice(sides)
    return replace(
        rules,
        sides=sides,
        one_throw=rng.random() < 0.1,
        bad_number=rng.choice([None, rng.randint(1, sides)]),
        cards=[random_card(rng, sides, rules.dice) for _ in range(rng.choice([0, 1, 2, 3, 8]))],
        max_rolls=rng.choice([0, 0, 0, 1, 2, 3, 6, 20]),
        life_savers=rng.choice([0, 0, 0, 1, 2, 3]),
        finish=rng.choice(finishes),
        rounds=rng.choice([1, 3, 5, 20]),
    )


def playable_rules(rng, *, pick_dice=None, **choices):
    while True:
        rules = invented_rules(rng, **choices)
        if pick_dice is not None:
            rules = replace(rules, pick_dice=pick_dice)
        if not why_endless(rules):
            return rules


def play_at_random(rules, players=2, seed=0, most_moves=60):
    rng = random.Random(seed)
    game = Game(rules, players, seed=seed)
    for _ in range(most_moves):
        if game.state.winner is not None:
            break
        dice = rng.choice([1, 2, 2, 3, 17]) if rules.pick_dice else rules.dice
        if can_hold(game.state) and rng.random() < 0.3:
            game.hold()
        elif rng.random() < 0.2:
            game.roll(faces=[rng.randint(1, rules.sides)] * dice)
        else:
            game.roll(dice=dice)
    return game


def play_bots(rules, names, seed, first=0):
    bots = [make_bot(name, rules, seed) for name in names]
    game = Game(rules, len(bots), first, seed)
    while game.state.winner is None:
        if dice := bots[game.state.current].choose(game.state):
            game.roll(dice=dice)
        else:
            game.hold()
    return game
