"""This module checks the positions that other programs hand in."""

from numbers import Integral

from pig_game.engine.cards import TOTALS
from pig_game.engine.checks import check_switch, checked_int
from pig_game.engine.rules import PLAYERS, Rules
from pig_game.engine.state import State, opening
from pig_game.engine.step import check_playing

NUMBER_LIMIT = 10**12  # the bound on any number that the rules do not limit


def position(rules: Rules, state: State) -> State:
    """Return a checked copy of the state, in plain ints.

    This raises `ValueError` if the state cannot arise under these rules.
    """
    if not hasattr(state, "scores"):
        raise ValueError(f"state must be a game's state, such as game.state, not {state!r}")
    check_playing(state)
    players = checked_int("the number of scores", len(state.scores), PLAYERS)
    scores = range(rules.target if rules.finish == "first" else NUMBER_LIMIT)
    blank = opening(rules, (0,) * players, 0)

    def checked_field(name: str, allowed: range) -> int:
        """Return a checked field. A state that a program has made may lack the later ones."""
        return checked_int(name, getattr(state, name, getattr(blank, name)), allowed)

    savers = getattr(state, "life_savers", ()) or blank.life_savers
    if len(savers) not in (0, players):
        raise ValueError(f"life_savers must have a number for each player, not {savers!r}")
    second_chance_spent = getattr(state, "second_chance_spent", False)
    check_switch("second_chance_spent", second_chance_spent)
    missing = getattr(state, "missing", ())
    return State(
        scores=tuple(checked_int("each score", score, scores) for score in state.scores),
        current=checked_field("current", range(players)),
        turn_total=whole_turn_total(state.turn_total),
        must_roll=state.must_roll,
        last_sum=checked_field("last_sum", range(TOTALS[-1] + 1)),
        rolls=checked_field("rolls", range(NUMBER_LIMIT)),
        life_savers=tuple(
            checked_int("life_savers", left, range(rules.life_savers + 1)) for left in savers
        ),
        round=checked_field("round", range(1, NUMBER_LIMIT)),
        first=checked_field("first", range(players)),
        missing=tuple(checked_int("each of missing", seat, range(players)) for seat in missing),
        second_chance_spent=second_chance_spent,
    )


def whole_turn_total(value: object) -> int:
    """Return a checked turn total. Forced rolls can take it to any height, so it is capped."""
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < 0:
        raise ValueError(f"turn_total must be a whole number from 0 up, not {value!r}")
    return min(int(value), NUMBER_LIMIT)
