"""This module draws the whole table of All together, from the back to the front."""

from collections.abc import Callable

from pig_game.engine.events import Banked
from pig_game.engine.state import is_last_round, scores_in_play
from pig_game.text import together as say
from pig_game.ui import theme
from pig_game.ui.acting.coins import CoinPlaces, draw_coins_to_bank, draw_scoring
from pig_game.ui.acting.moods import crowd_mood
from pig_game.ui.acting.muddy_screen import draw_muddy_screen, screen_shake
from pig_game.ui.acting.racing import racer_of, swap_of
from pig_game.ui.render.box import Box, Point, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.together import layout
from pig_game.ui.scenes.together.dice import draw_all_dice, spread_of
from pig_game.ui.scenes.together.footer import draw_cards_and_round, draw_closing_ring
from pig_game.ui.scenes.together.frame import TogetherFrame
from pig_game.ui.scenes.together.layout import Layout
from pig_game.ui.scenes.together.stumps import (
    draw_pig,
    draw_points,
    draw_spotlight,
    draw_stump_and_puddle,
    tower_foot,
)
from pig_game.ui.scenes.together.trays import bank_slot, draw_empty_tray, draw_tray
from pig_game.ui.sprites.confetti import draw_confetti, draw_fireworks
from pig_game.ui.sprites.dare_card import draw_dare_card
from pig_game.ui.sprites.heads import Mood, draw_head
from pig_game.ui.sprites.race import draw_race
from pig_game.ui.sprites.racers import Gait, Racer, racer_centre
from pig_game.ui.sprites.signs import draw_board, draw_ribbon
from pig_game.ui.sprites.tower import top_of
from pig_game.ui.sprites.track import Track, draw_grounds, draw_onlookers, lay_out_track


def draw_stage(canvas: Canvas, frame: TogetherFrame, draw_controls: Callable[[], object]) -> None:
    """Draw one frame. `draw_controls` is called where the controls belong, behind any mud."""
    view, star = frame.view, frame.star
    track = lay_out_track(frame.layout.track, view.setup, view.state.scores, star.view.usual_turn)
    if view.everyone_fell:
        canvas.shake(*screen_shake(star))
    canvas.backdrop(_draw_scenery, frame.layout)
    draw_onlookers(canvas, track.box, frame.time, crowd_mood(star))
    _draw_race(canvas, frame, track)
    _draw_players(canvas, frame, track)
    draw_cards_and_round(canvas, frame)
    _draw_announcement(canvas, frame)
    draw_controls()
    if frame.is_drumming:
        draw_closing_ring(canvas, view.progress)
    if view.everyone_fell:
        draw_muddy_screen(canvas, star)
    canvas.shake(0, 0)


def draw_note(canvas: Canvas, note: str, at: Point, colour: str = theme.WARNING) -> None:
    """Draw a few words on a plate, such as those that say why a press did nothing."""
    box = around(at, canvas.width_of(note, theme.LARGE) + 44, 44)
    canvas.pill(box, theme.CREAM, theme.THIN_LINE)
    canvas.text(note, box.inset(16, 4), theme.LARGE, colour)


def _draw_scenery(canvas: Canvas, whole: Box, table: Layout) -> None:
    """Draw all that never changes."""
    draw_grounds(canvas, whole, table.track, len(table.places))
    for place in table.places:
        draw_stump_and_puddle(canvas, place)
        draw_empty_tray(canvas, place.tray)
    if table.shared_tray:
        draw_board(canvas, table.shared_tray, theme.FELT)


def _draw_race(canvas: Canvas, frame: TogetherFrame, track: Track) -> None:
    state, swapper = frame.view.state, frame.swapper
    racers = [_racer(frame, seat) for seat in range(len(frame.pigs))]
    is_chase = bool(state.turns) and is_last_round(frame.view.setup.rules, state)
    draw_race(
        canvas,
        track,
        racers,
        time=0 if frame.reduced_motion else frame.time,
        swap=swap_of(swapper) if swapper else None,
        score_to_beat=max(scores_in_play(state)) if is_chase else 0,
    )


