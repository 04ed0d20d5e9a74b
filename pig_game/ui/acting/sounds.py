"""This module decides which sounds go with an outcome, and when each plays."""

from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.events import (
    Banked,
    Busted,
    Dared,
    Outcome,
    Saved,
    Scored,
    SecondChance,
    Swapped,
    Wiped,
    Won,
)
from pig_game.play.pace import LONG_AGO_SECONDS, Phase, Splat
from pig_game.play.view import View
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import acted_card
from pig_game.ui.effects import Act, effect_look
from pig_game.ui.render.easing import lerp
from pig_game.ui.sound.mixer import Mixer
from pig_game.ui.sprites.confetti import FIREWORKS

_NOTES_PER_USUAL_TURN = 20
_NOTES_PER_OCTAVE = 5
_HIGHEST_NOTE = 14
_MOST_EXCITED_OINK = 3
_LAUGH_AFTER_BROKEN_BANK_AT = 2.1


class SoundCue(NamedTuple):
    """A cue is a sound that is waiting for its time."""

    at: float  # seconds into an outcome, or a share of a throw
    sound: str
    volume: float = 1


def play_due(mixer: Mixer, cues: list[SoundCue], now: float) -> list[SoundCue]:
    """Play the cues whose time has come, and return the rest."""
    for cue in cues:
        if cue.at <= now:
            mixer.play(cue.sound, cue.volume)
    return [cue for cue in cues if cue.at > now]


def cues_for_outcome(view: View, outcome: Outcome) -> list[SoundCue]:
    """Return the sounds of an outcome. At instant speed there is time for only the first."""
    cues = _all_cues(view, outcome)
    return cues[:1] if view.age >= LONG_AGO_SECONDS else cues


def _all_cues(view: View, outcome: Outcome) -> list[SoundCue]:
    """Return the sounds of an outcome, with the most telling one first."""
    card = acted_card(view)
    match outcome:
        case Scored():
            return _scoring_cues(view, outcome, card)
        case Busted() | Wiped():
            return (
                [*_lullaby_cues(view, outcome), *_splat_cues(view, outcome, card)] if card else []
            )
        case Banked():
            return _banking_cues(view, outcome)
        case Saved():
            return _life_saver_cues()
        case Swapped() | Dared():
            return [SoundCue(0, effect_look(card).sound)] if card else []
        case SecondChance():
            return _second_chance_cues()
        case Won():
            return _winning_cues() if view.celebrates_a_win else [SoundCue(0, "groan", 0.6)]


def _scoring_cues(view: View, scored: Scored, card: Card | None) -> list[SoundCue]:
    """Return a sound from the pig or from the card, and a chink for each coin."""
    # A swap or a dare has its own outcome, which follows this one and brings the card's sound.
    if card and effect_look(card).act not in (Act.WHIRLWIND, Act.DARE):
        cues = [SoundCue(0, effect_look(card).sound)]
    elif view.phase is Phase.ADDED_UP:
        cues = [SoundCue(0, "bonus")]
    else:
        excitement = min(_MOST_EXCITED_OINK, int(2.5 * scored.turn_total / view.usual_turn))
        cues = [SoundCue(0.05, f"oink-{excitement}", 0.7)]
    stake = scored.before
    for at, new_stake in timing.tower_changes(scored):
        if scored.takes_away:
            cues.append(SoundCue(at, "knock", 0.7))
        if scored.points:
            cues.append(SoundCue(at, f"chink-{_note_for(stake, view.usual_turn)}", 0.4))
        stake = new_stake
    if scored.robbed is not None and scored.extra:
        cues.append(SoundCue(timing.EXTRA_COINS_START_AT, "squeal", 0.5))
    if scored.must_roll:
        cues.append(SoundCue(timing.HOLD_LOCKS_AT, "lock"))
    return cues


