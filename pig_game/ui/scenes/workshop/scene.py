"""This module is the scene of the workshop, where a family invents its own game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.engine.variants import VARIANTS
from pig_game.household.draft import Draft
from pig_game.household.variants import Variants
from pig_game.play.game_length import GameLengthEstimator
from pig_game.play.job import Job
from pig_game.play.surprise import surprise
from pig_game.storage.troubles import Refusal, Refused
from pig_game.strategy.endless import Endless, why_game_is_endless
from pig_game.text.language import _
from pig_game.text.names import isolated
from pig_game.text.rules import might_never_end
from pig_game.text.troubles import playing_unsaved, refusal
from pig_game.text.workshop import nothing_to_undo, silly_names
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Ask, Play, Route, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.workshop import layout
from pig_game.ui.scenes.workshop.owl import draw_owl
from pig_game.ui.scenes.workshop.toolbox import draw_toolbox, toolbox_controls
from pig_game.ui.scenes.workshop.workbench import Workbench
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.barn import draw_barn
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import during
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.field import Field
from pig_game.ui.widgets.focus import Control

_REACTION_SECONDS = max(acts.DELIGHT)


class Workshop(Scene):
    """The workshop changes a draft of the rules, which can then be played or saved."""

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
        self._inventor = self._seats[0]
        self._draft = Draft(variants, silly_names(context.rng), rules)
        self._bench = Workbench(self._draft, self._inventor.colour, self.focus)
        self._length_estimator = GameLengthEstimator()
        self._surprise_job: Job[Rules] | None = None
        self._last_rules = self._draft.rules
        self._changed_at = -_REACTION_SECONDS

    @property
    def frame_rate(self) -> FrameRate:
        if self._surprise_job or self._seconds_since_change < _REACTION_SECONDS:
            return FrameRate.FULL
        return FrameRate.IDLE

    def preload(self, canvas: Canvas) -> None:
        for time in acts.DELIGHT:
            self._draw_inventor(canvas, time)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._surprise_job and (rules := self._surprise_job.result):
            self._begin_anew(rules)
            self.context.mixer.play("bonus", 0.6)
        if self._last_rules != self._draft.rules:
            self._last_rules = self._draft.rules
            self._changed_at = self.time

    def handle(self, press: Press) -> None:
        if press.action in (Action.GO, Action.PAUSE):
            self._play()
        else:
            super().handle(press)

    def back(self) -> None:
        if self._draft.is_unsaved:
            self._ask_to_leave()
            return
        if self._draft.can_undo:
            self._draft.choose()
        super().back()

    def close(self) -> None:
        self._length_estimator.cancel()
        self._cancel_surprise()

    def draw(self, canvas: Canvas) -> None:
        rules = self._draft.rules
        draw_barn(canvas)
        if self._toolbox_is_open:
            draw_toolbox(canvas, rules, self._inventor.colour)
        else:
            self._draw_inventor(canvas, self._seconds_since_change)
        self._bench.draw(canvas)
        estimate = self._length_estimator.estimate(rules, len(self._seats))
        draw_owl(canvas, rules, estimate, self._seconds_since_change)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        return [
            *self._bench.controls(),
            Button(
                "add",
                layout.ADD,
                label=_("Another rule"),
                on_press=self._bench.add_card,
                colour=theme.PALE_GREEN,
                icon="plus",
            ),
            Button(
                "surprise",
                layout.SURPRISE,
                label=_("Surprise me"),
                on_press=self._start_surprise,
                colour=theme.PALE_GREEN,
                icon="present",
            ),
            Button(
                "restart",
                layout.START_AFRESH,
                # Translators: This button goes back to the rules of plain Pig. Room is tight.
                label=_("Start afresh"),
                on_press=partial(self._begin_anew, VARIANTS["pig"]),
                icon="broom",
            ),
            *self._toolbox_controls(),
            *self._saving_controls(),
            Button(
                "play",
                layout.PLAY,
                label=_("Play"),
                on_press=self._play,
                colour=theme.GREEN,
                shortcut="SPACE",
                dim=bool(self._why_endless()),
                icon="play-sign",
                on_pad="START",
            ),
            Button(
                "undo",
                layout.UNDO,
                label="",
                on_press=self._undo,
                dim=not self._draft.can_undo,
                icon="undo",
                is_round=True,
            ),
            Button("back", layout.BACK, label="", on_press=self.back, icon="left", is_round=True),
        ]

    @property
    def _toolbox_is_open(self) -> bool:
        return self.context.settings.toolbox_open.value

    @property
    def _seconds_since_change(self) -> float:
        """With reduced motion, the reaction to a change is always over."""
        return _REACTION_SECONDS if self.reduced_motion else self.time - self._changed_at

    def _draw_inventor(self, canvas: Canvas, seconds_since_change: float) -> None:
        pose = during(acts.DELIGHT, seconds_since_change)
        Standing(self._inventor, pose, layout.INVENTOR).draw(canvas)

    def _toolbox_controls(self) -> list[Control]:
        """Return the button that opens or closes the toolbox, and its tools if it is open."""
        flip = self.context.settings.toolbox_open.flip
        if not self._toolbox_is_open:
            label = _("More tools")
            return [
                Button("toolbox", layout.OPEN_TOOLBOX, label=label, on_press=flip, icon="hammer")
            ]
        return [
            Button(
                "toolbox",
                layout.CLOSE_TOOLBOX,
                label="",
                on_press=flip,
                icon="hammer",
                colour=theme.GOLD,
                is_round=True,
            ),
            *toolbox_controls(self._draft.rules, self._inventor.colour, self._draft.change),
        ]

    def _saving_controls(self) -> list[Control]:
        """Return the name field and Save, with Delete if this is a saved house rule."""
        draft = self._draft
        name = Field(
            "name",
            layout.NAME,
            label=_("Name your game"),
            text=draft.title,
            hint=draft.offered,
            on_change=self._rename,
            on_enter=partial(self.focus.move_to, "save"),
        )
        save = Button(
            "save",
            layout.SAVE_BESIDE_DELETE if draft.saved else layout.SAVE_ALONE,
            label=_("Save"),
            on_press=self._save_and_leave,
            colour=theme.GOLD,
            icon="star",
            icon_colour=theme.WHITE,
        )
        if not draft.saved:
            return [name, save]
        delete = Button(
            "delete", layout.DELETE, label=_("Delete"), on_press=self._ask_to_delete, icon="bin"
        )
        return [name, save, delete]

    def _start_surprise(self) -> None:
        """Start looking for random rules in the background."""
        if not self._surprise_job:
            self.context.mixer.play("rattle", 0.7)
            self._surprise_job = Job(partial(surprise, len(self._seats), self.context.rng))

    def _cancel_surprise(self) -> None:
        if self._surprise_job:
            self._surprise_job.cancel()
        self._surprise_job = None

    def _begin_anew(self, rules: Rules) -> None:
        """Put another game on the bench, which a surprise that is on its way must not replace."""
        self._cancel_surprise()
        self._draft.begin_anew(rules)
        self._bench.open_card(0)

    def _undo(self) -> None:
        if self._draft.can_undo:
            self._draft.undo()
        else:
            self.context.refuse(nothing_to_undo())

    def _rename(self, title: str) -> None:
        self._draft.title = title

    def _ask_to_leave(self) -> None:
        saved = self._draft.saved
        if saved:
            detail = _("{title} will stay as it was.").format(title=isolated(saved.title))
        else:
            detail = _("Your Choice keeps the rules, but not the name.")
        self.context.go(Ask(_("Leave without saving?"), detail, _("Leave"), self._discard))

    def _discard(self) -> Route:
        """Drop the unsaved changes, and return the route to the title screen."""
        self._draft.discard()
        return To.MENU

    def _save_and_leave(self) -> None:
        """Save the draft and leave, but ask first if that would overwrite a house rule."""
        saved = self._draft.saved
        if saved and self._draft.is_unsaved:
            question = _("Save over {title}?").format(title=isolated(saved.title))
            detail = _("What it was can't be brought back.")
            self.context.go(Ask(question, detail, _("Save"), self._save, destroys=True))
            return
        try:
            if saved:
                # An unchanged one is not written: another window may have changed it since.
                self.context.go(self._discard())
            else:
                self.context.go(self._save())
        except Refused as refused:
            self._show_refusal(refused)

    def _save(self) -> Route:
        """Save the draft as a house rule, and return the route to the title screen."""
        self._draft.save()
        title = isolated(self._next_game().title)
        # Translators: the game has been saved, and has its own poster on the title screen.
        self.context.notices.answer(_("{title} has a card of its own!").format(title=title))
        return To.MENU

    def _play(self) -> None:
        reason = self._why_endless()
        if reason:
            self.context.refuse(might_never_end(reason))
            return
        self._draft.choose()
        try:
            self._save_if_new()
        except Refused as refused:
            if refused.why is not Refusal.NOT_SAVING:
                self._show_refusal(refused)
                return
            self.context.notices.answer(playing_unsaved())
        self.context.go(Play(self._next_game()))

    def _why_endless(self) -> Endless | None:
        return why_game_is_endless(replace(self._next_game(), rules=self._draft.rules))

    def _save_if_new(self) -> None:
        """Save a game that has just been named. Of a changed house rule, say that it is not."""
        if not self._draft.is_unsaved:
            return
        if self._draft.saved:
            title = isolated(self._draft.saved.title)
            self.context.notices.answer(_("{title} stays as it was saved.").format(title=title))
        else:
            self._save()

    def _show_refusal(self, refused: Refused) -> None:
        self.context.refuse(refusal(refused))
        self.focus.move_to("name")

    def _ask_to_delete(self) -> None:
        saved = self._draft.saved
        if saved:
            question = _("Delete {title}?").format(title=isolated(saved.title))
            detail = _("Games that were played with it are kept.")
            self.context.go(Ask(question, detail, _("Delete"), self._delete, destroys=True))

    def _delete(self) -> Route:
        """Delete the house rule, and return the route to the title screen."""
        self._draft.delete()
        return To.MENU
