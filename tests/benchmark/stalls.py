"""How hard each stall is: seeded games with the start taken in turns, and a bot as the player."""

from dataclasses import replace
from multiprocessing import Pool
from statistics import mean

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import Rosette, earned, rosettes_at
from pig_game.fair.stalls import STALLS
from pig_game.play.game_length import minutes_for
from pig_game.strategy import make_bot
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import review

GAMES, REVIEWED = 2000, 150
JUDGED = ("expert", "steady", "greedy", "timid")


def play(stall, player, seed):
    game = replace(stall.setup(Seat("Ana", "red")), first=seed % 2).start(seed=seed)
    bots = [make_bot(name, stall.rules, seed) for name in (player, stall.rival)]
    while game.state.winner is None:
        dice = bots[game.state.current].choose(game.state)
        game.roll(dice=dice) if dice else game.hold()
    return game.log


def minutes(log):
    rolls = sum(hasattr(step.move, "faces") for step in log)
    return minutes_for(rolls, 1 + sum(step.before.current != step.after.current for step in log))


def wise_share(stall, player):
    logs = (play(stall, player, seed) for seed in range(REVIEWED))
    known = forecast(stall.rules)
    return mean(Rosette.WISE in earned(stall, log, review(known, log)) for log in logs)


def row(stall):
    logs = [play(stall, "steady", seed) for seed in range(GAMES)]
    won = [earned(stall, log, None) for log in logs]
    share = {kind: mean(kind in kinds for kinds in won) for kind in rosettes_at(stall)}
    if stall.second_feat:
        middle = f"does the second feat in {share[Rosette.SECOND_FEAT]:.0%}"
    else:
        middle = "chose well: " + ", ".join(f"{bot} {wise_share(stall, bot):.0%}" for bot in JUDGED)
    return (
        f"{stall.title}: steady wins {share[Rosette.WIN]:.0%} "
        f"in {mean(map(minutes, logs)):.1f} min, "
        f"and does the feat in {share[Rosette.FEAT]:.0%}; {middle}"
    )


def measure():
    with Pool() as pool:
        yield from pool.imap(row, STALLS)
