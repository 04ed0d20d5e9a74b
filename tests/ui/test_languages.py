"""These tests choose a language, and check that changing it loses and splits nothing."""

import ctypes
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from babel.messages.pofile import read_po

from assets import make_template
from pig_game.cli.system_language import system_language
from pig_game.storage.database import FILE_NAME
from pig_game.ui import languages
from pig_game.ui.render import fonts
from pig_game.ui.sound import voice
from tests.driver import ENTER, ESC, RIGHT, SPACE

TINY = (160, 90)


@pytest.fixture
def no_variables(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)


def click_language(pig, code):
    codes = languages.available()
    pig.click("language", across=(codes.index(code) + 0.5) / len(codes))


def choose(pig, code):
    """Change the language in Settings, from the title screen or from the pause."""
    pig.click("settings")
    click_language(pig, code)
    pig.press(ESC)


def seated(pig):
    return [seat.name for seat in pig.home.players.seats]


def standings(pig):
    return sorted((record.name, record.games) for record in pig.home.records.standings())


def play_one_game(start, command):
    pig = start(f"--play --target 1 {command}", TINY, first=0)
    pig.roll(4)
    return pig


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "fr_BE@euro"}, "fr"),
        ({"LANG": "et_EE.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "es_MX.UTF-8", "LC_ALL": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "es_MX.UTF-8", "LC_ALL": "", "LANGUAGE": ""}, "es"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:fr"}, "es"),
        ({"LANGUAGE": "en_GB:fr"}, "en"),
    ],
)
def test_the_variables_give_the_systems_language(no_variables, monkeypatch, variables, code):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == code


def test_windows_and_a_mac_are_asked_for_their_language(no_variables, monkeypatch):
    preferred = [{"language": "eu", "country": "FR"}, {"language": "fr", "country": None}]
    mac = SimpleNamespace(get_pref_locales=lambda: preferred)
    monkeypatch.setattr(pygame, "system", mac, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == "fr"
    in_mexico = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x080A)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=in_mexico), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == "es"


