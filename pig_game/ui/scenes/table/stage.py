"""This module draws the whole table, from the back to the front."""

from collections.abc import Callable

from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.moods import crowd_mood
from pig_game.ui.acting.muddy_screen import draw_muddy_screen, screen_shake
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.bank import draw_banks, draw_swapping_bank
from pig_game.ui.scenes.table.board import draw_easel, draw_rules_and_tallies
from pig_game.ui.scenes.table.chips import draw_chips
from pig_game.ui.scenes.table.coins import draw_flying_coins, draw_spilled_coins
from pig_game.ui.scenes.table.dare import draw_dare
from pig_game.ui.scenes.table.last_round import draw_last_round, draw_score_to_beat
from pig_game.ui.scenes.table.life_ring import draw_life_rings, draw_saved_word
from pig_game.ui.scenes.table.mud import dimming, draw_flying_mud
from pig_game.ui.scenes.table.performer import draw_performer
from pig_game.ui.scenes.table.race import draw_table_race
from pig_game.ui.scenes.table.stall import draw_booth, draw_hosts_words, stall_look
from pig_game.ui.scenes.table.sums import draw_sum
from pig_game.ui.scenes.table.throws import draw_dice
from pig_game.ui.scenes.table.tray import draw_caption, draw_empty_tray, draw_tray
from pig_game.ui.sprites.confetti import draw_confetti, draw_fireworks
from pig_game.ui.sprites.light import DAY
from pig_game.ui.sprites.stall_looks import StallLook
from pig_game.ui.sprites.track import draw_grounds, draw_onlookers


def draw_stage(
    canvas: Canvas, frame: TableFrame, crowd_right: float, draw_controls: Callable[[], object]
) -> None:
    """Draw one frame of the table, with a crowd that reaches as far as `crowd_right`.

    `draw_controls` is called where the controls belong: behind the pig, the dice and the mud.
    """
    canvas.shake(*screen_shake(frame))
    _draw_background(canvas, frame, crowd_right)
    draw_controls()
    dimness = dimming(frame)
    if dimness:
        canvas.dim(dimness)
    _draw_foreground(canvas, frame)
    canvas.shake(0, 0)


def _draw_background(canvas: Canvas, frame: TableFrame, crowd_right: float) -> None:
    """Draw all that dims during a large splat."""
    top = layout.top_of(frame.view)
    canvas.backdrop(_draw_scenery, top.track, len(frame.view.setup.seats), stall_look(frame.view))
    draw_onlookers(canvas, top.track, frame.time, crowd_mood(frame), crowd_right)
    draw_table_race(canvas, frame)
    draw_hosts_words(canvas, frame)
    draw_score_to_beat(canvas, frame.view)
    if top.has_chips:
        draw_chips(canvas, frame)
    draw_rules_and_tallies(canvas, frame)
    draw_banks(canvas, frame)
    draw_tray(canvas, frame)


def _draw_foreground(canvas: Canvas, frame: TableFrame) -> None:
    """Draw all that stays bright during a large splat."""
    view = frame.view
    draw_sum(canvas, layout.SUM, frame)
    draw_caption(canvas, layout.CAPTION, view)
    draw_flying_mud(canvas, frame)
    draw_spilled_coins(canvas, frame)
    draw_life_rings(canvas, frame)
    hooves = draw_performer(canvas, frame, layout.FEET)
    draw_dice(canvas, frame, hooves.throwing)
    draw_flying_coins(canvas, frame, hooves.tower_foot)
    draw_swapping_bank(canvas, frame)
    draw_dare(canvas, frame)
    draw_muddy_screen(canvas, frame)
    draw_saved_word(canvas, frame)
    draw_last_round(canvas, frame)
    if view.celebrates_a_win and not frame.reduced_motion:
        draw_fireworks(canvas, view.age)
        draw_confetti(canvas, canvas.whole, view.age + 1.2)


def _draw_scenery(
    canvas: Canvas, whole: Box, track: Box, lanes: int, look: StallLook | None
) -> None:
    """Draw all that never changes."""
    draw_grounds(canvas, whole, track, lanes, look.light if look else DAY)
    if look:
        draw_booth(canvas, look)
    canvas.draw_symbol("puddle", layout.PUDDLE)
    canvas.draw_symbol("stump", layout.STUMP)
    draw_empty_tray(canvas, layout.TRAY, layout.FELT)
    draw_easel(canvas, layout.BOARD)
