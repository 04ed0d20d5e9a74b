"""This module decides which sounds are heard when several pigs act at once."""

from collections.abc import Sequence

from pig_game.engine.events import AnyEvent, Dared, Outcome, RoundBegan, Scored
from pig_game.engine.state import is_last_round
from pig_game.play.together.view import TablePhase, TogetherView
from pig_game.ui.acting.frame import acted_card
from pig_game.ui.acting.sounds import SoundCue, cues_for_outcome, play_due
from pig_game.ui.sound.mixer import Mixer

_DRUM_BURSTS = 8
# The times of these cues are shares of the phase.
_PHASE_CUES = {
    TablePhase.DRUM_ROLL: [
        SoundCue(burst / _DRUM_BURSTS, "drum", 0.4 + 0.07 * burst) for burst in range(_DRUM_BURSTS)
    ],
    TablePhase.FLYING: [
        SoundCue(0, "rattle", 0.7),
        SoundCue(0.58, "clatter", 0.8),
        SoundCue(0.84, "thud", 0.5),
    ],
    TablePhase.DARING: [SoundCue(0, "ta-da")],
}


class TogetherSoundtrack:
    """This soundtrack is shown each view in turn, and plays the sounds that have come due."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._last_view: TogetherView | None = None
        self._phase_cues: list[SoundCue] = []
        self._cues_by_seat: dict[int, list[SoundCue]] = {}

    def follow(self, view: TogetherView, events: Sequence[AnyEvent]) -> None:
        """Play whatever has come due since the last view, given the events shown since then."""
        last, self._last_view = self._last_view, view
        if last is None or last.phase is not view.phase:
            self._phase_cues = _PHASE_CUES.get(view.phase, [])
        self._phase_cues = play_due(self._mixer, self._phase_cues, view.progress)
        if last:
            self._answer_changes(view, last)
        if any(isinstance(event, RoundBegan) for event in events):
            self._mixer.play("snore" if view.state.asleep else "boing", 0.6)
        for outcome in _worth_hearing(view, events):
            self._cues_by_seat[outcome.player] = cues_for_outcome(
                view.pigs[outcome.player], outcome
            )
        for seat, cues in self._cues_by_seat.items():
            age = view.pigs[seat].age if seat < len(view.pigs) else 0
            self._cues_by_seat[seat] = play_due(self._mixer, cues, age)

    def _answer_changes(self, view: TogetherView, last: TogetherView) -> None:
        """Play the sound for a refused press, an entered face, a claimed key or the last round."""
        if view.note and view.note != last.note:
            self._mixer.play("nope")
        elif view.ready and view.entered != last.entered:
            self._mixer.play("tick")
        if last.claimer is not None and view.keys[last.claimer]:
            self._mixer.play(f"grunt-{view.setup.seats[last.claimer].colour}")
        rules = view.setup.rules
        is_last, was_last = is_last_round(rules, view.state), is_last_round(rules, last.state)
        if is_last and not was_last and view.state.turns:
            self._mixer.play("bell")


def _worth_hearing(view: TogetherView, events: Sequence[AnyEvent]) -> list[Outcome]:
    """Return one outcome of each kind, the largest, since eight alike would only be louder."""
    outcomes = [
        event for event in events if isinstance(event, Outcome) and not isinstance(event, Dared)
    ]
    outcomes.sort(key=lambda outcome: outcome.turn_total if isinstance(outcome, Scored) else 0)
    by_kind = {
        (type(outcome), acted_card(view.pigs[outcome.player])): outcome for outcome in outcomes
    }
    return list(by_kind.values())
