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


class Family:
    def __init__(self, database: Database, seed: int | None = None) -> None:
        self.database = database
        self.prefs = preferences.load(database)
        self.house_rules = house_rules.house_rules(database)
        self._seed, self._games = seed, count()
        if self.prefs.title not in self.variants:
            self.override(title="Pig", rules=BY_TITLE["Pig"])

    def change(self, **changes: Any) -> None:
        """Change preferences, and remember the change."""
        self.override(**changes)
        preferences.remember(self.database, **changes)

    def override(self, **changes: Any) -> None:
        """Change preferences for this run alone."""
        self.prefs = replace(self.prefs, **changes)

    def setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{field: value})

    # Variants

    @property
    def variants(self) -> dict[str, Rules]:
        """By title, in the order of the cards."""
        return {**BY_TITLE, YOUR_CHOICE: self.prefs.your_choice, **self.house_rules}

    def find_variant(self, name: str) -> str | None:
        return next((t for t in self.variants if variant_key(t) == variant_key(name)), None)

    def choose(self, title: str) -> None:
        """Go to another card. A family that has changed the target keeps it for the next."""
        rules = self.variants[title]
        if title == self.prefs.title:
            return
        if title in BY_TITLE and self.prefs.title in BY_TITLE:
            rules = replace(rules, target=self.prefs.rules.target)
        self.change(title=title, rules=rules)

    def set_rules(self, rules: Rules) -> None:
        if self.prefs.title == YOUR_CHOICE:
            self.change(your_choice=rules)
        self.change(title=self.prefs.title, rules=rules)

    def rule_setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self.set_rules(replace(self.prefs.rules, **{field: value}))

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

    def rename_player(self, old: str, new: str) -> None:
        """Rename in the hall of fame and at the table. Raises `NotRenamed`."""
        fame.rename(self.database, old, new)
        for number, seat in enumerate(self.setup.seats):
            if name_key(seat.name) == name_key(old):
                self.change_seat(number, name=new)

    def _set_seats(self, seats: list[Seat], first: int | None) -> None:
        self.change(seats=tuple(seats), first=first)

    # Games

    @property
    def setup(self) -> Setup:
        prefs = self.prefs
        seats = seated(prefs.seats, prefs.rules)
        return Setup(prefs.title, prefs.rules, seats, prefs.first, prefs.real_dice)

    def next_seed(self) -> int:
        """The first game has the run's seed itself, so it rolls as `Game(seed=...)` does."""
        if self._seed is None:
            return random.SystemRandom().getrandbits(64)
        return self._seed + (next(self._games) << 64)
