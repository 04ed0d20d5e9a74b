"""The race: a number line with a pig for each player, and a flag where holding would put one."""

from pig_game.engine.events import Banked
from pig_game.engine.state import present
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import hop, lerp, pulse, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.course import START, Course, course_of, draw_finish
from pig_game.ui.scenes.table.frame import SLIDE, TableFrame
from pig_game.ui.scenes.table.moods import face_of
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import draw_trotter

_STRIDES_A_SECOND = 22
_TRAIL_PITCH, _TRAIL_COINS = 13, 8
_TRAIL = Box(-10, -10, _TRAIL_PITCH * _TRAIL_COINS + 10, 20)


def draw_race(canvas: Canvas, frame: TableFrame) -> None:
    view = frame.view
    players, current = len(view.setup.seats), view.state.current
    course = course_of(view)
    draw_finish(canvas, frame, course)
    for seat, player in enumerate(view.setup.seats):
        # Banked points are the player's colour, all the way back to the start.
        run = course.x_of(frame.banked(seat)) - START - 0.5 * _height(players)
        if run > 0:
            lane = Box(START, _ground(players, seat) - 5, run, 7 if players < 5 else 4)
            canvas.fill(lane, theme.PLAYER_COLOURS[player.colour].on_paper)
    flag = None if view.rolling_off else _draw_trail(canvas, frame, course)
    # In a crowd the pig whose turn it is goes on top, or it could not be seen at all.
    on_top = current if players > 4 and not view.rolling_off else None
    for seat in sorted(present(view.state), key=lambda seat: seat == on_top):
        _draw_racer(canvas, frame, course, seat)
    if flag:
        goal, (x, y) = flag
        canvas.draw_symbol("flag", (x, y + 8))
        canvas.text(str(goal), Box(x + 3, y - 34, 44, 24), 20)


def _height(players: int) -> float:
    return 60 if players < 6 else 54


def _ground(players: int, seat: int) -> float:
    top = layout.TRACK.y + 0.72 * _height(players)
    return lerp(top, layout.TRACK.bottom - 5, seat / (players - 1))


def _draw_trail(canvas: Canvas, frame: TableFrame, course: Course) -> tuple[int, Point] | None:
    """Returns the score that holding would give, and where its flag goes."""
    view, seat = frame.view, frame.view.state.current
    banked, players = frame.banked(seat), len(view.setup.seats)
    goal = (
        view.state.scores[seat] if isinstance(frame.ending, Banked) else round(banked) + frame.stake
    )
    if goal <= round(banked):
        return None
    start, end = course.x_of(banked), min(1222, course.x_of(goal))
    y = _ground(players, seat) - 0.2 * _height(players)
    # They are laid from the flag backwards, so that they stay put while the pig gallops up to it.
    strips, singles = divmod(int((end - start + 4) / _TRAIL_PITCH), _TRAIL_COINS)
    for number, coins in enumerate([_TRAIL_COINS] * strips + [singles]):
        x = end - 8 - (number * _TRAIL_COINS + coins - 1) * _TRAIL_PITCH
        canvas.stamp(canvas.compose(_TRAIL, _draw_coins, coins), (x, y))
    return goal, (end, y)


def _draw_coins(canvas: Canvas, coins: int) -> None:
    for number in range(coins):
        canvas.draw_symbol("snout-coin", (number * _TRAIL_PITCH, 0), 0.46)


def _draw_racer(canvas: Canvas, frame: TableFrame, course: Course, seat: int) -> None:
    view, players = frame.view, len(frame.view.setup.seats)
    height, score = _height(players), frame.banked(seat)
    x, y = course.x_of(score) - 0.5 * height, _ground(players, seat)
    if players > 4 and seat % 2:
        # So many wait for the start in two rows, or most faces would be hidden.
        x -= 0.8 * height * max(0, 1 - score)
    mood, muddy = face_of(frame, seat)
    stride, tilt, nod, facing = None, 0.0, 0.0, 1
    if seat == view.state.winner:
        y -= 14 * hop(view.age * 2.4 % 1)
    elif score < view.state.scores[seat]:
        stride, mood, tilt = int(view.age * _STRIDES_A_SECOND), Mood.LAUGHING, -6
        for puff in range(3):
            age = (view.age * 4 + puff / 3) % 1
            canvas.draw_symbol(
                "dust",
                (x - height * (0.6 + 0.7 * age), y),
                zoom=stepped(0.5 + 0.8 * hop(age), 0.25),
            )
    elif score > view.state.scores[seat] and view.age > SLIDE[0]:
        mood, tilt = Mood.SPLATTED, -24
        canvas.draw_symbol("dust", (x + 0.6 * height, y), zoom=1.25)
    elif (transient := _being_passed(frame, seat)) is not None:
        # It looks back at the one who is coming, and then after it.
        mood, facing, nod = Mood.AMAZED, -1 if transient < 0 else 1, -10
        y -= 10 * pulse(transient, -0.3, 0.5)
    elif not frame.reduced_motion and frame.asleep is None:
        y -= 1.2 * (1 + wave(frame.time + 0.4 * seat, 0.8))
    draw_trotter(
        canvas, view.setup.seats[seat], (x, y), height, mood, stride, tilt, facing, nod, muddy
    )


def _being_passed(frame: TableFrame, seat: int) -> float | None:
    """How far past this pig the galloping one is, as a share of its run, if it goes past at all."""
    banked, score = frame.ending, frame.view.state.scores[seat]
    if not isinstance(banked, Banked) or banked.player == seat:
        return None
    end = frame.view.state.scores[banked.player]
    if not end - banked.points <= score < end:
        return None
    return (frame.banked(banked.player) - score) / banked.points
