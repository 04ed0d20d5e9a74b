"""This module describes any rules in short sentences for a child."""

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.endless import Endless
from pig_game.strategy.odds import cards_in_play
from pig_game.text.cards import card_sentence
from pig_game.text.language import N_, _, ngettext

_USUAL_SIDES = 6
# With more dice than this, it is the dice that make a game too long, and not its target.
_MANY_DICE = 8
_MOST_MINUTES_TOLD_EXACTLY = 15
_MOST_MINUTES_TOLD = 90
_MINUTES_IN_A_DAY = 24 * 60

_ROLL_A_FEW_DICE = {1: N_("Roll one die."), 2: N_("Roll two dice."), 3: N_("Roll three dice.")}
_ROLL_A_FEW_UNUSUAL_DICE = {
    1: N_("Roll one die with {sides} sides."),
    2: N_("Roll two dice with {sides} sides."),
    3: N_("Roll three dice with {sides} sides."),
}
_WHY_ENDLESS = {
    Endless.NOTHING_TO_HOLD: N_("Nobody could ever bank a point! Let some roll just score."),
    Endless.NO_REASON_TO_STOP: N_(
        "A turn could go on for ever! Add a splat, or set the most rolls."
    ),
    Endless.ALWAYS_A_TIE: N_(
        "Every turn scores the same, so it would always be a tie! Add a splat."
    ),
}


def describe(rules: Rules, for_beginners: bool = False) -> list[str]:
    """Return the whole of the rules, as a list of sentences.

    Beginners are also told what every variant has in common.
    """
    sentences = [what_to_roll(rules)]
    if for_beginners:
        sentences.append(_how_to_score(rules))
    sentences.extend(_card_sentences(rules))
    sentences.append(_how_to_bank(rules))
    if rules.second_chance:
        sentences.append(_("If a turn's first roll is a splat, you get a second chance."))
    if rules.life_savers:
        sentences.append(_life_savers(rules.life_savers))
    sentences.append(_who_wins(rules))
    return sentences


def what_to_roll(rules: Rules) -> str:
    """Say how many dice are rolled, and of what kind."""
    if rules.sides == _USUAL_SIDES:
        if rules.pick_dice:
            return _("Pick how many dice to roll.")
        if rules.dice in _ROLL_A_FEW_DICE:
            return _(_ROLL_A_FEW_DICE[rules.dice])
        return ngettext("Roll {dice} die.", "Roll {dice} dice.", rules.dice).format(dice=rules.dice)
    if rules.pick_dice:
        return _("Pick how many {sides}-sided dice to roll.").format(sides=rules.sides)
    if rules.dice in _ROLL_A_FEW_UNUSUAL_DICE:
        return _(_ROLL_A_FEW_UNUSUAL_DICE[rules.dice]).format(sides=rules.sides)
    return ngettext(
        "Roll {dice} die with {sides} sides.", "Roll {dice} dice with {sides} sides.", rules.dice
    ).format(dice=rules.dice, sides=rules.sides)


def goal(rules: Rules) -> str:
    """Return a short label for how a game ends, such as "First to 100"."""
    match rules.finish:
        case "first":
            return _("First to {target}").format(target=rules.target)
        case "equal-turns":
            return _("Race to {target}").format(target=rules.target)
        case "rounds":
            message = ngettext("{rounds} round", "{rounds} rounds", rules.rounds)
            return message.format(rounds=rules.rounds)


def second_chance_name() -> str:
    # Translators: A splat on the first roll of a turn does not count. Room is tight.
    return _("Second chance")


def might_never_end(why: Endless) -> str:
    """Say why a game might never end, and how to mend it."""
    return _(_WHY_ENDLESS[why])


def game_lasts(minutes: float) -> str:
    """Say roughly how long a game lasts."""
    if minutes < 1:
        return _("A game lasts under a minute")
    if minutes < _MOST_MINUTES_TOLD_EXACTLY:
        return _lasts_minutes(round(minutes))
    if minutes <= _MOST_MINUTES_TOLD:
        return _lasts_minutes(5 * round(minutes / 5))
    if minutes < _MINUTES_IN_A_DAY:
        hours = round(minutes / 60)
        return ngettext(
            "A game lasts about {hours} hour", "A game lasts about {hours} hours", hours
        ).format(hours=hours)
    return _("A game lasts days and days")


def hardly_ends(rules: Rules) -> str:
    """Say that a game would be far too long, and how to shorten it."""
    if rules.finish == "rounds":
        return _("This game would hardly ever end! Try fewer rounds.")
    if rules.dice > _MANY_DICE and not rules.pick_dice:
        return _("This game would hardly ever end! Try fewer dice.")
    return _("This game would hardly ever end! Try a lower target.")


def _lasts_minutes(minutes: int) -> str:
    return ngettext(
        "A game lasts about {minutes} minute", "A game lasts about {minutes} minutes", minutes
    ).format(minutes=minutes)


def _how_to_score(rules: Rules) -> str:
    if roll_limit(rules) == 1:
        return _("Add them up.")
    return _("Add them up, and roll again if you dare.")


def _card_sentences(rules: Rules) -> list[str]:
    """Describe each card that can apply, in the order in which they are tried."""
    cards = cards_in_play(rules)
    if not cards:
        return [_("Nothing is a splat.")]
    # Translators: This only ends a rule, such as "If you roll a 1, you go splat".
    sentences = [_("{rule}.").format(rule=card_sentence(rules, card)) for card in cards]
    if len(cards) > 1:
        sentences.append(_("The first rule that fits counts."))
    if any(card.loses for card in cards):
        sentences.append(_("A splat loses this turn's points."))
    return sentences


def _how_to_bank(rules: Rules) -> str:
    limit = roll_limit(rules)
    if limit == 0:
        return _("Hold to bank your points.")
    if limit == 1:
        return _("A good throw is banked at once.")
    return ngettext(
        "Hold to bank your points. After {rolls} roll you must.",
        "Hold to bank your points. After {rolls} rolls you must.",
        limit,
    ).format(rolls=limit)


def _life_savers(savers: int) -> str:
    return ngettext(
        "Everyone has a life saver, for one splat.",
        "Everyone has {savers} life savers, each for one splat.",
        savers,
    ).format(savers=savers)


def _who_wins(rules: Rules) -> str:
    match rules.finish:
        case "first":
            return _("First to {target} wins.").format(target=rules.target)
        case "equal-turns":
            message = _("Once someone has {target}, finish the round. Most points wins.")
            return message.format(target=rules.target)
        case "rounds":
            return ngettext(
                "Most points after {rounds} round wins.",
                "Most points after {rounds} rounds wins.",
                rules.rounds,
            ).format(rounds=rules.rounds)
