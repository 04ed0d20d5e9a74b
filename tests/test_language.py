"""Every word that a player reads or hears can be translated."""

import ast
import re

import pytest

from assets import make_template
from pig_game.ui import languages
from tests.made_up_language import made_up_language, untranslated_words
from tests.tour import LEGS, TYPED, tour

TRANSLATORS = ("_", "ngettext", "pgettext")
LONG_NAMES = [name for name in TYPED if len(name) > 7]
FUNCTIONS = (ast.FunctionDef, ast.Lambda)


@pytest.fixture(scope="module")
def modules():
    paths = make_template.PACKAGE.rglob("*.py")
    return {path: ast.parse(path.read_text("utf-8")) for path in paths}


def translations_in(node):
    calls = (inner for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") in TRANSLATORS]


def needs_no_translation(word):
    """Say whether a word is a letter on a key, names a language, or was typed and perhaps cut."""
    if len(word) == 1 or word in map(languages.own_name, languages.available()):
        return True
    return word in TYPED or any(word.startswith(name[:4]) for name in LONG_NAMES)


def test_every_value_in_a_message_has_a_name(messages):
    texts = [str(message.id) for message in messages if message.id]
    assert len(texts) > 500
    assert [text for text in texts if re.search(r"\{\d*[:}]", text)] == []


def test_nothing_is_translated_at_import_time(modules):
    for path, module in modules.items():
        later = set()
        for function in (node for node in ast.walk(module) if isinstance(node, FUNCTIONS)):
            body = function.body if isinstance(function.body, list) else [function.body]
            later |= {call for statement in body for call in translations_in(statement)}
        assert [call.lineno for call in translations_in(module) if call not in later] == [], path


def test_no_message_is_put_together_before_it_is_translated(modules):
    for path, module in modules.items():
        for call in translations_in(module):
            assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), (path, call.lineno)


def test_no_function_that_translates_hides_the_translator(modules):
    for path, module in modules.items():
        for function in (node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)):
            names = [node for node in ast.walk(function) if getattr(node, "id", "") == "_"]
            uses = {type(name.ctx) for name in names}
            assert uses != {ast.Load, ast.Store}, (path, function.name)


@pytest.mark.parametrize("leg", LEGS)
def test_the_tour_shows_and_says_no_word_that_was_not_translated(leg, messages):
    left = {}
    with made_up_language(messages):
        for stop, pig in tour((160, 90), [leg]):
            spoken = [line["words"] for line in pig.transcript("say")]
            for text in (*pig.words, *spoken):
                if not all(map(needs_no_translation, untranslated_words(text))):
                    left[text] = stop
    assert left == {}
