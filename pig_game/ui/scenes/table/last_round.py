"""The bell that rings in the last round."""

from pig_game.play.pace import Phase
from pig_game.text.table import LAST_ROUND
from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, quickening, share, stepped, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.shot import Shot
from pig_game.ui.sprites.signs import draw_ribbon

_RIBBON = (layout.TRAY.centre[0], 240)
_BELL = (layout.TRAY.centre[0], 350)


def draw_last_round(canvas: Canvas, shot: Shot) -> None:
    view = shot.view
    if view.phase is not Phase.LAST_ROUND:
        return
    t = 0.7 if shot.still else view.progress
    zoom = stepped(overshoot(share(t, 0, 0.14)) * (1 - quickening(share(t, 0.9, 1))), 1 / 6)
    swing = wave(t, 4.5) * (1 - share(t, 0.4, 0.7))
    canvas.part("bell", _BELL, 1.2, zoom=zoom, angle=stepped(30 * swing, 6))
    for way in (-1, 1):
        at = (_BELL[0] + way * 150, _BELL[1] + 86)
        canvas.part(
            "finish", at, 2.4, zoom=zoom, angle=way * stepped(14 + 14 * swing, 7), facing=way
        )
    draw_ribbon(canvas, _RIBBON, LAST_ROUND, theme.PURPLE, 64, zoom=zoom)
