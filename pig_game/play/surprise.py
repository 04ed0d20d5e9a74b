"""Deals rules at random, until it has a game that is worth playing."""

import random
from dataclasses import replace

from pig_game.engine.cards import Card
from pig_game.engine.deck import with_cards
from pig_game.engine.rules import SIDES, Rules, faces_of
from pig_game.play.game_length import minutes_of
from pig_game.strategy.effort import IsCancelled, never, stop_if
from pig_game.strategy.endless import why_endless
from pig_game.strategy.limits import is_quick_to_solve
from pig_game.strategy.odds import can_apply
from pig_game.strategy.payoff import prospects

# Well within two to ten minutes, since the length is an estimate.
_MINUTES = (2.5, 7)
_SURVIVES = (0.6, 0.93)
_TARGETS, _ROUNDS = (30, 50, 75, 100, 150, 200, 300), (3, 5, 7, 10, 12)


def surprise(players: int, rng: random.Random, cancelled: IsCancelled = never) -> Rules:
    """Return new rules. For two players, the owl can solve them in a few seconds."""
    while True:
        stop_if(cancelled)
        rules = _dealt(rng)
        survives = prospects(rules, rules.dice).survives
        if not (all(can_apply(rules)) and _SURVIVES[0] < survives < _SURVIVES[1]):
            continue
        if why_endless(rules) or not _MINUTES[0] <= minutes_of(rules, players) <= _MINUTES[1]:
            continue
        if players > 2 or is_quick_to_solve(rules):
            return rules


def _dealt(rng: random.Random) -> Rules:
    rules = Rules(
        dice=rng.choice((1, 1, 2, 2, 3)),
        sides=rng.choice((6, 6, *SIDES)),
        max_rolls=rng.choice((0, 0, 0, 0, 3, 5)),
        life_savers=rng.choice((0, 0, 1, 2)),
        finish=rng.choice(("first", "first", "equal-turns", "rounds")),
    )
    if rules.finish == "rounds":
        rules = replace(rules, rounds=rng.choice(_ROUNDS))
    else:
        rules = replace(rules, target=rng.choice(_TARGETS))
    treats = [_treat(_about(rules, rng), rng) for _ in range(rng.choice((1, 1, 2)))]
    wipes = [Card("double", (rng.choice(faces_of(rules)),), "wipe")] * (rng.random() < 0.2)
    return with_cards(rules, [*wipes, *treats, _about(rules, rng)])


def _about(rules: Rules, rng: random.Random) -> Card:
    """A splat, for some roll."""
    faces = sorted(rng.sample(faces_of(rules), rng.choice((1, 1, 2, 3))))
    total = sum(rng.choices(faces_of(rules), k=rules.dice))
    cards = [Card("any", tuple(faces)), Card("any", (faces[0],)), Card("repeat")]
    return rng.choice(cards + [Card("double"), Card("total", (total,))] * (rules.dice > 1))


def _treat(card: Card, rng: random.Random) -> Card:
    again = rng.random() < 0.3
    if rng.random() < 0.5:
        return replace(card, then="times", amount=rng.choice((2, 2, 3)), again=again)
    return replace(card, then="bonus", amount=rng.choice((10, 15, 20, 25)), again=again)
