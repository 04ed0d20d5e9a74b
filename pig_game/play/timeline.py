"""Shows the beats of a game one after another."""

from collections import deque
from collections.abc import Iterable, Sequence

from pig_game.engine.events import Event, Outcome, Rolled, Saved, TurnBegan, Won
from pig_game.engine.rules import Rules
from pig_game.engine.state import State
from pig_game.engine.step import Step
from pig_game.play import pace
from pig_game.play.adding import Question
from pig_game.play.beats import Beat, throw_of
from pig_game.play.pace import LONG_AGO, Phase
from pig_game.play.view import Throw
from pig_game.strategy.payoff import usual_turn

_ROLLS_KEPT = 20


class Timeline:
    """It holds what has been shown so far. `View` says what each of the fields means."""

    def __init__(self, rules: Rules, log: Sequence[Step], state: State, speed: str) -> None:
        """Begin at `state`, which `log` has led to, with nothing moving."""
        self.speed, self.state = speed, state
        self.usual_turn = usual_turn(rules)
        self.phase = Phase.ANNOUNCING
        self.throw: Throw | None = None
        self.landed: tuple[Throw, ...] = ()
        self.outcome: Outcome | None = None
        self.question: Question | None = None
        self.previous: int | None = None
        self.rescued = False
        self.age = self.turn_age = LONG_AGO
        self._beats: deque[Beat] = deque()
        self._elapsed = self._at_least = 0.0
        self._seconds: float | None = 0.0
        for number, step in enumerate(log, start=1):
            for event in step.events:
                if isinstance(event, Rolled):
                    self.land(throw_of(rules, number, step, event), step.before)
                elif isinstance(event, Outcome):
                    self.outcome = event

    @property
    def progress(self) -> float:
        """How much of the phase has gone by, from 0 to 1."""
        return min(1.0, self._elapsed / self._length) if self._length else 1.0

    @property
    def time_is_up(self) -> bool:
        return self._seconds is not None and self._elapsed >= self._length

    @property
    def to_come(self) -> list[Phase]:
        """The phases of the beats that have yet to be shown."""
        return [beat.phase for beat in self._beats if beat.phase]

    @property
    def has_more(self) -> bool:
        return bool(self._beats)

    def add(self, beats: Iterable[Beat]) -> None:
        self._beats.extend(beats)

    def update(self, dt: float) -> None:
        self._elapsed += dt
        slowness = pace.SLOWNESS[self.speed]
        self.age += dt / slowness if slowness else LONG_AGO
        self.turn_age += dt / slowness if slowness else LONG_AGO

    def advance(self) -> list[Beat]:
        """End this phase, and show beats until one begins another. Return those that were shown."""
        self._elapsed, self._at_least, self.question = 0.0, 0.0, None
        shown = []
        while self._beats:
            beat = self._beats.popleft()
            shown.append(beat)
            self.throw, self.question = beat.throw or self.throw, beat.question
            if beat.event:
                self._show(beat.event)
            self.state = beat.state or self.state
            if beat.phase:
                self.phase = beat.phase
                self._seconds = pace.seconds(beat.phase, beat.event, self.usual_turn, self.rescued)
                break
        return shown

    def rest(self, phase: Phase, at_least: float = 0) -> None:
        """Enter a phase that comes between moves. It lasts `at_least` that long at any speed."""
        self.phase, self._seconds, self._at_least = phase, pace.SECONDS.get(phase), at_least

    def land(self, throw: Throw, before: State) -> None:
        earlier = self.landed[-_ROLLS_KEPT:] if before.turn_total else ()
        self.throw, self.landed, self.rescued = throw, (*earlier, throw), False

    @property
    def _length(self) -> float:
        if self.phase is Phase.ADDED_UP:
            return pace.AFTER_A_SUM
        return max(self._at_least, (self._seconds or 0) * pace.SLOWNESS[self.speed])

    def _show(self, event: Event) -> None:
        just_now = 0.0 if pace.SLOWNESS[self.speed] else LONG_AGO
        if isinstance(event, Rolled) and self.throw:
            self.land(self.throw, self.state)
        if isinstance(event, Saved):
            self.rescued = True
        # A game can be won on someone else's turn, and the winner then takes the stump.
        passes = isinstance(event, TurnBegan | Won) and event.player != self.state.current
        if passes or isinstance(event, TurnBegan):
            self.previous = self.state.current if passes else None
            self.turn_age = just_now
        if isinstance(event, Outcome):
            self.outcome, self.age = event, just_now
