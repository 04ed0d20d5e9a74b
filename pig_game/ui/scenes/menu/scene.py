"""The title screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pig_game.engine.rules import RANGES, Rules, faces_of
from pig_game.engine.seats import Setup
from pig_game.household.players import Players
from pig_game.household.saved_games import SavedGames
from pig_game.household.variants import Variants
from pig_game.play.appraisal import Appraiser
from pig_game.strategy.endless import why_endless
from pig_game.text.rules import beside_the_cards, describe, might_never_end
from pig_game.text.troubles import NONE_TO_CONTINUE
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, EditSeat, Explain, Play, Route, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.menu.marquee import draw_marquee
from pig_game.ui.scenes.menu.seat_cards import seat_cards
from pig_game.ui.scenes.menu.variant_cards import VariantCards
from pig_game.ui.sprites.fairground import draw_fairground
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, Chooser, Stepper

_CARDS = Box(24, 204, 1232, 118)
_RULES = Box(24, 338, 1232, 116)
_OPTIONS, _SEATS = Box(24, 470, 1232, 136).cut_right(240, 12)
_LEFT, _PLAY, _RIGHT = Box(24, 622, 400, 84), Box(480, 626, 320, 74), Box(856, 622, 400, 84)
_STEPPERS, _WORDS = _RULES.inset(20, 9).cut_right(510, 10)
# With reduced motion, a moment at which everything is standing still with its eyes open.
_FROZEN = 1.5


class Menu(Scene):
    name = "menu"

    def __init__(
        self,
        context: Context,
        variants: Variants,
        players: Players,
        saved_games: SavedGames,
        next_game: Callable[[], Setup],
    ) -> None:
        super().__init__(context)
        self._variants, self._players = variants, players
        self._saved_games, self._next_game = saved_games, next_game
        self._chosen_at = -_FROZEN
        self._appraiser = Appraiser()
        self.resume()

    @property
    def moving(self) -> bool:
        return not self.still

    def resume(self) -> None:
        self._unfinished = self._saved_games.any()
        self._usual_dice = self._variants.cards[self._variants.chosen.key].rules.dice

    def handle(self, press: Press) -> None:
        if press.action in (Action.GO, Action.PAUSE):
            self._play()
        elif press.action in (Action.HELP, Action.HOLD):
            self.context.go(Explain(self._rules))
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.go(Ask("Close Pig?", "See you next time!", "Close", lambda: To.QUIT))

    def draw(self, canvas: Canvas) -> None:
        time, setup = _FROZEN if self.still else self.time, self._next_game()
        draw_fairground(canvas, 200, time)
        draw_marquee(canvas, setup.seats, time)
        canvas.panel(_RULES)
        words = _WORDS
        if warning := self._appraiser.warning(setup.rules, len(setup.seats)):
            banner, words = words.cut_bottom(26)
            canvas.pill(banner, theme.WARNING)
            canvas.text(warning, banner, theme.SMALL, theme.WHITE)
        canvas.text(
            " ".join((beside_the_cards if len(setup.rules.cards) > 2 else describe)(setup.rules)),
            words,
            24,
            align=LEFT,
        )
        canvas.panel(_OPTIONS)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        chosen, players, real_dice = (
            self._variants.chosen,
            self._players,
            self.context.settings.real_dice,
        )
        variants = {**self._variants.cards, chosen.key: chosen}
        age = _FROZEN if self.still else self.time - self._chosen_at
        seats = self._next_game().seats
        first, dice = _OPTIONS.inset(10, 9).rows(2, 4)
        starters = dict([(None, "Roll for it"), *enumerate(seat.name for seat in seats)])
        kinds = {False: "On screen", True: "Real dice"}
        return [
            VariantCards("variant", _CARDS, variants, chosen.key, age, self._choose, self._open),
            *self._steppers(),
            *seat_cards(_SEATS, seats, self.time, self._edit_seat, self._add_seat),
            Chooser(
                "first", first, "Who starts", players.starter, starters, players.choose_starter
            ),
            Chooser("real", dice, "Which dice", real_dice.value, kinds, real_dice.set),
            Button("play", _PLAY, "Play", self._play, theme.RED, "SPACE"),
            *self._links(),
        ]

    def _steppers(self) -> list[Control]:
        rules = self._rules
        target, bad, dice = _STEPPERS.inset(0, 8).columns(3, 14)
        count = 0 if rules.pick_dice else rules.dice
        return [
            Stepper(
                "target",
                target,
                "First to",
                rules.target,
                RANGES["target"],
                self._set_target,
                ROUND_NUMBERS,
            ),
            Stepper(
                "bad",
                bad,
                "Bad number",
                rules.bad_number or 0,
                faces_of(rules),
                self._set_bad_number,
                below="" if rules.bad_number else "None",
            ),
            Stepper("dice", dice, "Dice", count, RANGES["dice"], self._set_dice, below="Pick"),
        ]

    def _links(self) -> list[Control]:
        def link(key: str, label: str, box: Box, route: Route, shortcut: str = "") -> Button:
            go = partial(self.context.go, route)
            return Button(key, box, label, go, theme.PALE_GREEN, shortcut)

        left, right = _LEFT.grid(2, 2, 8), _RIGHT.grid(2, 2, 8)
        links: list[Control] = []
        if self._unfinished:
            links.append(Button("continue", left[0], "Continue", self._continue, theme.GOLD))
            links.append(link("saved-games", "Saved games", left[1], To.SAVED_GAMES))
        links.append(link("hall-of-fame", "Trophies", left[2], To.TROPHIES))
        links.append(link("editor", "Workshop", right[0], To.EDITOR))
        return [
            *links,
            link("help", "How to play", right[1], Explain(self._rules), "H"),
            link("settings", "Settings", right[2], To.SETTINGS),
            link("quit", "Quit", right[3], To.QUIT),
        ]

    @property
    def _rules(self) -> Rules:
        return self._variants.chosen.rules

    def _choose(self, key: str) -> None:
        if key != self._variants.chosen.key:
            self._chosen_at = self.time
        self._variants.choose(key)
        self._usual_dice = self._variants.cards[key].rules.dice

    def _open(self) -> None:
        if self._variants.chosen.is_built_in:
            self._play()
        else:
            self.context.go(To.EDITOR)

    def _set_target(self, target: int) -> None:
        self._variants.change_rules(replace(self._rules, target=target))

    def _set_bad_number(self, face: int) -> None:
        self._variants.change_rules(replace(self._rules, bad_number=face or None))

    def _set_dice(self, count: int) -> None:
        """0 lets the player pick, starting from the variant's usual number."""
        dice = count or self._usual_dice
        self._variants.change_rules(replace(self._rules, dice=dice, pick_dice=not count))

    def _edit_seat(self, number: int) -> None:
        self.context.go(EditSeat(number))

    def _add_seat(self) -> None:
        self._players.add()
        self.context.mixer.play(f"grunt-{self._players.seats[-1].colour}")
        number = len(self._players.seats) - 1
        self.focus.move_to(f"seat-{number}")
        self._edit_seat(number)

    def _play(self) -> None:
        if why := why_endless(self._rules):
            self.context.refuse(might_never_end(why))
        else:
            self.context.go(Play(self._next_game()))

    def _continue(self) -> None:
        if saved := self._saved_games.latest():
            self.context.go(Play(saved))
        else:
            self.context.refuse(NONE_TO_CONTINUE)
            self.resume()
