"""This module says what a stall is made of."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.ids import computer_id
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat, Setup, seated
from pig_game.fair.challenges import Feat
from pig_game.text.language import _
from pig_game.text.names import bot_name, named


class Lean(Enum):
    """A lean is the way that some advice points."""

    CAREFUL = auto()
    BOLD = auto()


class HeadStarts(NamedTuple):
    """These are the points that each side has in the bank when a stall's game begins."""

    player: int
    rival: int


@dataclass(frozen=True, kw_only=True)
class Stall:
    """A stall is one game at the fair, against one computer pig.

    The marked fields are not yet translated. Read them through the properties of the same names.
    """

    key: str  # kept in the store, so it must never change
    marked_title: str
    rules: Rules
    rival: str  # the kind of computer pig
    head_starts: HeadStarts
    feat: Feat
    second_feat: Feat | None = None  # It stands in for choosing well where the owl is not exact.
    hat: str  # the prize
    colour: str
    sign: str  # the picture that hangs in its window
    marked_banter: str
    marked_quip: str
    marked_idea: str
    lean: Lean | None = None  # the way that the idea points, if it urges one way or the other

    @property
    def title(self) -> str:
        return _(self.marked_title)

    @property
    def banter(self) -> str:
        """The banter is what the host says to a visitor."""
        return _(self.marked_banter)

    @property
    def quip(self) -> str:
        """The quip is what the host says when the visitor goes splat."""
        return _(self.marked_quip)

    @property
    def idea(self) -> str:
        """The idea is the lesson about chance that the stall teaches."""
        return _(self.marked_idea)

    @property
    def host(self) -> Seat:
        """The host is the rival's seat. It wears the hat that can be won."""
        return Seat(
            name=bot_name(self.rival),
            colour=self.colour,
            bot=self.rival,
            head_start=self.head_starts.rival,
            hat=self.hat,
            id=computer_id(self.rival),
        )

    @property
    def variant(self) -> str:
        """This is the key that the records of the stall's games are kept under."""
        return f"stall:{self.key}"

    def setup(self, player: Seat) -> Setup:
        """Set up a game against the host, with the game's own dice and a roll-off to start."""
        visitor = replace(player, head_start=self.head_starts.player)
        seats = seated(named((visitor, self.host)), self.rules)
        return Setup(self.title, self.rules, seats, stall=self.key, variant=self.variant)
