"""This module holds the screen on which the players are chosen before a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pig_game.engine.rules import PLAYERS
from pig_game.engine.seats import Seat, Setup, seated
from pig_game.household.players import Players
from pig_game.text.language import _
from pig_game.text.together import no_sums, real_dice_are_shared
from pig_game.text.troubles import joins_in, table_is_full
from pig_game.ui import theme
from pig_game.ui.input.double_clicks import DOUBLE_CLICK_SECONDS
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import EditSeat
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, progress, stepped
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.players import layout
from pig_game.ui.scenes.players.bench import draw_pig, draw_scenery
from pig_game.ui.scenes.players.faces import FaceTray
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, blinking, draw_head
from pig_game.ui.sprites.poses import Pose, during, looping
from pig_game.ui.sprites.signs import draw_name_plate
from pig_game.ui.widgets.button import Button, Hotspot
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Chooser

_MIN_DRAG_DISTANCE = 24  # A tap may slip this far.
_MAX_DRAG_DISTANCE = 2000  # A pointer that is further away than this has left the window.
_WAVE_SECONDS = 1.6
_TICKLE_SECONDS = max(acts.DELIGHT)
_DROP_SECONDS = 0.25
_DROP_HEIGHT = 160
_DANGLING = Pose(y=-24, left_arm=60, right_arm=60, left_leg=24, right_leg=24, mood=Mood.AMAZED)


@dataclass
class _Grab:
    """A grab is a click on a seated pig that is still held. It ends as a tap or as a drag."""

    press: Press
    seat_number: int


class WhosPlaying(Scene):
    """This screen seats a face that is tapped. A pig on the bench oinks, or is dragged along."""

    name = "players"
    arrows_go_by_sight = True

    def __init__(self, context: Context, players: Players, game: Setup) -> None:
        super().__init__(context)
        self._players = players
        self._rules = game.rules
        self._together = game.together
        self._tray = FaceTray(players, self._sit)
        self._grab: _Grab | None = None
        # These two give a time for each name.
        self._seated_at: dict[str, float] = {}
        self._tickled_at: dict[str, float] = {}
        self._unseated_at = -DOUBLE_CLICK_SECONDS
        self.focus.move_to("done")

    @property
    def frame_rate(self) -> FrameRate:
        if self._grab:
            return FrameRate.FULL
        if self.reduced_motion:
            return FrameRate.IDLE
        last_stirred_at = max([0, *self._seated_at.values(), *self._tickled_at.values()])
        is_moving = self.time <= last_stirred_at + _WAVE_SECONDS
        return FrameRate.FULL if is_moving else FrameRate.HALF

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._grab and self.context.held_alone is not self._grab.press:
            self._release(self._grab.seat_number)

    def handle(self, press: Press) -> None:
        if self._grab:
            return
        number = self._seat_at(press.at)
        if press.action is not Action.CLICK or number is None:
            super().handle(press)
        elif not press.repeated:
            self._grab = _Grab(press, number)

    def back(self) -> None:
        """Leave the screen, and give a player who is alone a computer pig to play with."""
        company = self._players.find_company()
        if company:
            self.context.notices.answer(joins_in(company.name))
        super().back()

    def draw(self, canvas: Canvas) -> None:
        seats = seated(self._players.seats, self._rules)
        draw_scenery(canvas, _("Who's playing?"), layout.PIGS_BEFORE_GAME)
        self._tray.draw(canvas, self._players.seats)
        self._draw_pigs(canvas, seats)
        self._draw_option_panels(canvas, seats)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for number, place in enumerate(self._taken_places()):
            controls += self._seat_controls(number, place)
        if self._has_free_place:
            controls.append(Hotspot("new-seat", self._places()[-1].body, self._sit_new_pig))
        return [
            *controls,
            *self._tray.controls(self._players.seats),
            self._one_roll_chooser() if self._together else self._starter_chooser(),
            Button(
                "done",
                layout.DONE,
                label=_("Done"),
                on_press=self.back,
                colour=theme.GREEN,
                shortcut="ESC",
                icon="tick",
            ),
            self._dice_chooser(),
        ]

    def _draw_pigs(self, canvas: Canvas, seats: Sequence[Seat]) -> None:
        """Draw everyone on the bench, with a pig that is being dragged in front."""
        places = self._places()
        if self._has_free_place:
            canvas.draw_cached(places[-1].pig, _draw_free_place)
        for number in sorted(range(len(seats)), key=self._is_grabbed):
            seat, place = seats[number], places[number]
            box = place.pig.moved(self._drag_offset(number), 0)
            draw_pig(canvas, box, seat, self._pose(number, seat))
            canvas.draw_cached(place.name_plate, draw_name_plate, seat)

    def _draw_option_panels(self, canvas: Canvas, seats: Sequence[Seat]) -> None:
        """Draw the panels and pictures behind the two choosers."""
        canvas.panel(layout.WHO_STARTS.panel)
        starter = self._players.starter
        if self._together:
            icon = "one-roll" if self._has_one_roll else "own-dice"
            canvas.draw_fitted(icon, layout.WHO_STARTS.icon, 50)
            _draw_no_sums(canvas)
        elif starter is None:
            canvas.draw_fitted("handful", layout.WHO_STARTS.icon, 42)
        else:
            draw_head(canvas, seats[starter], layout.WHO_STARTS.head)
        canvas.panel(layout.WHICH_DICE.panel)
        dice_icon = "real-dice" if self.context.settings.real_dice.value else "full-screen"
        canvas.draw_fitted(dice_icon, layout.WHICH_DICE.icon, 42)

    def _seat_controls(self, number: int, place: layout.PlaceBeforeGame) -> list[Control]:
        """Return the controls that move, edit and unseat one player."""
        controls: list[Control] = []
        if number > 0:
            swap = partial(self._move, number, number - 1)
            controls.append(
                Button(
                    f"swap-{number}",
                    place.swap,
                    label="",
                    on_press=swap,
                    colour=theme.GOLD,
                    icon="swap",
                    is_round=True,
                )
            )
        edit = partial(self.context.go, EditSeat(number))
        return [
            *controls,
            Button(
                f"edit-{number}", place.edit, label="", on_press=edit, icon="pencil", is_round=True
            ),
            Button(
                f"unseat-{number}",
                place.unseat,
                label="",
                on_press=partial(self._unseat, number),
                icon="cross",
                is_round=True,
            ),
        ]

    def _starter_chooser(self) -> Control:
        # Translators: With this choice, the dice decide who starts.
        choices: dict[int | None, str] = {None: _("Roll for it")}
        for number, seat in enumerate(self._players.seats):
            choices[number] = seat.name
        return Chooser(
            "first",
            layout.WHO_STARTS.chooser,
            label=_("Who starts"),
            value=self._players.starter,
            choices=choices,
            on_change=self._players.choose_starter,
        )

    def _one_roll_chooser(self) -> Control:
        return Chooser(
            "one-roll",
            layout.WHO_STARTS.chooser,
            label=_("All together"),
            value=self._has_one_roll,
            choices={False: _("Everyone's own dice"), True: _("One roll for all")},
            on_change=self._choose_one_roll,
        )

    @property
    def _has_one_roll(self) -> bool:
        settings = self.context.settings
        return settings.one_roll.value or settings.real_dice.value

    def _choose_one_roll(self, one_roll: bool) -> None:
        if self.context.settings.real_dice.value:
            self.context.refuse(real_dice_are_shared())
        else:
            self.context.settings.one_roll.set(one_roll)

    def _dice_chooser(self) -> Control:
        real_dice = self.context.settings.real_dice
        return Chooser(
            "real",
            layout.WHICH_DICE.chooser,
            label=_("Which dice"),
            value=real_dice.value,
            choices={False: _("On screen"), True: _("Real dice")},
            on_change=real_dice.set,
        )

    @property
    def _has_free_place(self) -> bool:
        return len(self._players.seats) < max(PLAYERS)

    def _places(self) -> list[layout.PlaceBeforeGame]:
        """Return a place for each player, and one free place if the table is not full."""
        return layout.places_before_game(min(len(self._players.seats) + 1, max(PLAYERS)))

    def _taken_places(self) -> list[layout.PlaceBeforeGame]:
        return self._places()[: len(self._players.seats)]

    def _seat_at(self, point: Point) -> int | None:
        for number, place in enumerate(self._taken_places()):
            if place.body.contains(point):
                return number
        return None

    def _is_grabbed(self, number: int) -> bool:
        return self._grab is not None and self._grab.seat_number == number

    def _drag_offset(self, number: int) -> float:
        """Return how far to the right this pig has been dragged, or 0 if it has not."""
        if not self._grab or self._grab.seat_number != number:
            return 0
        offset = self.context.pointer[0] - self._grab.press.at[0]
        return offset if _MIN_DRAG_DISTANCE < abs(offset) < _MAX_DRAG_DISTANCE else 0

    def _release(self, number: int) -> None:
        """Drop the grabbed pig on the nearest place, or tickle it if it was only tapped."""
        offset = self._drag_offset(number)
        self._grab = None
        if offset:
            centres = [place.pig.centre[0] for place in self._taken_places()]
            distances = [abs(x - (centres[number] + offset)) for x in centres]
            self._move(number, distances.index(min(distances)))
        else:
            self._tickle(number)

    def _pose(self, number: int, seat: Seat) -> Pose:
        """Return a pig's pose: it dangles when dragged, jumps when tickled, and waves when new."""
        if self._drag_offset(number):
            return _DANGLING
        seconds_tickled = self.time - self._tickled_at.get(seat.name, -_TICKLE_SECONDS)
        if seconds_tickled < _TICKLE_SECONDS:
            if self.reduced_motion:
                return Pose(mood=Mood.LAUGHING)
            return during(acts.DELIGHT, stepped(seconds_tickled, 1 / 30))
        if self.reduced_motion:
            return Pose(mood=blinking(Mood.CALM, 1, number))
        seconds_seated = self.time - self._seated_at.get(seat.name, -_WAVE_SECONDS)
        if seconds_seated < _WAVE_SECONDS:
            fallen = ease_in(progress(seconds_seated, 0, _DROP_SECONDS))
            waving = looping(acts.WAVE, stepped(seconds_seated, 1 / 30))
            return waving.plus(Pose(y=-_DROP_HEIGHT * (1 - fallen)))
        return Pose(mood=blinking(Mood.CALM, self.time, number))

    def _sit(self, seat: Seat) -> None:
        """Seat a player at the end of the bench, if there is room."""
        if not self._has_free_place:
            self.context.refuse(table_is_full())
            return
        self._players.sit(seat)
        self._seated_at[seat.name] = self.time
        self.context.mixer.play(f"grunt-{seat.colour}")
        # A person's face leaves the tray, so it cannot keep the focus.
        if self.focus.key.startswith("person-"):
            self.focus.move_to("new")

    def _sit_new_pig(self) -> None:
        self._sit(self._players.new_pig(self._players.seats))

    def _tickle(self, number: int) -> None:
        """Make a pig on the bench oink and jump."""
        self._tickled_at[self._players.seats[number].name] = self.time
        self.context.mixer.play("oink-2")

    def _unseat(self, number: int) -> None:
        """Take a player off the bench."""
        # The next pig's button may slide under the pointer, and a double click would take both.
        if self.time < self._unseated_at + DOUBLE_CLICK_SECONDS:
            return
        self._unseated_at = self.time
        self._players.unseat(number)
        self.context.mixer.play("boing", 0.5)
        self.focus.move_to("new")

    def _move(self, number: int, new_number: int) -> None:
        """Move a player to another place in the order of play."""
        self._players.move(number, new_number)
        self._seated_at[self._players.seats[new_number].name] = self.time


def _draw_no_sums(canvas: Canvas) -> None:
    canvas.panel(layout.NO_SUMS, line=theme.THIN_LINE, drop=0)
    canvas.draw_within("sums", layout.NO_SUMS_ICON)
    canvas.text(no_sums(), layout.NO_SUMS_WORDS, theme.SMALL)


def _draw_free_place(canvas: Canvas, box: Box) -> None:
    panel = around(box.at(0.5, 0.62), min(130, box.w - 30), 170)
    canvas.panel(panel, theme.PALE_GREEN, corner=40, edge=theme.WHITE, drop=0)
    canvas.draw_fitted("plus", panel.centre, 54)
