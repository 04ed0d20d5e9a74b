"""These tests cover the table of words for each effect."""

import pytest

from pig_game.engine import Card, Game, Rules
from pig_game.engine.effects import EFFECTS
from pig_game.text import speech, table
from pig_game.text.cards import card_cry, card_sentence
from pig_game.text.effects import EFFECT_WORDS
from pig_game.text.spoken_names import of_control


def test_the_table_has_the_same_effects_as_the_engine():
    assert set(EFFECT_WORDS) == set(EFFECTS)


@pytest.mark.parametrize("then", EFFECTS)
def test_every_effect_has_its_words_and_its_clips(then):
    card = Card("any", (6,), then, amount=2)
    rules = Rules(cards=(card,))
    outcome = Game(rules).roll([6]).events[1]
    assert card_sentence(rules, card).startswith("If you roll a 6, ")
    assert card_cry(card)
    assert table.explain_outcome(rules, outcome, (6,), card, 0).startswith("A 6! ")
    line = (*speech.effect(card), of_control(f"then-{then}"))
    assert set(speech.clips_in(line)) <= set(speech.every_clip())


def test_a_caption_has_a_full_stop_only_where_a_number_ends_a_sentence():
    card = Card("total", (7,), "times", 2)
    line = (*speech.cause(card, (3, 4)), *speech.effect(card))
    assert speech.written(line) == "The total is 7. That counts 2 times"
