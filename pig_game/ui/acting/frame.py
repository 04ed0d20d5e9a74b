"""This module works out what one frame of the table shows, from a view and the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pig_game.engine.cards import Card
from pig_game.engine.events import Banked, Busted, Dared, Outcome, Scored, Swapped, Wiped
from pig_game.engine.seats import Seat
from pig_game.engine.state import has_a_roll_that_counts
from pig_game.play.pace import LONG_AGO_SECONDS, Splat
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.acting import timing
from pig_game.ui.effects import Act, effect_look
from pig_game.ui.render.easing import progress, smooth
from pig_game.ui.sprites.dice import Die

_EYES_OPEN_TIME = 1.0  # nobody is blinking when the clock says this
_VARIATIONS = 3


@dataclass(frozen=True)
class TableFrame:
    """A frame is all that is needed to draw the table once."""

    view: View
    clock: float  # drives whatever moves by itself
    reduced_motion: bool = False
    seconds_asleep: float | None = None  # None while everyone is awake

    @cached_property
    def time(self) -> float:
        """This is the clock, except that it stands still at the start of a large splat."""
        if self.splat is Splat.LARGE and self.view.age < timing.FREEZE_SECONDS:
            return self.clock - self.view.age
        return self.clock

    @property
    def is_asleep(self) -> bool:
        return self.seconds_asleep is not None

    @cached_property
    def act(self) -> Act | None:
        """The latest outcome is played out in this way, if a card caused it."""
        card = acted_card(self.view)
        return effect_look(card).act if card else None

    @cached_property
    def splat(self) -> Splat | None:
        """The latest outcome was a splat of this size, if it was one at all."""
        outcome = self.view.outcome
        if isinstance(outcome, Busted | Wiped):
            return self.view.splat_of(outcome)
        return None

    @property
    def fall_age(self) -> float:
        """The pig lost its footing this many seconds ago."""
        return self.view.age - timing.fall_starts_at(self.splat)

    @property
    def die(self) -> Die:
        """The current player throws dice like this one."""
        return Die(self.view.seat.dice_colour, self.view.setup.rules.sides)

    @property
    def variation(self) -> int:
        """This picks among the versions of an animation, so that they take turns."""
        return variation_of(self.view.landed[-1].number) if self.view.landed else 0

    @property
    def ending(self) -> Outcome | None:
        """This outcome is ending the turn of the pig on the stump, if any is."""
        return self.view.outcome if self.view.turn_ending else None

    @property
    def scoring(self) -> Scored | None:
        """This is the latest outcome, if it is a score in a turn that is still going on."""
        outcome = self.view.outcome
        return (
            outcome
            if isinstance(outcome, Scored) and has_a_roll_that_counts(self.view.state)
            else None
        )

    @property
    def is_falling(self) -> bool:
        """A splat is ending the turn of the pig on the stump."""
        return isinstance(self.ending, Busted | Wiped)

    @cached_property
    def stake(self) -> int:
        """The tower has this many points, which changes as coins land on it and leave it."""
        view, ending = self.view, self.ending
        if self.scoring:
            changes = timing.tower_changes(self.scoring)
            so_far = [change.points for change in changes if change.at <= view.age]
            return so_far[-1] if so_far else self.scoring.before
        if isinstance(ending, Banked):
            departures = [flight.leaves for flight in timing.flights_to_bank(view, ending)]
            return ending.points - _points_moved(ending.points, departures, view.age)
        if isinstance(ending, Busted | Wiped) and self.fall_age < timing.TOWER_TOPPLES_AT:
            return ending.stake
        return view.state.turn_total

    def shown_score(self, seat: int) -> float:
        """Return a player's banked points, which may be on the way from one number to the next."""
        view, outcome = self.view, self.view.outcome
        score = view.state.scores[seat]
        if isinstance(outcome, Banked) and outcome.player == seat:
            flights = timing.flights_to_bank(view, outcome)
            arrived = progress(view.age, flights[0].lands - 0.05, flights[-1].lands)
            return score - outcome.points * (1 - arrived)
        if isinstance(outcome, Wiped) and outcome.player == seat:
            lost = progress(view.age, timing.RACER_SLIDES_BACK_AT, timing.RACER_STOPS_SLIDING_AT)
            return outcome.banked * (1 - smooth(lost))
        if isinstance(outcome, Scored) and outcome.robbed == seat:
            stolen = progress(view.age, timing.EXTRA_COINS_START_AT, timing.EXTRA_COINS_END_AT)
            return score + outcome.extra * (1 - smooth(stolen))
        if isinstance(outcome, Swapped) and view.age < timing.WHIRLWIND_SETS_DOWN_AT:
            partners = {outcome.player: outcome.rival, outcome.rival: outcome.player}
            return view.state.scores[partners.get(seat, seat)]
        return score


def motionless_frame(view: View, asleep: bool = False) -> TableFrame:
    """Return a frame for reduced motion, in which every animation is over."""
    return TableFrame(
        replace(view, age=LONG_AGO_SECONDS, turn_age=LONG_AGO_SECONDS),
        clock=_EYES_OPEN_TIME,
        reduced_motion=True,
        seconds_asleep=LONG_AGO_SECONDS if asleep else None,
    )


def acted_card(view: View) -> Card | None:
    """Return the card that caused the latest outcome, if the table acts out its effect."""
    # While a sum is being asked, the last throw has landed but has no outcome yet.
    throws = view.landed[:-1] if view.question else view.landed
    if not throws or not isinstance(view.outcome, Scored | Swapped | Dared | Busted | Wiped):
        return None
    card = throws[-1].card
    if card is None or effect_look(card).is_ordinary(card):
        return None
    return card


def playing_seat(view: View) -> int | None:
    """Return whose turn it is, or None during the roll-off, which must not give that away."""
    return None if view.rolling_off else view.state.current


def variation_of(throw_number: int) -> int:
    """Return which version of an animation follows this throw."""
    return throw_number % _VARIATIONS


def colour_of(seat: Seat) -> str:
    return theme.PLAYER_COLOURS[seat.colour].colour


def _points_moved(points: int, coin_times: Sequence[float], age: float) -> int:
    """Return the share of the points that is carried by the coins whose time has come."""
    coins_moved = len([time for time in coin_times if time <= age])
    return points * coins_moved // len(coin_times)
