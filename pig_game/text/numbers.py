"""Amounts and chances, as they are said."""

# Six dice land in 46656 ways. Past that, the exact count is no use to anyone.
_COUNTABLE = 6**6
_SLIGHT = 0.005


def points(number: int) -> str:
    return "1 point" if number == 1 else f"{number} points"


def dice(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"


def times(multiplier: int) -> str:
    return {1: "once", 2: "twice"}.get(multiplier, f"{multiplier} times")


def place(number: int) -> str:
    """In the standings, which have eight places at most."""
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(number, f"{number}th")


def odds(some: int, total: int) -> str:
    if total <= _COUNTABLE:
        return f"{some} in {total}"
    if 200 * some < total:
        return "under 1 in 100"
    if 200 * some > 199 * total:
        return "over 99 in 100"
    return f"about {round(100 * some / total)} in 100"


def percent(chance: float, exact: bool = True) -> str:
    """Never 0% or 100% while the game could still turn."""
    if 0 < chance < _SLIGHT:
        return "under 1%"
    if 1 - _SLIGHT <= chance < 1:
        return "over 99%"
    return f"{chance:.0%}" if exact or chance in (0, 1) else f"about {chance:.0%}"
