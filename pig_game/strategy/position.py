"""Checks the positions that other programs hand in."""

from numbers import Integral

from pig_game.engine.cards import TOTALS
from pig_game.engine.checks import whole
from pig_game.engine.rules import PLAYERS, Rules
from pig_game.engine.state import State, opening
from pig_game.engine.step import check_playing

HIGHEST = 10**12


def position(rules: Rules, state: State) -> State:
    """In plain ints. Raises `ValueError` if it cannot arise under these rules."""
    if not hasattr(state, "scores"):
        raise ValueError(f"state must be a game's state, such as game.state, not {state!r}")
    check_playing(state)
    players = whole("the number of scores", len(state.scores), PLAYERS)
    scores = range(rules.target if rules.finish == "first" else HIGHEST)
    blank = opening(rules, (0,) * players, 0)

    def field(name: str, allowed: range) -> int:
        """A state that a program has made itself need not have the later ones."""
        return whole(name, getattr(state, name, getattr(blank, name)), allowed)

    savers = getattr(state, "life_savers", ()) or blank.life_savers
    if len(savers) not in (0, players):
        raise ValueError(f"life_savers must have a number for each player, not {savers!r}")
    return State(
        tuple(whole("each score", score, scores) for score in state.scores),
        field("current", range(players)),
        whole_turn_total(state.turn_total),
        state.must_roll,
        last_sum=field("last_sum", range(TOTALS[-1] + 1)),
        rolls=field("rolls", range(HIGHEST)),
        life_savers=tuple(whole("life_savers", n, range(rules.life_savers + 1)) for n in savers),
        round=field("round", range(1, HIGHEST)),
        first=field("first", range(players)),
    )


def whole_turn_total(value: object) -> int:
    """Forced rolls can take it to any height."""
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < 0:
        raise ValueError(f"turn_total must be a whole number from 0 up, not {value!r}")
    return min(int(value), HIGHEST)
