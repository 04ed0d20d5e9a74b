"""This module says what each racer is doing in a frame."""

from pig_game.engine.events import Banked, Scored, Swapped, Wiped
from pig_game.engine.state import life_savers_of
from pig_game.play.pace import Phase
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame, playing_seat
from pig_game.ui.acting.moods import face_of, sleeps_through_a_turn
from pig_game.ui.render.easing import progress, pulse, wave
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.race import Swap
from pig_game.ui.sprites.racers import Gait, Racer, galloping, robbed, sliding_back

_PROTEST_ENDS_AT = timing.EXTRA_COINS_END_AT + 1.0
_DIZZINESS_ENDS_AT = timing.WHIRLWIND_SETS_DOWN_AT + 0.8


def racer_of(frame: TableFrame, seat: int) -> Racer:
    """Return a player's racer as it waits, or as it acts out the latest outcome."""
    view, outcome = frame.view, frame.view.outcome
    racer, score = _waiting_racer(frame, seat), view.state.scores[seat]
    match outcome:
        case Banked() if outcome.player == seat and frame.ending:
            run = 1 - (score - frame.shown_score(seat)) / max(1, outcome.points)
            return galloping(racer._replace(at_risk=0), score - outcome.points, run)
        case Banked() if racer.gait is Gait.STANDING and frame.ending:
            return _watching(racer, outcome, frame)
        case Wiped() if outcome.player == seat:
            slid = progress(view.age, timing.RACER_SLIDES_BACK_AT, timing.RACER_STOPS_SLIDING_AT)
            return sliding_back(racer, outcome.banked, slid)
        case Scored() if outcome.robbed == seat and outcome.extra:
            if _is_fresh(frame, until=_PROTEST_ENDS_AT):
                slid = progress(view.age, timing.EXTRA_COINS_START_AT, timing.EXTRA_COINS_END_AT)
                return robbed(racer, score + outcome.extra, slid)
        case Swapped() if seat in (outcome.player, outcome.rival):
            if _is_fresh(frame, until=_DIZZINESS_ENDS_AT):
                has_landed = view.age >= timing.WHIRLWIND_SETS_DOWN_AT
                mood = Mood.SPLATTED if has_landed else Mood.AMAZED
                return racer._replace(score=frame.shown_score(seat), mood=mood)
    return racer


def _waiting_racer(frame: TableFrame, seat: int) -> Racer:
    """Return a racer that stands at its score, with nothing happening to it."""
    view, state = frame.view, frame.view.state
    is_playing = seat == playing_seat(view)
    face, gait, lift = face_of(frame, seat), Gait.STANDING, 0.0
    if seat == state.winner:
        gait = Gait.CHEERING
    elif sleeps_through_a_turn(frame, seat):
        gait = Gait.SNORING if is_playing and view.phase is Phase.SKIPPING else Gait.SLEEPING
    elif not (frame.reduced_motion or frame.is_asleep):
        lift = 0.8 * (1 + wave(frame.time + 0.4 * seat, 0.8))
    return Racer(
        seat=view.setup.seats[seat],
        score=state.scores[seat],
        at_risk=frame.stake if is_playing else 0,
        life_savers=life_savers_of(state, seat),
        lit=is_playing,
        away=seat in state.away,
        gait=gait,
        mood=face.mood,
        muddy=face.muddy,
        lift=lift,
    )


def _watching(racer: Racer, banked: Banked, frame: TableFrame) -> Racer:
    """Return a racer that looks back at one who is about to pass it, and jumps as it does."""
    end_of_run = frame.view.state.scores[banked.player]
    if not end_of_run - banked.points <= racer.score < end_of_run:
        return racer
    lead = (frame.shown_score(banked.player) - racer.score) / banked.points
    gait = Gait.LOOKING_BACK if lead < 0 else Gait.STANDING
    lift = 0 if frame.reduced_motion else 8 * pulse(lead, -0.3, 0.5)
    return racer._replace(gait=gait, mood=Mood.AMAZED, lift=lift)


def _is_fresh(frame: TableFrame, until: float) -> bool:
    """Return whether the latest outcome is still being shown.

    With reduced motion a still picture of it stays until the next throw or the end of the turn.
    """
    view = frame.view
    if frame.reduced_motion:
        return not (view.awaits_result or view.fresh_turn)
    return view.age < until


def swap_of(frame: TableFrame) -> Swap | None:
    """Return the swap that the whirlwind is making, if there is one."""
    outcome = frame.view.outcome
    if not isinstance(outcome, Swapped) or not _is_fresh(frame, until=_DIZZINESS_ENDS_AT):
        return None
    lanes = (outcome.player, outcome.rival)
    if frame.reduced_motion:
        return Swap(lanes, None) if frame.view.phase is Phase.SWAPPING else None
    seconds_aloft = timing.WHIRLWIND_SETS_DOWN_AT - timing.WHIRLWIND_LIFTS_AT
    return Swap(lanes, (frame.view.age - timing.WHIRLWIND_LIFTS_AT) / seconds_aloft)
