"""This module draws each pig on its own stump, with its tower or in its puddle."""

from pig_game.engine.events import Banked, Busted, Saved, Wiped
from pig_game.text import table as say
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.acting.coins import draw_coin
from pig_game.ui.acting.frame import TableFrame, colour_of
from pig_game.ui.acting.muddy_screen import seconds_in_mud
from pig_game.ui.acting.posing import (
    draw_snores,
    draw_swaying_tower,
    holds_a_tower,
    pose_of,
    wears_a_mask,
)
from pig_game.ui.render.box import Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, overshoot, progress, pulse, smooth, stepped
from pig_game.ui.scenes.together.frame import TogetherFrame
from pig_game.ui.scenes.together.layout import Place
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, blinking, crown_height
from pig_game.ui.sprites.mask import draw_mask
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose, looping
from pig_game.ui.sprites.signs import draw_number
from pig_game.ui.sprites.tower import top_of

_CHEERING_SECONDS = 2.4
_SPILL_SECONDS = 0.7
# The coins of a toppled tower land this far to the right of the stump.
_SPILL_DISTANCES = (150, 20, 110, -30, 180, 70, 130, 0)
_SPLASH_SIZE = 1.15
_LARGE_PIG = 0.6


def draw_stump_and_puddle(canvas: Canvas, place: Place) -> None:
    canvas.draw_symbol("puddle", place.puddle, place.size)
    canvas.draw_symbol("stump", place.stump, place.size)


def draw_spotlight(canvas: Canvas, place: Place) -> None:
    canvas.draw_symbol("spotlight", place.puddle, 1.12 * place.size)


def preload_mud(canvas: Canvas, place: Place) -> None:
    """Paint the mud of a splat, at the size of this place."""
    for symbol in ("splash", "mud-lip"):
        canvas.draw_symbol(symbol, place.splash, _SPLASH_SIZE * place.size)


def draw_pig(canvas: Canvas, frame: TogetherFrame, seat: int) -> Standing | None:
    """Draw a pig with all that it holds, and return it unless its player is away."""
    place, pig = frame.layout.places[seat], frame.pigs[seat]
    if seat in frame.view.state.away:
        canvas.draw_fitted("dinner", place.at(0, -84), 90 * place.size)
        return None
    standing = Standing(pig.view.seat, _pose(frame, seat), place.feet, STANDING * place.size)
    _draw_behind(canvas, pig, place)
    standing.draw(canvas)
    if wears_a_mask(pig):
        draw_mask(canvas, standing, pig.view.age, pig.reduced_motion)
    if pig.is_falling:
        _draw_fall(canvas, frame, pig, place)
    if seat in frame.view.state.winners:
        at = standing.above_head(crown_height(pig.view.seat))
        canvas.draw_fitted("crown", at, 60, zoom=place.size)
    elif _has_a_tower(frame, seat):
        draw_swaying_tower(canvas, pig, tower_foot(standing, place), place.size)
    if pig.is_asleep or seat in frame.view.state.asleep:
        draw_snores(canvas, place.at(80, -250), pig.seconds_asleep or pig.view.turn_age, place.size)
    return standing


def tower_foot(pig: Standing, place: Place) -> Point:
    x, y = pig.hoof(1)
    return x + 28 * place.size, y - 14 * place.size


def draw_points(canvas: Canvas, pig: TableFrame, place: Place) -> None:
    """Draw the points on a pig's tower, or those that it has banked or lost in this round."""
    ending, zoom = pig.ending, 1.0
    if isinstance(ending, Banked):
        number, colour = f"+{ending.points}", theme.mix(colour_of(pig.view.seat), theme.WHITE, 0.25)
        zoom = overshoot(progress(pig.view.age, -0.1, 0.2))
    elif isinstance(ending, Busted | Wiped) and pig.fall_age >= timing.TOWER_TOPPLES_AT:
        number, colour = f"−{ending.lost}" if ending.lost else "", theme.WHITE
    else:
        number, colour = str(pig.stake or ""), theme.GOLD
        if pig.scoring:
            zoom += 0.2 * pulse(pig.view.age - timing.tower_changes(pig.scoring)[0].at, 0, 0.35)
    sizes = [theme.HUGE, theme.TITLE, theme.HEADING, theme.LARGE, theme.BODY]
    smaller = max(0, len(number) - 2) + (0 if place.size > _LARGE_PIG else 1)
    draw_number(canvas, number, place.number, sizes[min(smaller, len(sizes) - 1)], colour, zoom)


