"""How often each computer player beats `steady`. The games are seeded, and starts take turns."""

from multiprocessing import Pool

from pig_game.engine import VARIANTS, Game, Rules
from pig_game.strategy import make_bot
from tests.generators import play_bots

GAMES, CROWD_GAMES, FINISH_GAMES = 4000, 24_000, 20_000
CHARACTERS = ("timid", "greedy", "expert")
FINISHES = {"equal-turns": 0.54, "rounds": 0.565}


def win_rate(key, name, players=2, games=GAMES):
    names = [name] + ["steady"] * (players - 1)
    played = (play_bots(VARIANTS[key], names, seed, seed % players) for seed in range(games))
    return sum(game.state.winner == 0 for game in played) / games


def against_hold_at_20(finish, games=FINISH_GAMES):
    """Unlike the steady pig, it holds even when that is sure to lose."""
    rules, won = Rules(finish=finish), 0
    expert = make_bot("expert", rules)
    for seed in range(games):
        game = Game(rules, first=seed % 2, seed=seed)
        while (state := game.state).winner is None:
            rolls = state.turn_total < 20 if state.current else expert.choose(state)
            game.roll() if rolls else game.hold()
        won += state.winner == 0
    return won / games


def against_steady(finish, games=FINISH_GAMES // 4):
    rules = Rules(finish=finish)
    played = (play_bots(rules, ["expert", "steady"], seed, seed % 2) for seed in range(games))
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
        plain, steady = pool.map(against_hold_at_20, FINISHES), pool.map(against_steady, FINISHES)
        for (finish, target), one, other in zip(FINISHES.items(), plain, steady, strict=True):
            yield (
                f"pig, {finish}: the expert wins {one:.1%} against hold-at-20 "
                f"(target {target:.1%}), and {other:.1%} against steady"
            )
