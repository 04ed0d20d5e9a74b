"""This module decides when Today's rules lie over the table, and what is read out from them."""

from collections import deque
from dataclasses import replace

from pig_game.engine.cards import Card
from pig_game.engine.deck import with_cards
from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.engine.variants import VARIANTS
from pig_game.strategy.odds import cards_in_play
from pig_game.text.phrases import Line, Phrase
from pig_game.text.todays_rules import Topic, card_aloud, facts_of

# This is the same at every speed, since people read no faster.
_SECONDS_TO_LOOK = 4.0


def is_plain_pig(rules: Rules) -> bool:
    """Say whether the rules play as classic Pig does, to any target."""
    pig = VARIANTS["pig"]
    as_played = with_cards(rules, cards_in_play(rules))
    return replace(as_played, target=pig.target, rounds=pig.rounds) == pig


class TodaysRules:
    """Today's rules are shown once, from the first wait for a move until the first roll.

    They `are_due` until they are put away. `being_read` is the card or the topic that the voice
    has got to, if there is one.
    """

    def __init__(self, setup: Setup, *, already_known: bool) -> None:
        """The rules are `already_known` in a rematch, in a continued game and at a stall."""
        people = [seat for seat in setup.seats if not seat.bot]
        self.are_due = bool(people) and not already_known and not is_plain_pig(setup.rules)
        self.are_on_show = False
        self.being_read: Card | Topic | None = None
        self._seconds_on_show = 0.0
        self._unread: deque[tuple[Card | Topic | None, Line]] = deque()
        if self.are_due and any(person.reads_aloud for person in people):
            self._unread.extend(_reading_of(setup.rules))

    @property
    def is_reading(self) -> bool:
        """This is true from when the rules appear until the voice has said the last of them."""
        return self.are_on_show and (bool(self._unread) or self.being_read is not None)

    @property
    def need_more_time(self) -> bool:
        """This is true while a computer pig has to wait for people to look and listen."""
        return self.are_on_show and (self.is_reading or self._seconds_on_show < _SECONDS_TO_LOOK)

    def show(self) -> None:
        """Lay the rules over the table, unless they are not wanted or have been put away."""
        self.are_on_show = self.are_due

    def hide(self) -> None:
        """Take the rules off the table until the next call of `show`."""
        self.are_on_show = False

    def put_away(self) -> None:
        """Take the rules off the table for good, and stop reading them."""
        self.are_due = False
        self.are_on_show = False
        self.being_read = None

    def update(self, dt: float) -> None:
        if self.are_on_show:
            self._seconds_on_show += dt

    def next_line(self, voice_is_busy: bool) -> Line:
        """Return the line to say now, or an empty one. A scene must ask for it in every frame."""
        if not self.are_on_show or voice_is_busy:
            return ()
        self.being_read, line = self._unread.popleft() if self._unread else (None, ())
        return line


def _reading_of(rules: Rules) -> list[tuple[Card | Topic | None, Line]]:
    """Return each line to be read out, with the card or the topic that it is about."""
    reading: list[tuple[Card | Topic | None, Line]] = [(None, (Phrase.TODAYS_RULES,))]
    reading += [(card, card_aloud(rules, card)) for card in cards_in_play(rules)]
    reading += [(fact.topic, fact.spoken) for fact in facts_of(rules)]
    return [(subject, line) for subject, line in reading if line]
