"""How the pigs, the crowd and the band take what is on the table."""

import math

from pig_game.engine.events import Scored
from pig_game.play.pace import Phase, Splat
from pig_game.play.view import View
from pig_game.ui.render.easing import share
from pig_game.ui.scenes.table.shot import IMPACT, Shot
from pig_game.ui.sound.band import Band
from pig_game.ui.sprites.crowd import Stir
from pig_game.ui.sprites.heads import Mood, blinking

_FEELING_LASTS = 2.8
_NERVES = ((0.4, Mood.CALM), (0.75, Mood.UNEASY), (1.3, Mood.NERVOUS), (math.inf, Mood.TERRIFIED))
# How soon each computer pig starts to sweat, beside a person.
_JUMPINESS = {"timid": 2.6, "steady": 0.8, "expert": 0.6}


def feeling(view: View, stake: int) -> Mood:
    """The face of the pig whose turn it is."""
    if view.seat.bot == "greedy" and stake:
        return Mood.GREEDY
    nerves = stake / view.usual_turn * _JUMPINESS.get(view.seat.bot or "", 1)
    return next(mood for below, mood in _NERVES if nerves < below)


def face_of(shot: Shot, seat: int) -> tuple[Mood, bool]:
    """Any pig's small face, and whether it is muddy."""
    view, moment = shot.view, shot.view.moment
    if shot.asleep is not None or seat in view.state.away:
        return Mood.ASLEEP, False
    if view.state.winner is not None:
        return Mood.LAUGHING if seat == view.state.winner else Mood.HAPPY, False
    own_turn = seat == view.state.current and not view.rolling_off
    if (
        moment
        and moment.player == seat
        and (shot.ending or (view.age < _FEELING_LASTS and not own_turn))
    ):
        if not shot.splat:
            return Mood.HAPPY, False
        if shot.fall < IMPACT:
            return Mood.AMAZED, False
        return (
            Mood.SPLATTED if shot.fall < 0.9 and shot.splat > Splat.SMALL else Mood.GIGGLING,
            shot.splat > Splat.SMALL,
        )
    mood = feeling(view, shot.stake) if own_turn else Mood.CALM
    return blinking(mood, shot.time, seat), False


def stir_of(shot: Shot) -> Stir:
    view, moment = shot.view, shot.view.moment
    if shot.asleep is not None:
        return Stir("shut", sway=0, rise=-8 * share(shot.asleep, 0, 1.5))
    jump = 0 if shot.still else 16
    if view.state.winner is not None:
        return Stir("happy", jump=jump, hats_thrown=None if shot.still else view.age)
    if shot.ending and shot.splat:
        if shot.fall < 0.9:
            return Stir("wide", sway=0, rise=8 * (shot.splat > Splat.SMALL))
        return Stir("happy", sway=2, jump=jump / 3)
    if shot.ending or (isinstance(moment, Scored) and moment.special and view.age < 1):
        return Stir("happy", jump=jump)
    if view.phase is Phase.LAST_ROUND:
        return Stir("wide", jump=jump)
    if is_hushed(view):
        return Stir("wide", lean=1, sway=0)
    lean = min(1, shot.stake / view.usual_turn)
    return Stir("wide" if lean > 0.9 else "open", lean)


def is_hushed(view: View) -> bool:
    return view.could_win and not (view.turn_ending or view.rolling_off)


def band_for(shot: Shot) -> Band:
    """Quiet, and fuller as the stake grows. It stops dead for a large splat."""
    view = shot.view
    if shot.asleep is not None or view.state.winner is not None:
        return Band()
    if shot.ending and shot.splat is Splat.LARGE:
        return Band()
    if is_hushed(view):
        return Band(suspense=0.5)
    return Band(
        0.55, 0.55 * share(view.nerves, 0.15, 0.4), 0.6 * share(view.nerves, 0.7, 0.9), 0.35
    )
