"""These helpers begin a game of All together in the real app."""

from tests.driver import SPACE

KEYS = "abcdefgh"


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
