"""This module defines where a game stands, and answers questions about it."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, field, replace

from pig_game.engine.rules import Rules, roll_limit


@dataclass(frozen=True)
class Scoreboard(ABC):
    """A scoreboard is the part of a game's state that every way to play has."""

    scores: tuple[int, ...]
    _: KW_ONLY
    life_savers: tuple[int, ...] = field(default=(), repr=False)  # left, by seat
    round: int = field(default=1, repr=False)
    away: tuple[int, ...] = field(default=(), repr=False)  # seats whose players have left
    stand_ins: tuple[tuple[int, str], ...] = field(default=(), repr=False)  # seat and computer pig
    missing: tuple[int, ...] = field(default=(), repr=False)  # seats with a turn to miss

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """These are the seats that have won, which is none until the game is over."""

    @abstractmethod
    def stake_of(self, seat: int) -> int:
        """Return the points of a seat's turn, or 0 if it is not in the middle of one."""


@dataclass(frozen=True)
class State(Scoreboard):
    """A state is where a game of taking turns stands between two moves.

    The fields after `winner` are kept only under the rules that need them.
    """

    current: int = 0
    turn_total: int = 0
    must_roll: bool = False
    winner: int | None = None
    last_sum: int = field(default=0, repr=False)  # of this turn's latest roll
    rolls: int = field(default=0, repr=False)  # so far in this turn
    first: int = field(default=0, repr=False)  # the seat that begins each round
    second_chance_spent: bool = field(default=False, repr=False)  # in this turn

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner,)

    def stake_of(self, seat: int) -> int:
        return self.turn_total if seat == self.current else 0


def opening(rules: Rules, scores: tuple[int, ...], first: int) -> State:
    """Return the state before the first move."""
    return State(
        scores,
        first,
        life_savers=(rules.life_savers,) * len(scores) if rules.life_savers else (),
        first=0 if rules.finish == "first" else first,
    )


def can_hold(state: State) -> bool:
    return state.turn_total > 0 and not state.must_roll


def has_a_roll_that_counts(state: State) -> bool:
    """Say whether the turn has had a roll, other than one that a second chance undid."""
    return state.turn_total > 0 or state.rolls > 0


def is_under_way(state: State) -> bool:
    """Say whether the turn has had any roll. It may still have no points."""
    return has_a_roll_that_counts(state) or state.second_chance_spent


def has_a_second_chance(rules: Rules, state: State) -> bool:
    """Say whether the next roll would be undone if it were a splat."""
    return rules.second_chance and not is_under_way(state)


def would_be_rescued(rules: Rules, state: State) -> bool:
    """Say whether a splat on the next roll would cost no points, for either kind of rescue."""
    return has_a_second_chance(rules, state) or life_savers_of(state, state.current) > 0


def life_savers_of(state: Scoreboard, seat: int) -> int:
    """Return how many life savers a seat has left."""
    return state.life_savers[seat] if state.life_savers else 0


def seats_in_play(state: Scoreboard) -> list[int]:
    """Return the seats that are still in play."""
    return [seat for seat in range(len(state.scores)) if seat not in state.away]


def scores_in_play(state: Scoreboard) -> list[int]:
    """Return the scores of the seats that are still in play."""
    return [state.scores[seat] for seat in seats_in_play(state)]


def leader_among_rivals(state: State) -> int:
    """Return the other player with the most in the bank. Among equals, it is the next to play."""
    rivals = [seat for seat in seats_in_play(state) if seat != state.current]
    rivals.sort(key=lambda seat: (seat - state.current) % len(state.scores))
    return max(rivals, key=lambda seat: state.scores[seat])


def stand_in(state: Scoreboard, seat: int) -> str | None:
    """Return the computer pig that is playing for a seat's owner, if there is one."""
    return dict(state.stand_ins).get(seat)


def without_empty_seats(state: State) -> State:
    """Return the same position at a table with no empty seats."""
    if not state.away:
        return state
    seats = seats_in_play(state)
    return replace(
        state,
        scores=tuple(scores_in_play(state)),
        current=seats.index(state.current),
        winner=None if state.winner is None else seats.index(state.winner),
        life_savers=tuple(state.life_savers[seat] for seat in seats) if state.life_savers else (),
        first=seats.index(min(seats, key=lambda seat: place_in_round(state, seat))),
        away=(),
        stand_ins=(),
        missing=tuple(seats.index(seat) for seat in state.missing),
    )


def next_seat(state: State) -> int:
    """Return the seat that plays after the current one, skipping any that are empty."""
    return min(
        seats_in_play(state), key=lambda seat: (seat - state.current - 1) % len(state.scores)
    )


def place_in_round(state: State, seat: int) -> int:
    """Return how many seats come before this one in a round."""
    return (seat - state.first) % len(state.scores)


def ends_the_round(state: State) -> bool:
    """Say whether the current turn is the last of its round."""
    return place_in_round(state, next_seat(state)) < place_in_round(state, state.current)


def is_last_to_roll(state: State) -> bool:
    """Say whether the round has nothing after the current turn but turns that will be missed."""
    place = place_in_round(state, state.current)
    later = [seat for seat in seats_in_play(state) if place_in_round(state, seat) > place]
    return all(seat in state.missing for seat in later)


def is_last_round(rules: Rules, state: Scoreboard) -> bool:
    """Say whether a leader will win when this round ends, as the scores stand."""
    if rules.finish == "rounds":
        return state.round >= rules.rounds
    return rules.finish == "equal-turns" and max(scores_in_play(state)) >= rules.target


def has_a_win_in_hand(rules: Rules, state: State) -> bool:
    """Say whether banking the turn's points would win the game at once."""
    enough = points_to_win(rules, state)
    return enough is not None and state.turn_total >= enough


def points_to_win(rules: Rules, state: State) -> int | None:
    """Return the turn total that would win at once, or None if others must play first."""
    banked = state.scores[state.current]
    if rules.finish == "first":
        return rules.target - banked
    if not is_last_to_roll(state) or (rules.finish == "rounds" and state.round < rules.rounds):
        return None
    to_beat = state.scores[leader_among_rivals(state)]
    if rules.finish == "equal-turns":
        return max(to_beat + 1, rules.target) - banked
    return to_beat + 1 - banked


def is_out_of_rolls(rules: Rules, rolls: int) -> bool:
    """Say whether a turn that has had this many rolls has reached the roll limit."""
    limit = roll_limit(rules)
    return limit > 0 and rolls >= limit
