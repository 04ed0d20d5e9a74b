"""What the voice calls each variant, and each control by its key."""

from collections.abc import Iterator

from pig_game.engine.seats import COLOURS
from pig_game.text.names import TITLES

_OWN_GAME = "Your own game"
# The voice is misheard when it says these on their own.
_VARIANTS = TITLES | {
    "pig": "Classic Pig",
    "two-dice-pig": "The game with two dice",
    "sixes-pig": "The game where six is bad",
    "hog": "The game with lots of dice",
}
_CONTROLS = {
    "play": "Play the game",
    "back": "Go back",
    "done": "All done",
    "yes": "Yes please",
    "no": "No thank you",
    "cancel": "No thank you",
    "continue": "Carry on playing",
    "resume": "Carry on playing",
    "saved-games": "Saved games",
    "games": "Saved games",
    "players": "Who is playing",
    "help": "How to play",
    "keys": "The keys",
    "replay": "Watch it again",
    "settings": "Settings",
    "trophies": "Trophies",
    "fair": "Go to the fair",
    "lab": "Go to the lab",
    "workshop": "Change the rules",
    "target": "Points to win",
    "rounds": "How many rounds",
    "dice": "How many dice",
    "bad": "The bad number",
    "rematch": "Play again",
    "menu": "Go home",
    "leave": "Go home",
    "review": "Look back at the game",
    "take-back": "Take it back",
    "dinner": "Leave or join",
    "new": "A new player",
    "first": "Who goes first",
    "real": "Which dice to use",
    "name": "Change the name",
    "rename": "Change the name",
    "start": "A head start",
    "adds_up": "Add it up",
    "reads_aloud": "Read aloud",
    "golden_dice": "Golden dice",
    "remove": "Throw it away",
    "delete": "Throw it away",
    "sound": "The sounds",
    "music": "The music",
    "voice": "My voice",
    "muted": "Sound on or off",
    "speed": "How fast",
    "reduced_motion": "How bouncy",
    "fullscreen": "Full screen",
    "coach": "Ask the owl",
    "add": "Another rule",
    "surprise": "Surprise me",
    "save": "Save this game",
    "undo": "Take it back",
    "toolbox": "More tools",
    "pick_dice": "Pick how many dice",
    "life_savers": "Life savers",
    "max_rolls": "How many rolls",
    "finish-first": "First one there",
    "finish-equal-turns": "Equal turns",
    "finish-rounds": "Play in rounds",
    "when-any": "When you see this number",
    "when-double": "When you roll a double",
    "when-total": "When the total is this",
    "when-repeat": "When you roll the same again",
    "then-bust": "Fall in the mud",
    "then-wipe": "Break the bank",
    "then-bonus": "Get a bonus",
    "then-times": "Multiply the points",
    "again": "Roll again",
    "amount": "How many",
    "up": "Move it up",
    "down": "Move it down",
    "race": "The race",
    "story": "The chances",
    "luck": "Luck or skill",
    "fair-dice": "Are the dice fair",
    "rivals": "Who you have played",
    "variant": "Which game",
    "family": "Play it with the family",
    "wear": "Put it on",
    "visitor": "Who is playing",
    "hold-at": "When to hold",
    "restart": "Start again",
    "run": "Try it and see",
    "stop": "Stop now",
    **{f"colour-{colour}": f"The colour {colour}" for colour in COLOURS},
}
# For keys that end in a number or a name, by how they begin.
_KINDS = {
    "seat": "Sit this one out",
    "edit": "Dress up",
    "swap": "Swap places",
    "new": "A new player",
    "person": "Join the game",
    "bot": "A computer player",
    "hat": "Try this hat",
    "page": "See some more",
    "card": "Open this rule",
    "cover": "Let the computer play",
    "uncover": "Take your seat back",
    "away": "Leave the table",
    "return": "Join the game",
    "stall": "Visit this game",
    "experiment": "Ask this question",
    "guess": "Take a guess",
    "plan": "Choose a plan",
}
_NUMBERED = ("number", "sides")


def of_variant(key: str) -> str:
    return _VARIANTS.get(key, _OWN_GAME)


def of_control(key: str) -> str | int | None:
    """None for the letters on the keypad."""
    kind, _, rest = key.rpartition("-")
    if rest.isdecimal() and kind in ("", *_NUMBERED):
        return int(rest)
    return _CONTROLS.get(key) or _KINDS.get(key.partition("-")[0])


def all_names() -> Iterator[str]:
    return iter(
        dict.fromkeys((*_VARIANTS.values(), _OWN_GAME, *_CONTROLS.values(), *_KINDS.values()))
    )
