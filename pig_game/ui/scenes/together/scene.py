"""This module is the scene of All together, which gives each person's presses to their own pig."""

from functools import partial

from pig_game.engine.events import AnyEvent
from pig_game.play.hints import Tip
from pig_game.play.together.announcer import TogetherAnnouncer
from pig_game.play.together.hints import SeatHint, TogetherHints
from pig_game.play.together.hold_keys import HoldKey
from pig_game.play.together.playback import TogetherPlayback
from pig_game.play.together.view import TablePhase, TogetherView
from pig_game.text import together as say
from pig_game.ui.acting.lesson import explain_the_splat
from pig_game.ui.acting.moods import band_for
from pig_game.ui.acting.table_scene import TableScene
from pig_game.ui.input.own_keys import Kind, OwnKey
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import ExplainTogether, ShowResults
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.together import layout
from pig_game.ui.scenes.together.footer import move_buttons
from pig_game.ui.scenes.together.frame import frame_of
from pig_game.ui.scenes.together.hoof import point_at_key, point_at_roll
from pig_game.ui.scenes.together.owl import draw_owl
from pig_game.ui.scenes.together.preload import preload_together
from pig_game.ui.scenes.together.soundtrack import TogetherSoundtrack
from pig_game.ui.scenes.together.stage import draw_note, draw_stage
from pig_game.ui.sound.band import Band
from pig_game.ui.sprites.todays_rules import draw_todays_rules
from pig_game.ui.widgets.button import Hotspot
from pig_game.ui.widgets.focus import Control

# The pigs may still be acting for this long after the table has begun to wait.
_LONGEST_ACT_SECONDS = 3.0


