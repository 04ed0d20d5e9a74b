"""This module chooses the words that go with a view of the table."""

from pig_game.engine.events import Busted, Saved, Wiped
from pig_game.engine.seats import highest_rollers
from pig_game.engine.state import scores_in_play, without_empty_seats
from pig_game.play.adding import Question
from pig_game.play.pace import Phase
from pig_game.play.view import Throw, View
from pig_game.text import table as say


def heading(view: View) -> str:
    """Return the words at the top of the table, which say whose turn or whose win it is."""
    if view.rolling_off:
        return say.who_goes_first()
    if view.state.winner is not None:
        return say.wins(view.seat.name)
    if view.phase is Phase.SKIPPING:
        return say.misses_a_turn(view.seat.name)
    return say.turn_of(view.seat.name)


def roll_off(view: View, throw: Throw) -> str:
    """Return the words for one throw of the roll-off."""
    if view.in_the_air:
        return say.highest_starts()
    best = highest_rollers(dict(zip(throw.owners, throw.faces, strict=True)))
    if len(best) > 1:
        return say.tie()
    return say.starts(view.setup.seats[best[0]].name)


def headline(view: View) -> str:
    """Return the large words under the dice, for when there is no sum to show."""
    if view.rolling_off and view.throw:
        return roll_off(view, view.throw)
    if view.phase is Phase.LAST_ROUND:
        return say.most_points_wins()
    if view.phase is Phase.SKIPPING:
        return say.fast_asleep()
    if view.phase is Phase.CATCHING or view.handed_back:
        return say.second_chance()
    return prompt(view) if view.fresh_turn else explain_outcome(view)


def caption(view: View) -> str:
    """Return the small words under the headline."""
    if view.rolling_off or view.state.winner is not None:
        return ""
    if view.phase is Phase.LAST_ROUND and _follows_a_tie(view):
        return say.level_so_one_more_round()
    if view.fresh_turn:
        return _last_move(view)
    if view.handed_back:
        return prompt(view)
    if view.phase is Phase.ADDED_UP:
        return explain_outcome(view) or say.thats_right()
    if view.awaits_result or view.entering or isinstance(view.outcome, Busted | Wiped | Saved):
        return prompt(view)
    return explain_outcome(view) or prompt(view)


def explain_outcome(view: View) -> str:
    """Return what the latest outcome means, or "" if there is nothing to explain."""
    if not view.outcome or not view.throw:
        return ""
    bank = view.state.scores[view.outcome.player]
    outcome = view.latest_score or view.outcome
    return say.explain_outcome(view.setup.rules, outcome, view.throw.faces, view.throw.card, bank)


def prompt(view: View) -> str:
    """Return what to do next, for when nothing else needs saying."""
    if view.question:
        return _prompt_for_sum(view.question)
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
    """Return why the last press made no move, or "" if it did make one."""
    if view.note:
        return view.note
    return say.must_wait(view.seat.name) if view.must_wait else ""


def _last_move(view: View) -> str:
    """Return how the turn before this one ended, or "" in the first turn."""
    if view.previous_slept and view.previous is not None:
        return say.missed_a_turn(view.setup.seats[view.previous].name)
    if not view.outcome:
        return ""
    mover = view.setup.seats[view.outcome.player]
    return say.last_move(mover.name, explain_outcome(view))


def _prompt_for_sum(question: Question) -> str:
    if question.told:
        return say.answer_is(question.answer)
    if question.misses and not question.scored.turn_total:
        return say.wrong_when_none_are_left(question.wrong)
    if question.misses:
        return say.wrong_answer(question.wrong)
    return say.add_it_up()


def _follows_a_tie(view: View) -> bool:
    """Return whether a round is beginning because the one before ended in a tie."""
    state, rules = view.state, view.setup.rules
    if rules.finish == "rounds" and state.round <= rules.rounds:
        return False
    scores = scores_in_play(state)
    table = without_empty_seats(state)
    return table.current == table.first and scores.count(max(scores)) > 1
