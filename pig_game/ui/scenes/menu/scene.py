"""The title screen."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pig_game.engine.seats import Setup
from pig_game.household.saved_games import SavedGames
from pig_game.household.variants import Variants
from pig_game.play.game_length import GameLengthEstimator
from pig_game.strategy.endless import why_endless
from pig_game.text.rules import might_never_end
from pig_game.text.speech import Line
from pig_game.text.spoken_names import of_variant
from pig_game.text.troubles import none_to_continue
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Explain, Play, Route, To, VisitFair
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.menu.big_card import PENCIL, card_controls, draw_big_card
from pig_game.ui.scenes.menu.carousel import TICKETS, Carousel
from pig_game.ui.scenes.menu.logo import draw_logo
from pig_game.ui.scenes.menu.shortcuts import Booth, Team, UnfinishedGame
from pig_game.ui.sprites.fairground import draw_bunting, draw_fairground
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import Stepper

_TEAM, _PLAY = Box(10, 540, 466, 170), Box(494, 574, 292, 106)
_BOOTHS = Box(808, 552, 456, 150).columns(3, 4)
_HELP, _SETTINGS = Box(1144, 66, 122, 56).columns(2, 10)
_TICKET, _MORE_GAMES = Box(16, 60, 280, 104), Box(304, 84, 56, 56)
_WARNING = Box(904, 404, 360, 66)
# With reduced motion, a moment at which everything is standing still with its eyes open.
_FROZEN = 1.5


class Menu(Scene):
    name = "menu"

    def __init__(
        self,
        context: Context,
        variants: Variants,
        saved_games: SavedGames,
        next_game: Callable[[], Setup],
    ) -> None:
        super().__init__(context)
        self._variants, self._saved_games, self._next_game = variants, saved_games, next_game
        self._way, self._chosen_at = 0, 0.0
        self._dealing = True  # until the first press
        self._length_estimator = GameLengthEstimator()
        self.resume()

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE if self.reduced_motion else FrameRate.FULL

    def preload(self, canvas: Canvas) -> None:
        replace(self._carousel(), age=math.inf).draw(canvas, self.focus)

    def resume(self) -> None:
        self._unfinished = self._saved_games.latest()
        self._any_saved = self._saved_games.any()
        self.focus.move_to("variant")

    def in_focus(self) -> tuple[Hashable, Line]:
        key = self._variants.chosen.key
        return (key, (of_variant(key),)) if self.focus.key == "variant" else super().in_focus()

    def handle(self, press: Press) -> None:
        self._dealing = False
        controls = self.controls()
        if press.action in (Action.GO, Action.PAUSE):
            self._play()
        elif press.action in (Action.HELP, Action.HOLD):
            self.context.go(Explain(self._variants.chosen.rules))
        else:
            # Wherever the focus is, ← and → choose the variant, and a digit begins a target.
            if not isinstance(self.focus.find(controls), Stepper):
                if press.action in SIDEWAYS:
                    self.focus.move_to("variant")
                elif press.action is Action.DIGIT:
                    self.focus.move_to(controls[1].key)
            super().handle(press)

    def back(self) -> None:
        self.context.go(Ask("Close Pig?", "See you next time!", "Close", lambda: To.QUIT))

    def close(self) -> None:
        self._length_estimator.cancel()

    def draw(self, canvas: Canvas) -> None:
        time, chosen = _FROZEN if self.reduced_motion else self.time, self._variants.chosen
        draw_fairground(canvas, 400, time)
        draw_bunting(canvas)
        draw_logo(canvas, time)
        age = None if self.reduced_motion else self.time - self._chosen_at
        draw_big_card(canvas, chosen, self._carousel().colour_of(chosen.key), age)
        if warning := self._length_estimator.warning(chosen.rules, len(self._next_game().seats)):
            canvas.panel(_WARNING, theme.WARNING, line=theme.THIN_LINE)
            canvas.text(warning, _WARNING.inset(12, 4), 18, theme.WHITE)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        def go(route: Route) -> Callable[[], None]:
            return partial(self.context.go, route)

        chosen = self._variants.chosen
        usual_dice = self._variants.by_key[chosen.key].rules.dice
        controls = [
            self._carousel(),
            *card_controls(chosen, usual_dice, self._variants.change_rules),
            Button(
                "workshop", PENCIL, label="", on_press=go(To.WORKSHOP), icon="pencil", is_round=True
            ),
            Team(
                "players",
                _TEAM,
                go(To.PLAYERS),
                self._next_game().seats,
                None if self.reduced_motion else self.time,
            ),
            Button(
                "play",
                _PLAY,
                label="Play",
                on_press=self._play,
                colour=theme.RED,
                shortcut="SPACE",
                icon="play-sign",
                on_pad="START",
            ),
            Booth("fair", _BOOTHS[0], go(VisitFair()), "The Fair", "rosette", theme.RED),
            Booth("lab", _BOOTHS[1], go(To.LAB), "Pig Lab", "flask", theme.BLUE),
            Booth("trophies", _BOOTHS[2], go(To.TROPHIES), "Trophies", "cup", theme.PURPLE),
            Button(
                "help",
                _HELP,
                label="",
                on_press=go(Explain(chosen.rules)),
                icon="question",
                is_round=True,
            ),
            Button(
                "settings",
                _SETTINGS,
                label="",
                on_press=go(To.SETTINGS),
                icon="gear",
                is_round=True,
            ),
        ]
        if self._unfinished:
            controls.append(UnfinishedGame("continue", _TICKET, self._continue, self._unfinished))
        if self._any_saved:
            controls.append(
                Button(
                    "saved-games",
                    _MORE_GAMES,
                    label="",
                    on_press=go(To.SAVED_GAMES),
                    icon="chest",
                    is_round=True,
                )
            )
        return controls

    def _carousel(self) -> Carousel:
        chosen = self._variants.chosen
        variants = {**self._variants.by_key, chosen.key: chosen}
        turned = (0 if self.reduced_motion else self._way, self.time - self._chosen_at)
        age = self.time if self._dealing and not self.reduced_motion else math.inf
        return Carousel(
            "variant", TICKETS, variants, chosen.key, turned, age, self._choose, self._open
        )

    def _choose(self, key: str, way: int) -> None:
        if key != self._variants.chosen.key:
            self._way, self._chosen_at = way, self.time
        self._variants.choose(key)

    def _open(self) -> None:
        if self._variants.chosen.is_built_in:
            self._play()
        else:
            self.context.go(To.WORKSHOP)

    def _play(self) -> None:
        if why := why_endless(self._variants.chosen.rules):
            self.context.refuse(might_never_end(why))
        else:
            self.context.go(Play(self._next_game()))

    def _continue(self) -> None:
        if saved := self._saved_games.latest():
            self.context.go(Play(saved))
        else:
            self.context.refuse(none_to_continue())
            self.resume()
