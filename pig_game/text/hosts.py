"""This module words what the host of a stall says during a game, in its own character."""

from typing import NamedTuple

from pig_game.text.language import N_, _


class _Lines(NamedTuple):
    """These are one character's lines, which are not yet translated."""

    after_its_splat: str
    after_winning: str
    after_losing: str


_LINES = {
    "timid": _Lines(
        after_its_splat=N_("Eek! I knew I should have stopped."),
        after_winning=N_("Oh! Did I win? Do come and play again."),
        after_losing=N_("You won! You were ever so brave."),
    ),
    "steady": _Lines(
        after_its_splat=N_("Oh well. Wipe off the mud, and trot on."),
        after_winning=N_("Slow and steady does it. Another game?"),
        after_losing=N_("Well played! You won fair and square."),
    ),
    "greedy": _Lines(
        after_its_splat=N_("My lovely coins! I only wanted one more!"),
        after_winning=N_("Mine, all mine! Let's play again!"),
        after_losing=N_("You gobbled the lot! Well done!"),
    ),
    "expert": _Lines(
        after_its_splat=N_("Hmm. The right move, but the wrong dice."),
        after_winning=N_("The dice were kind to me. Shall we try again?"),
        after_losing=N_("Splendid! I take my hat off to you."),
    ),
}


def after_its_splat(bot: str) -> str:
    """Return what this kind of computer pig says when it falls in the mud."""
    return _(_LINES[bot].after_its_splat)


def at_the_end(bot: str, has_won: bool) -> str:
    """Return what this kind of computer pig says once it has won or lost."""
    lines = _LINES[bot]
    return _(lines.after_winning if has_won else lines.after_losing)
