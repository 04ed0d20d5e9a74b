"""This module says who is playing, under which rules, and who starts."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pig_game.engine.checks import IllegalMove
from pig_game.engine.dice import Dice
from pig_game.engine.game import Game
from pig_game.engine.moves import AnyMove, Hold, Reseat, Roll
from pig_game.engine.names import numbered_repeats
from pig_game.engine.rules import Rules
from pig_game.engine.together.game import TogetherGame

COLOURS = ("red", "blue", "purple", "pink", "mint", "white", "black", "sky", "orange", "green")
HATS = ("scarf", "cap", "wizard-hat", "bow", "glasses", "chef-hat", "top-hat", "earmuffs")
PRIZE_HATS = (
    "straw-hat", "party-hat", "bobble-hat", "horned-helmet", "cowboy-hat", "flower",
    "pirate-hat", "propeller", "bunny-ears", "sailor-hat", "jester-hat", "scholar-hat",
    "nest-hat", "sleepy-cap", "feather-cap", "umbrella-hat",
)  # fmt: skip
ROLL_OFF_SIDES = 6
BOTS = ("timid", "steady", "greedy", "expert")


@dataclass(frozen=True)
class Seat:
    """A seat is a player at the table. With no `hat` they wear the one for their colour.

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
    given_name: str = ""  # a person's name in English, if the game chose it and nobody typed it

    def __post_init__(self) -> None:
        if not self.hat:
            object.__setattr__(self, "hat", HATS[COLOURS.index(self.colour) % len(HATS)])

    def renamed(self, typed_name: str) -> "Seat":
        """Return the seat with a name that was typed, which no language changes."""
        return replace(self, name=typed_name, given_name="")

    @property
    def dice_colour(self) -> str:
        return "gold" if self.golden_dice else self.colour


@dataclass(frozen=True)
class Setup:
    """A set-up is a game's rules and players. `first` is None until a roll-off settles it."""

    title: str
    rules: Rules
    seats: tuple[Seat, ...]
    first: int | None = None
    real_dice: bool = False
    stall: str | None = None  # the key of the stall, if the game is at the fair
    advised: bool = False  # the owl has been on, at a stall
    variant: str = ""  # the key that its records are kept under
    together: bool = False  # everyone plays each round at once
    one_roll: bool = False  # those who play together all get the same faces

    def __post_init__(self) -> None:
        # Nobody can pick their dice in a throw that is everyone's, and there is one real set.
        together = self.together and not self.rules.pick_dice
        object.__setattr__(self, "together", together)
        object.__setattr__(self, "one_roll", together and (self.one_roll or self.real_dice))

    @property
    def head_starts(self) -> tuple[int, ...]:
        """These are the first scores of those who were there from the start."""
        return tuple(seat.head_start for seat in self.seats if not seat.late)

    def start(
        self, moves: Iterable[AnyMove] = (), seed: int | None = None, dice: Dice | None = None
    ) -> Game:
        """Return a game of taking turns with this set-up, in which `moves` have been played."""
        game = Game(
            self.rules,
            players=len(self.head_starts),
            first=self.first or 0,
            seed=seed,
            head_starts=self.head_starts,
            own_dice=dice,
        )
        for move in moves:
            if isinstance(move, Roll):
                game.roll(move.faces)
            elif isinstance(move, Hold):
                game.hold()
            elif isinstance(move, Reseat):
                game.reseat(move)
            else:
                raise IllegalMove(f"{move} is no move for players who take turns")
        return game

    def start_together(self, moves: Iterable[AnyMove] = ()) -> TogetherGame:
        """Return a game of All together with this set-up, in which `moves` have been played."""
        game = TogetherGame(self.rules, self.head_starts)
        for move in moves:
            if isinstance(move, Roll | Hold):
                raise IllegalMove(f"{move} is no move for players who play all together")
            game.play(move)
        return game


def with_distinct_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Return the seats with repeated names numbered. People keep theirs before computer pigs."""
    people_first = _people_first(seats)
    distinct = numbered_repeats(seats[number].name for number in people_first)
    names = dict(zip(people_first, distinct, strict=True))
    return tuple(replace(seat, name=names[number]) for number, seat in enumerate(seats))


def roll_off(players: int, rng: random.Random) -> list[dict[int, int]]:
    """Roll for who starts, and return each round's faces by seat.

    Those tied for highest go on to the next round.
    """
    rounds = []
    rolling = list(range(players))
    while len(rolling) > 1:
        faces = {seat: rng.choice(range(1, ROLL_OFF_SIDES + 1)) for seat in rolling}
        rounds.append(faces)
        rolling = highest_rollers(faces)
    return rounds


def highest_rollers(faces: dict[int, int]) -> list[int]:
    """Return the seats that rolled the highest face in a round of a roll-off."""
    return [seat for seat, face in faces.items() if face == max(faces.values())]


def seated(seats: Sequence[Seat], rules: Rules) -> tuple[Seat, ...]:
    """Return the seats ready to play, each with a colour and a hat of its own.

    The earlier seat keeps what two have, but people come before computer pigs. A head start is cut
    to less than the target.
    """
    table: dict[int, Seat] = {}
    for number in _people_first(seats):
        seat = with_spares(seats[number], list(table.values()), seats)
        table[number] = replace(seat, head_start=min(seat.head_start, rules.target - 1))
    return tuple(table[number] for number in range(len(seats)))


def with_spares(seat: Seat, before: Sequence[Seat], others: Sequence[Seat] = ()) -> Seat:
    """Return the seat with a spare colour or hat in place of any that a seat `before` it has.

    If possible, the spare is one that none of the `others` wants either.
    """
    colour, hat = seat.colour, seat.hat
    taken_colours = [earlier.colour for earlier in before]
    if colour in taken_colours:
        colour = _spare(COLOURS, taken_colours, wanted=[other.colour for other in others])
    taken_hats = [earlier.hat for earlier in before]
    if hat in taken_hats:
        hat = _spare(HATS, taken_hats, wanted=[other.hat for other in others])
    return replace(seat, colour=colour, hat=hat)


def _spare(choices: Sequence[str], taken: Sequence[str], wanted: Sequence[str]) -> str:
    """Return the least wanted of the choices that are not taken."""
    return min((choice for choice in choices if choice not in taken), key=wanted.count)


def _people_first(seats: Sequence[Seat]) -> list[int]:
    """Return the numbers of the people's seats, and then those of the computer pigs."""
    people = [number for number, seat in enumerate(seats) if not seat.bot]
    bots = [number for number, seat in enumerate(seats) if seat.bot]
    return people + bots
