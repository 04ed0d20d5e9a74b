"""This module holds a game that is being played all together: the rules, the dice and the log."""

from pig_game.engine.dice import Dice
from pig_game.engine.moves import Reseat, RollTogether, TogetherMove
from pig_game.engine.rules import Rules
from pig_game.engine.state import opening
from pig_game.engine.together.state import TogetherState, with_everyone_in
from pig_game.engine.together.step import TogetherStep, step_together


class TogetherGame:
    """This is a game of All together. A refused move raises `IllegalMove` and changes nothing."""

    def __init__(self, rules: Rules, head_starts: tuple[int, ...]) -> None:
        life_savers = opening(rules, head_starts, first=0).life_savers
        self.rules = rules
        self.log: tuple[TogetherStep, ...] = ()
        self.state = with_everyone_in(TogetherState(head_starts, life_savers=life_savers))

    def play(self, move: TogetherMove) -> TogetherStep:
        """Make a move, and add it to the log."""
        step = step_together(self.rules, self.state, move)
        self.log = (*self.log, step)
        self.state = step.after
        return step

    def reseat(self, move: Reseat) -> TogetherStep:
        """Let someone leave, join or hand over their seat."""
        return self.play(move)

    def next_throw(self, dice: Dice, one_roll: bool) -> RollTogether:
        """Return the move that these dice make next: a roll for each who is in, or one for all."""
        each = self.rules.dice
        count = each if one_roll else each * len(self.state.turns)
        faces = dice(len(self.log), count, self.rules.sides)
        return RollTogether(tuple(tuple(faces[at : at + each]) for at in range(0, count, each)))
