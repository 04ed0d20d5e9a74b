"""Any rules in short sentences for a child. Every rules text on screen comes from here."""

from pig_game.engine.rules import Rules, has_doubles
from pig_game.text.numbers import times

_ROLL = {1: "Roll one die.", 2: "Roll two dice.", 3: "Roll three dice."}


def describe(rules: Rules, for_beginners: bool = False) -> list[str]:
    """The whole of the rules. Beginners are also told what every variant has in common."""
    sentences = [_dice(rules)]
    if for_beginners:
        sentences.append(
            "Add up the dots."
            if rules.one_throw
            else "Add up the dots, and roll again if you dare."
        )
    sentences.append(f"{_some_bad(rules)} loses this turn's points.")
    if has_doubles(rules):
        if rules.all_bad == "wipe":
            sentences.append(f"{all_bad(rules)} lose your banked points too.")
        if rules.all_bad == "bonus":
            sentences.append(
                f"{all_bad(rules)} add {rules.bonus} to this turn's points, "
                "but you must roll again."
            )
        sentences += _doubles(rules)
        if rules.pick_dice and rules.all_bad != "bust":
            sentences.append(f"One die alone is never all {rules.bad_number}s.")
    if rules.one_throw:
        sentences.append("A good throw is banked at once.")
    else:
        sentences.append("Hold to bank your points.")
    return [*sentences, f"First to {rules.target} wins."]


def reminders(rules: Rules) -> list[str]:
    """The rules in a few words each, for the corner of the table."""
    lines = [f"{_some_bad(rules)}: lose this turn's points"]
    if has_doubles(rules):
        if rules.all_bad == "wipe":
            lines.append(f"{all_bad(rules)}: lose your bank too")
        if rules.all_bad == "bonus":
            lines.append(f"{all_bad(rules)}: +{rules.bonus} this turn, roll again")
        double = "Other doubles" if _pair(rules) else "Good dice all alike"
        many, again = rules.doubles_multiplier, rules.doubles_roll_again
        if many > 1:
            lines.append(f"{double}: ×{many}, roll again" if again else f"{double}: ×{many}")
        elif again:
            lines.append(f"{double}: roll again")
    lines.append("A good throw is banked at once" if rules.one_throw else "Hold: keep your points")
    return lines


def all_bad(rules: Rules) -> str:
    return f"Two {rules.bad_number}s" if _pair(rules) else f"All {rules.bad_number}s"


def game_lasts(minutes: float | None) -> str:
    if minutes is None:
        return "A game lasts …"
    if minutes < 1:
        return "A game lasts under a minute"
    if minutes < 1.5:
        return "A game lasts about 1 minute"
    if minutes <= 90:
        rounded = round(minutes) if minutes < 15 else 5 * round(minutes / 5)
        return f"A game lasts about {rounded} minutes"
    if minutes < 24 * 60:
        return f"A game lasts about {round(minutes / 60)} hours"
    return "A game lasts days and days"


def hardly_ends(rules: Rules) -> str:
    if rules.dice > 8 and not rules.pick_dice:
        return "This game would hardly ever end! Try fewer dice."
    return "This game would hardly ever end! Try a lower target."


def _pair(rules: Rules) -> bool:
    return rules.dice == 2 and not rules.pick_dice


def _dice(rules: Rules) -> str:
    if rules.pick_dice:
        return "Pick how many dice to roll."
    return _ROLL.get(rules.dice, f"Roll {rules.dice} dice.")


def _some_bad(rules: Rules) -> str:
    if not has_doubles(rules):
        return f"A {rules.bad_number}"
    if _pair(rules) and rules.all_bad != "bust":
        return f"One {rules.bad_number}"
    return f"Any {rules.bad_number}"


def _doubles(rules: Rules) -> list[str]:
    counts, again = times(rules.doubles_multiplier), rules.doubles_roll_again
    dice = "two or more dice" if rules.pick_dice else "the dice"
    match _pair(rules), rules.doubles_multiplier > 1, again:
        case True, True, True:
            return [f"Any other double counts {counts}, and you must roll again."]
        case True, True, False:
            return [f"Any other double counts {counts}."]
        case True, False, True:
            return ["Any other double means you must roll again."]
        case False, True, True:
            return [
                f"If {dice} all show the same good number, they count {counts}, "
                "and you must roll again."
            ]
        case False, True, False:
            return [f"If {dice} all show the same good number, they count {counts}."]
        case False, False, True:
            return [f"If {dice} all show the same good number, you must roll again."]
    return []
