"""These tests check the flags, and every way in which the program starts and ends."""

import ast
import os
import shlex
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from pig_game import __version__
from pig_game.cli import main
from pig_game.engine import VARIANTS, Game, Rules
from pig_game.storage import games, house_rules
from pig_game.ui.render import system_window
from pig_game.ui.scenes.table.scene import Table
from tests import kept
from tests.driver import ENTER, ESC, LEFT, SPACE, TAB
from tests.jobs import prompt_jobs
from tests.kept import house_rules_by_title
from tests.process import MAIN, PATIENCE, ROOT, Running, run

BOTS = "--play --players cpu,cpu:greedy --speed instant"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("--variant cow", "--variant: must be one of pig, two-dice-pig"),
        ("--variant ''", "--variant: must be one of"),
        ("--target 0", "--target: must be a whole number from 1 to 1000"),
        ("--target 1001", "from 1 to 1000"),
        ("--target 1.5", "from 1 to 1000"),
        ("--target ²", "from 1 to 1000"),
        (f"--target {'9' * 5000}", "from 1 to 1000"),
        ("--bad-number 7", "--bad-number: must be a whole number from 1 to 6"),
        ("--sides 4 --bad-number 5", "--bad-number: must be a whole number from 1 to 4"),
        ("--sides 7", "--sides: must be 4, 6, 8, 10, 12 or 20"),
        ("--variant sixes-pig --sides 4", "--sides: bad_number must be a whole number from 1 to 4"),
        ("--max-rolls 21", "--max-rolls: must be a whole number from 0 to 20"),
        ("--life-savers 4", "--life-savers: must be a whole number from 0 to 3"),
        ("--finish last", "--finish: invalid choice"),
        ("--rounds 0", "--rounds: must be a whole number from 1 to 20"),
        ("--rounds 3 --finish first", "--rounds: not with --finish first"),
        ("--dice 101", "--dice: must be a whole number from 1 to 100, or pick"),
        ("--dice 0", "or pick"),
        ("--players Ana", "--players: must be 2 to 8 names"),
        ("--players a,b,c,d,e,f,g,h,i", "not 9"),
        (f"--players Ana,{'x' * 21}", "up to 20 characters"),
        ("--players Ana,cpu:clever", "cpu:timid, cpu:steady, cpu:greedy, cpu:expert"),
        ("--seed lucky", "--seed: must be a whole number"),
        ("--language klingon", "not 'klingon'"),
        ("--language ''", "--language: must be one of en, "),
        ("--speed slow", "--speed: invalid choice"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_flag_is_refused_with_its_name_and_what_it_accepts(command, complaint, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(shlex.split(command))
    printed = capsys.readouterr()
    assert (stopped.value.code, printed.out) == (2, "")
    assert complaint in printed.err


@pytest.mark.parametrize(
    ("command", "rules"),
    [
        ("--variant ' BIG_pig  doubles '", VARIANTS["big-pig-doubles"]),
        ("--sides 20 --bad-number 13", Rules(sides=20, bad_number=13)),
        ("--max-rolls 3 --life-savers 2", Rules(max_rolls=3, life_savers=2)),
        ("--finish ' Equal turns'", Rules(finish="equal-turns")),
        ("--rounds 7", Rules(finish="rounds", rounds=7)),
        ("--variant 'One-Throw Hog' --dice 4", Rules(dice=4, one_throw=True)),
        ("--variant hog --dice ' PICK'", Rules(dice=3, pick_dice=True)),
        ("--variant sixes-pig --dice 2 --target 50", Rules(2, False, False, 6, 50, "wipe")),
        ("--bad-number 3", Rules(bad_number=3)),
    ],
)
def test_flags_choose_the_rules(start, command, rules):
    assert start(f"{command} --play").game.rules == rules


def test_flags_are_preselected_on_the_title_screen(start):
    pig = start("--variant big-pig --target 30 --players ' ana , ANA,, CPU ,cpu: Expert'")
    assert pig.scene.name == "menu"
    pig.press(SPACE)
    assert pig.game.rules == replace(VARIANTS["big-pig"], target=30)
    assert [(seat.name, seat.bot) for seat in pig.view.setup.seats] == [
        ("ana", None),
        ("ANA 2", None),
        ("Purple", None),
        ("Trotter", "steady"),
        ("Truffle", "expert"),
    ]


def test_a_variant_is_found_by_its_key_when_its_title_is_translated(start, monkeypatch):
    monkeypatch.setattr("pig_game.household.variants.title_of", lambda key: key[::-1])
    assert start("--variant big-pig --play").game.rules == VARIANTS["big-pig"]


def test_a_house_rule_is_found_by_name(start, database):
    house_rules.save(database, "Muddy Sixes", Rules(bad_number=6, target=40))
    assert start("--variant MUDDY_sixes --play").game.rules == Rules(bad_number=6, target=40)


def test_flags_leave_the_saved_settings_alone(start, database):
    before = kept.preferences(database)
    pig = start("--variant hog --target 9 --players Ana,Ben --mute --speed fast")
    pig.press(SPACE, "c")
    pig.play_to_the_end()
    assert kept.preferences(database) == before | {"coach": "advice"}


def test_changes_on_top_of_flags_save_only_what_was_changed(start, database):
    before = kept.preferences(database)
    pig = start("--target 7 --bad-number 3 --players X,Y")
    pig.press(LEFT, LEFT, LEFT)
    pig.click("players")
    pig.click("new")
    pig.click("first", 0.95, 0.8)
    pig.press(ESC)
    pig.click("dice", 0.95, 0.8)
    assert kept.preferences(database) == before | {"variant": "hog", "rules": Rules(4)}
    pig = start("--variant your-choice --dice 7")
    pig.press("4")
    saved = kept.preferences(database)
    assert (saved["variant"], saved["your_choice"]) == ("hog", Rules(dice=2, target=4))


def test_a_flag_does_not_rewrite_a_house_rule(start, database):
    house_rules.save(database, "Muddy", Rules(dice=2, target=40))
    pig = start("--variant muddy --target 5 --dice 9")
    pig.press(ENTER)
    pig.click("number-6")
    pig.click("number-1")
    pig.click("save")
    pig.hold_down("yes")
    assert house_rules_by_title(database) == {"Muddy": Rules(dice=2, bad_number=6, target=40)}


def test_flags_refuse_rules_that_might_never_end(database, capsys):
    house_rules.save(database, "Safe", Rules(bad_number=None))
    with pytest.raises(SystemExit) as stopped:
        main(["--variant", "safe", "--rounds", "3"])
    assert (stopped.value.code, "might never end" in capsys.readouterr().err) == (2, True)


def test_news_that_no_window_could_show_is_printed(home, capsys):
    home.mkdir()
    (home / "pig.sqlite3").write_text("mud" * 99)
    with pytest.raises(SystemExit):
        main(["--variant", "cow"])
    assert "pig-damaged-1.sqlite3" in capsys.readouterr().err


def test_resume_with_nothing_to_resume_says_so_on_the_title_screen(start):
    pig = start("--resume --play")
    assert pig.scene.name == "menu"
    assert pig.says("no unfinished game")


def test_version_and_help_need_no_display():
    assert run("--version", SDL_VIDEODRIVER="none").stdout == f"pig-game {__version__}\n"
    assert "--bad-number" in run("--help", SDL_VIDEODRIVER="none").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_clear_line():
    ended = run("--play", SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert ended.stderr == "Pig can't open its window: no display was found.\n"


def test_a_game_from_another_folder_with_no_sound_card_matches_the_engine(tmp_path):
    with Running(f"{BOTS} --seed 5 --target 30", cwd=tmp_path, SDL_AUDIODRIVER="none") as pig:
        pig.until("scene", name="results")
    assert [line["event"] for line in pig.lines[:2]] == ["scene", "turn"]
    game = Game(Rules(target=30), first=pig.lines[1]["player"], seed=5)
    for line in pig.lines:
        if line["event"] == "roll":
            assert list(game.roll().move.faces) == line["faces"]
        elif line["event"] == "bank" and game.state.winner is None:
            game.hold()
    win = {"event": "win", "player": game.state.winner, "scores": list(game.state.scores)}
    assert pig.lines[-2] == win


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_while_the_solver_runs_is_clean(stop):
    with Running("--play --variant two-dice-pig --target 200 --players cpu:expert,Ana") as pig:
        pig.until("scene")
        pig.process.send_signal(stop)
        assert (pig.wait(), pig.process.stderr.read()) == (0, "")


@posix
def test_the_game_outlives_the_reader_of_its_transcript(database):
    command = [*MAIN, "--transcript", *BOTS.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        game.stdout.readline()
        game.stdout.close()
        give_up = time.monotonic() + PATIENCE
        while games.unfinished(database) and game.poll() is None and time.monotonic() < give_up:
            time.sleep(0.1)
        game.terminate()
        assert not games.unfinished(database)
        assert (game.wait(), game.stderr.read()) == (0, b"")


def test_an_unexpected_error_leaves_the_game_saved_and_a_log(monkeypatch, capsys, database, home):
    def draw(table, _):
        if len(table.playback.session.game.log) >= 3:
            raise ZeroDivisionError("a fault")

    monkeypatch.setattr(Table, "draw", draw)
    assert main(BOTS.split()) == 1
    log = home / "pig-error.log"
    assert f"Your game is saved. What went wrong is written in {log}" in capsys.readouterr().err
    assert "ZeroDivisionError: a fault" in log.read_text()
    assert len(games.latest(database).moves) == 3


def test_an_unexpected_error_does_not_claim_a_game_that_there_is_not(monkeypatch, capsys):
    monkeypatch.setattr(Table, "draw", lambda *_: 1 / 0)
    assert main(["--play"]) == 1
    assert "saved" not in capsys.readouterr().err


def test_seats_from_a_flag_are_not_stored_even_when_they_match_the_stored_ones(start, database):
    pig = start()
    for seat, name in enumerate(("Ana", "Ben")):
        pig.change_seat(seat, name=name)
    pig.home.players.choose_starter(1)
    before = kept.preferences(database)
    pig = start("--players Ana,Ben")
    pig.dress_up(0)
    pig.click("colour-green")
    assert pig.home.players.seats[0].colour == "green"
    assert kept.preferences(database) == before


def test_a_refused_number_does_not_store_the_flags_value_that_it_returns_to(start, database):
    pig = start("--target 7")
    pig.press(TAB, *"1001")
    assert (pig.rules.target, kept.preferences(database)["rules"].target) == (7, 100)


def test_a_rename_reaches_the_stored_seats_behind_a_flag(start, database):
    start().change_seat(0, name="Ana")
    players = start("--players Cy,Di").home.players
    players.rename(players.find("Ana"), "Anabel")
    assert [seat.name for seat in kept.preferences(database)["seats"]] == ["Anabel", "Blue"]


@posix
def test_a_sound_device_that_is_slow_to_open_holds_up_no_frame(tmp_path):
    # Opening a pipe waits until something reads it, which nothing does before the game is over.
    os.mkfifo(device := tmp_path / "speaker")
    with Running(f"{BOTS} --target 30", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=device) as pig:
        pig.until("scene", name="results")
        with device.open("rb") as speaker:
            assert speaker.read(512)


def test_an_old_python_is_told_what_to_do():
    start = f"runpy.run_path({MAIN[1]!r}, None, '__main__')"
    pretend = f"import sys, runpy; sys.version_info = (3, 9); {start}"
    ended = run("", (sys.executable, "-c", pretend))
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "needs Python 3.10" in ended.stderr
    ast.parse(Path(MAIN[1]).read_text(), feature_version=(3, 4))


def test_a_missing_library_is_named_with_the_command_that_installs_it():
    ended = run("", (sys.executable, "-S", MAIN[1]))
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert f'-m pip install -r "{ROOT / "requirements.txt"}"' in ended.stderr


@pytest.mark.parametrize(
    ("names", "seats"),
    [
        ("Ana,Ben,", 2),
        ("Ana,Ben, ,", 2),
        ("a,b,c,d,e,f,g,h,", 8),
        ("Ana,", 2),
        (",,", 3),
        ("A,,C,", 3),
    ],
)
def test_a_comma_after_the_last_name_seats_nobody(start, names, seats):
    assert len(start(f"--players '{names}'").home.players.seats) == seats


def test_a_game_that_can_hardly_end_warns_at_the_table(start):
    with prompt_jobs():
        for dice, warned in ((100, True), (4, False)):
            pig = start(f"--variant hog --dice {dice} --play")
            pig.wait(0.3)
            assert pig.says("hardly ever end! Try fewer dice") == warned


@pytest.mark.parametrize(
    ("flags", "words"), [(["--target", "0"], "--target: must be"), (["--version"], "pig-game ")]
)
def test_with_no_console_what_would_be_printed_is_shown_in_a_box(monkeypatch, flags, words):
    boxes = []
    monkeypatch.setattr(system_window, "show_message", lambda _, text: boxes.append(text))
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    with pytest.raises(SystemExit):
        main(flags)
    assert [words in box for box in boxes] == [True]


def test_with_no_console_a_failure_at_start_up_is_shown_in_a_box(monkeypatch):
    boxes = []
    monkeypatch.setattr(system_window, "show_message", lambda _, text: boxes.append(text))
    monkeypatch.setattr("pig_game.cli.launch.Household", lambda _: 1 / 0)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit) as stopped:
        main([])
    assert (stopped.value.code, "ZeroDivisionError" in boxes[0]) == (1, True)
