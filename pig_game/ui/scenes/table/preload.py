"""This module paints the table's large sprites as a scene opens, so that no frame of play has to.

It draws made-up frames, which nobody sees. Small sprites are painted when they are first drawn.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pig_game.engine.deck import cards_of
from pig_game.engine.events import Banked, Busted, Saved, Swapped, Wiped, Won
from pig_game.engine.state import leader_among_rivals, seats_in_play
from pig_game.play.pace import LONG_AGO_SECONDS, Phase, Splat
from pig_game.play.view import Throw, View
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.muddy_screen import SPLAT_WORD_ANGLES, splat_word
from pig_game.ui.effects import Act, effect_look
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.sprites.confetti import preload_fireworks
from pig_game.ui.sprites.crowd import preload_crowd
from pig_game.ui.sprites.heads import Mood, head, look_of


def preload_table(
    canvas: Canvas, view: View, draw_table: Callable[[Canvas, TableFrame], None]
) -> None:
    """Paint what a game with these rules and players will need, using the scene's own drawing."""
    turns = [_start_of_turn(view, seat) for seat in seats_in_play(view.state)]
    for made_up in (*turns, *_large_animations(_start_of_turn(view, view.state.current))):
        draw_table(canvas, TableFrame(made_up, clock=0))
    for player in view.setup.seats:
        head(canvas, look_of(player), Mood.SPLATTED)
    for mood in Mood:
        head(canvas, look_of(view.seat), mood)
    preload_crowd(canvas)
    preload_fireworks(canvas)
    for angle in SPLAT_WORD_ANGLES:
        splat_word(canvas, Splat.MEDIUM, angle)
        splat_word(canvas, Splat.LARGE, angle)


def _start_of_turn(view: View, seat: int) -> View:
    """Make up a view in which this player is about to roll."""
    rules = view.setup.rules
    throw = Throw(number=1, owners=(seat,) * rules.dice, faces=(1,) * rules.dice, sides=rules.sides)
    return replace(
        view,
        state=replace(view.state, current=seat, turn_total=0, must_roll=False, last_sum=0, rolls=0),
        phase=Phase.WAITING,
        ready=True,
        throw=throw,
        landed=(throw,),
        outcome=None,
        question=None,
        entered=(),
        first_digit=0,
        age=LONG_AGO_SECONDS,
        turn_age=LONG_AGO_SECONDS,
        progress=0.5,
    )


def _large_animations(turn: View) -> Iterator[View]:
    """Make up a view from the middle of each large animation that this turn could lead to."""
    rules, state = turn.setup.rules, turn.state
    seat, points = state.current, round(turn.usual_turn)
    turn = replace(turn, ready=False)
    yield replace(turn, phase=Phase.ROLLING)
    yield replace(turn, phase=Phase.BUSTING, outcome=Busted(seat, 3 * points), age=1.1)
    rich = replace(state, scores=(points,) * len(state.scores))
    yield replace(turn, phase=Phase.BANKING, outcome=Banked(seat, points), age=0.6, state=rich)
    for card in cards_of(rules):
        if effect_look(card).act is Act.BREAK_BANK:
            wiped = Wiped(seat, lost=points, banked=points)
            landed = (replace(turn.landed[0], card=card),)
            for age in (timing.BANK_CRACKS_AT - 0.15, timing.BANK_CRACKS_AT + 0.15):
                yield replace(turn, phase=Phase.WIPING, outcome=wiped, landed=landed, age=age)
            break
    if any(card.effect.swaps_banks for card in cards_of(rules)):
        swapped = Swapped(seat, leader_among_rivals(state), state.scores)
        aloft_at = (timing.WHIRLWIND_LIFTS_AT + timing.WHIRLWIND_SETS_DOWN_AT) / 2
        yield replace(turn, phase=Phase.SWAPPING, outcome=swapped, age=aloft_at)
    if rules.life_savers:
        spent = replace(state, life_savers=(0,) * len(state.scores))
        saving = replace(turn, phase=Phase.SAVING, outcome=Saved(seat, points), rescued=True)
        for age in (timing.RING_LANDS_AT - 0.2, timing.RING_LANDS_AT + 0.4):
            yield replace(saving, state=spent, age=age)
    if rules.finish != "first":
        yield replace(turn, phase=Phase.LAST_ROUND)
    won = replace(state, winner=seat)
    yield replace(turn, phase=Phase.WINNING, outcome=Won(seat, state.scores), age=1.1, state=won)
