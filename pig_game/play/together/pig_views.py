"""This module gives each pig of All together a view of its own, as if the turn were its alone.

So the same code poses a pig, counts its tower and cues its sounds at both tables.
"""

from dataclasses import replace

from pig_game.engine.events import Banked, Busted, Saved, Wiped, Won
from pig_game.engine.seats import Setup
from pig_game.engine.together.state import as_turn_of, seats_in
from pig_game.play.beats import PHASE_OF_EVENT
from pig_game.play.pace import Phase, Splat
from pig_game.play.together.timeline import TogetherTimeline
from pig_game.play.view import View


def view_of_pig(timeline: TogetherTimeline, setup: Setup, seat: int, flight: float | None) -> View:
    """Return one seat's view. `flight` is how far the dice have flown, if they are in the air."""
    pig = timeline.pigs[seat]
    state = as_turn_of(timeline.state, seat)
    if isinstance(pig.outcome, Won):
        state = replace(state, winner=seat)
    phase, progress = _phase_and_progress(timeline, seat, flight)
    return View(
        setup=setup,
        state=state,
        phase=phase,
        progress=progress,
        throw=pig.throw,
        landed=pig.landed,
        outcome=pig.outcome,
        age=timeline.now - pig.outcome_starts,
        turn_age=timeline.now - timeline.round_began,
        rescued=pig.rescued,
        usual_turn=timeline.usual_turn,
        dice=setup.rules.dice,
        # Any splat ends in the mud, and only one that takes everyone may take over the screen.
        splat_size=Splat.LARGE if timeline.everyone_fell else Splat.MEDIUM,
    )


def _phase_and_progress(
    timeline: TogetherTimeline, seat: int, flight: float | None
) -> tuple[Phase, float]:
    """Return what a pig is doing. Whatever ends its turn lasts until the round is over."""
    pig = timeline.pigs[seat]
    if flight is not None and seat in seats_in(timeline.state):
        return Phase.ROLLING, flight
    if pig.outcome and timeline.now < pig.outcome_ends:
        progress = (timeline.now - pig.outcome_starts) / (pig.outcome_ends - pig.outcome_starts)
        return PHASE_OF_EVENT[type(pig.outcome)], progress
    if isinstance(pig.outcome, Banked | Busted | Wiped | Saved | Won):
        return PHASE_OF_EVENT[type(pig.outcome)], 1
    return Phase.WAITING, 1
