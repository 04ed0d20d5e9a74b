"""One game with everything around it: its set-up, its saving, its bots and its forecast."""

import random
from dataclasses import replace
from functools import partial
from itertools import count

from pig_game.engine.seats import Setup, highest, roll_off
from pig_game.engine.step import IllegalMove, Roll, Step
from pig_game.play.job import Job
from pig_game.storage.database import Database
from pig_game.storage.games import Recorder, SavedGame
from pig_game.strategy.bots import EXPERT, make_bot
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import Review, review
from pig_game.text import table as say


class Session:
    """Every move is saved before it is returned, so before anything can show it."""

    def __init__(self, database: Database, start: Setup | SavedGame, seed: int) -> None:
        saved = start if isinstance(start, SavedGame) else None
        setup = start.setup if isinstance(start, SavedGame) else start
        self.roll_off: list[dict[int, int]] = []
        if setup.first is None:
            self.roll_off = roll_off(len(setup.seats), random.Random(f"{seed}/roll-off"))
            setup = replace(setup, first=highest(self.roll_off[-1])[0])
        self.setup, self._seed = setup, seed
        self.game = setup.start(saved.moves if saved else (), seed)
        self._bots = [seat.bot and make_bot(seat.bot, setup.rules, seed) for seat in setup.seats]
        self._recorder = Recorder(database, setup, saved)
        self.origin = self._recorder.origin
        self.forecast = Job(partial(forecast, setup.rules))
        self._review: Job[Review] | None = None

    def roll(self, dice: int) -> Step:
        return self._saved(self.game.roll(dice=dice))

    def enter(self, faces: tuple[int, ...]) -> Step:
        return self._saved(self.game.roll(faces))

    def hold(self) -> Step:
        return self._saved(self.game.hold())

    def bot_move(self) -> Step | None:
        """None while the expert waits for the solver, so that its moves never depend on time."""
        seat = self.game.state.current
        bot = self._bots[seat]
        if not bot or (self.setup.seats[seat].bot == EXPERT and not self.forecast.result):
            return None
        dice = bot.choose(self.game.state)
        return self.roll(dice) if dice else self.hold()

    def usual_dice(self, seat: int) -> int:
        """The number of dice that this player last rolled."""
        if self.setup.rules.pick_dice:
            for step in reversed(self.game.log):
                if isinstance(step.move, Roll) and step.before.current == seat:
                    return len(step.move.faces)
        return self.setup.rules.dice

    def why_no_take_back(self) -> str:
        log = self.game.log
        if not self.setup.real_dice or (log and self._bots[log[-1].before.current]):
            return say.NOT_YOURS_TO_TAKE_BACK
        return "" if log else say.NOTHING_TO_TAKE_BACK

    def take_back(self) -> Step:
        """Undo the last move, if a person made it with real dice."""
        if reason := self.why_no_take_back():
            raise IllegalMove(reason)
        self._stop_reviewing()
        *kept, last = self.game.log
        self.game = self.setup.start((step.move for step in kept), self._seed)
        return self._saved(last)

    def review(self) -> Review | None:
        """The finished game's review, or None while it is being worked out."""
        if not self._review and (known := self.forecast.result):
            self._review = Job(partial(review, known, self.game.log))
        return self._review.result if self._review else None

    def save(self) -> bool:
        """Make sure of the game, as the one last played. True if it is on the disk.

        One with no move is not stored, so that it never stands in front of a real one.
        """
        return bool(self.game.log) and self._recorder.save(self.game.log)

    def close(self) -> None:
        self._stop_reviewing()
        self.forecast.cancel()

    def _stop_reviewing(self) -> None:
        if self._review:
            self._review.cancel()
            self._review = None

    def _saved(self, step: Step) -> Step:
        self._recorder.save(self.game.log)
        return step


class Sessions:
    """Opens the games of one run, each with its seed."""

    def __init__(self, database: Database, seed: int | None = None) -> None:
        self._database, self._seed = database, seed
        self._opened = count()
        self._seeds: dict[str, int] = {}  # by origin, so that leaving a game keeps its dice

    def open(self, start: Setup | SavedGame) -> Session:
        seed = self._seed_for(start)
        session = Session(self._database, start, seed)
        self._seeds[session.origin] = seed
        return session

    def _seed_for(self, start: Setup | SavedGame) -> int:
        """The first game has the run's seed itself, so it rolls as `Game(seed=...)` does."""
        if isinstance(start, SavedGame) and start.place.origin in self._seeds:
            return self._seeds[start.place.origin]
        if self._seed is None:
            return random.SystemRandom().getrandbits(64)
        return self._seed + (next(self._opened) << 64)
