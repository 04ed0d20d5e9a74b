"""This module makes random rules and games for the property tests."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from pig_game.engine import Card, Game, Rules
from pig_game.engine.dice import seeded_dice
from pig_game.engine.effects import EFFECTS
from pig_game.engine.moves import HoldFor
from pig_game.engine.rules import FINISHES, SIDES
from pig_game.engine.state import can_hold
from pig_game.engine.together.game import TogetherGame
from pig_game.engine.together.state import in_order
from pig_game.strategy import make_bot
from pig_game.strategy.endless import why_endless
from pig_game.strategy.together import wants_to_hold


def any_rules(most_target=1000, most_dice=100):
    """Return a Hypothesis strategy for rules that use only the classic settings."""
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
    """Return rules that use only the classic settings."""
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


def random_card(rng, sides, dice, effects=EFFECTS):
    """Return a card that suits these dice, with one of these effects."""
    when = rng.choice(["any", "any", "double", "total", "repeat"])
    names_sums = when in ("total", "repeat")
    allowed = range(dice, dice * sides + 1) if names_sums else range(1, sides + 1)
    count = rng.randint(0, 2) if when in ("double", "repeat") else rng.choice([1, 1, 2, 3])
    # The default effect is the commonest in real rules, so it comes up twice as often.
    then = rng.choice([Card.then, *effects])
    effect = EFFECTS[then]
    amount = rng.choice(_amounts_to_try(effect.amounts))
    again = not effect.loses_the_turn and rng.random() < 0.5
    return Card(when, tuple(rng.sample(allowed, count)), then=then, amount=amount, again=again)


def _amounts_to_try(amounts):
    """Return a few of the low amounts in a range, and its highest."""
    positions = (0, 1, 2) if len(amounts) <= 10 else (0, 1, 4, 24)
    return [amounts[position] for position in positions if position < len(amounts)] + [amounts[-1]]


def invented_rules(rng, sides=SIDES, finishes=FINISHES, effects=EFFECTS, **classic_choices):
    """Return rules of any kind, even ones under which a game might never end."""
    rules, sides = random_rules(rng, **classic_choices), rng.choice(sides)
    return replace(
        rules,
        sides=sides,
        one_throw=rng.random() < 0.1,
        bad_number=rng.choice([None, rng.randint(1, sides)]),
        cards=[
            random_card(rng, sides, rules.dice, effects) for _ in range(rng.choice([0, 1, 2, 3, 8]))
        ],
        max_rolls=rng.choice([0, 0, 0, 1, 2, 3, 6, 20]),
        life_savers=rng.choice([0, 0, 0, 1, 2, 3]),
        finish=rng.choice(finishes),
        rounds=rng.choice([1, 3, 5, 20]),
        second_chance=rng.random() < 0.3,
    )


def playable_rules(rng, *, pick_dice=None, **choices):
    """Return invented rules under which a game is sure to end."""
    while True:
        rules = invented_rules(rng, **choices)
        if pick_dice is not None:
            rules = replace(rules, pick_dice=pick_dice)
        if not why_endless(rules):
            return rules


def play_at_random(rules, players=2, seed=0, most_moves=60):
    """Return a game of random moves, with more doubles than fair dice would give."""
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
    """Return a game that these computer pigs have played to the end."""
    bots = [make_bot(name, rules, seed) for name in names]
    game = Game(rules, len(bots), first, seed)
    while game.state.winner is None:
        if dice := bots[game.state.current].choose(game.state):
            game.roll(dice=dice)
        else:
            game.hold()
    return game


def play_bots_together(rules, names, seed, most_moves=20_000):
    """Return a game of All together that these computer pigs have played with their own dice."""
    game = TogetherGame(rules, (0,) * len(names))
    while not game.state.is_over and len(game.log) < most_moves:
        state = game.state
        holders = [s for s in in_order(state) if wants_to_hold(names[s], rules, state, s, seed)]
        game.play(HoldFor(holders[0]) if holders else game.next_throw(seeded_dice(seed), False))
    return game
