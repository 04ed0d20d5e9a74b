"""Who is playing, under which rules, and who starts."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from pig_game.engine.dice import Dice
from pig_game.engine.game import Game
from pig_game.engine.moves import Hold, Move, Roll
from pig_game.engine.names import told_apart
from pig_game.engine.rules import Rules

COLOURS = ("red", "blue", "purple", "pink", "mint", "white", "black", "sky", "orange", "green")
HATS = ("scarf", "cap", "wizard-hat", "bow", "glasses", "chef-hat", "top-hat", "earmuffs")
PRIZE_HATS = (
    "straw-hat", "party-hat", "bobble-hat", "horned-helmet", "cowboy-hat", "flower",
    "pirate-hat", "propeller", "bunny-ears", "sailor-hat", "jester-hat", "scholar-hat",
)  # fmt: skip
ROLL_OFF_SIDES = 6
BOTS = ("timid", "steady", "greedy", "expert")


@dataclass(frozen=True)
class Seat:
    """A player as they sit at the table. With no `hat` they wear the one for their colour.

    Records are kept under `id`. A seat with none, such as a forgotten person's, earns no records.
    """

    name: str
    colour: str
    bot: str | None = None
    head_start: int = 0
    adds_up: bool = False
    hat: str = ""
    reads_aloud: bool = False
    golden_dice: bool = False
    late: bool = False  # it was taken in the middle of the game
    crowned: bool = False  # today's leader; never stored
    id: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "hat", self.hat or HATS[COLOURS.index(self.colour) % len(HATS)])

    @property
    def dice_colour(self) -> str:
        return "gold" if self.golden_dice else self.colour


@dataclass(frozen=True)
class Setup:
    """The rules and the players. `first` is None until a roll-off settles it."""

    title: str
    rules: Rules
    seats: tuple[Seat, ...]
    first: int | None = None
    real_dice: bool = False
    stall: str | None = None  # at the fair
    advised: bool = False  # the owl has been on, at a stall
    variant: str = ""  # the key that its records are kept under

    def start(
        self, moves: Iterable[Move] = (), seed: int | None = None, dice: Dice | None = None
    ) -> Game:
        """A game with this set-up, played as far as `moves`."""
        head_starts = [seat.head_start for seat in self.seats if not seat.late]
        game = Game(
            self.rules,
            len(head_starts),
            self.first or 0,
            seed,
            head_starts=head_starts,
            own_dice=dice,
        )
        for move in moves:
            if isinstance(move, Roll):
                game.roll(move.faces)
            elif isinstance(move, Hold):
                game.hold()
            else:
                game.reseat(move)
        return game


def with_distinct_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Number the repeats. A person keeps a name that a computer pig has too."""
    people_first = sorted(range(len(seats)), key=lambda number: bool(seats[number].bot))
    distinct = told_apart(seats[number].name for number in people_first)
    names = dict(zip(people_first, distinct, strict=True))
    return tuple(replace(seat, name=names[number]) for number, seat in enumerate(seats))


def roll_off(players: int, dice: random.Random) -> list[dict[int, int]]:
    """Each round's faces by seat. Those tied for highest go on to the next round."""
    rounds = []
    rolling = list(range(players))
    while len(rolling) > 1:
        faces = {seat: dice.choice(range(1, ROLL_OFF_SIDES + 1)) for seat in rolling}
        rounds.append(faces)
        rolling = highest(faces)
    return rounds


def highest(faces: dict[int, int]) -> list[int]:
    return [seat for seat, face in faces.items() if face == max(faces.values())]


def seated(seats: Sequence[Seat], rules: Rules) -> tuple[Seat, ...]:
    """As they will play: each in a colour and a hat of their own, and none already home.

    The earlier seat keeps what two have, but people come before computer pigs.
    """
    table: dict[int, Seat] = {}
    for number in sorted(range(len(seats)), key=lambda number: bool(seats[number].bot)):
        seat = with_spares(seats[number], list(table.values()), seats)
        table[number] = replace(seat, head_start=min(seat.head_start, rules.target - 1))
    return tuple(table[number] for number in range(len(seats)))


def with_spares(seat: Seat, before: Sequence[Seat], others: Sequence[Seat] = ()) -> Seat:
    """A spare is one that none of the `others` wants either, if there is such a one."""

    def own(choices: Sequence[str], of: Callable[[Seat], str]) -> str:
        taken = [*map(of, before)]
        spares = (choice for choice in choices if choice not in taken)
        return min(spares, key=[*map(of, others)].count) if of(seat) in taken else of(seat)

    return replace(seat, colour=own(COLOURS, lambda s: s.colour), hat=own(HATS, lambda s: s.hat))
