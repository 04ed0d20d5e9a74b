"""Records, crowns and rosettes go to whoever earned them."""

import pytest

from pig_game.engine import Rules
from pig_game.fair.stalls import BIG_TENT, STALLS
from pig_game.play.session import Session
from pig_game.storage import games
from pig_game.ui.scenes.trophies import scene as trophies
from tests.driver import DOWN, ENTER, ESC, RIGHT, SPACE
from tests.family import give_rosettes
from tests.jobs import prompt_jobs

TINY = (320, 180)


@pytest.fixture(autouse=True)
def _run_background_jobs_at_once():
    with prompt_jobs():
        yield


def win_for(start, players):
    """Play a game that the first of these players wins."""
    start(f"--play --target 1 --players {players}", TINY, first=0).roll(4)


def win_at_the_stall(pig):
    """Win the game by rolling only sixes, and holding when the owl would."""
    pig.settle()
    while pig.scene.name == "table":
        owl_would_roll = pig.playback.session.analysis.forecast.result.best_move(pig.game.state)
        if owl_would_roll:
            pig.roll(6)
        else:
            pig.hold()
        pig.settle()
    pig.wait(1)


def begin_a_stall(start):
    """Start a game at the first stall, roll once, and return the driver."""
    pig = start(size=TINY, speed="instant")
    pig.click("fair")
    pig.press(SPACE)
    pig.roll(6)
    return pig


def rosettes_of(pig, name):
    """Return the kinds of rosette that this player has won."""
    progress = pig.home.records.progress(pig.home.players.find(name).id)
    return sorted(kind for _, kind in progress.rosettes)


def rename_in_the_trophies(pig, name):
    pig.click("trophies")
    pig.click("rename")
    pig.type(name)
    pig.press(ENTER)
    pig.hold_down("yes")


def crowned(start, players):
    """Start a game for these players, and return the names of those who wear a crown."""
    seats = start(f"--play --players {players}", TINY).view.setup.seats
    return [seat.name for seat in seats if seat.crowned]


def test_someone_renamed_to_trotter_keeps_a_record_of_their_own(start):
    win_for(start, "Ana,cpu")
    pig = start(size=TINY)
    rename_in_the_trophies(pig, "Trotter")
    win_for(start, "Trotter,cpu")
    assert [(record.bot, record.games, record.wins) for record in pig.home.records.standings()] == [
        (None, 2, 2),
        ("steady", 2, 0),
    ]


def test_a_renamed_house_rule_keeps_its_records(start):
    pig = start(size=TINY)
    pig.home.variants.save_house_rule("Muddy", Rules(target=1))
    pig.press(SPACE)
    pig.roll(4)
    key = pig.home.variants.chosen.key
    pig.home.variants.save_house_rule("Soggy", Rules(target=1), replacing=key)
    start("--play --variant soggy", TINY).roll(4)
    assert pig.home.records.variants_played() == {key: "Soggy"}
    assert [record.games for record in pig.home.records.standings(key)] == [2, 2]


def test_the_rosettes_of_an_unfinished_stall_follow_a_rename(start):
    begin_a_stall(start)
    players = start(size=TINY).home.players
    players.rename(players.find("Red"), "Ana")
    pig = start("--resume", TINY, speed="instant")
    win_at_the_stall(pig)
    assert rosettes_of(pig, "Ana") == ["feat", "win", "wise"]


def test_a_forgotten_players_unfinished_stall_gives_nobody_a_rosette(start):
    begin_a_stall(start)
    players = start(size=TINY).home.players
    players.forget(players.find("Red").id)
    pig = start("--resume", TINY, speed="instant")
    win_at_the_stall(pig)
    pig.wait(4)
    pig.click("wear")
    assert pig.database.rows("SELECT * FROM rosettes") == []
    assert start(size=TINY).home.players.find("Red") is None


@pytest.mark.parametrize("level", [1, 2])
def test_a_look_at_the_owl_through_settings_costs_choose_well(start, level):
    pig = begin_a_stall(start)
    pig.press(ESC)
    pig.click("settings")
    pig.click("coach", (level + 0.5) / 3)
    pig.click("coach", 0.1)
    pig.press(ESC, ESC)
    win_at_the_stall(pig)
    assert rosettes_of(pig, "Red") == ["feat", "win"]


