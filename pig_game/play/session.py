"""This module plays and saves one game of taking turns."""

import random
from dataclasses import replace

from pig_game.engine.checks import IllegalMove
from pig_game.engine.dice import Dice, seeded_dice
from pig_game.engine.feats import race
from pig_game.engine.game import Game
from pig_game.engine.moves import Roll
from pig_game.engine.seats import Seat, Setup, highest_rollers, roll_off
from pig_game.engine.state import State, next_seat, seats_in_play
from pig_game.engine.step import Step
from pig_game.fair.rosettes import Rosette
from pig_game.play.adding import asks_a_sum
from pig_game.play.analysis import Analysis
from pig_game.play.base_session import BaseSession
from pig_game.play.computer_pigs import ComputerPigs
from pig_game.play.dares import sets_a_dare
from pig_game.play.seating import rematch_of
from pig_game.play.stall_visit import visit_for
from pig_game.play.take_back import Obstacle, obstacle_to_taking_back
from pig_game.storage.database import Database
from pig_game.storage.games import SavedGame
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Review


class Session(BaseSession):
    """This session is of a game of taking turns. One that is only for show is not analysed."""

    game: Game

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
            setup = replace(setup, first=highest_rollers(self.roll_off[-1])[0])
        super().__init__(database, setup, saved)
        self._dice = dice or seeded_dice(seed)
        self.game = setup.start(saved.moves if saved else (), dice=self._dice)

        if saved and saved.awaits_sum_or_dare:
            self.awaits_sum_or_dare = self._last_move_waits()
        states = [self.game.state, *(step.before for step in self.game.log)]
        self.analysis = Analysis(setup.rules, states, is_wanted=database is not None)
        self._computer_pigs = ComputerPigs(setup.rules, seed, self.analysis)
        self.visit = visit_for(database, setup, self.origin) if database else None

    def rematch(self) -> Setup:
        """Return the set-up of another game, in which the next player starts."""
        state = self.game.state
        starter = next_seat(replace(state, current=self.setup.first or 0))
        return replace(rematch_of(self.setup, state), first=seats_in_play(state).index(starter))

    def scores_by_round(self) -> list[tuple[int, ...]]:
        return race(self.game.log)

    def review(self) -> Review | None:
        return self.analysis.review(self.game.log)

    def rosettes_won(self) -> list[Rosette] | None:
        """Return what the finished game won at its stall, or None while it is being judged."""
        if not self.visit:
            return []
        return self.visit.judge_when_reviewed(self.game.log, self.analysis, self.setup.advised)

    def usual_dice(self, seat: int) -> int:
        """Return the number of dice that this player last picked, or else the rules' number."""
        if self.setup.rules.pick_dice:
            for step in reversed(self.game.log):
                if isinstance(step.move, Roll) and step.before.current == seat:
                    return len(step.move.faces)
        return self.setup.rules.dice

    def roll(self, dice: int) -> Step:
        """Roll this many of the game's own dice."""
        return self._recorded(self.game.roll(dice=dice))

    def enter(self, faces: tuple[int, ...]) -> Step:
        """Play a roll of real dice that showed these faces."""
        return self._recorded(self.game.roll(faces))

    def hold(self) -> Step:
        return self._recorded(self.game.hold())

    def bot_move(self) -> Step | None:
        """Make the move of the computer pig whose turn it is, or return None if it is not ready."""
        state = self.game.state
        bot = self._mover_in(state).bot
        choice = self._computer_pigs.choose(bot, state) if bot else None
        if choice is None:
            return None
        return self.hold() if choice == HOLD else self.roll(choice)

    def take_back(self) -> Step:
        """Undo the last move, and return it."""
        if not self.can_take_back:
            raise IllegalMove(self.why_no_take_back())
        self.analysis.forget_review()
        *kept, last = self.game.log
        self.game = self.setup.start((step.move for step in kept), dice=self._dice)
        self.awaits_sum_or_dare = False
        self._store()
        return last

    def note_advice(self) -> None:
        """Record that the owl has helped at a stall, so that the choices earn no rosette."""
        if self.visit and not self.setup.advised and not self._is_over:
            self._change_setup(replace(self.setup, advised=True))
            self.save()

    def close(self) -> None:
        """Stop the work in the background, once any rosettes have been given."""
        if self._is_over:
            while self.rosettes_won() is None:
                self.analysis.wait()
        self.analysis.cancel()

    @property
    def _is_over(self) -> bool:
        return self.game.state.winner is not None

    def _record(self) -> None:
        """Save the move that has just been played, and tell the parts about it."""
        self.awaits_sum_or_dare = self._last_move_waits()
        self._store()
        self.analysis.cover(self.game.state)
        if self.visit and self._is_over:
            self.visit.finish(self.game.log)
            self.analysis.begin_review(self.game.log)

    def _recorded(self, step: Step) -> Step:
        self._record()
        return step

    def _mover_in(self, state: State) -> Seat:
        """Return the seat whose turn it is, with its stand-in if it has one."""
        return self.as_played(state).seats[state.current]

    def _last_move_waits(self) -> bool:
        """Return whether the last move has a sum or a dare for the person who made it."""
        if not self.game.log:
            return False
        step = self.game.log[-1]
        mover = self._mover_in(step.before)
        return asks_a_sum(step, mover) or sets_a_dare(step, mover)

    def _obstacle_to_taking_back(self) -> Obstacle | None:
        if not self.game.log:
            return Obstacle.NO_MOVE
        step = self.game.log[-1]
        return obstacle_to_taking_back(step, self._mover_in(step.before), self.setup.real_dice)
