"""This module holds the dialog that edits one player's name, colour, hat and helps."""

from dataclasses import replace
from functools import partial

from pig_game.engine.names import name_key, tidy_name
from pig_game.engine.seats import COLOURS, HATS, PRIZE_HATS, Seat
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.household.roster import namesake_of
from pig_game.text.language import N_, _
from pig_game.text.names import after_its_colour, character_of, has_a_given_name, isolated
from pig_game.text.troubles import forgetting, name_taken, no_voice_yet, win_it_at_the_fair
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, To
from pig_game.ui.navigation.scene import Dialog
from pig_game.ui.render.art import symbols
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sound.voice import has_a_voice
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

_HEAD_START_STOPS = [points for points in ROUND_NUMBERS if points != 1]
# One of these is shown under the portrait while the control with its key has the focus.
_EXPLANATIONS = {
    "adds_up": N_("After each good roll, this player types the new total."),
    "reads_aloud": N_("A voice speaks all through this player's turns."),
    "start": N_("A head start helps a small player to beat a big one."),
}


class _Layout:
    """The portrait is at the left, and the form is at the right."""

    def __init__(self, body: Box) -> None:
        left, form = body.cut_left(270, 22)
        caption, self.portrait = left.cut_bottom(96, 4)
        self.caption = caption.inset(4)
        self.name, rest = form.cut_top(58, 16)
        colours, rest = rest.cut_top(68, 16)
        self.colours = dict(zip(COLOURS, colours.columns(len(COLOURS), 6), strict=True))
        hats, rest = rest.cut_top(146, 16)
        self.hats = dict(zip((*HATS, *PRIZE_HATS), hats.grid(12, 2, 6), strict=True))
        foot, helps = rest.cut_bottom(64, 18)
        self.head_start, self.adds_up, self.reads_aloud = helps.columns(3, 12)
        self.forget, self.golden_dice, self.done = foot.columns(3, 12)


