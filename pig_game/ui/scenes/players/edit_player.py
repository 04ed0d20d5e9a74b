"""One player's name, colour, hat and helps."""

from dataclasses import replace
from functools import partial

from pig_game.engine.names import name_key, tidy_name
from pig_game.engine.seats import COLOURS, HATS, PRIZE_HATS, Seat
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.text.names import character_of, colour_name, is_given, isolated
from pig_game.text.troubles import forgetting, name_taken, win_it_at_the_fair
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, To
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.art import parts
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import Pose
from pig_game.ui.sprites.signs import draw_meadow
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.field import Field
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Stepper
from pig_game.ui.widgets.tiles import Tile

_STARTS = [points for points in ROUND_NUMBERS if points != 1]
_ABOUT = {
    "adds_up": "After each good roll, this player types the new total.",
    "reads_aloud": "A voice speaks all through this player's turns.",
    "start": "A head start helps a small player to beat a big one.",
}


class EditPlayer(Dialog):
    """Every change counts at once, except a new name, which waits for Done."""

    name = "seat"
    size = (1120, 610)
    arrows_go_by_sight = True

    def __init__(
        self, context: Context, players: Players, records: Records, number: int, target: int
    ) -> None:
        super().__init__(context)
        self._players, self._number = players, number
        self._seat, self._starts = players.seats[number], range(target)
        self._has_records = not self._seat.bot and records.has_played(self._seat.id)
        # A name that the game gave is only a hint, so that typing replaces it.
        self._is_own = self._has_records or not is_given(self._seat.name)
        self._typed = self._seat.name if self._is_own else ""
        self._prizes = records.progress(self._seat.id)
        self._closing = False
        self.focus.move_to(f"colour-{self._seat.colour}" if self._is_own else "name")
        self._portrait, self._form = self.body.cut_left(270, 22)

    def resume(self) -> None:
        if self._closing:
            self.context.go(To.BACK)

    def back(self) -> None:
        old, new = self._seat.name, tidy_name(self._typed)
        if new and name_key(new) != name_key(old) and self._is_taken(new):
            self._typed = old * self._is_own
            self.context.refuse(name_taken(new))
        elif new in ("", old):
            super().back()
        elif self._is_own and not self._seat.bot:
            self._closing = True
            question = f"Rename {isolated(old)} to {isolated(new)}?"
            rename = partial(self._players.rename, self._seat, new)
            self.context.go(
                Ask(question, "Their records stay theirs.", "Rename", rename, destroys=True)
            )
        else:
            self._change(replace(self._seat, name=new))
            super().back()

    def draw(self, canvas: Canvas) -> None:
        seat = self._seat
        self.draw_dialog(canvas, f"Player {self._number + 1}")
        words, picture = self._portrait.cut_bottom(96, 4)
        canvas.draw_cached(picture, _draw_portrait, seat)
        about = character_of(seat.bot) if seat.bot else _ABOUT.get(self.focus.key, "")
        canvas.text(about, words.inset(4), colour=theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        seat = self._seat
        name, rest = self._form.cut_top(58, 16)
        colours, rest = rest.cut_top(68, 16)
        hats, rest = rest.cut_top(146, 16)
        foot, helps = rest.cut_bottom(64, 18)
        start, adds, reads = helps.columns(3, 12)
        forget, gold, done = foot.columns(3, 12)
        head_start = min(seat.head_start, self._starts[-1])
        controls: list[Control] = [
            Field("name", name, "Name", self._typed, seat.name, self._type, self.back),
            *(
                Tile(
                    f"colour-{c}",
                    box,
                    partial(self._set_colour, c),
                    c == seat.colour,
                    _draw_colour,
                    (c,),
                )
                for c, box in zip(COLOURS, colours.columns(len(COLOURS), 6), strict=True)
            ),
            *(
                Tile(
                    f"hat-{hat}",
                    box,
                    partial(self._set_hat, hat),
                    hat == seat.hat,
                    _draw_hat,
                    (hat, seat.colour, self._may_wear(hat)),
                )
                for hat, box in zip((*HATS, *PRIZE_HATS), hats.grid(10, 2, 6), strict=True)
            ),
            Stepper(
                "start", start, "Head start", head_start, self._starts, self._set_start, _STARTS
            ),
        ]
        if not seat.bot:
            controls += [
                self._switch("adds_up", adds, "sums", "Add it up"),
                self._switch("reads_aloud", reads, "talk", "Read aloud"),
                Button("remove", forget, label="Forget", on_press=self._ask_to_forget, icon="bin"),
            ]
        if self._prizes.golden_dice:
            controls.append(self._switch("golden_dice", gold, "star", "Golden dice"))
        return [
            *controls,
            Button("done", done, label="Done", on_press=self.back, colour=theme.GREEN, icon="tick"),
        ]

    def _switch(self, field: str, box: Box, sign: str, label: str) -> Tile:
        is_on = getattr(self._seat, field)
        flip = partial(self._change, replace(self._seat, **{field: not is_on}))  # type: ignore[arg-type]
        return Tile(field, box, flip, is_on, _draw_switch, (sign, label))

    def _is_taken(self, name: str) -> bool:
        at_the_table = any(name_key(seat.name) == name_key(name) for seat in self._players.seats)
        return at_the_table or bool(self._players.find(name))

    def _may_wear(self, hat: str) -> bool:
        return hat in (*HATS, *self._prizes.hats, self._seat.hat)

    def _change(self, seat: Seat) -> None:
        self._players.change(self._number, seat)
        self._seat = self._players.seats[self._number]

    def _type(self, name: str) -> None:
        self._typed = name

    def _set_colour(self, colour: str) -> None:
        """A pig that is called after its colour goes on being so."""
        seat, name = self._seat, colour_name(colour)
        follows = seat.name == colour_name(seat.colour) and not (
            self._has_records or self._is_taken(name)
        )
        self._change(replace(seat, colour=colour, name=name if follows else seat.name))
        self.context.mixer.play(f"grunt-{colour}", 0.7)

    def _set_hat(self, hat: str) -> None:
        if self._may_wear(hat):
            self._change(replace(self._seat, hat=hat))
        else:
            self.context.refuse(win_it_at_the_fair())

    def _set_start(self, points: int) -> None:
        self._change(replace(self._seat, head_start=points))

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self._players.forget(self._seat.id)
            self._closing = True

        question = f"Forget {isolated(self._seat.name)}?"
        self.context.go(Ask(question, forgetting(), "Forget", forget, destroys=True))


def _draw_portrait(canvas: Canvas, box: Box, seat: Seat) -> None:
    draw_meadow(canvas, box)
    Standing(seat, Pose(right_arm=70, mood=Mood.HAPPY), box.at(0.48, 0.93)).draw(canvas)
    draw_die(canvas, Die(seat.dice_colour), 5, box.at(0.85, 0.88), 44, 12)


def _draw_colour(canvas: Canvas, box: Box, colour: str) -> None:
    draw_die(canvas, Die(colour), 5, box.centre, 44)


def _draw_hat(canvas: Canvas, box: Box, hat: str, colour: str, may_wear: bool) -> None:
    frame = parts()[hat].frame
    height = min(box.h - 20, (box.w - 14) * frame.h / frame.w)
    canvas.draw_fitted(
        hat, box.centre, height, theme.PLAYER_COLOURS[colour].colour if may_wear else theme.DIM
    )
    if not may_wear:
        canvas.draw_fitted("lock", box.at(0.76, 0.72), 26)


def _draw_switch(canvas: Canvas, box: Box, sign: str, label: str) -> None:
    icon, words = around(box.centre, box.w - 24, 48).cut_left(52, 8)
    canvas.draw_fitted(sign, icon.centre, 44)
    canvas.text(label, words, theme.LARGE, align=LEFT)
