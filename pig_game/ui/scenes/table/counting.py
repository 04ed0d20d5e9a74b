"""Scores on their way from one number to the next."""

from pig_game.engine.events import Banked, Busted, Scored, Wiped
from pig_game.play.view import View
from pig_game.ui import theme
from pig_game.ui.render.easing import share, smooth

# Seconds into a bust or a wipe. The bad die gets a moment to itself first.
LOSING = (0.35, 1.2)
SLIDING = (0.4, 1.8)


def banked_now(view: View, seat: int) -> float:
    score, moment = view.state.scores[seat], view.moment
    if moment and moment.player == seat:
        if isinstance(moment, Banked):
            return score - moment.points * (1 - smooth(share(view.age, 0.1, 0.1 + theme.COUNTING)))
        if isinstance(moment, Wiped):
            return moment.banked * (1 - smooth(share(view.age, *SLIDING)))
    return score


def stake_now(view: View) -> float:
    """The current player's points at risk."""
    moment = view.moment
    if isinstance(moment, Scored) and view.state.turn_total:
        return moment.turn_total - moment.points * (1 - share(view.age, 0, theme.COUNTING))
    if isinstance(moment, Busted | Wiped) and view.turn_ending:
        return stake_lost(moment) * (1 - share(view.age, *LOSING))
    return view.state.turn_total


def stake_lost(moment: Busted | Wiped) -> int:
    return moment.lost - (moment.banked if isinstance(moment, Wiped) else 0)
