"""This module describes all that the screen may show of All together."""

from dataclasses import dataclass
from enum import Enum, auto

from pig_game.engine.seats import Setup
from pig_game.engine.together.state import TogetherState, may_hold
from pig_game.play.together.hold_keys import HoldKey
from pig_game.play.view import View
from pig_game.text.dares import Dare


class TablePhase(Enum):
    """This is what the table as a whole is showing or waiting for. Each pig has a `Phase` too."""

    CLAIMING = auto()  # a person is choosing their key
    CHOOSING = auto()  # people may hold, or roll
    DRUM_ROLL = auto()  # they may still hold
    BOTS_HOLDING = auto()  # computer pigs are about to hold, ahead of the people
    THINKING = auto()  # only computer pigs are in, and they are about to roll
    FLYING = auto()
    SHOWING = auto()  # the dice have landed, and their cards are being acted out
    DARING = auto()
    ROUND_ENDING = auto()
    WINNING = auto()
    OVER = auto()


@dataclass(frozen=True)
class TogetherView:
    """This is a game of All together as the players see it in one frame."""

    setup: Setup
    state: TogetherState
    phase: TablePhase
    progress: float  # through the phase, from 0 to 1
    phase_age: float  # in seconds
    pigs: tuple[View, ...]  # the table as each seat sees it, as if the turn were its own
    bank_movers: tuple[int, ...]  # for each seat, the pig whose outcome last changed its bank
    muddy: tuple[int, ...]  # the seats that ended the round before in the mud
    everyone_fell: bool  # the latest throw was a splat for all of two or more
    dare: Dare | None  # the one that is being done
    darers: tuple[int, ...]  # the seats that are doing it
    people: tuple[int, ...]  # the seats at the table that no computer pig is playing
    keys: tuple[HoldKey | None, ...]  # by seat
    claimer: int | None  # the seat that is being asked for its key
    takes_faces: bool  # the next throw is of real dice
    entered: tuple[int, ...]  # the faces of real dice so far
    first_digit: int  # of the next one, if it may have a second
    note: str  # why a press did nothing
    can_take_back: bool

    @property
    def entering(self) -> bool:
        """This is true while a roll of real dice is partly entered."""
        return bool(self.entered or self.first_digit)

    @property
    def ready(self) -> bool:
        """This is true while the table waits for its people."""
        return self.phase is TablePhase.CHOOSING

    @property
    def in_the_air(self) -> bool:
        return self.phase is TablePhase.FLYING

    @property
    def is_at_rest(self) -> bool:
        """This is true while nothing more will be shown until someone acts."""
        return self.phase in (TablePhase.CHOOSING, TablePhase.DARING, TablePhase.OVER)

    @property
    def awaits_a_dare(self) -> bool:
        """This is true while play waits until a person says that the dare is done."""
        return self.dare is not None and any(seat in self.people for seat in self.darers)

    @property
    def needs_a_person(self) -> bool:
        return self.ready or self.awaits_a_dare or self.claimer is not None

    def can_hold(self, seat: int) -> bool:
        """Say whether a person plays this seat, and their key would bank their points now."""
        keys_count = self.phase in (TablePhase.CHOOSING, TablePhase.DRUM_ROLL) and not self.entering
        return keys_count and seat in self.people and may_hold(self.state, seat)
