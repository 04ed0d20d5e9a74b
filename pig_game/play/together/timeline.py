"""This module keeps what has been shown of a game of All together, and what is still to come."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pig_game.engine.deck import deciding_card
from pig_game.engine.events import (
    AnyEvent,
    Banked,
    Busted,
    Dared,
    Event,
    Outcome,
    Reseated,
    Rolled,
    RoundBegan,
    Saved,
    Wiped,
    Won,
)
from pig_game.engine.moves import RollTogether
from pig_game.engine.rules import Rules
from pig_game.engine.together.state import (
    TogetherState,
    as_turn_of,
    put_out,
    turn_of,
    with_turn,
)
from pig_game.engine.together.step import TogetherStep, faces_by_seat
from pig_game.play.pace import LONG_AGO_SECONDS
from pig_game.play.together.cues import Cue, cues_of, touches_a_rival
from pig_game.play.view import Throw
from pig_game.strategy.payoff import usual_turn

# With one roll for all, eight pigs can steal in one throw. So long a show is played faster.
_LONGEST_UNHURRIED_SECONDS = 4.0
_MOST_HURRY = 3.0


@dataclass
class PigsRound:
    """This is what has been shown of one pig's round."""

    throw: Throw | None = None  # the latest, which may still be in the air
    landed: tuple[Throw, ...] = ()
    outcome: Outcome | None = None
    outcome_starts: float = -LONG_AGO_SECONDS
    outcome_ends: float = -LONG_AGO_SECONDS
    rescued: bool = False


