"""Made-up views of what may come next, so that their parts are painted before they are needed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from pig_game.engine.deck import cards_of
from pig_game.engine.events import Banked, Busted, Outcome, Saved, Scored, Wiped, Won
from pig_game.engine.state import State
from pig_game.play.pace import LONG_AGO, Phase
from pig_game.play.view import Throw, View
from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.board import RING_ON_A_CARD
from pig_game.ui.scenes.table.frame import TableFrame
from pig_game.ui.scenes.table.last_round import draw_sign_to_beat
from pig_game.ui.scenes.table.last_turn import draw_slip
from pig_game.ui.scenes.table.mud import TILTS, splat_word
from pig_game.ui.scenes.table.owl import draw_every_verdict
from pig_game.ui.scenes.table.throws import ring_part
from pig_game.ui.scenes.table.tower import draw_tower
from pig_game.ui.scenes.table.tray import HOLD_SIGN
from pig_game.ui.sprites.confetti import FIREWORKS, draw_fireworks
from pig_game.ui.sprites.crowd import LEANS, CrowdMood, draw_crowd
from pig_game.ui.sprites.heads import Mood, head, look_of
from pig_game.ui.sprites.signs import draw_number

_NO_BLINKS = 0.15  # a time at which the whole crowd has its eyes open
_COUNTERS = (
    *((size, theme.GOLD) for size in (layout.TOWER_DIGITS, layout.SUM_DIGITS, layout.CHIP_DIGITS)),
    *((size, theme.WHITE) for size in (layout.BANK_DIGITS, layout.LOSS_DIGITS)),
)
_MADE_UP = 1  # the number of the throw in all of these


def turn_of(view: View, seat: int, phase: Phase) -> TableFrame:
    return TableFrame(
        replace(_fresh_turn(view, seat), phase=phase, ready=phase is Phase.WAITING), 0
    )


def arrival(view: View, seat: int) -> Iterator[TableFrame]:
    yield turn_of(view, seat, Phase.WAITING)
    yield TableFrame(replace(turn_of(view, seat, Phase.ANNOUNCING).view, turn_age=0.2), 0)


def outcomes(view: View, seat: int) -> Iterator[TableFrame]:
    base, usual = _fresh_turn(view, seat), round(view.usual_turn)
    state = base.state

    def at(phase: Phase, outcome: Outcome, age: float, state: State = state) -> TableFrame:
        return TableFrame(replace(base, phase=phase, outcome=outcome, age=age, state=state), 0)

    yield TableFrame(
        replace(base, phase=Phase.WAITING, ready=True, state=replace(state, turn_total=1)), 0
    )
    yield at(Phase.BUSTING, Busted(seat, 3 * usual), 1.1)
    yield at(Phase.BUSTING, Busted(seat, 1), 0.4)
    yield at(
        Phase.BANKING, Banked(seat, usual), 0.6, replace(state, scores=(usual,) * len(state.scores))
    )
    bonus, locked = Scored(seat, 1, 199, bonus=True), replace(state, turn_total=199, must_roll=True)
    yield from (at(Phase.SCORING, bonus, age, locked) for age in (0.2, 0.6))
    if any(card.effect.loses_the_bank for card in cards_of(view.setup.rules)):
        yield from (at(Phase.WIPING, Wiped(seat, usual, usual), age) for age in (1.2, 1.5))
    if view.setup.rules.life_savers:
        saved = replace(base, phase=Phase.SAVING, outcome=Saved(seat, usual), rescued=True)
        spent = replace(state, life_savers=(0,) * len(state.scores))
        yield from (TableFrame(replace(saved, state=spent, age=age), 0) for age in (0.1, 0.7))
    if view.setup.rules.finish != "first":
        yield turn_of(view, seat, Phase.LAST_ROUND)
    yield at(Phase.WINNING, Won(seat, state.scores), 1.1, replace(state, winner=seat))


def _fresh_turn(view: View, seat: int) -> View:
    count, sides = view.setup.rules.dice, view.setup.rules.sides
    throw = Throw(_MADE_UP, (seat,) * count, tuple(1 + n % sides for n in range(count)), sides)
    return replace(
        view,
        state=replace(view.state, current=seat, turn_total=0, must_roll=False, last_sum=0, rolls=0),
        throw=throw,
        landed=(throw,),
        outcome=None,
        question=None,
        entered=(),
        first_digit=0,
        age=LONG_AGO,
        turn_age=LONG_AGO,
        progress=0.5,
    )


def draw_odds_and_ends(view: View, canvas: Canvas) -> None:
    """What no made-up view happens to need."""
    for seat in view.setup.seats:
        head(canvas, look_of(seat), Mood.SPLATTED)
        for sign in ("splat", "bank-sign"):
            draw_slip(canvas, Box(0, 0, 150, 34), seat, sign, "")
        canvas.draw_fitted("hold-sign", (0, 0), HOLD_SIGN, theme.PLAYER_COLOURS[seat.colour].colour)
        for mark in ("tally-1", "tally-2", "tally-3", "tally-4", "tally-5", "tally-bundle"):
            for ink in (theme.PLAYER_COLOURS[seat.colour].on_paper, theme.DARK_GOLD):
                canvas.draw_symbol(mark, (0, 0), colour=ink)
    draw_sign_to_beat(canvas, layout.TO_BEAT, view.seat, 0)
    canvas.draw_fitted("life-ring", (0, 0), RING_ON_A_CARD)
    draw_every_verdict(canvas)
    for name in ("muddy-coin", "wobble", "doze"):
        canvas.draw_symbol(name, (0, 0))
    draw_tower(canvas, 1, (0, 0), 0)
    draw_regulars(canvas)
    for start, _, _ in FIREWORKS:
        draw_fireworks(canvas, start + 0.1)
    for mood in Mood:
        head(canvas, look_of(view.seat), mood)
    for ring in (theme.RED, theme.GOLD):
        canvas.draw_symbol(ring_part(view.setup.rules.sides), (0, 0), colour=ring)


def draw_regulars(canvas: Canvas) -> None:
    """What anyone's turn may need at its busiest. Asking again in each turn keeps it cached."""
    leaning = (CrowdMood(lean=step / LEANS) for step in range(LEANS + 1))
    for stir in (CrowdMood("shut"), CrowdMood("wide", 1), *leaning):
        draw_crowd(canvas, 0, _NO_BLINKS, stir)
    for size, colour in _COUNTERS:
        draw_number(canvas, "+−0123456789", (0, 0), size, colour)
    for large, tilt in product((False, True), TILTS):
        splat_word(canvas, large, tilt)
