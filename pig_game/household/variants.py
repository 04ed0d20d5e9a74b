"""The variants to choose from, house rules included, and the one that is chosen."""

from dataclasses import fields, replace
from typing import Any

from pig_game.engine.checks import RulesError
from pig_game.engine.rules import Rules
from pig_game.engine.variants import VARIANTS, YOUR_CHOICE, Variant, plain_spelling
from pig_game.storage import house_rules, preferences
from pig_game.storage.database import Database
from pig_game.storage.preferences import RULES, VARIANT, remember
from pig_game.text.names import title_of


class Variants:
    """`chosen` has the rules of the next game, which may differ from those on its card."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._your_choice = preferences.YOUR_CHOICE.load(database)
        self._house_rules = house_rules.load(database)
        last = self.by_key.get(VARIANT.load(database))
        self.chosen = replace(last, rules=RULES.load(database)) if last else self.by_key["pig"]
        self._stored = self.chosen
        self.on_trial: Variant | None = None  # from the workshop, and neither saved nor a flag's
        self._hidden: dict[tuple[str, object], Any] = {}  # what each value from a flag went over

    @property
    def by_key(self) -> dict[str, Variant]:
        """By key, in the order of the title screen."""
        given = {**VARIANTS, YOUR_CHOICE: self._your_choice}
        cards = [Variant(key, title_of(key), rules) for key, rules in given.items()]
        return {card.key: card for card in cards + self._house_rules}

    def find(self, title: str) -> Variant | None:
        """Return the variant with that title, in any spelling."""
        wanted = plain_spelling(title)
        cards = self.by_key.values()
        return next((card for card in cards if plain_spelling(card.title) == wanted), None)

    def choose(self, key: str) -> None:
        if key != self.chosen.key:
            self._hidden = {}
            self.chosen = _coming_from(self.chosen, self.by_key[key])
            self._store(_coming_from(self._stored, self.by_key[key]))

    def try_out(self, variant: Variant) -> None:
        under = self._stored if variant.key == self._stored.key else self.by_key[variant.key]
        flagged = _differences(under.rules, variant.rules)
        self._hidden = {change: getattr(under.rules, change[0]) for change in flagged.items()}
        self.chosen = variant

    def change_rules(self, rules: Rules) -> None:
        """Only what differs is stored, and going back to a flag's value stores the one under it."""
        changes = {
            field: self._hidden.get((field, value), value)
            for field, value in _differences(self.chosen.rules, rules).items()
        }
        self.chosen = replace(self.chosen, rules=rules)
        if self.chosen.key == YOUR_CHOICE:
            self._your_choice = _changed(self._your_choice, changes, rules)
            remember(self._database, preferences.YOUR_CHOICE.row(self._your_choice))
        if self.chosen.key == self._stored.key:
            self._store(replace(self._stored, rules=_changed(self._stored.rules, changes, rules)))

    def save_house_rule(self, title: str, rules: Rules, replacing: str | None = None) -> None:
        """Keep the rules under this title, and choose them. Raises `Refused`."""
        self.chosen = house_rules.save(self._database, title, rules, replacing)
        self._house_rules = house_rules.load(self._database)
        self._store(self.chosen)

    def delete_house_rule(self, key: str) -> None:
        house_rules.delete(self._database, key)
        self._house_rules = house_rules.load(self._database)
        self.choose(YOUR_CHOICE)

    def _store(self, variant: Variant) -> None:
        self._stored = variant
        remember(self._database, VARIANT.row(variant.key), RULES.row(variant.rules))


def _coming_from(before: Variant, card: Variant) -> Variant:
    """A family that has changed the target keeps it from one built-in variant to the next."""
    if before.is_built_in and card.is_built_in:
        return replace(card, rules=replace(card.rules, target=before.rules.target))
    return card


def _differences(before: Rules, after: Rules) -> dict[str, Any]:
    values = {field.name: getattr(after, field.name) for field in fields(Rules)}
    return {name: value for name, value in values.items() if value != getattr(before, name)}


def _changed(stored: Rules, changes: dict[str, Any], whole: Rules) -> Rules:
    """A change may need a flag's value, as a bad number of 15 does, and then all are kept."""
    try:
        return replace(stored, **changes)
    except RulesError:
        return whole
