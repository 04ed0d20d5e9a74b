"""This module lists the silly things that a dare can ask for, and their words.

Each is kind and safe, and can be done without leaving a chair.
"""

from enum import Enum

from pig_game.text.language import N_, _


class Dare(str, Enum):
    """A dare is one silly thing to do. Its value is the key of the clip that asks for it."""

    OINK = "dare-oink"
    FLAP = "dare-flap"
    WIGGLE = "dare-wiggle"
    FACE = "dare-face"
    CLAP = "dare-clap"
    WAVE = "dare-wave"
    ROAR = "dare-roar"
    SLEEP = "dare-sleep"
    REACH = "dare-reach"
    STAMP = "dare-stamp"
    KISS = "dare-kiss"
    LAUGH = "dare-laugh"


DARE_WORDS = {
    # Translators: This and the next eleven are silly things for a child to do. They are spoken.
    Dare.OINK: N_("Oink like a pig!"),
    Dare.FLAP: N_("Flap your arms like a bird!"),
    Dare.WIGGLE: N_("Wiggle in your chair!"),
    Dare.FACE: N_("Make a funny face!"),
    Dare.CLAP: N_("Clap your hands!"),
    Dare.WAVE: N_("Wave to everyone!"),
    Dare.ROAR: N_("Growl like a lion!"),
    Dare.SLEEP: N_("Pretend to be asleep!"),
    Dare.REACH: N_("Reach for the sky!"),
    Dare.STAMP: N_("Stamp your feet!"),
    Dare.KISS: N_("Blow a big kiss!"),
    Dare.LAUGH: N_("Do a silly laugh!"),
}


def words_for(dare: Dare) -> str:
    """Return the sentence that asks for a dare."""
    return _(DARE_WORDS[dare])
