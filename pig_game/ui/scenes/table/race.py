"""The race: a number line with a pig for each player, and a flag where holding would put one."""

import math
import random

from pig_game.engine.events import Banked
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import between, hop, pulse, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.moods import face_of
from pig_game.ui.scenes.table.shot import SLIDE, Shot
from pig_game.ui.sprites.fairground import draw_fence
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import draw_trotter

_START, _FINISH = 110, 1190
_STEPS = (1, 2, 5, 10, 20, 25, 50, 100)  # between the numbered lines
_OVERRUN = 1.05
_STRIDES_A_SECOND = 22
_TRAIL_PITCH, _TRAIL_COINS = 13, 8
_TRAIL = Box(-10, -10, _TRAIL_PITCH * _TRAIL_COINS + 10, 20)


def x_of(score: float, target: int) -> float:
    """The same in every lane. A pig's nose is on its score."""
    return between(_START, _FINISH, min(_OVERRUN, score / target))


def draw_track(canvas: Canvas, whole: Box, target: int) -> None:
    track = layout.TRACK._replace(x=whole.x, w=whole.w)
    canvas.fill(track.inset(0, -2), theme.INK)
    canvas.fill(track.inset(0, 2), theme.DIRT)
    luck = random.Random(1)
    for _ in range(46):
        canvas.pill(
            around(track.inset(0, 10).at(luck.random(), luck.random()), luck.choice((10, 18)), 3),
            theme.DARK_DIRT,
        )
    for score in _marked(target):
        canvas.fill(Box(x_of(score, target) - 1.5, track.y + 2, 3, track.h - 4), "#f3d9b0")
    for number, cell in enumerate(Box(_FINISH - 11, track.y + 2, 22, track.h - 4).grid(2, 8)):
        canvas.fill(cell, theme.INK if (number + number // 2) % 2 else theme.WHITE)


def draw_rail(canvas: Canvas, target: int) -> None:
    """The fence, with its numbers. It stands in front of the crowd."""
    strip = Box(canvas.whole.x, 96, canvas.whole.w, layout.FENCE + 4 - 96)
    canvas.stamp(canvas.picture(strip, _draw_rail, strip, target), (0, 0))


def draw_race(canvas: Canvas, shot: Shot) -> None:
    view = shot.view
    players, current = len(view.setup.seats), view.state.current
    _draw_tape(canvas, shot)
    for seat, player in enumerate(view.setup.seats):
        # Banked points are the player's colour, all the way back to the start.
        run = x_of(shot.banked(seat), view.setup.rules.target) - _START - 0.5 * _height(players)
        if run > 0:
            lane = Box(_START, _ground(players, seat) - 5, run, 7 if players < 5 else 4)
            canvas.fill(lane, theme.KITS[player.colour].on_paper)
    flag = None if view.rolling_off else _draw_trail(canvas, shot)
    # In a crowd the pig whose turn it is goes on top, or it could not be seen at all.
    on_top = current if players > 4 and not view.rolling_off else None
    for seat in sorted(range(players), key=lambda seat: seat == on_top):
        _draw_racer(canvas, shot, seat)
    if flag:
        goal, (x, y) = flag
        canvas.part("flag", (x, y + 8))
        canvas.text(str(goal), Box(x + 3, y - 34, 44, 24), 20)


def _marked(target: int) -> range:
    return range(0, math.ceil(target * 0.96), next(step for step in _STEPS if 10 * step >= target))


def _draw_rail(canvas: Canvas, strip: Box, target: int) -> None:
    draw_fence(canvas, strip.x, strip.right, layout.FENCE - 2)
    for score in _marked(target):
        sign = around((x_of(score, target), layout.FENCE - 17), 36 + 8 * (score > 99), 24)
        canvas.panel(sign, theme.CREAM, 7, 2.5, drop=0)
        canvas.text(str(score), sign, theme.SMALL)
    canvas.panel(Box(_FINISH - 5, 136, 10, 62), theme.WOOD, 4, 2.5, drop=0)
    sign = around((_FINISH, 124), 84 + 14 * (target > 999), 46)
    canvas.panel(sign, theme.RED, 11, drop=0)
    canvas.text(str(target), sign, 28, theme.WHITE, outline=3)


def _height(players: int) -> float:
    return 60 if players < 6 else 54


def _ground(players: int, seat: int) -> float:
    top = layout.TRACK.y + 0.72 * _height(players)
    return between(top, layout.TRACK.bottom - 5, seat / (players - 1))


def _draw_tape(canvas: Canvas, shot: Shot) -> None:
    view, x, track = shot.view, _FINISH + 15, layout.TRACK
    if view.state.winner is None and shot.banked(view.state.current) < view.setup.rules.target:
        canvas.part("tape", (x, track.y + 4))
        return
    flutter = stepped(14 * wave(shot.time, 2.5), 7)
    canvas.part("torn-tape", (x, track.y + 4), angle=-50 + flutter)
    canvas.part("torn-tape", (x, track.bottom - 4), angle=-120 - flutter)


def _draw_trail(canvas: Canvas, shot: Shot) -> tuple[int, Point] | None:
    """Returns the score that holding would give, and where its flag goes."""
    view, seat, target = shot.view, shot.view.state.current, shot.view.setup.rules.target
    banked, players = shot.banked(seat), len(view.setup.seats)
    goal = (
        view.state.scores[seat] if isinstance(shot.ending, Banked) else round(banked) + shot.stake
    )
    if goal <= round(banked):
        return None
    start, end = x_of(banked, target), min(1222, x_of(goal, target))
    y = _ground(players, seat) - 0.2 * _height(players)
    # They are laid from the flag backwards, so that they stay put while the pig gallops up to it.
    strips, singles = divmod(int((end - start + 4) / _TRAIL_PITCH), _TRAIL_COINS)
    for number, coins in enumerate([_TRAIL_COINS] * strips + [singles]):
        x = end - 8 - (number * _TRAIL_COINS + coins - 1) * _TRAIL_PITCH
        canvas.stamp(canvas.picture(_TRAIL, _draw_coins, coins), (x, y))
    return goal, (end, y)


def _draw_coins(canvas: Canvas, coins: int) -> None:
    for number in range(coins):
        canvas.part("snout-coin", (number * _TRAIL_PITCH, 0), 0.46)


def _draw_racer(canvas: Canvas, shot: Shot, seat: int) -> None:
    view, players = shot.view, len(shot.view.setup.seats)
    target, height, score = view.setup.rules.target, _height(players), shot.banked(seat)
    x, y = x_of(score, target) - 0.5 * height, _ground(players, seat)
    mood, muddy = face_of(shot, seat)
    stride, tilt, nod, facing = None, 0.0, 0.0, 1
    if seat == view.state.winner:
        y -= 14 * hop(view.age * 2.4 % 1)
    elif score < view.state.scores[seat]:
        stride, mood, tilt = int(view.age * _STRIDES_A_SECOND), Mood.LAUGHING, -6
        for puff in range(3):
            age = (view.age * 4 + puff / 3) % 1
            canvas.part(
                "dust",
                (x - height * (0.6 + 0.7 * age), y),
                zoom=stepped(0.5 + 0.8 * hop(age), 0.25),
            )
    elif score > view.state.scores[seat] and view.age > SLIDE[0]:
        mood, tilt = Mood.SPLATTED, -24
        canvas.part("dust", (x + 0.6 * height, y), zoom=1.25)
    elif (passing := _being_passed(shot, seat)) is not None:
        # It looks back at the one who is coming, and then after it.
        mood, facing, nod = Mood.AMAZED, -1 if passing < 0 else 1, -10
        y -= 10 * pulse(passing, -0.3, 0.5)
    elif not shot.still and shot.asleep is None:
        y -= 1.2 * (1 + wave(shot.time + 0.4 * seat, 0.8))
    draw_trotter(
        canvas, view.setup.seats[seat], (x, y), height, mood, stride, tilt, facing, nod, muddy
    )


def _being_passed(shot: Shot, seat: int) -> float | None:
    """How far past this pig the galloping one is, as a share of its run, if it goes past at all."""
    banked, score = shot.ending, shot.view.state.scores[seat]
    if not isinstance(banked, Banked) or banked.player == seat:
        return None
    end = shot.view.state.scores[banked.player]
    if not end - banked.points <= score < end:
        return None
    return (shot.banked(banked.player) - score) / banked.points
