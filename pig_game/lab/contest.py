"""Whose plan wins? Each trial is a whole game, and the plans take turns to start."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pig_game.engine.moves import Hold, Roll
from pig_game.engine.rules import Rules
from pig_game.engine.state import State, can_hold, opening
from pig_game.engine.step import step
from pig_game.strategy.bots import Bot, make_bot
from pig_game.text import lab as say
from pig_game.text.names import bot_name

HOLD_AT, STOP_AFTER = "hold-at", "stop-after"
# Two equal plans are further apart than this many standard errors in 1 contest of 20.
_TRUSTED = 1.96
_DICE_AT_ONCE = 512


@dataclass(frozen=True)
class Plan:
    kind: str  # one of those two, or a computer pig
    number: int = 0

    @property
    def name(self) -> str:
        words = {HOLD_AT: say.hold_at, STOP_AFTER: say.stop_after}.get(self.kind)
        return words(self.number) if words else bot_name(self.kind)


class Contest:
    def __init__(self, rules: Rules, plans: tuple[Plan, Plan], rng: "np.random.Generator") -> None:
        self.rules, self.plans, self._rng = rules, plans, rng
        self.wins = [0, 0]
        self.winners = bytearray()
        self.state = opening(rules, (0, 0), 0)
        self._faces: list[int] = []
        self._turns = self._play()

    @property
    def trials(self) -> int:
        return sum(self.wins)

    @property
    def leader(self) -> int | None:
        """None if the gap is too small to trust."""
        if abs(self.wins[0] - self.wins[1]) <= 2 * self.trials * doubt(self.trials):
            return None
        return self.wins.index(max(self.wins))

    @property
    def finding(self) -> str:
        leader = None if self.leader is None else self.plans[self.leader].name
        return say.contest(leader, max(self.wins), min(self.wins))

    def play_a_turn(self) -> None:
        """Or part of one, if it is very long."""
        next(self._turns)

    def _play(self) -> Iterator[None]:
        while True:
            seed = int(self._rng.integers(2**32))
            bots = [self._bot(plan, seed) for plan in self.plans]
            self.state, rolls = opening(self.rules, (0, 0), self.trials % 2), 0
            while (state := self.state).winner is None:
                bot = bots[state.current]
                dice = bot.choose(state) if bot else self._by_plan(state, rolls)
                self.state = step(
                    self.rules, state, Roll(self._throw(dice)) if dice else Hold()
                ).after
                rolls = rolls + 1 if self.state.turn_total else 0
                if self.state.winner is None and not rolls % 50:
                    yield
            self.wins[state.winner] += 1
            self.winners.append(state.winner)
            yield

    def _bot(self, plan: Plan, seed: int) -> Bot | None:
        return None if plan.kind in (HOLD_AT, STOP_AFTER) else make_bot(plan.kind, self.rules, seed)

    def _by_plan(self, state: State, rolls: int) -> int:
        plan = self.plans[state.current]
        enough = (state.turn_total if plan.kind == HOLD_AT else rolls) >= plan.number
        return 0 if enough and can_hold(state) else self.rules.dice

    def _throw(self, dice: int) -> tuple[int, ...]:
        if len(self._faces) < dice:
            self._faces = self._rng.integers(1, self.rules.sides + 1, _DICE_AT_ONCE).tolist()
        return tuple(self._faces.pop() for _ in range(dice))


def doubt(games: int) -> float:
    """How far from a half luck alone often puts a share of that many games."""
    return _TRUSTED / 2 / math.sqrt(max(1, games))
