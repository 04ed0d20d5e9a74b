"""These helpers begin a game of All together in the real app."""

from pig_game.engine import Card, Rules
from tests.driver import ESC, SPACE

KEYS = "abcdefgh"

THREE = "--players Ana,Ben,Cy --together"


def begin(pig, *head_starts, keys=KEYS):
    """Start from the title screen with these scores, and give each person their key."""
    for number, head_start in enumerate(head_starts):
        pig.change_seat(number, head_start=head_start)
    pig.press(SPACE)
    claim_keys(pig, keys)
    return pig


def claim_keys(pig, keys=KEYS):
    while pig.view.claimer is not None:
        pig.press(keys[pig.view.claimer])


def play_out(pig, hold_at=12):
    """Have each person hold at this many points, until the results."""
    pig.settle()
    while pig.scene.name == "together":
        view = pig.view
        holders = [seat for seat in view.people if view.can_hold(seat)]
        holders = [seat for seat in holders if view.state.stake_of(seat) >= hold_at + seat]
        if holders:
            pig.click(f"pig-{holders[0]}")
        else:
            pig.press(SPACE)
        pig.settle()


def card(face, then, amount=1, **rules):
    return Rules(cards=(Card("any", (face,), then, amount),), **rules)


def story(pig, since=0):
    """Return the transcript without the voice, as tuples of each line's values."""
    return [tuple(line.values()) for line in pig.transcript() if line["event"] != "say"][since:]


def change_seats(pig, *buttons):
    pig.press(ESC)
    pig.click("dinner")
    for button in buttons:
        pig.click(button)
    pig.press(ESC, ESC)
