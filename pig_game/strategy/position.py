"""Checks the positions that other programs hand in."""

from numbers import Integral

from pig_game.engine.game import PLAYERS
from pig_game.engine.rules import Rules, whole
from pig_game.engine.step import State, check_playing


def position(rules: Rules, state: State) -> State:
    """In plain ints. Raises `ValueError` if it cannot arise under these rules."""
    if not hasattr(state, "scores"):
        raise ValueError(f"state must be a game's state, such as game.state, not {state!r}")
    check_playing(state)
    players = whole("the number of scores", len(state.scores), PLAYERS)
    return State(
        tuple(whole("each score", score, range(rules.target)) for score in state.scores),
        whole("current", state.current, range(players)),
        whole_turn_total(state.turn_total),
        state.must_roll,
    )


def whole_turn_total(value: object) -> int:
    """Forced rolls can take it to any height."""
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < 0:
        raise ValueError(f"turn_total must be a whole number from 0 up, not {value!r}")
    return int(value)
