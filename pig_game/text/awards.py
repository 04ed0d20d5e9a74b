"""This module says what each award is called, and what it was given for."""

from enum import Enum, auto

from pig_game.text.language import N_, _, ngettext
from pig_game.text.numbers import points


class Prize(Enum):
    """A prize is a kind of award that a player can get at the end of a game."""

    # These are for doing more of something than anyone else.
    COMEBACK = auto()
    BIGGEST_TURN = auto()
    BRAVEST = auto()
    WISEST = auto()
    LONGEST_STREAK = auto()
    BEST_SAVER = auto()
    LUCKIEST = auto()
    MUDDIEST = auto()
    # These are for doing it at all.
    WISE = auto()
    GOOD_TURN = auto()
    GOOD_RUN = auto()
    SAVER = auto()
    MUDDY = auto()
    GOOD_SPORT = auto()


_TITLES = {
    Prize.COMEBACK: N_("Comeback"),
    Prize.BIGGEST_TURN: N_("Biggest turn"),
    Prize.BRAVEST: N_("Bravest"),
    Prize.WISEST: N_("Wisest"),
    Prize.LONGEST_STREAK: N_("Hot streak"),
    Prize.BEST_SAVER: N_("Best saver"),
    Prize.LUCKIEST: N_("Luckiest"),
    Prize.MUDDIEST: N_("Mud lover"),
    Prize.WISE: N_("Wise pig"),
    Prize.GOOD_TURN: N_("Good turn"),
    Prize.GOOD_RUN: N_("Good run"),
    # Translators: An award for a player who often banked points.
    Prize.SAVER: N_("Saver"),
    # Translators: An award for a player who fell in the mud.
    Prize.MUDDY: N_("Splasher"),
    Prize.GOOD_SPORT: N_("Good sport"),
}


def citation(prize: Prize, amount: int = 0) -> tuple[str, str]:
    """Return the title of an award, and a line to go under it."""
    return _(_TITLES[prize]), _reason(prize, amount).format(amount=amount)


def _reason(prize: Prize, amount: int) -> str:
    """Return the message that says what an award is for, with `{amount}` still to be filled in."""
    match prize:
        case Prize.COMEBACK:
            # Translators: The winner was once this many points behind. Room is tight.
            return _("from {amount} behind")
        case Prize.BIGGEST_TURN | Prize.GOOD_TURN:
            return points(amount)
        case Prize.BRAVEST:
            return ngettext("{amount} roll in a turn", "{amount} rolls in a turn", amount)
        case Prize.WISEST:
            return _("the best choices")
        case Prize.LONGEST_STREAK | Prize.GOOD_RUN:
            return ngettext("{amount} good roll", "{amount} good rolls", amount)
        case Prize.BEST_SAVER | Prize.SAVER:
            return ngettext("banked {amount} time", "banked {amount} times", amount)
        case Prize.LUCKIEST:
            return _("the kindest dice")
        case Prize.MUDDIEST:
            return ngettext("{amount} fine splat", "{amount} fine splats", amount)
        case Prize.WISE:
            return _("the owl agrees")
        case Prize.MUDDY:
            return _("came up laughing")
        case Prize.GOOD_SPORT:
            return _("cheered to the end")
