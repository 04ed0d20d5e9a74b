"""One frame of the table, and when each thing happens within a moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pig_game.engine.events import Banked, Busted, Outcome, Scored, Wiped
from pig_game.play import pace
from pig_game.play.pace import LONG_AGO, Splat
from pig_game.play.view import View
from pig_game.ui.render.easing import progress, smooth
from pig_game.ui.sprites.dice import Die

# Seconds. A large splat begins with everything frozen on the bad die.
FREEZE = 0.45
TOPPLE, IMPACT = 0.15, 0.5  # from the start of the fall
CRACK, SLIDE = 1.35, (1.45, 2.45)  # from the start of a wipe
COIN_FLIGHT = 0.28
RING_LANDS, BOUNCES = 0.3, 0.42  # from a life saver being spent
LOCKED = 0.3  # from a double that forces a roll

_STANDING_STILL = 1.0  # a time at which all eyes are open
_MOST_FLYING = 16
_POUR_FLIGHT = 0.42


@dataclass(frozen=True)
class TableFrame:
    view: View
    clock: float  # for whatever moves by itself
    reduced_motion: bool = False  # motion is reduced
    asleep: float | None = None  # seconds since everyone began to doze

    @cached_property
    def time(self) -> float:
        frozen = self.splat is Splat.LARGE and self.view.age < FREEZE
        return self.clock - self.view.age * frozen

    @cached_property
    def splat(self) -> Splat | None:
        """The size of the latest moment, if it was one."""
        outcome = self.view.outcome
        if isinstance(outcome, Busted | Wiped):
            return pace.splat_of(outcome, self.view.usual_turn)
        return None

    @property
    def fall(self) -> float:
        """Seconds since the pig lost its footing."""
        return self.view.age - FREEZE * (self.splat is Splat.LARGE)

    @property
    def die(self) -> Die:
        """That of the player whose turn it is."""
        return Die(self.view.seat.dice_colour, self.view.setup.rules.sides)

    @property
    def version(self) -> int:
        """Big moments come in three, which take turns."""
        return self.view.landed[-1].number % 3 if self.view.landed else 0

    @property
    def ending(self) -> Outcome | None:
        """What is ending the turn of the pig on the stump."""
        return self.view.outcome if self.view.turn_ending else None

    @cached_property
    def stake(self) -> int:
        """The points on the tower, which changes as coins land on it and leave it."""
        view, outcome = self.view, self.view.outcome
        if isinstance(outcome, Scored) and view.state.turn_total:
            return outcome.before + _counted(outcome.points, landings(outcome.points), view.age)
        match self.ending:
            case Banked(points=points) as banked:
                leaving = [start for start, _ in pourings(banked, view.usual_turn, view.rescued)]
                return points - _counted(points, leaving, view.age)
            case Busted() | Wiped() as lost if self.fall < TOPPLE:
                return lost.stake
        return view.state.turn_total

    def banked(self, seat: int) -> float:
        """A score on its way from one number to the next."""
        view, outcome = self.view, self.view.outcome
        score = view.state.scores[seat]
        if isinstance(outcome, Banked) and outcome.player == seat:
            coins = pourings(outcome, view.usual_turn, view.rescued)
            return score - outcome.points * (
                1 - progress(view.age, coins[0][1] - 0.05, coins[-1][1])
            )
        if isinstance(outcome, Wiped) and outcome.player == seat:
            return outcome.banked * (1 - smooth(progress(view.age, *SLIDE)))
        return score


def motionless_frame(view: View, asleep: bool = False) -> TableFrame:
    """For reduced motion: every moment is over, and everyone stands straight."""
    view = replace(view, age=LONG_AGO, turn_age=LONG_AGO)
    return TableFrame(view, _STANDING_STILL, True, LONG_AGO if asleep else None)


@lru_cache(maxsize=32)
def landings(points: int) -> tuple[float, ...]:
    """When each coin of a roll reaches the tower. Past a dozen or so, each stands for several."""
    coins = min(points, _MOST_FLYING)
    gap = min(0.05, 0.24 / coins)
    return tuple(COIN_FLIGHT + number * gap for number in range(coins))


@lru_cache(maxsize=8)
def pourings(banked: Banked, usual_turn: float, rescued: bool) -> tuple[tuple[float, float], ...]:
    """When each coin leaves the tower, and when it drops into the bank."""
    coins = min(banked.points, 2 * _MOST_FLYING)
    spread = pace.banking_seconds(banked, usual_turn, rescued) - _POUR_FLIGHT - 0.3
    starts = (0.12 + spread * number / coins for number in range(coins))
    return tuple((start, start + _POUR_FLIGHT) for start in starts)


def _counted(points: int, times: Sequence[float], age: float) -> int:
    return points * sum(time <= age for time in times) // len(times)