def test_settings_outranks_the_system_and_the_flag_holds_for_one_run(start, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es_MX")
    assert start("--language ' FR '", TINY).says("Jouer")
    pig = start(size=TINY)
    assert pig.says("Jugar")
    choose(pig, "en")
    assert start("--language es-AR", TINY).says("Jugar")
    assert start(size=TINY).says("Play")


def test_a_stored_language_that_the_game_lacks_gives_way_to_the_systems(start, monkeypatch):
    start(size=TINY).home.settings.language.set("tlh")
    monkeypatch.setenv("LANGUAGE", "fr")
    assert start(size=TINY).says("Jouer")


def test_settings_lists_each_language_in_its_own_words_and_changes_at_once(start):
    pig = start(size=TINY)
    pig.click("settings")
    click_language(pig, "fr")
    assert {"English", "Español", "Français", "Réglages"} <= set(pig.words)


def test_a_screen_that_changes_language_is_the_same_as_one_that_began_in_it(start):
    command = "--variant big-pig --players ,cpu,Rose"

    def title_and_table(pig):
        title = set(pig.words)
        pig.press(SPACE)
        pig.roll(3, 4)
        pig.wait(3)
        return title, set(pig.words)

    def change_at_the_table(pig, code):
        pig.press(ESC)
        choose(pig, code)
        pig.press(ESC)
        return set(pig.words)

    title, table = title_and_table(start(f"{command} --language es", TINY, first=0))
    assert {"Rojo", "Trotón", "Rose"} <= table
    pig = start(command, TINY, first=0)
    title_and_table(pig)
    assert change_at_the_table(pig, "es") == table
    for saved in pig.home.saved_games.ids():
        pig.home.saved_games.delete(saved)
    pig = start(f"{command} --language fr", TINY, first=0)
    choose(pig, "es")
    assert set(pig.words) == title


@pytest.mark.parametrize("together", [False, True])
def test_the_table_behind_settings_changes_language_too(start, together):
    pig = start("--play", TINY, first=0, together=together)
    table = pig.scene
    pig.press(ESC)
    pig.click("settings")
    click_language(pig, "fr")
    table.draw(pig.canvas)
    assert "Rouge" in pig.words and not pig.says("Red")


def test_the_pigs_that_the_game_named_keep_one_record_in_every_language(start):
    for code in ("es", "en", "fr"):
        pig = play_one_game(start, f"--language {code} --players ,cpu")
    assert standings(pig) == [("Rouge", 3), ("Trottin", 3)]
    play_one_game(start, "--language es")
    pig = play_one_game(start, "--language es --players Red,cpu:steady")
    assert standings(pig) == [("Azul", 1), ("Rojo", 5), ("Trotón", 4)]
    red = pig.home.players.seats[0].id
    assert [one.rival for one in pig.home.records.rivalries(red)] == ["Trotón", "Azul"]
    assert pig.home.records.variants_played() == {"pig": "Cerdito"}
    assert standings(start(size=TINY)) == [("Blue", 1), ("Red", 5), ("Trotter", 4)]


def test_a_typed_name_stays_as_typed_even_if_the_game_uses_it_too(start):
    pig = start("--language es", TINY)
    for key in ("players", "new", "new"):
        pig.click(key)
    for number, name in ((0, "Sky"), (3, "Rose")):
        pig.click(f"edit-{number}")
        pig.type(name)
        pig.press(ENTER)
    assert seated(pig) == ["Sky", "Azul", "Morado", "Rose"]
    assert seated(start("--language fr", TINY)) == ["Sky", "Bleu", "Violet", "Rose"]
    assert seated(start(size=TINY)) == ["Sky", "Blue", "Purple", "Rose"]


def test_a_rename_in_the_trophies_holds_in_every_language(start):
    pig = play_one_game(start, "")
    pig.home.players.rename(pig.home.players.seats[0], "Pip")
    assert standings(start("--language es", TINY)) == [("Azul", 1), ("Pip", 1)]


def test_a_translated_name_gives_way_to_someone_who_typed_it(start):
    play_one_game(start, "")
    play_one_game(start, "--players Azul,Ben")
    pig = start("--language es", TINY)
    assert seated(pig) == ["Rojo", "Azul 2"]
    assert standings(pig) == [("Azul", 1), ("Azul 2", 1), ("Ben", 1), ("Rojo", 1)]
    choose(pig, "en")
    assert standings(pig) == [("Azul", 1), ("Ben", 1), ("Blue", 1), ("Red", 1)]


def test_the_chosen_variant_and_a_saved_game_follow_the_language(start):
    pig = start("--language es", TINY, first=0)
    pig.press(RIGHT, RIGHT, SPACE)
    pig.roll(3, 4)
    pig = start("--language fr", TINY)
    saved = pig.home.saved_games.latest()
    assert pig.home.variants.chosen.title == saved.setup.title == "Grand Cochon"
    assert [seat.name for seat in saved.setup.seats] == ["Rouge", "Bleu"]
    assert start("--resume", TINY).game.state.turn_total == 7


def test_the_default_pigs_of_an_earlier_release_are_translated(start, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "storage" / "version-3.sqlite3", home / FILE_NAME)
    pig = start("--language es", TINY)
    assert seated(pig) == ["Ana", "Azul", "Trotón", "Trotón 2"]
    assert pig.home.saved_games.latest().setup.seats == pig.home.players.seats
    assert pig.home.variants.chosen.title == "Big Dice"


def test_the_transcript_changes_only_in_what_is_said(start):
    def transcript(code):
        pig = start(f"--language {code} --variant big-pig --players ,cpu --target 20", TINY)
        pig.change_seat(0, reads_aloud=True)
        pig.press(SPACE)
        pig.play_to_the_end()
        said = [line["words"] for line in pig.transcript("say")]
        return [line for line in pig.transcript() if line["event"] != "say"], said

    english, _ = transcript("en")
    spanish, said = transcript("es")
    assert spanish == english
    assert "Estas son las reglas de hoy." in said


def test_the_voice_stops_in_one_language_and_goes_on_in_the_other(start, monkeypatch):
    pig = start(size=TINY)
    pig.change_seat(0, reads_aloud=True)
    played = []
    monkeypatch.setattr(pig.app.context.mixer, "speak", played.append)
    pig.click("settings")
    pig.app.context.voice.say((1, 2, 3, 4, 5))
    pig.app.context.voice.say((6,))
    click_language(pig, "es")
    pig.wait(5)
    assert played[-2:] == [[], ["es/control-language.ogg"]]


def test_a_language_with_no_voice_is_silent_and_read_aloud_says_so(start, monkeypatch):
    monkeypatch.setattr(voice, "_seconds_by_clip", lambda code: {})
    pig = start("--language fr", TINY)
    pig.dress_up(0)
    pig.click("reads_aloud")
    pig.wait(1)
    assert pig.says("pas encore de voix")
    assert pig.transcript("say") == []


@pytest.mark.parametrize(("code", "name"), [("en", "Zoë"), ("es", "Íñigo"), ("fr", "Anaïs")])
def test_the_keypad_has_the_accents_of_the_language(start, code, name):
    pig = start(f"--language {code}", TINY)
    pig.dress_up(0)
    pig.click("name", 0.95)
    for key in (*name.lower(), "done", "done"):
        pig.click(key)
    assert seated(pig)[0] == name


@pytest.mark.parametrize("code", languages.available()[1:])
def test_every_letter_of_a_language_is_in_the_games_own_typeface(start, code):
    start(size=TINY)
    with (make_template.FOLDER / f"{code}.po").open("rb") as file:
        translations = ["".join(message.string) for message in read_po(file) if message.id]
    letters = set("".join(translations)) - {"\n", "?"}
    typeface = fonts.runs("a", 20)[0][0]
    runs = {letter: fonts.runs(letter, 20)[0] for letter in letters}
    missing = [letter for letter, (font, run) in runs.items() if font is not typeface or run == "?"]
    assert missing == []
