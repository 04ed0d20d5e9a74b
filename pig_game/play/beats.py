"""A step, cut into the beats in which it is shown."""

from dataclasses import dataclass

from pig_game.engine.deck import deciding_card
from pig_game.engine.events import (
    Banked,
    Busted,
    Event,
    Reseated,
    Rolled,
    Saved,
    Scored,
    TurnBegan,
    Wiped,
    Won,
)
from pig_game.engine.rules import Rules
from pig_game.engine.state import State, is_last_round
from pig_game.engine.step import Step
from pig_game.play.adding import Question, worth_asking
from pig_game.play.pace import Phase
from pig_game.play.view import Throw

_PHASES = {
    Scored: Phase.SCORING,
    Busted: Phase.BUSTING,
    Wiped: Phase.WIPING,
    Saved: Phase.SAVING,
    Banked: Phase.BANKING,
    Won: Phase.WINNING,
    TurnBegan: Phase.ANNOUNCING,
}


@dataclass(frozen=True)
class Beat:
    """What appears as `phase` begins. With no phase, the next beat follows at once."""

    phase: Phase | None
    event: Event | None = None
    state: State | None = None  # as the event leaves it
    throw: Throw | None = None
    question: Question | None = None


def throw_of(rules: Rules, number: int, step: Step, rolled: Rolled) -> Throw:
    card = deciding_card(rules, rolled.faces, step.before.last_sum)
    return Throw(number, (rolled.player,) * len(rolled.faces), rolled.faces, rules.sides, card)


def beats_of(rules: Rules, number: int, step: Step, adds_up: bool) -> list[Beat]:
    beats = []
    for event, state in zip(step.events, step.states, strict=True):
        if isinstance(event, Rolled):
            beats += [
                Beat(Phase.ROLLING, throw=throw_of(rules, number, step, event)),
                Beat(None, event),
            ]
            continue
        if isinstance(event, Reseated):
            beats.append(Beat(None, event, state))
            continue
        phase: Phase | None = _PHASES[type(event)]
        if isinstance(event, Scored):
            if adds_up and worth_asking(event):
                beats.append(Beat(Phase.ADDING_UP, question=Question(event)))
                phase = Phase.ADDED_UP
            elif event is step.events[-1] and not (event.special or event.must_roll):
                # Keys count again as soon as ordinary dice land.
                phase = None
        beats.append(Beat(phase, event, state))
    return beats + [Beat(Phase.LAST_ROUND)] * _begins_a_last_round(rules, step)


def _begins_a_last_round(rules: Rules, step: Step) -> bool:
    """After a tie there is another."""
    before, after = step.before, step.after
    news = not is_last_round(rules, before) or after.round > before.round
    return news and after.winner is None and is_last_round(rules, after)


def roll_off_beats(rounds: list[dict[int, int]]) -> list[Beat]:
    beats = []
    for number, faces in enumerate(rounds, start=1):
        throw = Throw(-number, tuple(faces), tuple(faces.values()))
        beats += [Beat(Phase.ROLL_OFF, throw=throw), Beat(Phase.ROLL_OFF_LANDED)]
    return beats
