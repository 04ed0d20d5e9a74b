"""These tests kill the real process again and again."""

import random
import time
from dataclasses import replace
from itertools import count

from pig_game.engine import VARIANTS
from pig_game.engine.moves import Roll
from pig_game.storage import games
from tests.generators import play_bots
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
