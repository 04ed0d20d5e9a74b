"""This module cuts a step into the beats in which it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from pig_game.engine.deck import deciding_card
from pig_game.engine.events import (
    Banked,
    Busted,
    Dared,
    Event,
    Reseated,
    Rolled,
    Saved,
    Scored,
    SecondChance,
    Skipped,
    Swapped,
    TurnBegan,
    Wiped,
    Won,
)
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat
from pig_game.engine.state import State, is_last_round
from pig_game.engine.step import Step
from pig_game.play.adding import Question, worth_asking
from pig_game.play.dares import latest_dare
from pig_game.play.pace import Phase
from pig_game.play.view import Throw
from pig_game.text.dares import Dare

PHASE_OF_EVENT = {
    Scored: Phase.SCORING,
    Swapped: Phase.SWAPPING,
    SecondChance: Phase.CATCHING,
    Skipped: Phase.SKIPPING,
    Busted: Phase.BUSTING,
    Wiped: Phase.WIPING,
    Saved: Phase.SAVING,
    Banked: Phase.BANKING,
    Won: Phase.WINNING,
    TurnBegan: Phase.ANNOUNCING,
}


@dataclass(frozen=True)
class Beat:
    """A beat is what appears as `phase` begins. With no phase, the next beat follows at once."""

    phase: Phase | None
    event: Event | None = None
    state: State | None = None  # as the event leaves it
    throw: Throw | None = None
    question: Question | None = None
    dare: Dare | None = None
    waits: bool = False  # the phase lasts until a person ends it


def throw_of(rules: Rules, number: int, step: Step, rolled: Rolled) -> Throw:
    """Return the dice of one roll. `number` is the step's place in the log, counted from 1."""
    return Throw(
        number=number,
        owners=(rolled.player,) * len(rolled.faces),
        faces=rolled.faces,
        sides=rules.sides,
        card=deciding_card(rules, rolled.faces, step.before.last_sum),
    )


def throw_in(rules: Rules, number: int, step: Step) -> Throw:
    """Return the dice of a step that is a roll."""
    rolled = next(event for event in step.events if isinstance(event, Rolled))
    return throw_of(rules, number, step, rolled)


def beats_of(rules: Rules, log: Sequence[Step], mover: Seat) -> list[Beat]:
    """Return the beats that show the last step of a log, which was made for this seat."""
    number, step = len(log), log[-1]
    adds_up = mover.adds_up and not mover.bot
    beats = []
    for event, state in zip(step.events, step.states, strict=True):
        if isinstance(event, Rolled):
            beats.append(Beat(Phase.ROLLING, throw=throw_of(rules, number, step, event)))
            beats.append(Beat(None, event))
        elif isinstance(event, Reseated):
            beats.append(Beat(None, event, state))
        elif isinstance(event, Scored) and adds_up and worth_asking(event):
            beats.append(Beat(Phase.ADDING_UP, question=Question(event)))
            beats.append(Beat(Phase.ADDED_UP, event, state))
        elif isinstance(event, Dared):
            dare = latest_dare(earlier.events for earlier in log)
            beats.append(Beat(Phase.DARING, event, state, dare=dare, waits=not mover.bot))
        elif _is_ordinary_score(event) and event is step.events[-1]:
            # Keys count again as soon as ordinary dice land.
            beats.append(Beat(None, event, state))
        else:
            beats.append(Beat(PHASE_OF_EVENT[type(event)], event, state))
    if _begins_a_last_round(rules, step):
        beats.append(Beat(Phase.LAST_ROUND))
    return beats


def opening_beats(rules: Rules, state: State, roll_off: list[dict[int, int]]) -> list[Beat]:
    """Return the beats that begin or continue a game: any roll-off, and whose turn it is."""
    beats = []
    for number, faces_by_seat in enumerate(roll_off, start=1):
        throw = Throw(-number, owners=tuple(faces_by_seat), faces=tuple(faces_by_seat.values()))
        beats.append(Beat(Phase.ROLL_OFF, throw=throw))
        beats.append(Beat(Phase.ROLL_OFF_LANDED))
    beats.append(Beat(Phase.ANNOUNCING, TurnBegan(state.current, state.scores)))
    if is_last_round(rules, state):
        beats.append(Beat(Phase.LAST_ROUND))
    return beats


def reopened_beats(rules: Rules, log: Sequence[Step], mover: Seat) -> list[Beat]:
    """Return the beats that ask the last roll's sum or dare again, without throwing its dice."""
    before = log[-1].before
    _flight, _landing, *after_landing = beats_of(rules, log, mover)
    return [Beat(None, TurnBegan(before.current, before.scores)), *after_landing]


def _is_ordinary_score(event: Event) -> bool:
    if not isinstance(event, Scored):
        return False
    return not event.special and not event.must_roll and event.robbed is None


def _begins_a_last_round(rules: Rules, step: Step) -> bool:
    """Return whether the step begins the last round, or one more after a tie."""
    before, after = step.before, step.after
    if after.winner is not None or not is_last_round(rules, after):
        return False
    return not is_last_round(rules, before) or after.round > before.round
