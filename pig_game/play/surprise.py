"""This module deals rules at random, until it has a game that is worth playing."""

import random
from collections.abc import Collection
from dataclasses import replace

from pig_game.engine.cards import Card
from pig_game.engine.deck import cards_of, with_cards
from pig_game.engine.effects import EFFECTS
from pig_game.engine.rules import SIDES, Rules, faces_of
from pig_game.play.game_length import minutes_of
from pig_game.strategy.effort import IsCancelled, never, stop_if
from pig_game.strategy.endless import why_endless
from pig_game.strategy.limits import EFFECTS_SOLVED, is_quick_to_solve
from pig_game.strategy.odds import can_apply
from pig_game.strategy.payoff import prospects

# These are well within two to ten minutes, since the length is an estimate.
_FEWEST_MINUTES = 2.5
_MOST_MINUTES = 7
_LOWEST_CHANCE_TO_SURVIVE = 0.6
_HIGHEST_CHANCE_TO_SURVIVE = 0.93

_TARGETS = (30, 50, 75, 100, 150, 200, 300)
_ROUNDS = (3, 5, 7, 10, 12)
_CHANCE_OF_SOLVED_EFFECTS_ONLY = 0.4
_CHANCE_OF_A_WIPE = 0.2
_CHANCE_OF_ROLLING_AGAIN = 0.3
_CHANCE_OF_A_MISS = 0.3
_CHANCE_OF_A_SECOND_CHANCE = 0.2

# A twist is a card that is not a splat. Each effect that it may have is listed with its amounts.
_TWISTS = {
    "plus": (5, 10, 10, 20),
    "bonus": (15, 20, 25),
    "times": (2, 2, 3),
    "minus": (3, 5, 10),
    "steal": (3, 5, 10),
    "swap": (1,),
    "dare": (1,),
}


def surprise(players: int, rng: random.Random, cancelled: IsCancelled = never) -> Rules:
    """Return new rules.

    For two players the owl can solve them in a few seconds, unless a card is one that it refuses.
    """
    # This is settled first. Solvable rules face one more test, so few would get through otherwise.
    effects = EFFECTS_SOLVED if rng.random() < _CHANCE_OF_SOLVED_EFFECTS_ONLY else tuple(EFFECTS)
    while True:
        stop_if(cancelled)
        rules = _random_rules(effects, rng)
        if _is_worth_playing(rules, players):
            return rules


def _is_worth_playing(rules: Rules, players: int) -> bool:
    """Return whether every card can come up, and the risk and the length are both moderate."""
    survives = prospects(rules, rules.dice).survives
    if not _LOWEST_CHANCE_TO_SURVIVE < survives < _HIGHEST_CHANCE_TO_SURVIVE:
        return False
    if not all(can_apply(rules)) or why_endless(rules):
        return False
    can_be_exact = players == 2 and all(card.then in EFFECTS_SOLVED for card in cards_of(rules))
    if can_be_exact and not is_quick_to_solve(rules):
        return False
    # This comes last, since it is by far the slowest.
    return _FEWEST_MINUTES <= minutes_of(rules, players) <= _MOST_MINUTES


def _random_rules(effects: Collection[str], rng: random.Random) -> Rules:
    # A value that is listed more than once is that much more likely.
    rules = Rules(
        dice=rng.choice((1, 1, 2, 2, 3)),
        sides=rng.choice((6, 6, *SIDES)),
        max_rolls=rng.choice((0, 0, 0, 0, 3, 5)),
        life_savers=rng.choice((0, 0, 1, 2)),
        finish=rng.choice(("first", "first", "equal-turns", "rounds")),
        second_chance=rng.random() < _CHANCE_OF_A_SECOND_CHANCE,
    )
    if rules.finish == "rounds":
        rules = replace(rules, rounds=rng.choice(_ROUNDS))
    else:
        rules = replace(rules, target=rng.choice(_TARGETS))
    return with_cards(rules, _random_cards(rules, effects, rng))


def _random_cards(rules: Rules, effects: Collection[str], rng: random.Random) -> list[Card]:
    """Return perhaps a wipe, then one or two twists, and then a splat, with only these effects."""
    twists = rng.sample([then for then in _TWISTS if then in effects], rng.choice((1, 2, 2)))
    cards = [_random_twist(rules, then, rng) for then in twists]
    if rng.random() < _CHANCE_OF_A_WIPE:
        # This is two of a face: side by side, or one after the other if there is only one die.
        face = rng.choice(faces_of(rules))
        cards.insert(0, Card("double" if rules.dice > 1 else "repeat", (face,), "wipe"))
    splat = "miss" if "miss" in effects and rng.random() < _CHANCE_OF_A_MISS else "bust"
    cards.append(replace(_random_bust(rules, rng), then=splat))
    return cards


def _random_bust(rules: Rules, rng: random.Random) -> Card:
    """Return a card that makes some kind of roll a bust."""
    faces = sorted(rng.sample(faces_of(rules), rng.choice((1, 1, 2, 3))))
    total = sum(rng.choices(faces_of(rules), k=rules.dice))
    cards = [Card("any", tuple(faces)), Card("any", (faces[0],)), Card("repeat")]
    if rules.dice > 1:
        cards += [Card("double"), Card("total", (total,))]
    return rng.choice(cards)


def _random_twist(rules: Rules, then: str, rng: random.Random) -> Card:
    """Return a card that gives some kind of roll this effect."""
    again = rng.random() < _CHANCE_OF_ROLLING_AGAIN
    amount = rng.choice(_TWISTS[then])
    return replace(_random_bust(rules, rng), then=then, amount=amount, again=again)
