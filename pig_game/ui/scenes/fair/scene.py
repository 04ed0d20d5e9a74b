"""The fair: twelve stalls along a road, for one player."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from pig_game.engine.seats import Seat, Setup, seated
from pig_game.fair.stalls import STALLS
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.text.fair import at_the_fair, still_shut
from pig_game.text.speech import Line
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Invent, Play, To, VisitFair
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.fair import road
from pig_game.ui.scenes.fair.poster import FAMILY, PLAY, POSTER, WORKSHOP, draw_poster
from pig_game.ui.sprites.fairground import draw_weather
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Chooser

_BACK, _HEADING, _COUNT = Box(18, 20, 58, 58), Box(90, 20, 620, 58), Box(728, 22, 174, 54)
_TROT, _LONGEST_TROT = 330, 1.2  # stage units a second, and seconds


class Fair(Scene):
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
        self._players, self._records, self._next_game = players, records, next_game
        players.meet_newcomers()
        people = [seat for seat in players.seats if not seat.bot]
        self._people = {p.id: p for p in (*people, *players.not_among(people))}
        if not self._people:
            newcomer = players.new_pig(players.seats)
            self._people = {newcomer.id: newcomer}
        self._visit(visit.player if visit.player in self._people else next(iter(self._people)))
        if visit.stall is not None:
            self._distance = road.stop_at(visit.stall)
            self._choose(min(visit.stall + 1, self._progress.furthest))

    @property
    def frame_rate(self) -> FrameRate:
        if self.reduced_motion:
            return FrameRate.IDLE
        return FrameRate.FULL if self._going else FrameRate.HALF

    @property
    def guests(self) -> tuple[Seat]:
        return (self._player,)

    def in_focus(self) -> tuple[Hashable, Line]:
        if self.focus.key in ("", "stall"):
            return self._chosen, (self._chosen + 1,)
        return super().in_focus()

    def update(self, dt: float) -> None:
        super().update(dt)
        to_go = road.stop_at(self._chosen) - self._distance
        arrives = self.reduced_motion or abs(to_go) <= self._speed * dt
        self._distance = (
            road.stop_at(self._chosen)
            if arrives
            else self._distance + self._going * self._speed * dt
        )

    def handle(self, press: Press) -> None:
        if press.action in (Action.GO, Action.PAUSE):
            self._play()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.go(To.MENU)

    def draw(self, canvas: Canvas) -> None:
        stall, whole = STALLS[self._chosen], canvas.whole
        canvas.stamp(canvas.compose(whole, road.draw_grounds, whole), (0, 0))
        draw_weather(canvas, road.HORIZON, 0 if self.reduced_motion else self.time)
        canvas.draw_cached(
            POSTER, draw_poster, stall, self._player, tuple(self._progress.at(stall))
        )
        canvas.pill(_COUNT, theme.CREAM, theme.LINE)
        rosette, figures = _COUNT.inset(14, 4).cut_left(34, 4)
        canvas.draw_fitted("rosette", rosette.centre, 42, theme.RED)
        canvas.text(f"{self._progress.total} / {3 * len(STALLS)}", figures, 28)
        self.focus.draw(canvas, self.controls())
        road.draw_walker(canvas, self._player, self._distance, self._going, self.time)

    def controls(self) -> list[Control]:
        names = {person.id: at_the_fair(person.name) for person in self._people.values()}
        return [
            road.Road("stall", road.MAP, self._progress, self._chosen, self._choose, self._play),
            Button(
                "play",
                PLAY,
                label="Play",
                on_press=self._play,
                colour=theme.GREEN,
                shortcut="SPACE",
                icon="play-sign",
                on_pad="START",
            ),
            Button(
                "family",
                FAMILY,
                label="",
                on_press=self._play_together,
                icon="family",
                is_round=True,
            ),
            Button(
                "workshop",
                WORKSHOP,
                label="",
                on_press=self._open_in_workshop,
                icon="pencil",
                is_round=True,
            ),
            Chooser("visitor", _HEADING, "", self._player.id, names, self._visit, size=34),
            Button("back", _BACK, label="", on_press=self.back, icon="left", is_round=True),
        ]

    @property
    def _going(self) -> int:
        goal = road.stop_at(self._chosen)
        return (goal > self._distance) - (goal < self._distance)

    def _visit(self, player: str) -> None:
        self._player, self._progress = self._people[player], self._records.progress(player)
        self._chosen, self._speed = self._progress.furthest, float(_TROT)
        self._distance = road.stop_at(self._chosen)

    def _choose(self, number: int) -> None:
        if number > self._progress.furthest:
            self.context.refuse(still_shut())
        elif road.stop_at(number) != self._distance:
            self._chosen = number
            self._speed = max(_TROT, abs(road.stop_at(number) - self._distance) / _LONGEST_TROT)
            self.context.mixer.play("gallop", 0.4)
        else:
            self._chosen = number

    def _play(self) -> None:
        self.context.go(Play(STALLS[self._chosen].setup(self._player)))

    def _play_together(self) -> None:
        stall = STALLS[self._chosen]
        seats = seated(self._players.seats, stall.rules)
        setup = replace(
            self._next_game(),
            title=stall.title,
            variant=stall.variant,
            rules=stall.rules,
            seats=seats,
        )
        self.context.go(Play(setup))

    def _open_in_workshop(self) -> None:
        self.context.go(Invent(STALLS[self._chosen].rules))
