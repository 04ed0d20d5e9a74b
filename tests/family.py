"""Seats with ids, and prizes, as a family that has been playing would have them."""

from pig_game.engine.ids import computer_id, person_id
from pig_game.engine.seats import Seat
from pig_game.text.names import bot_name


def person(name, colour, **fields):
    return Seat(name, colour, id=person_id(name), **fields)


def computer(bot, colour, **fields):
    return Seat(bot_name(bot), colour, bot, id=computer_id(bot), **fields)


def give_rosettes(database, name, stall, kinds):
    rows = [(person_id(name), stall, kind) for kind in kinds]
    query = "INSERT OR IGNORE INTO rosettes VALUES (?, ?, ?)"
    database.transaction(lambda connection: connection.executemany(query, rows))
