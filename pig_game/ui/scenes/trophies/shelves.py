"""This module draws a player's cabinet: the shelves, what stands on them, and their owner."""

from collections.abc import Sequence

from pig_game.engine.seats import Seat
from pig_game.ui import theme
from pig_game.ui.render.art import symbols
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, pulse, stepped, wave
from pig_game.ui.scenes.trophies import layout
from pig_game.ui.scenes.trophies.outlines import draw_outline
from pig_game.ui.scenes.trophies.prizes import Kind, Prize
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood, blinking, crown_height
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import Pose, during, looping
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.sprites.signs import draw_name_plate

# The prizes pop up in a wave from left to right, while their owner celebrates.
_WAVE_SECONDS = 0.6
_CELEBRATION_SECONDS = 2 * max(acts.TRIUMPH)
_WIGGLE_SECONDS = 0.5
_JUMP_SECONDS = max(acts.DELIGHT)
_SPARKLE_SECONDS = 0.7
_SPARKLE_STRIDE = 7  # Each sparkle is this many prizes on from the last, so that it seems to roam.

_PIG_SIZE = 0.78
_DIE_EDGE = 46
_STRIPES = 25
_SYMBOLS = {
    Kind.CUP: "cup",
    Kind.BIG_CUP: "cup",
    Kind.GOLDEN_DICE: "roll-sign",
    Kind.ROSETTE: "rosette",
}


