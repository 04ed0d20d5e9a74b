"""The wait that stops one tap too many from rolling for the next person."""

from pig_game.play.pace import LONG_AGO

# Seconds, at every speed. Both run during the animation, so few people ever meet them.
_AFTER_A_MOVE, _AFTER_A_PRESS = 1.2, 0.6
# For this long the results also outlast a child who taps about once a second.
_TIME_TO_LOOK, _SLOW_TAPPING = 4.0, 1.2


class TurnChangeLockout:
    """Once shut, it opens when the last person's move and the last press are far enough behind."""

    def __init__(self) -> None:
        self.is_open = True
        self.bumped = False
        self._since_move = self._since_press = LONG_AGO
        self._looking = 0.0

    def moved(self) -> None:
        """A person's dice have landed, or they have held."""
        self._since_move = 0

    def press(self) -> None:
        """Note a press, whether it counts or not."""
        self._since_press = 0
        self.bumped = not self.is_open

    def lets_through(self) -> bool:
        """A press. Whatever was rolling a moment ago must not skip the results."""
        self.press()
        return self.is_open

    def shut(self, for_results: bool = False) -> None:
        self.is_open = self.bumped = False
        self._looking = _TIME_TO_LOOK if for_results else 0

    def update(self, dt: float) -> None:
        self._since_move += dt
        self._since_press += dt
        self._looking -= dt

    def try_to_open(self) -> None:
        quiet = _SLOW_TAPPING if self._looking > 0 else _AFTER_A_PRESS
        if self._since_move >= _AFTER_A_MOVE and self._since_press >= quiet:
            self.is_open, self.bumped = True, False
