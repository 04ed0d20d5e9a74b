"""This module holds the trophies page."""

from dataclasses import replace
from functools import partial

from pig_game.engine.names import tidy_name
from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Progress
from pig_game.household.players import Players
from pig_game.household.records import Records
from pig_game.storage.trophies import Record
from pig_game.storage.troubles import Refusal, Refused
from pig_game.text.language import _
from pig_game.text.names import isolated
from pig_game.text.troubles import refusal, removing
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, OpenKeypad
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box, Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.trophies import layout
from pig_game.ui.scenes.trophies.plaque import draw_invitation, draw_plaque, draw_rivalry
from pig_game.ui.scenes.trophies.prizes import Kind, Prize, prizes_of
from pig_game.ui.scenes.trophies.shelves import Shelves
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.signs import shortened
from pig_game.ui.widgets.button import Button, Hotspot
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.rows import Rows
from pig_game.ui.widgets.stepper import Chooser

_PLAYERS_PER_PAGE = 6
_RIVALS_PER_PAGE = 2
_SOUNDS = {
    Kind.BIG_CUP: "bell",
    Kind.GOLDEN_DICE: "rattle",
    Kind.HAT: "boing",
    Kind.ROSETTE: "bonus",
}


class Trophies(Page):
    """This page lists the players, and shows the chosen one's shelves above their figures."""

    name = "trophies"
    arrows_go_by_sight = True

    def __init__(self, context: Context, records: Records, players: Players) -> None:
        super().__init__(context)
        self._records = records
        self._players = players
        players.meet_newcomers()
        self._variant_titles = records.variants_played()
        self._standings: list[Record] = []
        self._chosen_player = 0
        self._pending_question: Ask | None = None
        self._show_variant(None)

    @property
    def frame_rate(self) -> FrameRate:
        if self.reduced_motion:
            return FrameRate.IDLE
        return FrameRate.FULL if self._shelves.is_moving else FrameRate.HALF

    def resume(self) -> None:
        """Read the records again, and ask any question that was waiting for the keypad to close."""
        self._show_variant(self._variant)
        if self._pending_question:
            self.context.go(self._pending_question)
            self._pending_question = None

    def update(self, dt: float) -> None:
        super().update(dt)
        self._shelves.update(dt)

    def handle(self, press: Press) -> None:
        if press.action is not Action.CLICK or not self._shelves.cabinet.box.contains(press.at):
            super().handle(press)
        elif not press.repeated:
            self._tap_cabinet(press.at)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, _("Trophies"))
        self._shelves.draw(canvas, self.reduced_motion)
        if self._standings:
            canvas.draw_cached(layout.PLAQUE, draw_plaque, self._record, self._progress)
        else:
            canvas.draw_cached(layout.PLAQUE.moved(layout.SHIFT_TO_MIDDLE, 0), draw_invitation)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        if not self._standings:
            return [self.back_button(), self._variant_chooser()]
        return [
            Rows(
                "players",
                layout.PLAYERS,
                count=len(self._standings),
                per_page=_PLAYERS_PER_PAGE,
                chosen=self._chosen_player,
                on_choose=self._greet_player,
                draw_row=self._draw_player,
            ),
            Rows(
                "rivals",
                layout.Plaque(layout.PLAQUE).rivals,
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
            *self._hats_to_wear(),
        ]

    def _hats_to_wear(self) -> list[Control]:
        """Return a control for each hat that is won, so that keys and gamepads can reach it."""
        return [
            Hotspot(f"hat-{prize.stall.hat}", prize.box, partial(self._tap_prize, prize))
            for prize in self._shelves.prizes
            if prize.stall and prize.kind is Kind.HAT and prize.is_won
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
        """Load the standings of one variant, or of all games, and stay with the chosen player."""
        chosen = self._record.player if self._standings else None
        self._variant = variant
        self._standings = self._records.standings(variant)
        ids = [record.player for record in self._standings]
        if chosen in ids:
            self._choose_player(ids.index(chosen))
        elif ids:
            self._choose_player(min(self._chosen_player, len(ids) - 1))
        else:
            self._show_empty_shelves()

    def _show_empty_shelves(self) -> None:
        """Show all that there is to win, beside the first person at the table."""
        cabinet = layout.Cabinet(layout.CABINET.moved(layout.SHIFT_TO_MIDDLE, 0))
        owner = min(self._players.seats, key=lambda seat: seat.bot is not None)
        prizes = prizes_of(owner, 0, Progress(), cabinet)
        self._shelves = Shelves(cabinet, owner, prizes, is_champion=False)

    def _greet_player(self, index: int) -> None:
        self._choose_player(index)
        self.context.mixer.play(f"grunt-{self._shelves.owner.colour}")

    def _choose_player(self, index: int) -> None:
        """Choose a player, and load their prizes and rivalries."""
        self._chosen_player = index
        self._chosen_rival = 0
        record = self._record
        self._progress = self._records.progress(record.player)
        self._rivalries = self._records.rivalries(record.player, self._variant)
        cabinet = layout.Cabinet(layout.CABINET)
        owner = self._records.seat_of(record)
        prizes = prizes_of(owner, record.wins, self._progress, cabinet)
        self._shelves = Shelves(cabinet, owner, prizes, self._is_champion(record))

    def _choose_rival(self, index: int) -> None:
        self._chosen_rival = index

    def _tap_cabinet(self, point: Point) -> None:
        prize = self._shelves.prize_at(point)
        if prize:
            self._tap_prize(prize)
        elif self._shelves.cabinet.pig.contains(point):
            self._shelves.make_owner_jump()
            self.context.mixer.play("oink-2")

    def _tap_prize(self, prize: Prize) -> None:
        """Sound a prize, and put it on if it is a hat. An outline says where it can be won."""
        self._shelves.wiggle(prize)
        if prize.stall and not prize.is_won:
            # Translators: {stall} is the name of a stall, such as "The Duck Pond".
            where = _("You can win that at the fair: {stall}").format(stall=prize.stall.title)
            self.context.notices.answer(where)
        if not prize.is_won:
            self.context.mixer.play("knock")
        elif prize.kind is Kind.CUP:
            # Each cup is a note higher than the last, so that the row plays a scale.
            self.context.mixer.play(f"chink-{self._shelves.cabinet.small_cups.index(prize.box)}")
        else:
            self.context.mixer.play(_SOUNDS[prize.kind])
            if prize.stall and prize.kind is Kind.HAT:
                self._wear(prize.stall.hat)

    def _wear(self, hat: str) -> None:
        """Put a hat on the owner of the shelves. A person keeps it on for their games."""
        owner = self._shelves.owner
        if not owner.bot:
            self._players.change_for_good(owner.id, partial(replace, hat=hat))
        self._shelves.owner = replace(owner, hat=hat)
        self._shelves.make_owner_jump()

    def _draw_player(self, canvas: Canvas, box: Box, index: int) -> None:
        record = self._standings[index]
        seat = replace(self._records.seat_of(record), crowned=self._is_champion(record))
        canvas.draw_cached(box, _draw_player_row, seat, record.wins)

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


def _draw_player_row(canvas: Canvas, box: Box, seat: Seat, wins: int) -> None:
    row = layout.PlayerRow(box)
    draw_head(canvas, seat, row.head, Mood.HAPPY)
    canvas.text(shortened(canvas, seat.name, 1.8 * row.name.w), row.name, theme.BODY)
    if wins:
        canvas.draw_fitted("cup", row.cup_centre, 34)
        canvas.text(str(wins), row.wins, theme.BODY)
