"""One player's name, colour and helps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pig_game.engine.game import PLAYERS
from pig_game.engine.seats import BOT_NAMES, COLOURS, Seat, default_name
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.dice import draw_die
from pig_game.ui.sprites.pigs import Mood, draw_head, draw_pig
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.field import Field
from pig_game.ui.widgets.focus import Control, Focus
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, YES_OR_NO, Chooser, Stepper

_PLAYED_BY = {bot: f"Computer: {bot}" if bot else "A person" for bot in (None, *BOT_NAMES)}
_STARTS = [points for points in ROUND_NUMBERS if points != 1]
_CHARACTERS = {
    "timid": "Holds very early. Good for a first win.",
    "steady": "Holds when a roll stops paying.",
    "greedy": "Always wants one more roll.",
    "expert": "Has worked it all out. Hard to beat!",
}


@dataclass
class _Colours(Control):
    chosen: str
    others: Sequence[Seat]
    on_choose: Callable[[str], object]

    def handle(self, press: Press, focus: Focus) -> bool:
        if press.action in SIDEWAYS:
            number = COLOURS.index(self.chosen) + SIDEWAYS[press.action]
        elif press.action is Action.CLICK and not press.repeated:
            number = int((press.at[0] - self.box.x) / self.box.w * len(COLOURS))
        else:
            return False
        self.on_choose(COLOURS[number % len(COLOURS)])
        return True

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        for colour, cell in zip(COLOURS, self.box.columns(len(COLOURS)), strict=True):
            if colour == self.chosen:
                canvas.panel(cell, theme.GOLD, 14, theme.THIN_LINE, drop=0)
            draw_die(canvas, colour, 5, cell.centre, 46 if focus.hovers(cell) else 40)
            # Whose colour it is now. Taking it swaps with them.
            for seat in self.others:
                if seat.colour == colour != self.chosen:
                    draw_head(canvas, seat, around(cell.at(0.76, 0.76), 38, 38))


class SeatEditor(Dialog):
    name = "seat"
    size = (900, 540)

    def __init__(self, context: Context, number: int) -> None:
        super().__init__(context)
        self._number = number
        self.focus.move_to("name")
        self._portrait, self._form = self.body.cut_left(250, 20)

    def draw(self, canvas: Canvas) -> None:
        seat = self.family.prefs.seats[self._number]
        self.draw_dialog(canvas, f"Player {self._number + 1}")
        words, picture = self._portrait.cut_bottom(150)
        canvas.panel(picture, theme.DAY[1], line=theme.THIN_LINE, drop=0)
        draw_pig(canvas, seat, picture.at(0.53, 0.88), 170, Mood.HAPPY)
        about = "A head start helps a small player to beat a big one."
        if self.focus.key == "adds_up":
            about = "After each good roll, this player types the new total."
        canvas.text(
            _CHARACTERS[seat.bot] if seat.bot else about, words.inset(6), colour=theme.SOFT_INK
        )
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        prefs = self.family.prefs
        seat = prefs.seats[self._number]
        name, colour, bot, start, adds, foot = self._form.rows(6, 14)
        starts = range(prefs.rules.target)
        head_start = min(seat.head_start, starts[-1])
        controls: list[Control] = [
            Field(
                "name", name, "Name", seat.name, default_name(seat), self._setter("name"), self.back
            ),
            _Colours("colour", colour, seat.colour, prefs.seats, self._setter("colour")),
            Chooser("bot", bot, "Played by", seat.bot, _PLAYED_BY, self._setter("bot")),
            Stepper(
                "start",
                start,
                "Head start",
                head_start,
                starts,
                self._setter("head_start"),
                _STARTS,
            ),
        ]
        if not seat.bot:
            controls.append(
                Chooser(
                    "adds_up", adds, "Add it up", seat.adds_up, YES_OR_NO, self._setter("adds_up")
                )
            )
        remove, done = foot.columns(2, 16)
        controls.append(Button("done", done, "Done", self.back, theme.GREEN, "ESC"))
        if len(prefs.seats) > PLAYERS[0]:
            controls.append(Button("remove", remove, "Remove", self._remove))
        return controls

    def _setter(self, field: str) -> Callable[[object], None]:
        return partial(self._set, field)

    def _set(self, field: str, value: object) -> None:
        self.family.change_seat(self._number, **{field: value})

    def _remove(self) -> None:
        self.family.remove_seat(self._number)
        self.back()
