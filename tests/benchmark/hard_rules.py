"""Rules that the solver finds hard. Most came from changing the slowest known, card by card."""

from contextlib import suppress
from dataclasses import replace

from pig_game.engine import VARIANTS, Card, Rules, RulesError
from pig_game.engine.rules import MAX_CARDS
from pig_game.strategy import TooBigToSolve
from pig_game.strategy.solver import check_solvable
from tests.generators import invented_rules, random_rules


def scoring_one(sides):
    """Small scores make the longest turns."""
    return Card("any", tuple(range(1, sides + 1)), "bonus", 1)


def largest_mixture(*cards, max_rolls):
    """As large as `solve` accepts with a repeat card, a roll limit and life savers together."""
    return Rules(dice=2, sides=20, target=50, cards=cards, max_rolls=max_rolls, life_savers=3)


HARD = {
    "Big Pig Doubles, picked dice": replace(VARIANTS["big-pig-doubles"], pick_dice=True),
    "Two Dice Pig, picked dice": replace(VARIANTS["two-dice-pig"], pick_dice=True),
    "Two Dice Pig to 200": replace(VARIANTS["two-dice-pig"], target=200),
    "one throw of picked dice, doubles ×10 and roll again": Rules(
        2, True, True, 2, 100, "bust", 5, 10, True
    ),
    "100 dice": Rules(dice=100),
    "three 20-sided dice with a repeat card": Rules(dice=3, sides=20, cards=(Card("repeat"),)),
    "three dice and 3 life savers": Rules(dice=3, life_savers=3),
    "two dice to 50 with a repeat card, 5 rolls and 3 life savers": Rules(
        dice=2, target=50, cards=(Card("repeat"),), max_rolls=5, life_savers=3
    ),
    "the same with 20 sides, 10 rolls and seven more cards": largest_mixture(
        Card("repeat", (), "bonus", 2),
        Card("double", (19,), "wipe"),
        Card("any", (16,), "bust"),
        Card("any", (9,), "bust"),
        Card("any", (3, 5, 6, 8, 14, 16, 17, 19, 20), "bonus", 1, True),
        Card("double", (20,), "bust"),
        Card("total", (2, 4, 5, 9, 22, 23, 27, 29, 34, 36), "bonus", 25),
        Card("any", (3, 9, 12, 13, 14, 15, 17, 19, 20), "bonus", 2, True),
        max_rolls=10,
    ),
    "the same where nearly every roll scores 1 or 2, and a repeat wipes": largest_mixture(
        Card("repeat", (), "wipe"),
        Card("any", (1, *range(3, 10), *range(11, 21)), "bonus", 1),
        Card("any", (2, 4, 6, 9, 10, 13, 18, 20), "bonus", 2, True),
        max_rolls=10,
    ),
    "the same with 15 rolls and six sizes of bonus": largest_mixture(
        Card("repeat", (), "wipe"),
        *(Card("any", (face,), "bonus", face) for face in (3, 4, 5)),
        Card("total", (35,), "bonus", 2),
        Card("any", (2,), "bonus", 2, True),
        Card("any", (7,), "bonus", 7),
        scoring_one(20),
        max_rolls=15,
    ),
    "the same with 17 rolls, and more faces that bust": largest_mixture(
        Card("repeat", (), "wipe"),
        Card("any", (1, 4, 18)),
        Card("any", (5,), "bonus", 5),
        Card("any", (9,), "bonus", 2),
        Card("any", (2,), "bonus", 2, True),
        Card("total", (35,), "bonus", 2),
        Card("any", (5, 11, 18)),
        scoring_one(20),
        max_rolls=17,
    ),
    "three 20-sided dice to 100, with a repeat that wipes and forced rolls": Rules(
        dice=3,
        sides=20,
        cards=(
            Card("repeat", (), "wipe"),
            Card("any", (2,)),
            Card("any", (3,), "bonus", 3),
            Card("any", (4,), "bonus", 4),
            Card("double", (5, 6, 8, 9, 18), "times", 2, True),
            Card("any", (5,), "bonus", 5),
            scoring_one(20),
        ),
    ),
    "a 20-sided die that always scores 1, and wipes on a repeat": Rules(
        sides=20,
        bad_number=None,
        cards=(Card("repeat", (), "wipe"), scoring_one(20)),
    ),
    "six 8-sided dice to 150 that score 1, and lose on four totals": Rules(
        dice=6,
        sides=8,
        target=150,
        cards=(Card("total", (24,), "wipe"), Card("total", (11, 18, 39)), scoring_one(8)),
    ),
}


def at_the_limits(rng):
    """Random rules, with the highest target that is solved for them."""
    while True:
        rules = rng.choice([random_rules, invented_rules, invented_rules, invented_rules])(rng)
        if rules.cards and rng.random() < 0.5:
            rules = replace(rules, cards=(*rules.cards[: MAX_CARDS - 1], scoring_one(rules.sides)))
        for target in 200, 150, 100, 50:
            with suppress(TooBigToSolve, RulesError):
                check_solvable(rules := replace(rules, target=target, finish="first"))
                return rules
