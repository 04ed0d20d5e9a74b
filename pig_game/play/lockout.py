"""This module has the wait that stops one tap too many from rolling for the next person."""

from pig_game.play.pace import LONG_AGO_SECONDS

# These are the same at every speed. Both run during the animation, so few people ever meet them.
_AFTER_A_MOVE_SECONDS = 1.2
_AFTER_A_PRESS_SECONDS = 0.6
# When the results first appear, they also outlast a child who taps about once a second.
_LOOK_AT_RESULTS_SECONDS = 4.0
_AFTER_A_SLOW_TAP_SECONDS = 1.2

_UNKNOWN_SEAT = -1


class TurnChangeLockout:
    """A lockout ignores presses until the last move and the last press are far enough behind.

    `ignored_a_press` covers the time since it last shut. `last_person` is the seat of the
    person who moved last, or None if nobody can still be tapping.
    """

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Open, and forget every move and press."""
        self.is_open = True
        self.ignored_a_press = False
        self.last_person: int | None = None
        self._seconds_since_move = LONG_AGO_SECONDS
        self._seconds_since_press = LONG_AGO_SECONDS
        self._seconds_since_early_roll = LONG_AGO_SECONDS
        self._seconds_left_to_look = 0.0

    def expect_stray_presses(self) -> None:
        """Guard the first turn, since whoever asked for a rematch may still be tapping."""
        self.last_person = _UNKNOWN_SEAT
        self.press()

    def moved(self) -> None:
        """Note that a person's move has just ended."""
        self._seconds_since_move = 0

    def dice_landed(self, seat: int) -> None:
        """Note that a seat's dice have landed, which ends a move if a person rolled them."""
        if seat == self.last_person:
            self.moved()

    def press(self) -> None:
        """Note a press, whether it counts or not."""
        self._seconds_since_press = 0
        self.ignored_a_press = not self.is_open

    def lets_through(self) -> bool:
        """Note a press, and return whether it counts."""
        self.press()
        return self.is_open

    def rolled_too_early(self) -> None:
        """Note a press of Roll that came before anything was waiting for it."""
        self._seconds_since_early_roll = 0

    @property
    def is_drumming(self) -> bool:
        """This is true while a press of Roll would be only one more in a run of early ones."""
        return self._seconds_since_early_roll < _AFTER_A_PRESS_SECONDS

    def pass_to(self, seat: int) -> None:
        """Give the keys to the person in this seat, after a wait if someone else had them."""
        if self.last_person is not None and self.last_person != seat:
            self.shut()
            self.try_to_open()

    def shut(self, for_results: bool = False) -> None:
        """Ignore presses until `try_to_open` succeeds."""
        self.is_open = False
        self.ignored_a_press = False
        self._seconds_left_to_look = _LOOK_AT_RESULTS_SECONDS if for_results else 0

    def update(self, dt: float) -> None:
        self._seconds_since_move += dt
        self._seconds_since_press += dt
        self._seconds_since_early_roll += dt
        self._seconds_left_to_look -= dt

    def try_to_open(self) -> None:
        """Open if it has been quiet for long enough."""
        is_looking = self._seconds_left_to_look > 0
        quiet = _AFTER_A_SLOW_TAP_SECONDS if is_looking else _AFTER_A_PRESS_SECONDS
        if self._seconds_since_move >= _AFTER_A_MOVE_SECONDS and self._seconds_since_press >= quiet:
            self.is_open = True
            self.ignored_a_press = False
