"""This module lists the stalls, in the order of the road.

`python -m tests.benchmark stalls` measures how hard each one is.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.deck import with_cards
from pig_game.engine.ids import computer_id
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat, Setup, seated
from pig_game.engine.variants import VARIANTS
from pig_game.text.language import N_, _, ngettext
from pig_game.text.names import bot_name, named


class Deed(Enum):
    """A deed is what a feat counts."""

    BEST_TURN = auto()  # the most points banked in one turn
    BANKS = auto()  # the turns that were banked
    ROLLS_BANKED = auto()  # the most rolls in a turn that was banked
    SPARED = auto()  # the most points that a life saver kept
    DOUBLES = auto()  # the doubles that scored
    DICE_BANKED = auto()  # the most dice in a throw that was banked at once


class Lean(Enum):
    """A lean is the way that some advice points."""

    CAREFUL = auto()
    BOLD = auto()


class Feat(NamedTuple):
    """A feat is a stall's own challenge: to reach at least some count of a deed in one game."""

    deed: Deed
    least: int

    @property
    def words(self) -> str:
        """These words tell the player what to do."""
        count = self.least
        match self.deed:
            case Deed.BEST_TURN:
                # Translators: {count} is a number of points.
                message = _("Bank {count} in one turn")
            case Deed.BANKS:
                message = ngettext("Bank {count} time", "Bank {count} times", count)
            case Deed.ROLLS_BANKED:
                message = ngettext(
                    "Bank after {count} roll in one turn",
                    "Bank after {count} rolls in one turn",
                    count,
                )
            case Deed.SPARED:
                message = ngettext(
                    "Let a life saver keep {count} point",
                    "Let a life saver keep {count} points",
                    count,
                )
            case Deed.DOUBLES:
                message = ngettext("Roll {count} good double", "Roll {count} good doubles", count)
            case Deed.DICE_BANKED:
                message = ngettext(
                    "Bank a throw of {count} die", "Bank a throw of {count} dice", count
                )
        return message.format(count=count)


class HeadStarts(NamedTuple):
    """These are the points that each side has in the bank when a stall's game begins."""

    player: int
    rival: int


@dataclass(frozen=True, kw_only=True)
class Stall:
    """A stall is one game at the fair, against one computer pig.

    The marked fields are not yet translated. Read them through `title`, `banter` and `idea`.
    """

    key: str  # kept in the store, so it must never change
    marked_title: str
    rules: Rules
    rival: str  # the kind of computer pig
    head_starts: HeadStarts
    feat: Feat
    hat: str  # the prize
    colour: str
    sign: str  # the picture that hangs in its window
    marked_banter: str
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


