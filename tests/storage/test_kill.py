"""These tests kill the real process again and again."""

import random
import time
from dataclasses import replace
from itertools import count

from pig_game.engine import VARIANTS
from pig_game.engine.events import Rolled
from pig_game.engine.moves import Roll
from pig_game.storage import games
from pig_game.storage.fields import move_row
from tests.generators import play_bots, play_bots_together
from tests.process import Running

RULES = replace(VARIANTS["big-pig-doubles"], target=150)
BOTS = "--variant big-pig-doubles --target 150 --players cpu:greedy,cpu --play"


def rolls(moves):
    return [list(move.faces) for move in moves if isinstance(move, Roll)]


def kill_to_the_end(database, seed):
    """Play a game through many kills, and return the positions that it was continued from."""
    rng, positions, stored, command = random.Random(seed), [], (), BOTS
    while True:
        with Running(f"{command} --seed {seed} --speed instant") as pig:
            first = pig.until("turn")
            if positions:
                assert first["player"] == positions[-1].current
                assert first["scores"] == list(positions[-1].scores)
            for _ in range(rng.randint(1, 9)):
                # Some kills are aimed at a forced roll, and the rest fall anywhere.
                line = pig.until("roll", "win")
                if line["event"] == "win" or len(set(line["faces"])) == 1:
                    break
            else:
                time.sleep(rng.uniform(0, 0.03))
        shown = [line["faces"] for line in pig.lines if line["event"] == "roll"]
        if not (saved := games.latest(database)):
            break
        assert saved.moves[: len(stored)] == stored
        assert rolls(saved.moves[len(stored) :])[: len(shown)] == shown
        stored, command = saved.moves, "--resume"
        positions.append(saved.setup.start(stored).state)

    ((game, first),) = database.rows("SELECT max(id), first FROM games")
    kept = database.rows("SELECT faces FROM moves WHERE game = ? ORDER BY number", game)
    unbroken = play_bots(RULES, ("greedy", "steady"), seed, first)
    assert [[*map(int, faces.split())] for (faces,) in kept if faces] == rolls(
        s.move for s in unbroken.log
    )
    return positions


def test_nothing_that_was_shown_is_lost_and_games_end_as_if_never_killed(database):
    positions = []
    # Where a kill falls is up to the machine, so it takes as many games as it takes.
    for played in count(1):
        assert played < 10
        positions += kill_to_the_end(database, played)
        assert database.rows("SELECT count(*) FROM games WHERE counted") == [(played,)]
        kinds = {(bool(state.turn_total), state.must_roll) for state in positions}
        if len(positions) >= 12 and len(kinds) == 3:
            break


def test_a_game_of_all_together_loses_nothing_and_ends_as_if_never_killed(database):
    rules, bots = replace(VARIANTS["two-dice-pig"], target=30), ("greedy", "timid", "expert")
    command = "--variant two-dice-pig --target 30 --players cpu:greedy,cpu:timid,cpu:expert"
    command, saved, kills = f"{command} --together --play", None, 0
    while saved or not kills:
        with Running(f"{command} --seed 4 --speed fast") as pig:
            opening = pig.until("round")
            if saved:
                assert opening["round"] == saved.state.round
                assert opening["scores"] == list(saved.state.scores)
            for _ in range(6):
                if pig.until("roll", "bank", "win")["event"] == "win":
                    break
        stored = len(saved.moves) if saved else 0
        saved, command, kills = games.latest(database), "--resume", kills + 1
        if saved:
            log = saved.setup.start_together(saved.moves).log[stored:]
            kept = [list(e.faces) for step in log for e in step.events if isinstance(e, Rolled)]
            shown = [line["faces"] for line in pig.lines if line["event"] == "roll"]
            assert shown and kept[: len(shown)] == shown
    rows = database.rows("SELECT kind, faces, seat, bot FROM moves ORDER BY number")
    unbroken = play_bots_together(rules, bots, seed=4)
    assert kills > 2
    assert rows == [tuple(move_row(step.move)) for step in unbroken.log]
