"""A game that is being invented."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.engine.variants import YOUR_CHOICE, Variant
from pig_game.household.variants import Variants
from pig_game.storage import preferences

_MOST_UNDONE = 200


class _Version(NamedTuple):
    rules: Rules
    title: str
    offered: str
    saved: Variant | None
    is_your_choice: bool


class Draft:
    """Your Choice changes at once. A house rule is changed only by `save`. Anything else is played
    under Your Choice's name, but replaces it only if the family has never changed it.

    `saved` is the house rule that this is a draft of. `offered` is its name until one is typed.
    """

    def __init__(
        self, variants: Variants, names: Iterator[str], rules: Rules | None = None
    ) -> None:
        self._variants, self._names = variants, names
        chosen = variants.chosen
        card = variants.by_key[chosen.key]
        self.saved = card if card.is_house_rule and not rules else None
        # A flag or a target on the title screen changes one game, and not the house rule.
        self.rules = rules or (card if self.saved and chosen != variants.on_trial else chosen).rules
        self.title, self.offered = card.title if self.saved else "", self._fresh_name()
        self._opened_as = self.title, card.rules if self.saved else self.rules
        self._is_your_choice = card.key == YOUR_CHOICE and card.rules == self.rules
        self._earlier: list[_Version] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_unsaved(self) -> bool:
        """Whether it has a name of its own, and differs from what is kept under it."""
        named = self.saved or self.title.strip()
        return bool(named) and (self.title, self.rules) != self._opened_as

    def change(self, rules: Rules) -> None:
        if rules != self.rules:
            self._move_to(self._version._replace(rules=rules))

    def begin_anew(self, rules: Rules) -> None:
        self._move_to(_Version(rules, "", self._fresh_name(), None, False))

    def undo(self) -> None:
        self._set(self._earlier.pop())

    def choose(self) -> None:
        """Make these the rules of the next game."""
        variants = self._variants
        card = self.saved or variants.by_key[YOUR_CHOICE]
        if not self.saved and self.rules == variants.chosen.rules and variants.chosen.is_built_in:
            return
        if not self.saved and (
            self._is_your_choice or card.rules == preferences.YOUR_CHOICE.default
        ):
            variants.choose(YOUR_CHOICE)
            variants.change_rules(self.rules)
        else:
            variants.on_trial = replace(card, rules=self.rules)
            variants.try_out(variants.on_trial)

    def save(self) -> None:
        """Raises `Refused`."""
        title = self.title if self.saved or self.title.strip() else self.offered
        self._variants.save_house_rule(title, self.rules, self.saved.key if self.saved else None)

    def discard(self) -> None:
        if self.saved:
            self.rules = self.saved.rules
        self.choose()

    def delete(self) -> None:
        if self.saved:
            self._variants.delete_house_rule(self.saved.key)

    @property
    def _version(self) -> _Version:
        return _Version(self.rules, self.title, self.offered, self.saved, self._is_your_choice)

    def _move_to(self, version: _Version) -> None:
        self._earlier = [*self._earlier[-_MOST_UNDONE:], self._version]
        self._set(version)

    def _set(self, version: _Version) -> None:
        # A name that has been typed since is no part of what is undone.
        typed = self.title if version.offered == self.offered else version.title
        self.rules, _, self.offered, self.saved, self._is_your_choice = version
        self.title = typed
        if self._is_your_choice:
            self.choose()

    def _fresh_name(self) -> str:
        return next((name for name in self._names if not self._variants.find(name)), "")
