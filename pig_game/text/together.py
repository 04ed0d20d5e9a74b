"""This module words what is said when everyone plays at once."""

from collections.abc import Sequence

from pig_game.engine.rules import Rules
from pig_game.text.language import _
from pig_game.text.names import isolated
from pig_game.text.rules import describe
from pig_game.text.table import wins


def who_won(names: Sequence[str]) -> str:
    """Announce the winner, or those who share the win."""
    if len(names) == 1:
        return wins(names[0])
    if len(names) == 2:
        return _("{one} and {other} win!").format(one=isolated(names[0]), other=isolated(names[1]))
    # Translators: {count} is 3 or more.
    return _("{count} winners!").format(count=len(names))


def round_number(number: int, rounds: int | None) -> str:
    """Say which round it is, and of how many if that is known."""
    if rounds is None:
        return _("Round {round}").format(round=number)
    return _("Round {round} of {rounds}").format(round=number, rounds=rounds)


def press_your_key(name: str) -> str:
    # Translators: Each player chooses a key of the keyboard, with which they will hold.
    return _("{name}, press a key to be yours!").format(name=isolated(name))


def what_the_key_is_for() -> str:
    """Tell a person who is claiming a key that they will hold with it."""
    return _("It will put your points in your bank.")


def key_is_taken(name: str) -> str:
    return _("{name} has that one. Try another!").format(name=isolated(name))


def key_is_needed() -> str:
    """Refuse a key that the table itself uses, such as Space."""
    return _("The game needs that key. Try another!")


def key_is_for_dice() -> str:
    """Refuse a digit, because real dice are entered with those."""
    return _("The numbers are for the dice. Try another key!")


def key_is_a_modifier() -> str:
    # Translators: The player pressed a key such as Shift or Ctrl.
    return _("That key only works with other keys. Try another!")


def use_your_own_key() -> str:
    return _("To hold, press your own key or click your pig")


def too_late_to_hold() -> str:
    # Translators: A player pressed their key to hold after the dice had been thrown.
    return _("Too late! The dice are flying.")


def fullest_bank_wins() -> str:
    """Say what decides a game, in which several can reach the target and towers don't count."""
    return _("The fullest bank wins.")


def describe_together(rules: Rules) -> list[str]:
    """Return the whole of the rules for a beginner, as they are when played all together."""
    sentences = [_("Everyone rolls at once, and holds with their own key.")]
    sentences += describe(rules, for_beginners=True)
    if rules.finish == "first":
        # Translators: This follows "First to 100 wins."
        sentences.append(_("If several get there at once, the fullest bank wins."))
    return sentences


def needs_fixed_dice() -> str:
    """Say why All together cannot be chosen for rules with picked dice."""
    # Translators: All together is the way to play in which nobody waits for a turn.
    return _("In this game each player picks their dice, so it is played in turns.")


def no_sums() -> str:
    """Say that Add it up is not offered in All together."""
    # Translators: "Add it up" is the help in which a child works out each new total.
    return _("Add it up is only for taking turns.")


def real_dice_are_shared() -> str:
    """Say why One roll for all cannot be switched off with real dice."""
    return _("With real dice it is always one roll for all.")


def risks_differ() -> str:
    """Return what the owl says when the pigs' chances of a splat are not all the same."""
    # Translators: The owl says this while a sign above each pig's tray gives its chance of a splat.
    return _("Each pig has its own chance of a splat.")
