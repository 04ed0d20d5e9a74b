"""The wait that stops one tap too many from rolling for the next person."""

from pig_game.play.pace import HANDS_OFF


class Gate:
    """Once shut, it opens when it is needed and nobody has pressed for HANDS_OFF seconds."""

    def __init__(self) -> None:
        self.is_open = True
        self.bumped = False
        self._quiet = HANDS_OFF

    def press(self) -> None:
        """Note a press, whether it counts or not."""
        self._quiet = 0
        self.bumped = not self.is_open

    def shut(self) -> None:
        self.is_open = self.bumped = False

    def update(self, dt: float) -> None:
        self._quiet += dt

    def try_to_open(self) -> bool:
        if self._quiet >= HANDS_OFF:
            self.is_open, self.bumped = True, False
        return self.is_open
