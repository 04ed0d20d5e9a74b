"""What each award is called, and what it was given for."""

from enum import Enum, auto

from pig_game.text.names import isolated
from pig_game.text.numbers import points


class Prize(Enum):
    BIGGEST_TURN = auto()
    LONGEST_STREAK = auto()
    BIGGEST_COMEBACK = auto()
    BEST_SAVER = auto()
    LUCKIEST = auto()
    WISEST = auto()
    KIND_WORD = auto()  # its amount is the seat, so that no two are alike


_WORDS = {
    Prize.BIGGEST_TURN: ("Biggest turn", "{points}"),
    Prize.LONGEST_STREAK: ("Longest streak", "{amount} good rolls"),
    Prize.BIGGEST_COMEBACK: ("Biggest comeback", "from {amount} behind"),
    Prize.BEST_SAVER: ("Best saver", "banked {amount} times"),
    Prize.LUCKIEST: ("Luckiest", "the kindest dice"),
    Prize.WISEST: ("Wisest", "the best choices"),
}
_KIND_WORDS = (
    ("Good sport", "Well played!"),
    ("Happy trotter", "Good game!"),
    ("Star piglet", "Your day will come!"),
    ("Fine snout", "Great company!"),
    ("Curliest tail", "Nicely done!"),
    ("Loudest oink", "What a cheer!"),
    ("Muddiest boots", "Play again!"),
    ("Best in the barn", "Hooray for you!"),
)


def citation(prize: Prize, amount: int = 0) -> tuple[str, str]:
    """The title, and a line to go under it."""
    title, detail = _KIND_WORDS[amount] if prize is Prize.KIND_WORD else _WORDS[prize]
    return title, detail.format(amount=amount, points=points(amount))


def winners(names: list[str]) -> str:
    match names:
        case [name]:
            return name
        case [one, other]:
            return f"{isolated(one)} and {isolated(other)}"
    return f"{len(names)} tied"
