"""This module names the phases of play, and says how long each lasts."""

from enum import Enum, IntEnum, auto

from pig_game.engine.events import Banked, Busted, Event, Scored, Wiped


class Phase(Enum):
    """A phase is what the table is showing or waiting for."""

    ROLL_OFF = auto()  # everyone's die is in the air
    ROLL_OFF_LANDED = auto()
    ANNOUNCING = auto()  # one pig hops off the stump, and the next hops on
    WAITING = auto()  # for a person to roll or hold
    THINKING = auto()  # a computer player is about to move
    ROLLING = auto()
    ADDING_UP = auto()  # a child is typing the new turn total
    ADDED_UP = auto()  # and has got it right
    SCORING = auto()  # only after a card, or when the points are then banked for the player
    SWAPPING = auto()
    DARING = auto()  # a person's lasts until they say that it is done
    CATCHING = auto()  # a second chance hands the dice back
    SKIPPING = auto()  # a pig sleeps through its turn
    BUSTING = auto()
    WIPING = auto()
    SAVING = auto()  # a life saver is thrown in
    BANKING = auto()
    LAST_ROUND = auto()
    WINNING = auto()
    OVER = auto()


class Splat(IntEnum):
    """A splat is as large as the loss that it stands for."""

    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()


# These are at normal speed. A phase that is missing waits for a player, or goes by its event.
SECONDS = {
    Phase.ROLL_OFF: 0.75,
    Phase.ROLL_OFF_LANDED: 1.1,
    Phase.ANNOUNCING: 0.4,
    Phase.THINKING: 0.9,
    Phase.ROLLING: 0.75,
    Phase.SWAPPING: 2.0,
    Phase.DARING: 3.0,
    Phase.CATCHING: 1.7,
    Phase.SKIPPING: 2.0,
    Phase.WIPING: 2.6,
    Phase.SAVING: 0.95,
    Phase.LAST_ROUND: 1.8,
    Phase.WINNING: 2.6,
}
_SPLAT_SECONDS = {Splat.SMALL: 0.8, Splat.MEDIUM: 1.2, Splat.LARGE: 2.0}
_CARD_SCORE_SECONDS = 0.55
_PLAIN_SCORE_SECONDS = 0.7
_EXTRA_COINS_SECONDS = 1.4
_STEALING_SECONDS = 1.8
_SHORTEST_BANKING_SECONDS = 0.8
_MOST_EXTRA_BANKING_SECONDS = 0.8
_RESCUED_BANKING_SECONDS = 0.85

AFTER_THE_LAST_PECK_SECONDS = 0.35
_FIRST_PECK_AT = 0.6
_SECONDS_BETWEEN_PECKS = 0.3
_MOST_SECONDS_PECKING = 2.0
_MOST_PECKS = 10

# Each speed multiplies the seconds above by this much.
SLOWNESS = {"normal": 1.0, "fast": 0.5, "instant": 0.0}

# These seconds are the same at every speed.
TAKE_BACK_SECONDS = 2.5
ADDED_UP_SECONDS = 1.3
# Something this many seconds old is older than any animation.
LONG_AGO_SECONDS = 60.0

# These are points, as a ratio to a usual turn. In Pig, 6 is a medium splat and 12 is a large one.
_MEDIUM_SPLAT_RATIO = 0.275
_LARGE_SPLAT_RATIO = 0.575
_LONGEST_BANKING_RATIO = 1.5


def splat_of(outcome: Busted | Wiped, usual_turn: float) -> Splat:
    """Return the size of the splat that shows a loss."""
    if isinstance(outcome, Wiped) or outcome.lost > _LARGE_SPLAT_RATIO * usual_turn:
        return Splat.LARGE
    if outcome.lost > _MEDIUM_SPLAT_RATIO * usual_turn:
        return Splat.MEDIUM
    return Splat.SMALL


def seconds(phase: Phase, event: Event | None, usual_turn: float, rescued: bool) -> float | None:
    """Return how long a phase lasts at normal speed, or None if it waits for a player."""
    match event:
        case Busted():
            return _SPLAT_SECONDS[splat_of(event, usual_turn)]
        case Banked():
            return banking_seconds(event, usual_turn, rescued)
        case Scored():
            return _scoring_seconds(event)
    return SECONDS.get(phase)


def _scoring_seconds(scored: Scored) -> float:
    if scored.takes_away:
        return peck_times(-scored.points)[-1] + AFTER_THE_LAST_PECK_SECONDS
    if scored.robbed is not None:
        return _STEALING_SECONDS
    if scored.extra:
        return _EXTRA_COINS_SECONDS
    return _CARD_SCORE_SECONDS if scored.special or scored.must_roll else _PLAIN_SCORE_SECONDS


def banking_seconds(banked: Banked, usual_turn: float, rescued: bool = False) -> float:
    """Return how long banking lasts at normal speed, which is longer for more points."""
    if rescued:
        # The life saver was the best part, so what follows is brisk.
        return _RESCUED_BANKING_SECONDS
    size = min(1, banked.points / (_LONGEST_BANKING_RATIO * usual_turn))
    return _SHORTEST_BANKING_SECONDS + _MOST_EXTRA_BANKING_SECONDS * size


def peck_times(points: int) -> tuple[float, ...]:
    """Return when a hen pecks to take these points. With many, a peck is worth several.

    She pecks once even if there is nothing to take.
    """
    pecks = max(1, min(points, _MOST_PECKS))
    gap = min(_SECONDS_BETWEEN_PECKS, _MOST_SECONDS_PECKING / pecks)
    return tuple(_FIRST_PECK_AT + index * gap for index in range(pecks))
