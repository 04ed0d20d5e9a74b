"""Chooses what the voice says at the table."""

from collections.abc import Iterable, Iterator

from pig_game.engine.events import Banked, Busted, Event, Saved, Scored, TurnBegan, Wiped, Won
from pig_game.engine.state import can_hold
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
    """It speaks through the turns of those with Read aloud, and gives hints to anyone."""

    def __init__(self) -> None:
        self._last: View | None = None
        self._hint: Hint | None = None
        self._advised: object = None

    def follow(
        self, view: View, events: Iterable[Event], hint: Hint | None, owl: Forecast | None
    ) -> list[Line]:
        """`owl` is given while its advice is on show."""
        last, self._last = self._last, view
        lines = [line for event in events for line in _about(view, event)]
        if view.phase is Phase.LAST_ROUND and _is_news(last, view) and _anyone_listens(view):
            lines.append((Phrase.LAST_ROUND,))
        if _listens(view, view.state.current):
            if view.question and view.throw:
                lines += _asking(view.question, last.question if last else None, view.throw.faces)
            elif owl and view.ready and self._advised != view.state:
                self._advised = view.state
                lines += _advice(owl, view)
        if hint and hint.aloud and hint != self._hint:
            lines.append((_hint(view, hint.tip),))
        self._hint = hint
        return lines


def _listens(view: View, seat: int) -> bool:
    return view.setup.seats[seat].reads_aloud and not view.setup.seats[seat].bot


def _anyone_listens(view: View) -> bool:
    return any(seat.reads_aloud for seat in view.setup.seats)


def _is_news(last: View | None, view: View) -> bool:
    return not last or last.phase is not view.phase


def _about(view: View, event: Event) -> Iterator[Line]:
    if isinstance(event, Won) and _anyone_listens(view):
        yield speech.wins(view.setup.seats[event.player].colour)
    if not _listens(view, event.player):
        return
    throw = view.landed[-1] if view.landed else None
    card = throw and throw.card
    match event:
        case TurnBegan(player):
            yield speech.turn_of(view.setup.seats[player].colour)
        case Scored(turn_total=total):
            right = [Phrase.RIGHT] * (view.phase is Phase.ADDED_UP)
            yield (*right, *(speech.effect(card) if card else ()), total)
        case Busted() | Wiped() if throw and card:
            yield (*speech.cause(card, throw.faces), *speech.effect(card))
        case Saved():
            yield (Phrase.SAVED,)
        case Banked(player):
            yield view.state.scores[player], Phrase.IN_THE_BANK


def _asking(asked: Question, before: Question | None, faces: tuple[int, ...]) -> list[Line]:
    if before and before.misses == asked.misses:
        return []
    if asked.told:
        return [(Phrase.ANSWER_IS, asked.scored.turn_total)]
    return [(*[Phrase.TRY_AGAIN] * bool(asked.misses), *speech.question(asked.scored, faces))]


def _advice(owl: Forecast, view: View) -> list[Line]:
    picks = view.setup.rules.pick_dice
    if not (picks or can_hold(view.state)):
        return []
    advice = advise(owl, view.state)
    if advice.close_call:
        return [(Phrase.OWL_CLOSE,)]
    if advice.move == HOLD:
        return [(Phrase.OWL_HOLD,)]
    return [speech.owl_picks(advice.move) if picks else (Phrase.OWL_ROLL,)]


def _hint(view: View, tip: Tip) -> Phrase:
    if tip is Tip.SPLAT:
        return Phrase.FIRST_WIPE if isinstance(view.outcome, Wiped) else Phrase.FIRST_SPLAT
    if tip is Tip.HOLD:
        return Phrase.NOW_HOLD
    return Phrase.ENTER_DICE if view.takes_faces else Phrase.NOW_ROLL
