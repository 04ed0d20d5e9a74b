"""The main loop."""

import time
from collections.abc import Iterable
from contextlib import suppress

import pygame

from pig_game.household.home import Household
from pig_game.play.session import Sessions
from pig_game.play.transcript import Transcript
from pig_game.ui.input.inputs import Inputs
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Route
from pig_game.ui.navigation.stack import Stack
from pig_game.ui.navigation.transition import Transition
from pig_game.ui.render.window import Window

FRAME = 1 / 60
_AT_REST = 0.1
# A dragged window or a shut lid stops the loop. The game then carries on from where it was.
_LONGEST_STEP = 0.25


class App:
    def __init__(
        self, household: Household, sessions: Sessions, transcript: Transcript, route: Route
    ) -> None:
        self._household, self._settings = household, household.settings
        self._transcript = transcript
        self.window = Window(self._settings.fullscreen.value)
        self.context = Context(self._settings, household.news)
        self.stack = Stack(self.context, household, sessions, transcript)
        self.inputs = Inputs()
        self._transition: Transition | None = None
        self._patches: list[pygame.Rect] = []
        self._stopped = False
        self.stack.follow(route)

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes) and not self._stopped

    @property
    def moving(self) -> bool:
        unfinished = self._patches or self._transition or self.window.canvas.behind
        return bool(unfinished or self.inputs.held or self.stack.top.moving)

    def run(self) -> None:
        self.frame(0, ())
        self.flip()
        self.finish_starting()
        last = time.perf_counter()
        while self.running:
            events = self._wait(last + FRAME)
            dt, last = time.perf_counter() - last, time.perf_counter()
            self.frame(dt, events)
            self.flip()

    def finish_starting(self) -> None:
        """These can be slow, so they wait until there is a picture."""
        self.context.mixer.start()
        self.inputs.pads.start()

    def frame(self, dt: float, events: Iterable[pygame.event.Event]) -> None:
        # Time passes first, so that a press is judged at the moment when it is read.
        self._update(0 if self.window.minimised else min(dt, _LONGEST_STEP))
        for event in events:
            if self.running:
                self._read(event)
        if self.running and not self.window.minimised:
            self._draw()

    def flip(self) -> None:
        if self._patches:
            pygame.display.update(self._patches)
        self._transcript.flush()

    def stop(self) -> None:
        self._stopped = True

    def save_game(self) -> bool:
        """Whether a game is being played, and is on the disk."""
        # This follows an unexpected error, which may lie in the saving itself.
        with suppress(Exception):
            return self.stack.playback is not None and self.stack.playback.session.save()
        return False

    def close(self) -> None:
        self.stack.close()

    def _wait(self, until: float) -> list[pygame.event.Event]:
        first = []
        if self.window.minimised:
            time.sleep(_AT_REST)
        elif not self.moving:
            first.append(pygame.event.wait(round(_AT_REST * 1000)))
        time.sleep(max(0, until - time.perf_counter()))
        try:
            return first + pygame.event.get()
        except SystemError:
            # pygame has been known to raise this as a pad is pulled out.
            return first

    def _update(self, dt: float) -> None:
        context = self.context
        tune = self.stack.scenes[0].name == "menu" and not self.window.minimised
        context.mixer.update(dt, tune)
        if self.window.minimised:
            return
        self._household.update(dt)
        context.notices.update(dt)
        if self._transition and not self._transition.update(dt):
            self._transition = None
        self.stack.top.update(dt)
        self._follow_route()
        if press := self.inputs.repeat(dt):
            self._press(press)

    def _read(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.stop()
        self.window.notice(event)
        typing = event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) and self.stack.top.typing
        if press := self.inputs.read(event, self.window.canvas, typing):
            self._press(press)

    def _press(self, press: Press) -> None:
        context, settings = self.context, self._settings
        if press.action in (Action.POINT, Action.CLICK):
            context.pointer = press.at
        if press.action is Action.MUTE:
            settings.muted.flip()
            if self.stack.top.name != "table":
                context.notices.answer(
                    "Sound off. M brings it back." if settings.muted.value else "Sound on"
                )
        elif press.action is Action.FULLSCREEN:
            settings.fullscreen.flip()
        elif press.action is not Action.POINT:
            context.by_pad = press.by_pad
            self.stack.top.handle(press)
            self._follow_route()

    def _follow_route(self) -> None:
        while self.running and (route := self.context.route):
            self.context.route = self.inputs.held = None
            before = self.stack.backdrop
            self.stack.follow(route)
            changed = self.running and self.stack.backdrop is not before
            if changed and not self.stack.top.still and self._settings.speed.value != "instant":
                self._transition = Transition(self.window.canvas)

    def _draw(self) -> None:
        self.window.fill_screen(self._settings.fullscreen.value)
        self.window.allow_typing(self.stack.top.typing)
        canvas = self.window.canvas
        canvas.begin()
        self.stack.draw(canvas)
        if self._transition:
            self._transition.draw(canvas)
        self.context.notices.draw(canvas)
        self._patches = canvas.show()
