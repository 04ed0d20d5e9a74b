"""This module says when each thing happens within an outcome, so that pictures and sounds agree.

Times are in seconds at normal speed, from when the outcome is shown, unless a comment says not.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.events import Banked, Scored
from pig_game.play import pace
from pig_game.play.pace import Splat
from pig_game.play.view import View

# A large splat begins with everything frozen on the bad die.
FREEZE_SECONDS = 0.45

# These count from the start of the fall, which is after any freeze.
TOWER_TOPPLES_AT = 0.15
PIG_HITS_MUD_AT = 0.5
PIG_LAUGHS_AT = 0.9

BANK_CRACKS_AT = 1.35
RACER_SLIDES_BACK_AT = 1.45
RACER_STOPS_SLIDING_AT = 2.45
# After the pips' coins, those of a plus or a steal leave for the tower between these times.
EXTRA_COINS_START_AT = 0.7
EXTRA_COINS_END_AT = 1.3
WHIRLWIND_LIFTS_AT = 0.35
WHIRLWIND_SETS_DOWN_AT = 1.6
# The dice of a second chance slide to the rim of the tray, tip over it, and are tossed back.
DICE_SLIDE_AT = 0.25
DICE_REACH_BRINK_AT = 0.5
DICE_TIP_OVER_AT = 0.78
DICE_CAUGHT_AT = 0.95
DICE_TOSSED_BACK_AT = 1.2
DICE_BACK_IN_HOOF_AT = 1.55
RING_LANDS_AT = 0.3
PIG_BOUNCES_AT = 0.42
HOLD_LOCKS_AT = 0.3
FLIGHT_TO_TOWER_SECONDS = 0.28

# These are shares of a throw. The dice are in the hoof, then in the air, and then on the felt.
DICE_LEAVE_HOOF = 0.19
DICE_HIT_FELT = 0.39

_FLIGHT_TO_BANK_SECONDS = 0.42
_EXTRA_FLIGHT_SECONDS = 0.4
_MOST_COINS_TO_TOWER = 16
_MOST_COINS_TO_BANK = 32


class CoinFlight(NamedTuple):
    """A coin sets off and arrives at these times."""

    leaves: float
    lands: float


class TowerChange(NamedTuple):
    """From this time on, the tower has this many points."""

    at: float
    points: int


def fall_starts_at(splat: Splat | None) -> float:
    return FREEZE_SECONDS if splat is Splat.LARGE else 0


@lru_cache(maxsize=32)
def coin_landings(points: int) -> tuple[float, ...]:
    """Return when each coin of a roll reaches the tower. With many points, one is worth several."""
    coins = max(1, min(points, _MOST_COINS_TO_TOWER))
    gap = min(0.05, 0.24 / coins)
    return tuple(FLIGHT_TO_TOWER_SECONDS + index * gap for index in range(coins))


@lru_cache(maxsize=8)
def extra_flights(points: int) -> tuple[CoinFlight, ...]:
    """Return the flight to the tower of each coin that a card adds to the pips', or steals."""
    coins = min(points, _MOST_COINS_TO_TOWER)
    spread = EXTRA_COINS_END_AT - EXTRA_COINS_START_AT
    starts = (EXTRA_COINS_START_AT + spread * index / coins for index in range(coins))
    return tuple(CoinFlight(start, start + _EXTRA_FLIGHT_SECONDS) for start in starts)


@lru_cache(maxsize=8)
def tower_changes(scored: Scored) -> tuple[TowerChange, ...]:
    """Return each change to the tower as a roll's coins land on it, or are pecked off."""
    if scored.takes_away:
        return _changes(scored.before, scored.points, pace.peck_times(-scored.points))
    from_pips = scored.points - scored.extra
    extra_landings = [flight.lands for flight in extra_flights(scored.extra)]
    return (
        *_changes(scored.before, from_pips, coin_landings(from_pips)),
        *_changes(scored.before + from_pips, scored.extra, extra_landings),
    )


def _changes(before: int, points: int, times: Sequence[float]) -> tuple[TowerChange, ...]:
    """Share out the points among coins that move at these times."""
    return tuple(
        TowerChange(at, before + points * coins // len(times))
        for coins, at in enumerate(times, start=1)
    )


def flights_to_bank(view: View, banked: Banked) -> tuple[CoinFlight, ...]:
    """Return the flight of each coin that is banked, from the first to the last."""
    seconds = pace.banking_seconds(banked, view.usual_turn, view.rescued)
    return _spread_flights(min(banked.points, _MOST_COINS_TO_BANK), seconds)


@lru_cache(maxsize=8)
def _spread_flights(coins: int, seconds: float) -> tuple[CoinFlight, ...]:
    spread = seconds - _FLIGHT_TO_BANK_SECONDS - 0.3
    starts = (0.12 + spread * index / coins for index in range(coins))
    return tuple(CoinFlight(start, start + _FLIGHT_TO_BANK_SECONDS) for start in starts)
