"""Whatever goes wrong, nothing is lost and the family is told the truth."""

import errno
import os
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from pig_game.engine import Rules
from pig_game.storage import games, house_rules, schema, trophies
from pig_game.storage.database import FILE_NAME, Database
from pig_game.storage.file import uri_of
from tests import kept
from tests.driver import DOWN, ENTER, ESC, SPACE

VERSION_1 = Path(__file__).with_name("version-1.sqlite3")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and open files")


def old_store(home):
    home.mkdir()
    shutil.copy(VERSION_1, home / FILE_NAME)


def dump(path):
    with closing(sqlite3.connect(path)) as file:
        return [*file.iterdump(), *file.execute("PRAGMA user_version")]


def on_disk(home, read):
    with closing(Database(home)) as database:
        return read(database)


@contextmanager
def full_disk():
    """Stop every file from growing. Python ignores the signal for that, so writes just fail."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def blocked(tmp_path, name="home"):
    """Return a folder that not even root can write to."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / name


def ask_to_leave(pig):
    pig.press(ESC)
    pig.click("leave")


@pytest.mark.parametrize("mistake", ["SELECT weather FROM games", "SELECT * FROM barns"])
def test_a_mistake_in_a_query_leaves_the_file_where_it_is(start, home, mistake):
    old_store(home)
    pig = start(fullscreen=False)
    assert pig.database.rows(mistake) == []
    pig.frame()
    assert pig.says("can't read some of")
    assert not list(home.glob("*damaged*"))
    assert len(trophies.records(pig.database)) == 2


def test_a_mistake_in_a_migration_changes_nothing_and_the_game_plays_on(start, home, monkeypatch):
    old_store(home)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("UPDATE games SET rain = 1",)))
    pig = start("--play --players Ana,Ben --variant pig", fullscreen=False, real_dice=False)
    pig.roll(4)
    assert pig.view.state.turn_total == 4
    assert pig.says("isn't saving: it can't make sense of the saved games")
    assert not list(home.glob("*damaged*"))
    assert dump(home / FILE_NAME) == dump(shutil.copy(VERSION_1, home.parent))


def test_a_copy_is_kept_before_a_migration(home, monkeypatch):
    old_store(home)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DELETE FROM seats",)))
    Database(home).close()
    assert dump(home / "pig-version-1.sqlite3") == dump(shutil.copy(VERSION_1, home.parent))


def test_a_game_closed_before_its_first_roll_does_not_hide_the_real_one(start):
    start("--play --target 77").roll(4)
    start("--play --target 88").settle()
    assert start("--resume").game.rules.target == 77


def test_the_game_last_played_is_resumed_when_the_clock_has_gone_back(start, monkeypatch):
    start("--play --target 77").roll(4)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    start("--play --target 88").roll(4)
    assert start("--resume").game.rules.target == 88


def test_continue_brings_back_the_game_that_was_left_even_with_no_new_move(start):
    for target in (77, 88):
        start(f"--play --target {target}").roll(4)
    pig = start()
    pig.click("saved-games")
    pig.press(DOWN, ENTER)
    ask_to_leave(pig)
    assert pig.says("Its ticket, on the title screen, brings it back")
    pig.click("yes")
    pig.click("continue")
    assert pig.game.rules.target == 77


def test_a_house_rule_that_cannot_be_saved_is_not_called_saved_but_can_be_played(start, tmp_path):
    pig = start("--variant your-choice", folder=blocked(tmp_path))
    pig.press(ENTER)
    pig.click("number-2")
    pig.tab_to("name")
    pig.type("Muddy")
    pig.press(ENTER)
    pig.click("save")
    assert (pig.scene.name, pig.says("can't save")) == ("workshop", True)
    pig.click("play")
    assert (pig.scene.name, pig.game.rules.cards[0].numbers) == ("table", (1, 2))


def test_a_deletion_that_failed_is_not_passed_off_as_done(start):
    start("--play").roll(4)
    pig = start()
    pig.click("saved-games")
    pig.click("delete")
    pig.database.rows("PRAGMA query_only = ON")
    pig.hold_down("yes")
    assert pig.says("can't save just now, so nothing has changed")


