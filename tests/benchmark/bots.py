"""How often each computer player beats `steady`. The games are seeded, and starts take turns."""

from multiprocessing import Pool

from pig_game.engine import VARIANTS, Rules
from tests.generators import play_bots

GAMES = 4000
GAMES_AT_OTHER_TABLES = 1000
CHARACTERS = ("timid", "greedy", "expert")
OTHER_TABLES = {
    "pig with equal turns": (Rules(finish="equal-turns"), 2),
    "five rounds of pig": (Rules(finish="rounds"), 2),
    "pig to 300": (Rules(target=300), 2),
    "pig, 3 players": (Rules(), 3),
    "pig, 4 players": (Rules(), 4),
}


def win_rate(key, name):
    played = (play_bots(VARIANTS[key], [name, "steady"], seed, seed % 2) for seed in range(GAMES))
    return sum(game.state.winner == 0 for game in played) / GAMES


def against_steady(rules, players, games=GAMES_AT_OTHER_TABLES):
    names = ["expert"] + ["steady"] * (players - 1)
    played = (play_bots(rules, names, seed, seed % players) for seed in range(games))
    return sum(game.state.winner == 0 for game in played) / games


def measure():
    with Pool() as pool:
        for key in VARIANTS:
            rates = pool.starmap(win_rate, [(key, name) for name in CHARACTERS])
            yield f"{key}: " + ", ".join(
                f"{n} {r:.1%}" for n, r in zip(CHARACTERS, rates, strict=True)
            )
        rates = pool.starmap(against_steady, OTHER_TABLES.values())
        for (name, (_, players)), rate in zip(OTHER_TABLES.items(), rates, strict=True):
            yield f"{name}: expert {rate:.1%}, where an even share is {1 / players:.1%}"
