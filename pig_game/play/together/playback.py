"""This module shows a game of All together at human pace, and decides whose keys count."""

from collections.abc import Callable

from pig_game.engine.events import AnyEvent, Dared
from pig_game.engine.moves import HoldFor, RollTogether, TogetherMove
from pig_game.engine.seats import Seat
from pig_game.engine.together.state import as_turn_of, may_hold, seats_in
from pig_game.engine.together.step import TogetherStep
from pig_game.play import pace
from pig_game.play.dares import latest_dare
from pig_game.play.lockout import TurnChangeLockout
from pig_game.play.next_roll import NextRoll
from pig_game.play.note import Note
from pig_game.play.pace import LONG_AGO_SECONDS, Phase
from pig_game.play.todays_rules import TodaysRules
from pig_game.play.together.hold_keys import HoldKey, HoldKeys
from pig_game.play.together.phase_clock import PhaseClock
from pig_game.play.together.pig_views import view_of_pig
from pig_game.play.together.reporter import TogetherReporter
from pig_game.play.together.session import TogetherSession
from pig_game.play.together.timeline import TogetherTimeline
from pig_game.play.together.view import TablePhase, TogetherView
from pig_game.play.transcript import Transcript
from pig_game.text import table as say
from pig_game.text import together as say_together
from pig_game.text.dares import Dare

# In these phases the screen has yet to show all of the last move.
_BEHIND_THE_GAME = (
    TablePhase.FLYING,
    TablePhase.SHOWING,
    TablePhase.DARING,
    TablePhase.ROUND_ENDING,
)


