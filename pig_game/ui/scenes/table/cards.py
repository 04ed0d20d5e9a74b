"""A card for each player, with their pig, their name and their score."""

from pig_game.engine.seats import Seat
from pig_game.play.view import View
from pig_game.text.names import isolated
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas, remembered
from pig_game.ui.render.easing import overshoot, share
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.scenes.table.counting import banked_now
from pig_game.ui.scenes.table.moods import mood_of
from pig_game.ui.sprites.pigs import Mood, blinking, draw_head

BOX = Box(20, 206, 284, 388)

_TALLEST = 150
_STEP_FORWARD = 12


def draw_cards(canvas: Canvas, view: View, time: float) -> None:
    count = len(view.setup.seats)
    gap = 12 if count < 5 else 6
    column = BOX._replace(h=min(BOX.h, count * (_TALLEST + gap)))
    stepping = overshoot(share(view.turn_age, 0, theme.POP))
    for seat, box in enumerate(column.rows(count, gap)):
        active = seat == view.state.current and not view.rolling_off
        forward = stepping if active else 1 - stepping if seat == view.previous else 0
        mood = blinking(mood_of(view, seat), time, seat)
        score, stake = round(banked_now(view, seat)), view.state.turn_total * active
        box = box.moved(_STEP_FORWARD * forward, 0)
        _draw_card(canvas, box, view.setup.seats[seat], mood, str(score), stake, active)


@remembered
def _draw_card(
    canvas: Canvas, box: Box, seat: Seat, mood: Mood, banked: str, stake: int, active: bool
) -> None:
    line, drop = (theme.LINE, theme.DROP) if box.h > 80 else (theme.THIN_LINE, 2)
    colour = theme.WHITE if active else theme.CREAM
    canvas.panel(box, colour, min(theme.CORNER, box.h / 3), line + line // 2 * active, drop=drop)
    if active:
        canvas.prop("right", (box.right + 13, box.centre[1]), min(40, box.h - 8))
    box = box.inset(8, 4)
    head, rest = box.cut_left(min(108, box.h * 1.05), 4)
    draw_head(canvas, seat, head, mood)
    name, colour = (
        f"{isolated(seat.name)} (CPU)" if seat.bot else seat.name,
        theme.KITS[seat.colour].on_paper,
    )
    if box.h > 56:
        label, numbers = rest.inset(0, box.h * 0.06).cut_top(max(34, box.h * 0.36))
        size = min(56, numbers.h * 0.95, 44 if len(banked) > 2 else 56)
        canvas.text(name, label, 22, align=LEFT)
        score, extra = numbers.cut_left(canvas.width_of(banked, size), 2)
        canvas.text(banked, score, size, colour, LEFT)
    else:
        score, rest = rest.cut_right(max(36, canvas.width_of(banked, 28)), 4)
        extra, label = rest.cut_right(58 if stake else 0)
        canvas.text(name, label, theme.BODY, align=LEFT)
        canvas.text(banked, score, 28, colour, RIGHT)
        size = 36
    if stake:
        canvas.text(f"+{stake}", extra, size * 0.58, theme.GOLD, LEFT, outline=2.2)
