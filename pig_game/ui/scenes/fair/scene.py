"""This module holds the fair, where one player works along a road of twelve stalls."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from pig_game.engine.seats import Seat, Setup, seated
from pig_game.fair.rosettes import Rosette
from pig_game.fair.stalls import STALLS, Stall
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.text.fair import at_the_fair, still_shut
from pig_game.text.language import _
from pig_game.text.speech import Line
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Invent, Play, To, VisitFair
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.fair import layout, road
from pig_game.ui.scenes.fair.poster import draw_poster
from pig_game.ui.scenes.fair.stall_picker import StallPicker
from pig_game.ui.sprites.fairground import draw_weather
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Chooser

_TROT_UNITS_PER_SECOND = 330.0
_MAX_TROT_SECONDS = 1.2


class Fair(Scene):
    """This screen shows the map of stalls, and the pig trots to whichever one is chosen."""

    name = "fair"

    def __init__(
        self,
        context: Context,
        visit: VisitFair,
        players: Players,
        records: Records,
        next_game: Callable[[], Setup],
    ) -> None:
        super().__init__(context)
        self._players = players
        self._records = records
        self._next_game = next_game
        players.meet_newcomers()
        self._visitors = {person.id: person for person in _possible_visitors(players)}
        if visit.player in self._visitors:
            self._set_visitor(visit.player)
        else:
            self._set_visitor(next(iter(self._visitors)))
        if visit.stall is not None:
            # After a game, the pig sets off from that stall to the next one, if it is open.
            self._distance = road.stop_distance(visit.stall)
            self._choose_stall(min(visit.stall + 1, self._progress.furthest))

    @property
    def frame_rate(self) -> FrameRate:
        if self.reduced_motion:
            return FrameRate.IDLE
        return FrameRate.FULL if self._trot_direction else FrameRate.HALF

    @property
    def guests(self) -> tuple[Seat]:
        return (self._player,)

    def in_focus(self) -> tuple[Hashable, Line]:
        """Return what has the focus, and what the voice calls it. A stall goes by its number."""
        if self.focus.key in ("", "stall"):
            return self._chosen, (self._chosen + 1,)
        return super().in_focus()

    def update(self, dt: float) -> None:
        super().update(dt)
        destination = road.stop_distance(self._chosen)
        step = self._speed * dt
        if self.reduced_motion or abs(destination - self._distance) <= step:
            self._distance = destination
        else:
            self._distance += self._trot_direction * step

    def handle(self, press: Press) -> None:
        if press.action in (Action.GO, Action.PAUSE):
            self._play()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.go(To.MENU)

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(canvas.compose(canvas.whole, road.draw_grounds, canvas.whole), (0, 0))
        draw_weather(canvas, layout.HORIZON, 0 if self.reduced_motion else self.time)
        won = tuple(self._progress.at(self._stall))
        canvas.draw_cached(layout.POSTER, draw_poster, self._stall, self._player, won)
        self._draw_rosette_total(canvas)
        self.focus.draw(canvas, self.controls())
        road.draw_walker(
            canvas,
            self._player,
            distance=self._distance,
            direction=self._trot_direction,
            time=self.time,
        )

    def controls(self) -> list[Control]:
        headings = {person.id: at_the_fair(person.name) for person in self._visitors.values()}
        return [
            StallPicker(
                "stall",
                layout.MAP,
                progress=self._progress,
                chosen=self._chosen,
                on_choose=self._choose_stall,
                on_play=self._play,
            ),
            Button(
                "play",
                layout.PLAY,
                label=_("Play"),
                on_press=self._play,
                colour=theme.GREEN,
                shortcut="SPACE",
                icon="play-sign",
                on_pad="START",
            ),
            Button(
                "family",
                layout.FAMILY,
                label="",
                on_press=self._play_with_family,
                icon="family",
                is_round=True,
            ),
            Button(
                "workshop",
                layout.WORKSHOP,
                label="",
                on_press=self._open_in_workshop,
                icon="pencil",
                is_round=True,
            ),
            Chooser(
                "visitor",
                layout.VISITOR,
                label="",
                value=self._player.id,
                choices=headings,
                on_change=self._set_visitor,
                size=theme.TITLE,
            ),
            Button("back", layout.BACK, label="", on_press=self.back, icon="left", is_round=True),
        ]

    def _draw_rosette_total(self, canvas: Canvas) -> None:
        canvas.pill(layout.TOTAL, theme.CREAM, theme.LINE)
        canvas.draw_fitted("rosette", layout.TOTAL_ICON.centre, 42, theme.RED)
        figures = f"{self._progress.total} / {len(Rosette) * len(STALLS)}"
        canvas.text(figures, layout.TOTAL_FIGURES, theme.HEADING)

    @property
    def _stall(self) -> Stall:
        return STALLS[self._chosen]

    @property
    def _trot_direction(self) -> int:
        """The pig is going onward (1), going back (-1), or has arrived (0)."""
        destination = road.stop_distance(self._chosen)
        if destination == self._distance:
            return 0
        return 1 if destination > self._distance else -1

    def _set_visitor(self, player_id: str) -> None:
        """Show this player's fair, with their pig at the furthest stall that is open to them."""
        self._player = self._visitors[player_id]
        self._progress = self._records.progress(player_id)
        self._chosen = self._progress.furthest
        self._speed = _TROT_UNITS_PER_SECOND
        self._distance = road.stop_distance(self._chosen)

    def _choose_stall(self, number: int) -> None:
        """Send the pig to a stall, unless it is shut."""
        if number > self._progress.furthest:
            self.context.refuse(still_shut())
            return
        self._chosen = number
        distance_to_go = abs(road.stop_distance(number) - self._distance)
        if distance_to_go:
            self._speed = max(_TROT_UNITS_PER_SECOND, distance_to_go / _MAX_TROT_SECONDS)
            self.context.mixer.play("gallop", 0.4)

    def _play(self) -> None:
        self.context.go(Play(self._stall.setup(self._player)))

    def _play_with_family(self) -> None:
        """Start an ordinary game for everyone who is seated, with the chosen stall's rules."""
        stall = self._stall
        setup = replace(
            self._next_game(),
            title=stall.title,
            variant=stall.variant,
            rules=stall.rules,
            seats=seated(self._players.seats, stall.rules),
        )
        self.context.go(Play(setup))

    def _open_in_workshop(self) -> None:
        self.context.go(Invent(self._stall.rules))


def _possible_visitors(players: Players) -> list[Seat]:
    """Return every person, with the seated ones first, or a new pig if there is nobody."""
    seated_people = [seat for seat in players.seats if not seat.bot]
    people = [*seated_people, *players.not_among(seated_people)]
    return people or [players.new_pig(players.seats)]
