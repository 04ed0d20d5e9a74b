"""This module finds the rules under which a game might never end."""

from enum import Enum
from functools import lru_cache

from pig_game.engine.checks import RulesError
from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.seats import Setup
from pig_game.strategy.odds import allowed_dice_counts, is_invented, is_safe, repeats_matter
from pig_game.strategy.typical_roll import TypicalRoll, typical_roll


class Endless(Enum):
    """This is why a game might never end. The values are for programs, and `text` has the rest."""

    NOTHING_TO_HOLD = "no roll scores without forcing another"
    NO_REASON_TO_STOP = "a turn has neither a risk nor a limit"
    ALWAYS_A_TIE = "every turn scores the same"


@lru_cache(maxsize=16)
def why_endless(rules: Rules) -> Endless | None:
    """Return why a game under these rules might never end, or None if it is sure to."""
    if not is_invented(rules):
        return None
    rolls = [typical_roll(rules, dice) for dice in allowed_dice_counts(rules)]
    if not any(roll.can_score_freely for roll in rolls):
        return Endless.NOTHING_TO_HOLD
    if rules.finish == "first":
        return None
    if roll_limit(rules):
        return Endless.ALWAYS_A_TIE if _has_a_sure_top_score(rolls) else None
    if any(roll.is_safe for roll in rolls) or _can_dodge_repeats(rules):
        return Endless.NO_REASON_TO_STOP
    return None


def why_endless_together(rules: Rules) -> Endless | None:
    """Return what `why_endless` does, for All together, in which a tie ends the game."""
    reason = why_endless(rules)
    return None if reason is Endless.ALWAYS_A_TIE else reason


def why_game_is_endless(setup: Setup) -> Endless | None:
    """Return why a game with this set-up might never end, whichever way it is played."""
    return why_endless_together(setup.rules) if setup.together else why_endless(setup.rules)


def check_ends(rules: Rules) -> None:
    """Raise `RulesError` if a game under these rules might never end."""
    if reason := why_endless(rules):
        raise RulesError(f"these rules might never end: {reason.value}")


def _has_a_sure_top_score(rolls: list[TypicalRoll]) -> bool:
    """Say whether one of the rolls always scores the most that any can. All would choose it."""
    top_score = max(roll.most_points for roll in rolls)
    sure_rolls = [
        roll for roll in rolls if roll.is_safe and not (roll.forced.any() or roll.varying)
    ]
    return any(roll.least_points == top_score for roll in sure_rolls)


def _can_dodge_repeats(rules: Rules) -> bool:
    """Say whether a player can alternate two numbers of dice that neither repeat nor lose."""
    if not repeats_matter(rules):
        return False
    safe_counts = [dice for dice in allowed_dice_counts(rules) if is_safe(rules, dice)]
    # The lowest sum of the most dice must be above the highest sum of the fewest.
    return bool(safe_counts) and safe_counts[-1] > safe_counts[0] * rules.sides
