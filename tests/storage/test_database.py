import os
import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from pig_game.engine import VARIANTS, Card, Rules
from pig_game.engine.ids import person_id
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.state import State
from pig_game.household.home import Household
from pig_game.play.session import Session
from pig_game.storage import games, preferences, schema, trophies
from pig_game.storage.database import FILE_NAME, Database
from pig_game.text.troubles import news_of
from tests import kept
from tests.family import computer, person
from tests.kept import house_rules_by_title
from tests.process import ROOT

VERSION_1 = Path(__file__).with_name("version-1.sqlite3")
SETUP = Setup(
    "Hog", Rules(dice=100, pick_dice=True, target=1000), (Seat("A", "red"), Seat("B", "sky")), 0
)


def told(database):
    return [news_of(trouble) for trouble in database.troubles]


def put(home, content):
    home.mkdir(exist_ok=True)
    (home / FILE_NAME).write_bytes(content)


def check_version_1(database):
    assert told(database) == []
    saved = games.latest(database)
    assert saved.setup == Setup(
        "Big Pig",
        VARIANTS["big-pig"],
        (person("Zoë", "pink", head_start=20, adds_up=True), computer("expert", "black")),
        first=0,
        real_dice=True,
        variant="big-pig",
    )
    assert saved.setup.start(saved.moves).state == State((27, 0), 0, 25, must_roll=True)
    assert trophies.records(database) == [
        trophies.Record("Zoë", "pink", None, 1, 1, 24, 2, 1, person_id("Zoë")),
        trophies.Record("Truffle", "black", "expert", 1, 0, 0, 0, 0, "cpu:expert:1"),
    ]
    muddy = Rules(3, True, True, 6, 40, "wipe", 7, 2, True)
    assert house_rules_by_title(database) == {"Muddy Sixes": muddy}
    assert (
        kept.preferences(database).items()
        >= {
            "variant": "big-pig",
            "rules": VARIANTS["big-pig"],
            "your_choice": muddy,
            "seats": saved.setup.seats,
            "starter": 0,
            "real_dice": True,
            "sound": 3,
            "music": 0,
            "muted": True,
            "speed": "fast",
            "reduced_motion": True,
            "fullscreen": True,
            "coach": "odds",
        }.items()
    )


def test_a_store_from_version_1_opens_whole(home):
    put(home, VERSION_1.read_bytes())
    with closing(Database(home)) as database:
        check_version_1(database)


def test_a_store_from_version_2_opens_whole(home):
    put(home, VERSION_1.with_name("version-2.sqlite3").read_bytes())
    with closing(Database(home)) as database:
        check_version_1(database)
        assert Household(database).settings.window_size.value == (1000, 640)


def test_a_store_from_version_4_opens_whole(home):
    put(home, VERSION_1.with_name("version-4.sqlite3").read_bytes())
    with closing(Database(home)) as database:
        household = Household(database)
        stall, dinner = (games.load(database, game) for game in games.unfinished(database)[:2])
        assert (stall.setup.stall, stall.setup.advised) == ("mud-pie", True)
        assert dinner.setup.rules == Rules(sides=20, cards=(Card("repeat"),), life_savers=1)
        assert [seat.late for seat in dinner.setup.seats] == [False, False, True]
        assert (dinner.state.scores, dinner.state.away) == ((17, 0, 0), (1,))
        assert dinner.state.stand_ins == ((0, "steady"),)
        mo = Seat("Mo", "orange", None, 5, True, "straw-hat", reads_aloud=True, golden_dice=True)
        assert household.players.find("mo") == replace(mo, id=person_id("Mo"))
        assert household.records.progress(person_id("Mo")).hats == ["straw-hat"]
        assert (household.settings.voice.value, told(database)) == (3, [])


def test_a_kill_in_the_middle_of_a_migration_loses_nothing(home, version_1):
    """The process dies after the faces have been rewritten, and before the commit."""
    dying = (
        "import os, sqlite3, sys; from pig_game.storage import schema\n"
        "file = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
        "file.execute('PRAGMA cache_size = 0')\n"
        "file.set_trace_callback(lambda sql: 'user_version =' in sql and os._exit(9))\n"
        "schema.migrate(file)"
    )
    ended = subprocess.run([sys.executable, "-c", dying, home / FILE_NAME], cwd=ROOT, check=False)
    assert ended.returncode == 9
    with closing(Database(home)) as database:
        check_version_1(database)


def test_a_migration_is_applied_wholly_or_not_at_all(home, monkeypatch):
    put(home, VERSION_1.read_bytes())
    released, add = schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN weather TEXT"
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as file:
        monkeypatch.setattr(schema, "MIGRATIONS", (*released, (add, "NOT SQL")))
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(file)
        assert schema.version_of(file) == 1
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (add,)))
    with closing(Database(home)) as database:
        check_version_1(database)
        assert database.rows("SELECT weather FROM games") == [(None,), (None,)]


