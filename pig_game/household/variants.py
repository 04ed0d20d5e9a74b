"""This module keeps the variants to choose from, house rules included, and the chosen one."""

from dataclasses import dataclass, fields, replace
from typing import Any

from pig_game.engine.checks import RulesError
from pig_game.engine.rules import Rules
from pig_game.engine.variants import VARIANTS, YOUR_CHOICE, Variant, plain_spelling
from pig_game.household.titles import title_today
from pig_game.storage import house_rules, preferences
from pig_game.storage.database import Database
from pig_game.storage.preferences import RULES, VARIANT, remember
from pig_game.text.names import title_of


@dataclass(frozen=True)
class _Trial:
    """A trial is some rules that are played for a while in place of the usual ones."""

    tried: Rules
    usual: Rules

    def without_tried_values(self, changes: dict[str, Any]) -> dict[str, Any]:
        """Return the changes, with the usual value for any that only goes back to a tried one."""
        to_store = dict(changes)
        for name, value in changes.items():
            if value == getattr(self.tried, name):
                to_store[name] = getattr(self.usual, name)
        return to_store


class Variants:
    """This lists the variants, and remembers which is chosen from one run to the next.

    `chosen` has the rules of the next game. They may differ from the variant's own, in `by_key`,
    because the family has changed them or because they are on trial. Values that are on trial are
    played, but are not stored.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._your_choice = preferences.YOUR_CHOICE.load(database)
        self._house_rules = house_rules.load(database)
        self._stored = self._load_choice()  # what the next run will begin with
        self.chosen = self._stored
        # Its target goes on to the next built-in variant, even by way of a house rule.
        self._last_built_in = self._stored if self._stored.is_built_in else self.by_key["pig"]
        self._trial: _Trial | None = None
        self._draft_on_trial: Variant | None = None

    @property
    def by_key(self) -> dict[str, Variant]:
        """This has every variant with its own rules, in the order of the title screen."""
        rules_by_key = {**VARIANTS, YOUR_CHOICE: self._your_choice}
        variants = [Variant(key, title_of(key), rules) for key, rules in rules_by_key.items()]
        return {variant.key: variant for variant in variants + self._house_rules}

    @property
    def is_trying_a_draft(self) -> bool:
        """This is true while the next game has unsaved rules from the workshop."""
        return self.chosen == self._draft_on_trial

    def translate_title(self) -> None:
        """Put the chosen variant's title into the language in use, unless the family typed it."""
        self.chosen = _translated(self.chosen)
        if self._draft_on_trial:
            self._draft_on_trial = _translated(self._draft_on_trial)

    def find(self, title: str) -> Variant | None:
        """Return the variant with that title, in any spelling."""
        wanted = plain_spelling(title)
        for variant in self.by_key.values():
            if plain_spelling(variant.title) == wanted:
                return variant
        return None

    def choose(self, key: str) -> None:
        """Choose another variant and store the choice, which ends any trial."""
        if key == self.chosen.key:
            return
        variant = self.by_key[key]
        self._trial = None
        previous = self.chosen if self.chosen.is_built_in else self._last_built_in
        self.chosen = _with_target_carried(variant, previous)
        self._store(_with_target_carried(variant, self._last_built_in))

    def try_out(self, variant: Variant) -> None:
        """Choose a variant with rules that are on trial, and store nothing."""
        usual = self._stored if variant.key == self._stored.key else self.by_key[variant.key]
        self._trial = _Trial(tried=variant.rules, usual=usual.rules)
        self.chosen = variant

    def try_out_draft(self, variant: Variant) -> None:
        """Try out unsaved rules from the workshop, which will show them when it next opens."""
        self._draft_on_trial = variant
        self.try_out(variant)

    def change_rules(self, rules: Rules) -> None:
        """Change the rules of the next game, and store only the fields that have changed."""
        changes = _differences(self.chosen.rules, rules)
        if self._trial:
            changes = self._trial.without_tried_values(changes)
        self.chosen = replace(self.chosen, rules=rules)
        if self.chosen.key == YOUR_CHOICE:
            self._your_choice = _with_changes(self._your_choice, changes, fallback=rules)
            remember(self._database, preferences.YOUR_CHOICE.row(self._your_choice))
        if self.chosen.key == self._stored.key:
            stored_rules = _with_changes(self._stored.rules, changes, fallback=rules)
            self._store(replace(self._stored, rules=stored_rules))

    def save_house_rule(self, title: str, rules: Rules, replacing: str | None = None) -> None:
        """Keep the rules under this title, and choose them. This raises `Refused`."""
        self.chosen = house_rules.save(self._database, title, rules, replacing)
        self._house_rules = house_rules.load(self._database)
        self._store(self.chosen)

    def delete_house_rule(self, key: str) -> None:
        """Delete a house rule, and choose Your Choice."""
        house_rules.delete(self._database, key)
        self._house_rules = house_rules.load(self._database)
        self.choose(YOUR_CHOICE)

    def _load_choice(self) -> Variant:
        """Return the variant that was chosen last, with its rules, or Pig if it has gone."""
        variant = self.by_key.get(VARIANT.load(self._database))
        if variant is None:
            return self.by_key["pig"]
        return replace(variant, rules=RULES.load(self._database))

    def _store(self, variant: Variant) -> None:
        self._stored = variant
        if variant.is_built_in:
            self._last_built_in = variant
        remember(self._database, VARIANT.row(variant.key), RULES.row(variant.rules))


def _translated(variant: Variant) -> Variant:
    return replace(variant, title=title_today(variant.key, variant.title))


def _with_target_carried(variant: Variant, previous: Variant) -> Variant:
    """Return the variant, with the previous one's target if it is built in."""
    if variant.is_built_in:
        return replace(variant, rules=replace(variant.rules, target=previous.rules.target))
    return variant


def _differences(before: Rules, after: Rules) -> dict[str, Any]:
    """Return the new value of each field that differs, by the field's name."""
    values = {field.name: getattr(after, field.name) for field in fields(Rules)}
    return {name: value for name, value in values.items() if value != getattr(before, name)}


def _with_changes(rules: Rules, changes: dict[str, Any], fallback: Rules) -> Rules:
    """Return the rules with the changes, or `fallback` if those would not be valid.

    A change can depend on a value that is on trial, as a bad number of 15 does on twenty sides.
    """
    try:
        return replace(rules, **changes)
    except RulesError:
        return fallback
