"""The trophies' pictures: a pig and a cup for each player, and a card of the chosen one's deeds."""

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Progress
from pig_game.fair.stalls import STALLS
from pig_game.storage.trophies import Record, Rivalry
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, crown_height, draw_head
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import Pose, during


def draw_on_the_shelf(canvas: Canvas, box: Box, record: Record, seat: Seat, champion: bool) -> None:
    name, above = box.cut_bottom(52)
    feet = above.moved(0, 3).at(0.33, 1)
    pose = (
        during(acts.TRIUMPH, 0.26)._replace(y=0)
        if champion
        else Pose(mood=Mood.HAPPY, left_arm=10, right_arm=10)
    )
    pig = Standing(seat, pose, feet, 0.5)
    pig.draw(canvas)
    if champion:
        canvas.draw_fitted("crown", pig.above_head(crown_height(seat)), 28)
    if record.wins:
        x, y = above.moved(0, 3).at(0.8, 1)
        canvas.draw_symbol("cup", (x, y), 0.9)
        canvas.text(str(record.wins), around((x, y - 47), 42, 26), 22)
    canvas.panel(name.inset(-4, 2), theme.WOOD, 10, theme.THIN_LINE, drop=0)
    canvas.text(record.name, name.inset(4, 5), 22, theme.WHITE, outline=2.5)


def draw_empty_shelf(canvas: Canvas, box: Box) -> None:
    x, y = box.at(0.5, 0.58)
    for aside, size in ((-190, 1.5), (0, 2.4), (190, 1.5)):
        canvas.draw_symbol("cup", (x + aside, y + 3), 2.4, zoom=size / 2.4, alpha=0.4)
    canvas.panel(Box(x - 330, y, 660, 30), theme.WOOD, 10)
    canvas.text(
        "Finish a game, and your name goes up here!", Box(x - 500, y + 60, 1000, 50), theme.HEADING
    )


def draw_deeds(canvas: Canvas, box: Box, record: Record, seat: Seat, progress: Progress) -> None:
    top, rest = box.cut_top(64, 4)
    face, name = top.cut_left(70, 6)
    draw_head(canvas, seat, face.inset(0, -4), Mood.HAPPY)
    if progress.total:
        prizes, name = name.cut_right(116, 4)
        rosette, figures = prizes.cut_left(36, 2)
        canvas.draw_fitted("rosette", rosette.centre, 48, theme.RED)
        canvas.text(f"{progress.total} / {3 * len(STALLS)}", figures, 22)
    canvas.text(record.name, name, 32, theme.PLAYER_COLOURS[seat.colour].on_paper, LEFT)
    heading, rest = rest.cut_bottom(32, 4)
    deeds = (
        ("cup", record.wins, "Wins"),
        ("roll-sign", record.games, "Games"),
        ("sack", record.best_turn, "Best turn"),
        ("bolt", record.longest_streak, "Best streak"),
    )
    for (sign, figure, label), cell in zip(deeds, rest.grid(2, 2, 8), strict=True):
        canvas.panel(cell, theme.CREAM, 14, 2, theme.RULED, drop=0)
        icon, words = cell.inset(10, 6).cut_left(58, 6)
        canvas.draw_fitted(sign, icon.centre, 48)
        number, caption = words.cut_top(38)
        canvas.text(str(figure), number, 34, align=LEFT)
        canvas.text(label, caption, theme.SMALL, theme.SOFT_INK, LEFT)
    canvas.text("Against…", heading.inset(6, 0), 22, align=LEFT)


def draw_rivalry(canvas: Canvas, box: Box, rivalry: Rivalry) -> None:
    score, name = box.cut_right(170, 6)
    canvas.text(rivalry.rival, name, align=LEFT)
    canvas.text(f"won {rivalry.wins}, lost {rivalry.losses}", score, align=RIGHT)
