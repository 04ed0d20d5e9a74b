"""This module draws the shelves, which have a pig and a cup for each player."""

from pig_game.engine.seats import Seat
from pig_game.storage.trophies import Record
from pig_game.text.language import _
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.trophies import layout
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, crown_height
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import Pose, during

_ARMS_UP_TIME = 0.26  # The triumph act has both arms in the air at this time.


def draw_on_the_shelf(
    canvas: Canvas, box: Box, record: Record, seat: Seat, is_champion: bool
) -> None:
    """Draw a player's pig, with a cup if they have won a game, and a crown if they lead."""
    place = layout.ShelfPlace(box)
    if is_champion:
        pose = during(acts.TRIUMPH, _ARMS_UP_TIME)._replace(y=0)
    else:
        pose = Pose(mood=Mood.HAPPY, left_arm=10, right_arm=10)
    pig = Standing(seat, pose, place.pig_feet, 0.5)
    pig.draw(canvas)
    if is_champion:
        canvas.draw_fitted("crown", pig.above_head(crown_height(seat)), 28)
    if record.wins:
        canvas.draw_symbol("cup", place.cup_foot, 0.9)
        canvas.text(str(record.wins), place.wins, theme.BODY)
    canvas.panel(place.shelf, theme.WOOD, corner=10, line=theme.THIN_LINE, drop=0)
    canvas.text(record.name, place.name, theme.LARGE, theme.WHITE, outline=2.5)


def draw_empty_shelf(canvas: Canvas, box: Box) -> None:
    """Draw three faint cups, for when nobody has finished a game."""
    empty = layout.EmptyShelf(box)
    for foot, zoom in ((empty.left_cup, 0.625), (empty.middle_cup, 1), (empty.right_cup, 0.625)):
        canvas.draw_symbol("cup", foot, 2.4, zoom=zoom, alpha=0.4)
    canvas.panel(empty.shelf, theme.WOOD, corner=10)
    canvas.text(_("Finish a game, and your name goes up here!"), empty.invitation, theme.HEADING)