class TogetherPlayback:
    """This playback turns the presses of several people at once into a session's moves.

    A press that does not count is dropped, and is never queued.
    """

    seat_doing_a_sum = None  # Add it up is only for taking turns.

    def __init__(
        self, session: TogetherSession, transcript: Transcript, keys: HoldKeys, speed: str
    ) -> None:
        self.session = session
        self.keys = keys
        self.lockout = TurnChangeLockout()  # It guards only a dare and the results.
        self.clock = PhaseClock(speed)
        self.todays_rules = TodaysRules(session.setup, already_known=bool(session.game.log))
        self._reporter = TogetherReporter(transcript)
        self._note = Note()
        self._next_roll = NextRoll(session.setup.rules)
        self._dare: Dare | None = None
        self._asked_for_a_key: int | None = None
        self._jump_to_now()

    def start(self, rematch: bool = False) -> None:
        """Begin to show the game, from its start or from where it was left."""
        if rematch:
            self.todays_rules.put_away()
        if self.session.awaits_sum_or_dare:
            events = self.session.game.log[-1].events
            self._timeline.darers = [event.player for event in events if isinstance(event, Dared)]
        self._go_on()

    @property
    def view(self) -> TogetherView:
        """The view holds all that the screen may show in this frame."""
        timeline, clock, state = self._timeline, self.clock, self._timeline.state
        setup = self.session.as_played(state)
        seats = range(len(state.scores))
        flight = clock.progress if clock.phase is TablePhase.FLYING else None
        return TogetherView(
            setup=setup,
            state=state,
            phase=clock.phase,
            progress=clock.progress,
            phase_age=clock.elapsed,
            pigs=tuple(view_of_pig(timeline, setup, seat, flight) for seat in seats),
            bank_movers=tuple(timeline.bank_movers),
            muddy=timeline.muddy,
            everyone_fell=timeline.everyone_fell,
            dare=self._dare if clock.phase is TablePhase.DARING else None,
            darers=tuple(timeline.darers),
            people=tuple(self.session.people(state)),
            keys=tuple(self.keys.of(seat) for seat in setup.seats),
            claimer=self._next_claimer() if clock.phase is TablePhase.CLAIMING else None,
            takes_faces=self.session.uses_real_dice(state),
            entered=self._next_roll.faces,
            first_digit=self._next_roll.first_digit,
            note=self._note.text,
            can_take_back=self._next_roll.is_begun or self.session.can_take_back,
        )

    @property
    def seat_on_show(self) -> Seat:
        """This is the first of the people, or else the first computer pig."""
        people = self.session.people(self._timeline.state)
        return self.session.setup.seats[people[0] if people else 0]

    def newly_shown(self) -> list[AnyEvent]:
        """Return the events that have appeared on screen since the last call."""
        return self._timeline.take_shown()

    def update(self, dt: float) -> None:
        """Let time pass, which ends phases and lets computer pigs move."""
        self.clock.update(dt)
        self.lockout.update(dt)
        self._note.update(dt)
        self.todays_rules.update(dt)
        if self.todays_rules.need_more_time and self.clock.phase is TablePhase.THINKING:
            return
        slowness = pace.SLOWNESS[self.clock.speed]
        self._timeline.advance(dt / slowness if slowness else LONG_AGO_SECONDS)
        self._report_events()
        is_waiting_for_pigs = self.clock.phase is TablePhase.SHOWING
        is_waiting_for_people = self.clock.phase in (TablePhase.CHOOSING, TablePhase.CLAIMING)
        if self.clock.time_is_up or (is_waiting_for_pigs and self._timeline.is_settled):
            self._end_phase()
        elif is_waiting_for_people and self._next_claimer() != self._asked_for_a_key:
            self._go_on()  # A pad has been pulled out, or the keys have been given back.
        elif self.clock.phase is TablePhase.OVER:
            self.lockout.try_to_open()

    # Presses

    def roll(self) -> None:
        """Handle a press of Roll, which also says that the dares are done."""
        self._let_bots_hold()
        state = self._timeline.state
        awaits_a_dare = self.clock.phase is TablePhase.DARING and self._a_person_is_dared
        # A child who is still drumming on the key has not yet seen the dare.
        if awaits_a_dare and not self.lockout.is_drumming:
            self._end_phase()
        elif self.clock.phase is not TablePhase.CHOOSING:
            self.lockout.press()
            self.lockout.rolled_too_early()
        elif self._next_roll.first_digit:
            self.enter(self._next_roll.first_digit)
        elif self.session.uses_real_dice(state):
            self._note.show(say.throw_your_own())
        elif self._has_time_to_drum():
            self.clock.begin(TablePhase.DRUM_ROLL)
        else:
            self._show(self.session.roll())

    def hold(self, seat: int) -> None:
        """Handle a press of one person's key, or a click on their pig."""
        self._let_bots_hold()
        state = self._timeline.state
        if seat not in self.session.people(state):
            return
        if self.clock.phase is TablePhase.FLYING and may_hold(state, seat):
            self._note.insist(say_together.too_late_to_hold())
        if self.clock.phase not in (TablePhase.CHOOSING, TablePhase.DRUM_ROLL):
            return
        if self._next_roll.is_begun:
            self._note.show(say.enter_the_rest())
        elif may_hold(state, seat):
            self._show(self.session.play(HoldFor(seat)))
        elif seat in seats_in(state):
            self._note.show(say.why_no_hold(as_turn_of(state, seat)))

    def hold_with_enter(self) -> None:
        """Handle a key that holds when taking turns. It is the key of a person who plays alone."""
        people = self.session.people(self._timeline.state)
        if self._next_roll.first_digit:
            self.enter(self._next_roll.first_digit)
        elif len(people) == 1:
            self.hold(people[0])
        elif people:
            self._note.show(say_together.use_your_own_key())

    def claim(self, key: HoldKey) -> None:
        """Give a key to the person who is being asked for one, unless someone else has it."""
        seats, claimer = self.session.setup.seats, self._next_claimer()
        owner = self.keys.owner(key.id, seats)
        if owner is not None:
            self._note.show(say_together.key_is_taken(seats[owner].name))
        elif claimer is not None:
            self.keys.claim(seats[claimer], key)
            self._note.clear()
            self._go_on()

    def refuse_key(self, reason: str) -> None:
        self._note.show(reason)

    def use_the_mouse(self) -> None:
        """Ask nobody else for a key."""
        self.keys.uses_the_mouse = True
        self._note.clear()
        self._go_on()

    def type(self, digit: int) -> None:
        """Take a digit of the face of a real die."""
        if self._takes_a_face():
            self._next_roll.type(digit)
            self._check_real_dice()

    def enter(self, face: int) -> None:
        """Take the whole face of a real die."""
        if self._takes_a_face():
            self._next_roll.add_face(face)
            self._check_real_dice()

    def take_back(self) -> None:
        """Undo the latest entry: a digit, a face, or the move that it completed."""
        if self._next_roll.is_begun:
            self._next_roll.erase()
        elif self.session.can_take_back:
            self._take_back_move()
        else:
            self._note.show(self.session.why_no_take_back())

    def perform(self, move: TogetherMove) -> None:
        """Play a scripted move."""
        self._show(self.session.play(move))

    def reseat(self, change: Callable[[], None]) -> None:
        """Make a change of seats, once all that came before it has been shown."""
        while self.clock.phase in _BEHIND_THE_GAME:
            self._timeline.advance(LONG_AGO_SECONDS)
            self._end_phase()
        # The change also ends a continued game's dare, which was waiting behind the claiming.
        self._timeline.darers = []
        change()
        self._show(self.session.game.log[-1])

    def stop_the_drum_roll(self) -> None:
        """Wait for Roll again, so that no dice fly while people come back from a pause."""
        if self.clock.phase is TablePhase.DRUM_ROLL:
            self.clock.begin(TablePhase.CHOOSING)

    # Moving on

    def _show(self, step: TogetherStep) -> None:
        """Begin to show a move that the session has just made."""
        self._next_roll.clear()
        self._note.clear()
        if isinstance(step.move, RollTogether):
            self.todays_rules.put_away()
            self._timeline.throw(len(self.session.game.log), step, step.move)
            # Real dice have flown already.
            if not self.session.uses_real_dice(step.before):
                self.clock.begin(TablePhase.FLYING)
                return
        self._timeline.add(step)
        drums_on = self.clock.phase is TablePhase.DRUM_ROLL and isinstance(step.move, HoldFor)
        if drums_on and self.session.people_in(step.after) and not self._timeline.has_an_ending:
            self._report_events()
            self._reporter.choose(step.after)
        else:
            self._go_on()

    def _end_phase(self) -> None:
        """Do what the phase has led up to, and go on."""
        match self.clock.phase:
            case TablePhase.DRUM_ROLL | TablePhase.THINKING:
                self._show(self.session.roll())
                return
            case TablePhase.WINNING:
                self.clock.begin(TablePhase.OVER)
                self.lockout.shut(for_results=True)
                return
            case TablePhase.FLYING:
                self._timeline.add(self.session.game.log[-1])
            case TablePhase.BOTS_HOLDING:
                while (seat := self.session.next_bot_to_hold()) is not None:
                    self._timeline.add(self.session.play(HoldFor(seat)))
            case TablePhase.DARING:
                self._timeline.darers = []
                self.session.finish_sum_or_dare()
            case TablePhase.ROUND_ENDING:
                self._timeline.show_ending()
        self._go_on()

    def _go_on(self) -> None:
        """Begin the first phase that there is a need for."""
        timeline, clock = self._timeline, self.clock
        if clock.speed == "instant":
            timeline.advance(LONG_AGO_SECONDS)
        self._report_events()
        claimer = self._next_claimer()
        self._asked_for_a_key = None
        if not timeline.is_settled:
            clock.begin(TablePhase.SHOWING)
        elif timeline.darers and (self._reporter.has_opened or claimer is None):
            self._reporter.open(timeline.state)
            self._dare = latest_dare(step.events for step in self.session.game.log)
            seconds = 0 if self._a_person_is_dared else pace.SECONDS[Phase.DARING]
            clock.begin(TablePhase.DARING, seconds)
        elif timeline.has_an_ending:
            clock.begin(TablePhase.ROUND_ENDING, timeline.seconds_until_still)
        elif timeline.state.is_over:
            clock.begin(TablePhase.WINNING)
        elif claimer is not None:
            self._asked_for_a_key = claimer
            self.todays_rules.hide()
            clock.begin(TablePhase.CLAIMING)
            self._reporter.claim(claimer)
        else:
            self._await_move()

    def _await_move(self) -> None:
        """Wait for the computer pigs to choose, and then for the people."""
        session, state = self.session, self._timeline.state
        self._reporter.open(state)
        self.todays_rules.show()
        if session.next_bot_to_hold() is not None:
            self.clock.begin(TablePhase.BOTS_HOLDING)
        elif session.people_in(state):
            self.clock.begin(TablePhase.CHOOSING)
            self._reporter.choose(state)
        else:
            may_take_back = session.setup.real_dice and session.can_take_back
            wait = pace.TAKE_BACK_SECONDS if may_take_back else 0
            self.clock.begin(TablePhase.THINKING, at_any_speed=wait)

    def _let_bots_hold(self) -> None:
        """End the pause before computer pigs hold, so that it costs nobody a press."""
        people_in = self.session.people_in(self._timeline.state)
        if self.clock.phase is TablePhase.BOTS_HOLDING and people_in:
            self._end_phase()

    def _jump_to_now(self) -> None:
        game = self.session.game
        self._timeline = TogetherTimeline(game.rules, game.state, game.log)

    def _take_back_move(self) -> None:
        """Undo the last move. All the faces of a roll but its last stay entered."""
        move = self.session.take_back().move
        self._jump_to_now()
        self.lockout.reset()
        state = self._timeline.state
        if isinstance(move, RollTogether):
            seat = self.session.people_in(state)[0]
            self._next_roll.reopen(move.rolls[0])
            self._note.show(say.took_back(move.rolls[0][-1]))
        else:
            seat = move.seat
            self._note.show(say.took_back_hold())
        self._reporter.taken_back(state, seat)
        self._go_on()

    def _takes_a_face(self) -> bool:
        """Say whether a face of a real die counts now, and tell the table if it is too soon."""
        if not self.session.setup.real_dice:
            return False
        self._let_bots_hold()
        if self.clock.phase is TablePhase.DARING and self._a_person_is_dared:
            self._note.show(say.dare_first())
        elif self.clock.phase is not TablePhase.CHOOSING:
            self._note.insist(say.too_soon())
        return self.clock.phase is TablePhase.CHOOSING

    def _check_real_dice(self) -> None:
        """Refuse the face that was just entered, or wait for more, or play the whole roll."""
        self.todays_rules.put_away()
        impossible = self._next_roll.drop_impossible_face()
        if impossible is not None:
            self._note.show(say.no_such_face(impossible, self.session.setup.rules.sides))
        elif self._next_roll.is_complete:
            self._show(self.session.play(RollTogether((self._next_roll.faces,))))

    @property
    def _a_person_is_dared(self) -> bool:
        people = self.session.people(self._timeline.state)
        return any(seat in people for seat in self._timeline.darers)

    def _has_time_to_drum(self) -> bool:
        """Say whether a person could hold, at a speed that has a drum roll."""
        state = self._timeline.state
        could_hold = any(may_hold(state, seat) for seat in self.session.people_in(state))
        return could_hold and self.clock.speed != "instant"

    def _next_claimer(self) -> int | None:
        """Return the first person who needs a key and has none. A lone person needs none."""
        people = self.session.people(self._timeline.state)
        if len(people) < 2 or self.keys.uses_the_mouse:
            return None
        seats = self.session.setup.seats
        return next((seat for seat in people if not self.keys.of(seats[seat])), None)

    def _report_events(self) -> None:
        self._reporter.events(self._timeline.take_reportable())
