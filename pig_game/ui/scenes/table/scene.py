"""This module is the table's scene, which passes presses to the game and shows what happens."""

from dataclasses import replace
from functools import partial

from pig_game.engine.events import Busted, Event
from pig_game.play import pace
from pig_game.play.announcer import Announcer
from pig_game.play.hints import Hint, Hints, Tip
from pig_game.play.pace import Phase
from pig_game.play.playback import Playback
from pig_game.play.view import View
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.odds import cards_in_play
from pig_game.text.speech import turn_of
from pig_game.ui.acting.frame import TableFrame, variation_of
from pig_game.ui.acting.lesson import draw_lesson, explain_the_splat
from pig_game.ui.acting.moods import band_for
from pig_game.ui.acting.table_scene import TableScene
from pig_game.ui.input.presses import SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Explain, ShowResults
from pig_game.ui.render.background import run_in_background
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout, physics
from pig_game.ui.scenes.table.coins import tower_spill
from pig_game.ui.scenes.table.hoof import point_at_hold, point_at_roll
from pig_game.ui.scenes.table.moves import DICE_PICKER_KEY, move_controls, take_back_button
from pig_game.ui.scenes.table.owl import draw_owl
from pig_game.ui.scenes.table.preload import preload_table
from pig_game.ui.scenes.table.rules_panel import draw_rules_panel
from pig_game.ui.scenes.table.soundtrack import Soundtrack
from pig_game.ui.scenes.table.stage import draw_stage
from pig_game.ui.sound.band import Band
from pig_game.ui.widgets.button import Hotspot
from pig_game.ui.widgets.focus import Control


