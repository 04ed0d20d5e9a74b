"""Every effect in the engine's table, through every part of the game.

After you add an effect, each failure here names a piece that is still missing.
"""

import numpy as np
import pytest

from pig_game.engine import Card, Game, Rules
from pig_game.engine.effects import EFFECTS
from pig_game.engine.rules import faces_of
from pig_game.engine.state import State, has_a_roll_that_counts
from pig_game.engine.turn import play_roll
from pig_game.lab.exact_means import exact_means
from pig_game.lab.holding import Holding
from pig_game.storage import games
from pig_game.strategy import TooBigToSolve, make_bot, solve
from pig_game.strategy.limits import EFFECTS_SOLVED
from pig_game.strategy.payoff import average_gain
from pig_game.text import speech
from pig_game.text.cards import card_cry, card_sentence
from pig_game.text.effects import EFFECT_WORDS
from pig_game.text.spoken_names import of_control
from pig_game.ui.assets import assets
from pig_game.ui.effects import EFFECT_LOOKS
from tests.engine_means import mean_by_the_engine
from tests.jobs import prompt_jobs
from tests.process import ROOT
from tests.strategy.obvious import every_state

FACE = 4
pytestmark = pytest.mark.parametrize("key", EFFECTS)


def card_for(key):
    return Card("any", (FACE,), key, EFFECTS[key].usual_amount or 1)


def rules_with(key, **fields):
    return Rules(cards=(card_for(key),), **fields)


def has_a_clip(line):
    clips = [assets() / "voice" / "en" / f"{clip}.ogg" for clip in speech.clips_in(line)]
    return bool(clips) and all(clip.exists() for clip in clips)


def needs(key, table, where):
    assert key in table, f"add {key!r} to {where}"


def test_it_has_words_of_its_own(key):
    needs(key, EFFECT_WORDS, "EFFECT_WORDS in pig_game/text/effects.py")
    others = [card_sentence(Rules(), card_for(other)) for other in EFFECT_WORDS if other != key]
    assert card_sentence(Rules(), card_for(key)) not in others
    assert card_cry(card_for(key))


def test_the_voice_can_say_it(key):
    needs(key, EFFECT_WORDS, "EFFECT_WORDS in pig_game/text/effects.py")
    for line in (speech.effect(card_for(key)), (of_control(f"then-{key}"),)):
        assert has_a_clip(line), f"make the clips for {line} with python -m assets.make_voice"


def test_it_has_a_picture_of_its_own_and_a_sound(key):
    needs(key, EFFECT_LOOKS, "EFFECT_LOOKS in pig_game/ui/effects.py")
    look = EFFECT_LOOKS[key]
    assert [other.picture for other in EFFECT_LOOKS.values()].count(look.picture) == 1
    sounds = {path.name.split(".")[0] for path in (assets() / "sounds").iterdir()}
    assert look.sound in sounds, f"make the sound {look.sound!r} with assets/make_sounds.py"


def test_the_workshop_offers_it(start, key):
    needs(key, EFFECT_WORDS.keys() & EFFECT_LOOKS.keys(), "EFFECT_WORDS and EFFECT_LOOKS")
    with prompt_jobs():
        pig = start(size=(320, 180))
        for control in ("workshop", "add", f"then-{key}", "play"):
            pig.click(control)
    assert key in [card.then for card in pig.game.rules.cards]


def test_the_table_plays_it_and_the_transcript_and_the_store_agree(start, key):
    needs(key, EFFECT_WORDS.keys() & EFFECT_LOOKS.keys(), "EFFECT_WORDS and EFFECT_LOOKS")
    pig = start("--play", (320, 180), rules=rules_with(key, target=50), first=0, coach="advice")
    pig.roll(6)
    pig.hold()
    pig.roll(1)
    pig.roll(2)
    pig.roll(FACE)
    pig.wait(0.3)
    assert pig.says(f"A {FACE}!"), "the table does not say which die set it off"
    pig.settle()
    state = pig.game.state
    assert pig.view.state == state
    assert pig.transcript("roll")[-1]["turn_total"] == state.turn_total
    assert pig.transcript("turn", "swap")[-1]["scores"] == list(state.scores)
    saved = games.latest(pig.database)
    assert (saved.setup.rules, saved.state) == (pig.game.rules, state)


def test_the_solver_gets_it_right_or_refuses_it(key):
    rules = rules_with(key, target=7)
    for name in ("steady", "expert"):
        assert make_bot(name, rules).choose(Game(rules).state) == 1
    if key not in EFFECTS_SOLVED:
        with pytest.raises(TooBigToSolve, match=key):
            solve(rules)
        return
    solution = solve(rules)
    for state, chance in every_state(rules).items():
        assert solution.win_chance(*state.scores, state.turn_total) == pytest.approx(
            chance, abs=1e-6
        )


def test_a_turn_that_it_leaves_with_no_points_has_still_had_a_roll(key):
    _, after, ends_the_turn = play_roll(rules_with(key), State((0, 0)), (FACE,))
    assert ends_the_turn or has_a_roll_that_counts(after), (
        "make can_take_away in pig_game/engine/deck.py true for it"
    )


def test_the_owl_knows_what_it_is_worth(key):
    rules, before = rules_with(key), State((7, 30), turn_total=12)
    afters = [play_roll(rules, before, (face,)).after for face in faces_of(rules)]
    in_hand = np.mean([after.scores[0] + after.turn_total for after in afters])
    assert average_gain(rules, before, dice=1) == pytest.approx(in_hand - (7 + 12)), (
        "add its worth to pig_game/strategy/payoff.py and typical_roll.py"
    )


def test_the_lab_scores_it_as_the_engine_does(key):
    rules = rules_with(key)
    holding = Holding(rules, np.random.default_rng(1))
    while holding.trials < 40_000:
        holding.run(40_000)
    middle = len(holding.numbers) // 2
    expected = mean_by_the_engine(rules, hold_at=holding.numbers[middle])
    exact = exact_means(rules, holding.numbers)[middle]
    assert exact == pytest.approx(expected), "score it in pig_game/lab/exact_means.py"
    assert holding.means[middle] == pytest.approx(expected, rel=0.03), (
        "score it in pig_game/lab/holding.py"
    )


def test_the_manual_describes_it(key):
    assert f"| `{key}` |" in (ROOT / "docs" / "rules.md").read_text("utf-8"), (
        "add it to docs/rules.md"
    )
