"""How the pigs, the crowd and the band take what is on the table."""

import math

from pig_game.engine.events import Scored
from pig_game.play.pace import Phase, Splat
from pig_game.play.view import View
from pig_game.ui.render.easing import progress
from pig_game.ui.scenes.table.frame import IMPACT, TableFrame
from pig_game.ui.sound.band import Band
from pig_game.ui.sprites.crowd import CrowdMood
from pig_game.ui.sprites.heads import Mood, blinking

_FEELING_LASTS = 2.8
_NERVES = ((0.4, Mood.CALM), (0.75, Mood.UNEASY), (1.3, Mood.NERVOUS), (math.inf, Mood.TERRIFIED))
# How soon each computer pig starts to sweat, beside a person.
_JUMPINESS = {"timid": 2.6, "steady": 0.8, "expert": 0.6}


def feeling(view: View, stake: int) -> Mood:
    """The face of the pig whose turn it is."""
    if view.seat.bot == "greedy" and stake:
        return Mood.GREEDY
    stake_ratio = stake / view.usual_turn * _JUMPINESS.get(view.seat.bot or "", 1)
    return next(mood for below, mood in _NERVES if stake_ratio < below)


def face_of(frame: TableFrame, seat: int) -> tuple[Mood, bool]:
    """Any pig's small face, and whether it is muddy."""
    view, outcome = frame.view, frame.view.outcome
    if frame.asleep is not None or seat in view.state.away:
        return Mood.ASLEEP, False
    if view.state.winner is not None:
        return Mood.LAUGHING if seat == view.state.winner else Mood.HAPPY, False
    own_turn = seat == view.state.current and not view.rolling_off
    if (
        outcome
        and outcome.player == seat
        and (frame.ending or (view.age < _FEELING_LASTS and not own_turn))
    ):
        if not frame.splat:
            return Mood.HAPPY, False
        if frame.fall < IMPACT:
            return Mood.AMAZED, False
        return (
            Mood.SPLATTED if frame.fall < 0.9 and frame.splat > Splat.SMALL else Mood.GIGGLING,
            frame.splat > Splat.SMALL,
        )
    mood = feeling(view, frame.stake) if own_turn else Mood.CALM
    return blinking(mood, frame.time, seat), False


def stir_of(frame: TableFrame) -> CrowdMood:
    view, outcome = frame.view, frame.view.outcome
    if frame.asleep is not None:
        return CrowdMood("shut", sway=0, rise=-8 * progress(frame.asleep, 0, 1.5))
    jump = 0 if frame.reduced_motion else 16
    if view.state.winner is not None:
        return CrowdMood("happy", jump=jump, hats_thrown=None if frame.reduced_motion else view.age)
    if frame.ending and frame.splat:
        if frame.fall < 0.9:
            return CrowdMood("wide", sway=0, rise=8 * (frame.splat > Splat.SMALL))
        return CrowdMood("happy", sway=2, jump=jump / 3)
    if frame.ending or (isinstance(outcome, Scored) and outcome.special and view.age < 1):
        return CrowdMood("happy", jump=jump)
    if view.phase is Phase.LAST_ROUND:
        return CrowdMood("wide", jump=jump)
    if is_hushed(view):
        return CrowdMood("wide", lean=1, sway=0)
    lean = min(1, frame.stake / view.usual_turn)
    return CrowdMood("wide" if lean > 0.9 else "open", lean)


def is_hushed(view: View) -> bool:
    return view.could_win and not (view.turn_ending or view.rolling_off)


def band_for(frame: TableFrame) -> Band:
    """Quiet, and fuller as the stake grows. It stops dead for a large splat."""
    view = frame.view
    if frame.asleep is not None or view.state.winner is not None:
        return Band()
    if frame.ending and frame.splat is Splat.LARGE:
        return Band()
    if is_hushed(view):
        return Band(suspense=0.5)
    return Band(
        0.55,
        0.55 * progress(view.stake_ratio, 0.15, 0.4),
        0.6 * progress(view.stake_ratio, 0.7, 0.9),
        0.35,
    )
