"""This module shows a game at human pace, and decides whose keys count."""

from collections.abc import Callable

from pig_game.engine.events import Event, Outcome, Rolled, TurnBegan
from pig_game.engine.moves import HandOver, Reseat, Roll
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.state import can_hold
from pig_game.engine.step import Step
from pig_game.play import pace
from pig_game.play.beats import beats_of, opening_beats, reopened_beats, throw_in
from pig_game.play.lockout import TurnChangeLockout
from pig_game.play.next_roll import NextRoll
from pig_game.play.note import Note
from pig_game.play.pace import Phase
from pig_game.play.reporter import Reporter
from pig_game.play.session import Session
from pig_game.play.sum_input import SumInput
from pig_game.play.timeline import Timeline
from pig_game.play.todays_rules import TodaysRules
from pig_game.play.transcript import Transcript
from pig_game.play.view import View
from pig_game.text import table as say

# The family has to see these, so no key cuts them short.
_NEVER_SKIPPED = {
    Phase.ROLL_OFF,
    Phase.ADDING_UP,
    Phase.DARING,
    Phase.CATCHING,
    Phase.SKIPPING,
    Phase.BUSTING,
    Phase.WIPING,
    Phase.SAVING,
}


class Playback:
    """A playback turns presses into a session's moves, and shows each move beat by beat.

    It is for a table where players take turns. A press that does not count is dropped, and is
    never queued.
    """

    def __init__(self, session: Session, transcript: Transcript, speed: str = "normal") -> None:
        self.session = session
        self.speed = speed
        self.lockout = TurnChangeLockout()
        already_known = bool(session.game.log or session.setup.stall)
        self.todays_rules = TodaysRules(session.setup, already_known=already_known)
        self._timeline = Timeline(session.setup.rules, session.game.state, speed)
        self._reporter = Reporter(transcript)
        self._note = Note()
        self._next_roll = NextRoll(session.setup.rules)
        self._sum = SumInput(self._timeline)
        self._jump_to_now()

    def start(self, rematch: bool = False) -> None:
        """Begin to show the game, from the roll-off or from where it was left."""
        if rematch:
            self.lockout.expect_stray_presses()
            self.todays_rules.put_away()
        else:
            self.lockout.last_person = None
        if self.session.awaits_sum_or_dare:
            self._ask_again()
        else:
            rules, state = self.session.setup.rules, self._timeline.state
            self._timeline.add(opening_beats(rules, state, self.session.roll_off))
        self._next_beat()

    @property
    def view(self) -> View:
        """The view holds all that the screen may show in this frame."""
        timeline, next_roll = self._timeline, self._next_roll
        return View(
            setup=self._setup,
            state=timeline.state,
            phase=timeline.phase,
            progress=timeline.progress,
            throw=timeline.throw,
            landed=timeline.landed,
            outcome=timeline.outcome,
            age=timeline.age,
            turn_age=timeline.turn_age,
            previous=timeline.previous,
            rescued=timeline.rescued,
            question=timeline.question,
            usual_turn=timeline.usual_turn,
            dice=next_roll.dice,
            entered=next_roll.faces,
            first_digit=next_roll.first_digit,
            could_win=next_roll.could_win(timeline.state),
            ready=self._is_ready,
            must_wait=self.lockout.ignored_a_press,
            note=self._note.text,
            can_take_back=next_roll.is_begun or self.session.can_take_back,
            scored=timeline.scored,
            dare=timeline.dare,
            awaits_a_dare=timeline.awaits_a_dare,
            previous_slept=timeline.previous_slept,
        )

    @property
    def seat_doing_a_sum(self) -> int | None:
        """This is the seat that has been asked a sum, or is about to be."""
        return self._timeline.state.current if self._sum.is_pending else None

    @property
    def seat_on_show(self) -> Seat:
        """This is the seat whose turn it is. During the roll-off, that is not given away."""
        view = self.view
        return view.setup.seats[0] if view.rolling_off else view.seat

    def newly_shown(self) -> list[Event]:
        """Return the events that have appeared on screen since the last call."""
        return self._reporter.take_events()

    def update(self, dt: float) -> None:
        """Let time pass, which ends beats, lets computer pigs move and opens the lockout."""
        timeline = self._timeline
        timeline.speed = self.speed
        timeline.update(dt)
        self.lockout.update(dt)
        self._note.update(dt)
        self._sum.update(dt)
        self.todays_rules.update(dt)
        if timeline.time_is_up:
            if timeline.phase is not Phase.THINKING:
                self._next_beat()
            elif not self.todays_rules.need_more_time and (step := self.session.bot_move()):
                self._show_step(step)
        if timeline.phase in (Phase.WAITING, Phase.OVER) and not self.lockout.is_open:
            self.lockout.try_to_open()
            self._report_if_ready()

    def roll(self) -> None:
        """Handle a press of Roll, which also says that a dare is done."""
        # A child who is still drumming on the key has not yet seen the dare.
        if self._timeline.awaits_a_dare and not self.lockout.is_drumming:
            self.lockout.moved()
            self.session.finish_sum_or_dare()
            self._note.clear()
            self._next_beat()
        elif not self._press_counts():
            self.lockout.rolled_too_early()
        elif self._next_roll.first_digit:
            self.enter(self._next_roll.first_digit)
        elif self.session.setup.real_dice:
            self._reply(say.throw_your_own())
        else:
            self._show_step(self.session.roll(self._next_roll.dice))

    def hold_with_enter(self) -> None:
        """Handle Enter, which holds unless it may only be the end of a typed answer."""
        timeline = self._timeline
        would_hold = can_hold(timeline.state) and not timeline.has_more
        if would_hold and self._sum.was_just_answered and not self._next_roll.is_begun:
            self._sum.forget_answer()
            self._reply(say.again_to_hold())
        else:
            self.hold()

    def hold(self) -> None:
        """Handle a press of Hold, which also ends a half-typed answer or face."""
        timeline = self._timeline
        if self._sum.is_half_typed:
            self._sum.count_as_missed()
            return
        if timeline.phase is Phase.ADDED_UP and not timeline.has_more:
            self._next_beat()
        self._catch_up_with_real_dice()
        if not self._press_counts():
            return
        if self._next_roll.first_digit:
            self.enter(self._next_roll.first_digit)
        elif self._next_roll.is_begun:
            self._reply(say.enter_the_rest())
        elif not can_hold(timeline.state):
            self._reply(say.why_no_hold(timeline.state))
        else:
            self.lockout.moved()
            self._show_step(self.session.hold())

    def pick(self, dice: int) -> None:
        """Choose how many dice to roll next, if the rules allow it."""
        if self._timeline.phase is Phase.WAITING:
            self._next_roll.pick(dice)

    def type(self, digit: int) -> None:
        """Take a digit of the answer to a sum, or of the face of a real die."""
        if self._timeline.question:
            if self._sum.type(digit):
                if Phase.DARING not in self._timeline.to_come:
                    self.session.finish_sum_or_dare()
                self._next_beat()
        elif self.session.setup.real_dice:
            self._catch_up_with_real_dice()
            if self._is_ready:
                self._next_roll.type(digit)
                self._check_real_dice()
        elif self._timeline.phase is Phase.ROLLING and self._seat.adds_up and not self._seat.bot:
            self._note.insist(say.too_soon())

    def enter(self, face: int) -> None:
        """Take the whole face of a real die."""
        self._catch_up_with_real_dice()
        if self.session.setup.real_dice and self._is_ready:
            self._next_roll.add_face(face)
            self._check_real_dice()

    def take_back(self) -> None:
        """Undo the latest entry: a digit, a face, or the move that it completed."""
        if self._sum.takes_backspace(self.session.setup.real_dice):
            self._sum.erase()
        elif self._next_roll.is_begun:
            self._next_roll.erase()
        elif self.session.can_take_back:
            self._take_back_move()
        else:
            self._reply(self.session.why_no_take_back())

    def perform(self, faces: tuple[int, ...]) -> None:
        """Play a scripted move: a roll of these faces, or a hold if there are none."""
        self._show_step(self.session.enter(faces) if faces else self.session.hold())

    def note_the_owl(self) -> None:
        """Record that the owl is on show, which helps whichever person is choosing."""
        if not self._seat.bot:
            self.session.note_advice()

    def reseat(self, change: Callable[[], None]) -> None:
        """Make a change of seats, once all that came before it has been shown."""
        while self._timeline.has_more:
            self._next_beat()
        change()
        step = self.session.game.log[-1]
        if isinstance(step.move, HandOver):
            self.lockout.last_person = None
        self._show_step(step)

    @property
    def _setup(self) -> Setup:
        return self.session.as_played(self._timeline.state)

    @property
    def _seat(self) -> Seat:
        """This is the seat whose turn is on screen."""
        return self._setup.seats[self._timeline.state.current]

    @property
    def _is_ready(self) -> bool:
        """This is true while a person's next key will count."""
        return self._timeline.phase is Phase.WAITING and self.lockout.is_open

    def _jump_to_now(self) -> None:
        """Show the game as it stands, or as it stood before a roll with an open sum or dare."""
        log, state = self.session.game.log, self.session.game.state
        if self.session.awaits_sum_or_dare:
            log, state = log[:-1], log[-1].before
        self._timeline.speed = self.speed
        self._timeline.jump_to(log, state)
        self._next_roll.dice = self.session.usual_dice(state.current)

    def _ask_again(self) -> None:
        """Ask the sum or the dare at which the game was left, with its dice on the table."""
        timeline, game = self._timeline, self.session.game
        timeline.land(throw_in(game.rules, len(game.log), game.log[-1]), timeline.state)
        timeline.add(reopened_beats(game.rules, game.log, self._seat))
        self.lockout.last_person = timeline.state.current

    def _take_back_move(self) -> None:
        """Undo the last move. All the faces of a roll but its last stay entered."""
        move = self.session.take_back().move
        self._jump_to_now()
        self.lockout.reset()
        if isinstance(move, Roll):
            self._next_roll.reopen(move.faces)
            reply = say.took_back(move.faces[-1])
        else:
            reply = say.took_back_hold()
        self._reporter.taken_back(self._timeline.state)
        self._next_beat()
        self._reply(reply)

    def _catch_up_with_real_dice(self) -> None:
        """Skip the rest of the animation, since real dice are thrown faster than they are drawn."""
        timeline, state = self._timeline, self.session.game.state
        if not self.session.setup.real_dice or timeline.question or state.winner is not None:
            return
        next_to_move = self.session.as_played(state).seats[state.current]
        if timeline.awaits_a_dare:
            self._reply(say.dare_first())
        elif next_to_move.bot:
            self._note.insist(say.wait_for(next_to_move.name))
        elif _NEVER_SKIPPED & {timeline.phase, *timeline.to_come}:
            self._note.insist(say.too_soon())
        else:
            while timeline.phase is not Phase.WAITING:
                self._next_beat()

    def _check_real_dice(self) -> None:
        """Refuse the face that was just entered, or wait for more, or play the whole roll."""
        self.lockout.press()
        self.todays_rules.put_away()
        impossible = self._next_roll.drop_impossible_face()
        if impossible is not None:
            self._reply(say.no_such_face(impossible, self.session.setup.rules.sides))
        elif self._next_roll.is_complete:
            self._show_step(self.session.enter(self._next_roll.faces))
        else:
            self._report_if_ready()

    def _press_counts(self) -> bool:
        """Note a press of Roll or Hold, and return whether it may make a move."""
        self.lockout.press()
        question = self._timeline.question
        if self._timeline.phase is Phase.THINKING and self.todays_rules.are_on_show:
            # Everyone has seen enough, so the computer pig may begin.
            self.todays_rules.put_away()
        elif self._timeline.phase is Phase.THINKING:
            self._reply(say.wait_for(self._seat.name))
        elif question and not question.misses:
            self._reply(say.add_it_up_first())
        elif self._timeline.awaits_a_dare:
            self._reply(say.dare_first())
        return self._is_ready

    def _reply(self, note: str) -> None:
        """Say why a press made no move. The next key still counts."""
        self._note.show(note)
        self._report_if_ready()

    def _show_step(self, step: Step) -> None:
        """Begin to show a move that the session has just made."""
        mover, game = step.before.current, self.session.game
        seat = self._setup.seats[mover]
        if isinstance(step.move, Roll):
            self.todays_rules.put_away()
        self._next_roll.clear()
        self._sum.forget_answer()
        if seat.bot or isinstance(step.move, Reseat):
            self._note.withdraw()
        else:
            self.lockout.last_person = mover
            self._note.clear()
        self._timeline.add(beats_of(game.rules, game.log, seat))
        self._next_beat()

    def _next_beat(self) -> None:
        """End this phase and begin the next, which is a wait for a move if no beat is left."""
        shown = self._timeline.advance()
        for beat in shown:
            if beat.event:
                self._react_to(beat.event)
            self._reporter.beat_shown(beat)
        began_a_phase = bool(shown) and shown[-1].phase is not None
        if not began_a_phase:
            self._await_move()

    def _react_to(self, event: Event) -> None:
        """Tell the parts about an event that has just appeared on screen."""
        if isinstance(event, Rolled):
            self.lockout.dice_landed(event.player)
        if isinstance(event, TurnBegan):
            self._next_roll.dice = self.session.usual_dice(event.player)
        if isinstance(event, TurnBegan | Outcome):
            self._note.withdraw()

    def _await_move(self) -> None:
        """Wait for a person or a computer pig to move, unless the game is over."""
        timeline, real_dice = self._timeline, self.session.setup.real_dice
        self.todays_rules.show()
        if timeline.state.winner is not None:
            timeline.rest(Phase.OVER)
            self.lockout.shut(for_results=True)
        elif self._seat.bot:
            may_take_back = real_dice and self.session.can_take_back
            timeline.rest(Phase.THINKING, at_least=pace.TAKE_BACK_SECONDS if may_take_back else 0)
        else:
            timeline.rest(Phase.WAITING)
            # With real dice no key rolls for anyone, and a slip can be taken back.
            if not real_dice:
                self.lockout.pass_to(timeline.state.current)
            self._report_if_ready()

    def _report_if_ready(self) -> None:
        if self._is_ready:
            self._reporter.ready(self._timeline.state)
