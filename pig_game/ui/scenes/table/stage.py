"""All that is on the table, from the back to the front."""

from collections.abc import Callable

from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.bank import draw_bank
from pig_game.ui.scenes.table.board import draw_easel, draw_rules_and_tallies
from pig_game.ui.scenes.table.chips import draw_chips
from pig_game.ui.scenes.table.coins import draw_coins, draw_spilled_coins
from pig_game.ui.scenes.table.course import course_of, draw_rail, draw_track
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.scenes.table.last_round import draw_last_round, draw_score_to_beat
from pig_game.ui.scenes.table.life_ring import draw_life_rings, draw_rescue_cry
from pig_game.ui.scenes.table.moods import stir_of
from pig_game.ui.scenes.table.mud import draw_flying_mud, draw_muddy_screen, gloom, tremor
from pig_game.ui.scenes.table.performer import draw_performer
from pig_game.ui.scenes.table.race import draw_race
from pig_game.ui.scenes.table.sums import draw_sum
from pig_game.ui.scenes.table.throws import draw_dice
from pig_game.ui.scenes.table.tray import draw_caption, draw_empty_tray, draw_tray
from pig_game.ui.sprites.confetti import draw_confetti, draw_fireworks
from pig_game.ui.sprites.crowd import draw_crowd
from pig_game.ui.sprites.fairground import draw_backdrop, draw_weather


def draw_stage(
    canvas: Canvas, frame: TableFrame, crowd_ends: float, draw_controls: Callable[[], object]
) -> None:
    """`draw_controls` is called where they belong: behind the pig, the dice and the mud."""
    view, whole = frame.view, canvas.whole
    canvas.shake(*tremor(frame))
    canvas.backdrop(_draw_grounds)
    draw_weather(canvas, layout.HORIZON, frame.time)
    draw_crowd(canvas, layout.FENCE - 8, frame.time, stir_of(frame), crowd_ends)
    draw_rail(canvas, course_of(view))
    draw_score_to_beat(canvas, frame)
    draw_race(canvas, frame)
    draw_chips(canvas, frame)
    draw_rules_and_tallies(canvas, frame)
    draw_bank(canvas, frame)
    draw_tray(canvas, frame)
    draw_controls()
    if dimness := gloom(frame):
        canvas.dim(dimness)
    draw_sum(canvas, frame)
    draw_caption(canvas, view)
    draw_flying_mud(canvas, frame)
    draw_spilled_coins(canvas, frame)
    draw_life_rings(canvas, frame)
    hoof, tower = draw_performer(canvas, frame)
    draw_dice(canvas, frame, hoof)
    draw_coins(canvas, frame, tower)
    draw_muddy_screen(canvas, frame)
    draw_rescue_cry(canvas, frame)
    draw_last_round(canvas, frame)
    if view.state.winner is not None and not frame.reduced_motion:
        draw_fireworks(canvas, view.age)
        draw_confetti(canvas, whole, view.age + 1.2)
    canvas.shake(0, 0)


def _draw_grounds(canvas: Canvas, whole: Box) -> None:
    draw_backdrop(canvas, whole, layout.HORIZON)
    draw_track(canvas, whole)
    canvas.draw_symbol("puddle", layout.PUDDLE)
    canvas.draw_symbol("stump", layout.STUMP)
    draw_empty_tray(canvas)
    draw_easel(canvas)
