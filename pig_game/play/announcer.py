"""This module chooses what the voice says at the table."""

from collections.abc import Iterable

from pig_game.engine.events import Banked, Busted, Event, Saved, Scored, TurnBegan, Wiped, Won
from pig_game.engine.state import State, can_hold
from pig_game.play.adding import Question
from pig_game.play.hints import Hint, Tip
from pig_game.play.pace import Phase
from pig_game.play.view import View
from pig_game.strategy.coach import advise
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.plan import HOLD
from pig_game.text import speech
from pig_game.text.speech import Line, Phrase


class Announcer:
    """An announcer speaks through the turns of those with Read aloud, and gives hints to anyone."""

    def __init__(self) -> None:
        self._last_view: View | None = None
        self._last_hint: Hint | None = None
        self._last_advised: State | None = None

    def follow(
        self, view: View, events: Iterable[Event], hint: Hint | None, owl: Forecast | None
    ) -> list[Line]:
        """Return the lines to say in this frame. `owl` is given while its advice is on show."""
        lines = []
        for event in events:
            if line := _line_for_event(view, event):
                lines.append(line)
        if self._begins_last_round(view) and _anyone_listens(view):
            lines.append((Phrase.LAST_ROUND,))
        if line := self._help_with_move(view, owl):
            lines.append(line)
        if hint and hint.aloud and hint != self._last_hint:
            lines.append((_phrase_for_tip(view, hint.tip),))
        self._last_view = view
        self._last_hint = hint
        return lines

    def _begins_last_round(self, view: View) -> bool:
        last_phase = self._last_view.phase if self._last_view else None
        return view.phase is Phase.LAST_ROUND and last_phase is not Phase.LAST_ROUND

    def _help_with_move(self, view: View, owl: Forecast | None) -> Line:
        """Return the sum or the owl's advice, unless it has been said already."""
        if not _listens(view, view.state.current):
            return ()
        if view.question and view.throw:
            before = self._last_view.question if self._last_view else None
            if before and before.misses == view.question.misses:
                return ()
            return _line_for_sum(view.question, view.throw.faces)
        if owl and view.ready and self._last_advised != view.state:
            self._last_advised = view.state
            return _line_for_advice(owl, view)
        return ()


def _listens(view: View, seat: int) -> bool:
    """Return whether the seat is played by a person who has Read aloud."""
    return view.setup.seats[seat].reads_aloud and not view.setup.seats[seat].bot


def _anyone_listens(view: View) -> bool:
    return any(seat.reads_aloud for seat in view.setup.seats)


def _line_for_event(view: View, event: Event) -> Line:
    """Return what to say about an event, which is an empty line if nobody needs to hear it."""
    if isinstance(event, Won) and _anyone_listens(view):
        return speech.wins(view.setup.seats[event.player].colour)
    if not _listens(view, event.player):
        return ()
    throw = view.landed[-1] if view.landed else None
    card = throw.card if throw else None
    match event:
        case TurnBegan(player):
            return speech.turn_of(view.setup.seats[player].colour)
        case Scored(turn_total=total):
            praise = (Phrase.RIGHT,) if view.phase is Phase.ADDED_UP else ()
            effect = speech.effect(card) if card else ()
            return (*praise, *effect, total)
        case Busted() | Wiped() if throw and card:
            return (*speech.cause(card, throw.faces), *speech.effect(card))
        case Saved():
            return (Phrase.SAVED,)
        case Banked(player):
            return (view.state.scores[player], Phrase.IN_THE_BANK)
    return ()


def _line_for_sum(question: Question, faces: tuple[int, ...]) -> Line:
    if question.told:
        return (Phrase.ANSWER_IS, question.scored.turn_total)
    asking = speech.question(question.scored, faces)
    return (Phrase.TRY_AGAIN, *asking) if question.misses else asking


def _line_for_advice(owl: Forecast, view: View) -> Line:
    """Return the owl's advice, which is an empty line if the player has no choice to make."""
    picks_dice = view.setup.rules.pick_dice
    if not picks_dice and not can_hold(view.state):
        return ()
    advice = advise(owl, view.state)
    if advice.close_call:
        return (Phrase.OWL_CLOSE,)
    if advice.move == HOLD:
        return (Phrase.OWL_HOLD,)
    return speech.owl_picks(advice.move) if picks_dice else (Phrase.OWL_ROLL,)


def _phrase_for_tip(view: View, tip: Tip) -> Phrase:
    if tip is Tip.SPLAT:
        return Phrase.FIRST_WIPE if isinstance(view.outcome, Wiped) else Phrase.FIRST_SPLAT
    if tip is Tip.HOLD:
        return Phrase.NOW_HOLD
    return Phrase.ENTER_DICE if view.takes_faces else Phrase.NOW_ROLL
