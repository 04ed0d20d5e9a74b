"""The pig on the stump, with its tower."""

from pig_game.engine.events import Busted, Saved, Scored, Wiped
from pig_game.play.pace import Phase, Splat
from pig_game.ui import theme
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, overshoot, progress, pulse, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.frame import COIN_FLIGHT, TOPPLE, TableFrame
from pig_game.ui.scenes.table.moods import feeling
from pig_game.ui.scenes.table.mud import draw_mud_lip, draw_splash
from pig_game.ui.scenes.table.tower import draw_tower, top_of
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, blinking, crown_height
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import Pose, during, looping
from pig_game.ui.sprites.signs import draw_number

_BALANCING = Pose(left_arm=74, right_arm=56)
_SWAYS = 0.5  # a second


def draw_performer(canvas: Canvas, frame: TableFrame) -> tuple[Point, Point]:
    """Returns where the hoof that throws is, and the foot of the tower."""
    view = frame.view
    if view.rolling_off:
        # Any pig up there would give away who starts.
        canvas.draw_symbol("owl", layout.FEET, 2.2, squash=0.02 * wave(frame.time, 0.6))
        return layout.FEET, layout.TOWER
    if view.previous is not None and view.turn_age < max(acts.HOP_OFF):
        pose = _BALANCING.plus(_farewell(frame)).plus(during(acts.HOP_OFF, view.turn_age))
        Standing(view.setup.seats[view.previous], pose, layout.FEET).draw(canvas)
    pose = pose_of(frame)
    pig = Standing(view.seat, pose, layout.FEET)
    draw_splash(canvas, frame)
    pig.draw(canvas)
    draw_mud_lip(canvas, frame)
    x, y = pig.hoof(1)
    foot = x + 28, y - 14
    if view.state.winner is not None:
        falling = 300 * (1 - ease_in(progress(view.age, 0.1, 0.5)))
        canvas.draw_fitted("crown", pig.above_head(crown_height(view.seat) + falling), 60)
    elif not (frame.splat and frame.ending and frame.fall >= TOPPLE) and (
        frame.stake or not frame.ending
    ):
        _draw_stake(canvas, frame, foot)
    if frame.splat and isinstance(lost := frame.ending, Busted | Wiped) and lost.lost:
        zoom = overshoot(progress(frame.fall, TOPPLE, TOPPLE + 0.25))
        size = layout.LOSS_DIGITS if lost.lost < 100 else 42
        draw_number(canvas, f"−{lost.lost}", (300, 350), size, theme.WHITE, zoom)
    if frame.asleep is not None:
        for number in range(int(4 * progress(frame.asleep, 0.3, 1.5) - 0.01)):
            canvas.draw_symbol(
                "doze", (66 - 8 * number, 380 - 36 * number), zoom=0.8 + 0.3 * number
            )
    return pig.hoof(0), foot


def pose_of(frame: TableFrame) -> Pose:
    view = frame.view
    if view.state.winner is not None:
        arriving = during(acts.HOP_ON, view.turn_age)._replace(mood=None)
        return looping(acts.TRIUMPH, view.age).plus(arriving)
    if frame.ending:
        return _BALANCING.plus(_farewell(frame))
    if frame.asleep is not None:
        return _BALANCING.plus(during(acts.DOZE, frame.asleep))
    pose = _BALANCING.plus(_balancing(frame))
    if frame.reduced_motion:
        return pose
    if view.turn_age < max(acts.HOP_ON):
        pose = pose.plus(during(acts.HOP_ON, view.turn_age))
    if view.phase is Phase.ROLLING:
        return pose.plus(during(acts.THROW, view.progress * max(acts.THROW)))
    if view.phase is Phase.LAST_ROUND:
        return pose._replace(mood=Mood.AMAZED, gaze=acts.AT_THE_DICE)
    if view.question:
        return pose.plus(looping(acts.PONDER, frame.time))
    if isinstance(view.outcome, Scored) and view.age < max(acts.CATCH):
        delighted = view.outcome.special or view.phase is Phase.ADDED_UP
        act = during(acts.DELIGHT if delighted else acts.CATCH, view.age)
        # Once the coins are down, the face goes back to how much there is to lose.
        return pose.plus(act if view.age < 0.45 or delighted else act._replace(mood=None))
    if view.phase is Phase.THINKING and view.seat.bot:
        return pose.plus(looping(acts.CHARACTERS[view.seat.bot], frame.time))
    return pose


def _farewell(frame: TableFrame) -> Pose:
    """The act that ends a turn, which goes on as the pig leaves."""
    if frame.splat is Splat.SMALL:
        return during(acts.SLIP, frame.fall)
    if frame.splat:
        return during(acts.FALLS[frame.version], max(0, frame.fall))
    return during(
        acts.BOUNCE if isinstance(frame.view.outcome, Saved) else acts.POUR, frame.view.age
    )


def _unsteadiness(frame: TableFrame) -> float:
    """It follows the stake, since the chance of a splat never grows."""
    return min(1.5, frame.stake / frame.view.usual_turn)


def _balancing(frame: TableFrame) -> Pose:
    unsteady, time = _unsteadiness(frame), frame.time
    sway, breath = wave(time, _SWAYS), wave(time, _SWAYS)
    lean = (0.8 + 3.4 * unsteady) * sway
    glances = frame.stake and time % 4 > 2.8
    return Pose(
        x=1.2 * lean,
        lean=lean,
        squash=0.014 * wave(time + 0.5, _SWAYS) + 0.02 * unsteady,
        nod=-0.4 * lean,
        duck=1.5 * breath + 3 * unsteady,
        left_arm=-44 * (1 - min(1, 2.5 * unsteady)) + (3 + 13 * unsteady) * wave(time + 0.2, 1),
        right_arm=lean,
        left_leg=max(0, lean - 2) * 9,
        wag=3 * wave(time, 1),
        mood=blinking(feeling(frame.view, frame.stake), time, frame.view.state.current),
        gaze=acts.UP if glances else acts.AT_THE_DICE,
    )


def _draw_stake(canvas: Canvas, frame: TableFrame, foot: Point) -> None:
    view, unsteady = frame.view, _unsteadiness(frame)
    sway = 0 if frame.reduced_motion else 2.6 * unsteady * wave(frame.time - 0.22, _SWAYS)
    draw_tower(canvas, frame.stake, foot, sway)
    if unsteady > 0.7 and abs(sway) > 1.2:
        x, y = top_of(frame.stake, foot)
        way = 1 if sway > 0 else -1
        # On the pig's side the mark is higher, to clear its ear.
        canvas.draw_symbol("wobble", (x + way * 62 + 5 * sway, y + 10 + 16 * way), facing=way)
    if frame.stake:
        zoom = 1 + 0.2 * pulse(view.age, COIN_FLIGHT, COIN_FLIGHT + 0.35) * isinstance(
            view.outcome, Scored
        )
        size = layout.TOWER_DIGITS if frame.stake < 100 else 54 if frame.stake < 1000 else 42
        draw_number(canvas, frame.stake, (312, 592), size, theme.GOLD, zoom)
