"""This module says how a pig acts out each dare, and draws it doing so."""

from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.text.dares import Dare
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, lerp_point, stepped
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import Act, Pose, during, looping

_DRIFT_SECONDS = 1.2
# The clock stands at this for reduced motion, when every drifting symbol is in full view.
_STILL_DRIFT_CLOCK = 0.3


class _Drift(NamedTuple):
    """Symbols drift from one point to another, which are measured from the pig's feet."""

    symbol: str
    start: Point
    end: Point
    on_both_sides: bool = True


class _Routine(NamedTuple):
    """A routine is a whole pose that loops. Its first keyframe is the one that tells the most."""

    act: Act
    drift: _Drift
    on_head: str = ""  # This symbol is worn over the face.


def _to_and_fro(first: Pose, second: Pose, seconds: float) -> Act:
    """Return an act that goes from one pose to another and back, in this many seconds."""
    return {0: first, seconds / 2: second, seconds: first}


_NOISE = _Drift("noise", (84, -160), (136, -160))
_ROUTINES = {
    Dare.OINK: _Routine(
        _to_and_fro(
            Pose(squash=-0.08, nod=-8, left_arm=30, right_arm=30, mood=Mood.LAUGHING),
            Pose(squash=0.1, duck=8, wag=10, mood=Mood.HAPPY),
            0.7,
        ),
        _NOISE,
    ),
    Dare.FLAP: _Routine(
        _to_and_fro(
            Pose(y=-22, left_arm=84, right_arm=84, left_leg=24, right_leg=24, mood=Mood.LAUGHING),
            Pose(squash=0.08, left_arm=4, right_arm=4),
            0.5,
        ),
        _Drift("feather", (104, -100), (128, -20)),
    ),
    Dare.WIGGLE: _Routine(
        _to_and_fro(
            Pose(x=12, lean=-14, nod=20, left_arm=70, right_arm=10, wag=12, mood=Mood.HAPPY),
            Pose(x=-12, lean=14, nod=-20, left_arm=10, right_arm=70, wag=-12),
            0.6,
        ),
        _Drift("wobble", (92, -50), (122, -50)),
    ),
    Dare.FACE: _Routine(
        _to_and_fro(
            Pose(lean=4, nod=10, left_arm=112, right_arm=96, mood=Mood.CALM),
            Pose(lean=-4, nod=-10, left_arm=96, right_arm=112),
            0.9,
        ),
        _Drift("sparkle", (84, -214), (122, -244)),
        on_head="funny-face",
    ),
    Dare.CLAP: _Routine(acts.CLAP, _Drift("sparkle", (30, -66), (120, -90))),
    Dare.WAVE: _Routine(acts.WAVE, _Drift("noise", (-112, -150), (-152, -170), False)),
    Dare.ROAR: _Routine(
        _to_and_fro(
            Pose(squash=-0.08, left_arm=76, right_arm=76, left_leg=14, mood=Mood.LAUGHING),
            Pose(squash=0.12, duck=10, left_arm=30, right_arm=30, mood=Mood.TRYING),
            1.4,
        ),
        _Drift("noise", (104, -184), (150, -196)),
        on_head="lion-mane",
    ),
    Dare.SLEEP: _Routine(acts.SNORE, _Drift("doze", (76, -200), (126, -256), False)),
    Dare.REACH: _Routine(
        _to_and_fro(
            Pose(y=-12, squash=-0.14, left_arm=116, right_arm=116, mood=Mood.KEEN, gaze=acts.UP),
            Pose(squash=0.08, left_arm=60, right_arm=60),
            1.3,
        ),
        _Drift("star", (96, -214), (110, -266)),
    ),
    Dare.STAMP: _Routine(
        _to_and_fro(
            Pose(y=-6, lean=9, left_arm=40, left_leg=70, right_leg=8, mood=Mood.TRYING),
            Pose(y=-6, lean=-9, right_arm=40, left_leg=8, right_leg=70),
            0.7,
        ),
        _Drift("dust", (56, 0), (120, -8)),
    ),
    Dare.KISS: _Routine(
        _to_and_fro(
            Pose(lean=7, nod=6, right_arm=70, left_leg=30, mood=Mood.ASLEEP),
            Pose(lean=-3, right_arm=190, mood=Mood.HAPPY),
            1.2,
        ),
        _Drift("kiss-heart", (60, -130), (150, -200), False),
    ),
    Dare.LAUGH: _Routine(
        _to_and_fro(
            Pose(y=-8, lean=-8, nod=-12, left_arm=-50, right_arm=-50, mood=Mood.LAUGHING),
            Pose(lean=-2, squash=0.08, duck=5, left_arm=-62, right_arm=-62),
            0.4,
        ),
        _NOISE,
    ),
}


def dare_pose(dare: Dare, clock: float, reduced_motion: bool = False) -> Pose:
    """Return the whole pose of a pig that does a dare over and over, or holds it still."""
    act = _ROUTINES[dare].act
    return during(act, 0) if reduced_motion else looping(act, clock)


def draw_daring_pig(
    canvas: Canvas,
    seat: Seat,
    dare: Dare,
    feet: Point,
    size: float,
    clock: float,
    reduced_motion: bool = False,
) -> None:
    """Draw a pig that does a dare, with its props. At size 1 it takes about 300 by 300."""
    routine = _ROUTINES[dare]
    pig = Standing(seat, dare_pose(dare, clock, reduced_motion), feet, size)
    pig.draw(canvas)
    if routine.on_head:
        pig.draw_on_head(canvas, routine.on_head)
    _draw_drift(canvas, routine.drift, feet, size, _STILL_DRIFT_CLOCK if reduced_motion else clock)


def _draw_drift(canvas: Canvas, drift: _Drift, feet: Point, size: float, clock: float) -> None:
    """Draw two symbols, one behind the other, that swell and shrink as they drift."""
    for head_start in (0, 0.5):
        drifted = (clock / _DRIFT_SECONDS + head_start) % 1
        x, y = lerp_point(drift.start, drift.end, drifted)
        zoom = size * stepped(1.1 * hop(drifted), 0.125)
        for side in (1, -1) if drift.on_both_sides else (1,):
            at = (feet[0] + side * x * size, feet[1] + y * size)
            canvas.draw_symbol(drift.symbol, at, zoom=zoom, facing=1 if side * x > 0 else -1)
