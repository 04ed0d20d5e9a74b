"""This module chooses what the voice says at the table."""

from collections.abc import Iterable

from pig_game.engine.cards import Card
from pig_game.engine.events import (
    Banked,
    Busted,
    Event,
    Saved,
    Scored,
    SecondChance,
    Skipped,
    Swapped,
    TurnBegan,
    Wiped,
    Won,
)
from pig_game.engine.state import State, can_hold
from pig_game.play.adding import Question
from pig_game.play.hints import Hint, Tip
from pig_game.play.pace import LONG_AGO_SECONDS, Phase
from pig_game.play.view import Throw, View
from pig_game.strategy.coach import advise
from pig_game.strategy.forecast import Forecast
from pig_game.strategy.plan import HOLD
from pig_game.text import speech
from pig_game.text.speech import Line, Phrase


class Announcer:
    """An announcer tells the game to those with Read aloud, and gives hints and dares to anyone."""

    def __init__(self) -> None:
        self._last_view: View | None = None
        self._last_event: Event | None = None
        self._last_hint: Hint | None = None
        self._last_advised: State | None = None

    def follow(
        self, view: View, events: Iterable[Event], hint: Hint | None, owl: Forecast | None
    ) -> list[Line]:
        """Return the lines to say in this frame. `owl` is given while its advice is on show."""
        lines = []
        for event in events:
            if line := self._line_for_empty_turn(view, event):
                lines.append(line)
            if line := line_for_event(view, event):
                lines.append(line)
            self._last_event = event
        if view.dare and self._begins(Phase.DARING, view) and _has_time_for_a_dare(view):
            lines.append(speech.dare(view.dare))
        if self._begins(Phase.LAST_ROUND, view) and _anyone_listens(view):
            lines.append((Phrase.LAST_ROUND,))
        if line := self._help_with_move(view, owl):
            lines.append(line)
        if hint and hint.aloud and hint != self._last_hint:
            lines.append((_phrase_for_tip(view, hint.tip),))
        self._last_view = view
        self._last_hint = hint
        return lines

    def _begins(self, phase: Phase, view: View) -> bool:
        last_phase = self._last_view.phase if self._last_view else None
        return view.phase is phase and last_phase is not phase

    def _line_for_empty_turn(self, view: View, event: Event) -> Line:
        """Return that a turn came to nothing, if this event follows one that had none to bank."""
        last = self._last_event
        passes_the_dice = isinstance(event, TurnBegan | Skipped)
        if not (passes_the_dice and isinstance(last, Scored) and _anyone_listens(view)):
            return ()
        return speech.gets(view.setup.seats[last.player].colour, 0)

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


def _has_time_for_a_dare(view: View) -> bool:
    """Return whether the dare stays on show, which a computer pig's does not at instant speed."""
    return view.awaits_a_dare or view.age < LONG_AGO_SECONDS


def line_for_event(view: View, event: Event) -> Line:
    """Return what to say about an event, which is an empty line if nobody needs to hear it."""
    if isinstance(event, Won) and _anyone_listens(view):
        return speech.wins(view.setup.seats[event.player].colour)
    if _listens(view, event.player):
        return _line_for_own_event(view, event)
    if _anyone_listens(view):
        return _line_for_rivals_event(view, event)
    return ()


def _line_for_own_event(view: View, event: Event) -> Line:
    """Return what to say to a listener about something in their own turn."""
    throw = view.landed[-1] if view.landed else None
    card = throw.card if throw else None
    match event:
        case TurnBegan(player):
            return speech.turn_of(view.setup.seats[player].colour)
        case Skipped():
            return (Phrase.ASLEEP,)
        case Scored() if throw:
            return _line_for_score(view, event, throw)
        case Busted() | Wiped() if throw and card:
            return (*_dice_of_a_splat(card, throw.faces), *speech.effect(card))
        case SecondChance() if throw and card:
            return (*_dice_of_a_splat(card, throw.faces), Phrase.SECOND_CHANCE)
        case Saved() if throw:
            return (*speech.roll(throw.faces), Phrase.SAVED)
        case Banked(player):
            return (view.state.scores[player], Phrase.IN_THE_BANK)
    return ()


def _line_for_score(view: View, scored: Scored, throw: Throw) -> Line:
    """Return what was rolled, what any card did, and the new total."""
    if throw.card and throw.card.effect.dares:
        # The dare comes next, and would have to wait for all of this to be said.
        return (Phrase.RIGHT,) if view.phase is Phase.ADDED_UP else speech.roll(throw.faces)
    effect = speech.effect_on(scored, throw.card) if throw.card else ()
    if view.phase is Phase.ADDED_UP:
        return (Phrase.RIGHT, *effect, scored.turn_total)
    dice = speech.roll(throw.faces)
    if not dice:
        return (*effect, scored.turn_total)
    if throw.faces == (scored.turn_total,) and not scored.before:
        return (*dice, *effect)
    return (*dice, *effect, Phrase.THAT_MAKES, scored.turn_total)


def _dice_of_a_splat(card: Card, faces: tuple[int, ...]) -> Line:
    """Return what was rolled, and what was wrong with it unless that is plain from the faces."""
    dice = speech.roll(faces)
    if dice and (card.when == "any" or (card.when == "total" and len(faces) == 1)):
        return dice
    return (*dice, *speech.cause(card, faces))


def _line_for_rivals_event(view: View, event: Event) -> Line:
    """Return what a rival's turn came to, or what it did to a listener's bank."""
    colour = view.setup.seats[event.player].colour
    match event:
        case Banked(points=points):
            return speech.gets(colour, points)
        case Busted() | Skipped():
            return speech.gets(colour, 0)
        case Wiped():
            return (*speech.gets(colour, 0), Phrase.WIPE)
        case Scored(robbed=int(victim), extra=stolen) if stolen and _listens(view, victim):
            return (Phrase.ROBBED,)
        case Swapped(rival=rival) if _listens(view, rival):
            return (Phrase.SWAPPED,)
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


def phrase_for_a_first_splat(view: View) -> Phrase:
    """Return what explains the splat on show to someone who has never had one."""
    return Phrase.FIRST_WIPE if isinstance(view.outcome, Wiped) else Phrase.FIRST_SPLAT


def _phrase_for_tip(view: View, tip: Tip) -> Phrase:
    if tip is Tip.SPLAT:
        return phrase_for_a_first_splat(view)
    if tip is Tip.HOLD:
        return Phrase.NOW_HOLD
    return Phrase.ENTER_DICE if view.takes_faces else Phrase.NOW_ROLL
