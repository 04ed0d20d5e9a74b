"""This module holds the one table of words for each effect that a card can have."""

from collections.abc import Callable
from dataclasses import dataclass

from pig_game.engine.cards import Card
from pig_game.text.language import N_, _, ngettext
from pig_game.text.phrases import Line, Phrase


@dataclass(frozen=True, kw_only=True)
class DecidedRoll:
    """A decided roll is what the table needs to know to explain what a card has done."""

    card: Card
    dice: str  # the dice that made the card apply, in words, such as "Two 1s"
    total: int  # the sum of all the dice
    points: int  # the points that were scored or lost, counting any lost from the bank
    bank_before: int  # what the player had in the bank before the roll


@dataclass(frozen=True, kw_only=True)
class EffectWords:
    """These are all the words for one effect.

    The two strings are marked but not yet translated. The functions translate what they return.
    """

    clause: Callable[[Card], str]  # the second half of a card's sentence
    label: str  # beside the card's picture; empty if the picture says it all
    cry: Callable[[Card], str]  # shouted when the card applies
    explanation: Callable[[DecidedRoll], str]  # written under the dice when the card applies
    spoken: Callable[[Card], Line]  # said by the voice when the card applies
    control_name: str  # said by the voice for the workshop's button that chooses the effect


def _bust_explanation(roll: DecidedRoll) -> str:
    if roll.points and roll.bank_before:
        # Translators: Here and below, {dice} is like "A 1", "Two 1s" or "A total of 7".
        message = ngettext(
            "{dice}! {points} point lost, {banked} still safe",
            "{dice}! {points} points lost, {banked} still safe",
            roll.points,
        )
    elif roll.points:
        message = ngettext(
            "{dice}! {points} point lost", "{dice}! {points} points lost", roll.points
        )
    elif roll.bank_before:
        message = _("{dice}! No points this turn, {banked} still safe")
    else:
        message = _("{dice}! No points this turn")
    return message.format(dice=roll.dice, points=roll.points, banked=roll.bank_before)


def _wipe_explanation(roll: DecidedRoll) -> str:
    if roll.bank_before:
        message = ngettext(
            "{dice}! The bank goes too: {points} point lost",
            "{dice}! The bank goes too: {points} points lost",
            roll.points,
        )
    else:
        message = ngettext(
            "{dice}! {points} point lost. The bank was empty",
            "{dice}! {points} points lost. The bank was empty",
            roll.points,
        )
    return message.format(dice=roll.dice, points=roll.points)


def _bonus_clause(card: Card) -> str:
    if card.again:
        # Translators: The second half of a rule, after "If you roll a 6". Room is tight.
        return _("score {amount} and roll again").format(amount=card.amount)
    # Translators: The second half of a rule, after "If you roll a 6". Room is tight.
    return _("score {amount}").format(amount=card.amount)


def _bonus_explanation(roll: DecidedRoll) -> str:
    if roll.card.when == "double":
        # Translators: {dice} is always several dice, as in "Two 1s".
        return _("{dice} add {points} to this turn.").format(dice=roll.dice, points=roll.points)
    return _("{dice}! That scores {points}.").format(dice=roll.dice, points=roll.points)


def _times_clause(card: Card) -> str:
    if card.amount == 1 and card.again:
        # Translators: The second half of a rule, after "If you roll a 6".
        return _("you must roll again")
    if card.again:
        # Translators: The second half of a rule. The roll is multiplied. Room is tight.
        return _("score ×{amount} and roll again").format(amount=card.amount)
    # Translators: The second half of a rule. The roll is multiplied. Room is tight.
    return _("score ×{amount}").format(amount=card.amount)


def _times_cry(card: Card) -> str:
    if card.amount == 1:
        # Translators: Shouted when a rule makes a player roll again.
        return _("Again!")
    return _("×{amount}!").format(amount=card.amount)


def _times_explanation(roll: DecidedRoll) -> str:
    card = roll.card
    # Translators: All the dice show the same number.
    dice = _("Double") if card.when == "double" else roll.dice
    if card.amount == 1:
        return _("{dice}!").format(dice=dice) if card.again else ""
    if card.amount == 2:
        return _("{dice}! {total} counts twice.").format(dice=dice, total=roll.total)
    return ngettext(
        "{dice}! {total} counts {amount} time.",
        "{dice}! {total} counts {amount} times.",
        card.amount,
    ).format(dice=dice, total=roll.total, amount=card.amount)


def _times_spoken(card: Card) -> Line:
    if card.amount == 1:
        return ()
    return (Phrase.COUNTS, card.amount, Phrase.TIMES)


def _clause(usual: str, with_again: str) -> Callable[[Card], str]:
    """Return a function that fills in whichever of two marked clauses suits a card."""
    return lambda card: _(with_again if card.again else usual).format(amount=card.amount)


