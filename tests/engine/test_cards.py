from collections import Counter
from itertools import product

from hypothesis import given

from pig_game.engine import VARIANTS
from pig_game.engine.cards import Card, cards_of, deciding_card
from pig_game.strategy.odds import ways
from tests.generators import any_rules


def test_the_cards_of_the_variants():
    one = Card("any", (1,))
    assert cards_of(VARIANTS["pig"]) == cards_of(VARIANTS["hog"]) == (one,)
    assert cards_of(VARIANTS["sixes-pig"]) == (Card("any", (6,)),)
    assert cards_of(VARIANTS["two-dice-pig"]) == (Card("double", (1,), "wipe"), one)
    assert cards_of(VARIANTS["big-pig-doubles"]) == (
        Card("double", (1,), "bonus", 25, again=True),
        one,
        Card("double", (), "times", 2, again=True),
    )


@given(any_rules(most_dice=3))
def test_the_odds_count_every_roll_as_its_card_decides_it(rules):
    cards = (deciding_card(rules, faces) for faces in product(range(1, 7), repeat=rules.dice))
    counted, roll = Counter(card and card.then for card in cards), ways(rules, rules.dice)
    assert (roll.bust, roll.wipe) == (counted["bust"], counted["wipe"])
