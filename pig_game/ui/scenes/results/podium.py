"""This module draws the podium, where each pig stands on a block with its score and its award."""

from collections.abc import Sequence

from pig_game.engine.seats import Seat
from pig_game.play.awards import Award
from pig_game.text.awards import citation
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, progress, stepped
from pig_game.ui.render.lettering import CENTRE, LEFT, RIGHT
from pig_game.ui.scenes.results import layout
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import crown_height
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose, looping

_BLOCK_COLOUR = "#fbe7a8"
_FULL_SIZE_BLOCK_WIDTH = 236  # A pig on a narrower block shrinks to match.
_RUNNER_UP_SCALE = 0.86
_DROP_HEIGHT = 420
_OUT_OF_STEP_SECONDS = 0.17  # Each pig's act runs this far ahead of its neighbour's.


def draw_podium(
    canvas: Canvas,
    *,
    seats: Sequence[Seat],
    scores: Sequence[int],
    awards: Sequence[Award],
    time: float,
) -> None:
    """Draw the blocks and the pigs. `awards` is empty until they have been decided."""
    places = layout.podium_places(scores)
    for number, rank, block in places:
        award = awards[number] if awards else None
        canvas.draw_cached(block, _draw_block, seats[number], rank, scores[number], award)
    # The winner is drawn last, so as to be in front.
    for position in sorted(range(len(places)), key=lambda i: -places[i].rank):
        place = places[position]
        pose = _pose(position=position, rank=place.rank, player_count=len(seats), time=time)
        _draw_pig(canvas, place, seats[place.seat], pose)


def _pose(*, position: int, rank: int, player_count: int, time: float) -> Pose:
    """Return the pose of a pig that drops onto its block and celebrates. The winner lands last."""
    if rank == 1:
        act = acts.TRIUMPH
    elif position % 2 == 0:
        act = acts.CLAP
    else:
        act = acts.WAVE
    lands_at = 0.1 + 0.06 * (player_count - rank)
    fallen = ease_in(progress(time, -0.3, lands_at))
    pose = looping(act, stepped(time + _OUT_OF_STEP_SECONDS * position, 1 / 50))
    return pose.plus(Pose(y=-_DROP_HEIGHT * (1 - fallen)))


def _draw_pig(canvas: Canvas, place: layout.PodiumPlace, seat: Seat, pose: Pose) -> None:
    """Draw a pig on its block, with a crown and a cup if it won."""
    scale = min(1, place.block.w / _FULL_SIZE_BLOCK_WIDTH)
    if place.rank > 1:
        scale *= _RUNNER_UP_SCALE
    feet = place.block.moved(0, 6).at(0.5, 0)
    pig = Standing(seat, pose, feet, STANDING * scale)
    pig.draw(canvas)
    if place.rank == 1:
        canvas.draw_fitted("crown", pig.above_head(crown_height(seat)), 60, zoom=scale)
        x, y = pig.hoof(1)
        canvas.draw_symbol("cup", (x + 12, y + 6), 1.3, zoom=scale, angle=14)


def _draw_block(
    canvas: Canvas, box: Box, seat: Seat, rank: int, score: int, award: Award | None
) -> None:
    block = layout.Block(box)
    score_colour = theme.PLAYER_COLOURS[seat.colour].on_paper
    canvas.panel(box, _BLOCK_COLOUR, corner=16)
    if block.is_wide:
        canvas.text(seat.name, block.name, theme.LARGE, align=LEFT)
        canvas.text(str(score), block.score, theme.TITLE, score_colour, RIGHT)
    else:
        canvas.text(seat.name, block.name, theme.BODY)
        canvas.text(str(score), block.score, theme.HEADING, score_colour)
    if rank == 1:
        canvas.text("1", block.rank, theme.HUGE, theme.WHITE, outline=4.5)
    canvas.panel(block.plate, theme.CREAM, corner=12, line=theme.THIN_LINE, drop=0)
    if award:
        _draw_award(canvas, block, seat, award)


def _draw_award(canvas: Canvas, block: layout.Block, seat: Seat, award: Award) -> None:
    title, detail = citation(*award)
    colour = theme.PLAYER_COLOURS[seat.colour].colour
    align = LEFT if block.is_wide else CENTRE
    canvas.draw_fitted("rosette", block.rosette.centre, block.rosette.h, colour)
    canvas.text(title, block.award_title, theme.BODY, align=align)
    canvas.text(detail, block.award_detail, theme.SMALL, theme.SOFT_INK, align)
