"""Rules under which a game might never end."""

from enum import Enum
from functools import lru_cache

import numpy as np

from pig_game.engine.checks import RulesError
from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import all_counts, is_invented, is_safe, repeats_matter
from pig_game.strategy.typical_roll import typical_roll


class Endless(Enum):
    """The values are for programs. What the game itself says is in `text`."""

    NOTHING_TO_HOLD = "no roll scores without forcing another"
    NO_REASON_TO_STOP = "a turn has neither a risk nor a limit"
    ALWAYS_A_TIE = "every turn scores the same"


@lru_cache(maxsize=16)
def why_endless(rules: Rules) -> Endless | None:
    if not is_invented(rules):
        return None
    rolls = [typical_roll(rules, dice) for dice in all_counts(rules)]
    if not any(roll.free.any() for roll in rolls):
        return Endless.NOTHING_TO_HOLD
    if rules.finish == "first":
        return None
    safe = [roll for roll in rolls if not (roll.bust or roll.wipe)]
    if not roll_limit(rules):
        return Endless.NO_REASON_TO_STOP if safe or _dodges_repeats(rules) else None
    # Where dice are picked, everyone would take a sure score that nothing can beat.
    most = max(np.flatnonzero(roll.free + roll.forced).max(initial=0) for roll in rolls)
    sure = (roll for roll in safe if not roll.forced.any())
    return Endless.ALWAYS_A_TIE if any(np.flatnonzero(r.free)[0] == most for r in sure) else None


def check_ends(rules: Rules) -> None:
    if reason := why_endless(rules):
        raise RulesError(f"these rules might never end: {reason.value}")


def _dodges_repeats(rules: Rules) -> bool:
    """Whether a player can pick, by turns, two numbers of dice that can neither repeat nor lose."""
    safe = [dice for dice in all_counts(rules) if is_safe(rules, dice)] * repeats_matter(rules)
    return bool(safe) and safe[-1] > safe[0] * rules.sides
