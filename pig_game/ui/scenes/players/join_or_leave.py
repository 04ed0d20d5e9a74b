"""In the middle of a game: leave, let a computer pig mind your seat, come back, or join in."""

from collections.abc import Callable
from functools import partial

from pig_game.engine.moves import HandOver, Join, Leave, Reseat
from pig_game.engine.rules import PLAYERS
from pig_game.engine.seats import Seat
from pig_game.engine.state import present, stand_in
from pig_game.engine.step import Step
from pig_game.household.players import Players
from pig_game.play.playback import Playback
from pig_game.text.troubles import finish_the_sum, just_ended, needs_two, table_is_full
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.players.bench import draw_pig, draw_scenery, places
from pig_game.ui.scenes.players.faces import Faces
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.poses import Pose
from pig_game.ui.sprites.signs import draw_name_plate
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_FLOOR = 322
_DONE = Box(490, 630, 300, 72)
_STAND_IN = "steady"


class JoinOrLeave(Scene):
    name = "dinner"
    arrows_go_by_sight = True

    def __init__(self, context: Context, playback: Playback, players: Players) -> None:
        super().__init__(context)
        self._playback, self._session, self._players = playback, playback.session, players
        self._faces = Faces(players, self._welcome)
        self.focus.move_to("done")

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, "Who's here?", _FLOOR)
        self._faces.draw(canvas, self._session.setup.seats)
        state = self._session.game.state
        seats = self._session.as_played(state).seats
        for number, (seat, place) in enumerate(zip(seats, places(len(seats), _FLOOR), strict=True)):
            if number in state.away:
                canvas.draw_fitted("dinner", place.at(0.5, 0.75), 70)
            else:
                draw_pig(canvas, place, seat, Pose(mood=Mood.CALM))
            canvas.draw_cached(
                around((place.centre[0], _FLOOR + 20), min(place.w - 8, 180), 44),
                draw_name_plate,
                seat,
            )
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        state, seats = self._session.game.state, self._session.setup.seats
        controls: list[Control] = []
        for number, (seat, place) in enumerate(zip(seats, places(len(seats), _FLOOR), strict=True)):
            both = around((place.centre[0], _FLOOR + 96), min(place.w - 8, 190), 100)
            upper, lower = both.rows(2, 5)

            def button(kind: str, box: Box, label: str, icon: str, move: Reseat) -> Button:
                colour = theme.PALE_GREEN if kind in ("return", "uncover") else theme.CREAM
                go = partial(self._reseat, move)
                return Button(
                    f"{kind}-{move.seat}", box, label=label, on_press=go, colour=colour, icon=icon
                )

            if number in state.away:
                controls.append(button("return", upper, "I'm back", "tick", Join(number)))
                continue
            if stand_in(state, number):
                controls.append(
                    button("uncover", upper, "I'm back", "tick", HandOver(number, None))
                )
            elif not seat.bot:
                controls.append(
                    button("cover", upper, "Play for me", "robot", HandOver(number, _STAND_IN))
                )
            controls.append(button("away", lower, "Leave", "dinner", Leave(number)))
        return [
            *controls,
            *self._faces.controls(seats),
            Button(
                "done",
                _DONE,
                label="Done",
                on_press=self.back,
                colour=theme.GREEN,
                shortcut="ESC",
                icon="tick",
            ),
        ]

    def _reseat(self, move: Reseat) -> None:
        if isinstance(move, Leave) and len(present(self._session.game.state)) == PLAYERS[0]:
            self.context.refuse(needs_two())
        else:
            self._change(move.seat, partial(self._session.reseat, move))

    def _welcome(self, newcomer: Seat) -> None:
        if len(self._session.setup.seats) == PLAYERS[-1]:
            self.context.refuse(table_is_full())
        else:
            self._change(len(self._session.setup.seats), partial(self._session.welcome, newcomer))
            self._players.meet_newcomers()

    def _change(self, seat: int, change: Callable[[], Step]) -> None:
        if self._session.game.state.winner is not None:
            self.context.refuse(just_ended())
            return
        if (asked := self._playback.doing_a_sum) not in (None, seat):
            self.context.refuse(finish_the_sum(self._session.setup.seats[asked or 0].name))
            return
        self._playback.reseat(change)
        self.context.mixer.play("boing", 0.5)
        self.focus.move_to("done")
