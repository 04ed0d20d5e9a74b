"""This module works out what one frame of All together shows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from pig_game.engine.events import Banked, Swapped
from pig_game.engine.state import seats_in_play
from pig_game.engine.together.state import seats_in
from pig_game.play.together.view import TablePhase, TogetherView
from pig_game.play.view import View
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.scenes.together.layout import Layout, layout_of

# Each pig's clock runs this far ahead of its neighbour's, so that they do not sway as one.
_OUT_OF_STEP_SECONDS = 0.63


@dataclass(frozen=True)
class TogetherFrame:
    """This frame has one of the other table's frames for each pig."""

    view: TogetherView
    pigs: tuple[TableFrame, ...]
    by_pad: bool = False  # the last press came from a pad

    @property
    def layout(self) -> Layout:
        return layout_of(self.view.setup)

    @property
    def time(self) -> float:
        return self.pigs[0].clock

    @property
    def reduced_motion(self) -> bool:
        return self.pigs[0].reduced_motion

    @cached_property
    def seats_in(self) -> list[int]:
        return seats_in(self.view.state)

    @cached_property
    def spotlit(self) -> int | None:
        """This seat is being asked for its key, or is the last one in."""
        if self.view.claimer is not None:
            return self.view.claimer
        return self.seats_in[0] if len(self.seats_in) == 1 else None

    @cached_property
    def star(self) -> TableFrame:
        """The crowd and the band follow this pig: a winner, or the one with most at stake."""
        winners = self.view.state.winners
        if winners:
            return self.pigs[winners[0]]
        if self.seats_in:
            return max((self.pigs[seat] for seat in self.seats_in), key=lambda pig: pig.stake)
        present = [self.pigs[seat] for seat in seats_in_play(self.view.state)]
        return min(present, key=lambda pig: pig.view.age)

    @property
    def is_drumming(self) -> bool:
        return self.view.phase is TablePhase.DRUM_ROLL

    def has_held(self, seat: int) -> bool:
        return isinstance(self.pigs[seat].ending, Banked)

    def was_raided(self, seat: int) -> bool:
        """Say whether a rival's steal or swap has changed a pig's bank since it held."""
        return self.has_held(seat) and self.view.bank_movers[seat] != seat

    def bank_mover(self, seat: int) -> TableFrame:
        """Return the frame of the pig whose outcome last changed a seat's bank."""
        return self.pigs[self.view.bank_movers[seat]]

    def shown_score(self, seat: int) -> float:
        """Return a player's banked points, which may be on the way from one number to the next."""
        return self.bank_mover(seat).shown_score(seat)

    @property
    def swapper(self) -> TableFrame | None:
        """This pig's swap is the latest, if the round has had one that is still on show."""
        swappers = [pig for pig in self.pigs if isinstance(pig.view.outcome, Swapped)]
        return min(swappers, key=lambda pig: pig.view.age, default=None)


def frame_of(
    view: TogetherView, frame_of_pig: Callable[[View], TableFrame], by_pad: bool = False
) -> TogetherFrame:
    """Return the frame that shows a view, given the scene's way to make a frame for one pig."""
    pigs = []
    for seat, pig_view in enumerate(view.pigs):
        pig = frame_of_pig(pig_view)
        if not pig.reduced_motion:
            pig = replace(pig, clock=pig.clock + seat * _OUT_OF_STEP_SECONDS)
        pigs.append(pig)
    return TogetherFrame(view, tuple(pigs), by_pad)
