"""These players and rules are the hardest to fit on a screen."""

from dataclasses import replace

from pig_game.engine import Card, Rules

THREE = "Ana,Ben,cpu:expert"
EIGHT = ",".join(
    (
        "Wilhelmina Wanamaker",
        "W" * 20,
        "Bartholomew Fizzwigg",
        "Александра Петровская"[:20],
        "小明" * 10,
        "בת-אל",
        "cpu:greedy",
        "Maximiliana-Charlott",
    )
)
WORDIEST = Rules(3, True, True, 6, 1000, "bonus", 1000, 10, True)
BUSIEST = Rules(
    dice=3,
    sides=20,
    bad_number=None,
    target=1000,
    cards=(
        Card("total", (3, 17, 19, 21, 40, 41, 42, 60), "bonus", 1000, True),
        Card("double", (2, 4, 18), "wipe"),
        Card("any", (1, 3, 6, 9, 12, 15, 20), "times", 10, True),
        Card("repeat"),
        Card("any", (6,)),
        Card("double"),
        Card("any", (13, 17, 19)),
        Card("total", (30,), "wipe"),
    ),
    max_rolls=20,
    life_savers=3,
    finish="equal-turns",
)
SILLIEST = Rules(
    bad_number=None,
    cards=(
        Card("repeat", (6,), "wipe"),
        Card("any", (6,), "plus", 10),
        Card("any", (2,), "minus", 5),
        Card("any", (5,), "steal", 3),
        Card("any", (3,), "swap"),
        Card("any", (4,), "dare"),
        Card("any", (1,), "miss"),
    ),
    second_chance=True,
)
# The fields of `Rules` add three cards to the eight of its own.
MOST_CARDS = replace(
    BUSIEST,
    bad_number=1,
    all_bad="wipe",
    doubles_multiplier=2,
    second_chance=True,
    cards=(
        Card("total", (6, 17, 19, 21, 40, 41, 42, 59), "steal", 1000, True),
        Card("double", (2, 4, 18), "miss"),
        Card("any", (3, 6, 9, 12, 15, 20), "minus", 1000, True),
        Card("repeat", (20, 30), "swap", again=True),
        Card("any", (7,), "dare"),
        Card("total", (30,), "bonus", 1000),
        Card("any", (13, 17, 19), "plus", 100),
        Card("repeat"),
    ),
)
