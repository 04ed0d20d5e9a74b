"""This module describes all that the screen may show, which is never ahead of the dice."""

from dataclasses import dataclass

from pig_game.engine.cards import Card
from pig_game.engine.events import Busted, Dared, Outcome, Scored, SecondChance, Swapped, Wiped
from pig_game.engine.seats import ROLL_OFF_SIDES, Seat, Setup
from pig_game.engine.state import State, can_hold, is_under_way
from pig_game.fair.rosettes import PLAYER
from pig_game.play.adding import Question
from pig_game.play.pace import Phase, Splat, splat_of
from pig_game.text.dares import Dare

_PHASES_BEFORE_A_THROW = (
    Phase.ANNOUNCING,
    Phase.SKIPPING,
    Phase.LAST_ROUND,
    Phase.WAITING,
    Phase.THINKING,
)


@dataclass(frozen=True)
class Throw:
    """A throw is some dice that fly onto the table together.

    `number` differs from throw to throw, and gives each its own flight. It is negative in a
    roll-off. `owners` has the seat that threw each die.
    """

    number: int
    owners: tuple[int, ...]
    faces: tuple[int, ...]
    sides: int = ROLL_OFF_SIDES
    card: Card | None = None  # the one that decides it

    @property
    def is_roll_off(self) -> bool:
        return self.number < 0


@dataclass(frozen=True)
class View:
    """A view is the game as the players see it in one frame."""

    setup: Setup
    state: State
    phase: Phase
    progress: float  # through the phase, from 0 to 1
    throw: Throw | None  # the latest, which may still be in the air
    landed: tuple[Throw, ...]  # the throws of the latest turn that had any
    outcome: Outcome | None  # the latest outcome that has been shown
    age: float  # of the outcome, in seconds at normal speed
    turn_age: float  # of the turn, in seconds at normal speed
    rescued: bool  # the latest turn to end was ended by a life saver
    dice: int  # in the next roll
    usual_turn: float  # under these rules, in points
    previous: int | None = None  # whose turn it was before this one
    entered: tuple[int, ...] = ()  # the faces of real dice so far
    first_digit: int = 0  # of the next one, if it may have a second
    question: Question | None = None  # the sum that is being asked
    ready: bool = False  # a person's next key will count
    must_wait: bool = False  # the lockout has ignored a press
    note: str = ""  # why a press did nothing
    can_take_back: bool = False
    could_win: bool = False  # with the next roll
    splat_size: Splat | None = None  # of any splat; with None, that goes by what was lost
    for_show: bool = False  # nobody is playing, as in the tutorial
    scored: Scored | None = None  # the latest score that has been shown
    dare: Dare | None = None  # the one that is being done
    awaits_a_dare: bool = False  # play waits until a person says that it is done
    previous_slept: bool = False  # the turn before this one was skipped

    def splat_of(self, loss: Busted | Wiped) -> Splat:
        """Return the size of the splat that shows a loss."""
        return self.splat_size or splat_of(loss, self.usual_turn)

    @property
    def seat(self) -> Seat:
        """This is the seat whose turn it is."""
        return self.setup.seats[self.state.current]

    @property
    def celebrates_a_win(self) -> bool:
        """This is true once the game is won, unless a stall's host has beaten its visitor."""
        if self.setup.stall is not None:
            return self.state.winner == PLAYER
        return self.state.winner is not None

    @property
    def stake_ratio(self) -> float:
        """This is the turn's points divided by those of a usual turn."""
        return self.state.turn_total / self.usual_turn

    @property
    def can_hold(self) -> bool:
        """This is true if a press of Hold would bank the turn's points."""
        return self.ready and can_hold(self.state) and not self.entering

    @property
    def needs_a_person(self) -> bool:
        """This is true while play waits for someone to move, answer a sum or do a dare."""
        return self.ready or self.question is not None or self.awaits_a_dare

    @property
    def entering(self) -> bool:
        """This is true while a roll of real dice is partly entered."""
        return bool(self.entered or self.first_digit)

    @property
    def takes_faces(self) -> bool:
        """This is true if the current player throws real dice and enters their faces."""
        return self.setup.real_dice and not self.seat.bot

    @property
    def rolling_off(self) -> bool:
        return self.phase in (Phase.ROLL_OFF, Phase.ROLL_OFF_LANDED)

    @property
    def turn_ending(self) -> bool:
        return self.phase in (Phase.BUSTING, Phase.WIPING, Phase.SAVING, Phase.BANKING)

    @property
    def fresh_turn(self) -> bool:
        """This is true while the current player has yet to throw."""
        return self.phase in _PHASES_BEFORE_A_THROW and not is_under_way(self.state)

    @property
    def handed_back(self) -> bool:
        """This is true while the dice of a second chance wait to be thrown again."""
        was_caught = isinstance(self.outcome, SecondChance) and self.state.second_chance_spent
        return was_caught and self.phase in _PHASES_BEFORE_A_THROW

    @property
    def latest_score(self) -> Scored | None:
        """This is what the latest roll scored, unless it scored nothing or has been banked."""
        return self.scored if isinstance(self.outcome, Scored | Swapped | Dared) else None

    @property
    def awaits_result(self) -> bool:
        """This is true while `outcome` still belongs to the throw before this one."""
        return self.in_the_air or self.question is not None

    @property
    def in_the_air(self) -> bool:
        return self.phase in (Phase.ROLL_OFF, Phase.ROLLING)

    @property
    def is_at_rest(self) -> bool:
        """This is true while nothing more will be shown until someone acts."""
        return self.phase in (Phase.WAITING, Phase.DARING, Phase.OVER)
