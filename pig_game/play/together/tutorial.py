"""This module plays the tutorial's script with both pigs rolling at once."""

from collections.abc import Iterator
from dataclasses import replace

from pig_game.engine.moves import HoldFor, RollTogether
from pig_game.engine.seats import Setup
from pig_game.engine.together.state import may_hold, seats_in, turn_of
from pig_game.play.together.hold_keys import HoldKey, HoldKeys
from pig_game.play.together.playback import TogetherPlayback
from pig_game.play.together.session import TogetherSession
from pig_game.play.transcript import Transcript
from pig_game.play.tutorial import BaseTutorial
from pig_game.play.tutorial_script import Act, ScriptedMove, good_roll
from pig_game.text.speech import Phrase

_EXAMPLE_KEYS = "AL"
_REWORDED: dict[str | int, Phrase] = {
    Phrase.ROLL: Phrase.ROLL_TOGETHER,
    Phrase.HOLD: Phrase.HOLD_TOGETHER,
}


class TogetherTutorial(BaseTutorial):
    """In this tutorial one pig is the `actor`, and the other rolls beside it."""

    playback: TogetherPlayback

    def __init__(self, setup: Setup) -> None:
        self._one_roll = setup.one_roll
        self._is_last_move = False
        super().__init__(setup.rules)

    def _begin(self, act: Act) -> Iterator[ScriptedMove]:
        self.actor = act.setup.first or 0
        setup = replace(act.setup, together=True, one_roll=self._one_roll)
        keys = HoldKeys()
        for seat, letter in zip(setup.seats, _EXAMPLE_KEYS, strict=True):
            keys.claim(seat, HoldKey(letter, letter))
        session = TogetherSession(None, setup, seed=0)
        self.playback = TogetherPlayback(session, Transcript(), keys, "normal")
        self.playback.todays_rules.put_away()
        return self._moves_that_fit(act)

    def _moves_that_fit(self, act: Act) -> Iterator[ScriptedMove]:
        """Yield the act's moves for as long as they can be made, as the other pig may win first."""
        for number, move in enumerate(act.moves, start=1):
            state = self.playback.session.game.state
            if self.actor not in seats_in(state) or not (move.faces or may_hold(state, self.actor)):
                return
            self._is_last_move = number == len(act.moves)
            yield move._replace(before=tuple(_REWORDED.get(part, part) for part in move.before))

    def _make(self, move: ScriptedMove) -> None:
        game = self.playback.session.game
        if not move.faces:
            self.playback.perform(HoldFor(self.actor))
            return
        # The other pig keeps pace, and then is spared whatever the act is about.
        rolls = []
        for seat in seats_in(game.state):
            is_spared = seat != self.actor and self._is_last_move and not self._one_roll
            spared = good_roll(game.rules, turn_of(game.state, seat).last_sum, number=1)
            rolls.append(spared if is_spared and spared else move.faces)
        self.playback.perform(RollTogether(tuple(rolls)))
