"""The review, in sentences that a parent can read aloud."""

from collections.abc import Sequence

from pig_game.engine.events import Busted, Saved, Scored, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Fairness, Judged, Review, Verdict, fairness
from pig_game.text import numbers
from pig_game.text.language import _
from pig_game.text.names import isolated
from pig_game.text.numbers import percent

_NOTABLE = 0.1
_FAIRNESS = {
    Fairness.TOO_FEW: "Too few dice to tell.",
    Fairness.USUAL: "Just what fair dice do.",
    Fairness.UNUSUAL: "Unusual! Fair dice do this about 1 game in 100.",
}


def about_the_story(review: Review) -> str:
    if review.exact:
        return "Each player's chance to win, and the moves that changed it most."
    return "About what chance each player had to win, and the moves that changed it most."


def units(review: Review) -> str:
    if review.exact:
        return "How much the dice changed each chance to win, and how much the choices cost."
    return "About how much the dice changed each chance to win, and how much the choices cost."


def summary(verdict: Verdict) -> str:
    wise = verdict.choices > 0 and verdict.cost < _NOTABLE / 2
    if verdict.luck > _NOTABLE:
        return "Lucky dice, good choices" if wise else "Lucky dice"
    if verdict.luck < -_NOTABLE:
        return "Unlucky dice, good choices" if wise else "Unlucky dice"
    return "Ordinary dice, good choices" if wise else "Ordinary dice"


def gain(worth: float) -> str:
    """With its sign, unless it rounds to nothing."""
    sign = "+" if worth > 0 else "−"
    return f"{sign if round(100 * worth, 1) else ''}{_size(worth)}"


def turning_point(review: Review, judged: Judged, name: str) -> str:
    before, after = (percent(chance, review.exact) for chance in (judged.before, judged.after))
    return f"{_deed(judged, name)} Chance to win: from {before} to {after}."


def costliest(review: Review, verdict: Verdict, rules: Rules) -> str:
    if not (judged := verdict.costliest):
        return "The owl liked every choice!" if verdict.choices else "There was nothing to choose."
    choice, better = _choice(rules, judged), _moving(rules, judged.best_move)
    if review.exact:
        return f"{choice} {better} would have added {_size(judged.cost)} to the chance to win."
    return f"{choice} {better} would have given a better chance to win."


def all_the_dice(counts: Sequence[int]) -> str:
    return f"The lines show what to expect. All the dice together: {_FAIRNESS[fairness(counts)]}"


def ones_own_dice(counts: Sequence[int]) -> str:
    dice, each = numbers.dice(sum(counts)), sum(counts) / len(counts)
    return f"{dice}, so about {each:.0f} of each. {_FAIRNESS[fairness(counts)]}"


def _size(worth: float) -> str:
    number = round(100 * abs(worth), 1)
    return f"{number:.1f}%" if 0 < number < 10 else f"{number:.0f}%"


def _moving(rules: Rules, move: int) -> str:
    if move == HOLD:
        return "Holding"
    return f"Rolling {numbers.dice(move)}" if rules.pick_dice else "Rolling"


def _choice(rules: Rules, judged: Judged) -> str:
    state = judged.step.before
    banked, stake = state.scores[state.current], state.turn_total
    if judged.move == HOLD:
        return f"Held {stake} with {banked} banked."
    if rules.pick_dice:
        return f"Rolled {numbers.dice(judged.move)} with {stake} at stake and {banked} banked."
    return f"Rolled with {stake} at stake and {banked} banked."


def _deed(judged: Judged, name: str) -> str:
    if judged.move == HOLD:
        return f"{isolated(name)} held {judged.step.before.turn_total}."
    match list(judged.step.events[1:]):
        case Busted(lost=0), *_:
            return f"{isolated(name)} went splat on the first roll."
        case Busted(lost=lost), *_:
            return f"{isolated(name)} went splat and lost {lost}."
        case Wiped(lost=lost), *_:
            return f"{isolated(name)} broke the bank and lost {lost}."
        case Saved(spared=spared), *_:
            return f"{isolated(name)} used a life saver to keep {spared}."
        case Scored(points=points), *_, Won(player=winner) if winner == judged.player:
            return f"{isolated(name)} scored {points} and won."
        case Scored(points=points), *_:
            return f"{isolated(name)} scored {points}."
    raise ValueError(f"not a roll: {judged.step.events}")


def about_the_race() -> str:
    return _("Everyone's points in the bank, round by round.")


def still_thinking() -> str:
    return _("The owl is doing its sums…")
