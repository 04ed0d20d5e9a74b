"""Everyone's records, and how the chosen player has done against each rival."""

from functools import partial

from pig_game.engine.names import name_key, tidy_name
from pig_game.engine.seats import Seat
from pig_game.household.records import Records
from pig_game.storage.fame import Record
from pig_game.storage.troubles import Refusal, Refused
from pig_game.text.names import isolated
from pig_game.text.troubles import refusal
from pig_game.ui import theme
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, OpenKeypad
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT, RIGHT
from pig_game.ui.sprites.pigs import draw_head
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control
from pig_game.ui.widgets.rows import Rows
from pig_game.ui.widgets.stepper import Chooser

_RIVALS, _RECORDS = Page.SHEET.inset(18, 14).cut_right(400, 22)
_FILTER = Box(896, 18, 360, 50)
_HEADER = 44
_TITLES = ("Games", "Wins", "Best turn", "Best streak")
_PER_PAGE = 8


class HallOfFame(Page):
    name = "hall-of-fame"

    def __init__(self, context: Context, hall: Records) -> None:
        super().__init__(context)
        self._hall = hall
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
        self.draw_page(canvas, "Hall of fame")
        if self._records:
            header = _RECORDS.cut_top(_HEADER)[0].inset(14, 0)
            for title, box in zip(_TITLES, _columns(header)[1:], strict=True):
                canvas.text(title, box, theme.SMALL, theme.SOFT_INK)
            title = f"{isolated(self._player.name)} against…"
            canvas.text(title, _RIVALS.cut_top(_HEADER)[0].inset(8, 0), 22, align=LEFT)
        else:
            words = "Finish a game, and your name goes up here!"
            canvas.text(words, self.SHEET, theme.HEADING, theme.SOFT_INK)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        if self._records:
            records, rivals = (box.cut_top(_HEADER)[1] for box in (_RECORDS, _RIVALS))
            rename, remove = self.FOOT.cut_left(460)[0].columns(2, 16)
            controls += [
                Rows(
                    "players",
                    records,
                    len(self._records),
                    _PER_PAGE,
                    self._chosen,
                    self._choose,
                    self._draw_record,
                ),
                Rows(
                    "rivals",
                    rivals,
                    len(self._rivals),
                    _PER_PAGE,
                    self._rival,
                    self._choose_rival,
                    self._draw_rival,
                    marks_choice=False,
                ),
                Button("rename", rename, "Rename", self._ask_for_name),
                Button("remove", remove, "Remove", self._ask_to_remove),
            ]
        variant = Chooser("variant", _FILTER, "", self._variant, self._variants, self._filter)
        return [*controls, self.back_button(), variant]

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
        self._rivals = self._hall.rivalries(self._player.name, self._variant)

    def _choose_rival(self, number: int) -> None:
        self._rival = number

    def _draw_record(self, canvas: Canvas, box: Box, number: int) -> None:
        record = self._records[number]
        who, *cells = _columns(box)
        head, name = who.cut_left(who.h, 8)
        draw_head(canvas, Seat(record.name, record.colour, record.bot), head)
        crown, name = name.cut_right(36)
        canvas.text(record.name, name, 22, align=LEFT)
        if record.wins and record.wins == self._records[0].wins:
            canvas.prop("crown", crown.centre, 26)
        figures = (record.games, record.wins, record.best_turn, record.longest_streak)
        for figure, cell in zip(figures, cells, strict=True):
            canvas.text(str(figure), cell, theme.LARGE)

    def _draw_rival(self, canvas: Canvas, box: Box, number: int) -> None:
        rivalry = self._rivals[number]
        score, name = box.cut_right(180, 6)
        canvas.text(rivalry.rival, name, align=LEFT)
        canvas.text(f"won {rivalry.wins}, lost {rivalry.losses}", score, align=RIGHT)

    def _ask_for_name(self) -> None:
        name = self._player.name
        self.context.go(OpenKeypad(f"A new name for {isolated(name)}", "", self._ask_to_rename))

    def _ask_to_rename(self, typed: str) -> None:
        """The question is put once the keypad has closed."""
        old, new = self._player.name, tidy_name(typed)
        detail = "The name changes in every game."
        if name_key(new) != name_key(old) and self._hall.knows(new):
            detail = f"There is already a {isolated(new)}. The two records will be joined."
        if not new:
            self.context.refuse(refusal(Refused(Refusal.NO_NAME)))
        elif new != old:
            rename = partial(self._hall.rename, old, new)
            self._question = Ask(
                f"Rename {isolated(old)} to {isolated(new)}?",
                detail,
                "Rename",
                rename,
                destroys=True,
            )

    def _ask_to_remove(self) -> None:
        name = self._player.name
        detail = "Their records go for good. Everyone else keeps their own."
        remove = partial(self._hall.remove, name)
        self.context.go(Ask(f"Remove {isolated(name)}?", detail, "Remove", remove, destroys=True))


def _columns(row: Box) -> list[Box]:
    figures, who = row.cut_right(420)
    return [who, *figures.columns(len(_TITLES), 4)]
