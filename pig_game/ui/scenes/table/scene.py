"""The table, where the game is played."""

from dataclasses import replace
from functools import partial

from pig_game.engine.events import Busted, Event
from pig_game.play import pace
from pig_game.play.announcer import Announcer
from pig_game.play.game_length import GameLengthEstimator
from pig_game.play.hints import Hint, Hints, Tip
from pig_game.play.pace import Phase
from pig_game.play.playback import Playback
from pig_game.play.view import View
from pig_game.storage.preferences import COACH_LEVELS
from pig_game.strategy.odds import cards_in_play
from pig_game.text.speech import Line
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Explain, Pause, ShowResults
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.box import STAGE
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.table import layout, physics
from pig_game.ui.scenes.table.coins import tower_spill
from pig_game.ui.scenes.table.frame import TableFrame, motionless_frame
from pig_game.ui.scenes.table.hoof import point_at_hold, point_at_roll
from pig_game.ui.scenes.table.lesson import draw_lesson, explain_the_splat
from pig_game.ui.scenes.table.moods import band_for
from pig_game.ui.scenes.table.moves import move_controls, take_back_button
from pig_game.ui.scenes.table.owl import draw_owl
from pig_game.ui.scenes.table.preload import (
    arrival,
    draw_odds_and_ends,
    outcomes,
    turn_of,
)
from pig_game.ui.scenes.table.soundtrack import Soundtrack
from pig_game.ui.scenes.table.stage import draw_stage
from pig_game.ui.sound.band import Band
from pig_game.ui.widgets.button import Button, Hotspot
from pig_game.ui.widgets.focus import Control

# At instant speed computer players move every frame. Showing it all would be a strobe.
_GLIMPSE = 0.4
_SETTLED, _DOZE_AFTER, _FALLING_ASLEEP = 1.5, 30.0, 1.6
_SWITCHES = layout.SWITCHES.columns(3, 4)
_HINTS = {Tip.ROLL: point_at_roll, Tip.HOLD: point_at_hold, Tip.SPLAT: explain_the_splat}


