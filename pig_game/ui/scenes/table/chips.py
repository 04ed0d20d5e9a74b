"""This module draws a chip with each player's score, when there are too many for signs."""

from pig_game.engine.seats import Seat
from pig_game.engine.state import life_savers_of
from pig_game.ui import theme
from pig_game.ui.acting.frame import TableFrame, colour_of, playing_seat
from pig_game.ui.acting.moods import face_of
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import pulse
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.heads import draw_head
from pig_game.ui.sprites.signs import draw_number

_LIFE_RING_HEIGHT = 22


def draw_chips(canvas: Canvas, frame: TableFrame) -> None:
    """Draw every player's chip. The current player's dips as their turn begins."""
    view = frame.view
    seats, playing = view.setup.seats, playing_seat(view)
    longest_name = max(len(seat.name) for seat in seats)
    for seat, box in enumerate(layout.chip_boxes(len(seats), longest_name, playing)):
        if seat == playing:
            box = box.moved(0, 5 * pulse(view.turn_age, 0.05, 0.35))
        _draw_chip(canvas, box, frame, seat, is_playing=seat == playing)


def _draw_chip(canvas: Canvas, box: Box, frame: TableFrame, seat: int, is_playing: bool) -> None:
    state, player = frame.view.state, frame.view.setup.seats[seat]
    chip = layout.chip(box, is_playing)
    canvas.draw_cached(box, _draw_background, player, is_playing, seat in state.away)
    ink = theme.PLAYER_COLOURS[player.colour].on_paper
    _draw_score(canvas, chip, round(frame.shown_score(seat)), ink)
    if chip.stake and frame.stake:
        _draw_stake(canvas, chip.stake, frame.stake)
    x, y = chip.first_life_ring
    for index in range(life_savers_of(state, seat)):
        canvas.draw_fitted("life-ring", (x + index * chip.life_ring_pitch, y), _LIFE_RING_HEIGHT)
    face = face_of(frame, seat)
    draw_head(canvas, player, chip.head, face.mood, face.muddy)


def _draw_background(
    canvas: Canvas, box: Box, player: Seat, is_playing: bool, is_away: bool
) -> None:
    """Draw the parts of a chip that seldom change: its panel, its badge and the name."""
    if is_playing:
        canvas.panel(box.inset(-5), theme.GOLD, corner=box.h, line=2.5, drop=3)
        canvas.panel(box, theme.WHITE, corner=box.h, drop=0)
    else:
        canvas.panel(box, theme.DIM if is_away else theme.CREAM, corner=box.h, drop=3)
    chip = layout.chip(box, is_playing)
    canvas.pill(chip.badge, colour_of(player), theme.LINE)
    if chip.name:
        canvas.text(player.name, chip.name, theme.LARGE, align=LEFT)


def _draw_score(canvas: Canvas, chip: layout.Chip, score: int, ink: str) -> None:
    if chip.name:
        size = theme.TITLE if score < 100 else theme.HEADING
        canvas.text(str(score), chip.score, size, ink, align=RIGHT)
    else:
        canvas.text(str(score), chip.score, theme.HEADING if score < 100 else theme.LARGE, ink)


def _draw_stake(canvas: Canvas, box: Box, stake: int) -> None:
    if stake < 100:
        draw_number(canvas, f"+{stake}", box.centre, theme.LARGE, theme.GOLD)
    else:
        # Unlike `draw_number`, this shrinks to fit.
        canvas.text(f"+{stake}", box.inset(0, 4), theme.LARGE, theme.GOLD, outline=2.5)
