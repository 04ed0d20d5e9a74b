"""One player's chance against one rival, between turns, for each way of finishing."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, Protocol

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.strategy.estimate import estimated_wins
from pig_game.strategy.odds import Floats, is_invented
from pig_game.strategy.payoff import best_paying_dice, good_roll, prospects, usual_rolls, usual_turn
from pig_game.strategy.settle import settle
from pig_game.strategy.throws import Throws, rough_throws
from pig_game.strategy.turns import Cancelled, Turn, Turns

_GRAINS_A_TURN, _MOST_PICKED = 20, 250
_PLANNING_ROUNDS = 6
# Few people play the last rounds well. Counting on that wins about 2 more games in 100 against
# hold-at-20 over five rounds of Pig, and 1 fewer against perfect play.
_HABIT = 0.8
_SAVER = 0.5  # of a usual turn: about what a life saver is worth
_WINDOW, _OVERSHOOT = 100, 3  # grains before the target, and usual turns after it


class Contender(NamedTuple):
    score: int
    savers: int
    turns: int  # that are over
    place: int  # in each round

    def moves_before(self, other: "Contender") -> bool:
        return (self.turns, self.place) < (other.turns, other.place)


class Duel(Protocol):
    def chances(self, me: Contender, rival: Contender, scores: Floats) -> Floats:
        """Mine, if I had each of these scores in place of my own."""


class Solved:
    """First to the target, exactly. The rival is taken to move next."""

    def __init__(self, wins: Floats) -> None:
        self._wins = wins

    def chances(self, me: Contender, rival: Contender, scores: Floats) -> Floats:
        theirs = np.append(self._wins[rival.savers, me.savers, rival.score], 0)
        return 1 - _between(theirs, scores)


class FirstThere:
    """The same, estimated. A life saver counts as a shorter way to go."""

    def __init__(self, rules: Rules) -> None:
        self._wins, self._target = estimated_wins(rules), rules.target
        self._saver = _saver_worth(rules)

    def chances(self, me: Contender, rival: Contender, scores: Floats) -> Floats:
        theirs = round(float(self._helped(np.array(rival.score), rival.savers)))
        chances = 1 - _between(self._wins[theirs], self._helped(scores, me.savers))
        return np.where(scores >= self._target, 1, chances)

    def _helped(self, scores: Floats, savers: int) -> Floats:
        to_go = np.maximum(1, self._target - scores)
        helped: Floats = self._target - np.maximum(1, to_go**2 / (to_go + savers * self._saver))
        return helped


class EqualTurns:
    """The end of the race is solved for rough dice. Far from it, getting there first is what
    counts."""

    def __init__(self, rules: Rules, cancelled: Callable[[], bool]) -> None:
        self._target, self._grain, self._saver = rules.target, grain_of(rules), _saver_worth(rules)
        self._far_off = FirstThere(rules)
        window = min(_WINDOW, math.ceil(rules.target / self._grain))
        self._bottom, turn = rules.target - window * self._grain, usual_turn(rules) / self._grain
        size = window + math.ceil(_OVERSHOOT * turn)
        turns, (mine, theirs) = Turns(_throws(rules, size), size, size), np.indices((size, size))
        decided = (np.maximum(mine, theirs) >= window) & (mine != theirs)

        def best(place: int, passed: Floats, like: Turn | None, roughly: bool) -> Turn:
            turn = turns.best(passed, cancelled, like, roughly)
            if place == 0:
                turn.won[decided] = (mine > theirs)[decided]
                turn.leaves[decided], turn.held[decided], turn.wiped[decided] = 1, 0, 0
            return turn

        self._wins = settle(best, np.array([_first_guess(size, turn)] * 2), _PLANNING_ROUNDS)

    def chances(self, me: Contender, rival: Contender, scores: Floats) -> Floats:
        chances = self._far_off.chances(me, rival, scores)
        if min(me.score, rival.score) >= self._bottom:
            chances = np.where(scores < self._bottom, chances, self._near(me, rival, scores))
        if me.turns == rival.turns:
            decided = np.maximum(scores, rival.score) >= self._target
            return np.where(decided, _by_lead(scores - rival.score), chances)
        return chances

    def _near(self, me: Contender, rival: Contender, scores: Floats) -> Floats:
        # Past the target only the gap counts.
        less = self._bottom + max(0, rival.score - self._target)
        mine, theirs = (scores - less) / self._grain, (rival.score - less) // self._grain
        # Life savers count for more, the longer the race still has to run.
        to_run = max(0, self._target - max(me.score, rival.score)) / self._target
        mine += (me.savers - rival.savers) * self._saver * to_run / self._grain
        table = self._wins[int(me.turns != rival.turns)]
        return _between(table[:, theirs] if me.moves_before(rival) else 1 - table[theirs], mine)


class Rounds:
    """Only the lead matters, so each turn from the last is solved for every lead, for rough dice.

    With `habit`, that share of the rival's turns are played as by someone who always holds where a
    roll stops paying, whatever the score.
    """

    def __init__(self, rules: Rules, cancelled: Callable[[], bool], habit: float = 0) -> None:
        self._rounds, self._grain, self._saver = rules.rounds, grain_of(rules), _saver_worth(rules)
        self._keeps_bank = 1 - usual_rolls(rules)[1]
        turn = usual_turn(rules) / self._grain
        self._widest = math.ceil(turn * (3 + 1.6 * math.sqrt(rules.rounds)))
        leads = np.arange(-self._widest, self._widest + 1.0)
        throws = _throws(rules, len(leads))
        wipes_as_busts = np.array([[1, 1], [0, 0]]) @ throws.losing
        turns = Turns(replace(throws, losing=wipes_as_busts), len(leads), 1)
        points_alone = np.linspace(0, 1, len(leads), endpoint=False)[:, None]
        steady = turns.best(points_alone, cancelled).held[0, 0]
        steady[0] = 1 - steady.sum()

        def best(wins: Floats) -> Floats:
            if cancelled():
                raise Cancelled
            better: Floats = wins + turns.worth(wins[:, None])[:, 0]
            return better

        def rivals_turn(wins: Floats, is_last: bool) -> Floats:
            theirs = 1 - wins[::-1]
            by_habit = np.correlate(np.pad(theirs, (0, len(leads) - 1), "edge"), steady)
            perfect = best(theirs)
            # In the last turn of all, the game stops them as soon as they are ahead.
            by_habit = np.where(is_last & (leads > -turn), perfect, by_habit)
            mine: Floats = 1 - (perfect + habit * (by_habit - perfect))[::-1]
            return mine

        # By whether I am the later in a round, by the turns that are left, and by my lead.
        self._wins = [_by_lead(leads)], [_by_lead(leads)]
        for left in range(1, 2 * rules.rounds + 1):
            mover, other = self._wins[left % 2], self._wins[1 - left % 2]
            mover.append(best(mover[-1]))
            other.append(rivals_turn(other[-1], left == 1) if habit else 1 - mover[-1][::-1])

    def chances(self, me: Contender, rival: Contender, scores: Floats) -> Floats:
        last = max(self._rounds, me.turns, rival.turns)
        mine, theirs = last - me.turns, last - rival.turns
        if not mine + theirs:
            return _by_lead(scores - rival.score)
        # A lead is worth less, the likelier it is to be wiped before the end.
        leads = (scores - rival.score) * self._keeps_bank ** min(mine, theirs)
        leads += self._saver * (min(me.savers, mine) - min(rival.savers, theirs))
        wins = self._wins[me.place > rival.place][mine + theirs]
        return _between(wins, self._widest + leads / self._grain)


def estimated_duels(rules: Rules, cancelled: Callable[[], bool]) -> tuple[Duel, Duel]:
    """One to give win chances, and one to choose moves by."""
    if rules.finish == "rounds":
        return Rounds(rules, cancelled), Rounds(rules, cancelled, _HABIT)
    duel: Duel = FirstThere(rules) if rules.finish == "first" else EqualTurns(rules, cancelled)
    return duel, duel


def grain_of(rules: Rules) -> int:
    """Where there would be too many to plan for, points are counted in steps of this many."""
    if rules.finish != "first":
        return max(1, round(usual_turn(rules) / _GRAINS_A_TURN))
    return math.ceil(rules.target / _MOST_PICKED) if rules.pick_dice and is_invented(rules) else 1


def _throws(rules: Rules, size: int) -> Throws:
    throws = rough_throws(rules, (best_paying_dice(rules, 0, 0),), grain_of(rules), size)
    # A limit that is seldom reached costs much time, and changes little.
    seldom = throws.limit * good_roll(rules) > 2 * usual_turn(rules)
    return replace(throws, limit=0) if seldom else throws


def _first_guess(size: int, turn: float) -> Floats:
    """A lead counts for more, the less there is still to go."""
    turns = (size - np.arange(size)) / min(size, turn)
    lead = (turns - turns[:, None] + 0.2) / np.sqrt(turns + turns[:, None] + 1)
    guess: Floats = 1 / (1 + np.exp(-2.2 * lead))
    return guess


def _saver_worth(rules: Rules) -> float:
    risky = prospects(rules, best_paying_dice(rules, 0, 0))
    return _SAVER * usual_turn(rules) * min(1, 10 * (risky.busts + risky.wipes))


def _by_lead(leads: Floats) -> Floats:
    """When no turns are left. A tie is played on, and counts as a half."""
    return np.heaviside(leads, 0.5)


def _between(table: Floats, places: Floats) -> Floats:
    return np.interp(places, np.arange(len(table)), table)
