"""This module works out when each event of a step is shown, with many pigs acting at once."""

from dataclasses import dataclass

from pig_game.engine.events import (
    Banked,
    Dared,
    Event,
    Outcome,
    RoundBegan,
    Saved,
    Scored,
    Swapped,
    Wiped,
    Won,
)
from pig_game.engine.together.state import TogetherState
from pig_game.engine.together.step import TogetherStep
from pig_game.play import pace
from pig_game.play.beats import PHASE_OF_EVENT


@dataclass
class Cue:
    """A cue is an event with the states on either side of it, and its times at normal speed."""

    event: Event
    before: TogetherState
    after: TogetherState
    starts: float
    ends: float
    is_shown: bool = False


def cues_of(step: TogetherStep, now: float, usual_turn: float) -> list[Cue]:
    """Return a cue for each event of a step, apart from those that end its round or the game.

    Each pig acts out its own events one after another, alongside the other pigs. A steal or a swap
    has the banks to itself, so that every bank changes in the order in which that was decided.
    """
    cues: list[Cue] = []
    befores = (step.before, *step.states)
    for event, before, after in zip(step.events, befores, step.states, strict=False):
        if isinstance(event, RoundBegan | Won):
            break
        starts = max([now, *(cue.ends for cue in cues if _must_wait(event, cue.event))])
        cues.append(Cue(event, before, after, starts, starts + _seconds(event, cues, usual_turn)))
    # All of a throw's dares are done together, once there is nothing else to watch.
    last = max([now, *(cue.ends if touches_a_rival(cue.event) else cue.starts for cue in cues)])
    for cue in cues:
        if isinstance(cue.event, Dared):
            cue.starts = cue.ends = max(last, cue.starts)
    return cues


def touches_a_rival(event: Event) -> bool:
    """Say whether an event is a swap, or a steal that finds something to take."""
    if isinstance(event, Scored):
        return event.robbed is not None and event.extra > 0
    return isinstance(event, Swapped)


def _must_wait(event: Event, earlier: Event) -> bool:
    """Say whether an event can be shown only once an earlier one has ended."""
    if event.player == earlier.player:
        return True
    both_touch_banks = _touches_a_bank(event) and _touches_a_bank(earlier)
    return both_touch_banks and (touches_a_rival(event) or touches_a_rival(earlier))


def _touches_a_bank(event: Event) -> bool:
    return isinstance(event, Banked | Wiped) or touches_a_rival(event)


def _seconds(event: Event, earlier: list[Cue], usual_turn: float) -> float:
    """Return how long an event keeps its pig busy. A dare has a phase of the whole table."""
    if not isinstance(event, Outcome) or isinstance(event, Dared):
        return 0
    rescued = bool(earlier) and isinstance(earlier[-1].event, Saved)
    return pace.seconds(PHASE_OF_EVENT[type(event)], event, usual_turn, rescued) or 0
