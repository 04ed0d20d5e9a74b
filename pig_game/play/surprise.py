"""This module deals rules at random, until it has a game that is worth playing."""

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

# These are well within two to ten minutes, since the length is an estimate.
_FEWEST_MINUTES = 2.5
_MOST_MINUTES = 7
_LOWEST_CHANCE_TO_SURVIVE = 0.6
_HIGHEST_CHANCE_TO_SURVIVE = 0.93

_TARGETS = (30, 50, 75, 100, 150, 200, 300)
_ROUNDS = (3, 5, 7, 10, 12)
_CHANCE_OF_A_WIPE = 0.2
_CHANCE_OF_ROLLING_AGAIN = 0.3
_CHANCE_OF_MULTIPLYING = 0.5


def surprise(players: int, rng: random.Random, cancelled: IsCancelled = never) -> Rules:
    """Return new rules. For two players, the owl can solve them in a few seconds."""
    while True:
        stop_if(cancelled)
        rules = _random_rules(rng)
        if _is_worth_playing(rules, players):
            return rules


def _is_worth_playing(rules: Rules, players: int) -> bool:
    """Return whether every card can come up, and the risk and the length are both moderate."""
    survives = prospects(rules, rules.dice).survives
    if not _LOWEST_CHANCE_TO_SURVIVE < survives < _HIGHEST_CHANCE_TO_SURVIVE:
        return False
    if not all(can_apply(rules)) or why_endless(rules):
        return False
    if not _FEWEST_MINUTES <= minutes_of(rules, players) <= _MOST_MINUTES:
        return False
    return players > 2 or is_quick_to_solve(rules)


def _random_rules(rng: random.Random) -> Rules:
    # A value that is listed more than once is that much more likely.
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
    return with_cards(rules, _random_cards(rules, rng))


def _random_cards(rules: Rules, rng: random.Random) -> list[Card]:
    """Return perhaps a wipe, then one or two treats, and then a splat."""
    number_of_treats = rng.choice((1, 1, 2))
    cards = [_random_treat(rules, rng) for _ in range(number_of_treats)]
    wipe = Card("double", (rng.choice(faces_of(rules)),), "wipe")
    if rng.random() < _CHANCE_OF_A_WIPE:
        cards.insert(0, wipe)
    cards.append(_random_splat(rules, rng))
    return cards


def _random_splat(rules: Rules, rng: random.Random) -> Card:
    """Return a card that makes some kind of roll a splat."""
    faces = sorted(rng.sample(faces_of(rules), rng.choice((1, 1, 2, 3))))
    total = sum(rng.choices(faces_of(rules), k=rules.dice))
    cards = [Card("any", tuple(faces)), Card("any", (faces[0],)), Card("repeat")]
    if rules.dice > 1:
        cards += [Card("double"), Card("total", (total,))]
    return rng.choice(cards)


def _random_treat(rules: Rules, rng: random.Random) -> Card:
    """Return a card that multiplies some kind of roll, or gives a bonus for it."""
    card = _random_splat(rules, rng)
    again = rng.random() < _CHANCE_OF_ROLLING_AGAIN
    if rng.random() < _CHANCE_OF_MULTIPLYING:
        return replace(card, then="times", amount=rng.choice((2, 2, 3)), again=again)
    return replace(card, then="bonus", amount=rng.choice((10, 15, 20, 25)), again=again)