def _has_a_tower(frame: TogetherFrame, seat: int) -> bool:
    pig = frame.pigs[seat]
    is_playing = seat in frame.seats_in or pig.ending is not None
    return is_playing and holds_a_tower(pig) and frame.view.claimer != seat


def _pose(frame: TogetherFrame, seat: int) -> Pose:
    """Return what a pig is doing. One that is in, or is falling, acts as at the other table."""
    view, pig = frame.view, frame.pigs[seat]
    if seat == view.claimer:
        return looping(acts.WAVE, stepped(pig.time, 1 / 20))
    if seat in view.state.winners:
        return looping(acts.TRIUMPH, pig.view.age)
    if seat in view.state.asleep:
        return looping(acts.SNORE, pig.time)
    if seat in frame.seats_in:
        pose = pose_of(pig, arrival=acts.CLIMB_OUT if seat in view.muddy else acts.DELIGHT)
        return pose._replace(gaze=acts.DOWN) if pose.gaze == acts.AT_THE_DICE else pose
    if frame.was_raided(seat) and not view.state.is_over:
        return Pose(mood=Mood.AMAZED, gaze=acts.DOWN)
    is_cheering = frame.has_held(seat) and pig.view.age < _CHEERING_SECONDS
    if is_cheering or pig.is_falling:
        return _watching(frame, seat, pose_of(pig))
    if view.state.is_over:
        return looping(acts.CLAP, pig.time)
    if frame.has_held(seat):
        return _watching(frame, seat, Pose(left_arm=110, right_arm=110, mood=Mood.HAPPY))
    return _watching(frame, seat, Pose(mood=blinking(Mood.CALM, pig.time, seat)))


def _watching(frame: TogetherFrame, seat: int, pose: Pose) -> Pose:
    """Turn a pig that is out towards the last pig in, once it has finished its own act."""
    if frame.spotlit is None or frame.pigs[seat].view.age < _CHEERING_SECONDS:
        return pose
    side = 1 if frame.spotlit > seat else -1
    resting = Pose(lean=4 * side) if frame.has_held(seat) else pose
    return resting._replace(mood=Mood.KEEN, gaze=(5 * side, 0), nod=10 * side)


def _draw_behind(canvas: Canvas, pig: TableFrame, place: Place) -> None:
    """Draw the splash of a fall, or the life ring that stops one."""
    if pig.is_falling:
        seconds = seconds_in_mud(pig)
        risen = overshoot(progress(seconds, -0.02, 0.16))
        sunk = smooth(progress(seconds, 0.5, 0.9))
        zoom = stepped(0.8 * risen * (1 - sunk), 1 / 12)
        canvas.draw_symbol("splash", place.splash, _SPLASH_SIZE * place.size, zoom=zoom)
    elif pig.view.rescued:
        is_arriving = isinstance(pig.ending, Saved)
        zoom = overshoot(progress(pig.view.age, 0, timing.RING_LANDS_AT)) if is_arriving else 1
        canvas.draw_symbol("floating-ring", place.at(72, -2), place.size, zoom=stepped(zoom, 0.2))


def _draw_fall(canvas: Canvas, frame: TogetherFrame, pig: TableFrame, place: Place) -> None:
    """Draw the coins that spill, the mud in front of the pig, and the word above it."""
    seconds = seconds_in_mud(pig)
    if seconds > -0.05:
        canvas.draw_symbol("mud-lip", place.splash, _SPLASH_SIZE * place.size)
    spilled = progress(pig.fall_age - timing.TOWER_TOPPLES_AT, 0, _SPILL_SECONDS)
    if 0 < spilled < 1 and isinstance(pig.ending, Busted | Wiped):
        start = top_of(pig.ending.stake // 2, place.at(142, -168), place.size)
        for index, distance in enumerate(_SPILL_DISTANCES[: pig.ending.stake]):
            at = arc(start, place.at(distance, 0), place.size * (90 + 14 * index), spilled)
            draw_coin(canvas, at, angle=500 * spilled + 40 * index, zoom=place.size)
    if frame.view.everyone_fell and not pig.reduced_motion:
        return
    box = around(place.overhead, place.column.w - 8, 64)
    size = theme.TITLE if place.size > _LARGE_PIG else theme.LARGE
    zoom = stepped(overshoot(progress(seconds, 0, 0.18)), 1 / 4)
    canvas.text(say.splat(), box, size, theme.CREAM, outline=size / 9, zoom=zoom, angle=-6)
