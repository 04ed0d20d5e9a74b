"""This module runs the main loop."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame

from pig_game.household.home import Household
from pig_game.play.playback import Playback
from pig_game.play.sessions import Sessions
from pig_game.play.transcript import Transcript
from pig_game.text import language
from pig_game.text.language import _
from pig_game.ui import languages
from pig_game.ui.input.double_clicks import DoubleClicks
from pig_game.ui.input.inputs import Inputs
from pig_game.ui.input.own_keys import Kind, own_pad
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Route, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.navigation.scene_loader import SceneLoader
from pig_game.ui.navigation.stack import Stack
from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.window import Window
from pig_game.ui.scenes.menu.scene import TitleScreen
from pig_game.ui.sprites import heads

FRAME_SECONDS = 1 / 60  # A frame lasts this many seconds at the full rate.
# A dragged window or a shut lid stops the loop. The game then carries on from where it was.
_MAX_STEP_SECONDS = 0.25
# The system counts keys and the mouse as signs of life, but not a gamepad.
_AWAKE_AFTER_PAD_SECONDS = 600.0
_TYPING_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class _Appearance(NamedTuple):
    """This is all that can change the picture of a stopped scene while there is no input."""

    is_stopped: bool
    notice: str
    language: str
    canvas: Canvas


class App:
    """The app owns the window, the input devices and the stack of scenes."""

    def __init__(
        self, household: Household, sessions: Sessions, transcript: Transcript, route: Route
    ) -> None:
        self._household = household
        self._settings = household.settings
        self._transcript = transcript
        self.window = Window(self._settings)
        self.context = Context(self._settings, household.news, transcript)
        self.stack = Stack(self.context, self._scene_for, sessions, transcript)
        self.inputs = Inputs(self.window.to_stage)
        self._double_clicks = DoubleClicks()
        self.loader = SceneLoader()
        self._seconds_since_pad = math.inf
        self._needs_flip = False
        self._last_appearance: _Appearance | None = None
        self._last_spoken_focus: object = None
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
        """Run the main loop until the player quits."""
        self.frame(0, ())
        self.flip()
        self.finish_starting()
        last = time.perf_counter()
        while self.running:
            events = self._wait_for_frame(last)
            now = time.perf_counter()
            self.frame(now - last, events)
            last = now
            self.flip()

    def finish_starting(self) -> None:
        """Do the slow parts of starting up, which wait until there is a picture."""
        self.window.system.set_icon(heads.icon())
        run_in_background(_load_destinations)
        self.inputs.pads.start()
        self.context.mixer.start()

    def frame(self, dt: float, events: Sequence[pygame.event.Event]) -> None:
        """Let `dt` seconds pass, handle the events, and draw."""
        dt = min(dt, _MAX_STEP_SECONDS)
        # Time passes first, so that a press is judged at the moment when it is read.
        self._update(0 if self.window.minimised else dt)
        for event in events:
            if self.running:
                self._handle_event(event)
        if not self.running or self.window.minimised:
            return
        self._follow_language_setting()
        self._speak_focus()
        # The owl can be read through a dialog too, so this is not left to the table.
        if isinstance(self.stack.playback, Playback) and self._settings.coach.value != "off":
            self.stack.playback.note_the_owl()
        self.window.update(dt)
        self._draw_if_needed(had_events=bool(events))

    def flip(self) -> None:
        """Show the frame if one has been drawn, and write out the transcript."""
        if self._needs_flip:
            self._needs_flip = False
            self.window.system.show()
        # The transcript must not get ahead of the picture.
        if not (self.running and self.loader.waiting):
            self._transcript.flush()

    def stop(self) -> None:
        self._stopped = True

    def save_game(self) -> bool:
        """Save the game that is being played, and return whether it is safely on the disk."""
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
            return TitleScreen(self.context, home.variants, home.saved_games, home.next_game)
        return _load_destinations()(route, self.context, home)

    def _wait_for_frame(self, last_frame: float) -> list[pygame.event.Event]:
        """Sleep until a frame is due, and return the events. An event ends a long sleep early."""
        polls, interval = self._polling_plan()
        events: list[pygame.event.Event] = []
        # pygame.event.wait wakes a thousand times a second, which takes 3% of a core.
        for poll in range(1, polls + 1):
            time.sleep(max(0, last_frame + poll * interval - time.perf_counter()))
            # pygame has been known to raise this as a pad is pulled out.
            with suppress(SystemError):
                events = pygame.event.get()
            if events:
                break
        return events

    def _polling_plan(self) -> tuple[int, float]:
        """Return how many times to poll for events before a frame, and the seconds between."""
        if self.window.minimised:
            return 1, 10 * FRAME_SECONDS
        if self.frame_rate is FrameRate.FULL:
            return 1, FRAME_SECONDS
        if self.frame_rate is FrameRate.HALF:
            return 2, FRAME_SECONDS
        return 4, 2 * FRAME_SECONDS

    def _update(self, dt: float) -> None:
        """Advance everything that depends on time."""
        context = self.context
        is_audible = self.window.focused and not self.window.minimised
        context.mixer.update(dt, self.stack.band, is_audible)
        if self.window.minimised:
            return
        self._household.update(dt)
        context.notices.update(dt)
        self.loader.update(dt)
        self._double_clicks.update(dt)
        self._seconds_since_pad += dt
        self.window.keep_awake(
            self.stack.top.is_watched or self._seconds_since_pad < _AWAKE_AFTER_PAD_SECONDS
        )
        if not self.loader.waiting:
            self.stack.top.update(dt)
        self._follow_route()
        context.voice.update(dt)
        repeat = self.inputs.update(dt)
        if repeat:
            self._handle_press(repeat)

    def _handle_event(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.stop()
        self.window.handle_event(event)
        self.context.mixer.notice(event)
        typing = event.type in _TYPING_EVENTS and self.stack.top.text_box is not None
        press = self.inputs.read(event, typing)
        self.context.held_alone = self.inputs.held_alone
        if event.type == pygame.JOYDEVICEREMOVED:
            # It comes back as another pad, so its owner has to claim it again.
            self.stack.hold_keys.release(own_pad(event.instance_id).id)
        key = self.inputs.own_key(event)
        if key and key.kind is Kind.PAD:
            self._seconds_since_pad = 0.0
        if key and self.stack.top.takes_key(key, press):
            self.inputs.repeating = None
        elif press:
            self._handle_press(press)

    def _handle_press(self, press: Press) -> None:
        """Act on the presses that mean the same everywhere, and pass the rest to the scene."""
        if press.by_pad and not press.repeated:
            self._seconds_since_pad = 0.0
        if press.action is Action.POINT:
            self.context.pointer = press.at
        elif press.action is Action.CLICK and not press.repeated:
            self._click(press)
        elif press.action is Action.MUTE:
            self._toggle_mute()
        elif press.action is Action.FULLSCREEN:
            self._settings.fullscreen.flip()
        else:
            self._send_to_scene(press)

    def _click(self, press: Press) -> None:
        self.context.pointer = press.at
        was_accepted = self._double_clicks.click(
            act=partial(self._send_to_scene, press),
            under_pointer=partial(self.stack.click_target, press.at),
        )
        if not was_accepted:
            self.inputs.repeating = None

    def _toggle_mute(self) -> None:
        self._settings.muted.flip()
        if self.stack.top.shows_mute:
            return
        if self._settings.muted.value:
            # Translators: M is the key that mutes the game, in every language.
            self.context.notices.answer(_("Sound off. M brings it back."))
        else:
            self.context.notices.answer(_("Sound on"))

    def _send_to_scene(self, press: Press) -> None:
        self.context.by_pad = press.by_pad
        self.stack.top.handle(press)
        self._follow_route()

    def _follow_route(self) -> None:
        """Go wherever the scene has asked to go, and on from there if the next scene asks too."""
        while self.running and self.context.route:
            route = self.context.route
            self.context.route = None
            self.inputs.repeating = None
            old_backdrop = self.stack.backdrop
            self.stack.follow(route)
            is_new = self.running and self.stack.backdrop is not old_backdrop
            self.loader.change_scene(is_new, with_doors=is_new and self._wants_transitions)

    @property
    def _wants_transitions(self) -> bool:
        return not self.stack.top.reduced_motion and self._settings.speed.value != "instant"

    def _follow_language_setting(self) -> None:
        """Change the language if Settings has, and with it any words that have been kept."""
        if self._settings.language.value == language.current():
            return
        languages.switch_to(self._settings.language.value)
        self._household.translate_names()
        if self.stack.playback:
            self.stack.playback.session.translate_names()
        for scene in self.stack.scenes:
            scene.translate()
        self.window.system.set_title(_("Pig!"))
        self.context.notices.answer("")
        self.context.voice.cut()
        self._last_spoken_focus = None

    def _speak_focus(self) -> None:
        """Say the name of a newly focused control, if a player needs things read aloud."""
        playback = self.stack.playback
        scene = self.stack.top
        seats = playback.session.setup.seats if playback else self._household.players.seats
        if any(seat.reads_aloud for seat in (*seats, *scene.guests)):
            key, line = scene.in_focus()
            if self._last_spoken_focus != (scene, key):
                self._last_spoken_focus = scene, key
                self.context.voice.name(line)

    def _draw_if_needed(self, had_events: bool) -> None:
        """Draw a frame, unless the scene is stopped and nothing about it can have changed."""
        is_stopped = self.stack.top.frame_rate is FrameRate.STOPPED
        appearance = _Appearance(
            is_stopped, self.context.notices.text, language.current(), self.window.canvas
        )
        has_changed = appearance != self._last_appearance
        if had_events or has_changed or not is_stopped or self.loader.busy:
            self._draw()
        self._last_appearance = appearance

    def _draw(self) -> None:
        self.window.allow_typing(self.stack.top.text_box)
        canvas = self.window.canvas
        # A rough draft that is smoothed a moment later would itself be a movement.
        canvas.begin(FrameRate.IDLE if self.stack.top.reduced_motion else self.stack.top.frame_rate)
        self.loader.draw(canvas, self.stack)
        if not self.loader.waiting:
            self.context.notices.draw(canvas, self.stack.top.notice_y)
        canvas.finish()
        self._needs_flip = True


def _load_destinations() -> Callable[[Route, Context, Household], Scene]:
    """Import the other scenes, which would hold up the title screen if it were done at once."""
    from pig_game.ui.destinations import scene_for

    return scene_for
