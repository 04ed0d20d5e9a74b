"""How long a game of All together takes, how long its players wait, and how its pigs do."""

from statistics import mean

from pig_game.engine import Rules
from pig_game.engine.seats import COLOURS, Seat, Setup
from pig_game.engine.together.state import seats_in
from pig_game.play.together.hold_keys import HoldKeys
from pig_game.play.together.playback import TogetherPlayback
from pig_game.play.together.session import TogetherSession
from pig_game.play.together.view import TablePhase
from pig_game.play.transcript import Transcript
from tests.generators import play_bots_together

TIMED_GAMES = 40
GAMES_BETWEEN_PIGS = 2000
HOLD_AT = (10, 25, 15, 20)
SECONDS_TO_THINK = 1.0
STEP = 0.05


def timed_game(players, seed):
    """Return the seconds that a game of Pig takes, and each stretch that a player was out."""
    seats = tuple(Seat(colour, colour) for colour in COLOURS[:players])
    session = TogetherSession(None, Setup("", Rules(), seats, together=True), seed)
    playback = TogetherPlayback(session, Transcript(), HoldKeys(), "normal")
    playback.use_the_mouse()
    seconds, thought, out_since, waits = 0, 0, {}, []
    while playback.clock.phase is not TablePhase.OVER:
        playback.update(STEP)
        seconds += STEP
        thought = thought + STEP if playback.clock.phase is TablePhase.CHOOSING else 0
        if thought >= SECONDS_TO_THINK:
            thought, state = 0, session.game.state
            for seat in seats_in(state):
                if state.stake_of(seat) >= HOLD_AT[seat % len(HOLD_AT)]:
                    playback.hold(seat)
            playback.roll()
        still_in = seats_in(playback.view.state)
        for seat in range(players):
            if seat not in still_in:
                out_since.setdefault(seat, seconds)
            elif seat in out_since:
                waits.append(seconds - out_since.pop(seat))
    return seconds, waits


def share_of_wins(name, players):
    names = [name] + ["steady"] * (players - 1)
    games = (play_bots_together(Rules(), names, seed) for seed in range(GAMES_BETWEEN_PIGS))
    return mean((0 in game.state.winners) / len(game.state.winners) for game in games)


def measure():
    for players in (2, 4, 8):
        games = [timed_game(players, seed) for seed in range(TIMED_GAMES)]
        minutes = mean(seconds for seconds, _ in games) / 60
        wait = mean(wait for _, waits in games for wait in waits)
        yield f"{players} players: {minutes:.1f} minutes a game, {wait:.1f} s a wait"
    for players in (2, 4):
        shares = [
            f"{name} {share_of_wins(name, players):.1%}" for name in ("timid", "greedy", "expert")
        ]
        yield f"{players} players: {', '.join(shares)}, where an even share is {1 / players:.1%}"