class Table(Scene):
    name = "table"
    shows_mute = True
    notice_height = layout.BUBBLE.centre[1]
    band_when_covered = Band(rhythm=0.5)

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self.playback = playback
        self._soundtrack = Soundtrack(context.mixer)
        self._hints, self._announcer = Hints(playback.session.first_timers), Announcer()
        self._hint: Hint | None = None
        self._glimpse: tuple[float, View] | None = None
        self._length_estimator: GameLengthEstimator | None = (
            None if playback.session.game.log else GameLengthEstimator()
        )
        self._waited = 0.0
        self._simulated: object = None
        self._frame = self._make_frame(playback.view)

    @property
    def frame_rate(self) -> FrameRate:
        if self._waited > _DOZE_AFTER + _FALLING_ASLEEP:
            return FrameRate.STOPPED
        if self.reduced_motion and self._frame.view.ready:
            return FrameRate.IDLE
        return FrameRate.HALF if self._waited > _SETTLED else FrameRate.FULL

    @property
    def is_watched(self) -> bool:
        return self.frame_rate is not FrameRate.STOPPED

    @property
    def band(self) -> Band:
        return band_for(self._frame)

    @property
    def text_box(self) -> None:
        return None

    def preload(self, canvas: Canvas) -> None:
        view = self._frame.view
        first, seats = view.state.current, range(len(view.setup.seats))
        arrivals = (frame for seat in seats for frame in arrival(view, seat))
        for frame in (*arrivals, turn_of(view, first, Phase.ROLLING), *outcomes(view, first)):
            self._draw_frame(frame, canvas)
        draw_odds_and_ends(view, canvas)
        for button in take_back_button(replace(view, can_take_back=True), self.playback):
            button.draw(canvas, self.focus)
        point_at_roll(canvas, turn_of(view, first, Phase.WAITING))
        for seat in self.playback.session.first_timers:
            for card in cards_in_play(view.setup.rules):
                if card.loses:
                    draw_lesson(canvas, view.setup.rules, card, view.setup.seats[seat])

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.speed = self.context.settings.speed.value
        self.playback.update(dt)
        view = self._keep_up()
        if self._waited <= _DOZE_AFTER < self._waited + dt:
            self.context.mixer.play("snort-snore", 0.6)
        self._waited = self._waited + dt if view.ready or view.question else 0
        if self._length_estimator and (
            warning := self._length_estimator.warning(view.setup.rules, len(view.setup.seats))
        ):
            self.context.notices.add(warning)
            self._length_estimator = None
        # The owl and the lesson both speak from the crowd, and a notice must not cover them.
        teaching = self._hint and self._hint.tip is Tip.SPLAT
        taken = teaching or self.context.settings.coach.value != "off"
        self.notice_height = (layout.TRACK if taken else layout.BUBBLE).centre[1]
        if view.phase is Phase.OVER:
            self.context.go(ShowResults(self.playback))

    def handle(self, press: Press) -> None:
        playback, view = self.playback, self.playback.view
        self._waited, moves = 0, len(playback.session.game.log)
        # A pad has no digits, so it steers a focus along the buttons for them.
        steering = press.by_pad and self._has_keypad(view)
        match press.action:
            case Action.BACK | Action.PAUSE:
                self.back()
            case Action.CLICK | Action.SCROLL:
                self.focus.handle(press, self.controls())
            case Action.CONFIRM | Action.LEFT | Action.RIGHT if steering:
                self.focus.handle(press, self._keypad())
            case Action.GO | Action.CONFIRM:
                playback.roll()
            case Action.ENTER:
                playback.hold_with_enter()
            case Action.HOLD:
                playback.hold()
            case Action.LEFT | Action.RIGHT:
                playback.pick(view.dice + SIDEWAYS[press.action])
            case Action.UP | Action.DOWN:
                playback.pick(view.dice - UP_AND_DOWN[press.action] * (1 if steering else 10))
            case Action.DIGIT:
                playback.type(press.amount)
            case Action.ERASE:
                playback.take_back()
            case Action.COACH:
                self._next_coach()
            case Action.HELP:
                self.context.go(Explain(view.setup.rules))
        if moves != len(playback.session.game.log) or playback.view.question != view.question:
            self.context.voice.cut()
        self._keep_up()

    def in_focus(self) -> tuple[None, Line]:
        return None, ()

    def resume(self) -> None:
        """Someone may have left or joined, and a sum that was cut off is asked again."""
        self._announcer = Announcer()
        self._keep_up()

    def back(self) -> None:
        self.context.voice.cut()
        self.context.go(Pause(self.playback))

    def close(self) -> None:
        if self._length_estimator:
            self._length_estimator.cancel()

    def draw(self, canvas: Canvas) -> None:
        self._draw_frame(self._frame, canvas)
        if self._hint:
            _HINTS[self._hint.tip](canvas, self._frame)

    def controls(self) -> list[Control]:
        return [
            *move_controls(self._frame.view, self.playback),
            *take_back_button(self._frame.view, self.playback),
            *self._switches(),
            Hotspot("tray", layout.TRAY, self.playback.roll),
            Hotspot("bank", layout.BANK_BOX, self.playback.hold),
        ]

    def _draw_frame(self, frame: TableFrame, canvas: Canvas) -> None:
        crowd_ends = STAGE.w if self.context.settings.coach.value == "off" else layout.BUBBLE.right
        draw_stage(canvas, frame, crowd_ends, partial(self._draw_controls, canvas, frame))

    def _draw_controls(self, canvas: Canvas, frame: TableFrame) -> None:
        view, coach = frame.view, self.context.settings.coach.value
        if coach != "off":
            draw_owl(canvas, frame, self.playback.session.forecast.result, coach == "advice")
        moves = (*move_controls(view, self.playback), *take_back_button(view, self.playback))
        for control in (*moves, *self._switches()):
            control.draw(canvas, self.focus)
        if self.context.by_pad and self._has_keypad(view):
            self.focus.draw_ring(canvas, self._keypad())

    def _switches(self) -> list[Control]:
        coach, muted = self.context.settings.coach.value, self.context.settings.muted
        owl, mute, pause = _SWITCHES
        lit = {False: theme.CREAM, True: theme.GOLD}
        return [
            Button(
                "coach",
                owl,
                label="",
                on_press=self._next_coach,
                colour=lit[coach != "off"],
                icon="grid-sign" if coach == "odds" else "owl-sign",
                is_round=True,
            ),
            Button(
                "mute",
                mute,
                label="",
                on_press=muted.flip,
                colour=lit[muted.value],
                icon="silent" if muted.value else "speaker",
                is_round=True,
            ),
            Button("pause", pause, label="", on_press=self.back, icon="pause-sign", is_round=True),
        ]

    def _keep_up(self) -> View:
        view, events = self.playback.view, self.playback.newly_shown()
        glimpsed = self._glimpse and self.time <= self._glimpse[0] + _GLIMPSE
        if not (self.playback.speed == "instant" and view.seat.bot):
            self._glimpse = None
        elif not glimpsed:
            self._glimpse = self.time, view
        self._frame = self._make_frame(self._glimpse[1] if self._glimpse else view)
        if not (self._glimpse and glimpsed) or view.state.winner is not None:
            self._soundtrack.follow(view, events)
            self._simulate_ahead(view)
        self._speak(view, events)
        return view

    def _speak(self, view: View, events: list[Event]) -> None:
        session, advises = self.playback.session, self.context.settings.coach.value == "advice"
        owl = session.forecast.result if advises else None
        if session.first_timers:
            self._hint = self._hints.hint(view, session.game.log, self._waited, owl)
        for line in self._announcer.follow(view, events, self._hint, owl):
            self.context.voice.say(line)

    def _make_frame(self, view: View) -> TableFrame:
        asleep = self._waited - _DOZE_AFTER if self._waited > _DOZE_AFTER else None
        if self.reduced_motion:
            return motionless_frame(view, asleep is not None)
        return TableFrame(view, self.time - (asleep or 0), False, asleep)

    def _simulate_ahead(self, view: View) -> None:
        """The next throw, and the fall that it might bring."""
        if view.phase not in (Phase.WAITING, Phase.THINKING):
            return
        number, stake = len(self.playback.session.game.log) + 1, view.state.turn_total
        if self._simulated != (number, view.dice):
            self._simulated = number, view.dice
            run_in_background(physics.throw, view.dice, number)
            run_in_background(
                tower_spill, stake, pace.splat_of(Busted(0, stake), view.usual_turn), number % 3
            )

    def _has_keypad(self, view: View) -> bool:
        return bool(view.question) or view.takes_faces

    def _keypad(self) -> list[Control]:
        return [c for c in move_controls(self._frame.view, self.playback) if c.key != "dice"]

    def _next_coach(self) -> None:
        level = COACH_LEVELS.index(self.context.settings.coach.value) + 1
        self.context.settings.coach.set(COACH_LEVELS[level % len(COACH_LEVELS)])
        self.context.mixer.play("hoot" if level < len(COACH_LEVELS) else "tick", 0.7)
