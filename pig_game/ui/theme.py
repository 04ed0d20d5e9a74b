"""This module names the game's colours, sizes and durations."""

from functools import lru_cache
from typing import NamedTuple

INK = "#3b2340"
SOFT_INK = "#6b5670"
CREAM = "#fff6e3"
PAPER = "#fffdf6"
WHITE = "#ffffff"
RULED = "#dccfae"
GOLD = "#ffc53d"
DARK_GOLD = "#c47f00"  # This is for tally marks on paper.
PALE_GOLD = "#f3d06b"
PINK = "#ffb3c1"
DARK_PINK = "#f78ca4"
RED = "#e8493f"
WARNING = "#b3261e"
BLUE = "#2f7fe0"
PURPLE = "#8e5bd6"
GREEN = "#3c9b4e"
PALE_GREEN = "#b9e394"
GRASS = "#8fd468"
DARK_GRASS = "#62b14d"
FELT = "#24825c"
DARK_FELT = "#195c42"
WOOD = "#b5763c"
PALE_WOOD = "#e0ad70"
MUD = "#7a4a26"
DIRT = "#e2b172"
DARK_DIRT = "#c99555"
DIM = "#b9b3bd"
# A sky fades from its first colour at the top to its second at the horizon.
DAY = ("#62c0f6", "#d9f2ff")
SUNSET = ("#ff9066", "#ffe3a3")


class PlayerColours(NamedTuple):
    """These colours mark out one player."""

    colour: str
    pips: str
    on_paper: str  # This is the same hue, dark enough to read on cream.


PLAYER_COLOURS = {
    "red": PlayerColours(RED, WHITE, "#cf2f27"),
    "blue": PlayerColours(BLUE, WHITE, "#1f6ac6"),
    "purple": PlayerColours(PURPLE, WHITE, "#7f49cc"),
    "pink": PlayerColours("#ff6fb5", INK, "#c92a7c"),
    "mint": PlayerColours("#7ff0c0", INK, "#0f7d55"),
    "white": PlayerColours("#f7f4fa", INK, "#716a7d"),
    "black": PlayerColours("#45404f", WHITE, "#2b2733"),
    "sky": PlayerColours("#7fdcff", INK, "#0a7699"),
    # The orange is redder than the gold, and the green is far lighter than the felt.
    "orange": PlayerColours("#ff7a1a", INK, "#b84e00"),
    "green": PlayerColours("#6fd41f", INK, "#3a7a08"),
    "gold": PlayerColours(GOLD, INK, DARK_GOLD),  # Only dice won at the fair are gold.
}

# These are the only sizes of text.
SMALL = 17
BODY = 20
LARGE = 24
HEADING = 30
TITLE = 36
HUGE = 58
BANNER = 80

# These are line widths, corner radii and the drop of a shadow, in stage units.
LINE = 4
THIN_LINE = 3
CORNER = 18
SMALL_CORNER = 10
DROP = 5

# These durations are in seconds.
POP_SECONDS = 0.25
NOTICE_SECONDS = 9.0
LONG_HOLD_SECONDS = 1.5
REPEAT_AFTER_SECONDS = 0.4
REPEAT_EVERY_SECONDS = 0.08


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """Return the colour that is `share` of the way from `colour` to `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()
