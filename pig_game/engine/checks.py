"""This module checks the settings that other programs hand in."""

from collections.abc import Sequence
from numbers import Integral
from operator import index
from typing import SupportsIndex, TypeGuard


class IllegalMove(ValueError):
    """The rules do not allow this move now. The message says why."""


class RulesError(ValueError):
    """A setting has the wrong type or is out of range, or the game might never end."""


def is_whole(value: object, allowed: Sequence[int]) -> TypeGuard[SupportsIndex]:
    """Say whether the value is an integer, and one of those allowed.

    NumPy's integers count. True is one to Python, but nobody means it as a number of dice.
    """
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) in allowed


def checked_int(name: str, value: object, allowed: Sequence[int]) -> int:
    """Return an allowed value as a plain int, which cannot overflow, or raise `RulesError`."""
    if is_whole(value, allowed):
        return index(value)
    if isinstance(allowed, range):
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    else:
        wanted = _list_choices(allowed)
    raise RulesError(f"{name} must be {wanted}, not {value!r}")


def check_word(name: str, value: object, allowed: Sequence[str]) -> None:
    """Raise `RulesError` unless the value is one of the allowed strings."""
    if not isinstance(value, str) or value not in allowed:
        raise RulesError(f"{name} must be {_list_choices(allowed)}, not {value!r}")


def check_switch(name: str, value: object) -> None:
    """Raise `RulesError` unless the value is True or False."""
    if not isinstance(value, bool):
        raise RulesError(f"{name} must be True or False, not {value!r}")


def _list_choices(choices: Sequence[object]) -> str:
    """List the choices for an error message, as in "4, 6 or 8"."""
    return f"{', '.join(map(repr, choices[:-1]))} or {choices[-1]!r}"
