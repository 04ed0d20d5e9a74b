"""The owl's estimated win chances, beside what happens when such positions are played out."""

from dataclasses import replace
from multiprocessing import Pool
from statistics import mean

from pig_game.engine import VARIANTS, Game, Rules
from pig_game.strategy.forecast import forecast

GAMES = 1000
BANDS = 5
TABLES = {
    **{f"{key}, {n} players": (rules, n) for key, rules in VARIANTS.items() for n in (3, 4)},
    "pig, 8 players": (Rules(), 8),
    "pig to 20, 4 players": (Rules(target=20), 4),
    "pig to 300, 2 players": (Rules(target=300), 2),
    "hog with 6 dice, 3 players": (Rules(dice=6), 3),
    "two-dice-pig to 30, 4 players": (replace(VARIANTS["two-dice-pig"], target=30), 4),
    "two-dice-pig to 150, 3 players": (replace(VARIANTS["two-dice-pig"], target=150), 3),
    "one-throw-hog to 300, 2 players": (replace(VARIANTS["one-throw-hog"], target=300), 2),
    "big-pig-doubles, picked dice, 3 players": (
        replace(VARIANTS["big-pig-doubles"], pick_dice=True),
        3,
    ),
}


def worst_band(rules, players, games=GAMES):
    """Experts play, and positions go into bands by their estimate. Returns the largest gap."""
    known, bands = forecast(rules, [players]), [[] for _ in range(BANDS)]
    for seed in range(games):
        game, estimates = Game(rules, players, seed=seed), []
        while (state := game.state).winner is None:
            estimates.append((state.current, known.win_chance(state)))
            dice = known.best_move(state)
            game.roll(dice=dice) if dice else game.hold()
        for seat, chance in estimates:
            bands[min(BANDS - 1, int(chance * BANDS))].append((seat == state.winner) - chance)
    return max((mean(band) for band in bands if len(band) >= games / 2), key=abs)


def row(name):
    return f"{name}: out by at most {100 * worst_band(*TABLES[name]):+.1f} points"


def measure():
    with Pool() as pool:
        yield from pool.imap(row, TABLES)
