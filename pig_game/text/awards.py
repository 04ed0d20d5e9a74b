"""What each award is called, and what it was given for."""

from enum import Enum, auto

from pig_game.text.numbers import points


class Prize(Enum):
    # For doing more of something than anyone else
    COMEBACK = auto()
    BIGGEST_TURN = auto()
    BRAVEST = auto()
    WISEST = auto()
    LONGEST_STREAK = auto()
    BEST_SAVER = auto()
    LUCKIEST = auto()
    MUDDIEST = auto()
    # For doing it at all
    WISE = auto()
    GOOD_TURN = auto()
    GOOD_RUN = auto()
    SAVER = auto()
    MUDDY = auto()
    GOOD_SPORT = auto()


_WORDS = {
    Prize.COMEBACK: ("Comeback", "from {amount} behind"),
    Prize.BIGGEST_TURN: ("Biggest turn", "{points}"),
    Prize.BRAVEST: ("Bravest", "{amount} rolls in a turn"),
    Prize.WISEST: ("Wisest", "the best choices"),
    Prize.LONGEST_STREAK: ("Hot streak", "{amount} good rolls"),
    Prize.BEST_SAVER: ("Best saver", "banked {amount} times"),
    Prize.LUCKIEST: ("Luckiest", "the kindest dice"),
    Prize.MUDDIEST: ("Mud lover", "{amount} fine splats"),
    Prize.WISE: ("Wise pig", "the owl agrees"),
    Prize.GOOD_TURN: ("Good turn", "{points}"),
    Prize.GOOD_RUN: ("Good run", "{amount} good rolls"),
    Prize.SAVER: ("Saver", "banked {amount} times"),
    Prize.MUDDY: ("Splasher", "came up laughing"),
    Prize.GOOD_SPORT: ("Good sport", "cheered to the end"),
}


def citation(prize: Prize, amount: int = 0) -> tuple[str, str]:
    """The title, and a line to go under it."""
    title, detail = _WORDS[prize]
    return title, detail.format(amount=amount, points=points(amount))
