"""How each pig feels about what is on the table."""

from pig_game.engine.events import Banked, Busted, Scored, Wiped
from pig_game.play.view import View
from pig_game.ui.sprites.pigs import Mood

_FEELING_LASTS = 2.6
_NERVES = (Mood.CALM, Mood.UNEASY, Mood.NERVOUS, Mood.NERVOUS)


def tension(turn_total: int, dice: int) -> int:
    """From 0 to 3, as the stake grows."""
    return min(3, turn_total // (8 if dice == 1 else 10))


def mood_of(view: View, seat: int) -> Mood:
    if view.state.winner is not None:
        return Mood.HAPPY if seat == view.state.winner else Mood.AMAZED
    moment = view.moment
    if moment and moment.player == seat and (view.age < _FEELING_LASTS or view.turn_ending):
        match moment:
            case Busted() if not view.state.turn_total:
                return Mood.SAD
            case Wiped():
                return Mood.DIZZY
            case Banked():
                return Mood.HAPPY
            case Scored() if moment.special:
                return Mood.AMAZED
    if seat == view.state.current:
        return _NERVES[tension(view.state.turn_total, view.dice)]
    return Mood.CALM
