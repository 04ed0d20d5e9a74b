"""This module puts a roll together: how many dice it has, and what real dice showed."""

from pig_game.engine.rules import MAX_DICE, Rules, faces_of
from pig_game.engine.state import State, points_to_win
from pig_game.strategy.payoff import most_to_gain


class NextRoll:
    """A next roll holds the number of dice that a player has picked, and the faces entered so far.

    `first_digit` has been typed, and may be a face or the start of one: 1, or 12. It is 0 when
    there is no such digit.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.dice = rules.dice
        self.faces: tuple[int, ...] = ()
        self.first_digit = 0

    @property
    def is_begun(self) -> bool:
        """This is true once a face, or a digit of one, has been entered."""
        return bool(self.faces or self.first_digit)

    @property
    def is_complete(self) -> bool:
        """This is true once every die has its face."""
        return len(self.faces) >= self.dice

    def could_win(self, state: State) -> bool:
        """Return whether this many dice could win the game for the state's current player."""
        needed = points_to_win(self._rules, state)
        if needed is None:
            return False
        return state.turn_total + most_to_gain(self._rules, state, self.dice) >= needed

    def pick(self, dice: int) -> None:
        """Set the number of dice, if the rules allow it. One die is always left to enter."""
        if self._rules.pick_dice:
            self.dice = max(len(self.faces) + 1, min(MAX_DICE, dice))

    def add_face(self, face: int) -> None:
        self.faces = (*self.faces, face)
        self.first_digit = 0

    def type(self, digit: int) -> None:
        """Take a digit of a face. This may add a number that is not a face of the dice."""
        if self._begins_another_face(digit):
            self.add_face(self.first_digit)
        number = 10 * self.first_digit + digit
        may_have_another_digit = 0 < 10 * number <= self._rules.sides
        if may_have_another_digit:
            self.first_digit = number
        else:
            self.add_face(number)

    def drop_impossible_face(self) -> int | None:
        """Remove the last face and return it, if the dice do not have such a face."""
        if not self.faces or self.faces[-1] in faces_of(self._rules):
            return None
        impossible = self.faces[-1]
        self.faces = self.faces[:-1]
        return impossible

    def erase(self) -> None:
        """Erase the digit that is waiting, or else the last face."""
        if self.first_digit:
            self.first_digit = 0
        else:
            self.faces = self.faces[:-1]

    def clear(self) -> None:
        """Erase all that has been entered."""
        self.faces = ()
        self.first_digit = 0

    def reopen(self, faces: tuple[int, ...]) -> None:
        """Go back to just before the last of these faces was entered."""
        self.dice = len(faces)
        self.faces = faces[:-1]
        self.first_digit = 0

    def _begins_another_face(self, digit: int) -> bool:
        """Return whether the digit is for the next die, as the 5 is in 1, 5 on twelve sides."""
        if not self.first_digit or digit == 0:
            return False
        is_too_big = 10 * self.first_digit + digit > self._rules.sides
        return is_too_big and len(self.faces) + 1 < self.dice