class TogetherTimeline:
    """A timeline shows each cue when its time comes. `now` is in seconds at normal speed."""

    def __init__(self, rules: Rules, state: TogetherState, log: Sequence[TogetherStep]) -> None:
        """Show the game as it stands after `log`, with nothing moving and nothing to come."""
        self._rules = rules
        self.usual_turn = usual_turn(rules)
        self.now = 0.0
        self.state = log[0].before if log else state
        self.pigs = [PigsRound() for _seat in self.state.scores]
        self.bank_movers = list(range(len(self.pigs)))
        self.round_began = -LONG_AGO_SECONDS
        self.muddy: tuple[int, ...] = ()
        self.everyone_fell = False
        self.darers: list[int] = []  # those whose dare has been shown and has yet to be done
        self._cues: list[Cue] = []
        self._unreported: deque[Cue] = deque()
        self._endings: deque[tuple[RoundBegan | Won, TogetherState]] = deque()
        self._state_when_settled = state
        self._hurry = 1.0
        self._shown: list[AnyEvent] = []
        self._reportable: list[AnyEvent] = []
        for number, step in enumerate(log, start=1):
            self._replay(number, step)

    @property
    def is_settled(self) -> bool:
        """This is true once every cue has begun, and every steal and swap has ended."""
        return all(
            cue.is_shown and (cue.ends <= self.now or not touches_a_rival(cue.event))
            for cue in self._cues
        )

    @property
    def has_an_ending(self) -> bool:
        """This is true if the round or the game has ended, and that has yet to be shown."""
        return bool(self._endings)

    @property
    def seconds_until_still(self) -> float:
        """The last pig finishes acting out its outcome in this many seconds."""
        return max(pig.outcome_ends for pig in self.pigs) - self.now

    def take_shown(self) -> list[AnyEvent]:
        """Return the events that have appeared on screen since the last call."""
        events, self._shown = self._shown, []
        return events

    def take_reportable(self) -> list[AnyEvent]:
        """Return the same events as `take_shown`, but in the order in which they were decided."""
        events, self._reportable = self._reportable, []
        return events

    def throw(self, number: int, step: TogetherStep, move: RollTogether) -> None:
        """Put a throw's dice in the air. `number` is its place in the log, counted from 1."""
        for seat, faces in faces_by_seat(step.before, move).items():
            card = deciding_card(self._rules, faces, turn_of(step.before, seat).last_sum)
            owners = (seat,) * len(faces)
            self.pigs[seat].throw = Throw(number, owners, faces, self._rules.sides, card)

    def add(self, step: TogetherStep) -> None:
        """Begin to show a step. If it is a throw, its dice land now."""
        self._cues = cues_of(step, self.now, self.usual_turn)
        self._unreported = deque(self._cues)
        self._state_when_settled = step.after
        for event, state in zip(step.events, step.states, strict=True):
            if isinstance(event, RoundBegan | Won):
                self._endings.append((event, state))
        seconds = max(cue.ends for cue in self._cues) - self.now
        self._hurry = min(_MOST_HURRY, max(1, seconds / _LONGEST_UNHURRIED_SECONDS))
        splats = [event for event in step.events if isinstance(event, Busted | Wiped)]
        self.everyone_fell = len(splats) == len(step.before.turns) > 1
        self.advance(0)

    def advance(self, seconds: float) -> None:
        """Let time pass, and show the cues whose time has come."""
        self.now += seconds if self.is_settled else seconds * self._hurry
        due = [cue for cue in self._cues if not cue.is_shown and cue.starts <= self.now]
        for cue in sorted(due, key=lambda cue: cue.starts):
            self._show(cue)
        while self._unreported and self._unreported[0].is_shown:
            self._reportable.append(self._unreported.popleft().event)
        if self._cues and self.is_settled:
            self._cues = []
            # A turn with no points can end with no event to say so.
            nobody_in = replace(self.state, turns=())
            self.state = nobody_in if self._endings else self._state_when_settled

    def show_ending(self) -> None:
        """Show the start of the next round, or else all of the winners."""
        event, self.state = self._endings.popleft()
        self._shown.append(event)
        self._reportable.append(event)
        if isinstance(event, RoundBegan):
            outcomes = enumerate(pig.outcome for pig in self.pigs)
            self.muddy = tuple(seat for seat, last in outcomes if isinstance(last, Busted | Wiped))
            self.pigs = [PigsRound() for _pig in self.pigs]
            self.round_began = self.now
            self.everyone_fell = False
            return
        winner = self.pigs[event.player]
        self.pigs[event.player] = PigsRound(winner.throw, outcome=event, outcome_starts=self.now)
        if self._endings:
            self.show_ending()

    def _replay(self, number: int, step: TogetherStep) -> None:
        """Take a step as having been shown long ago."""
        if isinstance(step.move, RollTogether):
            self.throw(number, step, step.move)
        self.add(step)
        while not self.is_settled:
            self.advance(LONG_AGO_SECONDS)
        while self._endings:
            self.show_ending()
        self.advance(LONG_AGO_SECONDS)
        self.darers = []
        self._shown = []
        self._reportable = []

    def _show(self, cue: Cue) -> None:
        cue.is_shown = True
        self._shown.append(cue.event)
        if isinstance(cue.event, Reseated):
            self._show_new_seating(cue)
            return
        pig = self.pigs[cue.event.player]
        if isinstance(cue.event, Rolled):
            pig.landed = (pig.throw,) if pig.throw else ()
        elif isinstance(cue.event, Dared):
            self.darers.append(cue.event.player)
        elif isinstance(cue.event, Outcome):
            pig.outcome = cue.event
            pig.outcome_starts, pig.outcome_ends = cue.starts, cue.ends
            pig.rescued = pig.rescued or isinstance(cue.event, Saved)
            self._apply(cue.event, cue)

    def _show_new_seating(self, cue: Cue) -> None:
        self.state = cue.after
        seat = cue.event.player
        if seat == len(self.pigs):
            self.pigs.append(PigsRound())
            self.bank_movers.append(seat)
        elif seat in cue.after.away:
            self.pigs[seat] = PigsRound()

    def _apply(self, event: Event, cue: Cue) -> None:
        """Change the state on show by what one event did, though earlier ones may still wait."""
        before, after, shown = cue.before, cue.after, self.state
        for seat, score in enumerate(after.scores):
            if score != before.scores[seat]:
                self.bank_movers[seat] = event.player
        turn = replace(
            as_turn_of(after, event.player),
            scores=_with_changes(shown.scores, before.scores, after.scores),
            life_savers=_with_changes(shown.life_savers, before.life_savers, after.life_savers),
            missing=(*shown.missing, *(set(after.missing) - set(before.missing))),
        )
        self.state = with_turn(shown, turn)
        if isinstance(event, Banked | Busted | Wiped):
            self.state = put_out(self.state, event.player)


def _with_changes(
    shown: tuple[int, ...], before: tuple[int, ...], after: tuple[int, ...]
) -> tuple[int, ...]:
    """Return the numbers on show, with those replaced that differ between `before` and `after`."""
    return tuple(
        kept if old == new else new for kept, old, new in zip(shown, before, after, strict=True)
    )
