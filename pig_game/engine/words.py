"""Any rules in short sentences for a child. Every rules text on screen comes from here."""

from pig_game.engine.rules import Rules, has_doubles


def count(number: int, one: str, many: str = "") -> str:
    """ "1 point", "2 points"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def describe(rules: Rules, for_beginners: bool = False) -> list[str]:
    """The whole of the rules. Beginners are also told what every variant has in common."""
    sentences = [_dice(rules), f"{_some_bad(rules)} loses this turn's points."]
    if for_beginners:
        again = "" if rules.one_throw else ", and roll again if you dare"
        sentences.insert(1, f"Add up the dots{again}.")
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
        effects = [f"×{rules.doubles_multiplier}"] * (rules.doubles_multiplier > 1)
        effects += ["roll again"] * rules.doubles_roll_again
        if effects:
            double = "Other doubles" if _pair(rules) else "Good dice all alike"
            lines.append(f"{double}: {', '.join(effects)}")
    lines.append("A good throw is banked at once" if rules.one_throw else "Hold: keep your points")
    return lines


def all_bad(rules: Rules) -> str:
    return f"{'Two' if _pair(rules) else 'All'} {rules.bad_number}s"


def times(multiplier: int) -> str:
    return "twice" if multiplier == 2 else f"{multiplier} times"


def _pair(rules: Rules) -> bool:
    return rules.dice == 2 and not rules.pick_dice


def _dice(rules: Rules) -> str:
    if rules.pick_dice:
        return "Pick how many dice to roll."
    named = {1: "one die", 2: "two dice", 3: "three dice"}
    return f"Roll {named.get(rules.dice, f'{rules.dice} dice')}."


def _some_bad(rules: Rules) -> str:
    if not has_doubles(rules):
        return f"A {rules.bad_number}"
    return f"{'One' if _pair(rules) and rules.all_bad != 'bust' else 'Any'} {rules.bad_number}"


def _doubles(rules: Rules) -> list[str]:
    many = rules.doubles_multiplier
    if many == 1 and not rules.doubles_roll_again:
        return []
    if _pair(rules):
        if many == 1:
            return ["Any other double means you must roll again."]
        effect = f"Any other double counts {times(many)}"
    else:
        dice = "two or more dice" if rules.pick_dice else "the dice"
        alike = f"If {dice} all show the same good number,"
        if many == 1:
            return [f"{alike} you must roll again."]
        effect = f"{alike} they count {times(many)}"
    return [f"{effect}{', and you must roll again' * rules.doubles_roll_again}."]
