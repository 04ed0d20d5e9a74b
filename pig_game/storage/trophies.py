"""This module reads the trophies: each player's record, which is kept under their id."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from pig_game.engine.names import MAX_NAME, trimmed
from pig_game.engine.seats import BOTS, COLOURS
from pig_game.storage.database import Database

# Computer pigs can play a hundred games among themselves while the family has its dinner.
_WITH_A_PERSON = "EXISTS (SELECT 1 FROM seats WHERE game = games.id AND bot IS NULL)"
# This joins a seat called `mine` to its game, if that counts. `?1` is a variant's key, or null.
_COUNTED = f"""games.id = mine.game AND counted AND (?1 IS NULL OR variant = ?1)
    AND NOT mine.absent AND (mine.bot IS NULL OR {_WITH_A_PERSON})"""


@dataclass(frozen=True)
class Record:
    """A record sums up the finished games of one player."""

    name: str
    colour: str
    bot: str | None
    games: int
    wins: int
    best_turn: int
    longest_streak: int
    family_wins: int  # the wins that were not at the fair
    player: str


@dataclass(frozen=True)
class Rivalry:
    """A rivalry counts the games that two players played together, by which of them won.

    A win that they shared counts for neither.
    """

    rival: str
    wins: int
    losses: int
    rival_id: str


def variants_played(database: Database) -> dict[str, str]:
    """Return the title of each variant that has a counted game, by its key."""
    rows = database.rows(
        f"""SELECT variant, title FROM games WHERE counted AND {_WITH_A_PERSON}
        GROUP BY variant ORDER BY title COLLATE NOCASE"""
    )
    return {variant: _safe_name(title) for variant, title in rows}


def records(database: Database, variant: str | None = None) -> list[Record]:
    """Return everyone's record, people first and then by wins.

    Each player looks as they did in their latest game.
    """
    rows = database.rows(
        f"""SELECT {_name_of("seats")} AS called, colour, bot, played, wins, turn, streak,
            family_wins, who
        FROM (
            SELECT player AS who, max(game) AS latest, count(*) AS played,
                sum(won) AS wins, sum(won AND stall IS NULL) AS family_wins,
                max(best_turn) AS turn, max(longest_streak) AS streak
            FROM seats AS mine JOIN games ON {_COUNTED} WHERE player NOT NULL GROUP BY player
        ) CROSS JOIN seats ON game = latest AND +player = who
        ORDER BY bot NOT NULL, wins DESC, played, called COLLATE NOCASE""",
        variant,
    )
    return [
        Record(
            name=_safe_name(name),
            colour=colour if colour in COLOURS else COLOURS[0],
            bot=bot if bot in BOTS else None,
            games=games,
            wins=wins,
            best_turn=best_turn,
            longest_streak=streak,
            family_wins=family_wins,
            player=player,
        )
        for name, colour, bot, games, wins, best_turn, streak, family_wins, player in rows
    ]


def rivalries(database: Database, player: str, variant: str | None = None) -> list[Rivalry]:
    """Return the player's record against each rival, the most frequent one first."""
    rows = database.rows(
        f"""SELECT {_name_of("theirs")} AS called, sum(mine.won > theirs.won),
            sum(theirs.won > mine.won), max(games.id), theirs.player
        FROM seats AS mine CROSS JOIN games ON {_COUNTED}
        CROSS JOIN seats AS theirs ON theirs.game = mine.game AND theirs.player != mine.player
            AND NOT theirs.absent
        WHERE mine.player = ?2 GROUP BY theirs.player
        ORDER BY count(*) DESC, called COLLATE NOCASE""",
        variant,
        player,
    )
    return [Rivalry(_safe_name(name), wins, losses, rival) for name, wins, losses, _, rival in rows]


def has_played(database: Database, player: str) -> bool:
    """Say whether the player has a seat in any game, finished or not."""
    return bool(database.rows("SELECT 1 FROM seats WHERE player = ? LIMIT 1", player))


def has_finished_a_game(database: Database, player: str) -> bool:
    query = """SELECT 1 FROM seats CROSS JOIN games ON id = game
        WHERE player = ? AND winner NOT NULL AND NOT absent LIMIT 1"""
    return bool(database.rows(query, player))


def wins_today(database: Database, players: Iterable[str]) -> list[int]:
    """Count each player's wins in the family's games. The fair is played alone, so not there."""
    midnight = datetime.combine(date.today(), datetime.min.time()).timestamp()
    wins = dict(
        database.rows(
            f"""SELECT player, count(*) FROM games CROSS JOIN seats ON game = id AND won
            WHERE counted AND NOT absent AND stall IS NULL
                AND played_at BETWEEN ?1 AND ?1 + 25 * 3600 AND {_WITH_A_PERSON}
            GROUP BY player""",
            midnight,
        )
    )
    return [wins.get(player, 0) for player in players]


def _name_of(seat: str) -> str:
    """Return SQL for a person's name today, or else for the name on the seat."""
    return f"coalesce((SELECT name FROM people WHERE people.player = {seat}.player), {seat}.name)"


def _safe_name(stored: object) -> str:
    """Return a stored name that is safe to show, even if the file has been damaged or edited."""
    return trimmed(str(stored)[:MAX_NAME])
