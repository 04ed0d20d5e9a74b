"""Which sound goes with what at the table, and when."""

from collections.abc import Iterable
from typing import NamedTuple

from pig_game.engine.events import (
    Banked,
    Busted,
    Event,
    Outcome,
    Saved,
    Scored,
    TurnBegan,
    Wiped,
    Won,
)
from pig_game.play import pace
from pig_game.play.pace import LONG_AGO, Phase, Splat
from pig_game.play.view import Throw, View
from pig_game.ui.render.easing import lerp
from pig_game.ui.scenes.table import physics
from pig_game.ui.scenes.table.frame import (
    BOUNCES,
    CRACK,
    FREEZE,
    IMPACT,
    LOCKED,
    RING_LANDS,
    SLIDE,
    landings,
    pourings,
)
from pig_game.ui.scenes.table.throws import ON_THE_FELT
from pig_game.ui.sound.mixer import Mixer
from pig_game.ui.sprites import dice
from pig_game.ui.sprites.confetti import FIREWORKS

_HIGHEST_CHINK = 14


class SoundCue(NamedTuple):
    at: float  # seconds into a moment, or a share of a throw
    sound: str
    volume: float = 1


class Soundtrack:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._last: View | None = None
        self._of_throw: list[SoundCue] = []
        self._of_outcome: list[SoundCue] = []

    def follow(self, view: View, events: Iterable[Event]) -> None:
        last, self._last = self._last, view
        if view.in_the_air and view.throw:
            if not (last and last.in_the_air and last.throw == view.throw):
                self._of_throw = _throw_cues(view.throw)
            self._of_throw = self._play(self._of_throw, view.progress)
        elif last and (_misses(view) > _misses(last) or view.note not in ("", last.note)):
            self._mixer.play("nope")
        elif last and view.ready and (view.entered, view.dice) != (last.entered, last.dice):
            self._mixer.play("tick")
        if view.phase is Phase.LAST_ROUND and not (last and last.phase is view.phase):
            self._mixer.play("bell")
        for event in events:
            if isinstance(event, TurnBegan):
                self._mixer.play(f"grunt-{view.setup.seats[event.player].colour}", 0.8)
                self._mixer.play("boing", 0.35)
            elif isinstance(event, Outcome):
                # At instant speed there is time for only the first.
                cues = _outcome_cues(view, event)
                self._of_outcome = cues[:1] if view.age >= LONG_AGO else cues
        self._of_outcome = self._play(self._of_outcome, view.age)

    def _play(self, cues: list[SoundCue], now: float) -> list[SoundCue]:
        """Returns those that are still to come."""
        for cue in cues:
            if cue.at <= now:
                self._mixer.play(cue.sound, cue.volume)
        return [cue for cue in cues if cue.at > now]


def _misses(view: View) -> int:
    return view.question.misses if view.question else 0


def _throw_cues(throw: Throw) -> list[SoundCue]:
    count = len(throw.faces)
    cues = [
        SoundCue(0, "rattle", 0.7),
        SoundCue(ON_THE_FELT, "thud" if count < 3 else "clatter", 0.8),
    ]
    if count > dice.FEW:
        return [*cues, SoundCue(0.6, "clatter", 0.6)]
    knocks = physics.throw(count, throw.number).knocks
    return cues + [SoundCue(lerp(ON_THE_FELT, 1, at), "knock", 0.9 * force) for at, force in knocks]


def _outcome_cues(view: View, outcome: Outcome) -> list[SoundCue]:
    """The one that says most comes first."""
    match outcome:
        case Scored():
            return _scoring_cues(view, outcome)
        case Banked():
            coins = pourings(outcome, view.usual_turn, view.rescued)
            first, last = coins[0][1], coins[-1][1]
            cheer = (
                SoundCue(0.1, "cheer", 0.5)
                if outcome.points >= view.usual_turn
                else SoundCue(0.1, "snort", 0.8)
            )
            strokes = [SoundCue(lerp(first, last, n / 3), "scratch", 0.6) for n in range(1, 4)]
            return [SoundCue(first, "coins"), cheer, SoundCue(first, "gallop", 0.6), *strokes]
        case Saved():
            landing = SoundCue(RING_LANDS, "squelch", 0.6)
            laugh = SoundCue(BOUNCES + 0.15, "oink-laugh", 0.7)
            return [SoundCue(BOUNCES, "boing"), SoundCue(0, "gasp", 0.6), landing, laugh]
        case Won():
            bangs = [SoundCue(start, "firework", 0.4) for start, _, _ in FIREWORKS[::2]]
            return [
                SoundCue(0, "fanfare"),
                SoundCue(0, "snap", 0.5),
                SoundCue(0.2, "applause", 0.5),
                *bangs,
            ]
        case Busted() | Wiped():
            return _splat_cues(pace.splat_of(outcome, view.usual_turn), outcome)


def _scoring_cues(view: View, scored: Scored) -> list[SoundCue]:
    """Each coin is a step up the scale, so a long turn climbs."""
    times, per_point = landings(scored.points), 20 / view.usual_turn
    totals = (scored.before + scored.points * number / len(times) for number in range(len(times)))
    steps = (round(total * per_point) for total in totals)
    # At the top the scale drops an octave, and climbs again.
    notes = (step if step <= _HIGHEST_CHINK else _HIGHEST_CHINK - 4 + step % 5 for step in steps)
    chinks = [SoundCue(at, f"chink-{note}", 0.4) for at, note in zip(times, notes, strict=True)]
    oink = f"oink-{min(3, int(2.5 * scored.turn_total / view.usual_turn))}"
    voice = (
        SoundCue(0, "bonus")
        if scored.special or view.phase is Phase.ADDED_UP
        else SoundCue(0.05, oink, 0.7)
    )
    return [voice, *chinks, *[SoundCue(LOCKED, "lock")] * scored.must_roll]


def _splat_cues(splat: Splat, outcome: Busted | Wiped) -> list[SoundCue]:
    if splat is Splat.SMALL:
        return [SoundCue(0.3, "squelch"), SoundCue(0, "slip", 0.6), SoundCue(0.55, "snort", 0.8)]
    fall, wipe = FREEZE * (splat is Splat.LARGE), isinstance(outcome, Wiped)
    cues = [
        SoundCue(fall + 0.1, "long-squeal" if wipe else "squeal", 0.8),
        SoundCue(0, "gasp", 0.6),
        SoundCue(fall + IMPACT, "splat"),
        SoundCue(fall + IMPACT + 0.15, "spill", 0.5 * bool(outcome.stake)),
        SoundCue(2.1 if wipe else fall + 0.9, "oink-laugh", 0.7),
    ]
    if splat is Splat.LARGE:
        cues += [SoundCue(0, "sting", 0.8), SoundCue(fall + IMPACT + 0.2, "groan", 0.4)]
    if wipe:
        cues += [SoundCue(CRACK, "crack"), SoundCue(SLIDE[0], "slide", 0.5)]
    return cues
