"""This module lists the keyframes of everything that a standing pig does."""

from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.poses import MUD_ALL_OVER, MUD_ON_A_HOOF, Act, Pose

# A gaze moves the eyes by this much.
AT_THE_DICE = (4, 1)
UP = (3, -3)
DOWN = (0, 3)

# On the stump these are added to the pose that balances the tower.
THROW: Act = {
    0: Pose(mood=Mood.TRYING, gaze=AT_THE_DICE),
    0.13: Pose(x=-8, lean=-9, squash=0.08, nod=-7, left_arm=-34, right_leg=14),
    0.23: Pose(
        x=8,
        y=-8,
        lean=8,
        squash=-0.07,
        nod=7,
        left_arm=70,
        left_leg=22,
        mood=Mood.AMAZED,
        gaze=AT_THE_DICE,
    ),
    0.38: Pose(x=5, lean=5, squash=0.03, nod=9, left_arm=44, left_leg=10),
    0.75: Pose(lean=2, nod=5),
}
CATCH: Act = {
    0: Pose(lean=2, nod=5, mood=Mood.KEEN, gaze=UP),
    0.28: Pose(squash=-0.03, nod=-4, right_arm=6),
    0.46: Pose(lean=4, squash=0.09, duck=5, left_arm=26, right_arm=-14, left_leg=16),
    0.62: Pose(lean=-2, squash=-0.03, left_arm=-8, right_arm=5),
    0.8: Pose(),
}
DELIGHT: Act = {
    0: Pose(mood=Mood.AMAZED, gaze=AT_THE_DICE),
    0.12: Pose(squash=0.14, duck=6, left_arm=-30),
    0.3: Pose(y=-46, squash=-0.1, left_arm=60, left_leg=30, right_leg=30, mood=Mood.LAUGHING),
    0.5: Pose(squash=0.15, duck=7, left_arm=20, right_arm=-14),
    0.66: Pose(squash=-0.04, left_arm=40, right_arm=5),
    0.8: Pose(),
}
# The pig catches the pips' coins, looks up at more, and jumps for joy.
SECOND_HELPING: Act = {
    0: Pose(lean=2, nod=5, mood=Mood.KEEN, gaze=UP),
    0.46: Pose(lean=4, squash=0.09, duck=5, left_arm=26, right_arm=-14),
    0.7: Pose(nod=-8, left_arm=30, mood=Mood.AMAZED, gaze=UP),
    1.2: Pose(squash=0.14, duck=6, left_arm=-30, right_arm=-12),
    1.4: Pose(y=-40, squash=-0.1, left_arm=60, left_leg=30, right_leg=30, mood=Mood.LAUGHING),
    1.62: Pose(squash=0.14, duck=7, left_arm=20, right_arm=-14),
    1.9: Pose(),
}
# The pig tiptoes on the spot, and is pleased with itself once the coins have come.
SNEAK: Act = {
    0: Pose(mood=Mood.KEEN),
    0.2: Pose(lean=5, squash=0.12, duck=12, left_arm=-50, left_leg=44),
    0.45: Pose(lean=-3, squash=0.04, duck=8, left_arm=-30, right_leg=44),
    0.7: Pose(lean=5, squash=0.12, duck=12, left_arm=-50, left_leg=44),
    0.95: Pose(lean=-3, squash=0.04, duck=8, left_arm=-30, right_leg=44),
    1.3: Pose(squash=0.1, duck=6, right_arm=-10, mood=Mood.LAUGHING),
    1.55: Pose(y=-24, squash=-0.06, left_arm=50, left_leg=20, right_leg=20),
    1.8: Pose(),
}
# The pig starts back from a hen or a whirlwind, and then sees the joke.
STARTLE: Act = {
    0: Pose(mood=Mood.AMAZED, gaze=AT_THE_DICE),
    0.3: Pose(x=-6, lean=-7, nod=-8, duck=8, left_arm=44, right_leg=20),
    1.2: Pose(x=-4, lean=-5, nod=-5, duck=5, left_arm=30, mood=Mood.HAPPY),
    1.8: Pose(),
}
# The pig teeters with its dice, which are caught at 0.95 s and are back in its hoof at 1.55 s.
CLOSE_SHAVE: Act = {
    0: Pose(mood=Mood.AMAZED, gaze=AT_THE_DICE),
    0.5: Pose(x=10, lean=12, left_arm=50, left_leg=50, mood=Mood.TERRIFIED, gaze=AT_THE_DICE),
    0.7: Pose(x=6, lean=6, left_arm=-10, left_leg=30),
    0.95: Pose(x=12, lean=15, left_arm=60, left_leg=60, mood=Mood.LAUGHING),
    1.3: Pose(left_arm=30),
    1.55: Pose(squash=0.1, duck=5, left_arm=-14),
    1.8: Pose(),
}
POUR: Act = {
    0: Pose(mood=Mood.KEEN, gaze=UP),
    0.1: Pose(lean=-5, squash=0.12, duck=5, right_arm=-18),
    0.24: Pose(
        x=8, y=-10, lean=9, squash=-0.08, left_arm=-20, right_arm=30, left_leg=34, mood=Mood.HAPPY
    ),
    0.5: Pose(x=6, lean=6, nod=6, left_arm=30, right_arm=22, left_leg=20),
    0.7: Pose(squash=0.1, left_arm=-10),
    0.9: Pose(
        y=-36,
        squash=-0.08,
        nod=-6,
        left_arm=52,
        right_arm=52,
        left_leg=24,
        right_leg=24,
        mood=Mood.LAUGHING,
    ),
    1.1: Pose(squash=0.1, left_arm=30, right_arm=30),
    1.3: Pose(nod=6, left_arm=48, right_arm=48),
}
SLIP: Act = {
    0: Pose(mood=Mood.AMAZED, gaze=AT_THE_DICE),
    0.14: Pose(x=26, y=-14, lean=-16, squash=-0.06, left_arm=50, right_arm=60, right_leg=64),
    0.3: Pose(
        x=76,
        y=36,
        lean=12,
        squash=0.1,
        left_arm=50,
        right_arm=-10,
        left_leg=66,
        right_leg=14,
        mood=Mood.SPLATTED,
        mud=MUD_ON_A_HOOF,
    ),
    0.46: Pose(x=64, y=28, lean=7, left_arm=20, right_arm=30, left_leg=50),
    0.62: Pose(
        x=8,
        y=-8,
        lean=-10,
        nod=14,
        left_arm=-20,
        right_arm=40,
        right_leg=84,
        mood=Mood.HAPPY,
        mud=MUD_ON_A_HOOF,
    ),
    0.8: Pose(x=4, lean=-8, nod=10, left_arm=-30, right_arm=30, right_leg=66),
}
# Each fall leaves the stump at 0.15 s, meets the mud at 0.5 s, and comes up laughing.
_TEETER: Act = {
    0: Pose(mood=Mood.AMAZED, gaze=AT_THE_DICE),
    0.13: Pose(lean=-8, squash=0.16, duck=8, left_arm=30, right_arm=20),
}
_IN_THE_MUD = Pose(x=44, y=58, left_arm=30, right_arm=40, left_leg=80, right_leg=80)


