"""An effect that neither scores nor loses the turn breaks nothing, though it cannot be solved."""

import math
import random
from dataclasses import replace

import pytest

from pig_game.engine import Card, Game, Rules
from pig_game.engine.effects import EFFECTS, Effect
from pig_game.engine.seats import BOTS
from pig_game.strategy import TooBigToSolve, make_bot, solve
from pig_game.strategy.coach import advise
from pig_game.strategy.endless import Endless, why_endless
from pig_game.strategy.forecast import forecast
from pig_game.strategy.length import game_length
from pig_game.strategy.odds import Ways, ways
from pig_game.strategy.outlook import outlook_of
from tests.generators import playable_rules

IDLE = "idle"


@pytest.fixture(autouse=True)
def idle_effect(monkeypatch):
    monkeypatch.setitem(EFFECTS, IDLE, Effect())


def test_its_roll_adds_nothing_and_risks_nothing():
    rules = Rules(cards=[Card("any", [2], IDLE, amount=5)])
    scored = Game(rules).roll([2]).events[1]
    assert (scored.points, scored.multiplier) == (0, 1)
    assert ways(rules, 1) == Ways(bust=1, wipe=0, total=6)


def test_the_solver_refuses_it():
    with pytest.raises(TooBigToSolve, match=IDLE):
        solve(Rules(cards=[Card("any", [2], IDLE)]))


def test_rules_in_which_no_other_roll_survives_never_end():
    rules = Rules(cards=[Card("any", [2, 3, 4, 5, 6], IDLE)])
    assert why_endless(rules) is Endless.NOTHING_TO_HOLD


@pytest.mark.parametrize("seed", range(25))
def test_the_bots_and_the_owl_cope_with_it(seed):
    rules = playable_rules(random.Random(seed), targets=(7, 30), dice=(1, 2, 3), sides=(4, 6))
    rules = replace(rules, cards=(Card("any", [2], IDLE), *rules.cards[:3]))
    outlook_of(rules)
    if why_endless(rules):
        return
    assert math.isfinite(game_length(rules, players=2).rolls)
    bots = [make_bot(name, rules, seed) for name in BOTS]
    game = Game(rules, len(bots), seed=seed)
    while game.state.winner is None and len(game.log) < 30:
        advise(forecast(rules, [len(bots)]), game.state)
        if dice := bots[game.state.current].choose(game.state):
            game.roll(dice=dice)
        else:
            game.hold()
