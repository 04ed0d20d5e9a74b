"""The main loop."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import pygame

from pig_game.household.home import Household
from pig_game.play.session import Sessions
from pig_game.play.transcript import Transcript
from pig_game.ui.input.double_clicks import DoubleClicks
from pig_game.ui.input.inputs import Inputs
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Route, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.navigation.scene_loader import SceneLoader
from pig_game.ui.navigation.stack import Stack
from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.window import Window
from pig_game.ui.scenes.menu.scene import Menu
from pig_game.ui.sprites import heads

FRAME = 1 / 60
# A dragged window or a shut lid stops the loop. The game then carries on from where it was.
_LONGEST_STEP = 0.25
# The system counts keys and the mouse as signs of life, but not a gamepad.
_AWAKE_AFTER_A_PAD = 600.0
_TYPED = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class App:
    def __init__(
        self, household: Household, sessions: Sessions, transcript: Transcript, route: Route
    ) -> None:
        self._household, self._settings = household, household.settings
        self._transcript = transcript
        self.window = Window(self._settings)
        self.context = Context(self._settings, household.news, transcript)
        self.stack = Stack(self.context, self._scene_for, sessions, transcript)
        self.inputs = Inputs(self.window.to_stage)
        self._clicks = DoubleClicks()
        self.loader = SceneLoader()
        self._since_pad = math.inf
        self._drawn = False
        self._looked: object = None
        self._named: object = None
        self._stopped = False
        self.stack.follow(route)

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes) and not self._stopped

    @property
    def frame_rate(self) -> FrameRate:
        """This is the rate that the scene asks for, unless scenes are changing or a key is held."""
        wanted = self.stack.top.frame_rate
        is_held = self.inputs.repeating or self.inputs.held_alone
        if self.loader.busy or (is_held and not wanted.is_animating):
            return FrameRate.FULL
        return wanted

    def run(self) -> None:
        self.frame(0, ())
        self.flip()
        self.finish_starting()
        last = time.perf_counter()
        while self.running:
            events = self._wait(last)
            dt, last = time.perf_counter() - last, time.perf_counter()
            self.frame(dt, events)
            self.flip()

    def finish_starting(self) -> None:
        """These can be slow, so they wait until there is a picture."""
        self.window.system.set_icon(heads.icon())
        run_in_background(_load_destinations)
        self.inputs.pads.start()
        self.context.mixer.start()

    def frame(self, dt: float, events: Sequence[pygame.event.Event]) -> None:
        # Time passes first, so that a press is judged at the moment when it is read.
        self._update(0 if self.window.minimised else min(dt, _LONGEST_STEP))
        for event in events:
            if self.running:
                self._read(event)
        if self.running and not self.window.minimised:
            self._name_the_focus()
            # The owl can be read through a dialog too, so this is not left to the table.
            if self.stack.playback and self._settings.coach.value != "off":
                self.stack.playback.note_the_owl()
            self.window.update(min(dt, _LONGEST_STEP))
            is_stopped = self.stack.top.frame_rate is FrameRate.STOPPED
            looks = is_stopped, self.context.notices.text, self.window.canvas
            if events or not is_stopped or looks != self._looked or self.loader.busy:
                self._draw()
            self._looked = looks

    def flip(self) -> None:
        if self._drawn:
            self._drawn = False
            self.window.system.show()
        if not (self.running and self.loader.waiting):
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
        self._transcript.flush()
        self.stack.close()
        self.window.close()
        self.context.mixer.close()

    def _scene_for(self, route: Route) -> Scene:
        home = self._household
        if route is To.MENU:
            return Menu(self.context, home.variants, home.saved_games, home.next_game)
        return _load_destinations()(route, self.context, home)

    def _wait(self, last: float) -> list[pygame.event.Event]:
        """Sleeps until a frame is due. An event brings a slower frame forward."""
        if self.window.minimised:
            looks, gap = 1, 10 * FRAME
        elif not self.frame_rate.is_animating:
            looks, gap = 4, 2 * FRAME
        else:
            looks, gap = 2 if self.frame_rate is FrameRate.HALF else 1, FRAME
        events: list[pygame.event.Event] = []
        # pygame.event.wait wakes a thousand times a second, which takes 3% of a core.
        for look in range(1, looks + 1):
            time.sleep(max(0, last + look * gap - time.perf_counter()))
            # pygame has been known to raise this as a pad is pulled out.
            with suppress(SystemError):
                events = pygame.event.get()
            if events:
                break
        return events

    def _update(self, dt: float) -> None:
        context = self.context
        heard = self.window.focused and not self.window.minimised
        context.mixer.update(dt, self.stack.band, heard)
        if self.window.minimised:
            return
        self._household.update(dt)
        context.notices.update(dt)
        self.loader.update(dt)
        self._clicks.update(dt)
        self._since_pad += dt
        self.window.keep_awake(self.stack.top.is_watched or self._since_pad < _AWAKE_AFTER_A_PAD)
        if not self.loader.waiting:
            self.stack.top.update(dt)
        self._follow_route()
        context.voice.update(dt)
        if press := self.inputs.update(dt):
            self._press(press)

    def _read(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.stop()
        self.window.notice(event)
        self.context.mixer.notice(event)
        typing = event.type in _TYPED and self.stack.top.text_box is not None
        press = self.inputs.read(event, typing)
        self.context.held_alone = self.inputs.held_alone
        if press:
            self._press(press)

    def _press(self, press: Press) -> None:
        context, settings = self.context, self._settings
        if press.by_pad and not press.repeated:
            self._since_pad = 0.0
        if press.action in (Action.POINT, Action.CLICK) and not press.repeated:
            context.pointer = press.at
        if press.action is Action.MUTE:
            settings.muted.flip()
            if not self.stack.top.shows_mute:
                context.notices.answer(
                    "Sound off. M brings it back." if settings.muted.value else "Sound on"
                )
        elif press.action is Action.FULLSCREEN:
            settings.fullscreen.flip()
        elif press.action is Action.CLICK and not press.repeated:
            under_pointer = partial(self.stack.what_is_at, press.at)
            if not self._clicks.click(partial(self._hand_over, press), under_pointer):
                self.inputs.repeating = None
        elif press.action is not Action.POINT:
            self._hand_over(press)

    def _hand_over(self, press: Press) -> None:
        self.context.by_pad = press.by_pad
        self.stack.top.handle(press)
        self._follow_route()

    def _follow_route(self) -> None:
        while self.running and (route := self.context.route):
            self.context.route = self.inputs.repeating = None
            before = self.stack.backdrop
            self.stack.follow(route)
            changed = self.running and self.stack.backdrop is not before
            lively = (
                changed
                and not self.stack.top.reduced_motion
                and self._settings.speed.value != "instant"
            )
            self.loader.change_scene(changed, with_doors=lively)

    def _name_the_focus(self) -> None:
        """For a player who cannot read it."""
        playback, scene = self.stack.playback, self.stack.top
        seats = playback.session.setup.seats if playback else self._household.players.seats
        if any(seat.reads_aloud for seat in (*seats, *scene.guests)):
            key, line = scene.in_focus()
            if self._named != (scene, key):
                self._named = scene, key
                self.context.voice.name(line)

    def _draw(self) -> None:
        self.window.allow_typing(self.stack.top.text_box)
        canvas = self.window.canvas
        canvas.begin(self.stack.top.frame_rate if self.loader.preloads else FrameRate.IDLE)
        self.loader.draw(canvas, self.stack)
        if not self.loader.waiting:
            self.context.notices.draw(canvas, self.stack.top.notice_height)
        canvas.finish()
        self._drawn = True


def _load_destinations() -> Callable[[Route, Context, Household], Scene]:
    """Importing every other scene would hold up the title screen, so it is done afterwards."""
    from pig_game.ui.destinations import scene_for

    return scene_for
