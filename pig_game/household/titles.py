"""This module gives a stored game its title in the language in use."""

from pig_game.fair.stalls import STALLS
from pig_game.text.names import TITLES, title_of

_STALLS_BY_VARIANT = {stall.variant: stall for stall in STALLS}


def title_today(variant: str, stored_title: str) -> str:
    """Return the title of the variant with this key. A house rule keeps the one that was typed."""
    if variant in TITLES:
        return title_of(variant)
    if variant in _STALLS_BY_VARIANT:
        return _STALLS_BY_VARIANT[variant].title
    return stored_title