def _note_for(stake: float, usual_turn: float) -> int:
    """Return a note that climbs with the stake. At the top it drops an octave and climbs again."""
    note = round(stake * (_NOTES_PER_USUAL_TURN / usual_turn))
    if note <= _HIGHEST_NOTE:
        return note
    top_octave_starts = _HIGHEST_NOTE + 1 - _NOTES_PER_OCTAVE
    return top_octave_starts + note % _NOTES_PER_OCTAVE


def _splat_cues(view: View, outcome: Busted | Wiped, card: Card) -> list[SoundCue]:
    splat, look = view.splat_of(outcome), effect_look(card)
    if splat is Splat.SMALL:
        return [SoundCue(0.3, "squelch"), SoundCue(0, "slip", 0.6), SoundCue(0.55, "snort", 0.8)]
    falls_at = timing.fall_starts_at(splat)
    lands_at = falls_at + timing.PIG_HITS_MUD_AT
    cues = [
        SoundCue(falls_at + 0.1, look.sound, 0.8),
        SoundCue(0, "gasp", 0.6),
        SoundCue(lands_at, "splat"),
    ]
    if outcome.stake:
        cues.append(SoundCue(lands_at + 0.15, "spill", 0.5))
    if splat is Splat.LARGE:
        cues.append(SoundCue(0, "sting", 0.8))
        cues.append(SoundCue(lands_at + 0.2, "groan", 0.4))
    if look.act is Act.BREAK_BANK:
        cues.append(SoundCue(timing.BANK_CRACKS_AT, "crack"))
        cues.append(SoundCue(timing.RACER_SLIDES_BACK_AT, "slide", 0.5))
        cues.append(SoundCue(_LAUGH_AFTER_BROKEN_BANK_AT, "oink-laugh", 0.7))
    else:
        cues.append(SoundCue(falls_at + timing.PIG_LAUGHS_AT, "oink-laugh", 0.7))
    return cues


def _lullaby_cues(view: View, outcome: Busted | Wiped) -> list[SoundCue]:
    """Return a lullaby for after the splat, if it costs the player a turn."""
    if not (isinstance(outcome, Busted) and outcome.misses_a_turn):
        return []
    falls_at = timing.fall_starts_at(view.splat_of(outcome))
    return [SoundCue(falls_at + timing.PIG_LAUGHS_AT, "lullaby")]


def _second_chance_cues() -> list[SoundCue]:
    return [
        SoundCue(timing.DICE_TIP_OVER_AT, "phew"),
        SoundCue(0, "gasp", 0.6),
        SoundCue(timing.DICE_REACH_BRINK_AT, "rattle", 0.6),
        SoundCue(timing.DICE_TOSSED_BACK_AT, "boing", 0.6),
    ]


def _banking_cues(view: View, banked: Banked) -> list[SoundCue]:
    flights = timing.flights_to_bank(view, banked)
    first, last = flights[0].lands, flights[-1].lands
    if banked.points >= view.usual_turn:
        reaction = SoundCue(0.1, "cheer", 0.5)
    else:
        reaction = SoundCue(0.1, "snort", 0.8)
    tally_marks = [SoundCue(lerp(first, last, third / 3), "scratch", 0.6) for third in (1, 2, 3)]
    return [SoundCue(first, "coins"), reaction, SoundCue(first, "gallop", 0.6), *tally_marks]


def _life_saver_cues() -> list[SoundCue]:
    return [
        SoundCue(timing.PIG_BOUNCES_AT, "boing"),
        SoundCue(0, "gasp", 0.6),
        SoundCue(timing.RING_LANDS_AT, "squelch", 0.6),
        SoundCue(timing.PIG_BOUNCES_AT + 0.15, "oink-laugh", 0.7),
    ]


def _winning_cues() -> list[SoundCue]:
    cues = [SoundCue(0, "fanfare"), SoundCue(0, "snap", 0.5), SoundCue(0.2, "applause", 0.5)]
    for starts_at, *_appearance in FIREWORKS[::2]:
        cues.append(SoundCue(starts_at, "firework", 0.4))
    return cues
