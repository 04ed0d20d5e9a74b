"""The workshop, where a family invents its own game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.household.draft import Draft
from pig_game.household.variants import Variants
from pig_game.play.game_length import GameLengthEstimator
from pig_game.play.job import Job
from pig_game.play.surprise import surprise
from pig_game.storage.troubles import Refusal, Refused
from pig_game.strategy.endless import why_endless
from pig_game.text.names import isolated
from pig_game.text.rules import might_never_end
from pig_game.text.troubles import playing_unsaved, refusal
from pig_game.text.workshop import nothing_to_undo, silly_names
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Play, Route, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.workshop.owl import draw_owl
from pig_game.ui.scenes.workshop.toolbox import TOOLBOX, draw_toolbox, tools
from pig_game.ui.scenes.workshop.workbench import Workbench
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.barn import draw_barn
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import during
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.field import Field
from pig_game.ui.widgets.focus import Control

_BACK, _UNDO, _FOLD = Box(20, 20, 198, 58).columns(3, 12)
_NAME, _KEEP = Box(328, 20, 606, 58), Box(948, 20, 312, 58)
_ADD, _SURPRISE = Box(328, 630, 606, 66).columns(2, 14)
_PLAY = Box(948, 626, 312, 72)
_INVENTOR = (166, 690)
_REACTION = max(acts.DELIGHT)


class Workshop(Scene):
    name = "workshop"
    arrows_go_by_sight = True

    def __init__(
        self,
        context: Context,
        variants: Variants,
        next_game: Callable[[], Setup],
        rules: Rules | None = None,
    ) -> None:
        super().__init__(context)
        self._next_game = next_game
        self._seats = next_game().seats
        self._draft = Draft(variants, silly_names(context.rng), rules)
        self._bench = Workbench(self._draft, self._seats[0].colour, self.focus)
        self._length_estimator = GameLengthEstimator()
        self._dealing: Job[Rules] | None = None
        self._answered, self._changed_at = self._draft.rules, -_REACTION

    @property
    def frame_rate(self) -> FrameRate:
        is_busy = self._since_a_change < _REACTION or self._dealing
        return FrameRate.FULL if is_busy else FrameRate.IDLE

    def preload(self, canvas: Canvas) -> None:
        for moment in acts.DELIGHT:
            Standing(self._seats[0], during(acts.DELIGHT, moment), _INVENTOR).draw(canvas)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._dealing and (dealt := self._dealing.result):
            self._dealing = None
            self._draft.begin_anew(dealt)
            self._bench.open(0)
            self.context.mixer.play("bonus", 0.6)
        if self._answered != self._draft.rules:
            self._answered, self._changed_at = self._draft.rules, self.time

    def handle(self, press: Press) -> None:
        if press.action in (Action.GO, Action.PAUSE):
            self._play()
        else:
            super().handle(press)

    def back(self) -> None:
        draft = self._draft
        if not draft.is_unsaved:
            if draft.can_undo:
                draft.choose()
            super().back()
            return
        detail = (
            f"{isolated(draft.saved.title)} will stay as it was."
            if draft.saved
            else "Your Choice keeps the rules, but not the name."
        )
        self.context.go(Ask("Leave without saving?", detail, "Leave", self._discard))

    def close(self) -> None:
        self._length_estimator.cancel()
        if self._dealing:
            self._dealing.cancel()

    def draw(self, canvas: Canvas) -> None:
        rules, inventor = self._draft.rules, self._seats[0]
        draw_barn(canvas)
        if self._toolbox_is_open:
            draw_toolbox(canvas, rules, inventor.colour)
        else:
            pose = during(acts.DELIGHT, self._since_a_change)
            Standing(inventor, pose, _INVENTOR).draw(canvas)
        self._bench.draw(canvas)
        appraisal = self._length_estimator.estimate(rules, len(self._seats))
        draw_owl(canvas, rules, appraisal, self._since_a_change)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        draft, green = self._draft, theme.PALE_GREEN
        endless = bool(why_endless(draft.rules))
        save, delete = _KEEP.columns(2, 10) if draft.saved else (_KEEP, None)
        return [
            *self._bench.controls(),
            Button(
                "add",
                _ADD,
                label="Another rule",
                on_press=self._bench.add,
                colour=green,
                icon="plus",
            ),
            Button(
                "surprise",
                _SURPRISE,
                label="Surprise me",
                on_press=self._deal,
                colour=green,
                icon="present",
            ),
            *self._toolbox(),
            Field(
                "name",
                _NAME,
                "Name your game",
                draft.title,
                draft.offered,
                self._rename,
                self._save,
            ),
            Button(
                "save",
                save,
                label="Save",
                on_press=self._save,
                colour=theme.GOLD,
                icon="star",
                icon_colour=theme.WHITE,
            ),
            *(
                [Button("delete", delete, label="Delete", on_press=self._ask_to_delete, icon="bin")]
                if delete
                else []
            ),
            Button(
                "play",
                _PLAY,
                label="Play",
                on_press=self._play,
                colour=theme.GREEN,
                shortcut="SPACE",
                dim=endless,
                icon="play-sign",
                on_pad="START",
            ),
            Button(
                "undo",
                _UNDO,
                label="",
                on_press=self._undo,
                dim=not draft.can_undo,
                icon="undo",
                is_round=True,
            ),
            Button("back", _BACK, label="", on_press=self.back, icon="left", is_round=True),
        ]

    @property
    def _toolbox_is_open(self) -> bool:
        return self.context.settings.toolbox_open.value

    @property
    def _since_a_change(self) -> float:
        return _REACTION if self.reduced_motion else self.time - self._changed_at

    def _toolbox(self) -> list[Control]:
        flip = self.context.settings.toolbox_open.flip
        folded = Button(
            "toolbox", TOOLBOX.cut_top(84)[0], label="More tools", on_press=flip, icon="hammer"
        )
        if not self._toolbox_is_open:
            return [folded]
        return [
            replace(folded, box=_FOLD, label="", colour=theme.GOLD, is_round=True),
            *tools(self._draft.rules, self._seats[0].colour, self._draft.change),
        ]

    def _deal(self) -> None:
        if not self._dealing:
            self.context.mixer.play("rattle", 0.7)
            self._dealing = Job(partial(surprise, len(self._seats), self.context.rng))

    def _undo(self) -> None:
        if self._draft.can_undo:
            self._draft.undo()
        else:
            self.context.refuse(nothing_to_undo())

    def _rename(self, title: str) -> None:
        self._draft.title = title

    def _discard(self) -> To:
        self._draft.discard()
        return To.MENU

    def _save(self) -> None:
        saved = self._draft.saved
        if saved and self._draft.is_unsaved:
            question = f"Save over {isolated(saved.title)}?"
            detail = "What it was can't be brought back."
            self.context.go(Ask(question, detail, "Save", self._keep, destroys=True))
            return
        try:
            # An unchanged one is not written: another window may have changed it since.
            self.context.go(self._discard() if saved else self._keep())
        except Refused as refused:
            self._refuse(refused)

    def _keep(self) -> Route:
        self._draft.save()
        title = isolated(self._next_game().title)
        self.context.notices.answer(f"{title} has a card of its own!")
        return To.MENU

    def _play(self) -> None:
        draft = self._draft
        if why := why_endless(draft.rules):
            return self.context.refuse(might_never_end(why))
        draft.choose()
        try:
            if draft.is_unsaved and draft.saved:
                self.context.notices.answer(f"{isolated(draft.saved.title)} stays as it was saved.")
            elif draft.is_unsaved:
                self._keep()
        except Refused as refused:
            if refused.why is not Refusal.NOT_SAVING:
                return self._refuse(refused)
            self.context.notices.answer(playing_unsaved())
        return self.context.go(Play(self._next_game()))

    def _refuse(self, refused: Refused) -> None:
        self.context.refuse(refusal(refused))
        self.focus.move_to("name")

    def _ask_to_delete(self) -> None:
        if saved := self._draft.saved:
            question = f"Delete {isolated(saved.title)}?"
            detail = "Games that were played with it are kept."
            self.context.go(Ask(question, detail, "Delete", self._delete, destroys=True))

    def _delete(self) -> Route:
        self._draft.delete()
        return To.MENU
