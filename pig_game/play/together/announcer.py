"""This module chooses what the voice says when everyone plays at once."""

from collections.abc import Sequence

from pig_game.engine.events import AnyEvent, Outcome, Scored, Won
from pig_game.engine.state import is_last_round
from pig_game.play.announcer import line_for_event, phrase_for_a_first_splat
from pig_game.play.hints import Tip
from pig_game.play.together.hints import SeatHint
from pig_game.play.together.view import TogetherView
from pig_game.play.view import View
from pig_game.text import speech
from pig_game.text.speech import Line, Phrase


class TogetherAnnouncer:
    """This tells the game to those with Read aloud, and gives hints and dares to anyone."""

    def __init__(self) -> None:
        self._last_view: TogetherView | None = None
        self._last_hint: SeatHint | None = None
        self._last_lesson: View | None = None
        self._has_called_the_last_round = False

    def follow(
        self,
        view: TogetherView,
        events: Sequence[AnyEvent],
        hint: SeatHint | None,
        lesson: View | None,
    ) -> list[Line]:
        """Return the lines to say in this frame."""
        last, lines = self._last_view, []
        if view.claimer is not None and (last is None or last.claimer != view.claimer):
            lines.append(_addressed(view, view.claimer, (Phrase.YOUR_KEY,)))
        if _listeners(view):
            lines += _news(view, events)
            lines.append(self._last_round_call(view))
        if view.dare and (last is None or last.dare != view.dare):
            lines.append(speech.dare(view.dare))
        if lesson and lesson is not self._last_lesson:
            lines.append((phrase_for_a_first_splat(lesson),))
        if hint and hint.aloud and hint != self._last_hint:
            lines.append(_line_for_hint(view, hint))
        self._last_view, self._last_hint, self._last_lesson = view, hint, lesson
        return [line for line in lines if line]

    def _last_round_call(self, view: TogetherView) -> Line:
        """Return that this is the last round, once, as soon as that is known."""
        is_last = view.state.turns and is_last_round(view.setup.rules, view.state)
        if not is_last or self._has_called_the_last_round:
            return ()
        self._has_called_the_last_round = True
        return (Phrase.LAST_ROUND,)


def _listeners(view: TogetherView) -> list[int]:
    return [seat for seat in view.people if view.setup.seats[seat].reads_aloud]


def _addressed(view: TogetherView, seat: int, line: Line) -> Line:
    """Say whom a line is for, unless there is only one person at the table."""
    if not line or len(view.people) == 1:
        return line
    return (*speech.call(view.setup.seats[seat].colour), *line)


def _news(view: TogetherView, events: Sequence[AnyEvent]) -> list[Line]:
    """Return what has happened to the listeners, and then what their rivals' turns came to."""
    if len([event for event in events if isinstance(event, Won)]) > 1:
        return [(Phrase.SHARED_WIN,)]
    listeners = _listeners(view)
    own, rivals = [], []
    for event in events:
        if not isinstance(event, Outcome):
            continue
        line = line_for_event(view.pigs[event.player], event)
        if event.player not in listeners or isinstance(event, Won):
            rivals.append(line)
        elif isinstance(event, Scored) and len(listeners) > 1:
            # There is no time to tell each of several listeners their whole roll.
            own.append(_addressed(view, event.player, (event.turn_total,)))
        else:
            own.append(_addressed(view, event.player, line))
    return own + rivals


def _line_for_hint(view: TogetherView, hint: SeatHint) -> Line:
    if hint.tip is Tip.ROLL:
        return (Phrase.ENTER_DICE if view.takes_faces else Phrase.NOW_ROLL,)
    return _addressed(view, hint.seat, (Phrase.NOW_HOLD,))
