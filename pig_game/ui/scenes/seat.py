"""One player's name, colour and helps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pig_game.engine.game import PLAYERS
from pig_game.engine.seats import BOTS, COLOURS, Seat
from pig_game.household.players import Players
from pig_game.text.names import CHARACTERS, default_name
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.box import around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.pigs import draw_trotter
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.field import Field
from pig_game.ui.widgets.focus import Control, Focus
from pig_game.ui.widgets.hold_button import HoldButton
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, YES_OR_NO, Chooser, Stepper

_PLAYED_BY = {bot: f"Computer: {bot}" if bot else "A person" for bot in (None, *BOTS)}
_STARTS = [points for points in ROUND_NUMBERS if points != 1]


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
            draw_die(canvas, Die(colour), 5, cell.centre, 46 if focus.hovers(cell) else 40)
            # Whose colour it is now. Taking it swaps with them.
            for seat in self.others:
                if seat.colour == colour != self.chosen:
                    draw_head(canvas, seat, around(cell.at(0.76, 0.76), 38, 38))


class SeatEditor(Dialog):
    name = "seat"
    size = (900, 540)

    def __init__(self, context: Context, players: Players, number: int, target: int) -> None:
        super().__init__(context)
        self._players, self._number, self._starts = players, number, range(target)
        self.focus.move_to("name")
        self._portrait, self._form = self.body.cut_left(250, 20)

    def draw(self, canvas: Canvas) -> None:
        seat = self._seat
        self.draw_dialog(canvas, f"Player {self._number + 1}")
        words, picture = self._portrait.cut_bottom(150)
        canvas.panel(picture, theme.DAY[1], line=theme.THIN_LINE, drop=0)
        draw_trotter(canvas, seat, picture.at(0.53, 0.88), 170, Mood.HAPPY)
        about = "A head start helps a small player to beat a big one."
        if self.focus.key == "adds_up":
            about = "After each good roll, this player types the new total."
        canvas.text(
            CHARACTERS[seat.bot] if seat.bot else about, words.inset(6), colour=theme.SOFT_INK
        )
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        seats, seat = self._players.seats, self._seat
        name, colour, bot, start, adds, foot = self._form.rows(6, 14)
        head_start = min(seat.head_start, self._starts[-1])
        controls: list[Control] = [
            Field("name", name, "Name", seat.name, default_name(seat), self._set_name, self.back),
            _Colours("colour", colour, seat.colour, seats, self._set_colour),
            Chooser("bot", bot, "Played by", seat.bot, _PLAYED_BY, self._set_bot),
            Stepper(
                "start", start, "Head start", head_start, self._starts, self._set_start, _STARTS
            ),
        ]
        if not seat.bot:
            controls.append(
                Chooser("adds_up", adds, "Add it up", seat.adds_up, YES_OR_NO, self._set_adds_up)
            )
        remove, done = foot.columns(2, 16)
        controls.append(Button("done", done, "Done", self.back, theme.GREEN, "ESC"))
        if len(seats) > PLAYERS[0]:
            blank = seat == Seat("", seat.colour, seat.bot)
            controls.append(
                (Button if blank else HoldButton)("remove", remove, "Remove", self._remove)
            )
        return controls

    @property
    def _seat(self) -> Seat:
        return self._players.seats[self._number]

    def _set_name(self, name: str) -> None:
        self._players.change(self._number, replace(self._seat, name=name))

    def _set_colour(self, colour: str) -> None:
        self._players.change(self._number, replace(self._seat, colour=colour))

    def _set_bot(self, bot: str | None) -> None:
        self._players.change(self._number, replace(self._seat, bot=bot))

    def _set_start(self, points: int) -> None:
        self._players.change(self._number, replace(self._seat, head_start=points))

    def _set_adds_up(self, adds_up: bool) -> None:
        self._players.change(self._number, replace(self._seat, adds_up=adds_up))

    def _remove(self) -> None:
        self._players.remove(self._number)
        self.back()
