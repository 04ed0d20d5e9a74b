"""This module words Today's rules: what is written beside the cards, and what is read aloud."""

from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, has_doubles, roll_limit
from pig_game.text import speech
from pig_game.text.language import _, ngettext
from pig_game.text.phrases import Line, Phrase
from pig_game.text.rules import goal, what_to_roll

_MOST_NUMBERS_READ = 4


class Topic(Enum):
    """A topic is a part of the rules that is not a card."""

    FINISH = auto()
    ROLL_LIMIT = auto()
    LIFE_SAVERS = auto()
    SECOND_CHANCE = auto()
    DICE = auto()


class Fact(NamedTuple):
    """A fact is what the rules say about one topic, in writing and aloud."""

    topic: Topic
    words: str
    spoken: Line


def facts_of(rules: Rules) -> list[Fact]:
    """Return the finish, and then whatever else differs from plain Pig and is not a card."""
    facts = [Fact(Topic.FINISH, _finish(rules), speech.finish(rules))]
    if limit := roll_limit(rules):
        message = ngettext("Just {rolls} roll a turn", "Up to {rolls} rolls a turn", limit)
        words = message.format(rolls=limit)
        facts.append(Fact(Topic.ROLL_LIMIT, words, (Phrase.MOST_ROLLS, limit)))
    if savers := rules.life_savers:
        message = ngettext("{savers} life saver each", "{savers} life savers each", savers)
        facts.append(Fact(Topic.LIFE_SAVERS, message.format(savers=savers), (Phrase.SAVED,)))
    if rules.second_chance:
        words = _("A second chance on a first roll")
        facts.append(Fact(Topic.SECOND_CHANCE, words, (Phrase.FIRST_ROLL_IS_SAFE,)))
    if has_doubles(rules) or rules.sides != Rules.sides:
        spoken = (Phrase.PICK,) if rules.pick_dice else ()
        facts.append(Fact(Topic.DICE, what_to_roll(rules).removesuffix("."), spoken))
    return facts


def card_aloud(rules: Rules, card: Card) -> Line:
    """Say when a card applies and what it does. The line is empty if the card changes nothing."""
    effect = speech.effect(card)
    return (*_condition_aloud(rules, card), *effect) if effect else ()


def _finish(rules: Rules) -> str:
    if rules.finish == "equal-turns":
        return _("Race to {target}, with equal turns").format(target=rules.target)
    return goal(rules)


def _condition_aloud(rules: Rules, card: Card) -> Line:
    numbers = sorted(set(card.numbers))
    if card.when == "repeat" and not numbers:
        return (Phrase.IF_SAME,)
    if card.when == "double":
        line: Line = (Phrase.IF_DOUBLE, *numbers)
    elif len(numbers) > _MOST_NUMBERS_READ:
        line = (Phrase.IF_THESE,)
    elif card.when != "any" and has_doubles(rules):
        line = (Phrase.IF_TOTAL, *numbers)
    elif len(numbers) > 1:
        line = (Phrase.IF_THESE, *numbers)
    else:
        line = (Phrase.IF_NUMBER, *numbers)
    return (*line, Phrase.TWICE) if card.when == "repeat" else line
