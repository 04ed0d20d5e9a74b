"""This module holds the fair, where one player works along two roads of stalls."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from pig_game.engine.seats import Seat, Setup, seated
from pig_game.fair.rosettes import ROSETTE_COUNT
from pig_game.fair.stall import Stall
from pig_game.fair.stalls import BY_KEY, SIDE_ROAD, STALLS, next_along
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.text import fair as say
from pig_game.text.language import _
from pig_game.text.speech import Line
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Invent, Play, To, VisitFair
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
        preferred = (visit.player, context.settings.fair_visitor.value, *self._visitors)
        self._set_visitor(next(player for player in preferred if player in self._visitors))
        if visit.stall is not None:
            self._set_off_from(BY_KEY[visit.stall])

    @property
    def frame_rate(self) -> FrameRate:
        if self.reduced_motion:
            return FrameRate.IDLE
        return FrameRate.FULL if self._is_trotting else FrameRate.HALF

    @property
    def guests(self) -> tuple[Seat]:
        return (self._player,)

    def in_focus(self) -> tuple[Hashable, Line]:
        """Return what has the focus, and what the voice calls it. A stall goes by its number."""
        if self.focus.key in ("", "stall"):
            return self._stall.key, (STALLS.index(self._stall) + 1,)
        return super().in_focus()

    def update(self, dt: float) -> None:
        super().update(dt)
        destination = road.stop_at(self._stall)
        if self.reduced_motion:
            self._place = destination
        else:
            self._place = self._place.towards(destination, self._speed * dt)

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
        road.draw_walker(canvas, self._player, self._place, self._stall, self.time)

    def controls(self) -> list[Control]:
        headings = {person.id: say.at_the_fair(person.name) for person in self._visitors.values()}
        return [
            StallPicker(
                "stall",
                layout.MAP,
                progress=self._progress,
                chosen=self._stall,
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
                # Translators: This plays a stall's rules with everyone. It has two short lines.
                label=_("Family game"),
                on_press=self._offer_family_game,
                icon="family",
            ),
            Button(
                "workshop",
                layout.WORKSHOP,
                # Translators: This button opens the workshop. It has two short lines.
                label=_("Change rules"),
                on_press=self._open_in_workshop,
                icon="pencil",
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
        figures = f"{self._progress.total} / {ROSETTE_COUNT}"
        canvas.text(figures, layout.TOTAL_FIGURES, theme.HEADING)

    @property
    def _is_trotting(self) -> bool:
        return self._place != road.stop_at(self._stall)

    def _set_visitor(self, player_id: str) -> None:
        """Show this player's fair, with their pig as far along the main road as they have come."""
        self._player = self._visitors[player_id]
        self._progress = self._records.progress(player_id)
        self._stall = self._progress.furthest
        self._speed = _TROT_UNITS_PER_SECOND
        self._place = road.stop_at(self._stall)

    def _set_off_from(self, stall: Stall) -> None:
        """Put the pig at the stall that it has just played, and send it on if the next is open."""
        self._stall = stall
        self._place = road.stop_at(stall)
        if self._progress.is_open(next_along(stall)):
            self._choose_stall(next_along(stall))

    def _choose_stall(self, stall: Stall) -> None:
        """Send the pig to a stall, unless it is shut."""
        if not self._progress.is_open(stall):
            is_road_shut = stall in SIDE_ROAD and not self._progress.is_open(SIDE_ROAD[0])
            self.context.refuse(say.side_road_shut() if is_road_shut else say.still_shut())
            return
        self._stall = stall
        distance_to_go = self._place.distance_to(road.stop_at(stall))
        if distance_to_go:
            self._speed = max(_TROT_UNITS_PER_SECOND, distance_to_go / _MAX_TROT_SECONDS)
            self.context.mixer.play("gallop", 0.4)

    def _play(self) -> None:
        self.context.settings.fair_visitor.set(self._player.id)
        self.context.go(Play(self._stall.setup(self._player)))

    def _offer_family_game(self) -> None:
        """Ask first, since a child who meant to play at the stall would lose their way."""
        question = _("Play it with the family?")
        detail = say.family_game(self._stall.title)
        self.context.go(Ask(question, detail, _("Play"), self._family_game))

    def _family_game(self) -> Play:
        """Set up an ordinary game for everyone who is seated, with the chosen stall's rules."""
        stall = self._stall
        setup = replace(
            self._next_game(),
            title=stall.title,
            variant=stall.variant,
            rules=stall.rules,
            seats=seated(self._players.seats, stall.rules),
        )
        return Play(setup)

    def _open_in_workshop(self) -> None:
        self.context.go(Invent(self._stall.rules))


def _possible_visitors(players: Players) -> list[Seat]:
    """Return every person, with the seated ones first, or a new pig if there is nobody."""
    seated_people = [seat for seat in players.seats if not seat.bot]
    people = [*seated_people, *players.not_among(seated_people)]
    return people or [players.new_pig(players.seats)]
