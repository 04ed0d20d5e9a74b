"""Who's playing? A tap on a face seats it, and a tap on a seated pig stands it down."""

from dataclasses import dataclass
from functools import partial

from pig_game.engine.rules import PLAYERS, Rules
from pig_game.engine.seats import Seat, seated
from pig_game.household.players import Players
from pig_game.text.troubles import joins_in, table_is_full
from pig_game.ui import theme
from pig_game.ui.input.double_clicks import DOUBLE_CLICK
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import EditSeat
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, progress, stepped
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.players.bench import draw_pig, draw_scenery, places
from pig_game.ui.scenes.players.faces import Faces
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, blinking, draw_head
from pig_game.ui.sprites.poses import Pose, looping
from pig_game.ui.sprites.signs import draw_name_plate
from pig_game.ui.widgets.button import Button, Hotspot
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Chooser

_FIRST, _DONE, _DICE = Box(24, 632, 420, 70), Box(490, 630, 300, 72), Box(836, 632, 420, 70)
_PENCIL, _SWAP = 40, 40
_DRAGGED = 24  # further than a tap slips
_WAVING = 1.6


@dataclass
class _Grab:
    press: Press
    number: int


class WhosPlaying(Scene):
    name = "players"
    arrows_go_by_sight = True

    def __init__(self, context: Context, players: Players, rules: Rules) -> None:
        super().__init__(context)
        self._players, self._rules = players, rules
        self._faces = Faces(players, self._sit)
        self._grab: _Grab | None = None
        self._sat: dict[str, float] = {}
        self._tapped_at = -DOUBLE_CLICK
        self.focus.move_to("done")

    @property
    def frame_rate(self) -> FrameRate:
        if self._grab:
            return FrameRate.FULL
        if self.reduced_motion:
            return FrameRate.IDLE
        is_waving = self.time <= max(self._sat.values(), default=0) + _WAVING
        return FrameRate.FULL if is_waving else FrameRate.HALF

    def update(self, dt: float) -> None:
        super().update(dt)
        if (grab := self._grab) and self.context.held_alone is not grab.press:
            aside, self._grab, self._tapped_at = self._dragged(), None, self.time
            spots = self._places()[: len(self._players.seats)]
            if aside:
                x = spots[grab.number].centre[0] + aside
                place = min(range(len(spots)), key=lambda n: abs(spots[n].centre[0] - x))
                self._move(grab.number, place)
            else:
                self._stand_down(grab.number)

    def handle(self, press: Press) -> None:
        if self._grab:
            return
        bodies = [self._body(place) for place in self._places()[: len(self._players.seats)]]
        under = [number for number, body in enumerate(bodies) if body.holds(press.at)]
        if press.action is not Action.CLICK or not under:
            super().handle(press)
        elif not press.repeated and self.time > self._tapped_at + DOUBLE_CLICK:
            self._grab = _Grab(press, under[0])

    def back(self) -> None:
        """One player alone gets a computer pig to play with."""
        if company := self._players.find_company():
            self.context.notices.answer(joins_in(company.name))
        super().back()

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, "Who's playing?")
        self._faces.draw(canvas, self._players.seats)
        seats, spots = seated(self._players.seats, self._rules), self._places()
        if len(seats) < len(spots):
            canvas.draw_cached(spots[-1], _draw_free_place)
        grabbed = self._grab.number if self._grab else None
        for number in sorted(range(len(seats)), key=lambda number: number == grabbed):
            place = spots[number].moved(self._dragged() * (number == grabbed), 0)
            draw_pig(canvas, place, seats[number], self._pose(number, seats[number]))
            canvas.draw_cached(self._plate(spots[number])[1], draw_name_plate, seats[number])
        starter, real_dice = self._players.starter, self.context.settings.real_dice.value
        signs = ("handful", "real-dice" if real_dice else "full-screen")
        for box, sign in zip((_FIRST, _DICE), signs, strict=True):
            canvas.panel(box)
            if box is _FIRST and starter is not None:
                draw_head(canvas, seats[starter], box.cut_left(76)[0].inset(2))
            else:
                canvas.draw_fitted(sign, box.cut_left(80)[0].centre, 42)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        players, real_dice = self._players, self.context.settings.real_dice
        controls: list[Control] = []
        for number, place in enumerate(self._places()[: len(players.seats)]):
            edit = partial(self.context.go, EditSeat(number))
            if number:
                box = around((place.x, place.y + 70), _SWAP, _SWAP)
                swap = partial(self._move, number, number - 1)
                controls.append(
                    Button(
                        f"swap-{number}",
                        box,
                        label="",
                        on_press=swap,
                        colour=theme.GOLD,
                        icon="swap",
                        is_round=True,
                    )
                )
            controls += [
                Hotspot(f"seat-{number}", self._body(place), partial(self._stand_down, number)),
                Button(
                    f"edit-{number}",
                    self._plate(place)[0],
                    label="",
                    on_press=edit,
                    icon="pencil",
                    is_round=True,
                ),
            ]
        if len(players.seats) < PLAYERS[-1]:
            free = self._body(self._places()[-1])
            controls.append(
                Hotspot("new-seat", free, lambda: self._sit(players.new_pig(players.seats)))
            )
        starters = dict([(None, "Roll for it"), *enumerate(seat.name for seat in players.seats)])
        kinds = {False: "On screen", True: "Real dice"}
        first, dice = (box.inset(10, 4).cut_left(60)[1] for box in (_FIRST, _DICE))
        return [
            *controls,
            *self._faces.controls(players.seats),
            Chooser(
                "first", first, "Who starts", players.starter, starters, players.choose_starter
            ),
            Button(
                "done",
                _DONE,
                label="Done",
                on_press=self.back,
                colour=theme.GREEN,
                shortcut="ESC",
                icon="tick",
            ),
            Chooser("real", dice, "Which dice", real_dice.value, kinds, real_dice.set),
        ]

    def _places(self) -> list[Box]:
        return places(min(len(self._players.seats) + 1, PLAYERS[-1]))

    def _body(self, place: Box) -> Box:
        return place.inset(_SWAP / 2 + 1, 0).cut_bottom(4)[1]

    def _plate(self, place: Box) -> tuple[Box, Box]:
        """The pencil, and the name."""
        plate = around(place.moved(0, 22).at(0.5, 1), place.w - 6, 44)
        pencil, name = plate.inset(max(0, (plate.w - 190) / 2), 0).cut_right(_PENCIL, 1)
        return pencil.inset(0, 2), name

    def _dragged(self) -> float:
        aside = self.context.pointer[0] - self._grab.press.at[0] if self._grab else 0
        return aside if _DRAGGED < abs(aside) < 2000 else 0

    def _pose(self, number: int, seat: Seat) -> Pose:
        if self._grab and self._grab.number == number and self._dragged():
            return Pose(
                y=-24, left_arm=60, right_arm=60, left_leg=24, right_leg=24, mood=Mood.AMAZED
            )
        age = self.time - self._sat.get(seat.name, -_WAVING)
        if age < _WAVING and not self.reduced_motion:
            dropping = Pose(y=-160 * (1 - ease_in(progress(age, 0, 0.25))))
            return looping(acts.WAVE, stepped(age, 1 / 30)).plus(dropping)
        return Pose(mood=blinking(Mood.CALM, 1 if self.reduced_motion else self.time, number))

    def _sit(self, seat: Seat) -> None:
        if len(self._players.seats) == PLAYERS[-1]:
            self.context.refuse(table_is_full())
            return
        self._players.sit(seat)
        self._sat[seat.name] = self.time
        self.context.mixer.play(f"grunt-{seat.colour}")
        if self.focus.key.startswith("person-"):
            self.focus.move_to("new")

    def _stand_down(self, number: int) -> None:
        self._players.stand_down(number)
        self.context.mixer.play("boing", 0.5)
        self.focus.move_to("new")

    def _move(self, number: int, place: int) -> None:
        self._players.move(number, place)
        self._sat[self._players.seats[place].name] = self.time


def _draw_free_place(canvas: Canvas, place: Box) -> None:
    spot = around(place.at(0.5, 0.62), min(130, place.w - 30), 170)
    canvas.panel(spot, theme.PALE_GREEN, 40, 4, theme.WHITE, drop=0)
    canvas.draw_fitted("plus", spot.centre, 54)
