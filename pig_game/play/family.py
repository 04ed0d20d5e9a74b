"""What lasts from game to game: the preferences, the house rules and the seeds."""

import random
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from pig_game.engine.game import PLAYERS
from pig_game.engine.names import name_key
from pig_game.engine.rules import Rules
from pig_game.engine.seats import COLOURS, Seat, Setup, seated
from pig_game.engine.variants import BY_TITLE, YOUR_CHOICE, variant_key
from pig_game.storage import fame, house_rules, preferences
from pig_game.storage.database import Database
from pig_game.storage.games import SavedGame
from pig_game.storage.preferences import Preferences


class Family:
    """`prefs` is in force. It differs from what is saved by this run's flags, which never leak."""

    def __init__(self, database: Database, seed: int | None = None) -> None:
        self.database = database
        self.prefs = preferences.load(database)
        self.house_rules = house_rules.house_rules(database)
        self.seeds: dict[str, int] = {}  # of this run's games, by origin
        self._seed, self._games = seed, count()
        if self.prefs.title not in self.variants:
            self.override(title="Pig", rules=BY_TITLE["Pig"])
        self._saved = self.prefs

    def override(self, **changes: Any) -> None:
        """Change preferences for this run alone."""
        self.prefs = replace(self.prefs, **changes)

    def change(self, **changes: Any) -> None:
        """Change preferences, and remember the change."""
        self.override(**changes)
        self._remember(**changes)

    def setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{field: value})

    def flip(self, field: str) -> None:
        self.change(**{field: not getattr(self.prefs, field)})

    def _remember(self, **changes: Any) -> None:
        self._saved = replace(self._saved, **changes)
        preferences.remember(self.database, **changes)

    # Variants

    @property
    def variants(self) -> dict[str, Rules]:
        """By title, in the order of the cards."""
        return {**BY_TITLE, YOUR_CHOICE: self.prefs.your_choice, **self.house_rules}

    def find_variant(self, name: str) -> str | None:
        return next((t for t in self.variants if variant_key(t) == variant_key(name)), None)

    def choose(self, title: str) -> None:
        """Go to another card. A family that has changed the target keeps it for the next."""

        def rules_after(before: Preferences) -> Rules:
            if title in BY_TITLE and before.title in BY_TITLE:
                return replace(BY_TITLE[title], target=before.rules.target)
            return self.variants[title]

        if title != self.prefs.title:
            self.override(title=title, rules=rules_after(self.prefs))
            self._remember(title=title, rules=rules_after(self._saved))

    def change_rules(self, **changes: Any) -> None:
        title = self.prefs.title
        self.override(rules=replace(self.prefs.rules, **changes))
        if title == YOUR_CHOICE:
            self.change(your_choice=replace(self.prefs.your_choice, **changes))
        if title == self._saved.title:
            self._remember(title=title, rules=replace(self._saved.rules, **changes))

    def rule_setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self.change_rules(**{field: value})

    def save_house_rule(self, title: str, replacing: str | None) -> None:
        """Keep the present rules under this name. Raises `NotSaved`."""
        title = house_rules.save(self.database, title, self.prefs.rules, replacing)
        self.house_rules = house_rules.house_rules(self.database)
        self.change(title=title, rules=self.prefs.rules)

    def delete_house_rule(self, title: str) -> None:
        house_rules.delete(self.database, title)
        self.house_rules = house_rules.house_rules(self.database)
        self.choose(YOUR_CHOICE)

    # Seats

    def add_seat(self) -> None:
        seats = self.prefs.seats
        if len(seats) < PLAYERS[-1]:
            colour = next(c for c in COLOURS if all(seat.colour != c for seat in seats))
            self._set_seats([*seats, Seat("", colour)], self.prefs.first)

    def change_seat(self, number: int, **changes: Any) -> None:
        """Taking another player's colour swaps the two."""
        seats = list(self.prefs.seats)
        for other, seat in enumerate(seats):
            if seat.colour == changes.get("colour"):
                seats[other] = replace(seat, colour=seats[number].colour)
        seats[number] = replace(seats[number], **changes)
        self._set_seats(seats, self.prefs.first)

    def remove_seat(self, number: int) -> None:
        seats, first = list(self.prefs.seats), self.prefs.first
        if len(seats) > PLAYERS[0]:
            del seats[number]
            self._set_seats(seats, None if first in (None, number) else first - (first > number))

    def choose_starter(self, first: int | None) -> None:
        self._set_seats(list(self.prefs.seats), first)

    def rename_player(self, old: str, new: str) -> None:
        """Rename in the hall of fame and at the table. Raises `NotRenamed`."""
        fame.rename(self.database, old, new)
        for number, seat in enumerate(self.setup.seats):
            if name_key(seat.name) == name_key(old):
                self.change_seat(number, name=new)

    def _set_seats(self, seats: list[Seat], first: int | None) -> None:
        from_flag = self.prefs.seats != self._saved.seats
        (self.override if from_flag else self.change)(seats=tuple(seats), first=first)

    # Games

    @property
    def setup(self) -> Setup:
        prefs = self.prefs
        seats = seated(prefs.seats, prefs.rules)
        return Setup(prefs.title, prefs.rules, seats, prefs.first, prefs.real_dice)

    def seed_for(self, start: Setup | SavedGame) -> int:
        """The first game has the run's seed itself, so it rolls as `Game(seed=...)` does."""
        if isinstance(start, SavedGame) and start.place.origin in self.seeds:
            return self.seeds[start.place.origin]
        if self._seed is None:
            return random.SystemRandom().getrandbits(64)
        return self._seed + (next(self._games) << 64)
