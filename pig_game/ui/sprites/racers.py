"""This module describes one racer, and draws it as a whole pig or as a face.

`galloping`, `sliding_back` and `robbed` take a racer that stands at its new score, and return it
as it is partway there. Their `fraction` runs from 0 to 1, and is what `easing.progress` returns.
"""

from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.seats import Seat
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, lerp, smooth, stepped, wave
from pig_game.ui.sprites import heads
from pig_game.ui.sprites.heads import Look, Mood, head, look_of
from pig_game.ui.sprites.pigs import draw_lying_pig, draw_trotter
from pig_game.ui.sprites.track import Track

_STRIDES_PER_SECOND = 22
_SNORES_PER_SECOND = 1.25
_HEAD_WIDTH = 110 * heads.SIZE
_USUAL_SIZE = 60  # Dust and snores are drawn at their own size beside a racer of this size.
_LEAST_TRIMMINGS_ZOOM = 0.6
_PROTEST_HEIGHT = 32
_Z_PITCH = 22


class Gait(Enum):
    """A gait is what a racer is doing."""

    STANDING = auto()
    GALLOPING = auto()
    SLIDING = auto()
    PROTESTING = auto()
    LOOKING_BACK = auto()
    CHEERING = auto()
    SLEEPING = auto()
    SNORING = auto()


class Racer(NamedTuple):
    """A racer is all that one lane shows in one frame."""

    seat: Seat
    score: float  # This is between two numbers while the racer is on the move.
    at_risk: int = 0  # These points lie ahead of the racer as gold coins.
    life_savers: int = 0
    lit: bool = False
    away: bool = False
    gait: Gait = Gait.STANDING
    mood: Mood = Mood.CALM
    muddy: bool = False
    lift: float = 0  # It is this far off the ground, in stage units.

    @property
    def is_asleep(self) -> bool:
        return self.gait in (Gait.SLEEPING, Gait.SNORING)


def galloping(racer: Racer, old_score: int, fraction: float) -> Racer:
    """Return a racer on its way to a score that it has banked."""
    if fraction >= 1:
        return racer
    score = lerp(old_score, racer.score, fraction)
    at_risk = round(racer.score) - round(score)
    return racer._replace(score=score, at_risk=at_risk, gait=Gait.GALLOPING, mood=Mood.LAUGHING)


def sliding_back(racer: Racer, old_score: int, fraction: float) -> Racer:
    """Return a racer that is skidding back from a score that it has lost."""
    score = lerp(old_score, racer.score, smooth(fraction))
    if not 0 < fraction < 1 or old_score == racer.score:
        return racer._replace(score=score)
    return racer._replace(score=score, gait=Gait.SLIDING, mood=Mood.SPLATTED)


def robbed(racer: Racer, old_score: int, fraction: float) -> Racer:
    """Return a racer that protests as it is dragged back, and still does once it has stopped."""
    if fraction <= 0:
        return racer._replace(score=old_score, mood=Mood.AMAZED)
    score = lerp(old_score, racer.score, smooth(fraction))
    return racer._replace(score=score, gait=Gait.PROTESTING, mood=Mood.CROSS)


def racer_centre(track: Track, lane: int, score: float) -> Point:
    """Return the middle of a racer that stands in this lane with this score."""
    x = track.x_of(score) - track.racer_length / 2
    if track.racer_size > track.lane_height and lane % 2:
        # In thin lanes they wait for the start in two rows, so that every hat can be seen.
        x -= 1.3 * track.racer_length * max(0, 1 - score)
    return x, track.lane(lane).centre[1]


def draw_racer(canvas: Canvas, track: Track, racer: Racer, centre: Point, time: float) -> None:
    """Draw a racer with its middle at a point, and the dust that it raises."""
    x, y = centre[0], centre[1] - _height_off_ground(track, racer, time)
    size, gait = track.racer_size, racer.gait
    _draw_dust(canvas, track, gait, centre, time)
    feet = (x + 0.03 * size, y + 0.46 * size)
    if track.has_faces:
        _draw_face(canvas, racer, size, (x, y), time, height=2.2 * size)
    elif racer.is_asleep:
        breath = stepped(0.12 * _breath(time), 0.04) if gait is Gait.SNORING else 0
        draw_lying_pig(canvas, racer.seat, feet, size, breath, racer.muddy)
    else:
        is_running = gait in (Gait.GALLOPING, Gait.PROTESTING)
        draw_trotter(
            canvas,
            racer.seat,
            feet,
            size,
            mood=racer.mood,
            stride=int(time * _STRIDES_PER_SECOND) if is_running else None,
            tilt=_tilt(gait, time),
            facing=-1 if gait is Gait.LOOKING_BACK else 1,
            muddy=racer.muddy,
        )


def uncover_face(canvas: Canvas, track: Track, racer: Racer, centre: Point, time: float) -> None:
    """Draw again the part of a face that is in its own lane, over a neighbour's hat or scarf."""
    at = (centre[0], centre[1] - _height_off_ground(track, racer, time))
    _draw_face(canvas, racer, track.racer_size, at, time, height=track.lane_height - 2)


