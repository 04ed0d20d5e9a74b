"""The names that the game gives."""

from pig_game.engine.seats import Seat

_BOT_NAMES = {"timid": "Button", "steady": "Trotter", "greedy": "Gobbles", "expert": "Truffle"}
CHARACTERS = {
    "timid": "Holds very early. Good for a first win.",
    "steady": "Holds when a roll stops paying.",
    "greedy": "Always wants one more roll.",
    "expert": "Has worked it all out. Hard to beat!",
}
TITLES = {
    "pig": "Pig",
    "two-dice-pig": "Two Dice Pig",
    "big-pig": "Big Pig",
    "big-pig-doubles": "Big Pig Doubles",
    "sixes-pig": "Sixes Pig",
    "hog": "Hog",
    "one-throw-hog": "One-Throw Hog",
    "your-choice": "Your Choice",
}


def default_name(seat: Seat) -> str:
    return _BOT_NAMES[seat.bot] if seat.bot else seat.colour.title()