@pytest.mark.parametrize(
    "content", [b"not a database" * 99, VERSION_1.read_bytes()[:6000]], ids=["junk", "cut"]
)
def test_each_damaged_file_is_kept_and_the_player_is_told(home, content):
    for number in (1, 2):
        put(home, content)
        with closing(Database(home)) as database:
            Household(database)
            Session(database, SETUP, 1).enter((4,))
            assert len(games.unfinished(database)) == number
            (notice,) = told(database)
        assert f"pig-damaged-{number}.sqlite3" in notice
        assert (home / f"pig-damaged-{number}.sqlite3").read_bytes() == content


@pytest.mark.parametrize("seed", range(40))
def test_no_stray_bytes_in_the_file_can_stop_the_game(start, home, seed):
    content, rng = bytearray(VERSION_1.read_bytes()), random.Random(seed)
    used = [at for at, byte in enumerate(content) if byte]
    # Mostly the rows, which come after the schema.
    for at in rng.sample(used[-900:] if seed % 4 else used, 6):
        content[at] = rng.randrange(256)
    put(home, content)
    pig = start(size=(160, 90), fullscreen=False)
    for page in ("trophies", "saved-games"):
        if any(control.key == page for control in pig.scene.controls()):
            pig.click(page)
            pig.click("back")
    pig.press(" ")
    assert pig.scene.name == "table"


def test_a_newer_file_is_left_untouched(home):
    put(home, VERSION_1.read_bytes())
    with closing(sqlite3.connect(home / FILE_NAME)) as file:
        file.execute("PRAGMA user_version = 999")
    before = (home / FILE_NAME).read_bytes()
    with closing(Database(home)) as database:
        Session(database, SETUP, 1).enter((4,))
        assert ["newer version" in notice for notice in told(database)] == [True]
    assert (home / FILE_NAME).read_bytes() == before


def test_an_unwritable_folder_plays_on_and_says_so_once(tmp_path):
    (tmp_path / "file").touch()
    with closing(Database(tmp_path / "file" / "home")) as database:
        session = Session(database, SETUP, 1)
        session.enter((4,))
        session.hold()
        assert session.game.state.scores == (4, 0)
        assert ["isn't saving" in notice for notice in told(database)] == [True]


def test_a_full_disk_plays_on_and_catches_up_when_there_is_room(database):
    session = Session(database, SETUP, 1)
    database.rows("PRAGMA max_page_count = 1")
    for _ in range(120):
        session.enter((1,) * 100)
    assert told(database) == ["You can play, but Pig isn't saving: the disk is full."]
    assert len(games.latest(database).moves) < 120
    database.rows("PRAGMA max_page_count = 100000")
    session.enter((4,))
    assert len(games.latest(database).moves) == 121


def test_windows_that_start_together_on_a_fresh_folder_all_save(home):
    def play(_):
        with closing(Database(home)) as database:
            recorder, game = games.Recorder(database, SETUP), SETUP.start()
            for _ in range(10):
                game.roll((2,))
                recorder.save(game.log)
            return told(database)

    with ThreadPoolExecutor(4) as windows:
        assert list(windows.map(play, range(4))) == [[]] * 4
    with closing(Database(home)) as database:
        assert [len(games.load(database, n).moves) for n in games.unfinished(database)] == [10] * 4


def test_an_unsound_preference_falls_back_alone(database):
    before = kept.preferences(database)
    rows = {"sound": "99", "speed": '"warp"', "lineup": "[1]", "rules": '{"dice": 0}', "music": "2"}
    preferences.remember(database, ("variant", '"pig"'), *rows.items())
    assert kept.preferences(database) == before | {"music": 2}


def test_a_move_that_could_not_be_saved_is_saved_on_leaving(home):
    database = Database(home)
    session = Session(database, SETUP, 1)
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        session.enter((4,))
        assert not session.save()
    session.close()
    database.close()
    with closing(Database(home)) as next_run:
        assert len(games.latest(next_run).moves) == 1


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot rename a file that is open")
def test_a_second_window_does_not_set_aside_the_file_that_replaced_a_damaged_one(database, home):
    with closing(Database(home)) as other:
        with closing(sqlite3.connect(home / FILE_NAME)) as vandal:
            vandal.executescript(
                """PRAGMA writable_schema = ON; PRAGMA schema_version = 99;
                UPDATE sqlite_master SET sql = 'CREATE mud' WHERE name = 'moves'"""
            )
        Session(database, SETUP, 1).enter((4,))
        assert (home / "pig-damaged-1.sqlite3").exists()
        other.rows("SELECT * FROM moves")
        other.catch_up()
        assert len(games.latest(other).moves) == 1
    assert not (home / "pig-damaged-2.sqlite3").exists()
