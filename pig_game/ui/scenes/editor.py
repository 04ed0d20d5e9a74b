"""Where a family invents its own rules, and names them."""

from collections.abc import Callable
from dataclasses import replace

from pig_game.engine.rules import MAX_DICE, RANGES, AllBad, Rules, has_doubles
from pig_game.engine.seats import Setup
from pig_game.household.variants import Variants
from pig_game.play.game_length import GameLength
from pig_game.storage.troubles import Refusal, Refused
from pig_game.text.advice import chance_of_a_bust
from pig_game.text.names import isolated
from pig_game.text.rules import all_showing, describe, game_lasts
from pig_game.text.troubles import PLAYING_UNSAVED, refusal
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
_ALL_BAD: dict[AllBad, str] = {
    "bust": "Lose the turn",
    "wipe": "Lose the bank too",
    "bonus": "Win a bonus",
}


class Editor(Page):
    """Your Choice changes at once. A named game is changed only by Save."""

    name = "editor"

    def __init__(
        self, context: Context, variants: Variants, next_game: Callable[[], Setup]
    ) -> None:
        super().__init__(context)
        self._variants, self._next_game = variants, next_game
        card = variants.cards[variants.chosen.key]
        self._saved = card if card.is_house_rule else None
        self._title = card.title if self._saved else ""
        if self._saved:
            # A flag or a stepper on the title screen changes one game, and not the house rule.
            variants.choose_for_this_run(card)
        self._opened_as = self._title, self._rules
        self._length = GameLength()

    def handle(self, press: Press) -> None:
        if press.action is Action.GO:
            self._play()
        else:
            super().handle(press)

    def back(self) -> None:
        if self._unsaved:
            detail = (
                f"{isolated(self._saved.title)} will stay as it was."
                if self._saved
                else "Your Choice keeps the rules, but not the name."
            )
            self.context.go(Ask("Leave without saving?", detail, "Leave", self._discard))
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        self.draw_page(canvas, "House rules")
        heading = (
            "With two or more dice"
            if has_doubles(rules)
            else "With two or more dice (you have only one)"
        )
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
        minutes = self._length.minutes(rules, len(self._next_game().seats))
        canvas.text(game_lasts(minutes), length, 24, align=LEFT)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        name, rest = self.FOOT.cut_left(400, 14)
        save, rest = rest.cut_left(150, 14)
        delete, rest = rest.cut_left(150, 14)
        play = rest.cut_left(236)[0]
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
        if self._saved:
            controls.append(Button("delete", delete, "Delete", self._ask_to_delete))
        return [
            *controls,
            Button("play", play, "Play", self._play, theme.RED, "SPACE"),
            self.back_button(),
        ]

    def _fields(self) -> list[Control]:
        rules, change = self._rules, self._change
        rows = iter(_ROWS[:5] + _ROWS[6:])

        def number(key: str, label: str, value: int, changed: Callable[[int], Rules]) -> Control:
            stops = ROUND_NUMBERS if len(RANGES[key]) > MAX_DICE else ()
            return Stepper(
                key, next(rows), label, value, RANGES[key], lambda n: change(changed(n)), stops
            )

        def switch(key: str, label: str, value: bool, changed: Callable[[bool], Rules]) -> Control:
            return Chooser(key, next(rows), label, value, YES_OR_NO, lambda on: change(changed(on)))

        dice = "Dice, to begin with" if rules.pick_dice else "Dice"
        bonus = "Bonus" if rules.all_bad == "bonus" else "Bonus (not in use)"
        pairs = rules.dice <= 2 and not rules.pick_dice
        counts = "Other doubles count ×" if pairs else "All-alike dice count ×"
        again = "Other doubles roll again" if pairs else "All-alike dice roll again"
        return [
            number("target", "First to", rules.target, lambda n: replace(rules, target=n)),
            number(
                "bad_number", "Bad number", rules.bad_number, lambda n: replace(rules, bad_number=n)
            ),
            number("dice", dice, rules.dice, lambda n: replace(rules, dice=n)),
            switch(
                "pick_dice",
                "Pick dice before each roll",
                rules.pick_dice,
                lambda on: replace(rules, pick_dice=on),
            ),
            switch(
                "one_throw",
                "Only one throw a turn",
                rules.one_throw,
                lambda on: replace(rules, one_throw=on),
            ),
            Chooser[AllBad](
                "all_bad",
                next(rows),
                all_showing(replace(rules, dice=max(2, rules.dice)), rules.bad_number),
                rules.all_bad,
                _ALL_BAD,
                lambda does: change(replace(rules, all_bad=does)),
            ),
            number("bonus", bonus, rules.bonus, lambda n: replace(rules, bonus=n)),
            number(
                "doubles_multiplier",
                counts,
                rules.doubles_multiplier,
                lambda n: replace(rules, doubles_multiplier=n),
            ),
            switch(
                "doubles_roll_again",
                again,
                rules.doubles_roll_again,
                lambda on: replace(rules, doubles_roll_again=on),
            ),
        ]

    @property
    def _rules(self) -> Rules:
        return self._variants.chosen.rules

    def _rename(self, title: str) -> None:
        self._title = title

    @property
    def _unsaved(self) -> bool:
        named = self._saved or self._title.strip()
        return bool(named) and (self._title, self._rules) != self._opened_as

    def _discard(self) -> To:
        self._change(self._variants.cards[self._variants.chosen.key].rules)
        return To.MENU

    def _change(self, rules: Rules) -> None:
        if self._saved:
            self._variants.choose_for_this_run(replace(self._saved, rules=rules))
        else:
            self._variants.change_rules(rules)

    def _save(self) -> None:
        if self._saved and self._unsaved:
            question, detail = (
                f"Save over {isolated(self._saved.title)}?",
                "What it was can't be brought back.",
            )
            self.context.go(Ask(question, detail, "Save", self._keep, destroys=True))
            return
        try:
            # An unchanged one is not written: another window may have changed it since.
            self.context.go(To.MENU if self._saved else self._keep())
        except Refused as refused:
            self._refuse(refused)

    def _keep(self) -> Route:
        self._variants.save_house_rule(self._title, self._saved.key if self._saved else None)
        self.context.notices.answer(
            f"{isolated(self._variants.chosen.title)} has a card of its own!"
        )
        return To.MENU

    def _play(self) -> None:
        try:
            if self._unsaved and self._saved:
                self.context.notices.answer(f"{isolated(self._saved.title)} stays as it was saved.")
            elif self._unsaved:
                self._keep()
        except Refused as refused:
            if refused.why is not Refusal.NOT_SAVING:
                return self._refuse(refused)
            self.context.notices.answer(PLAYING_UNSAVED)
        return self.context.go(Play(self._next_game()))

    def _refuse(self, refused: Refused) -> None:
        self.context.refuse(refusal(refused))
        self.focus.move_to("name")

    def _ask_to_delete(self) -> None:
        detail = "Games that were played with it are kept."
        self.context.go(
            Ask(
                f"Delete {isolated(self._variants.chosen.title)}?",
                detail,
                "Delete",
                self._delete,
                destroys=True,
            )
        )

    def _delete(self) -> Route:
        self._variants.delete_house_rule(self._variants.chosen.key)
        return To.MENU
