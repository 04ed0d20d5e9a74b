from collections import Counter

from tests.monkey import rampage


def test_a_toddler_finds_no_error_no_dead_end_and_no_wrong_score(tmp_path):
    seen = sum((rampage(seed, 700, tmp_path) for seed in range(10)), Counter())
    assert seen["scores checked"] > 10
    assert seen["scores checked together"] > 5
    assert {
        "menu",
        "table",
        "together",
        "results",
        "pause",
        "workshop",
        "players",
        "fair",
        "lab",
        "help",
    } <= set(seen)
