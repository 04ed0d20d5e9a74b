"""Shows a game at human pace, and decides whose keys count."""

from collections import deque
from collections.abc import Callable

from pig_game.engine.events import Event, Moment, Rolled, Saved, TurnBegan, Won
from pig_game.engine.moves import HandOver, Reseat, Roll
from pig_game.engine.rules import MAX_DICE, faces_of
from pig_game.engine.seats import Setup
from pig_game.engine.state import State, can_hold, is_last_round, points_to_win
from pig_game.engine.step import Step
from pig_game.play import pace
from pig_game.play.adding import Question
from pig_game.play.beats import Beat, beats_of, roll_off_beats, throw_of
from pig_game.play.gate import Gate
from pig_game.play.pace import LONG_AGO, Phase
from pig_game.play.real_dice import Entered
from pig_game.play.session import Session
from pig_game.play.transcript import Transcript
from pig_game.play.view import Throw, View
from pig_game.strategy.odds import most_to_hold
from pig_game.strategy.payoff import usual_turn
from pig_game.text import table as say

_SOMEONE = -1
_ROLLS_KEPT = 20


class Playback:
    """A press that does not count is dropped, never queued."""

    def __init__(self, session: Session, transcript: Transcript, speed: str = "normal") -> None:
        self.session, self.speed = session, speed
        self.gate = Gate()
        self._transcript = transcript
        self._shown: list[Event] = []
        self._note, self._note_left = "", 0.0
        self._phase, self._elapsed = Phase.ANNOUNCING, 0.0
        self._seconds: float | None = 0.0
        self._usual_turn = usual_turn(session.setup.rules)
        self._jump_to_now()
        self._beats += roll_off_beats(session.roll_off)
        self._beats.append(
            Beat(Phase.ANNOUNCING, TurnBegan(self._state.current, self._state.scores))
        )
        if is_last_round(session.setup.rules, self._state):
            self._beats.append(Beat(Phase.LAST_ROUND))

    def _jump_to_now(self) -> None:
        """Show the game as it stands, with nothing moving."""
        self._state = self.session.game.state
        self._beats: deque[Beat] = deque()
        self._throw: Throw | None = None
        self._landed: tuple[Throw, ...] = ()
        self._moment: Moment | None = None
        self._question: Question | None = None
        self._entered, self._rescued = Entered(), False
        self._previous: int | None = None
        self._last_person: int | None = None
        self._age = self._turn_age = LONG_AGO
        self._dice = self.session.usual_dice(self._state.current)
        for number, step in enumerate(self.session.game.log, start=1):
            for event in step.events:
                if isinstance(event, Rolled):
                    self._throw = throw_of(self.session.setup.rules, number, step, event)
                    self._land(self._throw, step.before)
                elif isinstance(event, Moment):
                    self._moment = event

    def start(self, rematch: bool = False) -> None:
        # Whoever asked for a rematch may still be tapping, and may not be the one to start.
        self._last_person = _SOMEONE if rematch else None
        if rematch:
            self.gate.press()
        self._next_beat()

    @property
    def view(self) -> View:
        length, rules, state = self._length(), self.session.setup.rules, self._state
        enough = points_to_win(rules, state)
        return View(
            setup=self._setup,
            state=self._state,
            phase=self._phase,
            progress=min(1.0, self._elapsed / length) if length else 1.0,
            throw=self._throw,
            landed=self._landed,
            moment=self._moment,
            age=self._age,
            turn_age=self._turn_age,
            previous=self._previous,
            dice=self._dice,
            entered=self._entered.faces,
            first_digit=self._entered.first_digit,
            rescued=self._rescued,
            question=self._question,
            ready=self._ready,
            must_wait=self.gate.bumped,
            note=self._note if self._note_left > 0 else "",
            can_take_back=bool(self._entered) or not self.session.why_no_take_back(),
            usual_turn=self._usual_turn,
            could_win=enough is not None
            and most_to_hold(rules, self._dice) >= enough - state.turn_total,
        )

    def newly_shown(self) -> list[Event]:
        shown, self._shown = self._shown, []
        return shown

    def update(self, dt: float) -> None:
        self.gate.update(dt)
        self._elapsed += dt
        self._note_left -= dt
        slowness = pace.SLOWNESS[self.speed]
        self._age += dt / slowness if slowness else LONG_AGO
        self._turn_age += dt / slowness if slowness else LONG_AGO
        if self._seconds is not None and self._elapsed >= self._length():
            if self._phase is not Phase.THINKING:
                self._next_beat()
            elif step := self.session.bot_move():
                self._play(step)
        if self._phase in (Phase.WAITING, Phase.OVER) and not self.gate.is_open:
            self.gate.try_to_open()
            self._announce_ready()

    def roll(self) -> None:
        if not self._press_counts():
            return
        if self._entered.first_digit:
            self.enter(self._entered.first_digit)
        elif self.session.setup.real_dice:
            self._answer(say.THROW_YOUR_OWN)
        else:
            self._play(self.session.roll(self._dice))

    def hold(self) -> None:
        if self._question and self._question.typed:
            self._question = self._question.missed()
        elif self._press_counts():
            if self._entered.first_digit:
                self.enter(self._entered.first_digit)
            elif self._entered:
                self._answer(say.ENTER_THE_REST)
            elif not can_hold(self._state):
                self._answer(say.MUST_ROLL if self._state.must_roll else say.NOTHING_TO_HOLD)
            else:
                self.gate.moved()
                self._play(self.session.hold())

    def pick(self, dice: int) -> None:
        if self.session.setup.rules.pick_dice and self._phase is Phase.WAITING:
            self._dice = max(len(self._entered.faces) + 1, min(MAX_DICE, dice))

    def type(self, digit: int) -> None:
        """A digit of the answer to a sum, or the face of a real die."""
        if self._question:
            self._question = self._question.type(digit)
            if self._question.answered:
                self._next_beat()
        elif self.session.setup.real_dice and self._ready:
            self._enter(self._entered.typed(digit, self.session.setup.rules.sides, self._dice))

    def enter(self, face: int) -> None:
        """The whole face of a real die."""
        if self.session.setup.real_dice and self._ready:
            self._enter(self._entered.with_face(face))

    def take_back(self) -> None:
        """Undo the latest entry: a digit, a face, or the move that it completed."""
        asked = self._question
        # A wrong answer clears itself, but the child will still reach for Backspace.
        if asked and (asked.typed or asked.misses or not self.session.setup.real_dice):
            self._question = asked.erased()
            return
        if self._entered:
            self._entered = self._entered.erased()
            return
        if reason := self.session.why_no_take_back():
            self._answer(reason)
            return
        move = self.session.take_back().move
        self._jump_to_now()
        if isinstance(move, Roll):
            self._dice, self._entered = len(move.faces), Entered(move.faces[:-1])
        self._transcript.take_back(self._state.current, self._state.scores, self._state.turn_total)
        self.gate = Gate()
        self._next_beat()
        self._answer(
            say.took_back(move.faces[-1]) if isinstance(move, Roll) else say.TOOK_BACK_HOLD
        )

    def perform(self, faces: tuple[int, ...]) -> None:
        """For a show: these dice, or with none a hold."""
        self._play(self.session.enter(faces) if faces else self.session.hold())

    @property
    def doing_a_sum(self) -> int | None:
        """The seat that has been asked one, or is about to be."""
        asked = self._question or any(beat.question for beat in self._beats)
        return self._state.current if asked else None

    def reseat(self, change: Callable[[], Step]) -> None:
        """Whatever is still being shown is finished first, so that nothing is out of order."""
        while self._beats or self._question:
            self._next_beat()
        step = change()
        if isinstance(step.move, HandOver):
            self._last_person = None
        self._play(step)

    @property
    def _setup(self) -> Setup:
        return self.session.as_played(self._state)

    @property
    def _ready(self) -> bool:
        return self._phase is Phase.WAITING and self.gate.is_open

    def _enter(self, entered: Entered) -> None:
        rules = self.session.setup.rules
        self.gate.press()
        if entered.faces and entered.faces[-1] not in faces_of(rules):
            self._entered = Entered(entered.faces[:-1])
            self._answer(say.no_such_face(entered.faces[-1], rules.sides))
        elif len(entered.faces) < self._dice:
            self._entered = entered
            self._announce_ready()
        else:
            self._play(self.session.enter(entered.faces))

    def _press_counts(self) -> bool:
        self.gate.press()
        if self._phase is Phase.THINKING:
            self._answer(say.wait_for(self.session.setup.seats[self._state.current].name))
        elif self._question and not self._question.misses:
            self._answer(say.ADD_IT_UP_FIRST)
        return self._ready

    def _answer(self, note: str) -> None:
        """Answer a press that made no move. The next key still counts."""
        self._note, self._note_left = note, pace.NOTE
        self._announce_ready()

    def _play(self, step: Step) -> None:
        seat = self._setup.seats[step.before.current]
        self._entered, self._note_left = Entered(), 0.0
        if not (seat.bot or isinstance(step.move, Reseat)):
            self._last_person = step.before.current
        game = self.session.game
        self._beats += beats_of(game.rules, len(game.log), step, seat.adds_up and not seat.bot)
        self._next_beat()

    def _next_beat(self) -> None:
        self._elapsed, self._question = 0.0, None
        while self._beats:
            beat = self._beats.popleft()
            self._throw, self._question = beat.throw or self._throw, beat.question
            if beat.event:
                self._show(beat.event)
            self._state = beat.state or self._state
            if beat.question:
                self._transcript.question(self._state.current)
            if beat.phase:
                self._phase = beat.phase
                self._seconds = pace.seconds(
                    beat.phase, beat.event, self._usual_turn, self._rescued
                )
                return
        self._await_move()

    def _await_move(self) -> None:
        setup, state = self._setup, self._state
        self._seconds = None
        if state.winner is not None:
            self._phase = Phase.OVER
            self.gate.shut(for_results=True)
        elif setup.seats[state.current].bot:
            self._phase, self._seconds = Phase.THINKING, pace.SECONDS[Phase.THINKING]
        else:
            self._phase = Phase.WAITING
            # With real dice no key rolls for anyone, and a slip can be taken back.
            if self._last_person not in (None, state.current) and not setup.real_dice:
                self.gate.shut()
                self.gate.try_to_open()
            self._announce_ready()

    def _announce_ready(self) -> None:
        if self._ready:
            state = self._state
            self._transcript.ready(state.current, state.turn_total, state.must_roll)

    def _show(self, event: Event) -> None:
        if isinstance(event, Rolled) and self._throw:
            self._land(self._throw, self._state)
            self._rescued = False
            if event.player == self._last_person:
                self.gate.moved()
        self._rescued |= isinstance(event, Saved)
        # A game can be won on someone else's turn, and the winner then takes the stump.
        passes = isinstance(event, TurnBegan | Won) and event.player != self._state.current
        if passes or isinstance(event, TurnBegan):
            self._previous = self._state.current if passes else None
            self._turn_age, self._note_left = (0.0 if pace.SLOWNESS[self.speed] else LONG_AGO), 0.0
            self._dice = self.session.usual_dice(event.player)
        if isinstance(event, Moment):
            self._moment, self._note_left = event, 0.0
            self._age = 0.0 if pace.SLOWNESS[self.speed] else LONG_AGO
        self._shown.append(event)
        self._transcript.show(event)

    def _land(self, throw: Throw, before: State) -> None:
        self._landed = (*self._landed[-_ROLLS_KEPT:], throw) if before.turn_total else (throw,)

    def _length(self) -> float:
        if self._phase is Phase.ADDED_UP:
            return pace.AFTER_A_SUM
        if self._phase is Phase.THINKING and not self.session.why_no_take_back():
            return pace.TIME_TO_TAKE_BACK
        return (self._seconds or 0) * pace.SLOWNESS[self.speed]
