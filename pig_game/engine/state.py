"""Where a game stands."""

from dataclasses import dataclass, field, replace

from pig_game.engine.rules import Rules


@dataclass(frozen=True)
class State:
    """The fields after `winner` are kept only under the rules that need them."""

    scores: tuple[int, ...]
    current: int = 0
    turn_total: int = 0
    must_roll: bool = False
    winner: int | None = None
    last_sum: int = field(default=0, repr=False)  # of this turn's latest roll
    rolls: int = field(default=0, repr=False)  # so far in this turn
    life_savers: tuple[int, ...] = field(default=(), repr=False)  # left, by seat
    round: int = field(default=1, repr=False)
    first: int = field(default=0, repr=False)  # the seat that begins each round
    away: tuple[int, ...] = field(default=(), repr=False)  # seats whose players have left
    stand_ins: tuple[tuple[int, str], ...] = field(default=(), repr=False)  # seat and computer pig


def opening(rules: Rules, scores: tuple[int, ...], first: int) -> State:
    return State(
        scores,
        first,
        life_savers=(rules.life_savers,) * len(scores) if rules.life_savers else (),
        first=0 if rules.finish == "first" else first,
    )


def can_hold(state: State) -> bool:
    return state.turn_total > 0 and not state.must_roll


def savers_of(state: State, seat: int) -> int:
    return state.life_savers[seat] if state.life_savers else 0


def present(state: State) -> list[int]:
    return [seat for seat in range(len(state.scores)) if seat not in state.away]


def scores_in_play(state: State) -> list[int]:
    return [state.scores[seat] for seat in present(state)]


def stand_in(state: State, seat: int) -> str | None:
    return dict(state.stand_ins).get(seat)


def closed_up(state: State) -> State:
    """The same position at a table with no empty seats."""
    if not state.away:
        return state
    seats = present(state)
    return replace(
        state,
        scores=tuple(scores_in_play(state)),
        current=seats.index(state.current),
        winner=None if state.winner is None else seats.index(state.winner),
        life_savers=tuple(state.life_savers[seat] for seat in seats if state.life_savers),
        first=seats.index(min(seats, key=lambda seat: place_in_round(state, seat))),
        away=(),
        stand_ins=(),
    )


def next_seat(state: State) -> int:
    return min(present(state), key=lambda seat: (seat - state.current - 1) % len(state.scores))


def place_in_round(state: State, seat: int) -> int:
    return (seat - state.first) % len(state.scores)


def ends_the_round(state: State) -> bool:
    return place_in_round(state, next_seat(state)) < place_in_round(state, state.current)


def is_last_round(rules: Rules, state: State) -> bool:
    """Whether a lone leader will win when this round ends, as the scores stand."""
    if rules.finish == "rounds":
        return state.round >= rules.rounds
    return rules.finish == "equal-turns" and max(scores_in_play(state)) >= rules.target


def has_a_win_in_hand(rules: Rules, state: State) -> bool:
    enough = points_to_win(rules, state)
    return enough is not None and state.turn_total >= enough


def points_to_win(rules: Rules, state: State) -> int | None:
    """The turn total that would win there and then. None if others must have their turns first."""
    banked = state.scores[state.current]
    if rules.finish == "first":
        return rules.target - banked
    if not ends_the_round(state) or (rules.finish == "rounds" and state.round < rules.rounds):
        return None
    to_beat = max(state.scores[seat] for seat in present(state) if seat != state.current)
    return max(to_beat + 1, rules.target if rules.finish == "equal-turns" else 0) - banked
