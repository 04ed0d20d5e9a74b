"""The real process, killed again and again."""

import random
import time

from pig_game.engine.step import Roll
from pig_game.storage import fame, games
from tests.generators import play_bots
from tests.process import Running

BOTS = "--variant big-pig-doubles --target 150 --players cpu:greedy,cpu --play"


def rolls(moves):
    return [list(move.faces) for move in moves if isinstance(move, Roll)]


def test_nothing_that_was_shown_is_lost_and_the_game_ends_as_if_never_killed(database):
    rng, positions, stored, command = random.Random(0), [], (), BOTS
    while True:
        with Running(f"{command} --seed 2 --speed instant") as pig:
            first = pig.until("turn")
            if positions:
                assert (first["player"], first["scores"]) == (
                    positions[-1].current,
                    [*positions[-1].scores],
                )
            for _ in range(rng.randint(1, 9)):
                # One kill is aimed at a forced roll, and the rest fall anywhere.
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
        setup, stored, command = saved.setup, saved.moves, "--resume"
        positions.append(setup.start(stored).state)

    assert len(positions) >= 8
    assert any(state.must_roll for state in positions)
    assert any(state.turn_total and not state.must_roll for state in positions)
    unbroken = play_bots(setup.rules, ("greedy", "steady"), 2, setup.first)
    kept = [faces for (faces,) in database.rows("SELECT faces FROM moves ORDER BY number") if faces]
    assert [[*map(int, faces)] for faces in kept] == rolls(step.move for step in unbroken.log)
    assert [record.games for record in fame.records(database)] == [1, 1]
