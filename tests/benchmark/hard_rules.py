"""Rules that the solver finds hard. Most came from changing the slowest known, card by card."""

from dataclasses import replace

from pig_game.engine import VARIANTS, Card, Rules


def scoring_one(sides):
    """Small scores make the longest turns."""
    return Card("any", tuple(range(1, sides + 1)), "bonus", 1)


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
    "two 20-sided dice to 50 that mostly score 1, with 15 rolls and 3 life savers": Rules(
        dice=2,
        sides=20,
        target=50,
        max_rolls=15,
        life_savers=3,
        cards=(
            Card("repeat", (), "wipe"),
            *(Card("any", (face,), "bonus", face) for face in (3, 4, 5)),
            Card("total", (35,), "bonus", 2),
            Card("any", (2,), "bonus", 2, True),
            Card("any", (7,), "bonus", 7),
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