@posix
@pytest.mark.parametrize("gone", ["", FILE_NAME])
def test_a_store_that_is_deleted_in_mid_game_is_written_again(start, home, tmp_path, gone):
    old_store(home)
    pig = start("--play --players Ana,Ben --variant pig", fullscreen=False, real_dice=False)
    pig.roll(4)
    (home / gone).unlink() if gone else shutil.rmtree(home)
    ask_to_leave(pig)
    assert pig.says("It is saved")
    as_if_killed = shutil.copytree(home, tmp_path / "copy")
    assert on_disk(as_if_killed, games.latest).state.turn_total == 4
    assert len(on_disk(as_if_killed, trophies.records)) == 2


def test_leaving_on_the_winning_roll_does_not_promise_to_continue(start):
    pig = start("--play --target 3")
    pig.settle()
    pig.load_dice(4)
    pig.press(SPACE)
    ask_to_leave(pig)
    assert pig.says("nothing to continue. Its result is saved")
    assert not pig.says("brings it back")


@posix
@pytest.mark.parametrize("was_there", [False, True])
def test_a_disk_that_is_full_at_launch_is_named_and_saving_resumes(start, home, was_there):
    if was_there:
        house_rules_before = on_disk(home, lambda old: [house_rules.save(old, "Mud", Rules())])
    with full_disk():
        pig = start("--play --target 9", first=0)
        pig.roll(4)
        pig.press("m")
        told = pig.words
        cards = pig.home.variants.by_key
        pig.roll(6)
        pig.settle()
    assert "You can play, but Pig isn't saving: the disk is full." in told
    assert ("Mud" in [card.title for card in cards.values()]) == was_there
    pig.press(ESC)
    pig.wait_until(lambda: pig.says("Pig is saving again"), frames=200)
    assert [record.wins for record in on_disk(home, trophies.records)] == [1, 0]
    assert on_disk(home, kept.preferences)["muted"]
    assert not was_there or on_disk(home, house_rules.load) == house_rules_before


@pytest.mark.parametrize("name", ["my space", "careful", "full", "locked"])
def test_the_cause_is_not_read_from_the_folders_name(start, tmp_path, name):
    pig = start(folder=blocked(tmp_path, name))
    assert pig.says("isn't saving: it can't write to")


def test_a_quota_counts_as_a_full_disk(start, monkeypatch):
    def mkdir(*_, **__):
        raise OSError(errno.EDQUOT, "Quota dépassé")

    monkeypatch.setattr(Path, "mkdir", mkdir)
    assert start().says("the disk is full")


def test_a_lock_is_named_and_the_moves_are_saved_when_it_goes(start, home):
    pig = start("--play")
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        pig.roll(4)
        assert pig.says("another program has locked")
        ask_to_leave(pig)
        assert pig.says("isn't saving just now, so it may be lost")
        pig.click("yes")
    pig.wait(5)
    assert on_disk(home, games.latest).state.turn_total == 4


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\attic\family\pig.sqlite3"), "file:////attic/family/pig.sqlite3"),
        (PureWindowsPath(r"C:\Zoë #1\pig.sqlite3"), "file:///C:/Zo%C3%AB%20%231/pig.sqlite3"),
        (PurePosixPath("/100%?/pig.sqlite3"), "file:///100%25%3F/pig.sqlite3"),
    ],
)
def test_sqlite_is_never_given_a_host_name(path, uri):
    assert uri_of(path) == uri


@posix
def test_a_backup_that_is_moved_into_place_in_mid_game_is_not_written_over(start, home):
    pig = start("--play --players Ana,Ben")
    pig.roll(4)
    Path(shutil.copy(VERSION_1, home.parent)).replace(home / FILE_NAME)
    pig.roll(5)
    assert len(on_disk(home, trophies.records)) == 2
    assert on_disk(home, games.latest).state.turn_total == 9


def test_a_file_that_was_read_only_is_opened_again(start, home):
    pig = start("--play")
    pig.database.rows("PRAGMA query_only = ON")
    pig.roll(4)
    assert pig.says("isn't saving")
    pig.wait(7)
    assert pig.says("saving again")
    assert on_disk(home, games.latest).state.turn_total == 4


def test_saving_an_unchanged_house_rule_leaves_another_windows_change_alone(start, database):
    key = house_rules.save(database, "Mud", Rules()).key
    pig = start("--variant mud")
    house_rules.save(database, "Mud", Rules(target=110), replacing=key)
    pig.press(ENTER)
    pig.click("save")
    assert kept.house_rules_by_title(database) == {"Mud": Rules(target=110)}
