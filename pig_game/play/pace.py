"""The phases of play, and how long each lasts."""

from enum import Enum, IntEnum, auto

from pig_game.engine.events import Banked, Busted, Event, Scored, Wiped


class Phase(Enum):
    ROLL_OFF = auto()  # everyone's die is in the air
    ROLL_OFF_LANDED = auto()
    ANNOUNCING = auto()  # one pig hops off the stump, and the next hops on
    WAITING = auto()  # for a person to roll or hold
    THINKING = auto()  # a computer player is about to move
    ROLLING = auto()
    ADDING_UP = auto()  # a child is typing the new turn total
    ADDED_UP = auto()  # and has got it right
    SCORING = auto()  # only after a card, or when the points are then banked for the player
    BUSTING = auto()
    WIPING = auto()
    SAVING = auto()  # a life saver is thrown in
    BANKING = auto()
    LAST_ROUND = auto()
    WINNING = auto()
    OVER = auto()


class Splat(IntEnum):
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()


# Seconds at normal speed. The phases that are missing wait for a player, or go by their event.
SECONDS = {
    Phase.ROLL_OFF: 0.75,
    Phase.ROLL_OFF_LANDED: 1.1,
    Phase.ANNOUNCING: 0.4,
    Phase.THINKING: 0.9,
    Phase.ROLLING: 0.75,
    Phase.WIPING: 2.6,
    Phase.SAVING: 0.95,
    Phase.LAST_ROUND: 1.8,
    Phase.WINNING: 2.6,
}
_SPLAT_SECONDS = {Splat.SMALL: 0.8, Splat.MEDIUM: 1.2, Splat.LARGE: 2.0}
SLOWNESS = {"normal": 1.0, "fast": 0.5, "instant": 0.0}

# These are the same at every speed.
TIME_TO_TAKE_BACK = 2.5
AFTER_A_SUM = 1.3
# For this long, an Enter may only be the end of a typed answer.
ENTER_AFTER_A_SUM = 3.0
# Older than any animation.
LONG_AGO = 60.0


def splat_of(outcome: Busted | Wiped, usual_turn: float) -> Splat:
    """In Pig, up to 5 points is small, and 12 or more is large."""
    if isinstance(outcome, Wiped) or outcome.lost > 0.575 * usual_turn:
        return Splat.LARGE
    return Splat.MEDIUM if outcome.lost > 0.275 * usual_turn else Splat.SMALL


def seconds(phase: Phase, event: Event | None, usual_turn: float, rescued: bool) -> float | None:
    """None for a phase that lasts until a player ends it."""
    match event:
        case Busted():
            return _SPLAT_SECONDS[splat_of(event, usual_turn)]
        case Banked():
            return banking_seconds(event, usual_turn, rescued)
        case Scored():
            return 0.55 if event.special or event.must_roll else 0.7
    return SECONDS.get(phase)


def banking_seconds(banked: Banked, usual_turn: float, rescued: bool = False) -> float:
    """After a life saver it is brisk, since the best part is over."""
    return 0.85 if rescued else 0.8 + 0.8 * min(1, banked.points / (1.5 * usual_turn))