class Table(TableScene):
    """This is the table at which players take turns."""

    name = "table"
    notice_y = layout.TOP_WITH_LANES.bubble.centre[1]

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context, playback)
        self.playback = playback
        self._soundtrack = Soundtrack(context.mixer)
        self._announcer = Announcer()
        self._hints = Hints(playback.session.seating.first_timers)
        self._hint: Hint | None = None
        self._simulated_throw: tuple[int, int] | None = None  # its number, and how many dice
        self._frame = self._make_frame(playback.view)

    @property
    def _waits_for_a_person(self) -> bool:
        return self._frame.view.ready or self._frame.view.awaits_a_dare

    @property
    def _forecast(self) -> Forecast | None:
        """This is what the owl goes by, or None while it is being worked out."""
        return self.playback.session.analysis.forecast.result

    @property
    def band(self) -> Band:
        return band_for(self._frame)

    def preload(self, canvas: Canvas) -> None:
        view = self._frame.view
        # The owl gets no forecast, since a made-up position may be one that cannot happen.
        preload_table(canvas, view, partial(self._draw_table, forecast=None))
        if self.playback.todays_rules.are_due:
            self._draw_rules_panel(canvas)
        for seat in self.playback.session.seating.first_timers:
            for card in cards_in_play(view.setup.rules):
                draw_lesson(canvas, layout.top_of(view).lesson, view, card, view.setup.seats[seat])

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.speed = self.context.settings.speed.value
        self.playback.update(dt)
        view = self._follow_playback()
        self._count_idle_time(dt, view.needs_a_person)
        self._warn_of_a_long_game(view.setup)
        self._place_notices()
        if view.phase is Phase.OVER:
            self.context.go(ShowResults(self.playback))

    def handle(self, press: Press) -> None:
        self._idle_seconds = 0
        before = self._progress()
        self._act_on(press)
        if self._progress() != before:
            self.context.voice.cut()
        self._follow_playback()

    def resume(self) -> None:
        """Catch up after a pause, in which someone may have left or joined."""
        # A new announcer asks a sum or a dare again if it was cut off.
        self._announcer = Announcer()
        self._follow_playback()

    def translate(self) -> None:
        self._frame = self._make_frame(self.playback.view)

    def draw(self, canvas: Canvas) -> None:
        self._draw_table(canvas, self._frame, self._forecast)
        if self.playback.todays_rules.are_on_show:
            self._draw_rules_panel(canvas)
        elif self._hint:
            self._draw_hint(canvas, self._hint.tip)

    def controls(self) -> list[Control]:
        if self.playback.todays_rules.are_on_show:
            return self._buttons(self._frame.view)
        return [
            *self._buttons(self._frame.view),
            Hotspot("tray", layout.TRAY, on_press=self.playback.roll),
            Hotspot("bank", layout.BANK_HOTSPOT, on_press=self.playback.hold),
        ]

    # Presses

    def _act_on(self, press: Press) -> None:
        playback, view = self.playback, self.playback.view
        # A pad has no digits, so it steers a focus along the buttons for them.
        steers_keypad = press.by_pad and _has_keypad(view)
        match press.action:
            case Action.BACK | Action.PAUSE:
                self.back()
            case Action.CLICK | Action.SCROLL:
                self.focus.handle(press, self.controls())
            case Action.CONFIRM | Action.LEFT | Action.RIGHT if steers_keypad:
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
                step = 1 if steers_keypad else 10
                playback.pick(view.dice - UP_AND_DOWN[press.action] * step)
            case Action.DIGIT:
                playback.type(press.amount)
            case Action.ERASE:
                playback.take_back()
            case Action.COACH:
                self._next_coach_level()
            case Action.HELP:
                self.context.go(Explain(view.setup.rules))

    def _moves_made(self) -> int:
        return len(self.playback.session.game.log)

    def _progress(self) -> object:
        """Return a value that changes whenever a press makes a move, types, or ends a dare."""
        view = self.playback.view
        return self._moves_made(), view.question, view.dare

    def _buttons(self, view: View) -> list[Control]:
        """Return every control that can be seen."""
        if self.playback.todays_rules.are_on_show:
            # Roll is lit even for a computer pig, since a press tells it to begin.
            view = replace(view, ready=True)
        buttons = move_controls(view, self.playback)
        take_back = take_back_button(view, self.playback)
        if take_back:
            buttons.append(take_back)
        return [*buttons, *self._corner_buttons(layout.CORNER_BUTTONS)]

    def _keypad(self) -> list[Control]:
        """Return the buttons along which a pad steers."""
        controls = move_controls(self._frame.view, self.playback)
        return [control for control in controls if control.key != DICE_PICKER_KEY]

    # Drawing

    def _draw_table(self, canvas: Canvas, frame: TableFrame, forecast: Forecast | None) -> None:
        # The crowd makes room for the buttons in the corner, and for the owl.
        bubble = layout.top_of(frame.view).bubble
        crowd_right = layout.CORNER_BUTTONS.x if self._coach_level == "off" else bubble.x
        draw_controls = partial(self._draw_owl_and_buttons, canvas, frame, forecast)
        draw_stage(canvas, frame, crowd_right, draw_controls)

    def _draw_hint(self, canvas: Canvas, tip: Tip) -> None:
        if tip is Tip.ROLL:
            point_at_roll(canvas, self._frame)
        elif tip is Tip.HOLD:
            point_at_hold(canvas, self._frame)
        else:
            explain_the_splat(canvas, layout.top_of(self._frame.view).lesson, self._frame.view)

    def _draw_rules_panel(self, canvas: Canvas) -> None:
        view, being_read = self._frame.view, self.playback.todays_rules.being_read
        draw_rules_panel(canvas, view, being_read, has_owl=self._coach_level != "off")
        self._draw_owl_and_buttons(canvas, self._frame, self._forecast)
        # With real dice the hoof would point at the tray, which is covered.
        if self._hint and not view.takes_faces:
            point_at_roll(canvas, self._frame)

    def _draw_owl_and_buttons(
        self, canvas: Canvas, frame: TableFrame, forecast: Forecast | None
    ) -> None:
        if self._coach_level != "off":
            draw_owl(canvas, frame, forecast, advises=self._coach_level == "advice")
        for button in self._buttons(frame.view):
            button.draw(canvas, self.focus)
        if self.context.by_pad and _has_keypad(frame.view):
            self.focus.draw_ring(canvas, self._keypad())

    # Following the game

    def _follow_playback(self) -> View:
        """Bring the picture, the sounds and the voice up to date, and return the latest view."""
        view, events = self.playback.view, self.playback.newly_shown()
        keeps_snapshot = self._keeps_snapshot(only_bots_move=bool(view.seat.bot))
        self._frame = self._make_frame(self._frame.view if keeps_snapshot else view)
        if not keeps_snapshot or view.state.winner is not None:
            self._soundtrack.follow(view, events)
            self._simulate_next_throw(view)
        self._hint_and_speak(view, events)
        return view

    def _hint_and_speak(self, view: View, events: list[Event]) -> None:
        session = self.playback.session
        forecast = self._forecast if self._coach_level == "advice" else None
        todays_rules = self.playback.todays_rules
        if todays_rules.is_reading:
            # Nobody is hurried to roll, and nobody dozes off, while the rules are read out.
            self._idle_seconds = 0
        elif session.seating.first_timers:
            self._hint = self._hints.hint(view, session.game.log, self._idle_seconds, forecast)
        for line in self._announcer.follow(view, events, self._hint, forecast):
            # Whose turn it is stays true until they move, however long the rivals' news takes.
            self.context.voice.say(line, can_wait=line == turn_of(view.seat.colour))
        if line := todays_rules.next_line(self.context.voice.is_speaking):
            self.context.voice.say(line)

    def _simulate_next_throw(self, view: View) -> None:
        """Have another thread simulate the next throw, and the spill that it might cause."""
        if view.phase not in (Phase.WAITING, Phase.THINKING):
            return
        number, stake = self._moves_made() + 1, view.state.turn_total
        if self._simulated_throw == (number, view.dice):
            return
        self._simulated_throw = (number, view.dice)
        splat = pace.splat_of(Busted(view.state.current, stake), view.usual_turn)
        run_in_background(physics.throw, view.dice, number)
        run_in_background(tower_spill, stake, splat, variation_of(number))

    def _place_notices(self) -> None:
        """Show notices over the crowd, unless they would cover the owl or a lesson there."""
        shows_lesson = self._hint is not None and self._hint.tip is Tip.SPLAT
        top = layout.top_of(self._frame.view)
        if shows_lesson or self._coach_level != "off":
            self.notice_y = top.track.centre[1]
        else:
            self.notice_y = top.bubble.centre[1]


def _has_keypad(view: View) -> bool:
    """Return whether the buttons are digits for a sum, or the faces of real dice."""
    return view.question is not None or view.takes_faces
