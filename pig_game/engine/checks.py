"""Checks on the settings that other programs hand in."""

from collections.abc import Sequence
from numbers import Integral
from operator import index
from typing import SupportsIndex, TypeGuard


class RulesError(ValueError):
    """A setting has the wrong type or is out of range, or the game might never end."""


def is_whole(value: object, allowed: Sequence[int]) -> TypeGuard[SupportsIndex]:
    """NumPy's integers count. True is one to Python, but nobody means it as a number of dice."""
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) in allowed


def whole(name: str, value: object, allowed: Sequence[int]) -> int:
    """As a plain int, which cannot overflow."""
    if not is_whole(value, allowed):
        wanted = (
            f"a whole number from {allowed[0]} to {allowed[-1]}"
            if isinstance(allowed, range)
            else _either(allowed)
        )
        raise RulesError(f"{name} must be {wanted}, not {value!r}")
    return index(value)


def check_word(name: str, value: object, allowed: Sequence[str]) -> None:
    if not isinstance(value, str) or value not in allowed:
        raise RulesError(f"{name} must be {_either(allowed)}, not {value!r}")


def check_switch(name: str, value: object) -> None:
    if not isinstance(value, bool):
        raise RulesError(f"{name} must be True or False, not {value!r}")


def _either(choices: Sequence[object]) -> str:
    return f"{', '.join(map(repr, choices[:-1]))} or {choices[-1]!r}"
