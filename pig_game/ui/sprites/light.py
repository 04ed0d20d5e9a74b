"""This module names the kinds of light in which the fairground can be drawn."""

from typing import NamedTuple

from pig_game.ui import theme


class Light(NamedTuple):
    """A light colours the sky, and casts a tint over all of the scenery."""

    sky: tuple[str, str]  # The sky fades from the first colour to the second at the horizon.
    tint: str = theme.WHITE
    is_dark: bool = False  # The moon is out, and lanterns are lit.
    has_rays: bool = False


DAY = Light(theme.DAY)
SUNSET = Light(theme.SUNSET, has_rays=True)
DAWN = Light(("#9fc4f2", "#ffe9a8"), tint="#fff3e0")
NOON = Light(("#2fa8f5", "#bdeeff"), has_rays=True)
HONEY = Light(("#ffc94f", "#fff2c2"), tint="#ffefb8")
CANDYFLOSS = Light(("#ff9ad0", "#ffeaf5"), tint="#ffeef6")
AUTUMN = Light(("#f7a45c", "#ffe9c9"), tint="#ffdca8")
SPRING = Light(("#6fdcc0", "#f0ffe0"))
MIST = Light(("#9cc9dc", "#f2fbff"), tint="#dff3ff")
DESERT = Light(("#f2704f", "#ffd98a"), tint="#ffd0a0")
SQUALL = Light(("#6f86a8", "#d5e2ec"), tint="#d3dfee")
LILAC = Light(("#b995f0", "#fbeaff"), tint="#f1e6ff")
DUSK = Light(("#7a62c9", "#ffb59a"), tint="#ecd0e0", is_dark=True)
GLOW_WORM = Light(("#24506b", "#63c7c0"), tint="#a9d6e0", is_dark=True)
NIGHT = Light(("#2a3585", "#7f8fe0"), tint="#a5b0ee", is_dark=True)
FOREST = Light(("#23564a", "#9ccf8a"), tint="#b8d2b8", is_dark=True)
LIMELIGHT = Light(("#5b2a78", "#e0609a"), tint="#e6c4e6", is_dark=True, has_rays=True)
