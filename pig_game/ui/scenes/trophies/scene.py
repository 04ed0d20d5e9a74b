"""Everyone's records, and how the chosen player has done against each rival."""

from functools import partial

from pig_game.engine.names import tidy_name
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.storage.trophies import Record
from pig_game.storage.troubles import Refusal, Refused
from pig_game.text.names import isolated
from pig_game.text.troubles import refusal, removing
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, OpenKeypad
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.trophies.shelves import (
    draw_deeds,
    draw_empty_shelf,
    draw_on_the_shelf,
    draw_rivalry,
)
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.rows import Rows
from pig_game.ui.widgets.stepper import Chooser

_CARD, _SHELVES = Page.SHEET.inset(16, 14).cut_right(440, 16)
_DEEDS, _RIVALS = _CARD.inset(12, 10).cut_top(262, 2)
_ON_A_SHELF, _PER_PAGE, _RIVALS_A_PAGE = 4, 8, 4


class Trophies(Page):
    name = "trophies"

    def __init__(self, context: Context, hall: Records, players: Players) -> None:
        super().__init__(context)
        self._hall, self._players = hall, players
        players.meet_newcomers()
        self._variants: dict[str | None, str] = {None: "All games"}
        self._variants.update(hall.variants_played().items())
        self._chosen = 0
        self._question: Ask | None = None
        self._filter(None)

    def resume(self) -> None:
        self._filter(self._variant)
        self.context.go(self._question)
        self._question = None

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Trophies")
        if self._records:
            canvas.paper(_CARD)
            canvas.draw_cached(
                _DEEDS, draw_deeds, self._player, self._hall.seat_of(self._player), self._progress
            )
        else:
            canvas.draw_cached(self.SHEET, draw_empty_shelf)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        left, rest = self.FOOT.cut_left(460, 60)
        variant = Chooser(
            "variant",
            rest.cut_left(400)[0].inset(0, 4),
            "",
            self._variant,
            self._variants,
            self._filter,
        )
        if not self._records:
            return [self.back_button(), variant]
        rename, remove = left.columns(2, 16)
        return [
            Rows(
                "players",
                _SHELVES,
                len(self._records),
                _PER_PAGE,
                self._chosen,
                self._choose,
                self._draw_record,
                columns=_ON_A_SHELF,
            ),
            Rows(
                "rivals",
                _RIVALS,
                len(self._rivals),
                _RIVALS_A_PAGE,
                self._rival,
                self._choose_rival,
                self._draw_rival,
                marks_choice=False,
            ),
            variant,
            Button("rename", rename, label="Rename", on_press=self._ask_for_name, icon="pencil"),
            Button("remove", remove, label="Remove", on_press=self._ask_to_remove, icon="bin"),
            self.back_button(),
        ]

    @property
    def _player(self) -> Record:
        return self._records[self._chosen]

    def _filter(self, variant: str | None) -> None:
        self._variant = variant
        self._records = self._hall.standings(variant)
        if self._records:
            self._choose(min(self._chosen, len(self._records) - 1))

    def _choose(self, number: int) -> None:
        self._chosen, self._rival = number, 0
        self._progress = self._hall.progress(self._player.player)
        self._rivals = self._hall.rivalries(self._player.player, self._variant)

    def _choose_rival(self, number: int) -> None:
        self._rival = number

    def _draw_record(self, canvas: Canvas, box: Box, number: int) -> None:
        record = self._records[number]
        most = max((other.family_wins for other in self._records if not other.bot), default=0)
        is_champion = not record.bot and 0 < record.family_wins == most
        canvas.draw_cached(box, draw_on_the_shelf, record, self._hall.seat_of(record), is_champion)

    def _draw_rival(self, canvas: Canvas, box: Box, number: int) -> None:
        canvas.draw_cached(box, draw_rivalry, self._rivals[number])

    def _ask_for_name(self) -> None:
        name = self._player.name
        self.context.go(OpenKeypad(f"A new name for {isolated(name)}", "", self._ask_to_rename))

    def _ask_to_rename(self, typed: str) -> None:
        """The question is put once the keypad has closed."""
        old, new = self._player.name, tidy_name(typed)
        detail = "The name changes in every game."
        namesake = None if self._player.bot else self._players.find(new)
        if namesake and namesake.id != self._player.player:
            detail = f"There is already a {isolated(new)}. The two records will be joined."
        if not new:
            self.context.refuse(refusal(Refused(Refusal.NO_NAME)))
        elif new != old:
            rename = partial(self._players.rename, self._hall.seat_of(self._player), new)
            self._question = Ask(
                f"Rename {isolated(old)} to {isolated(new)}?",
                detail,
                "Rename",
                rename,
                destroys=True,
            )

    def _ask_to_remove(self) -> None:
        name = self._player.name
        remove = partial(self._players.clear_records, self._player.player)
        self.context.go(
            Ask(f"Remove {isolated(name)}?", removing(), "Remove", remove, destroys=True)
        )
