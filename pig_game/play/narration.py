"""The words that go with what is happening on the table."""

from pig_game.engine.events import Banked, Busted, Scored, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.engine.seats import highest
from pig_game.engine.words import count, times
from pig_game.play.adding import Question
from pig_game.play.pace import Phase
from pig_game.play.view import Throw, View

# With more dice than this, a sum that lists them is too long to read.
_LISTED = 6


def heading(view: View) -> str:
    name = view.seat.name
    if view.rolling_off:
        return "Who goes first?"
    return f"{name} wins!" if view.state.winner is not None else f"{name}'s turn"


def roll_off(view: View, throw: Throw) -> str:
    if view.in_the_air:
        return "The highest die starts"
    best = highest(dict(zip(throw.owners, throw.faces, strict=True)))
    return f"{view.setup.seats[best[0]].name} starts!" if len(best) == 1 else "A tie! Roll again"


def message(view: View) -> str:
    explained = not (view.fresh_turn or view.awaits_result or view.entered)
    return (explained and outcome(view)) or prompt(view)


def outcome(view: View) -> str:
    """The latest moment, explained."""
    if not view.moment or not view.throw:
        return ""
    rules, faces = view.setup.rules, view.throw.faces
    safe = view.state.scores[view.moment.player]
    match view.moment:
        case Busted(lost=lost):
            gone = f"{count(lost, 'point')} lost" if lost else "No points this turn"
            return f"{_bad_dice(rules, faces)}! {gone}" + (f", {safe} still safe" if safe else "")
        case Wiped(lost=lost, banked=banked):
            if not banked:
                return f"{_bad_dice(rules, faces)}! {count(lost, 'point')} lost. The bank was empty"
            return f"{_bad_dice(rules, faces)}! The bank goes too: {count(lost, 'point')} lost"
        case Banked(points=points):
            return f"{count(points, 'point')} banked. {safe} safe!"
        case Won():
            return f"{count(safe, 'point')}! First to {rules.target} wins"
        case Scored() as scored:
            return _scored(rules, scored, faces, safe)


def addition(scored: Scored, faces: tuple[int, ...]) -> str:
    """The sum being made, up to its answer."""
    before = scored.turn_total - scored.points
    if not before and not scored.special and 1 < len(faces) <= _LISTED:
        return f"{' + '.join(map(str, faces))} ="
    return f"{before} + {scored.points} ="


def question(asked: Question, faces: tuple[int, ...]) -> str:
    """The same sum, in a form that never contains its own answer."""
    scored = asked.scored
    before = scored.turn_total - scored.points
    if scored.bonus:
        dice = str(scored.points)
    elif len(faces) > _LISTED or (len(faces) == 1 and not before):
        dice = "the dots"
    else:
        dice = " + ".join(map(str, faces))
    if scored.multiplier > 1:
        dice = f"({dice}) × {scored.multiplier}"
    return f"{before} + {dice} =" if before else f"{dice.capitalize()} ="


def prompt(view: View) -> str:
    """What to do now, when nothing else needs saying."""
    if view.question:
        if view.question.told:
            return f"That's a tricky one. It makes {view.question.answer}: type it in"
        if view.question.misses:
            return f"Not {view.question.wrong}. Count the gold tally marks"
        return "Add it up! Type the answer"
    if view.phase is Phase.THINKING:
        return f"{view.seat.name} is thinking…"
    if view.phase is not Phase.WAITING:
        return ""
    if view.entered:
        return f"{count(view.dice - len(view.entered), 'more die', 'more dice')} to enter"
    if view.takes_faces:
        throw = f"throw {count(view.dice, 'die', 'dice')} and press what you see"
        return f"Hold, or {throw}" if view.can_hold else throw.capitalize()
    if view.can_hold:
        return "Roll again, or hold?"
    return "Pick your dice, then roll!" if view.setup.rules.pick_dice else "Press Space to roll!"


def hands_off(view: View) -> str:
    return f"Hands off, it's {view.seat.name}'s turn!" if view.hands_off else ""


def _bad_dice(rules: Rules, faces: tuple[int, ...]) -> str:
    bad = faces.count(rules.bad_number)
    if bad == 1:
        return f"A {rules.bad_number}"
    words = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
    many = words[bad - 2] if bad - 2 < len(words) else "Lots of"
    return f"{many} {rules.bad_number}s"


def _scored(rules: Rules, scored: Scored, faces: tuple[int, ...], safe: int) -> str:
    again = ""
    if scored.must_roll:
        there = safe + scored.turn_total >= rules.target
        again = " One more good roll to win!" if there else " Roll again!"
    if scored.bonus:
        return f"{_bad_dice(rules, faces)} add {scored.points} to this turn.{again}"
    if scored.multiplier > 1:
        return f"Double! {sum(faces)} counts {times(scored.multiplier)}.{again}"
    return f"Double!{again}" if scored.must_roll else ""
