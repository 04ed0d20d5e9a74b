"""This module shows the beats of a game one after another."""

from collections import deque
from collections.abc import Iterable, Sequence

from pig_game.engine.events import Event, Outcome, Rolled, Saved, Scored, Skipped, TurnBegan, Won
from pig_game.engine.rules import Rules
from pig_game.engine.state import State, has_a_roll_that_counts
from pig_game.engine.step import Step
from pig_game.play import pace
from pig_game.play.adding import Question
from pig_game.play.beats import Beat, throw_of
from pig_game.play.pace import LONG_AGO_SECONDS, Phase
from pig_game.play.view import Throw
from pig_game.strategy.payoff import usual_turn
from pig_game.text.dares import Dare

_ROLLS_KEPT = 20


class Timeline:
    """A timeline holds what has been shown so far, and the beats that are still to come.

    `View` says what each of its public fields means.
    """

    def __init__(self, rules: Rules, state: State, speed: str) -> None:
        self._rules = rules
        self.speed = speed
        self.usual_turn = usual_turn(rules)
        self.jump_to((), state)

    def jump_to(self, log: Sequence[Step], state: State) -> None:
        """Show `state`, which `log` has led to, with nothing moving and nothing to come."""
        self.state = state
        self.phase = Phase.ANNOUNCING
        self.throw: Throw | None = None
        self.landed: tuple[Throw, ...] = ()
        self.outcome: Outcome | None = None
        self.scored: Scored | None = None
        self.question: Question | None = None
        self.dare: Dare | None = None
        self.previous: int | None = None
        self.previous_slept = False
        self.rescued = False
        self.age = LONG_AGO_SECONDS
        self.turn_age = LONG_AGO_SECONDS
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0
        self._least_seconds = 0.0
        # The phase lasts this long at normal speed. With None, it lasts until a player ends it.
        self._seconds: float | None = 0.0
        for number, step in enumerate(log, start=1):
            for event in step.events:
                if isinstance(event, Rolled):
                    self.land(throw_of(self._rules, number, step, event), step.before)
                elif isinstance(event, Outcome):
                    self._keep(event)

    @property
    def progress(self) -> float:
        """This is how much of the phase has gone by, from 0 to 1."""
        return min(1.0, self._elapsed / self._length) if self._length else 1.0

    @property
    def time_is_up(self) -> bool:
        return self._seconds is not None and self._elapsed >= self._length

    @property
    def awaits_a_dare(self) -> bool:
        """This is true while a dare is on show that lasts until a person says that it is done."""
        return self.dare is not None and self._seconds is None

    @property
    def to_come(self) -> list[Phase]:
        """These are the phases of the beats that have yet to be shown."""
        return [beat.phase for beat in self._beats if beat.phase]

    @property
    def has_more(self) -> bool:
        """This is true while some beats have yet to be shown."""
        return bool(self._beats)

    def add(self, beats: Iterable[Beat]) -> None:
        """Queue beats behind those that are still to come."""
        self._beats.extend(beats)

    def update(self, dt: float) -> None:
        self._elapsed += dt
        slowness = pace.SLOWNESS[self.speed]
        ageing = dt / slowness if slowness else LONG_AGO_SECONDS
        self.age += ageing
        self.turn_age += ageing

    def advance(self) -> list[Beat]:
        """End this phase, and show beats until one begins another. Return those that were shown."""
        self._elapsed = 0.0
        self._least_seconds = 0.0
        self.question = None
        self.dare = None
        shown = []
        while self._beats:
            beat = self._beats.popleft()
            shown.append(beat)
            self.throw = beat.throw or self.throw
            self.question = beat.question
            self.dare = beat.dare
            if beat.event:
                self._show(beat.event)
            self.state = beat.state or self.state
            if beat.phase:
                self.phase = beat.phase
                seconds = pace.seconds(beat.phase, beat.event, self.usual_turn, self.rescued)
                self._seconds = None if beat.waits else seconds
                break
        return shown

    def rest(self, phase: Phase, at_least: float = 0) -> None:
        """Enter a phase that comes between moves. It lasts `at_least` that long at any speed."""
        self.phase = phase
        self._seconds = pace.SECONDS.get(phase)
        self._least_seconds = at_least

    def land(self, throw: Throw, before: State) -> None:
        """Lay a throw on the table, beside the earlier throws of the same turn."""
        earlier = self.landed[-_ROLLS_KEPT:] if has_a_roll_that_counts(before) else ()
        self.throw = throw
        self.landed = (*earlier, throw)
        self.rescued = False

    @property
    def _length(self) -> float:
        """This is how many seconds the phase lasts at the chosen speed."""
        least = pace.ADDED_UP_SECONDS if self.phase is Phase.ADDED_UP else self._least_seconds
        return max(least, (self._seconds or 0) * pace.SLOWNESS[self.speed])

    def _show(self, event: Event) -> None:
        """Update the fields for an event that appears, while `state` is still the one before it."""
        # At instant speed, every animation is over as soon as it begins.
        just_now = 0.0 if pace.SLOWNESS[self.speed] else LONG_AGO_SECONDS
        if isinstance(event, Rolled) and self.throw:
            self.land(self.throw, self.state)
        if isinstance(event, Saved):
            self.rescued = True
        # A game can be won on someone else's turn, and the winner then takes the stump.
        if isinstance(event, TurnBegan | Skipped | Won) and event.player != self.state.current:
            self.previous = self.state.current
            self.previous_slept = self.phase is Phase.SKIPPING
            self.turn_age = just_now
        elif isinstance(event, TurnBegan):
            self.previous = None
            self.previous_slept = False
            self.turn_age = just_now
        if isinstance(event, Outcome):
            self._keep(event)
            self.age = just_now

    def _keep(self, outcome: Outcome) -> None:
        self.outcome = outcome
        if isinstance(outcome, Scored):
            self.scored = outcome
