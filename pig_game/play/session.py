"""One game with everything around it: its set-up, its saving, its bots and its forecast."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import count

from pig_game.engine.dice import Dice, seeded_dice
from pig_game.engine.ids import computer_id
from pig_game.engine.moves import Join, Reseat, Roll
from pig_game.engine.names import told_apart
from pig_game.engine.seats import Seat, Setup, highest, roll_off, seated, with_spares
from pig_game.engine.state import State, closed_up, next_seat, present, stand_in
from pig_game.engine.step import IllegalMove, Step
from pig_game.fair.rosettes import PLAYER, Rosette
from pig_game.fair.stalls import BY_KEY
from pig_game.play.adding import asks_a_sum
from pig_game.play.job import Job
from pig_game.play.stall_visit import StallVisit, judge_interrupted_visits
from pig_game.storage import trophies
from pig_game.storage.database import Database
from pig_game.storage.games import Recorder, SavedGame
from pig_game.strategy.bots import EXPERT, make_bot
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.strategy.review import Review, review
from pig_game.text import table as say
from pig_game.text.names import named


class Session:
    """Every move is saved before it is returned, so before anything can show it.

    With no `database` it is only for show, and nothing is kept.
    """

    def __init__(
        self,
        database: Database | None,
        start: Setup | SavedGame,
        seed: int,
        dice: Dice | None = None,
    ) -> None:
        saved = start if isinstance(start, SavedGame) else None
        setup = start.setup if isinstance(start, SavedGame) else start
        self.roll_off: list[dict[int, int]] = []
        if setup.first is None:
            self.roll_off = roll_off(len(setup.seats), random.Random(f"{seed}/roll-off"))
            setup = replace(setup, first=highest(self.roll_off[-1])[0])
        self.setup, self._dice = setup, dice or seeded_dice(seed)
        self.game = setup.start(saved.moves if saved else (), dice=self._dice)
        self.sum_open = bool(saved and saved.sum_open and self._last_move_asks_a_sum())
        self._database = database
        self._bot = cache(partial(make_bot, rules=setup.rules, seed=seed))
        self._recorder = Recorder(database, setup, saved) if database else None
        self.origin = self._recorder.origin if self._recorder else ""
        self.first_timers = {n for n, seat in enumerate(setup.seats) if self._is_new(seat)}
        wins = self.wins_today()
        self._leader = wins.index(max(wins)) if wins.count(max(wins)) == 1 else None
        self._as_played = lru_cache(2)(self._with_stand_ins_and_crown)
        states = (self.game.state, *(step.before for step in self.game.log))
        self._table_sizes = frozenset(len(present(state)) for state in states)
        self.forecast = self._begin_forecast()
        self._review: Job[Review] | None = None
        stall = BY_KEY.get(setup.stall or "")
        self.visit: StallVisit | None = None
        if database and stall:
            self.visit = StallVisit(database, stall, setup.seats[PLAYER].id, self.origin)

    def as_played(self, state: State) -> Setup:
        """With computer pigs in the seats that they are minding, and a crown on today's leader."""
        return self._as_played(self.setup, state.stand_ins, state.winner is None)

    def wins_today(self) -> list[int]:
        ids = [seat.id for seat in self.setup.seats]
        return trophies.wins_today(self._database, ids) if self._database else [0] * len(ids)

    def rematch(self) -> Setup:
        """For those who are still there. A computer pig that is minding a seat plays as itself."""
        state, first = self.game.state, self.setup.first or 0
        seats: list[Seat] = []
        for number in present(state):
            seat = replace(self.setup.seats[number], late=False)
            if bot := stand_in(state, number):
                in_use = [other.id for other in (*self.setup.seats, *seats)]
                seat = Seat("", seat.colour, bot, id=computer_id(bot, in_use))
            seats.append(seat)
        first = present(state).index(next_seat(replace(state, current=first)))
        return replace(self.setup, seats=seated(named(seats), self.setup.rules), first=first)

    def reseat(self, move: Reseat) -> Step:
        return self._saved(self.game.reseat(move))

    def welcome(self, newcomer: Seat) -> Step:
        seats = self.setup.seats
        step = self.game.reseat(Join(len(seats)))
        *_, name = told_apart(seat.name for seat in (*seats, newcomer))
        late = replace(with_spares(newcomer, seats), name=name, late=True)
        self._change_setup(replace(self.setup, seats=(*seats, late)))
        if self._is_new(newcomer):
            self.first_timers.add(len(seats))
        return self._saved(step)

    def roll(self, dice: int) -> Step:
        return self._saved(self.game.roll(dice=dice))

    def enter(self, faces: tuple[int, ...]) -> Step:
        return self._saved(self.game.roll(faces))

    def hold(self) -> Step:
        return self._saved(self.game.hold())

    def bot_move(self) -> Step | None:
        """None while the expert waits for the solver, so that its moves never depend on time."""
        state = self.game.state
        bot = self._bot_in(state)
        known = self.forecast.result
        if bot == EXPERT and known:
            dice = known.best_move(state)
        elif bot and bot != EXPERT:
            dice = self._bot(bot).choose(closed_up(state))
        else:
            return None
        return self.roll(dice) if dice else self.hold()

    def usual_dice(self, seat: int) -> int:
        """The number of dice that this player last rolled."""
        if self.setup.rules.pick_dice:
            for step in reversed(self.game.log):
                if isinstance(step.move, Roll) and step.before.current == seat:
                    return len(step.move.faces)
        return self.setup.rules.dice

    def close_the_sum(self) -> None:
        self.sum_open = False
        self.save()

    def why_no_take_back(self) -> str:
        """Return "" if the last move is a person's real dice, or a hold that they chose."""
        log = self.game.log
        if not log or isinstance(log[-1].move, Reseat):
            return say.nothing_to_take_back()
        last = log[-1]
        if self._bot_in(last.before):
            return say.not_yours_to_take_back()
        if self.setup.real_dice:
            return ""
        if isinstance(last.move, Roll):
            return say.not_yours_to_take_back()
        return "" if last.after.winner is None else say.too_late_to_take_back()

    def take_back(self) -> Step:
        """Undo the last move, and return it."""
        if reason := self.why_no_take_back():
            raise IllegalMove(reason)
        self._stop_reviewing()
        *kept, last = self.game.log
        self.game = self.setup.start((step.move for step in kept), dice=self._dice)
        self.sum_open = False
        self._store()
        return last

    def review(self) -> Review | None:
        """The finished game's review, or None while it is being worked out."""
        if not self._review and (known := self.forecast.result):
            self._review = Job(partial(review, known, self.game.log))
        return self._review.result if self._review else None

    def note_advice(self) -> None:
        """At a stall, choices that the owl has helped with earn no rosette."""
        if self.visit and not self.setup.advised and self.game.state.winner is None:
            self._change_setup(replace(self.setup, advised=True))
            self.save()

    def rosettes_won(self) -> list[Rosette] | None:
        """In a finished game at a stall, or None while the review is being worked out."""
        visit = self.visit
        if visit and visit.won is None and (review := self.review()):
            visit.judge(self.game.log, review, self.setup.advised)
        return visit.won if visit else []

    def save(self) -> bool:
        """Make sure of the game, as the one last played. True if it is on the disk.

        One with no move is not stored, so that it never stands in front of a real one.
        """
        return bool(self.game.log) and self._store()

    def close(self) -> None:
        if self.visit and self.game.state.winner is not None:
            # Or leaving at once would cost a rosette.
            while self.rosettes_won() is None:
                (self._review or self.forecast).wait()
        self._stop_reviewing()
        self.forecast.cancel()

    def _begin_forecast(self) -> Job[Forecast | None]:
        if not self._database:
            return Job(lambda _: None)
        return Job(partial(forecast, self.setup.rules, self._table_sizes))

    def _stop_reviewing(self) -> None:
        if self._review:
            self._review.cancel()
            self._review = None

    def _store(self) -> bool:
        return bool(self._recorder and self._recorder.save(self.game.log, self.sum_open))

    def _last_move_asks_a_sum(self) -> bool:
        if not self.game.log:
            return False
        step = self.game.log[-1]
        mover = step.before.current
        return asks_a_sum(step, self.setup.seats[mover]) and not stand_in(step.before, mover)

    def _saved(self, step: Step) -> Step:
        self.sum_open = self._last_move_asks_a_sum()
        self._store()
        if (size := len(present(step.after))) not in self._table_sizes:
            self._table_sizes |= {size}
            self.forecast.cancel()
            self.forecast = self._begin_forecast()
        if self.visit and self.game.state.winner is not None:
            self.visit.finish(self.game.log)
            self.review()
        return step

    def _change_setup(self, setup: Setup) -> None:
        self.setup = setup
        if self._recorder:
            self._recorder.setup = setup

    def _bot_in(self, state: State) -> str | None:
        return self.as_played(state).seats[state.current].bot

    def _is_new(self, seat: Seat) -> bool:
        database = self._database
        return bool(
            database and not seat.bot and not trophies.has_finished_a_game(database, seat.id)
        )

    def _with_stand_ins_and_crown(
        self, setup: Setup, stand_ins: tuple[tuple[int, str], ...], playing: bool
    ) -> Setup:
        seats = (
            replace(
                seat, bot=dict(stand_ins).get(n, seat.bot), crowned=playing and n == self._leader
            )
            for n, seat in enumerate(setup.seats)
        )
        return replace(setup, seats=tuple(seats))


class Sessions:
    """Opens the games of one run, each with its seed.

    It begins by judging any stall that the run before left unjudged.
    """

    def __init__(
        self,
        database: Database,
        seed: int | None = None,
        make_dice: Callable[[int], Dice] = seeded_dice,
    ) -> None:
        self._make_dice = make_dice
        self._database, self._seed = database, seed
        self._opened = count()
        self._seeds: dict[str, int] = {}  # by origin, so that leaving a game keeps its dice
        judge_interrupted_visits(database)

    def open(self, start: Setup | SavedGame) -> Session:
        seed = self._seed_for(start)
        session = Session(self._database, start, seed, self._make_dice(seed))
        self._seeds[session.origin] = seed
        return session

    def _seed_for(self, start: Setup | SavedGame) -> int:
        """The first game has the run's seed itself, so it rolls as `Game(seed=...)` does."""
        if isinstance(start, SavedGame) and start.place.origin in self._seeds:
            return self._seeds[start.place.origin]
        if self._seed is None:
            return random.SystemRandom().getrandbits(64)
        return self._seed + (next(self._opened) << 64)
