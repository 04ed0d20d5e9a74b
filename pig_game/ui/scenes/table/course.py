"""This module fits the race track to the table, and counts the rounds if there is no finish."""

from pig_game.engine.events import Scored, Wiped
from pig_game.engine.state import is_last_round
from pig_game.play.view import View
from pig_game.text.language import _, pgettext
from pig_game.ui import theme
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.track import Track, lay_out_track

_MOST_LAMPS = 7


def track_of(view: View) -> Track:
    """Return the track for a game as it stands."""
    top = layout.top_of(view)
    scores = (*view.state.scores, _score_before_a_loss(view))
    track = lay_out_track(
        top.track, view.setup, scores, view.usual_turn, has_signs=not top.has_chips
    )
    if track.course.finish is None:
        return track._replace(end_x=layout.ROUND_COUNTER.x)
    return track


def _score_before_a_loss(view: View) -> int:
    """Return the score that a racer has just lost, which the course must hold as it slides back."""
    outcome = view.outcome
    if isinstance(outcome, Wiped):
        return outcome.banked
    if isinstance(outcome, Scored) and outcome.robbed is not None:
        return view.state.scores[outcome.robbed] + outcome.extra
    return 0


def draw_round(canvas: Canvas, view: View, track: Track) -> None:
    """Draw the counter of the rounds, or else a bell by the finish line in the last round."""
    state, rules = view.state, view.setup.rules
    if track.course.finish is None:
        rounds = max(state.round, rules.rounds)
        canvas.draw_cached(layout.ROUND_COUNTER, _draw_round_counter, state.round, rounds)
    elif is_last_round(rules, state) and not view.turn_ending:
        canvas.draw_fitted("bell", (layout.FINISH_BELL_X, track.box.y - 24), 40)


def _draw_round_counter(canvas: Canvas, box: Box, current: int, rounds: int) -> None:
    """Draw a sign that says which round it is, with a lamp for each if they are few."""
    for across in (0.2, 0.8):
        post = Box(box.at(across, 0)[0] - 5, box.bottom - 20, 10, 32)
        canvas.panel(post, theme.WOOD, corner=4, line=2.5, drop=0)
    sign, is_last = box.cut_top(88)[0], current == rounds
    canvas.panel(sign, theme.RED if is_last else theme.PURPLE, corner=12, drop=0)
    title_box, count_box = sign.inset(8, 6).cut_top(20)
    if is_last:
        title = pgettext("above the round's number", "Last round!")
    else:
        title = pgettext("above the round's number", "Round")
    canvas.text(title, title_box, theme.SMALL, theme.WHITE)
    if rounds <= _MOST_LAMPS:
        count_box, lamps_box = count_box.cut_top(36)
        _draw_lamps(canvas, lamps_box, lit=current, lamps=rounds)
    # Translators: This says which round it is, such as "2 of 5". Room is tight.
    words = _("{round} of {rounds}").format(round=current, rounds=rounds)
    canvas.text(words, count_box, theme.HEADING, theme.WHITE, outline=3)


def _draw_lamps(canvas: Canvas, box: Box, *, lit: int, lamps: int) -> None:
    for index, cell in enumerate(around(box.centre, 16.5 * lamps, 16).columns(lamps)):
        colour = theme.GOLD if index < lit else theme.SOFT_INK
        canvas.pill(around(cell.centre, 14, 14), colour, line=2)
