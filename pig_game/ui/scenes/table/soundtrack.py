"""This module decides which sound goes with what at the table, and when it plays."""

from collections.abc import Iterable

from pig_game.engine.events import (
    Event,
    Outcome,
    Skipped,
    TurnBegan,
)
from pig_game.play.pace import Phase
from pig_game.play.view import Throw, View
from pig_game.ui.acting import timing
from pig_game.ui.acting.sounds import SoundCue, cues_for_outcome, play_due
from pig_game.ui.render.easing import lerp
from pig_game.ui.scenes.table import physics
from pig_game.ui.sound.mixer import Mixer
from pig_game.ui.sprites import dice


class Soundtrack:
    """A soundtrack is shown each view in turn, and plays the sounds that have come due."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._last_view: View | None = None
        self._throw_cues: list[SoundCue] = []
        self._outcome_cues: list[SoundCue] = []

    def follow(self, view: View, events: Iterable[Event]) -> None:
        """Play whatever has come due since the last view, given the events shown since then."""
        last, self._last_view = self._last_view, view
        if view.in_the_air and view.throw:
            is_same_throw = last is not None and last.in_the_air and last.throw == view.throw
            if not is_same_throw:
                self._throw_cues = _cues_for_throw(view.throw)
            self._throw_cues = play_due(self._mixer, self._throw_cues, view.progress)
        elif last:
            self._answer_presses(view, last)
        if view.phase is Phase.LAST_ROUND and (last is None or last.phase is not view.phase):
            self._mixer.play("bell")
        for event in events:
            self._follow_event(view, event)
        self._outcome_cues = play_due(self._mixer, self._outcome_cues, view.age)

    def _answer_presses(self, view: View, last: View) -> None:
        """Play the sound for a press that was refused, or that picked or entered dice."""
        has_new_note = bool(view.note) and view.note != last.note
        if has_new_note or _wrong_answers(view) > _wrong_answers(last):
            self._mixer.play("nope")
        elif view.ready and (view.entered != last.entered or view.dice != last.dice):
            self._mixer.play("tick")

    def _follow_event(self, view: View, event: Event) -> None:
        if isinstance(event, TurnBegan):
            self._mixer.play(f"grunt-{view.setup.seats[event.player].colour}", 0.8)
            self._mixer.play("boing", 0.35)
        elif isinstance(event, Skipped):
            self._mixer.play("snore")
        elif isinstance(event, Outcome):
            self._outcome_cues = cues_for_outcome(view, event)


def _wrong_answers(view: View) -> int:
    return view.question.misses if view.question else 0


def _cues_for_throw(throw: Throw) -> list[SoundCue]:
    count = len(throw.faces)
    cues = [
        SoundCue(0, "rattle", 0.7),
        SoundCue(timing.DICE_HIT_FELT, "thud" if count < 3 else "clatter", 0.8),
    ]
    if count > dice.MAX_IN_ONE_ROW:
        return [*cues, SoundCue(0.6, "clatter", 0.6)]
    for knock in physics.throw(count, throw.number).knocks:
        cues.append(SoundCue(lerp(timing.DICE_HIT_FELT, 1, knock.at), "knock", 0.9 * knock.volume))
    return cues