def _racer(frame: TogetherFrame, seat: int) -> Racer:
    """Return a racer as it acts out its own pig's outcome, or a rival's steal or swap."""
    racer = racer_of(frame.pigs[seat], seat)
    moved = racer_of(frame.bank_mover(seat), seat)
    if moved.score != racer.score or moved.gait is Gait.PROTESTING:
        racer = moved._replace(at_risk=racer.at_risk)
    if seat in frame.view.state.asleep:
        racer = racer._replace(gait=Gait.SNORING)
    return racer._replace(lit=seat == frame.spotlit)


def _draw_players(canvas: Canvas, frame: TogetherFrame, track: Track) -> None:
    """Draw the pigs and their trays, and then all that flies in front of any of them."""
    places = frame.layout.places
    if frame.spotlit is not None:
        draw_spotlight(canvas, places[frame.spotlit])
    tower_tops = {}
    # Each pig is in front of the one on its right, so that no tower is hidden.
    for seat in reversed(range(len(places))):
        draw_tray(canvas, frame, seat)
        if pig := draw_pig(canvas, frame, seat):
            foot = tower_foot(pig, places[seat])
            tower_tops[seat] = top_of(frame.pigs[seat].stake, foot, places[seat].size)
    draw_all_dice(canvas, frame)
    for seat, tower_top in tower_tops.items():
        if not frame.was_raided(seat):
            draw_points(canvas, frame.pigs[seat], places[seat])
        _draw_coins(canvas, frame, seat, tower_top, track)


def _draw_coins(
    canvas: Canvas, frame: TogetherFrame, seat: int, tower_top: Point, track: Track
) -> None:
    """Draw the coins that are on their way to a pig's tower, or from it to the bank."""
    pig, place = frame.pigs[seat], frame.layout.places[seat]
    if isinstance(pig.ending, Banked):
        draw_coins_to_bank(
            canvas, pig.view, pig.ending, start=tower_top, slot=bank_slot(place), size=place.size
        )
    elif pig.scoring:
        robbed = pig.scoring.robbed
        victim = None if robbed is None else racer_centre(track, robbed, frame.shown_score(robbed))
        places = CoinPlaces(
            pips=spread_of(frame.layout.dice_area(seat), pig.view.dice).points,
            pip_zoom=0,
            tower_top=tower_top,
            victim=victim,
            shower=place.column.inset(10, 0).cut_bottom(place.tray.h)[1],
            badge=around(place.at(-50, -10), 76, 40),
            size=place.size,
        )
        draw_scoring(canvas, pig, pig.scoring, places)


def _draw_announcement(canvas: Canvas, frame: TogetherFrame) -> None:
    """Draw whatever lies over the table: a call for a key, a dare, or the winners."""
    view, seats = frame.view, frame.view.setup.seats
    if view.claimer is not None:
        draw_board(canvas, layout.CLAIM)
        draw_head(canvas, seats[view.claimer], layout.CLAIM_HEAD, Mood.HAPPY)
        title = say.press_your_key(seats[view.claimer].name)
        canvas.text(title, layout.CLAIM_TITLE, theme.TITLE, align=LEFT)
        keyboard, detail = layout.CLAIM_DETAIL.cut_left(66, 10)
        canvas.draw_within("keyboard", keyboard)
        canvas.text(say.what_the_key_is_for(), detail, theme.BODY, align=LEFT)
    elif view.dare:
        draw_dare_card(
            canvas,
            layout.DARE_CARD,
            view.dare,
            [seats[seat] for seat in sorted(view.darers)],
            age=view.phase_age,
            clock=frame.time,
            reduced_motion=frame.reduced_motion,
        )
    elif view.state.is_over:
        words = say.who_won([seats[seat].name for seat in view.state.winners])
        draw_ribbon(canvas, layout.WINNERS, words, theme.RED, theme.TITLE)
        draw_note(canvas, say.fullest_bank_wins(), layout.WHY_THEY_WON, theme.INK)
        if not frame.reduced_motion:
            draw_fireworks(canvas, frame.star.view.age)
            draw_confetti(canvas, canvas.whole, frame.star.view.age + 1.2)
