"""This module plays and saves one game of All together."""

from dataclasses import replace

from pig_game.engine.checks import IllegalMove
from pig_game.engine.dice import Dice, seeded_dice
from pig_game.engine.events import Dared
from pig_game.engine.feats import race_together
from pig_game.engine.moves import HoldFor, RollTogether, TogetherMove
from pig_game.engine.seats import Setup
from pig_game.engine.state import seats_in_play, stand_in
from pig_game.engine.together.game import TogetherGame
from pig_game.engine.together.state import TogetherState, in_order, seats_in
from pig_game.engine.together.step import TogetherStep
from pig_game.play.base_session import BaseSession
from pig_game.play.seating import rematch_of
from pig_game.play.take_back import Obstacle
from pig_game.storage.database import Database
from pig_game.storage.games import SavedGame
from pig_game.strategy.review import Review
from pig_game.strategy.together import wants_to_hold


class TogetherSession(BaseSession):
    """This session is of a game in which everyone plays each round at once."""

    game: TogetherGame

    def __init__(
        self,
        database: Database | None,
        start: Setup | SavedGame,
        seed: int,
        dice: Dice | None = None,
    ) -> None:
        saved = start if isinstance(start, SavedGame) else None
        setup = start.setup if isinstance(start, SavedGame) else replace(start, first=0)
        super().__init__(database, setup, saved)
        self._seed = seed
        self._dice = dice or seeded_dice(seed)
        self.game = setup.start_together(saved.moves if saved else ())
        if saved and saved.awaits_sum_or_dare:
            self.awaits_sum_or_dare = self._last_move_dares_a_person()

    def rematch(self) -> Setup:
        return rematch_of(self.setup, self.game.state)

    def review(self) -> Review:
        """Return an empty review, since nobody's chance to win is known at this table."""
        return Review()

    def scores_by_round(self) -> list[tuple[int, ...]]:
        return race_together(self.game.log)

    def people(self, state: TogetherState) -> list[int]:
        """Return the seats at the table that people are playing."""
        return [seat for seat in seats_in_play(state) if not self._bot_in(state, seat)]

    def people_in(self, state: TogetherState) -> list[int]:
        """Return the seats of the people who are still in the round."""
        return [seat for seat in seats_in(state) if not self._bot_in(state, seat)]

    def uses_real_dice(self, state: TogetherState) -> bool:
        """Say whether people make the next throw. The game rolls for computer pigs on their own."""
        return self.setup.real_dice and bool(self.people_in(state))

    def next_bot_to_hold(self) -> int | None:
        """Return the seat of a computer pig that wants to hold now, if there is one."""
        state = self.game.state
        for seat in in_order(state):
            bot = self._bot_in(state, seat)
            if bot and wants_to_hold(bot, self.setup.rules, state, seat, self._seed):
                return seat
        return None

    def roll(self) -> TogetherStep:
        """Throw the game's own dice for everyone who is in."""
        return self.play(self.game.next_throw(self._dice, self.setup.one_roll))

    def play(self, move: TogetherMove) -> TogetherStep:
        """Make a move and save it."""
        step = self.game.play(move)
        self._record()
        return step

    def take_back(self) -> TogetherStep:
        """Undo the last move that a person made, with any holds by computer pigs since."""
        if not self.can_take_back:
            raise IllegalMove(self.why_no_take_back())
        *kept, last = self._log_without_latest_bot_holds()
        self.game = self.setup.start_together(step.move for step in kept)
        self.awaits_sum_or_dare = False
        self._store()
        return last

    def _record(self) -> None:
        self.awaits_sum_or_dare = self._last_move_dares_a_person()
        super()._record()

    def _last_move_dares_a_person(self) -> bool:
        events = self.game.log[-1].events if self.game.log else ()
        people = self.people(self.game.state)
        return any(isinstance(event, Dared) and event.player in people for event in events)

    def _bot_in(self, state: TogetherState, seat: int) -> str | None:
        return stand_in(state, seat) or self.setup.seats[seat].bot

    def _log_without_latest_bot_holds(self) -> tuple[TogetherStep, ...]:
        log = self.game.log
        while log and self._is_a_bots_hold(log[-1]):
            log = log[:-1]
        return log

    def _is_a_bots_hold(self, step: TogetherStep) -> bool:
        return isinstance(step.move, HoldFor) and bool(self._bot_in(step.before, step.move.seat))

    def _obstacle_to_taking_back(self) -> Obstacle | None:
        log = self._log_without_latest_bot_holds()
        if log and isinstance(log[-1].move, RollTogether):
            return None if self.uses_real_dice(log[-1].before) else Obstacle.MADE_BY_THE_GAME
        if not log or not isinstance(log[-1].move, HoldFor):
            return Obstacle.NO_MOVE
        if self.game.state.is_over and not self.setup.real_dice:
            return Obstacle.GAME_IS_WON
        return None