def draw_noises(canvas: Canvas, track: Track, racer: Racer, centre: Point, time: float) -> None:
    """Draw a racer's snores or its protest, which belong in front of everything in the lanes."""
    nose = (centre[0] + track.racer_length / 2, centre[1])
    if racer.gait is Gait.PROTESTING:
        _draw_protest(canvas, track, centre)
    elif racer.gait is Gait.SLEEPING:
        _draw_zs(canvas, track, nose, 2, _trimmings_zoom(track), time)
    elif racer.gait is Gait.SNORING:
        zoom = _trimmings_zoom(track)
        snout = (nose[0] - 0.25 * track.racer_size, nose[1] + 0.25 * track.racer_size)
        swelling = stepped(0.35 + 0.65 * _breath(time), 0.1)
        canvas.draw_symbol("snore-bubble", snout, size=1.5 * zoom, zoom=swelling)
        _draw_zs(canvas, track, (nose[0] + 34 * zoom, nose[1]), 3, 1.4 * zoom, time)


def _breath(time: float) -> float:
    """Return how full a sleeper's lungs are, from 0 to 1."""
    return (1 + wave(time, _SNORES_PER_SECOND)) / 2


def _trimmings_zoom(track: Track) -> float:
    return max(_LEAST_TRIMMINGS_ZOOM, track.racer_size / _USUAL_SIZE)


def _height_off_ground(track: Track, racer: Racer, time: float) -> float:
    if racer.gait is Gait.CHEERING:
        return 0.22 * track.racer_size * hop(time * 2.4 % 1)
    if racer.gait is Gait.GALLOPING and track.has_faces:
        return 3 * hop(time * 5 % 1)
    return racer.lift


def _tilt(gait: Gait, time: float) -> float:
    """Return how far a racer is turned clockwise, in degrees."""
    if gait is Gait.PROTESTING:
        return -12 + stepped(6 * wave(time, 2.5), 6)
    return {Gait.GALLOPING: -6, Gait.SLIDING: -24}.get(gait, 0)


def _draw_face(
    canvas: Canvas, racer: Racer, width: float, at: Point, time: float, height: float
) -> None:
    """Draw a racer that is only a face, or as much of it as fits within `height`."""
    mood = Mood.ASLEEP if racer.is_asleep else racer.mood
    tilt = 20 if racer.is_asleep else _tilt(racer.gait, time)
    bounds, look = around((0, 0), 2 * width, height), look_of(racer.seat)
    canvas.stamp(canvas.compose(bounds, _draw_head, look, mood, racer.muddy, width, tilt), at)


def _draw_head(
    canvas: Canvas, look: Look, mood: Mood, muddy: bool, width: float, tilt: float
) -> None:
    canvas.stamp(head(canvas, look, mood, muddy), (0, 0), zoom=width / _HEAD_WIDTH, angle=tilt)


def _draw_dust(canvas: Canvas, track: Track, gait: Gait, centre: Point, time: float) -> None:
    """Draw puffs of dust behind a racer that gallops, or ahead of one that slides back."""
    if gait not in (Gait.GALLOPING, Gait.SLIDING):
        return
    direction = -1 if gait is Gait.GALLOPING else 1
    ground_y = centre[1] + 0.46 * track.racer_size
    for index in range(3):
        drifted = (time * 4 + index / 3) % 1
        x = centre[0] + direction * track.racer_length * (0.5 + 0.6 * drifted)
        zoom = _trimmings_zoom(track) * (0.5 + 0.8 * hop(drifted))
        canvas.draw_symbol("dust", (x, ground_y), zoom=stepped(zoom, 0.25))


def _draw_zs(
    canvas: Canvas, track: Track, first: Point, count: int, zoom: float, time: float
) -> None:
    """Draw a row of Zs that grow as they drift away from a sleeper."""
    left = min(first[0], track.end_x - zoom * _Z_PITCH * count)
    for index in range(count):
        x = left + zoom * _Z_PITCH * (index + 0.5)
        y = first[1] - zoom * (3 * index + 2 * wave(time + 0.3 * index, 0.6))
        canvas.draw_symbol("doze", (x, y), size=zoom * (0.75 + 0.2 * index))


def _draw_protest(canvas: Canvas, track: Track, centre: Point) -> None:
    """Draw a speech bubble ahead of a racer, or behind it if the track ends too soon."""
    # Translators: A pig shouts this when points are stolen from it.
    words = _("Hey!")
    width = canvas.width_of(words, theme.LARGE) + 24
    distance = track.racer_length / 2 + 20 + width / 2
    side = 1 if centre[0] + distance + width / 2 < track.end_x else -1
    bubble = around((centre[0] + side * distance, centre[1]), width, _PROTEST_HEIGHT)
    canvas.draw_cached(bubble, _draw_bubble, words, side)


def _draw_bubble(canvas: Canvas, box: Box, words: str, side: int) -> None:
    canvas.panel(box, theme.PAPER, corner=12, line=theme.THIN_LINE, drop=0)
    canvas.draw_symbol("bubble-tail", box.inset(2, 0).at(0.5 - side / 2, 0.5), 0.6, facing=-side)
    canvas.text(words, box, theme.LARGE)