def test_choose_well_outlasts_a_kill_before_the_review(start, database):
    pig = start(size=TINY)
    session = Session(database, STALLS[0].setup(pig.home.players.seats[0]), 1)
    while session.game.state.winner is None:
        if session.game.state.current:
            session.enter((1,))
        elif session.analysis.forecast.result.best_move(session.game.state):
            session.enter((6,))
        else:
            session.hold()
    assert rosettes_of(pig, "Red") == ["feat", "win"]
    assert rosettes_of(start(size=TINY), "Red") == ["feat", "win", "wise"]
    assert games.unjudged(database) == []


def test_a_stalls_head_start_stays_at_the_stall(start):
    pig = begin_a_stall(start)
    win_at_the_stall(pig)
    pig.wait(4)
    pig.click("wear")
    red = start(size=TINY).home.players.find("Red")
    assert (red.hat, red.head_start) == ("straw-hat", 0)


def test_only_a_lone_leader_of_today_wears_the_crown(start):
    win_for(start, "Ana,Ben")
    assert crowned(start, "Ben,Ana") == ["Ana"]
    win_for(start, "Ben,Ana")
    assert crowned(start, "Ben,Ana") == []


def test_a_tie_for_todays_wins_crowns_nobody_on_the_results(start, monkeypatch):
    heads = []
    monkeypatch.setattr(
        "pig_game.ui.scenes.results.today.draw_head", lambda _, seat, __: heads.append(seat)
    )
    for players, leaders in (("Ana,Ben", {"Ana"}), ("Ben,Ana", set())):
        pig = start(f"--play --target 1 --players {players}", TINY, first=0)
        heads.clear()
        pig.roll(4)
        pig.settle()
        assert (bool(heads), {seat.name for seat in heads if seat.crowned}) == (True, leaders)


def test_wins_at_the_fair_take_no_crown(start, monkeypatch):
    win_for(start, "Blue,Red")
    for _ in range(2):
        pig = start(size=TINY, speed="instant")
        setup = STALLS[0].setup(pig.home.players.find("Red"))
        session = Session(pig.database, setup, 1)
        while session.game.state.winner is None:
            session.enter((1,) if session.game.state.current else (6,))
    assert crowned(start, "Red,Blue") == ["Blue"]
    champions = {}

    def draw_head(canvas, seat, box, mood):
        champions[seat.name] = seat.crowned

    monkeypatch.setattr(trophies, "draw_head", draw_head)
    start(size=TINY).click("trophies")
    assert champions == {"Red": False, "Blue": True, "Button": False}


def test_remove_says_what_it_takes_and_takes_it(start, database):
    win_for(start, "Red,Blue")
    give_rosettes(database, "Red", BIG_TENT.key, ["win"])
    pig = start(size=TINY)
    pig.change_seat(0, golden_dice=True)
    pig.click("trophies")
    pig.click("remove")
    assert pig.says("rosettes and golden dice") and pig.says("backups keep them")
    pig.hold_down("yes")
    for run in (pig, start(size=TINY)):
        assert (run.home.next_game().seats[0].dice_colour, rosettes_of(run, "Red")) == ("red", [])


def test_forget_says_that_the_backups_keep_them(start):
    pig = start(size=TINY)
    pig.dress_up(0)
    pig.click("remove")
    assert pig.says("backups keep them")


def test_the_saved_game_that_is_deleted_is_the_chosen_one(start):
    for target in (11, 22, 33):
        start(f"--play --target {target}", TINY).roll(4)
    pig = start(size=TINY)
    pig.click("saved-games")
    pig.press(DOWN)
    pig.click("delete")
    pig.hold_down("yes")
    saved = pig.home.saved_games
    assert [saved.load(game).setup.rules.target for game in saved.ids()] == [33, 11]


@pytest.mark.parametrize(
    "name", ["sound", "music", "voice", "muted", "speed", "reduced_motion", "fullscreen", "coach"]
)
def test_each_control_in_settings_sets_its_own_setting_alone(start, name):
    def values():
        settings = vars(pig.home.settings)
        return {key: setting.value for key, setting in settings.items() if key != "window_size"}

    pig = start(size=TINY)
    pig.click("settings")
    before = values()
    pig.tab_to(name)
    pig.press(RIGHT)
    assert [key for key, value in values().items() if value != before[key]] == [name]


def test_settings_shows_where_the_folder_is(start, home):
    pig = start(size=TINY)
    pig.click("settings")
    assert str(home.resolve()) in "".join(pig.words).replace("\n", "")
