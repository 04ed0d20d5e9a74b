"""Each language's catalogue is whole, sound and compiled."""

import gettext
import io
from itertools import takewhile
from random import Random
from string import Formatter

import pytest

from assets import make_template
from pig_game.engine.names import MAX_NAME
from pig_game.engine.seats import BOTS, COLOURS, Seat
from pig_game.fair.stalls import STALLS
from pig_game.text import language, names, numbers
from pig_game.text.workshop import silly_names
from pig_game.ui import languages

FILES = sorted(make_template.FOLDER.glob("*.po"))
REMAKE = "run python -m assets.make_template"


@pytest.fixture(scope="module", params=FILES, ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture(scope="module")
def catalogue(path, messages):
    return make_template.translations(path, messages)


def forms(text):
    """Return the singular and the plurals, or the one form of a message that has none."""
    return [text] if isinstance(text, str) else list(text)


def values_in(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_the_template_is_up_to_date(messages):
    assert make_template.TEMPLATE.read_text("utf-8") == make_template.template(messages), REMAKE


def test_every_message_is_translated(catalogue):
    assert [one.id for one in catalogue if one.fuzzy or not all(forms(one.string))] == []


def test_the_compiled_file_is_up_to_date(path, catalogue):
    fresh = gettext.GNUTranslations(io.BytesIO(make_template.compiled(catalogue)))
    committed = gettext.GNUTranslations(io.BytesIO(path.with_suffix(".mo").read_bytes()))
    assert committed.info()["plural-forms"] == fresh.info()["plural-forms"], REMAKE
    # The header is left out, because it names the version of Babel.
    assert committed._catalog | {"": ""} == fresh._catalog | {"": ""}, REMAKE


def test_a_translation_has_the_values_of_its_message(catalogue):
    wrong = []
    for message in (one for one in catalogue if one.id and all(forms(one.string))):
        english, translated = forms(message.id), forms(message.string)
        # A singular may leave out its number, as "One round" does.
        least, most = values_in(english[0]), values_in(english[-1])
        if values_in(translated[-1]) != most or not least <= values_in(translated[0]) <= most:
            wrong.append(message.id)
    assert wrong == []


def test_the_game_finds_the_language_under_a_name_of_its_own(path):
    languages.switch_to(path.stem)
    assert language.current() == path.stem
    own_names = [languages.own_name(code) for code in languages.available()]
    assert own_names.count(languages.own_name(path.stem)) == 1


def test_names_and_titles_are_distinct_and_short_enough_to_be_stored(path):
    languages.switch_to(path.stem)
    given = {name for colour in COLOURS for name in names.names_for_new_pigs(colour)}
    pigs = [names.called(Seat("", "red"), name).name for name in given]
    pigs += map(names.bot_name, BOTS)
    games = [
        *map(names.title_of, names.TITLES),
        *(stall.title for stall in STALLS),
        *takewhile(lambda name: not name[-1].isdecimal(), silly_names(Random(1))),
    ]
    # A pig's name may have a number after it.
    for texts, most in ((pigs, MAX_NAME - 3), (games, MAX_NAME)):
        assert len(set(texts)) == len(texts)
        assert [text for text in texts if len(text) > most] == []


def test_an_empty_file_becomes_a_catalogue_that_the_game_can_use(tmp_path, messages):
    (empty := tmp_path / "pl.po").touch()
    catalogue = make_template.translations(empty, messages)
    catalogue["{number} point"].string = ("{number} punkt", "{number} punkty", "{number} punktów")
    language.use(gettext.GNUTranslations(io.BytesIO(make_template.compiled(catalogue))))
    assert language.current() == "pl"
    assert [numbers.points(5), numbers.dice(1), numbers.dice(5)] == ["5 punktów", "1 die", "5 dice"]
