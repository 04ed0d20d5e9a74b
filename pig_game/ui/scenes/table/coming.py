"""Made-up views of what may come next, so that their parts are painted before they are needed."""

from collections.abc import Iterator
from dataclasses import replace

from pig_game.engine.cards import cards_of
from pig_game.engine.events import Banked, Busted, Moment, Scored, Wiped, Won
from pig_game.engine.rules import FACES
from pig_game.play.pace import LONG_AGO, Phase
from pig_game.play.view import Throw, View
from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table.owl import draw_every_verdict
from pig_game.ui.scenes.table.shot import Shot
from pig_game.ui.sprites.confetti import FIREWORKS, draw_fireworks
from pig_game.ui.sprites.crowd import Stir, draw_crowd
from pig_game.ui.sprites.heads import Mood, head, look_of

_AGES = (0.4, 1.1, 1.5)


def what_may_come(view: View) -> Iterator[Shot]:
    """For the player whose turn it is, and then for the next. None of it is ever shown."""
    rules, players = view.setup.rules, len(view.setup.seats)
    usual = round(view.usual_turn)
    for seat in (view.state.current, (view.state.current + 1) % players):
        state = replace(view.state, current=seat, turn_total=0, winner=None)
        throw = Throw(1, (seat,) * rules.dice, tuple(FACES[n % 6] for n in range(rules.dice)))
        base = replace(
            view,
            state=state,
            throw=throw,
            landed=(throw,),
            question=None,
            entered=(),
            turn_age=LONG_AGO,
            progress=0.5,
        )
        staked = replace(base, state=replace(state, turn_total=usual, must_roll=True))
        moments: list[tuple[View, Phase, Moment | None]] = [
            (base, Phase.WAITING, None),
            (base, Phase.ROLLING, None),
            (staked, Phase.SCORING, Scored(seat, usual, usual, bonus=True, must_roll=True)),
            (replace(base, state=replace(state, turn_total=199)), Phase.WAITING, None),
            (base, Phase.BUSTING, Busted(seat, 1)),
            (base, Phase.BUSTING, Busted(seat, 3 * usual)),
            (
                replace(base, state=replace(state, scores=(usual,) * players)),
                Phase.BANKING,
                Banked(seat, usual),
            ),
            (
                replace(base, state=replace(state, winner=seat)),
                Phase.WINNING,
                Won(seat, state.scores),
            ),
        ]
        if any(card.then == "wipe" for card in cards_of(rules)):
            moments.append((base, Phase.WIPING, Wiped(seat, usual, usual)))
        for start, phase, moment in moments:
            if moment and seat != view.state.current:
                break
            for age in _AGES if moment else (LONG_AGO,):
                yield Shot(replace(start, phase=phase, moment=moment, age=age), 0)
    yield Shot(view, 0, asleep=LONG_AGO)


def draw_odds_and_ends(view: View, canvas: Canvas) -> None:
    """What no made-up view happens to need."""
    for seat in view.setup.seats:
        head(canvas, look_of(seat), Mood.SPLATTED)
        for mark in ("tally-1", "tally-2", "tally-3", "tally-4", "tally-5", "tally-bundle"):
            for ink in (theme.KITS[seat.colour].on_paper, theme.DARK_GOLD):
                canvas.part(mark, (0, 0), colour=ink)
    draw_every_verdict(canvas)
    canvas.part("muddy-coin", (0, 0))
    draw_crowd(canvas, 0, 0, Stir("shut"))
    for start, _, _ in FIREWORKS:
        draw_fireworks(canvas, start + 0.1)
    for mood in Mood:
        head(canvas, look_of(view.seat), mood)
    for ring in (theme.RED, theme.GOLD):
        canvas.part("die-ring", (0, 0), colour=ring)
