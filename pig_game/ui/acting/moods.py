"""This module decides how the pigs, the crowd and the band react to what is on the table."""

import math
from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.play.pace import Phase, Splat
from pig_game.play.view import View
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame, playing_seat
from pig_game.ui.effects import Act
from pig_game.ui.render.easing import progress
from pig_game.ui.sound.band import Band
from pig_game.ui.sprites.crowd import CrowdMood
from pig_game.ui.sprites.heads import Mood, blinking

_REACTION_SECONDS = 2.8
_CHEER_SECONDS = 1
_CROWD_JUMP_HEIGHT = 16
# Each mood lasts until the stake reaches this share of a usual turn.
_MOOD_LIMITS = {Mood.CALM: 0.4, Mood.UNEASY: 0.75, Mood.NERVOUS: 1.3, Mood.TERRIFIED: math.inf}
# A stake feels this many times larger to a computer player than to a person.
_BOT_NERVOUSNESS = {"timid": 2.6, "steady": 0.8, "expert": 0.6}


class Face(NamedTuple):
    """A pig's face has a mood, and may be covered in mud."""

    mood: Mood
    muddy: bool = False


def mood_for_stake(player: Seat, stake: int, usual_turn: float) -> Mood:
    """Return how a pig feels with this many points at stake."""
    if player.bot == "greedy" and stake:
        return Mood.GREEDY
    nervousness = _BOT_NERVOUSNESS.get(player.bot, 1) if player.bot else 1
    felt_stake = stake / usual_turn * nervousness
    return next(mood for mood, limit in _MOOD_LIMITS.items() if felt_stake < limit)


def face_of(frame: TableFrame, seat: int) -> Face:
    """Return the face that a player's pig has on its chip and in the race."""
    view = frame.view
    if frame.is_asleep or seat in view.state.away or sleeps_through_a_turn(frame, seat):
        return Face(Mood.ASLEEP)
    if seat == view.state.winner:
        return Face(Mood.LAUGHING)
    if view.state.winner is not None:
        return Face(Mood.HAPPY if view.celebrates_a_win else Mood.WONDERING)
    is_playing = seat == playing_seat(view)
    if view.outcome and view.outcome.player == seat:
        has_just_played = not is_playing and view.age < _REACTION_SECONDS
        if frame.ending or has_just_played:
            return _face_as_turn_ends(frame)
    mood = mood_for_stake(view.seat, frame.stake, view.usual_turn) if is_playing else Mood.CALM
    return Face(blinking(mood, frame.time, seat))


def sleeps_through_a_turn(frame: TableFrame, seat: int) -> bool:
    """Return whether a player's racer is asleep, from the end of a splat until a turn is missed."""
    state = frame.view.state
    if seat == state.current and frame.view.phase is Phase.SKIPPING:
        return True
    is_still_falling = seat == state.current and frame.is_falling
    return seat in state.missing and state.winner is None and not is_still_falling


def _face_as_turn_ends(frame: TableFrame) -> Face:
    if not frame.splat:
        return Face(Mood.HAPPY)
    if frame.fall_age < timing.PIG_HITS_MUD_AT:
        return Face(Mood.AMAZED)
    if frame.splat is Splat.SMALL:
        return Face(Mood.GIGGLING)
    if frame.fall_age < timing.PIG_LAUGHS_AT:
        return Face(Mood.SPLATTED, muddy=True)
    return Face(Mood.GIGGLING, muddy=True)


def crowd_mood(frame: TableFrame) -> CrowdMood:
    """Return how the crowd looks. It leans in as the stake grows, and jumps at good news."""
    view = frame.view
    if frame.seconds_asleep is not None:
        return CrowdMood("shut", sway=0, rise=-8 * progress(frame.seconds_asleep, 0, 1.5))
    jump = 0 if frame.reduced_motion else _CROWD_JUMP_HEIGHT
    if view.celebrates_a_win:
        return CrowdMood("happy", jump=jump, hats_thrown=None if frame.reduced_motion else view.age)
    if frame.is_falling and frame.fall_age < timing.PIG_LAUGHS_AT:
        return CrowdMood("wide", sway=0, rise=0 if frame.splat is Splat.SMALL else 8)
    if frame.is_falling:
        return CrowdMood("happy", sway=2, jump=jump / 3)
    is_raining = frame.act in (Act.COIN_SHOWER, Act.SECOND_SHOWER) and view.age < _CHEER_SECONDS
    if frame.ending or is_raining:
        return CrowdMood("happy", jump=jump)
    if view.phase is Phase.DARING:
        return CrowdMood("happy", sway=2, jump=jump / 3)
    if view.phase in (Phase.SWAPPING, Phase.CATCHING):
        return CrowdMood("wide", sway=0, rise=8)
    if view.phase is Phase.LAST_ROUND:
        return CrowdMood("wide", jump=jump)
    if _next_roll_could_win(view):
        return CrowdMood("wide", lean=1, sway=0)
    lean = min(1, frame.stake / view.usual_turn)
    return CrowdMood("wide" if lean > 0.9 else "open", lean=lean)


def band_for(frame: TableFrame) -> Band:
    """Return the music, which fills out as the stake grows and stops dead for a large splat."""
    view = frame.view
    if frame.is_asleep or view.state.winner is not None:
        return Band()
    if frame.ending and frame.splat is Splat.LARGE:
        return Band()
    if _next_roll_could_win(view):
        return Band(suspense=0.5)
    return Band(
        rhythm=0.55,
        melody=0.55 * progress(view.stake_ratio, 0.15, 0.4),
        suspense=0.6 * progress(view.stake_ratio, 0.7, 0.9),
        crowd=0.35,
    )


def _next_roll_could_win(view: View) -> bool:
    is_between_turns = view.turn_ending or view.rolling_off or view.phase is Phase.SKIPPING
    return view.could_win and not is_between_turns
