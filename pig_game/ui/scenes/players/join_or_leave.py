"""This module holds the screen on which people join or leave in the middle of a game."""

from collections.abc import Callable
from functools import partial

from pig_game.engine.moves import HandOver, Join, Leave, Reseat
from pig_game.engine.rules import PLAYERS
from pig_game.engine.seats import Seat
from pig_game.engine.state import seats_in_play, stand_in
from pig_game.household.players import Players
from pig_game.play.any_playback import AnyPlayback
from pig_game.text.language import _
from pig_game.text.troubles import finish_the_sum, just_ended, needs_two, table_is_full
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.players import layout
from pig_game.ui.scenes.players.bench import draw_pig, draw_scenery
from pig_game.ui.scenes.players.faces import FaceTray
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.poses import Pose
from pig_game.ui.sprites.signs import draw_name_plate
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_STAND_IN_BOT = "steady"


class JoinOrLeave(Scene):
    """This screen lets a player leave, hand their seat to a computer pig, come back, or join in."""

    name = "dinner"
    arrows_go_by_sight = True

    def __init__(self, context: Context, playback: AnyPlayback, players: Players) -> None:
        super().__init__(context)
        self._playback = playback
        self._session = playback.session
        self._players = players
        self._tray = FaceTray(players, self._seat_newcomer)
        self.focus.move_to("done")

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, _("Who's here?"), layout.PIGS_DURING_GAME)
        self._tray.draw(canvas, self._session.setup.seats)
        state = self._session.game.state
        seats = self._session.as_played(state).seats
        for number, place in enumerate(layout.places_during_game(len(seats))):
            if number in state.away:
                canvas.draw_fitted("dinner", place.away_icon, 70)
            else:
                draw_pig(canvas, place.pig, seats[number], Pose(mood=Mood.CALM))
            canvas.draw_cached(place.name_plate, draw_name_plate, seats[number])
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        seats = self._session.setup.seats
        controls: list[Control] = []
        for number, place in enumerate(layout.places_during_game(len(seats))):
            controls += self._seat_buttons(number, place)
        done = Button(
            "done",
            layout.DONE,
            label=_("Done"),
            on_press=self.back,
            colour=theme.GREEN,
            shortcut="ESC",
            icon="tick",
        )
        return [*controls, *self._tray.controls(seats), done]

    def _seat_buttons(self, number: int, place: layout.PlaceDuringGame) -> list[Button]:
        """Return the buttons under one seat, which depend on who is playing it."""
        state = self._session.game.state
        if number in state.away:
            return [self._come_back_button(f"return-{number}", place.upper_button, Join(number))]
        buttons = []
        if stand_in(state, number):
            take_over = HandOver(number, None)
            buttons.append(
                self._come_back_button(f"uncover-{number}", place.upper_button, take_over)
            )
        elif not self._session.setup.seats[number].bot:
            hand_over = partial(self._reseat, HandOver(number, _STAND_IN_BOT))
            # Translators: This button lets a computer pig take over a seat. Room is tight.
            label = _("Play for me")
            buttons.append(
                Button(
                    f"cover-{number}",
                    place.upper_button,
                    label=label,
                    on_press=hand_over,
                    icon="robot",
                )
            )
        leave = partial(self._reseat, Leave(number))
        buttons.append(
            Button(
                f"away-{number}",
                place.lower_button,
                label=_("Leave"),
                on_press=leave,
                icon="dinner",
            )
        )
        return buttons

    def _come_back_button(self, key: str, box: Box, move: Reseat) -> Button:
        return Button(
            key,
            box,
            label=_("I'm back"),
            on_press=partial(self._reseat, move),
            colour=theme.PALE_GREEN,
            icon="tick",
        )

    def _reseat(self, move: Reseat) -> None:
        """Change who plays a seat, unless that would leave too few players."""
        if isinstance(move, Leave) and len(seats_in_play(self._session.game.state)) == min(PLAYERS):
            self.context.refuse(needs_two())
        else:
            self._change_seating(move.seat, partial(self._session.reseat, move))

    def _seat_newcomer(self, newcomer: Seat) -> None:
        seat_count = len(self._session.setup.seats)
        if seat_count == max(PLAYERS):
            self.context.refuse(table_is_full())
        else:
            self._change_seating(seat_count, partial(self._session.seat_newcomer, newcomer))
            self._players.meet_newcomers()

    def _change_seating(self, number: int, change: Callable[[], None]) -> None:
        """Make a change to one seat, unless the game is over or someone else is doing a sum."""
        if self._session.game.state.winners:
            self.context.refuse(just_ended())
            return
        seat_doing_a_sum = self._playback.seat_doing_a_sum
        if seat_doing_a_sum is not None and seat_doing_a_sum != number:
            self.context.refuse(finish_the_sum(self._session.setup.seats[seat_doing_a_sum].name))
            return
        self._playback.reseat(change)
        self.context.mixer.play("boing", 0.5)
        self.focus.move_to("done")