STALLS = (
    Stall(
        key="mud-pie",
        marked_title=N_("Mud Pie"),
        rules=replace(VARIANTS["pig"], target=50),
        rival="timid",
        head_starts=HeadStarts(player=10, rival=0),
        feat=Feat(Deed.BEST_TURN, least=12),
        hat="straw-hat",
        colour="red",
        sign="snout-coin",
        marked_banter=N_("Ooh, is that mud? I never stay up here for long."),
        marked_idea=N_("Points are only safe once they are in the bank."),
        lean=Lean.CAREFUL,
    ),
    Stall(
        key="sticky-sixes",
        marked_title=N_("Sticky Sixes"),
        rules=replace(VARIANTS["sixes-pig"], target=70),
        rival="greedy",
        head_starts=HeadStarts(player=23, rival=0),
        feat=Feat(Deed.BANKS, least=3),
        hat="party-hat",
        colour="pink",
        sign="sack",
        marked_banter=N_("Hold? Never heard of it. More, more, more!"),
        marked_idea=N_("One more roll, and one more, ends in the mud."),
        lean=Lean.CAREFUL,
    ),
    Stall(
        key="odd-one-out",
        marked_title=N_("Odd One Out"),
        rules=with_cards(Rules(target=30), [Card("any", (1, 3, 5))]),
        rival="steady",
        head_starts=HeadStarts(player=9, rival=0),
        feat=Feat(Deed.BEST_TURN, least=8),
        hat="bobble-hat",
        colour="orange",
        sign="splat",
        marked_banter=N_("Half my rolls go splat. Dare you roll twice?"),
        marked_idea=N_("The likelier a splat is, the sooner you should hold."),
        lean=Lean.CAREFUL,
    ),
    Stall(
        key="big-handful",
        marked_title=N_("Big Handful"),
        rules=replace(VARIANTS["hog"], target=80),
        rival="greedy",
        head_starts=HeadStarts(player=26, rival=0),
        feat=Feat(Deed.ROLLS_BANKED, least=2),
        hat="horned-helmet",
        colour="green",
        sign="handful",
        marked_banter=N_("Three dice! Three times the points. What could go wrong?"),
        marked_idea=N_("More dice mean more points, and more risk."),
    ),
    Stall(
        key="duck-pond",
        marked_title=N_("Duck Pond"),
        rules=Rules(target=70, life_savers=1),
        rival="steady",
        head_starts=HeadStarts(player=14, rival=0),
        feat=Feat(Deed.SPARED, least=15),
        hat="sailor-hat",
        colour="sky",
        sign="life-ring",
        marked_banter=N_("One life saver each. I'm keeping mine for a tall tower."),
        marked_idea=N_("A life saver is worth most when the tower is tall."),
    ),
    Stall(
        key="bank-buster",
        marked_title=N_("Bank Buster"),
        rules=replace(VARIANTS["two-dice-pig"], target=60),
        rival="steady",
        head_starts=HeadStarts(player=14, rival=0),
        feat=Feat(Deed.BEST_TURN, least=20),
        hat="cowboy-hat",
        colour="purple",
        sign="broken-bank",
        marked_banter=N_("Two 1s, and crack goes your piggy bank."),
        marked_idea=N_("With two 1s about, the bank is at risk too."),
        lean=Lean.CAREFUL,
    ),
    Stall(
        key="double-dare",
        marked_title=N_("Double Dare"),
        rules=replace(VARIANTS["big-pig-doubles"], target=100),
        rival="greedy",
        head_starts=HeadStarts(player=18, rival=0),
        feat=Feat(Deed.DOUBLES, least=2),
        hat="jester-hat",
        colour="mint",
        sign="again",
        marked_banter=N_("A double makes you roll again. I'd have done it anyway!"),
        marked_idea=N_("A bonus is not yours until you can hold."),
        lean=Lean.CAREFUL,
    ),
    Stall(
        key="three-shots",
        marked_title=N_("Three Shots"),
        rules=with_cards(Rules(dice=2, max_rolls=3, target=80), [Card("total", (7,))]),
        rival="steady",
        head_starts=HeadStarts(player=10, rival=0),
        feat=Feat(Deed.ROLLS_BANKED, least=3),
        hat="pirate-hat",
        colour="black",
        sign="bolt",
        marked_banter=N_("Three rolls at most, and mind the sevens."),
        marked_idea=N_("Seven is the commonest total of two dice."),
    ),
    Stall(
        key="echo-cave",
        marked_title=N_("Echo Cave"),
        rules=with_cards(Rules(sides=10, target=120), [Card("repeat")]),
        rival="steady",
        head_starts=HeadStarts(player=8, rival=0),
        feat=Feat(Deed.ROLLS_BANKED, least=7),
        hat="bunny-ears",
        colour="blue",
        sign="twice",
        marked_banter=N_("Never the same number twice. Twice. Twice…"),
        marked_idea=N_("The rarer a splat is, the longer you can dare."),
        lean=Lean.BOLD,
    ),
    Stall(
        key="catch-me",
        marked_title=N_("Catch Me"),
        rules=Rules(target=60, finish="equal-turns"),
        rival="timid",
        head_starts=HeadStarts(player=0, rival=12),
        feat=Feat(Deed.BEST_TURN, least=25),
        hat="propeller",
        colour="white",
        sign="bell",
        marked_banter=N_("They gave me a head start. Please don't catch me!"),
        marked_idea=N_("When you are far behind, dare more."),
        lean=Lean.BOLD,
    ),
    Stall(
        key="lucky-dip",
        marked_title=N_("Lucky Dip"),
        rules=replace(VARIANTS["one-throw-hog"], finish="rounds", rounds=7),
        rival="expert",
        head_starts=HeadStarts(player=0, rival=0),
        feat=Feat(Deed.DICE_BANKED, least=7),
        hat="flower",
        colour="pink",
        sign="laps",
        marked_banter=N_("Seven throws each. Choose your handful with care."),
        marked_idea=N_("Throw few dice to guard a lead, and many to catch up."),
    ),
    Stall(
        key="big-tent",
        marked_title=N_("The Big Tent"),
        rules=replace(VARIANTS["pig"], target=100),
        rival="expert",
        head_starts=HeadStarts(player=0, rival=0),
        feat=Feat(Deed.BEST_TURN, least=30),
        hat="scholar-hat",
        colour="purple",
        sign="cup",
        marked_banter=N_("I have worked out every move. But the dice haven't."),
        marked_idea=N_("Even perfect play loses sometimes."),
    ),
)
BY_KEY = {stall.key: stall for stall in STALLS}