def _surfacing(lean: float) -> Act:
    """Return the end of a fall, in which the pig sits up in the mud and giggles.

    Its arms stay down, holding its sides, since arms in the air are for winning.
    """
    sitting = _IN_THE_MUD._replace(lean=lean, left_arm=-30, right_arm=-30)
    return {
        0.7: sitting.plus(Pose(y=8, squash=0.1, duck=8)),
        0.84: sitting.plus(Pose(y=-8, nod=12, left_arm=-40, right_arm=-40)),
        0.96: sitting.plus(
            Pose(
                y=-16,
                squash=-0.05,
                nod=-12,
                left_arm=-84,
                right_arm=-84,
                mood=Mood.GIGGLING,
                mud=MUD_ALL_OVER,
            )
        ),
        1.1: sitting.plus(Pose(y=-6, squash=0.05, nod=-4, left_arm=-94, right_arm=-94)),
        1.24: sitting.plus(Pose(y=-14, nod=-12, left_arm=-84, right_arm=-84)),
        1.4: sitting.plus(Pose(y=-6, squash=0.04, nod=-4, left_arm=-94, right_arm=-94)),
        1.55: sitting.plus(Pose(y=-10, nod=-9, left_arm=-88, right_arm=-88)),
    }


_ON_ITS_BOTTOM: Act = {
    0.32: Pose(
        x=20,
        y=-110,
        lean=-24,
        squash=-0.14,
        left_arm=60,
        right_arm=70,
        left_leg=50,
        right_leg=70,
    ),
    0.5: _IN_THE_MUD.plus(Pose(y=6, squash=0.26, duck=10, mood=Mood.SPLATTED, mud=MUD_ALL_OVER)),
}
_FLAT_ON_ITS_SIDE: Act = {
    0.32: Pose(
        x=24,
        y=-120,
        lean=48,
        squash=-0.16,
        left_arm=70,
        right_arm=70,
        left_leg=-10,
        right_leg=40,
    ),
    0.5: Pose(
        x=10,
        y=70,
        lean=84,
        left_arm=60,
        right_arm=60,
        left_leg=40,
        mood=Mood.SPLATTED,
        mud=MUD_ALL_OVER,
    ),
    0.62: Pose(x=14, y=74, lean=76, left_arm=10, right_arm=40, left_leg=70),
}
_HEAD_OVER_HEELS: Act = {
    0.32: Pose(
        x=26,
        y=-170,
        lean=-180,
        squash=0.1,
        left_arm=50,
        right_arm=50,
        left_leg=40,
        right_leg=40,
    ),
    0.5: _IN_THE_MUD.plus(
        Pose(y=6, lean=-360, squash=0.24, duck=10, mood=Mood.SPLATTED, mud=MUD_ALL_OVER)
    ),
}
FALLS: tuple[Act, ...] = (
    _TEETER | _ON_ITS_BOTTOM | _surfacing(lean=0),
    _TEETER | _FLAT_ON_ITS_SIDE | _surfacing(lean=0),
    _TEETER | _HEAD_OVER_HEELS | _surfacing(lean=-360),
)
# It falls as for a splat, and meets the life ring at 0.42 s.
BOUNCE: Act = _TEETER | {
    0.27: Pose(x=20, y=-40, lean=-14, squash=-0.1, left_arm=60, left_leg=50, right_leg=60),
    0.42: Pose(x=46, y=30, squash=0.24, duck=10, left_arm=40, left_leg=80, right_leg=80),
    0.6: Pose(x=26, y=-110, lean=8, squash=-0.14, left_arm=70, left_leg=20, mood=Mood.LAUGHING),
    0.8: Pose(squash=0.16, duck=6, left_arm=20),
    0.95: Pose(left_arm=40),
}
HOP_OFF: Act = {
    0: Pose(),
    0.06: Pose(squash=0.12),
    0.18: Pose(x=-170, y=-120, lean=-16, squash=-0.1),
    0.32: Pose(x=-420, y=-20, lean=-24),
}
HOP_ON: Act = {
    0: Pose(x=-330, y=-150, lean=14, mood=Mood.HAPPY),
    0.1: Pose(x=-300, y=-170, lean=14, left_arm=50, right_arm=50),
    0.24: Pose(
        x=-70, y=-130, lean=10, squash=-0.12, left_arm=50, right_arm=50, left_leg=30, right_leg=20
    ),
    0.36: Pose(squash=0.2, duck=8, left_arm=-20, right_arm=-14),
    0.52: Pose(squash=-0.06, left_arm=40, right_arm=8),
    0.7: Pose(),
}
CLIMB_OUT: Act = {
    0: _IN_THE_MUD._replace(mood=Mood.GIGGLING, mud=MUD_ALL_OVER),
    0.1: _IN_THE_MUD.plus(Pose(y=6, squash=0.16)),
    0.28: Pose(x=20, y=-70, lean=-12, squash=-0.1, left_arm=50, left_leg=30, mood=Mood.HAPPY),
    0.44: Pose(squash=0.16, duck=6, left_arm=-20),
    0.6: Pose(),
}
PONDER: Act = {
    0: Pose(nod=-7, left_arm=50, mood=Mood.WONDERING, gaze=UP),
    0.5: Pose(nod=-9, left_arm=60),
    1: Pose(nod=-7, left_arm=50),
}
DOZE: Act = {
    0: Pose(mood=Mood.BLINKING),
    0.5: Pose(squash=-0.06, nod=-8, left_arm=50, mood=Mood.ASLEEP),
    1.5: Pose(squash=0.06, nod=14, duck=10, left_arm=-76, right_arm=-4),
}
# Each computer pig loops one of these while it makes up its mind.
CHARACTERS: dict[str, Act] = {
    "timid": {
        0: Pose(
            x=-2,
            squash=0.07,
            duck=9,
            left_arm=-30,
            left_leg=-9,
            right_leg=-9,
            mood=Mood.TERRIFIED,
            gaze=AT_THE_DICE,
        ),
        0.05: Pose(x=2, squash=0.07, duck=9, left_arm=-22, left_leg=-3, right_leg=-3),
        0.1: Pose(x=-2, squash=0.07, duck=9, left_arm=-30, left_leg=-9, right_leg=-9),
    },
    "steady": {0: Pose(right_leg=16), 0.22: Pose(nod=5, duck=4), 0.45: Pose(right_leg=16)},
    "greedy": {
        0: Pose(lean=4, squash=0.08, left_arm=-10, mood=Mood.GREEDY, gaze=AT_THE_DICE),
        0.15: Pose(y=-20, lean=6, squash=-0.06, left_arm=56, left_leg=20, right_leg=20),
        0.3: Pose(lean=4, squash=0.08, left_arm=-10),
    },
    "expert": PONDER,
}

