"""The one file is the whole store, and its dated copies stand behind it."""

import datetime
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from pig_game.engine import Rules
from pig_game.engine.seats import Setup
from pig_game.play.session import Session
from pig_game.storage import copies, games, trophies
from pig_game.storage.database import FILE_NAME, Database
from pig_game.text.troubles import news_of
from tests.family import person

SETUP = Setup("Pig", Rules(target=5), (person("Ana", "red"), person("Ben", "blue")), 0)


@pytest.fixture
def on_day(home, monkeypatch):
    """Return a function in which Ana wins a game on a day of March, and the game is closed."""

    def play(day):
        class Calendar(datetime.date):
            @classmethod
            def today(cls):
                return cls(2027, 3, day)

        monkeypatch.setattr(copies, "date", Calendar)
        with closing(Database(home)) as database:
            Session(database, SETUP, 1).enter((6,))

    return play


def wins(database):
    return sum(record.wins for record in trophies.records(database))


def opened(home):
    """Return the wins that the next run finds, and what it says."""
    with closing(Database(home)) as database:
        return wins(database), " ".join(map(news_of, database.troubles))


def days(home):
    return [copy.day.day for copy in copies.find(home)]


def test_a_copy_of_the_one_file_has_every_move_while_the_game_is_open(database, home, tmp_path):
    session = Session(database, SETUP, 1)
    for moves in (1, 2):
        session.enter((2,))
        (elsewhere := tmp_path / str(moves)).mkdir()
        shutil.copy(home / FILE_NAME, elsewhere)
        with closing(Database(elsewhere)) as copy:
            assert len(games.latest(copy).moves) == moves
    assert database.rows("PRAGMA synchronous") == [(2,)]


def kill_in_the_middle_of_a_commit(path):
    dying = (
        "import os, sqlite3, sys\n"
        "file = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
        "file.executescript('''PRAGMA cache_size = 1; BEGIN; PRAGMA user_version = 1;\n"
        "DELETE FROM seats; INSERT INTO preferences VALUES (1, zeroblob(500000))''')\n"
        "os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", dying, path], check=False)
    assert Path(f"{path}-journal").exists()


def test_a_commit_that_was_cut_off_is_undone(home, on_day):
    on_day(1)
    kill_in_the_middle_of_a_commit(home / FILE_NAME)
    assert opened(home) == (1, "")


def test_a_backup_that_is_put_back_after_a_kill_is_not_played_over(home, on_day, tmp_path):
    on_day(1)
    backup = shutil.copy(home / FILE_NAME, tmp_path)
    for _ in range(3):
        on_day(1)
    kill_in_the_middle_of_a_commit(home / FILE_NAME)
    shutil.copy(backup, home / FILE_NAME)
    assert opened(home) == (1, "")


def test_an_earlier_releases_log_is_not_played_over_a_backup(home, on_day):
    on_day(1)
    shutil.copy(Path(__file__).with_name("version-4-killed.sqlite3-wal"), home / f"{FILE_NAME}-wal")
    assert opened(home) == (1, "")


def test_five_days_are_kept_and_todays_is_up_to_date(home, on_day):
    for day in (1, 2, 2, 3, 4, 5, 6, 7, 7):
        on_day(day)
    assert days(home) == [7, 6, 5, 4, 3]
    assert len(list(home.iterdir())) == 6
    (home / FILE_NAME).write_bytes(b"")
    found, told = opened(home)
    assert (found, "backup from 7 March 2027" in told) == (9, True)


def test_the_newest_copy_is_the_last_one_made_even_if_the_clock_went_back(home, on_day):
    for day in (20, 21, 22, 23, 24, 2):
        on_day(day)
    (home / FILE_NAME).write_bytes(b"mud" * 999)
    assert opened(home)[0] == 6


def test_a_damaged_copy_is_passed_over(home, on_day):
    for day in (1, 2, 3):
        on_day(day)
    newest = copies.find(home)[0].path
    newest.write_bytes(newest.read_bytes()[:9000])
    (home / FILE_NAME).write_bytes(damaged := b"mud" * 999)
    found, told = opened(home)
    assert (found, "2 March 2027" in told, "pig-damaged-1.sqlite3" in told) == (2, True, True)
    assert (home / "pig-damaged-1.sqlite3").read_bytes() == damaged


def test_a_store_that_goes_bad_while_open_replaces_no_copy(home, on_day):
    on_day(1)
    sound = copies.find(home)[0].path.read_bytes()
    database = Database(home)
    with closing(sqlite3.connect(home / FILE_NAME)) as vandal:
        vandal.execute("DROP TABLE moves")
    database.close()
    assert [copy.path.read_bytes() for copy in copies.find(home)] == [sound]


def test_a_store_that_is_emptied_in_mid_game_goes_on_from_its_copy(home, on_day):
    on_day(1)
    with closing(Database(home)) as database:
        session = Session(database, SETUP, 1)
        session.enter((2,))
        (home / FILE_NAME).write_bytes(b"")
        session.enter((2,))
        assert (wins(database), len(games.latest(database).moves)) == (1, 2)
        assert ["1 March" in news_of(trouble) for trouble in database.troubles] == [True]


def test_deleting_the_file_starts_afresh_for_good(home, on_day):
    for day in (1, 2):
        on_day(day)
    (home / FILE_NAME).unlink()
    assert opened(home) == (0, "")
    copies.find(home)[0].path.unlink()
    (home / FILE_NAME).write_bytes(b"")
    found, told = opened(home)
    assert (found, "began afresh" in told) == (0, True)
    for day in range(3, 8):
        on_day(day)
    assert not any(copy.is_retired for copy in copies.find(home))


def test_no_single_byte_of_the_header_or_the_schema_loses_the_games(home, on_day):
    on_day(1)
    sound = (home / FILE_NAME).read_bytes()
    # Bytes 60 to 63 are the format's version, and a high one is a newer game's file.
    header = [at for at in range(108) if at not in range(60, 64)]
    schema = random.Random(1).sample(range(sound.index(b"CREATE"), 4096), 20)
    for at in header + schema:
        (home / FILE_NAME).write_bytes(sound[:at] + bytes([sound[at] ^ 0x55]) + sound[at + 1 :])
        with closing(Database(home)) as database:
            session = Session(database, SETUP, 1)
            session.enter((2,))
            assert (wins(database), session.save()) == (1, True), at


def test_a_folder_that_denies_writing_is_never_handed_to_tempfile(database, home, monkeypatch):
    """On Windows, `tempfile` would try names there for hours."""
    monkeypatch.setattr(tempfile, "_get_candidate_names", lambda: pytest.fail("it used tempfile"))
    database.rows("PRAGMA query_only = ON")
    Session(database, SETUP, 1).enter((2,))
    assert "can't write to" in news_of(database.troubles[0])
    shutil.copy(Path(__file__).with_name("version-1.sqlite3"), home / FILE_NAME)
    assert opened(home) == (1, "")