class EditPlayer(Dialog):
    """This dialog edits one player. Every change counts at once, but a new name waits for Done."""

    name = "seat"
    size = (1120, 610)
    arrows_go_by_sight = True

    def __init__(
        self, context: Context, players: Players, records: Records, number: int, target: int
    ) -> None:
        super().__init__(context)
        self._players = players
        self._number = number
        self._seat = players.seats[number]
        self._allowed_head_starts = range(target)
        self._prizes = records.progress(self._seat.id)
        self._has_records = not self._seat.bot and records.has_played(self._seat.id)
        self._has_own_name = self._has_records or not has_a_given_name(self._seat)
        self._typed_name = self._untouched_name()
        self._closes_on_resume = False
        self._layout = _Layout(self.body)
        self.focus.move_to(f"colour-{self._seat.colour}" if self._has_own_name else "name")

    def resume(self) -> None:
        if self._closes_on_resume:
            self.context.go(To.BACK)

    def back(self) -> None:
        """Apply the typed name and close, unless the name is taken or has to be confirmed."""
        old_name, new_name = self._seat.name, tidy_name(self._typed_name)
        if new_name in ("", old_name):
            super().back()
        elif name_key(new_name) != name_key(old_name) and self._is_taken(new_name):
            self._typed_name = self._untouched_name()
            self.context.refuse(name_taken(new_name))
        elif self._has_own_name and not self._seat.bot:
            self._ask_to_rename(new_name)
        else:
            self._save(self._seat.renamed(new_name))
            super().back()

    def draw(self, canvas: Canvas) -> None:
        self.draw_dialog(canvas, _("Player {number}").format(number=self._number + 1))
        canvas.draw_cached(self._layout.portrait, _draw_portrait, self._seat)
        canvas.text(self._caption(), self._layout.caption, colour=theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        controls = [
            self._name_field(),
            *self._colour_tiles(),
            *self._hat_tiles(),
            self._head_start_stepper(),
        ]
        if not self._seat.bot:
            controls += self._controls_for_people()
        if self._prizes.golden_dice:
            controls.append(
                self._switch(
                    "golden_dice", self._layout.golden_dice, icon="star", label=_("Golden dice")
                )
            )
        done = Button(
            "done",
            self._layout.done,
            label=_("Done"),
            on_press=self.back,
            colour=theme.GREEN,
            icon="tick",
        )
        return [*controls, done]

    def _caption(self) -> str:
        """Return a computer pig's character, or an explanation of the help that has the focus."""
        if self._seat.bot:
            return character_of(self._seat.bot)
        if self.focus.key == "reads_aloud" and not has_a_voice():
            return no_voice_yet()
        if self.focus.key in _EXPLANATIONS:
            return _(_EXPLANATIONS[self.focus.key])
        return ""

    def _name_field(self) -> Control:
        return Field(
            "name",
            self._layout.name,
            label=_("Name"),
            text=self._typed_name,
            hint=self._seat.name,
            on_change=self._set_typed_name,
            on_enter=self.back,
        )

    def _colour_tiles(self) -> list[Control]:
        return [
            Tile(
                f"colour-{colour}",
                box,
                on_press=partial(self._set_colour, colour),
                chosen=colour == self._seat.colour,
                draw_face=_draw_colour,
                details=(colour,),
            )
            for colour, box in self._layout.colours.items()
        ]

    def _hat_tiles(self) -> list[Control]:
        return [
            Tile(
                f"hat-{hat}",
                box,
                on_press=partial(self._set_hat, hat),
                chosen=hat == self._seat.hat,
                draw_face=_draw_hat,
                details=(hat, self._seat.colour, self._may_wear(hat)),
            )
            for hat, box in self._layout.hats.items()
        ]

    def _head_start_stepper(self) -> Control:
        return Stepper(
            "start",
            self._layout.head_start,
            label=_("Head start"),
            value=min(self._seat.head_start, self._allowed_head_starts[-1]),
            allowed=self._allowed_head_starts,
            on_change=self._set_head_start,
            stops=_HEAD_START_STOPS,
        )

    def _controls_for_people(self) -> list[Control]:
        """Return the controls that a computer pig does not have."""
        layout = self._layout
        return [
            # Translators: With this switch on, the player does the sums.
            self._switch("adds_up", layout.adds_up, icon="sums", label=_("Add it up")),
            self._switch("reads_aloud", layout.reads_aloud, icon="talk", label=_("Read aloud")),
            Button(
                "remove", layout.forget, label=_("Forget"), on_press=self._ask_to_forget, icon="bin"
            ),
        ]

    def _switch(self, field: str, box: Box, *, icon: str, label: str) -> Tile:
        """Return a tile that turns one of the seat's fields on and off."""
        is_on = getattr(self._seat, field)
        toggled = replace(self._seat, **{field: not is_on})  # type: ignore[arg-type]
        return Tile(
            field,
            box,
            on_press=partial(self._save, toggled),
            chosen=is_on,
            draw_face=_draw_switch,
            details=(icon, label),
        )

    def _untouched_name(self) -> str:
        """Return what the name field holds before anything is typed.

        A name that the game gave is only a hint, so that typing replaces it.
        """
        return self._seat.name if self._has_own_name else ""

    def _is_taken(self, name: str) -> bool:
        """Return whether anyone who is seated or remembered has this name."""
        is_seated = any(name_key(seat.name) == name_key(name) for seat in self._players.seats)
        return is_seated or self._players.find(name) is not None

    def _may_wear(self, hat: str) -> bool:
        return hat in (*HATS, *self._prizes.hats, self._seat.hat)

    def _save(self, seat: Seat) -> None:
        """Replace the player with this changed one."""
        self._players.change(self._number, seat)
        self._seat = self._players.seats[self._number]

    def _set_typed_name(self, name: str) -> None:
        self._typed_name = name

    def _set_colour(self, colour: str) -> None:
        """Change the colour, and with it the name of a pig that is called after its colour."""
        seat = replace(self._seat, colour=colour)
        follows_colour = self._seat.given_name == after_its_colour(self._seat).given_name
        is_free = not namesake_of(
            after_its_colour(seat), [*self._players.seats, *self._players.everyone]
        )
        if follows_colour and is_free and not self._has_records:
            seat = after_its_colour(seat)
        self._save(seat)
        self.context.mixer.play(f"grunt-{colour}", 0.7)

    def _set_hat(self, hat: str) -> None:
        if self._may_wear(hat):
            self._save(replace(self._seat, hat=hat))
        else:
            self.context.refuse(win_it_at_the_fair())

    def _set_head_start(self, points: int) -> None:
        self._save(replace(self._seat, head_start=points))

    def _ask_to_rename(self, new_name: str) -> None:
        """Ask whether to rename the player. This dialog closes after either answer."""
        self._closes_on_resume = True
        question = _("Rename {old_name} to {new_name}?").format(
            old_name=isolated(self._seat.name), new_name=isolated(new_name)
        )
        ask = Ask(
            question=question,
            detail=_("Their records stay theirs."),
            yes=_("Rename"),
            on_yes=partial(self._players.rename, self._seat, new_name),
            destroys=True,
        )
        self.context.go(ask)

    def _ask_to_forget(self) -> None:
        ask = Ask(
            question=_("Forget {name}?").format(name=isolated(self._seat.name)),
            detail=forgetting(),
            yes=_("Forget"),
            on_yes=self._forget,
            destroys=True,
        )
        self.context.go(ask)

    def _forget(self) -> None:
        self._players.forget(self._seat.id)
        self._closes_on_resume = True


def _draw_portrait(canvas: Canvas, box: Box, seat: Seat) -> None:
    """Draw the player's pig in a meadow, beside one of their dice."""
    draw_meadow(canvas, box)
    Standing(seat, Pose(right_arm=70, mood=Mood.HAPPY), box.at(0.48, 0.93)).draw(canvas)
    draw_die(canvas, Die(seat.dice_colour), face=5, at=box.at(0.85, 0.88), size=44, spin=12)


def _draw_colour(canvas: Canvas, box: Box, colour: str) -> None:
    draw_die(canvas, Die(colour), face=5, at=box.centre, size=44)


def _draw_hat(canvas: Canvas, box: Box, hat: str, colour: str, may_wear: bool) -> None:
    """Draw a hat in the player's colour, or grey and padlocked if it has yet to be won."""
    frame = symbols()[hat].frame
    height = min(box.h - 20, (box.w - 14) * frame.h / frame.w)
    if may_wear:
        canvas.draw_fitted(hat, box.centre, height, theme.PLAYER_COLOURS[colour].colour)
    else:
        canvas.draw_fitted(hat, box.centre, height, theme.DIM)
        canvas.draw_fitted("lock", box.at(0.76, 0.72), 26)


def _draw_switch(canvas: Canvas, box: Box, icon: str, label: str) -> None:
    icon_box, label_box = around(box.centre, box.w - 24, 48).cut_left(52, 8)
    canvas.draw_fitted(icon, icon_box.centre, 44)
    canvas.text(label, label_box, theme.LARGE, align=LEFT)