# These are whole poses, which are added to no other. They loop.
TRIUMPH: Act = {
    0: Pose(squash=0.13, duck=5, left_arm=80, right_arm=90, mood=Mood.LAUGHING),
    0.26: Pose(
        y=-34, lean=-5, squash=-0.07, nod=-5, left_arm=122, right_arm=112, left_leg=30, right_leg=12
    ),
    0.52: Pose(squash=0.13, duck=5, left_arm=80, right_arm=90),
    0.78: Pose(
        y=-34, lean=5, squash=-0.07, nod=5, left_arm=122, right_arm=112, left_leg=12, right_leg=30
    ),
    1.04: Pose(squash=0.13, duck=5, left_arm=80, right_arm=90),
}
SNORE: Act = {
    0: Pose(lean=-4, squash=0.08, nod=-14, duck=10, mood=Mood.ASLEEP),
    0.6: Pose(squash=-0.06, nod=-4, duck=2, left_arm=14, right_arm=14),
    1.4: Pose(lean=-4, squash=0.08, nod=-14, duck=10),
}
CLAP: Act = {
    0: Pose(left_arm=-62, right_arm=-62, squash=0.03, mood=Mood.HAPPY),
    0.22: Pose(left_arm=6, right_arm=6, nod=3),
    0.44: Pose(left_arm=-62, right_arm=-62, squash=0.03),
}
WAVE: Act = {
    0: Pose(left_arm=80, right_arm=8, nod=-3, mood=Mood.KEEN),
    0.35: Pose(left_arm=116, right_arm=12, nod=3, squash=-0.02),
    0.7: Pose(left_arm=80, right_arm=8, nod=-3),
}
