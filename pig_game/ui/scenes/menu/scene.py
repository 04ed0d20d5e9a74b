"""This module is the title screen's scene."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pig_game.engine.seats import Setup
from pig_game.household.saved_games import SavedGames
from pig_game.household.variants import Variants
from pig_game.play.game_length import GameLengthEstimator
from pig_game.strategy.endless import why_game_is_endless
from pig_game.text.language import _
from pig_game.text.rules import might_never_end
from pig_game.text.speech import Line
from pig_game.text.spoken_names import of_variant
from pig_game.text.together import needs_fixed_dice
from pig_game.text.troubles import none_to_continue
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Play, Route, To, VisitFair, explain_game
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.menu import layout
from pig_game.ui.scenes.menu.carousel import Carousel
from pig_game.ui.scenes.menu.logo import draw_logo
from pig_game.ui.scenes.menu.poster import draw_poster
from pig_game.ui.scenes.menu.poster_controls import goal_key, poster_controls
from pig_game.ui.scenes.menu.shortcuts import Booth, Players, UnfinishedGame
from pig_game.ui.scenes.menu.way_to_play import WayToPlay
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Stepper

# Reduced motion stops the clock here, where everything stands still with its eyes open.
_REDUCED_MOTION_SECONDS = 1.5


class TitleScreen(Scene):
    """The title screen chooses a variant, starts a game, and leads to every other screen."""

    name = "menu"

    def __init__(
        self,
        context: Context,
        variants: Variants,
        saved_games: SavedGames,
        next_game: Callable[[], Setup],
    ) -> None:
        super().__init__(context)
        self._variants = variants
        self._saved_games = saved_games
        self._next_game = next_game
        self._turn_direction = 0
        self._chosen_at = 0.0
        self._is_dealing_tickets = True  # until the first press
        self._length_estimator = GameLengthEstimator()
        self.resume()

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE if self.reduced_motion else FrameRate.FULL

    def preload(self, canvas: Canvas) -> None:
        replace(self._carousel(), seconds_dealing=math.inf).draw(canvas, self.focus)

    def resume(self) -> None:
        self._unfinished_game = self._saved_games.latest()
        self._has_saved_games = self._saved_games.any()
        self.focus.move_to("variant")

    def in_focus(self) -> tuple[Hashable, Line]:
        if self.focus.key != "variant":
            return super().in_focus()
        key = self._variants.chosen.key
        return key, (of_variant(key),)

    def handle(self, press: Press) -> None:
        self._is_dealing_tickets = False
        if press.action in (Action.GO, Action.PAUSE):
            self._play()
        elif press.action in (Action.HELP, Action.HOLD):
            self.context.go(explain_game(self._next_game()))
        else:
            self._move_focus_for(press)
            super().handle(press)

    def back(self) -> None:
        self.context.go(Ask(_("Close Pig?"), _("See you next time!"), _("Close"), lambda: To.QUIT))

    def close(self) -> None:
        self._length_estimator.cancel()

    def draw(self, canvas: Canvas) -> None:
        time = _REDUCED_MOTION_SECONDS if self.reduced_motion else self.time
        draw_fairground(canvas, layout.HORIZON_Y, time)
        draw_bunting(canvas)
        draw_logo(canvas, time)
        chosen = self._variants.chosen
        age = None if self.reduced_motion else self.time - self._chosen_at
        draw_poster(canvas, chosen, self._carousel().colour_of(chosen.key), age)
        warning = self._length_estimator.warning(self._next_game())
        if warning:
            canvas.panel(layout.WARNING, theme.WARNING, line=theme.THIN_LINE)
            canvas.text(warning, layout.WARNING_TEXT, theme.SMALL, theme.WHITE)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        chosen, game = self._variants.chosen, self._next_game()
        usual_dice = self._variants.by_key[chosen.key].rules.dice
        return [
            self._carousel(),
            *poster_controls(chosen, usual_dice, self._variants.change_rules),
            self._round_button("workshop", layout.WORKSHOP, icon="pencil", route=To.WORKSHOP),
            Players(
                "players",
                layout.PLAYERS,
                on_press=partial(self.context.go, To.PLAYERS),
                seats=game.seats,
                time=None if self.reduced_motion else self.time,
            ),
            WayToPlay(
                "together",
                layout.WAY_TO_PLAY,
                together=game.together,
                turns_only=chosen.rules.pick_dice,
                on_change=self._choose_way_to_play,
            ),
            Button(
                "play",
                layout.PLAY,
                label=_("Play"),
                on_press=self._play,
                colour=theme.RED,
                shortcut="SPACE",
                icon="play-sign",
                on_pad="START",
            ),
            *self._booths(),
            self._round_button("help", layout.HELP, icon="question", route=explain_game(game)),
            self._round_button("settings", layout.SETTINGS, icon="gear", route=To.SETTINGS),
            *self._saved_game_controls(),
        ]

    def _carousel(self) -> Carousel:
        chosen = self._variants.chosen
        is_dealing = self._is_dealing_tickets and not self.reduced_motion
        return Carousel(
            "variant",
            layout.TICKETS,
            variants={**self._variants.by_key, chosen.key: chosen},
            chosen=chosen.key,
            turn_direction=0 if self.reduced_motion else self._turn_direction,
            seconds_since_turn=self.time - self._chosen_at,
            seconds_dealing=self.time if is_dealing else math.inf,
            on_choose=self._choose_variant,
            on_open=self._open_variant,
        )

    def _booths(self) -> list[Control]:
        return [
            Booth(
                "fair",
                layout.FAIR,
                on_press=partial(self.context.go, VisitFair()),
                label=_("The Fair"),
                icon="rosette",
                awning_colour=theme.RED,
                icon_colour=theme.BLUE,
            ),
            Booth(
                "lab",
                layout.LAB,
                on_press=partial(self.context.go, To.LAB),
                label=_("Pig Lab"),
                icon="flask",
                awning_colour=theme.BLUE,
            ),
            Booth(
                "trophies",
                layout.TROPHIES,
                on_press=partial(self.context.go, To.TROPHIES),
                label=_("Trophies"),
                icon="cup",
                awning_colour=theme.PURPLE,
            ),
        ]

    def _saved_game_controls(self) -> list[Control]:
        controls: list[Control] = []
        if self._unfinished_game:
            controls.append(
                UnfinishedGame(
                    "continue",
                    layout.UNFINISHED_GAME,
                    on_press=self._continue_game,
                    saved=self._unfinished_game,
                )
            )
        if self._has_saved_games:
            controls.append(
                self._round_button(
                    "saved-games", layout.SAVED_GAMES, icon="chest", route=To.SAVED_GAMES
                )
            )
        return controls

    def _round_button(self, key: str, box: Box, *, icon: str, route: Route) -> Button:
        go = partial(self.context.go, route)
        return Button(key, box, label="", on_press=go, icon=icon, is_round=True)

    def _move_focus_for(self, press: Press) -> None:
        """Send ← and → to the carousel and digits to the goal, unless a stepper has the focus."""
        if isinstance(self.focus.find(self.controls()), Stepper):
            return
        if press.action in SIDEWAYS:
            self.focus.move_to("variant")
        elif press.action is Action.DIGIT:
            self.focus.move_to(goal_key(self._variants.chosen.rules))

    def _choose_variant(self, key: str, direction: int) -> None:
        if key != self._variants.chosen.key:
            self._turn_direction = direction
            self._chosen_at = self.time
        self._variants.choose(key)

    def _choose_way_to_play(self, together: bool) -> None:
        if together and self._variants.chosen.rules.pick_dice:
            self.context.refuse(needs_fixed_dice())
        else:
            self.context.settings.together.set(together)

    def _open_variant(self) -> None:
        """Play a built-in variant, and take any other to the workshop."""
        if self._variants.chosen.is_built_in:
            self._play()
        else:
            self.context.go(To.WORKSHOP)

    def _play(self) -> None:
        reason = why_game_is_endless(self._next_game())
        if reason:
            self.context.refuse(might_never_end(reason))
        else:
            self.context.go(Play(self._next_game()))

    def _continue_game(self) -> None:
        # Another window may have finished the game since its ticket was drawn.
        saved = self._saved_games.latest()
        if saved:
            self.context.go(Play(saved))
        else:
            self.context.refuse(none_to_continue())
            self.resume()
