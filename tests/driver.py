"""Plays the real app with posted events and a fake clock."""

import io
import json
import shlex
from dataclasses import replace

import pygame

from pig_game.cli import flags
from pig_game.cli.launch import first_route
from pig_game.cli.this_run import apply_flags
from pig_game.household.home import Household
from pig_game.play.pace import Phase
from pig_game.play.sessions import Sessions
from pig_game.play.together.view import TablePhase
from pig_game.play.transcript import Transcript
from pig_game.storage.database import Database, data_folder
from pig_game.ui.app import FRAME_SECONDS, App
from pig_game.ui.render import background
from tests.loaded_dice import LoadedDice

SPACE, ENTER, ESC = pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE
TAB, BACKSPACE = pygame.K_TAB, pygame.K_BACKSPACE
LEFT, RIGHT, UP, DOWN = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN

DOORS_STEP = 0.13
TABLES = ("table", "together")


class Driver:
    def __init__(self, command="", size=(640, 360), folder=None, **preferences):
        chosen = flags.parser().parse_args(shlex.split(command))
        self.database = Database(folder or data_folder())
        self.home = Household(self.database)
        apply_flags(chosen, self.home)
        self.set_up(**preferences)
        self._out = io.StringIO()
        self._dice, seed = LoadedDice(), 1 if chosen.seed is None else chosen.seed
        sessions = Sessions(self.database, seed, self._dice.with_seed)
        self.app = App(self.home, sessions, Transcript(self._out), first_route(chosen, self.home))
        self.app.context.rng.seed(chosen.seed or 1)
        self._since_click = 1
        self.resize(size)
        pygame.event.clear()
        self.frame(0)

    def set_up(self, rules=None, seats=None, first=None, **settings):
        """As flags would: for this run alone."""
        if rules:
            self.home.variants.try_out(replace(self.home.variants.chosen, rules=rules))
        if seats or first is not None:
            self.home.players.seat_guests(seats or self.home.players.seats)
            self.home.players.starter = first
        for name, value in settings.items():
            getattr(self.home.settings, name).value = value

    def dress_up(self, number):
        """From the title screen."""
        self.click("players")
        self.click(f"edit-{number}")

    def change_seat(self, number, **changes):
        seat = self.home.players.seats[number]
        self.home.players.change(number, replace(seat, **changes))

    def close(self):
        self.app.close()
        self.database.close()

    # What there is to see

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def playback(self):
        return self.app.stack.playback

    @property
    def view(self):
        return self.playback.view

    @property
    def game(self):
        return self.playback.session.game

    @property
    def rules(self):
        """Those of the next game."""
        return self.home.variants.chosen.rules

    @property
    def canvas(self):
        return self.app.window.canvas

    @property
    def words(self):
        return [words.text for words in self.canvas.words]

    def says(self, text):
        return any(text in words for words in self.words)

    def transcript(self, *events):
        lines = map(json.loads, self._out.getvalue().splitlines())
        return [line for line in lines if not events or line["event"] in events]

    def control(self, key):
        return {control.key: control for control in self.scene.controls()}[key]

    # Time

    def frame(self, dt=FRAME_SECONDS):
        """Run a frame, and if that opens a scene, go on until the scene is on show."""
        self.one_frame(dt)
        while self.app.running and self.app.loader.waiting and not self.app.window.minimised:
            background.finish()
            self.one_frame(DOORS_STEP if self.app.loader.is_shutting_doors else 0)

    def one_frame(self, dt=FRAME_SECONDS):
        self.app.frame(dt, pygame.event.get())
        self.app.flip()
        self._since_click += dt

    def wait(self, seconds, dt=0.1):
        for _ in range(round(seconds / dt)):
            self.frame(dt)

    def wait_until(self, condition, dt=0.2, frames=20_000):
        for _ in range(frames):
            if condition():
                return
            self.frame(dt)
        raise AssertionError(f"still waiting in {self.scene.name}")

    def settle(self):
        """Until a person has to do something."""
        if not self.playback.session.setup.together:
            self.playback.session.analysis.forecast.wait()
        self.wait_until(lambda: self.scene.name not in TABLES or self.view.needs_a_person)

    # Hands

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))

    def press(self, *keys, mod=0, dt=FRAME_SECONDS):
        """As SDL sends them: a key that has a letter also sends text."""
        for key in keys:
            key = ord(key) if isinstance(key, str) else key
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            if 32 <= key < 127:
                self.post(pygame.TEXTINPUT, text=chr(key))
            self.post(pygame.KEYUP, key=key, mod=mod)
            self.frame(dt)

    def type(self, text):
        for letter in text:
            if letter.islower() or letter.isdigit() or letter == " ":
                self.press(letter) if letter.isascii() else self.post(pygame.TEXTINPUT, text=letter)
            else:
                self.post(pygame.TEXTINPUT, text=letter)
        self.frame()

    def tab_to(self, key):
        for _ in self.scene.controls():
            if self.scene.focus.find(self.scene.controls()).key == key:
                return
            self.press(TAB)
        raise AssertionError(f"Tab never reaches {key}")

    def pixel(self, key, across=0.5, down=0.5):
        (x, y), canvas = self.control(key).box.at(across, down), self.canvas
        return round((x - canvas.whole.x) * canvas.scale), round(
            (y - canvas.whole.y) * canvas.scale
        )

    def click(self, key, across=0.5, down=0.5):
        self._pause_between_clicks()
        self._click_at(self.pixel(key, across, down))
        self.frame()

    def double_click(self, key, across=0.5, down=0.5):
        at = self.pixel(key, across, down)
        self._pause_between_clicks()
        # The second click does not wait for whatever the first has opened.
        self._post_click(at)
        self.one_frame()
        self.one_frame(0.15)
        self._click_at(at)

    def hold_down(self, key, seconds=1.7):
        self._pause_between_clicks()
        at = self.pixel(key)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.wait(seconds)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
        self.frame()

    def lean_on(self, *keys, seconds):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key)
        self.wait(seconds)
        for key in keys:
            self.post(pygame.KEYUP, key=key)
        self.frame()

    def _post_click(self, at):
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=1)

    def _click_at(self, at):
        self._post_click(at)
        self.frame()
        self._since_click = 0

    def _pause_between_clicks(self):
        while self._since_click < 0.31:
            self.frame(0.16)

    def resize(self, size):
        self.app.window.system.size = size

    # Whole moves

    def load_dice(self, *faces):
        """The game's next throw will show these."""
        self._dice.next_throw = faces

    def roll(self, *faces):
        """Roll these faces, and stop on the frame in which they land."""
        self.settle()
        self.load_dice(*faces)
        self.press(SPACE)
        self.wait_until(lambda: self.view.phase is not Phase.ROLLING)

    def throw(self, *faces):
        """Roll these faces for all who play together, and stop on the frame in which they land."""
        self.settle()
        self.load_dice(*faces)
        self.press(SPACE)
        self.wait_until(lambda: self.view.phase not in (TablePhase.DRUM_ROLL, TablePhase.FLYING))

    def hold(self):
        self.settle()
        self.press(ENTER)

    def play_to_the_end(self, hold_at=15):
        self.settle()
        while self.scene.name == "table":
            self.press(
                ENTER if self.view.can_hold and self.view.state.turn_total >= hold_at else SPACE
            )
            self.settle()
