"""This is plain value iteration, which shares only the engine's step function with the solver."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, product
from math import factorial, prod

import numpy as np

from pig_game.engine.events import Scored, Wiped
from pig_game.engine.moves import Hold, Roll
from pig_game.engine.state import State, can_hold, opening
from pig_game.engine.step import step


def outcomes(rules, dice):
    """Return the chance of each (points, must roll again), and of "bust" and "wipe"."""
    found = Counter()
    for faces in combinations_with_replacement(range(1, rules.sides + 1), dice):
        orders = factorial(dice) / prod(map(factorial, Counter(faces).values()))
        event = step(rules, State((0, 0)), Roll(faces)).events[1]
        if isinstance(event, Scored):
            found[event.points, event.must_roll] += orders / rules.sides**dice
        else:
            found["wipe" if isinstance(event, Wiped) else "bust"] += orders / rules.sides**dice
    return found


def value_iteration(rules, most_dice=1, settled=1e-11):
    """Return win chances as [must roll][mine, theirs, banked + turn total], once they settle."""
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


def every_state(rules, settled=1e-11):
    """Return the mover's chance in each of the engine's own states, for any fixed dice."""
    throws = Counter(map(tuple, map(sorted, product(range(1, rules.sides + 1), repeat=rules.dice))))
    weights = np.array([*throws.values()]) / rules.sides**rules.dice
    scores = product(range(rules.target), repeat=2)
    states = [opening(rules, pair, 0) for pair in scores]
    numbers = {state: number for number, state in enumerate(states)}

    def place(after):
        """Return a state's index in the values, and 1 if the turn has passed. A win is last."""
        if after.winner is not None:
            return -1, 0
        seen = replace(after, rolls=min(after.rolls, rules.max_rolls))
        if after.current:
            seen = State(after.scores[::-1], life_savers=after.life_savers[::-1])
        most = rules.target - seen.scores[0]
        seen = replace(seen, turn_total=min(seen.turn_total, most))
        if seen not in numbers:
            numbers[seen] = len(states)
            states.append(seen)
        return numbers[seen], after.current

    rolls, holds = [], []
    for state in states:
        rolls.append([place(step(rules, state, Roll(faces)).after) for faces in throws])
        holds.append(place(step(rules, state, Hold()).after) if can_hold(state) else (-1, 1))
    rolls, holds = np.array(rolls), np.array(holds)
    values = np.append(np.full(len(states), 0.5), 1)
    while True:
        both = np.stack([values, 1 - values], axis=1)
        better = np.maximum(both[rolls[..., 0], rolls[..., 1]] @ weights, both[tuple(holds.T)])
        if np.abs(better - values[:-1]).max() < settled:
            return dict(zip(states, better, strict=True))
        # Half a step, or two turns that nearly always bust would swap their errors for ever.
        values[:-1] = (values[:-1] + better) / 2
