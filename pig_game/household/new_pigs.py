"""This module chooses a name, a colour and a hat for a new player."""

from collections.abc import Iterator, Sequence
from itertools import count

from pig_game.engine.seats import COLOURS, HATS, Seat
from pig_game.household.roster import namesake_of
from pig_game.text.names import called, named, names_for_new_pigs


def new_person(known: Sequence[Seat], beside: Sequence[Seat]) -> Seat:
    """Return a person in the least worn colour and hat, with a free name and no id yet."""
    # Those who are at the table count many times over, since looking like them matters most.
    others = [*known, *list(beside) * len(COLOURS)]
    colour = _least_worn_colour(others)
    hats_worn = [seat.hat for seat in others]
    pig = Seat("", colour, hat=min(HATS, key=hats_worn.count))
    candidates = (called(pig, name) for name in _names_to_try(colour))
    return next(candidate for candidate in candidates if not namesake_of(candidate, others))


def new_computer_pig(bot: str, beside: Sequence[Seat]) -> Seat:
    """Return a computer pig in the least worn colour, with its usual name and no id yet."""
    unnamed = Seat("", _least_worn_colour(beside), bot)
    return named([*beside, unnamed])[-1]


def _least_worn_colour(seats: Sequence[Seat]) -> str:
    worn = [seat.colour for seat in seats]
    return min(COLOURS, key=worn.count)


def _names_to_try(colour: str) -> Iterator[str]:
    """Yield the colour's name, then the other pigs' names, and then all of them with numbers."""
    names = names_for_new_pigs(colour)
    yield from names
    for number in count(2):
        for name in names:
            yield f"{name} {number}"
