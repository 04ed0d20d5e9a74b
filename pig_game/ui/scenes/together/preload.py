"""This module paints the large sprites of All together as its scene opens."""

from pig_game.play.pace import Splat
from pig_game.ui.acting.muddy_screen import SPLAT_WORD_ANGLES, splat_word
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.together.dice import preload_dice
from pig_game.ui.scenes.together.frame import TogetherFrame
from pig_game.ui.scenes.together.stumps import draw_spotlight, preload_mud
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.confetti import preload_fireworks
from pig_game.ui.sprites.crowd import preload_crowd
from pig_game.ui.sprites.dice import Die
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import MUD_ALL_OVER, Pose

# Every pig makes these faces in its first few rolls, and all of them in the same frame.
_FIRST_FACES = (
    Pose(mood=Mood.TRYING, gaze=acts.DOWN),
    Pose(mood=Mood.AMAZED, gaze=acts.DOWN),
    Pose(mood=Mood.KEEN, gaze=acts.UP),
    Pose(mood=Mood.CALM, gaze=acts.UP),
    Pose(mood=Mood.UNEASY, gaze=acts.DOWN),
    Pose(mood=Mood.SPLATTED, mud=MUD_ALL_OVER),
)


def preload_together(canvas: Canvas, frame: TogetherFrame) -> None:
    """Paint what a game with these rules and players will need."""
    setup, table = frame.view.setup, frame.layout
    for seat, player in enumerate(setup.seats):
        colour = "white" if table.shared_tray else player.dice_colour
        preload_dice(
            canvas, table.dice_area(seat), Die(colour, setup.rules.sides), setup.rules.dice
        )
        place = table.places[seat]
        for face in _FIRST_FACES:
            Standing(player, face, place.feet, STANDING * place.size).draw(canvas)
    draw_spotlight(canvas, table.places[0])
    preload_mud(canvas, table.places[0])
    preload_crowd(canvas)
    preload_fireworks(canvas)
    for angle in SPLAT_WORD_ANGLES:
        splat_word(canvas, Splat.LARGE, angle)