def _miss_explanation(roll: DecidedRoll) -> str:
    if not roll.points:
        return _("{dice}! Splat, and miss a turn").format(dice=roll.dice)
    return ngettext(
        "{dice}! {points} point lost, and miss a turn",
        "{dice}! {points} points lost, and miss a turn",
        roll.points,
    ).format(dice=roll.dice, points=roll.points)


def _minus_explanation(roll: DecidedRoll) -> str:
    if not roll.points:
        return _("{dice}! The hen finds nothing to peck.").format(dice=roll.dice)
    return _("{dice}! The hen pecks off {points}.").format(dice=roll.dice, points=-roll.points)


def _steal_explanation(roll: DecidedRoll) -> str:
    stolen = roll.points - roll.total
    if not stolen:
        return _("{dice}! There is nothing to steal.").format(dice=roll.dice)
    return _("{dice}! You take {points} from the leader.").format(dice=roll.dice, points=stolen)


EFFECT_WORDS = {
    "bust": EffectWords(
        # Translators: The second half of a rule, after "If you roll a 1". Room is tight.
        clause=lambda card: _("you go splat"),
        label=N_("Splat!"),
        cry=lambda card: _("Splat!"),
        explanation=_bust_explanation,
        spoken=lambda card: (Phrase.SPLAT,),
        control_name=N_("Fall in the mud"),
    ),
    "wipe": EffectWords(
        # Translators: The second half of a rule, after "If you roll two 1s". Room is tight.
        clause=lambda card: _("you lose your bank"),
        # Translators: The points in the bank are lost too. Room is very tight.
        label=N_("Lose it all"),
        cry=lambda card: _("Lose it all!"),
        explanation=_wipe_explanation,
        spoken=lambda card: (Phrase.WIPE,),
        control_name=N_("Break the bank"),
    ),
    "miss": EffectWords(
        # Translators: The second half of a rule, after "If you roll a 1". Room is tight.
        clause=lambda card: _("you go splat and miss a turn"),
        # Translators: The pig sleeps through its next turn. Room is very tight.
        label=N_("Nap!"),
        cry=lambda card: _("Miss a turn!"),
        explanation=_miss_explanation,
        spoken=lambda card: (Phrase.MISS,),
        control_name=N_("Miss a turn"),
    ),
    "minus": EffectWords(
        # Translators: Each of these, and those like them below, is the second half of a rule.
        clause=_clause(N_("lose {amount}"), N_("lose {amount} and roll again")),
        label="",
        cry=lambda card: _("−{amount}!").format(amount=card.amount),
        explanation=_minus_explanation,
        spoken=lambda card: (Phrase.MINUS,),
        control_name=N_("Lose some points"),
    ),
    "plus": EffectWords(
        clause=_clause(N_("score {amount} more"), N_("score {amount} more and roll again")),
        label="",
        cry=lambda card: _("+{amount}!").format(amount=card.amount),
        explanation=lambda roll: _("{dice}! That scores {amount} more.").format(
            dice=roll.dice, amount=roll.card.amount
        ),
        spoken=lambda card: (Phrase.EXTRA,),
        control_name=N_("Get extra points"),
    ),
    "bonus": EffectWords(
        clause=_bonus_clause,
        label="",
        cry=lambda card: _("Score {amount}!").format(amount=card.amount),
        explanation=_bonus_explanation,
        spoken=lambda card: (Phrase.BONUS,),
        control_name=N_("Get a bonus"),
    ),
    "times": EffectWords(
        clause=_times_clause,
        label="",
        cry=_times_cry,
        explanation=_times_explanation,
        spoken=_times_spoken,
        control_name=N_("Multiply the points"),
    ),
    "steal": EffectWords(
        clause=_clause(
            N_("take {amount} from the leader"), N_("take {amount} from the leader and roll again")
        ),
        label="",
        cry=lambda card: _("Steal {amount}!").format(amount=card.amount),
        explanation=_steal_explanation,
        spoken=lambda card: (Phrase.STEAL,),
        control_name=N_("Steal some points"),
    ),
    "swap": EffectWords(
        clause=_clause(
            N_("swap banks with the leader"), N_("swap banks with the leader and roll again")
        ),
        label=N_("Swap!"),
        cry=lambda card: _("Swap!"),
        explanation=lambda roll: _("{dice}! Swap banks with the leader.").format(dice=roll.dice),
        spoken=lambda card: (Phrase.SWAP,),
        control_name=N_("Swap with the leader"),
    ),
    "dare": EffectWords(
        clause=_clause(N_("do something silly"), N_("do something silly and roll again")),
        label=N_("Dare!"),
        cry=lambda card: _("Dare!"),
        explanation=lambda roll: _("{dice}! Do something silly.").format(dice=roll.dice),
        spoken=lambda card: (Phrase.DARE,),
        control_name=N_("Do something silly"),
    ),
}
