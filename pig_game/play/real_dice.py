"""The faces of real dice, as they are entered."""

from typing import NamedTuple


class Entered(NamedTuple):
    """`first_digit` has been typed, and may be a face or the start of one: 1, or 12."""

    faces: tuple[int, ...] = ()
    first_digit: int = 0

    def __bool__(self) -> bool:
        return bool(self.faces or self.first_digit)

    def erased(self) -> "Entered":
        return Entered(self.faces if self.first_digit else self.faces[:-1])

    def with_face(self, face: int) -> "Entered":
        return Entered((*self.faces, face))

    def typed(self, digit: int, sides: int, dice: int) -> "Entered":
        """It ends with a number that is no face, if that is what was typed."""
        number = 10 * self.first_digit + digit
        if self.first_digit and number > sides and digit and len(self.faces) + 1 < dice:
            return self.with_face(self.first_digit).typed(digit, sides, dice)
        if 0 < 10 * number <= sides:
            return Entered(self.faces, number)
        return self.with_face(number)
