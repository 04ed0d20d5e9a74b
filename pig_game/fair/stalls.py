"""The stalls, in the order of the road. `python -m tests.benchmark stalls` measures each."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.ids import computer_id
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Seat, Setup, seated
from pig_game.engine.variants import VARIANTS
from pig_game.text.names import default_name, named


class Deed(Enum):
    """What a feat counts."""

    BEST_TURN = auto()
    BANKS = auto()
    ROLLS_BANKED = auto()
    SPARED = auto()
    DOUBLES = auto()
    DICE_BANKED = auto()


_FEAT_WORDS = {
    Deed.BEST_TURN: "Bank {} in one turn",
    Deed.BANKS: "Bank {} times",
    Deed.ROLLS_BANKED: "Bank after {} rolls in one turn",
    Deed.SPARED: "Let a life saver keep {} points",
    Deed.DOUBLES: "Roll {} good doubles",
    Deed.DICE_BANKED: "Bank a throw of {} dice",
}


class Lean(Enum):
    """Which way some advice points."""

    CAREFUL = auto()
    BOLD = auto()


class Feat(NamedTuple):
    deed: Deed
    least: int

    @property
    def words(self) -> str:
        return _FEAT_WORDS[self.deed].format(self.least)


@dataclass(frozen=True)
class Stall:
    key: str  # in the store, so never to be changed
    title: str
    rules: Rules
    rival: str
    head_starts: tuple[int, int]  # the player's, and the rival's
    feat: Feat
    hat: str
    colour: str
    sign: str  # what hangs in its window
    banter: str
    idea: str
    lean: Lean | None = None  # of the idea, if it urges one way or the other

    @property
    def host(self) -> Seat:
        """It wears the hat that can be won."""
        rival = Seat("", self.colour, self.rival, self.head_starts[1], hat=self.hat)
        return replace(rival, name=default_name(rival), id=computer_id(self.rival))

    @property
    def variant(self) -> str:
        """The key that records of its rules are kept under."""
        return f"stall:{self.key}"

    def setup(self, player: Seat) -> Setup:
        """A roll-off says who starts, and the dice are the game's own."""
        pair = named((replace(player, head_start=self.head_starts[0]), self.host))
        seats = seated(pair, self.rules)
        return Setup(self.title, self.rules, seats, stall=self.key, variant=self.variant)


def _to(variant: str, target: int) -> Rules:
    return replace(VARIANTS[variant], target=target)


def _only(card: Card, target: int, dice: int = 1, sides: int = 6, max_rolls: int = 0) -> Rules:
    return Rules(
        dice, bad_number=None, target=target, sides=sides, cards=(card,), max_rolls=max_rolls
    )


STALLS = (
    Stall(
        "mud-pie", "Mud Pie", _to("pig", 50), "timid", (10, 0),
        Feat(Deed.BEST_TURN, 12), "straw-hat", "red", "snout-coin",
        "Ooh, is that mud? I never stay up here for long.",
        "Points are only safe once they are in the bank.", Lean.CAREFUL,
    ),
    Stall(
        "sticky-sixes", "Sticky Sixes", _to("sixes-pig", 70), "greedy", (23, 0),
        Feat(Deed.BANKS, 3), "party-hat", "pink", "sack",
        "Hold? Never heard of it. More, more, more!",
        "One more roll, and one more, ends in the mud.", Lean.CAREFUL,
    ),
    Stall(
        "odd-one-out", "Odd One Out", _only(Card("any", (1, 3, 5)), target=30),
        "steady", (9, 0), Feat(Deed.BEST_TURN, 8), "bobble-hat", "orange", "splat",
        "Half my rolls go splat. Dare you roll twice?",
        "The likelier a splat is, the sooner you should hold.", Lean.CAREFUL,
    ),
    Stall(
        "big-handful", "Big Handful", _to("hog", 80), "greedy", (26, 0),
        Feat(Deed.ROLLS_BANKED, 2), "horned-helmet", "green", "handful",
        "Three dice! Three times the points. What could go wrong?",
        "More dice mean more points, and more risk.",
    ),
    Stall(
        "duck-pond", "Duck Pond", Rules(target=70, life_savers=1), "steady", (14, 0),
        Feat(Deed.SPARED, 15), "sailor-hat", "sky", "life-ring",
        "One life saver each. I'm keeping mine for a tall tower.",
        "A life saver is worth most when the tower is tall.",
    ),
    Stall(
        "bank-buster", "Bank Buster", _to("two-dice-pig", 60), "steady", (14, 0),
        Feat(Deed.BEST_TURN, 20), "cowboy-hat", "purple", "broken-bank",
        "Two 1s, and crack goes your piggy bank.",
        "With two 1s about, the bank is at risk too.", Lean.CAREFUL,
    ),
    Stall(
        "double-dare", "Double Dare", _to("big-pig-doubles", 100), "greedy", (18, 0),
        Feat(Deed.DOUBLES, 2), "jester-hat", "mint", "again",
        "A double makes you roll again. I'd have done it anyway!",
        "A bonus is not yours until you can hold.", Lean.CAREFUL,
    ),
    Stall(
        "three-shots", "Three Shots", _only(Card("total", (7,)), dice=2, max_rolls=3, target=80),
        "steady", (10, 0), Feat(Deed.ROLLS_BANKED, 3), "pirate-hat", "black", "bolt",
        "Three rolls at most, and mind the sevens.",
        "Seven is the commonest total of two dice.",
    ),
    Stall(
        "echo-cave", "Echo Cave", _only(Card("repeat"), sides=10, target=120),
        "steady", (8, 0), Feat(Deed.ROLLS_BANKED, 7), "bunny-ears", "blue", "twice",
        "Never the same number twice. Twice. Twice…",
        "The rarer a splat is, the longer you can dare.", Lean.BOLD,
    ),
    Stall(
        "catch-me", "Catch Me", Rules(target=60, finish="equal-turns"), "timid", (0, 12),
        Feat(Deed.BEST_TURN, 25), "propeller", "white", "bell",
        "They gave me a head start. Please don't catch me!",
        "When you are far behind, dare more.", Lean.BOLD,
    ),
    Stall(
        "lucky-dip", "Lucky Dip", replace(VARIANTS["one-throw-hog"], finish="rounds", rounds=7),
        "expert", (0, 0), Feat(Deed.DICE_BANKED, 7), "flower", "pink", "laps",
        "Seven throws each. Choose your handful with care.",
        "Throw few dice to guard a lead, and many to catch up.",
    ),
    Stall(
        "big-tent", "The Big Tent", _to("pig", 100), "expert", (0, 0),
        Feat(Deed.BEST_TURN, 30), "scholar-hat", "purple", "cup",
        "I have worked out every move. But the dice haven't.",
        "Even perfect play loses sometimes.",
    ),
)  # fmt: skip
BY_KEY = {stall.key: stall for stall in STALLS}