class TogetherTable(TableScene):
    """This is the table at which everyone plays each round at once."""

    name = "together"
    notice_y = layout.BUBBLE.centre[1]

    def __init__(self, context: Context, playback: TogetherPlayback) -> None:
        super().__init__(context, playback)
        self.playback = playback
        self._soundtrack = TogetherSoundtrack(context.mixer)
        self._announcer = TogetherAnnouncer()
        self._hints = TogetherHints(playback.session.seating.first_timers)
        self._hint: SeatHint | None = None
        self._frame = frame_of(playback.view, self._make_frame)

    @property
    def _waits_for_a_person(self) -> bool:
        return self._frame.view.needs_a_person

    @property
    def band(self) -> Band:
        return Band(suspense=0.5) if self._frame.is_drumming else band_for(self._frame.star)

    def preload(self, canvas: Canvas) -> None:
        preload_together(canvas, self._frame)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.clock.speed = self.context.settings.speed.value
        self.playback.update(dt)
        view = self._follow_playback()
        are_all_still = all(pig.age > _LONGEST_ACT_SECONDS for pig in view.pigs)
        self._count_idle_time(dt, view.needs_a_person and are_all_still)
        self._warn_of_a_long_game(view.setup)
        if view.phase is TablePhase.OVER:
            self.context.go(ShowResults(self.playback))

    def takes_key(self, key: OwnKey, press: Press | None) -> bool:
        action = press.action if press else None
        view = self.playback.view
        owner = self.playback.keys.owner(key.id, view.setup.seats)
        if view.claimer is not None:
            if _works_while_claiming(key, action):
                return False
            self._offer(key)
        elif owner is None or (key.kind is Kind.PAD and action is not Action.HOLD):
            return False
        elif owner not in view.people and action is Action.ENTER:
            return False  # Its owner has gone, and a person who is left alone holds with it.
        else:
            self.playback.hold(owner)
        self._idle_seconds = 0
        self._follow_playback()
        return True

    def handle(self, press: Press) -> None:
        self._idle_seconds = 0
        self._act_on(press)
        self._follow_playback()

    def resume(self) -> None:
        """Catch up after a pause, in which someone may have left or joined."""
        self.playback.stop_the_drum_roll()
        self._announcer = TogetherAnnouncer()
        self._follow_playback()

    def translate(self) -> None:
        self._frame = frame_of(self.playback.view, self._make_frame, self.context.by_pad)

    def draw(self, canvas: Canvas) -> None:
        frame, todays_rules = self._frame, self.playback.todays_rules
        draw_stage(canvas, frame, partial(self._draw_owl_and_buttons, canvas))
        if todays_rules.are_on_show:
            draw_todays_rules(canvas, frame.view.setup.rules, "red", todays_rules.being_read)
            self._draw_buttons(canvas)
        if self._hints.lesson:
            explain_the_splat(canvas, layout.LESSON, self._hints.lesson)
        if self._hint and self._hint.tip is Tip.HOLD:
            point_at_key(canvas, frame, self._hint.seat)
        elif self._hint:
            point_at_roll(canvas, frame)
        if frame.view.note:
            draw_note(canvas, frame.view.note, layout.NOTE)

    def controls(self) -> list[Control]:
        table = self._frame.layout
        controls: list[Control] = []
        if not self.playback.todays_rules.are_on_show:
            for seat in self._frame.view.people:
                hold = partial(self.playback.hold, seat)
                controls.append(Hotspot(f"pig-{seat}", table.places[seat].column, on_press=hold))
            if table.shared_tray:
                controls.append(Hotspot("tray", table.shared_tray, on_press=self.playback.roll))
        return [*controls, *self._buttons()]

    # Presses

    def _offer(self, key: OwnKey) -> None:
        """Give a key to the person who is being asked for one, or say why they cannot have it."""
        if key.kind is Kind.MODIFIER:
            self.playback.refuse_key(say.key_is_a_modifier())
        elif key.kind is Kind.NEEDED:
            self.playback.refuse_key(say.key_is_needed())
        elif key.kind is Kind.DIGIT and self.playback.session.setup.real_dice:
            self.playback.refuse_key(say.key_is_for_dice())
        else:
            self.context.voice.cut()
            self.playback.claim(HoldKey(key.id, key.name))

    def _act_on(self, press: Press) -> None:
        playback = self.playback
        # A pad has no digits, so it steers a focus along the faces.
        steers_faces = press.by_pad and _shows_faces(playback.view)
        match press.action:
            case Action.BACK | Action.PAUSE:
                self.back()
            case Action.CLICK:
                self.focus.handle(press, self.controls())
            case Action.CONFIRM | Action.LEFT | Action.RIGHT if steers_faces:
                self.focus.handle(press, move_buttons(playback.view, playback))
            case Action.GO | Action.CONFIRM:
                playback.roll()
            case Action.ENTER | Action.HOLD:
                playback.hold_with_enter()
            case Action.DIGIT:
                playback.type(press.amount)
            case Action.ERASE:
                playback.take_back()
            case Action.COACH:
                self._next_coach_level()
            case Action.HELP:
                self.context.go(ExplainTogether(playback.session.setup))

    def _buttons(self) -> list[Control]:
        moves = move_buttons(self._frame.view, self.playback)
        return [*moves, *self._corner_buttons(layout.CORNER_BUTTONS)]

    # Drawing

    def _draw_owl_and_buttons(self, canvas: Canvas) -> None:
        view = self._frame.view
        has_a_panel = self._hints.lesson or self.playback.todays_rules.are_on_show
        is_the_owls_place_taken = has_a_panel or view.note or view.state.is_over
        if self._coach_level != "off" and not is_the_owls_place_taken:
            draw_owl(canvas, self._frame)
        self._draw_buttons(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        for button in self._buttons():
            button.draw(canvas, self.focus)
        if self.context.by_pad and _shows_faces(self._frame.view):
            self.focus.draw_ring(canvas, move_buttons(self._frame.view, self.playback))

    # Following the game

    def _follow_playback(self) -> TogetherView:
        """Bring the picture, the sounds and the voice up to date, and return the latest view."""
        view, events = self.playback.view, self.playback.newly_shown()
        was = self._frame.view
        if (view.in_the_air and not was.in_the_air) or (was.dare and not view.dare):
            self.context.voice.cut()
        keeps_snapshot = self._keeps_snapshot(only_bots_move=not view.needs_a_person)
        self._frame = frame_of(
            was if keeps_snapshot else view, self._make_frame, self.context.by_pad
        )
        if not keeps_snapshot or view.state.is_over:
            self._soundtrack.follow(view, events)
        self._hint_and_speak(view, events)
        return view

    def _hint_and_speak(self, view: TogetherView, events: list[AnyEvent]) -> None:
        log, todays_rules = self.playback.session.game.log, self.playback.todays_rules
        self._hints.follow(view, events, log, self.time)
        if todays_rules.is_reading:
            # Nobody is hurried to roll, and nobody dozes off, while the rules are read out.
            self._idle_seconds = 0
        else:
            self._hint = self._hints.hint(view, log, self._idle_seconds)
        for line in self._announcer.follow(view, events, self._hint, self._hints.lesson):
            self.context.voice.say(line)
        if line := todays_rules.next_line(self.context.voice.is_speaking):
            self.context.voice.say(line)


def _works_while_claiming(key: OwnKey, action: Action | None) -> bool:
    """Say whether a press still pauses, helps or fills the screen while keys are being claimed."""
    if key.kind is Kind.PAD:
        return action is Action.PAUSE
    return key.kind is Kind.NEEDED and action in (Action.BACK, Action.HELP, Action.FULLSCREEN)


def _shows_faces(view: TogetherView) -> bool:
    return view.takes_faces and view.claimer is None and not view.awaits_a_dare
