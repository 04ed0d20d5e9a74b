"""Where a family invents its own rules, and names them."""

from dataclasses import asdict, replace

from pig_game.engine.rules import RANGES, has_doubles
from pig_game.engine.variants import YOUR_CHOICE
from pig_game.play.game_length import GameLength
from pig_game.storage.house_rules import NotSaved
from pig_game.text.advice import chance_of_a_bust
from pig_game.text.rules import all_bad, describe, game_lasts
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Play, Route, To
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.sprites.odds import draw_odds
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.field import Field
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.sentences import draw_sentences
from pig_game.ui.widgets.stepper import ROUND_NUMBERS, YES_OR_NO, Chooser, Stepper

_FIELDS, _PREVIEW = Page.SHEET.inset(22, 16).cut_left(620, 26)
_ROWS = _FIELDS.rows(10, 5)
_FACTS, _SENTENCES = _PREVIEW.cut_bottom(130, 12)
_ALL_BAD = {"bust": "Lose the turn", "wipe": "Lose the bank too", "bonus": "Win a bonus"}


class Editor(Page):
    """Your Choice changes at once. A named game is kept by Save, or by Play."""

    name = "editor"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        title = self.family.prefs.title
        self._saved_as = None if title == YOUR_CHOICE else title
        self._title = self._saved_as or ""
        if self._saved_as:
            # A flag or a stepper on the title screen changes one game, and not the house rule.
            self.family.override(rules=self.family.house_rules[title])
        self._opened_as = self._title, self.family.prefs.rules
        self._length = GameLength()

    def handle(self, press: Press) -> None:
        if press.action is Action.GO:
            self._play()
        else:
            super().handle(press)

    def back(self) -> None:
        if self._unsaved:
            detail = (
                f"{self._saved_as} will stay as it was."
                if self._saved_as
                else "Your Choice keeps the rules, but not the name."
            )
            self.context.go(Ask("Leave without saving?", detail, "Leave", self._discard))
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        rules = self.family.prefs.rules
        self.draw_page(canvas, "House rules")
        heading = "With two or more dice" + ("" if has_doubles(rules) else " (you have only one)")
        canvas.fill(_ROWS[5].inset(10, 0).cut_top(10)[1].cut_top(2)[0], theme.RULED)
        canvas.text(
            heading, _ROWS[5].inset(10, 0).cut_top(14)[1], colour=theme.SOFT_INK, align=LEFT
        )

        canvas.paper(_SENTENCES)
        draw_sentences(canvas, describe(rules), _SENTENCES.inset(20, 14))
        picture, facts = _FACTS.inset(4).cut_left(_FACTS.h - 8, 18)
        draw_odds(canvas, rules, rules.dice, picture)
        bust, length = facts.rows(2)
        canvas.text(chance_of_a_bust(rules), bust, 24, align=LEFT)
        minutes = self._length.minutes(rules, len(self.family.prefs.seats))
        canvas.text(game_lasts(minutes), length, 24, align=LEFT)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        name, rest = self.FOOT.cut_left(400, 14)
        save, rest = rest.cut_left(150, 14)
        delete, rest = rest.cut_left(150, 14)
        play = rest.cut_left(256)[0]
        controls = [
            *self._fields(),
            Field(
                "name",
                name,
                "Name your game",
                self._title,
                "Name your game",
                self._rename,
                self._save,
            ),
            Button("save", save, "Save", self._save, theme.GREEN),
        ]
        if self._saved_as:
            controls.append(Button("delete", delete, "Delete", self._ask_to_delete))
        return [
            *controls,
            Button("play", play, "Play", self._play, theme.RED, "SPACE"),
            self.back_button(),
        ]

    def _fields(self) -> list[Control]:
        rules, rows = self.family.prefs.rules, iter(_ROWS[:5] + _ROWS[6:])

        def number(field: str, label: str, stops: tuple[int, ...] = ()) -> Stepper:
            value, change = getattr(rules, field), self.family.rule_setter(field)
            return Stepper(field, next(rows), label, value, RANGES[field], change, stops)

        def choice(field: str, label: str, choices: dict[bool, str] | dict[str, str]) -> Control:
            value, change = getattr(rules, field), self.family.rule_setter(field)
            return Chooser[object](field, next(rows), label, value, dict(choices.items()), change)

        others = "Other doubles" if rules.dice <= 2 and not rules.pick_dice else "All-alike dice"
        return [
            number("target", "First to", ROUND_NUMBERS),
            number("bad_number", "Bad number"),
            number("dice", "Dice, to begin with" if rules.pick_dice else "Dice"),
            choice("pick_dice", "Pick dice before each roll", YES_OR_NO),
            choice("one_throw", "Only one throw a turn", YES_OR_NO),
            choice("all_bad", all_bad(replace(rules, dice=max(2, rules.dice))), _ALL_BAD),
            number(
                "bonus",
                "Bonus" if rules.all_bad == "bonus" else "Bonus (not in use)",
                ROUND_NUMBERS,
            ),
            number("doubles_multiplier", f"{others} count ×"),
            choice("doubles_roll_again", f"{others} roll again", YES_OR_NO),
        ]

    def _rename(self, title: str) -> None:
        self._title = title

    @property
    def _unsaved(self) -> bool:
        named = self._saved_as or self._title.strip()
        return bool(named) and (self._title, self.family.prefs.rules) != self._opened_as

    def _discard(self) -> To:
        self.family.change_rules(**asdict(self.family.variants[self.family.prefs.title]))
        return To.MENU

    def _keep(self) -> bool:
        try:
            self.family.save_house_rule(self._title, self._saved_as)
        except NotSaved as reason:
            self.context.refuse(str(reason))
            self.focus.move_to("name")
            return False
        return True

    def _save(self) -> None:
        if self._keep():
            self.context.notices.answer(f"{self.family.prefs.title} has a card of its own!")
            self.context.go(To.BACK)

    def _play(self) -> None:
        if not self._unsaved or self._keep():
            self.context.go(Play(self.family.setup))

    def _ask_to_delete(self) -> None:
        detail = "Games that were played with it are kept."
        self.context.go(Ask(f"Delete {self._saved_as}?", detail, "Delete", self._delete))

    def _delete(self) -> Route:
        self.family.delete_house_rule(self.family.prefs.title)
        return To.MENU
