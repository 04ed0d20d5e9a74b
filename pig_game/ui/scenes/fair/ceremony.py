"""This module draws the two pigs at the prize-giving, and says when each prize is handed over."""

from dataclasses import dataclass, replace

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Rosette
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import BIG_TENT
from pig_game.text import hosts
from pig_game.ui import theme
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, hop, overshoot, progress, stepped, wave
from pig_game.ui.scenes.fair.layout import Prizes
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Act, Pose, looping

# The ceremony's clock starts when the rosettes are known. These times are seconds on that clock.
PINNED_AT = {Rosette.WIN: 0.4, Rosette.WISE: 0.9, Rosette.SECOND_FEAT: 0.9, Rosette.FEAT: 1.4}
HAT_LANDS_AT = 2.8
_HAT_TOSSED_AT = 2.0
_GOLDEN_DICE_AT = 3.4

_DICE_POP_SECONDS = 0.4
_WINNER_SIZE = 0.9 * STANDING
_LOSER_SIZE = 0.76 * STANDING
# A player who has won nothing looks up at the winner, and shrugs.
_SHRUG: Act = {
    0: Pose(left_arm=-10, right_arm=-10, nod=5, mood=Mood.WONDERING, gaze=acts.UP),
    1.2: Pose(left_arm=-10, right_arm=-10, nod=5),
    1.5: Pose(left_arm=62, right_arm=62, nod=-6, duck=8),
    2.1: Pose(left_arm=62, right_arm=62, nod=-6, duck=8),
    2.4: Pose(left_arm=-10, right_arm=-10, nod=5),
}


@dataclass(frozen=True, kw_only=True)
class Ceremony:
    """A ceremony is how a game at a stall ended, and what the player gets for it."""

    stall: Stall
    player: Seat
    host: Seat
    scores: tuple[int, ...]
    player_won: bool
    had_before: tuple[Rosette, ...]
    rosettes: tuple[Rosette, ...] = ()

    @property
    def wins_hat(self) -> bool:
        """The first rosette at a stall wins its hat."""
        return bool(self.rosettes) and not self.had_before

    @property
    def is_champion(self) -> bool:
        """A win in the big tent makes the player champion, and earns the golden dice."""
        return self.stall is BIG_TENT and Rosette.WIN in self.rosettes

    def sounds(self) -> list[tuple[float, str]]:
        """Return each sound of the ceremony, with the time at which it is due."""
        sounds = [(PINNED_AT[kind], "bonus") for kind in self.rosettes]
        if self.wins_hat:
            sounds += [(_HAT_TOSSED_AT, "boing"), (HAT_LANDS_AT, "cheer")]
        if self.is_champion:
            sounds.append((_GOLDEN_DICE_AT, "fanfare"))
        return sounds


def draw_pigs(canvas: Canvas, ceremony: Ceremony, time: float, ceremony_time: float) -> None:
    """Draw the winner on a tall block and the loser on a low one. The host tosses a won hat."""
    is_tossed = ceremony.wins_hat and ceremony_time > _HAT_TOSSED_AT
    has_landed = ceremony.wins_hat and ceremony_time > HAT_LANDS_AT
    player_won = ceremony.player_won
    player_score, host_score = ceremony.scores
    pose_time = stepped(time, 1 / 30)

    feet = _draw_block(canvas, Prizes.PLAYER_BLOCK, player_score, player_won)
    seat = replace(ceremony.player, hat=ceremony.stall.hat) if has_landed else ceremony.player
    pose = _player_pose(ceremony, pose_time, is_tossed=is_tossed, has_landed=has_landed)
    player = Standing(seat, pose, feet, _WINNER_SIZE if player_won else _LOSER_SIZE)
    player.draw(canvas)

    feet = _draw_block(canvas, Prizes.HOST_BLOCK, host_score, not player_won)
    # The host is left in a scarf once it has tossed its hat.
    seat = replace(ceremony.host, hat="scarf") if is_tossed else ceremony.host
    pose = looping(acts.CLAP if player_won else acts.WAVE, pose_time)
    host = Standing(seat, pose, feet, _LOSER_SIZE if player_won else _WINNER_SIZE)
    host.draw(canvas)
    _draw_hosts_words(canvas, ceremony)

    if is_tossed and not has_landed:
        flown = progress(ceremony_time, _HAT_TOSSED_AT, HAT_LANDS_AT)
        point = arc(host.above_head(0), player.above_head(0), 130, flown)
        colour = theme.PLAYER_COLOURS[ceremony.player.colour].colour
        canvas.draw_symbol(ceremony.stall.hat, point, 1.2, colour, angle=stepped(-360 * flown, 30))
    if ceremony.is_champion and ceremony_time > _GOLDEN_DICE_AT:
        _draw_golden_dice(canvas, time, ceremony_time)


def _draw_block(canvas: Canvas, box: Box, score: int, is_winners: bool) -> Point:
    """Draw a block with a score on it, and return where a pig's feet go."""
    if not is_winners:
        box = box.cut_bottom(Prizes.LOW_BLOCK_HEIGHT)[0]
    canvas.panel(box, theme.BLUE if is_winners else theme.WOOD, corner=14)
    figures = box
    if is_winners:
        cup, figures = box.inset(40, 10).cut_left(70)
        canvas.draw_fitted("cup", cup.centre, 64)
    size = theme.HUGE if is_winners else theme.TITLE
    canvas.text(str(score), figures, size, theme.WHITE, outline=3.5)
    return box.centre[0], box.y + 6


def _player_pose(ceremony: Ceremony, time: float, *, is_tossed: bool, has_landed: bool) -> Pose:
    """Return the pose of the player, who watches a hat until it lands. Only a winner jumps."""
    if ceremony.wins_hat and not has_landed:
        return Pose(mood=Mood.AMAZED if is_tossed else Mood.KEEN, gaze=acts.UP)
    if ceremony.player_won:
        return looping(acts.TRIUMPH, time)
    return looping(acts.CLAP if ceremony.rosettes else _SHRUG, time)


def _draw_hosts_words(canvas: Canvas, ceremony: Ceremony) -> None:
    bubble = Prizes.BUBBLE_OVER_LOSER if ceremony.player_won else Prizes.BUBBLE_OVER_WINNER
    canvas.panel(bubble, theme.PAPER, corner=22, line=theme.THIN_LINE, drop=3)
    canvas.draw_symbol("bubble-tail", (Prizes.HOST_BLOCK.centre[0] + 70, bubble.bottom), angle=90)
    words = hosts.at_the_end(ceremony.stall.rival, has_won=not ceremony.player_won)
    canvas.text(words, bubble.inset(14, 6), theme.LARGE)


def _draw_golden_dice(canvas: Canvas, time: float, ceremony_time: float) -> None:
    """Draw two golden dice that pop up and hop in turn beside the champion."""
    grown = overshoot(progress(ceremony_time, _GOLDEN_DICE_AT, _GOLDEN_DICE_AT + _DICE_POP_SECONDS))
    zoom = stepped(grown, 1 / 6)
    spin = stepped(12 * wave(time, 0.5), 4)
    for i, (x, y) in enumerate(Prizes.GOLDEN_DICE):
        lift = 14 * hop((time + i / 2) % 1)
        draw_die(canvas, Die("gold"), face=5 + i, at=(x, y - lift), size=64, spin=spin, zoom=zoom)
