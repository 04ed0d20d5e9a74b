"""Chooses the words that go with a view of the table."""

from pig_game.engine.events import Busted, Saved, Wiped
from pig_game.engine.seats import highest
from pig_game.engine.state import closed_up, scores_in_play
from pig_game.play.pace import Phase
from pig_game.play.view import Throw, View
from pig_game.text import table as say


def heading(view: View) -> str:
    if view.rolling_off:
        return say.who_goes_first()
    return (say.turn_of if view.state.winner is None else say.wins)(view.seat.name)


def roll_off(view: View, throw: Throw) -> str:
    if view.in_the_air:
        return say.highest_starts()
    best = highest(dict(zip(throw.owners, throw.faces, strict=True)))
    return say.starts(view.setup.seats[best[0]].name) if len(best) == 1 else say.tie()


def headline(view: View) -> str:
    """The large words under the dice, when there is no sum to show."""
    if view.rolling_off and view.throw:
        return roll_off(view, view.throw)
    if view.phase is Phase.LAST_ROUND:
        return say.most_points_wins()
    return prompt(view) if view.fresh_turn else explain_outcome(view)


def caption(view: View) -> str:
    """The small words under those."""
    if view.rolling_off or view.state.winner is not None:
        return ""
    if view.phase is Phase.LAST_ROUND and _is_level(view):
        return say.level_so_one_more_round()
    if view.fresh_turn:
        mover = view.outcome and view.setup.seats[view.outcome.player]
        return say.last_move(mover.name, explain_outcome(view)) if mover else ""
    if view.phase is Phase.ADDED_UP:
        return explain_outcome(view) or say.thats_right()
    explained = not (
        view.awaits_result or view.entering or isinstance(view.outcome, Busted | Wiped | Saved)
    )
    return (explained and explain_outcome(view)) or prompt(view)


def explain_outcome(view: View) -> str:
    """The latest moment, explained."""
    if not view.outcome or not view.throw:
        return ""
    safe = view.state.scores[view.outcome.player]
    return say.explain_outcome(
        view.setup.rules, view.outcome, view.throw.faces, view.throw.card, safe
    )


def prompt(view: View) -> str:
    """What to do now, when nothing else needs saying."""
    if asked := view.question:
        if asked.told:
            return say.answer_is(asked.answer)
        return say.wrong_answer(asked.wrong) if asked.misses else say.add_it_up()
    if view.phase is Phase.THINKING:
        return say.thinking(view.seat.name)
    if view.phase is not Phase.WAITING or view.for_show:
        return ""
    if view.first_digit:
        return say.one_digit_or_two(view.first_digit)
    if view.entered:
        return say.dice_to_enter(view.dice - len(view.entered))
    if view.takes_faces:
        return say.throw_real_dice(view.dice, view.can_hold)
    if view.can_hold:
        return say.roll_or_hold()
    return say.pick_and_roll() if view.setup.rules.pick_dice else say.press_to_roll()


def warning(view: View) -> str:
    """Why the last press made no move."""
    return view.note or (say.must_wait(view.seat.name) if view.must_wait else "")


def _is_level(view: View) -> bool:
    """Whether this round is being played because the one before ended in a tie."""
    state, rules = view.state, view.setup.rules
    past = state.round > rules.rounds if rules.finish == "rounds" else True
    scores, table = scores_in_play(state), closed_up(state)
    return past and table.current == table.first and scores.count(max(scores)) > 1