class Shelves:
    """These are one player's shelves. They keep their own clock, which starts when they open."""

    def __init__(
        self, cabinet: layout.Cabinet, owner: Seat, prizes: Sequence[Prize], is_champion: bool
    ) -> None:
        self.cabinet = cabinet
        self.owner = owner
        self.prizes = prizes
        self._is_champion = is_champion
        self._time = 0.0
        self._jumped_at = -_JUMP_SECONDS
        self._wiggled_at: dict[Box, float] = {}

    @property
    def is_moving(self) -> bool:
        """This is true while more than a sparkle or a blink is moving."""
        last_stirred_at = max([0, self._jumped_at, *self._wiggled_at.values()])
        return self._time < last_stirred_at + _CELEBRATION_SECONDS

    def update(self, dt: float) -> None:
        self._time += dt

    def prize_at(self, point: Point) -> Prize | None:
        for prize in self.prizes:
            if prize.box.contains(point):
                return prize
        return None

    def wiggle(self, prize: Prize) -> None:
        self._wiggled_at[prize.box] = self._time

    def make_owner_jump(self) -> None:
        self._jumped_at = self._time

    def draw(self, canvas: Canvas, reduced_motion: bool) -> None:
        cabinet = self.cabinet
        frame = cabinet.box.inset(-theme.DROP)
        woodwork = (cabinet.box, cabinet.plinth, tuple(cabinet.planks), self._wall)
        canvas.stamp(canvas.compose(frame, _draw_woodwork, *woodwork), (0, 0))
        for prize in self.prizes:
            if reduced_motion:
                self._draw_prize(canvas, prize, zoom=1, angle=0)
            else:
                self._draw_prize(canvas, prize, self._zoom_of(prize), self._angle_of(prize))
        if not reduced_motion:
            self._draw_sparkle(canvas)
        pig = Standing(self.owner, self._pose(reduced_motion), cabinet.pig_feet, _PIG_SIZE)
        pig.draw(canvas)
        if self._is_champion:
            canvas.draw_fitted("crown", pig.above_head(crown_height(self.owner)), 40)
        canvas.draw_cached(cabinet.name_plate, draw_name_plate, self.owner)

    @property
    def _colour(self) -> str:
        return theme.PLAYER_COLOURS[self.owner.colour].colour

    @property
    def _wall(self) -> str:
        return theme.mix(self._colour, theme.WHITE, 0.76)

    def _zoom_of(self, prize: Prize) -> float:
        """Return how far a prize has popped up, and more while it wiggles."""
        box = self.cabinet.box
        pops_at = _WAVE_SECONDS * progress(prize.box.x, box.x, box.right)
        popped = overshoot(progress(self._time, pops_at, pops_at + theme.POP_SECONDS))
        return stepped(popped + 0.25 * self._wiggle_of(prize), 1 / 8)

    def _angle_of(self, prize: Prize) -> float:
        return stepped(12 * self._wiggle_of(prize) * wave(self._time, 3), 4)

    def _wiggle_of(self, prize: Prize) -> float:
        """Return how hard a prize is wiggling, from 0 to 1."""
        began = self._wiggled_at.get(prize.box, -_WIGGLE_SECONDS)
        return pulse(self._time, began, began + _WIGGLE_SECONDS)

    def _draw_prize(self, canvas: Canvas, prize: Prize, zoom: float, angle: float) -> None:
        """Draw a prize if it is won, and otherwise its outline."""
        box = prize.box
        name = prize.stall.hat if prize.stall and prize.kind is Kind.HAT else _SYMBOLS[prize.kind]
        if prize.kind is Kind.GOLDEN_DICE:
            box = box.inset((box.w - _DIE_EDGE) / 2, 0)
        if not prize.is_won:
            origin, size = _stood_in(box, name, zoom=1)
            draw_outline(canvas, name, origin, size, self._wall, angle)
        elif prize.rosette:
            draw_rosette(canvas, box.centre, box.h, prize.rosette, is_won=True, zoom=zoom)
        elif prize.kind is Kind.GOLDEN_DICE:
            centre = box.cut_bottom(_DIE_EDGE)[0].centre
            draw_die(canvas, Die("gold"), 5, centre, _DIE_EDGE, zoom=zoom)
        else:
            origin, size = _stood_in(box, name, zoom)
            canvas.draw_symbol(name, origin, size, self._colour, zoom, angle)
            if prize.wins:
                canvas.text(str(prize.wins), layout.number_on(box), theme.LARGE, zoom=zoom)

    def _draw_sparkle(self, canvas: Canvas) -> None:
        """Draw a glint on one prize after another."""
        won = [prize for prize in self.prizes if prize.is_won]
        count, seconds = divmod(self._time, _SPARKLE_SECONDS)
        if won and count > 0:
            prize = won[int(count) * _SPARKLE_STRIDE % len(won)]
            zoom = stepped(pulse(seconds, 0, _SPARKLE_SECONDS), 1 / 8)
            canvas.draw_symbol("sparkle", prize.box.at(0.64, 0.55), zoom=zoom)

    def _pose(self, reduced_motion: bool) -> Pose:
        """Return the owner's pose: it greets whoever opens its shelves, and jumps when tapped."""
        seconds_jumping = self._time - self._jumped_at
        is_jumping = seconds_jumping < _JUMP_SECONDS
        if reduced_motion:
            return Pose(mood=Mood.LAUGHING if is_jumping else Mood.HAPPY, left_arm=10, right_arm=10)
        if is_jumping:
            return during(acts.DELIGHT, stepped(seconds_jumping, 1 / 30))
        if self._time < _CELEBRATION_SECONDS:
            has_won = any(prize.is_won for prize in self.prizes)
            return looping(acts.TRIUMPH if has_won else acts.WAVE, stepped(self._time, 1 / 30))
        # It holds out a hoof, to show off the shelves.
        return Pose(mood=blinking(Mood.CALM, self._time, 0), right_arm=70, gaze=acts.UP)


def _stood_in(box: Box, name: str, zoom: float) -> tuple[Point, float]:
    """Return the origin and the size at which a symbol fits in a box and stands on its floor."""
    frame = symbols()[name].frame
    size = min(box.w / frame.w, box.h / frame.h)
    x, y = layout.foot_of(box)
    return (x - frame.centre[0] * size * zoom, y - frame.bottom * size * zoom), size


def _draw_woodwork(canvas: Canvas, box: Box, plinth: Box, planks: Sequence[Box], wall: str) -> None:
    """Draw the empty cabinet, with striped paper at its back."""
    canvas.panel(box, wall, line=0, drop=0)
    for stripe in box.inset(0, 4).columns(_STRIPES)[1::2]:
        canvas.fill(stripe, theme.mix(wall, theme.WHITE, 0.25))
    canvas.panel(box, None, line=theme.THIN_LINE, drop=0)
    for wood in (plinth, *planks):
        canvas.panel(wood, theme.WOOD, corner=6, line=theme.THIN_LINE, drop=3)
