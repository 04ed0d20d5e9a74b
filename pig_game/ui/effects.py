"""This module has the one table of how each effect of a rule card looks and sounds.

Its keys are those of `engine.effects.EFFECTS`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.text.speech import Phrase
from pig_game.ui import theme
from pig_game.ui.render import art

# These are in heights of a picture.
_LETTER_WIDTH = 0.36
_TEXT_MARGIN = 0.3


class Act(Enum):
    """An act is the way in which the table plays out an effect."""

    FALL = auto()  # the pig falls in the mud, and its tower spills
    BREAK_BANK = auto()  # the pig falls, and then its piggy bank cracks open
    COIN_SHOWER = auto()  # coins rain down, the pig is delighted, and the crowd jumps
    SECOND_SHOWER = auto()  # after the pips' coins, more rain on to the tower
    PECK = auto()  # a hen pecks coins off the tower
    ROB = auto()  # the pig puts on a mask, and coins fly from the leader
    WHIRLWIND = auto()  # a whirlwind swaps two racers and their banks
    DARE = auto()  # a large card shows something silly to do


class Symbol(NamedTuple):
    """A symbol from the art folder fills this share of the height of its box."""

    name: str
    height: float


@dataclass(frozen=True, kw_only=True)
class Picture:
    """The picture of an effect is a symbol, the card's amount, or one beside the other.

    Widths are in heights of the picture.
    """

    symbol: str = ""
    amount: str = ""  # such as "+{amount}"
    amount_colour: str = theme.GOLD

    @property
    def symbol_width(self) -> float:
        if not self.symbol:
            return 0
        frame = art.frame_of(self.symbol)
        return frame.w / frame.h

    def text_for(self, card: Card) -> str:
        return self.amount.format(amount=card.amount)

    def text_width(self, card: Card) -> float:
        text = self.text_for(card)
        return _TEXT_MARGIN + _LETTER_WIDTH * len(text) if text else 0

    def width_for(self, card: Card) -> float:
        return self.symbol_width + self.text_width(card)


class Lesson(NamedTuple):
    """A lesson explains an effect to a player who has just lost points for the first time."""

    phrase: Phrase
    shows_locked_bank: bool


@dataclass(frozen=True, kw_only=True)
class EffectLook:
    """This is all that the ui knows about one effect."""

    picture: Picture
    odds_colour: str
    odds_symbol: Symbol | None  # marks its cells in the odds grid, where there is room
    act: Act
    sound: str  # leads the sounds of the act
    lesson: Lesson | None = None
    # A card that scores just what the dice show is not acted out.
    is_ordinary: Callable[[Card], bool] = lambda card: False


EFFECT_LOOKS = {
    "bust": EffectLook(
        picture=Picture(symbol="splat"),
        odds_colour=theme.MUD,
        odds_symbol=None,
        act=Act.FALL,
        sound="squeal",
        lesson=Lesson(Phrase.FIRST_SPLAT, shows_locked_bank=True),
    ),
    "wipe": EffectLook(
        picture=Picture(symbol="wipe-card"),
        odds_colour=theme.WARNING,
        odds_symbol=Symbol("broken-bank", height=0.55),
        act=Act.BREAK_BANK,
        sound="long-squeal",
        lesson=Lesson(Phrase.FIRST_WIPE, shows_locked_bank=False),
    ),
    "miss": EffectLook(
        picture=Picture(symbol="miss-card"),
        odds_colour=theme.MUD,
        odds_symbol=Symbol("doze", height=0.6),
        act=Act.FALL,
        sound="squeal",
        lesson=Lesson(Phrase.FIRST_SPLAT, shows_locked_bank=True),
    ),
    "minus": EffectLook(
        picture=Picture(symbol="minus-card", amount="−{amount}", amount_colour=theme.RED),
        odds_colour=theme.PINK,
        odds_symbol=Symbol("less", height=0.7),
        act=Act.PECK,
        sound="cluck",
    ),
    "plus": EffectLook(
        picture=Picture(symbol="plus-card", amount="+{amount}"),
        odds_colour=theme.GOLD,
        odds_symbol=Symbol("spark", height=0.7),
        act=Act.SECOND_SHOWER,
        sound="jackpot",
    ),
    "steal": EffectLook(
        picture=Picture(symbol="steal-card", amount="{amount}"),
        odds_colour=theme.GOLD,
        odds_symbol=Symbol("crown", height=0.55),
        act=Act.ROB,
        sound="tiptoe",
    ),
    "swap": EffectLook(
        picture=Picture(symbol="swap-card"),
        odds_colour=theme.DAY[0],
        odds_symbol=Symbol("swap", height=0.6),
        act=Act.WHIRLWIND,
        sound="whirlwind",
    ),
    "dare": EffectLook(
        picture=Picture(symbol="dare-card"),
        odds_colour=theme.PALE_GREEN,
        odds_symbol=Symbol("talk", height=0.6),
        act=Act.DARE,
        sound="ta-da",
    ),
    "bonus": EffectLook(
        picture=Picture(amount="= {amount}"),
        odds_colour=theme.GOLD,
        odds_symbol=Symbol("spark", height=0.7),
        act=Act.COIN_SHOWER,
        sound="bonus",
    ),
    "times": EffectLook(
        picture=Picture(amount="×{amount}"),
        odds_colour=theme.GOLD,
        odds_symbol=Symbol("spark", height=0.7),
        act=Act.COIN_SHOWER,
        sound="bonus",
        is_ordinary=lambda card: card.amount == 1,
    ),
}


def effect_look(card: Card) -> EffectLook:
    """Return how the card's effect looks and sounds. An effect with no entry raises KeyError."""
    return EFFECT_LOOKS[card.then]
