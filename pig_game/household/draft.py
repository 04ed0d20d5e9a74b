"""This module keeps the game that is being invented in the workshop."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.engine.variants import YOUR_CHOICE, Variant
from pig_game.household.variants import Variants
from pig_game.storage import preferences

_MOST_UNDO_STEPS = 200


class _Version(NamedTuple):
    """A version is all that one step of undo brings back."""

    rules: Rules
    title: str
    offered: str
    saved: Variant | None
    is_your_choice: bool


class Draft:
    """A draft is some rules that can be changed, undone, played, and saved as a house rule.

    What a change does depends on where the draft came from:

    - A draft of Your Choice changes Your Choice at once.
    - A draft of a house rule, which is `saved`, changes it only on `save`.
    - Any other draft is played under the name of Your Choice, but replaces it only if the family
      has never changed it.

    `title` is the name that has been typed, and `offered` stands in for it while it is empty.
    """

    def __init__(
        self, variants: Variants, names: Iterator[str], rules: Rules | None = None
    ) -> None:
        """Begin with these rules, or else with the chosen variant. `names` are those to offer."""
        self._variants = variants
        self._names = names
        self._earlier: list[_Version] = []
        self.offered = self._unused_name()
        self.title = ""
        self.saved: Variant | None = None
        self.rules = rules or variants.chosen.rules
        self._opening_rules = self.rules

        variant = variants.by_key[variants.chosen.key]
        if variant.is_house_rule and rules is None:
            self._open_house_rule(variant)
        self._opening_title = self.title
        self._is_your_choice = variant.key == YOUR_CHOICE and variant.rules == self.rules

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_unsaved(self) -> bool:
        """This is true if the draft has a name of its own, and differs from what is kept."""
        if not self._has_own_name:
            return False
        return self.title != self._opening_title or self.rules != self._opening_rules

    def change(self, rules: Rules) -> None:
        """Change the rules, as one step that can be undone."""
        if rules != self.rules:
            self._step_to(self._version._replace(rules=rules))

    def begin_anew(self, rules: Rules) -> None:
        """Begin another game with no name yet, as one step that can be undone."""
        offered = self._unused_name()
        self._step_to(_Version(rules, title="", offered=offered, saved=None, is_your_choice=False))

    def undo(self) -> None:
        self._restore(self._earlier.pop())

    def choose(self) -> None:
        """Make these the rules of the next game."""
        variants = self._variants
        if self.saved:
            variants.try_out_draft(replace(self.saved, rules=self.rules))
            return
        if variants.chosen.is_built_in and variants.chosen.rules == self.rules:
            return
        your_choice = variants.by_key[YOUR_CHOICE]
        is_untouched = your_choice.rules == preferences.YOUR_CHOICE.default
        if self._is_your_choice or is_untouched:
            variants.choose(YOUR_CHOICE)
            variants.change_rules(self.rules)
        else:
            variants.try_out_draft(replace(your_choice, rules=self.rules))

    def save(self) -> None:
        """Keep the draft as a house rule, and choose it. This raises `Refused`."""
        title = self.title if self._has_own_name else self.offered
        replacing = self.saved.key if self.saved else None
        self._variants.save_house_rule(title, self.rules, replacing)

    def discard(self) -> None:
        """Leave without saving. A house rule is chosen as it is kept, and any other as it is."""
        if self.saved:
            self.rules = self.saved.rules
        self.choose()

    def delete(self) -> None:
        """Delete the house rule that this is a draft of, if there is one."""
        if self.saved:
            self._variants.delete_house_rule(self.saved.key)

    @property
    def _has_own_name(self) -> bool:
        return self.saved is not None or self.title.strip() != ""

    @property
    def _version(self) -> _Version:
        return _Version(
            rules=self.rules,
            title=self.title,
            offered=self.offered,
            saved=self.saved,
            is_your_choice=self._is_your_choice,
        )

    def _open_house_rule(self, house_rule: Variant) -> None:
        """Begin with the house rule as it is kept, or with a draft of it that is being tried."""
        self.saved = house_rule
        self.title = house_rule.title
        self._opening_rules = house_rule.rules
        # Other differences, such as a target set on the title screen, were for one game only.
        if not self._variants.is_trying_a_draft:
            self.rules = house_rule.rules

    def _step_to(self, version: _Version) -> None:
        self._earlier = [*self._earlier[-_MOST_UNDO_STEPS:], self._version]
        self._restore(version)

    def _restore(self, version: _Version) -> None:
        # Typing a name is not undone, so the name changes only when the whole game does.
        is_another_game = version.offered != self.offered
        if is_another_game:
            self.title = version.title
        self.rules = version.rules
        self.offered = version.offered
        self.saved = version.saved
        self._is_your_choice = version.is_your_choice
        if self._is_your_choice:
            self.choose()

    def _unused_name(self) -> str:
        """Return the next name that no variant has, or "" if there are no more."""
        return next((name for name in self._names if not self._variants.find(name)), "")
