"""Plain value iteration, sharing nothing with the solver but the engine's own step function."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np

from pig_game.engine.events import Scored, Wiped
from pig_game.engine.step import Roll, State, step


def outcomes(rules, dice):
    """The chance of each (points, must roll again), and of "bust" and "wipe"."""
    found = Counter()
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) / prod(map(factorial, Counter(faces).values()))
        event = step(rules, State((0, 0)), Roll(faces)).events[1]
        if isinstance(event, Scored):
            found[event.points, event.must_roll] += orders / 6**dice
        else:
            found["wipe" if isinstance(event, Wiped) else "bust"] += orders / 6**dice
    return found


def value_iteration(rules, most_dice=1, settled=1e-11):
    """Win chances as [must roll][mine, theirs, banked + turn total], sweeping until they stop."""
    size = rules.target
    counts = range(1, most_dice + 1) if rules.pick_dice else [rules.dice]
    rolls = [outcomes(rules, dice) for dice in counts]
    values = np.zeros((2, size + 1, size, size))
    values[0, size] = 1
    scores = np.arange(size)
    while True:
        before = values.copy()
        passed = 1 - values[1, scores, scores].T
        for total in range(size, -1, -1):
            banks = slice(total + 1)
            options = []
            for roll in rolls:
                value = roll["bust"] * passed[banks] + roll["wipe"] * passed[0]
                for outcome, chance in roll.items():
                    if not isinstance(outcome, str):
                        points, forced = outcome
                        value += chance * values[int(forced), min(size, total + points), banks]
                options.append(value)
            values[1, total, banks] = rolling = np.max(options, axis=0)
            if total < size:
                holding = passed[total]
                values[0, total, banks] = (
                    holding if rules.one_throw else np.maximum(holding, rolling)
                )
        if np.abs(values - before).max() < settled:
            return values.transpose(0, 2, 3, 1)
