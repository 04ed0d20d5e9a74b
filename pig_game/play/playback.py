"""Shows a game at human pace, and decides whose keys count."""

import math
from collections.abc import Callable

from pig_game.engine.events import Event, Outcome, Rolled, TurnBegan
from pig_game.engine.moves import HandOver, Reseat, Roll
from pig_game.engine.rules import MAX_DICE, faces_of
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.state import can_hold, is_last_round, points_to_win
from pig_game.engine.step import Step
from pig_game.play import pace
from pig_game.play.beats import Beat, beats_of, roll_off_beats
from pig_game.play.lockout import TurnChangeLockout
from pig_game.play.note import Note
from pig_game.play.pace import Phase
from pig_game.play.real_dice import Entered
from pig_game.play.session import Session
from pig_game.play.timeline import Timeline
from pig_game.play.transcript import Transcript
from pig_game.play.view import View
from pig_game.strategy.odds import most_to_hold
from pig_game.text import table as say

_SOMEONE = -1
# The family has to see these, so no key cuts them short.
_NEVER_SKIPPED = {Phase.ROLL_OFF, Phase.ADDING_UP, Phase.BUSTING, Phase.WIPING, Phase.SAVING}


class Playback:
    """A press that does not count is dropped, never queued."""

    def __init__(self, session: Session, transcript: Transcript, speed: str = "normal") -> None:
        self.session, self.speed = session, speed
        self.lockout = TurnChangeLockout()
        self._transcript = transcript
        self._shown: list[Event] = []
        self._note = Note()
        self._entered = Entered()
        self._last_person: int | None = None
        self._since_answer = math.inf
        self._jump_to_now()

    def start(self, rematch: bool = False) -> None:
        # Whoever asked for a rematch may still be tapping, and may not be the one to start.
        self._last_person = _SOMEONE if rematch else None
        if rematch:
            self.lockout.press()
        if self.session.sum_open:
            self._ask_the_sum_again()
        else:
            self._announce_the_game()
        self._next_beat()

    @property
    def view(self) -> View:
        shown, rules = self._timeline, self.session.setup.rules
        enough = points_to_win(rules, shown.state)
        return View(
            setup=self._setup,
            state=shown.state,
            phase=shown.phase,
            progress=shown.progress,
            throw=shown.throw,
            landed=shown.landed,
            outcome=shown.outcome,
            age=shown.age,
            turn_age=shown.turn_age,
            previous=shown.previous,
            dice=self._dice,
            entered=self._entered.faces,
            first_digit=self._entered.first_digit,
            rescued=shown.rescued,
            question=shown.question,
            ready=self._ready,
            must_wait=self.lockout.bumped,
            note=self._note.text,
            can_take_back=bool(self._entered) or not self.session.why_no_take_back(),
            usual_turn=shown.usual_turn,
            could_win=enough is not None
            and most_to_hold(rules, self._dice) >= enough - shown.state.turn_total,
        )

    def newly_shown(self) -> list[Event]:
        shown, self._shown = self._shown, []
        return shown

    def update(self, dt: float) -> None:
        timeline = self._timeline
        timeline.speed = self.speed
        timeline.update(dt)
        self.lockout.update(dt)
        self._note.update(dt)
        self._since_answer += dt
        if timeline.time_is_up:
            if timeline.phase is not Phase.THINKING:
                self._next_beat()
            elif step := self.session.bot_move():
                self._play(step)
        if timeline.phase in (Phase.WAITING, Phase.OVER) and not self.lockout.is_open:
            self.lockout.try_to_open()
            self._announce_ready()

    def roll(self) -> None:
        if not self._press_counts():
            return
        if self._entered.first_digit:
            self.enter(self._entered.first_digit)
        elif self.session.setup.real_dice:
            self._answer(say.throw_your_own())
        else:
            self._play(self.session.roll(self._dice))

    def hold_with_enter(self) -> None:
        """Children end a typed answer with Enter, so the first one after an answer only asks."""
        timeline = self._timeline
        is_habit = self._since_answer < pace.ENTER_AFTER_A_SUM and not self._entered
        if is_habit and can_hold(timeline.state) and not timeline.has_more:
            self._since_answer = math.inf
            self._answer(say.again_to_hold())
        else:
            self.hold()

    def hold(self) -> None:
        timeline = self._timeline
        if timeline.question and timeline.question.typed:
            timeline.question = timeline.question.missed()
            return
        if timeline.phase is Phase.ADDED_UP and not timeline.has_more:
            self._next_beat()
        self._catch_up_with_real_dice()
        if not self._press_counts():
            return
        if self._entered.first_digit:
            self.enter(self._entered.first_digit)
        elif self._entered:
            self._answer(say.enter_the_rest())
        elif not can_hold(timeline.state):
            self._answer(say.must_roll() if timeline.state.must_roll else say.nothing_to_hold())
        else:
            self.lockout.moved()
            self._play(self.session.hold())

    def pick(self, dice: int) -> None:
        if self.session.setup.rules.pick_dice and self._timeline.phase is Phase.WAITING:
            self._dice = max(len(self._entered.faces) + 1, min(MAX_DICE, dice))

    def type(self, digit: int) -> None:
        """Take a digit of the answer to a sum, or of the face of a real die."""
        timeline, setup = self._timeline, self.session.setup
        if timeline.question:
            timeline.question = timeline.question.type(digit)
            if timeline.question.answered:
                self.session.close_the_sum()
                self._since_answer = 0.0
                self._next_beat()
        elif setup.real_dice:
            self._catch_up_with_real_dice()
            if self._ready:
                self._enter(self._entered.typed(digit, setup.rules.sides, self._dice))
        elif timeline.phase is Phase.ROLLING and self._seat.adds_up and not self._seat.bot:
            self._note.insist(say.too_soon())

    def enter(self, face: int) -> None:
        """Take the whole face of a real die."""
        self._catch_up_with_real_dice()
        if self.session.setup.real_dice and self._ready:
            self._enter(self._entered.with_face(face))

    def take_back(self) -> None:
        """Undo the latest entry: a digit, a face, or the move that it completed."""
        asked = self._timeline.question
        # A wrong answer clears itself, but the child will still reach for Backspace.
        if asked and (asked.typed or asked.misses or not self.session.setup.real_dice):
            self._timeline.question = asked.erased()
            return
        if self._entered:
            self._entered = self._entered.erased()
            return
        if reason := self.session.why_no_take_back():
            self._answer(reason)
            return
        move = self.session.take_back().move
        self._jump_to_now()
        self._last_person = None
        if isinstance(move, Roll):
            self._dice, self._entered = len(move.faces), Entered(move.faces[:-1])
        state = self._timeline.state
        self._transcript.take_back(state.current, state.scores, state.turn_total)
        self.lockout = TurnChangeLockout()
        self._next_beat()
        self._answer(
            say.took_back(move.faces[-1]) if isinstance(move, Roll) else say.took_back_hold()
        )

    def perform(self, faces: tuple[int, ...]) -> None:
        """Play these dice for a show, or with none a hold."""
        self._play(self.session.enter(faces) if faces else self.session.hold())

    def note_the_owl(self) -> None:
        """The owl is on show, which helps whichever person is choosing."""
        if not self._seat.bot:
            self.session.note_advice()

    @property
    def doing_a_sum(self) -> int | None:
        """The seat that has been asked one, or is about to be."""
        timeline = self._timeline
        asked = timeline.question or Phase.ADDING_UP in timeline.to_come
        return timeline.state.current if asked else None

    def reseat(self, change: Callable[[], Step]) -> None:
        """Whatever is still being shown is finished first, so that nothing is out of order."""
        while self._timeline.has_more:
            self._next_beat()
        step = change()
        if isinstance(step.move, HandOver):
            self._last_person = None
        self._play(step)

    @property
    def _setup(self) -> Setup:
        return self.session.as_played(self._timeline.state)

    @property
    def _seat(self) -> Seat:
        return self._setup.seats[self._timeline.state.current]

    @property
    def _ready(self) -> bool:
        return self._timeline.phase is Phase.WAITING and self.lockout.is_open

    def _jump_to_now(self) -> None:
        """Show the game as it stands, or as it stood before a roll whose sum is still open."""
        game = self.session.game
        log, state = game.log, game.state
        if self.session.sum_open:
            log, state = log[:-1], log[-1].before
        self._timeline = Timeline(game.rules, log, state, self.speed)
        self._dice = self.session.usual_dice(state.current)

    def _announce_the_game(self) -> None:
        timeline = self._timeline
        state = timeline.state
        timeline.add(roll_off_beats(self.session.roll_off))
        timeline.add([Beat(Phase.ANNOUNCING, TurnBegan(state.current, state.scores))])
        if is_last_round(self.session.setup.rules, state):
            timeline.add([Beat(Phase.LAST_ROUND)])

    def _ask_the_sum_again(self) -> None:
        """The dice were seen to land before the game was left, so they are just lying there."""
        timeline, game = self._timeline, self.session.game
        state = timeline.state
        flight, _landing, *rest = beats_of(game.rules, len(game.log), game.log[-1], adds_up=True)
        assert flight.throw
        timeline.land(flight.throw, state)
        timeline.add([Beat(None, TurnBegan(state.current, state.scores)), *rest])
        self._last_person = state.current

    def _catch_up_with_real_dice(self) -> None:
        """Real dice are thrown faster than they are drawn, so an entry ends the animation."""
        timeline, state = self._timeline, self.session.game.state
        if not self.session.setup.real_dice or timeline.question or state.winner is not None:
            return
        next_to_move = self.session.as_played(state).seats[state.current]
        if next_to_move.bot:
            self._note.insist(say.wait_for(next_to_move.name))
        elif _NEVER_SKIPPED & {timeline.phase, *timeline.to_come}:
            self._note.insist(say.too_soon())
        else:
            while timeline.phase is not Phase.WAITING:
                self._next_beat()

    def _enter(self, entered: Entered) -> None:
        rules = self.session.setup.rules
        self.lockout.press()
        if entered.faces and entered.faces[-1] not in faces_of(rules):
            self._entered = Entered(entered.faces[:-1])
            self._answer(say.no_such_face(entered.faces[-1], rules.sides))
        elif len(entered.faces) < self._dice:
            self._entered = entered
            self._announce_ready()
        else:
            self._play(self.session.enter(entered.faces))

    def _press_counts(self) -> bool:
        self.lockout.press()
        question = self._timeline.question
        if self._timeline.phase is Phase.THINKING:
            self._answer(say.wait_for(self._seat.name))
        elif question and not question.misses:
            self._answer(say.add_it_up_first())
        return self._ready

    def _answer(self, note: str) -> None:
        """Answer a press that made no move. The next key still counts."""
        self._note.show(note)
        self._announce_ready()

    def _play(self, step: Step) -> None:
        seat, game = self._setup.seats[step.before.current], self.session.game
        self._entered, self._since_answer = Entered(), math.inf
        if not (seat.bot or isinstance(step.move, Reseat)):
            self._last_person = step.before.current
            self._note = Note()
        self._note.withdraw()
        self._timeline.add(beats_of(game.rules, len(game.log), step, seat.adds_up and not seat.bot))
        self._next_beat()

    def _next_beat(self) -> None:
        shown = self._timeline.advance()
        for beat in shown:
            if beat.event:
                self._follow(beat.event)
            if beat.question:
                self._transcript.question(beat.question.scored.player)
        if not (shown and shown[-1].phase):
            self._await_move()

    def _follow(self, event: Event) -> None:
        """The event has just appeared on screen."""
        if isinstance(event, Rolled) and event.player == self._last_person:
            self.lockout.moved()
        if isinstance(event, TurnBegan):
            self._dice = self.session.usual_dice(event.player)
        if isinstance(event, TurnBegan | Outcome):
            self._note.withdraw()
        self._shown.append(event)
        self._transcript.show(event)

    def _await_move(self) -> None:
        timeline, real_dice = self._timeline, self.session.setup.real_dice
        if timeline.state.winner is not None:
            timeline.rest(Phase.OVER)
            self.lockout.shut(for_results=True)
        elif self._seat.bot:
            may_take_back = real_dice and not self.session.why_no_take_back()
            timeline.rest(Phase.THINKING, at_least=pace.TIME_TO_TAKE_BACK if may_take_back else 0)
        else:
            timeline.rest(Phase.WAITING)
            # With real dice no key rolls for anyone, and a slip can be taken back.
            if self._last_person not in (None, timeline.state.current) and not real_dice:
                self.lockout.shut()
                self.lockout.try_to_open()
            self._announce_ready()

    def _announce_ready(self) -> None:
        if self._ready:
            state = self._timeline.state
            self._transcript.ready(state.current, state.turn_total, state.must_roll)
