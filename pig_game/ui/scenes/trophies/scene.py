"""This module holds the trophies page."""

from functools import partial

from pig_game.engine.names import tidy_name
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.storage.trophies import Record
from pig_game.storage.troubles import Refusal, Refused
from pig_game.text.language import _
from pig_game.text.names import isolated
from pig_game.text.troubles import refusal, removing
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, OpenKeypad
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.trophies import layout
from pig_game.ui.scenes.trophies.profile import draw_profile, draw_rivalry
from pig_game.ui.scenes.trophies.shelves import draw_empty_shelf, draw_on_the_shelf
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.rows import Rows
from pig_game.ui.widgets.stepper import Chooser

_PLAYERS_PER_SHELF = 4
_PLAYERS_PER_PAGE = 8
_RIVALS_PER_PAGE = 4


class Trophies(Page):
    """This page shows everyone's records, and how the chosen player has done against each rival."""

    name = "trophies"

    def __init__(self, context: Context, records: Records, players: Players) -> None:
        super().__init__(context)
        self._records = records
        self._players = players
        players.meet_newcomers()
        self._variant_titles = records.variants_played()
        self._chosen_player = 0
        self._pending_question: Ask | None = None
        self._show_variant(None)

    def resume(self) -> None:
        """Read the records again, and ask any question that was waiting for the keypad to close."""
        self._show_variant(self._variant)
        if self._pending_question:
            self.context.go(self._pending_question)
            self._pending_question = None

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, _("Trophies"))
        if self._standings:
            seat = self._records.seat_of(self._record)
            canvas.paper(layout.DETAILS)
            canvas.draw_cached(layout.PROFILE, draw_profile, self._record, seat, self._progress)
        else:
            canvas.draw_cached(self.SHEET, draw_empty_shelf)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        if not self._standings:
            return [self.back_button(), self._variant_chooser()]
        return [
            Rows(
                "players",
                layout.SHELVES,
                count=len(self._standings),
                per_page=_PLAYERS_PER_PAGE,
                chosen=self._chosen_player,
                on_choose=self._choose_player,
                draw_row=self._draw_player,
                columns=_PLAYERS_PER_SHELF,
            ),
            Rows(
                "rivals",
                layout.RIVALS,
                count=len(self._rivalries),
                per_page=_RIVALS_PER_PAGE,
                chosen=self._chosen_rival,
                on_choose=self._choose_rival,
                draw_row=self._draw_rival,
                marks_choice=False,
            ),
            self._variant_chooser(),
            Button(
                "rename",
                layout.RENAME,
                label=_("Rename"),
                on_press=self._ask_for_name,
                icon="pencil",
            ),
            Button(
                "remove", layout.REMOVE, label=_("Remove"), on_press=self._ask_to_remove, icon="bin"
            ),
            self.back_button(),
        ]

    def _variant_chooser(self) -> Control:
        choices: dict[str | None, str] = {None: _("All games")}
        choices.update(self._variant_titles.items())
        return Chooser(
            "variant",
            layout.VARIANT,
            label="",
            value=self._variant,
            choices=choices,
            on_change=self._show_variant,
        )

    @property
    def _record(self) -> Record:
        """This is the chosen player's record."""
        return self._standings[self._chosen_player]

    def _show_variant(self, variant: str | None) -> None:
        """Load the standings of one variant, or of all games if it is None."""
        self._variant = variant
        self._standings = self._records.standings(variant)
        if self._standings:
            self._choose_player(min(self._chosen_player, len(self._standings) - 1))

    def _choose_player(self, index: int) -> None:
        """Choose a player, and load their rosettes and rivalries."""
        self._chosen_player = index
        self._chosen_rival = 0
        self._progress = self._records.progress(self._record.player)
        self._rivalries = self._records.rivalries(self._record.player, self._variant)

    def _choose_rival(self, index: int) -> None:
        self._chosen_rival = index

    def _draw_player(self, canvas: Canvas, box: Box, index: int) -> None:
        record = self._standings[index]
        seat = self._records.seat_of(record)
        canvas.draw_cached(box, draw_on_the_shelf, record, seat, self._is_champion(record))

    def _draw_rival(self, canvas: Canvas, box: Box, index: int) -> None:
        canvas.draw_cached(box, draw_rivalry, self._rivalries[index])

    def _is_champion(self, record: Record) -> bool:
        """Return whether this is a person who has won the most family games, or shares the lead."""
        if record.bot or record.family_wins == 0:
            return False
        most_wins = max(other.family_wins for other in self._standings if not other.bot)
        return record.family_wins == most_wins

    def _ask_for_name(self) -> None:
        title = _("A new name for {name}").format(name=isolated(self._record.name))
        self.context.go(OpenKeypad(title, "", self._prepare_rename))

    def _prepare_rename(self, typed_name: str) -> None:
        """Prepare the question about a new name, which is asked once the keypad has closed."""
        old_name, new_name = self._record.name, tidy_name(typed_name)
        if not new_name:
            self.context.refuse(refusal(Refused(Refusal.NO_NAME)))
        elif new_name != old_name:
            self._pending_question = Ask(
                question=_("Rename {old_name} to {new_name}?").format(
                    old_name=isolated(old_name), new_name=isolated(new_name)
                ),
                detail=self._rename_warning(new_name),
                yes=_("Rename"),
                on_yes=partial(self._players.rename, self._records.seat_of(self._record), new_name),
                destroys=True,
            )

    def _rename_warning(self, new_name: str) -> str:
        """Return what will happen if the chosen player takes this name."""
        namesake = None if self._record.bot else self._players.find(new_name)
        if namesake and namesake.id != self._record.player:
            warning = _("There is already a {name}. The two records will be joined.")
            return warning.format(name=isolated(new_name))
        return _("The name changes in every game.")

    def _ask_to_remove(self) -> None:
        ask = Ask(
            question=_("Remove {name}?").format(name=isolated(self._record.name)),
            detail=removing(),
            yes=_("Remove"),
            on_yes=partial(self._players.clear_records, self._record.player),
            destroys=True,
        )
        self.context.go(ask)
