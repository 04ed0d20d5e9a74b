"""How often each computer player beats `steady`. The games are seeded, and starts take turns."""

from multiprocessing import Pool

from pig_game.engine import VARIANTS
from tests.generators import play_bots

GAMES, CROWD_GAMES = 4000, 24_000
CHARACTERS = ("timid", "greedy", "expert")


def win_rate(key, name, players=2, games=GAMES):
    names = [name] + ["steady"] * (players - 1)
    played = (play_bots(VARIANTS[key], names, seed, seed % players) for seed in range(games))
    return sum(game.state.winner == 0 for game in played) / games


def measure():
    with Pool() as pool:
        for key in VARIANTS:
            rates = pool.starmap(win_rate, [(key, name) for name in CHARACTERS])
            yield f"{key}: " + ", ".join(
                f"{n} {r:.1%}" for n, r in zip(CHARACTERS, rates, strict=True)
            )
        rates = pool.starmap(win_rate, [("pig", "expert", n, CROWD_GAMES) for n in (3, 4)])
        yield "pig, expert among steady players: {:.1%} of three, {:.1%} of four".format(*rates)
