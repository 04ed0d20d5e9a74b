"""This module says what the voice calls each variant and each control."""

from pig_game.text.effects import EFFECT_WORDS
from pig_game.text.language import N_
from pig_game.text.names import TITLES

_HOUSE_RULE = "house-rule"
_VARIANT_WORDS = {
    **TITLES,
    # The voice is misheard when it says the titles of these four on their own.
    "pig": N_("Classic Pig"),
    "two-dice-pig": N_("The game with two dice"),
    "sixes-pig": N_("The game where six is bad"),
    "hog": N_("The game with lots of dice"),
    _HOUSE_RULE: N_("Your own game"),
}

_CONTROL_WORDS = {
    "play": N_("Play the game"),
    "back": N_("Go back"),
    "done": N_("All done"),
    "yes": N_("Yes please"),
    "no": N_("No thank you"),
    "continue": N_("Carry on playing"),
    "saved-games": N_("Saved games"),
    "players": N_("Who is playing"),
    "help": N_("How to play"),
    "keys": N_("The keys"),
    "replay": N_("Watch it again"),
    "settings": N_("Settings"),
    "trophies": N_("Trophies"),
    "fair": N_("Go to the fair"),
    "lab": N_("Go to the lab"),
    "workshop": N_("Change the rules"),
    "target": N_("Points to win"),
    "rounds": N_("How many rounds"),
    "dice": N_("How many dice"),
    "bad": N_("The bad number"),
    "rematch": N_("Play again"),
    "menu": N_("Go home"),
    "review": N_("Look back at the game"),
    "take-back": N_("Take it back"),
    "dinner": N_("Leave or join"),
    "new": N_("A new player"),
    "first": N_("Who goes first"),
    "together": N_("Take turns, or play all together"),
    "one-roll": N_("Your own dice, or one roll for all"),
    "real": N_("Which dice to use"),
    "name": N_("Change the name"),
    "start": N_("A head start"),
    "adds_up": N_("Add it up"),
    "reads_aloud": N_("Read aloud"),
    "golden_dice": N_("Golden dice"),
    "remove": N_("Throw it away"),
    "language": N_("Choose a language"),
    "sound": N_("The sounds"),
    "music": N_("The music"),
    "voice": N_("My voice"),
    "muted": N_("Sound on or off"),
    "speed": N_("How fast"),
    "reduced_motion": N_("How bouncy"),
    "fullscreen": N_("Full screen"),
    "coach": N_("Ask the owl"),
    "add": N_("Another rule"),
    "surprise": N_("Surprise me"),
    "save": N_("Save this game"),
    "toolbox": N_("More tools"),
    "pick_dice": N_("Pick how many dice"),
    "life_savers": N_("Life savers"),
    "max_rolls": N_("How many rolls"),
    "second_chance": N_("A second chance"),
    "finish-first": N_("First one there"),
    "finish-equal-turns": N_("Equal turns"),
    "finish-rounds": N_("Play in rounds"),
    "when-any": N_("When you see this number"),
    "when-double": N_("When you roll a double"),
    "when-total": N_("When the total is this"),
    "when-repeat": N_("When you roll the same again"),
    "again": N_("Roll again"),
    "amount": N_("How many"),
    "up": N_("Move it up"),
    "down": N_("Move it down"),
    "race": N_("The race"),
    "story": N_("The chances"),
    "luck": N_("Luck or skill"),
    "fair-dice": N_("Are the dice fair"),
    "rivals": N_("Who you have played"),
    "variant": N_("Which game"),
    "family": N_("Play it with the family"),
    "wear": N_("Put it on"),
    "hold-at": N_("When to hold"),
    "restart": N_("Start again"),
    "run": N_("Try it and see"),
    "stop": N_("Stop now"),
    "colour-red": N_("The colour red"),
    "colour-blue": N_("The colour blue"),
    "colour-purple": N_("The colour purple"),
    "colour-pink": N_("The colour pink"),
    "colour-mint": N_("The colour mint"),
    "colour-white": N_("The colour white"),
    "colour-black": N_("The colour black"),
    "colour-sky": N_("The colour sky"),
    "colour-orange": N_("The colour orange"),
    "colour-green": N_("The colour green"),
    **{f"then-{key}": words.control_name for key, words in EFFECT_WORDS.items()},
}
# Each control on the left shares the clip of the one on the right.
_SAME_CONTROL = {
    "cancel": "no",
    "resume": "continue",
    "games": "saved-games",
    "leave": "menu",
    "rename": "name",
    "delete": "remove",
    "undo": "take-back",
    "visitor": "players",
}

# These are for controls whose keys end in a number or a name, such as "edit-2".
_PREFIX_WORDS = {
    "unseat": N_("Sit this one out"),
    "edit": N_("Dress up"),
    "swap": N_("Swap places"),
    "new": N_("A new player"),
    "person": N_("Join the game"),
    "bot": N_("A computer player"),
    "hat": N_("Try this hat"),
    "page": N_("See some more"),
    "card": N_("Open this rule"),
    "cover": N_("Let the computer play"),
    "uncover": N_("Take your seat back"),
    "away": N_("Leave the table"),
    "stall": N_("Visit this game"),
    "experiment": N_("Ask this question"),
    "guess": N_("Take a guess"),
    "plan": N_("Choose a plan"),
}
_SAME_PREFIX = {"return": "person"}

# A control such as "7", "number-7" or "sides-8" is called by its number.
_PREFIXES_OF_NUMBERS = ("", "number", "sides")

# This maps the key of every name's clip to its words, which are not yet translated.
NAME_WORDS = {
    **{f"variant-{key}": words for key, words in _VARIANT_WORDS.items()},
    **{f"control-{key}": words for key, words in _CONTROL_WORDS.items()},
    **{f"control-{prefix}": words for prefix, words in _PREFIX_WORDS.items()},
}


def of_variant(key: str) -> str:
    """Return the key of the clip that names a variant. All house rules share one clip."""
    if key not in _VARIANT_WORDS:
        key = _HOUSE_RULE
    return f"variant-{key}"


def of_control(key: str) -> str | int | None:
    """Return the key of the clip that names a control, or the number that the control stands for.

    Return None for a control with no spoken name, such as a letter on the keypad.
    """
    start, _dash, end = key.rpartition("-")
    if end.isdecimal() and start in _PREFIXES_OF_NUMBERS:
        return int(end)
    control = _SAME_CONTROL.get(key, key)
    if control in _CONTROL_WORDS:
        return f"control-{control}"
    prefix = key.split("-")[0]
    prefix = _SAME_PREFIX.get(prefix, prefix)
    if prefix in _PREFIX_WORDS:
        return f"control-{prefix}"
    return None
