from pig_game.engine import VARIANTS
from pig_game.engine.cards import Card
from pig_game.engine.deck import cards_of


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
