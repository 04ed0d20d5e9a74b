"""The pig on the stump, with its tower."""

from pig_game.engine.events import Busted, Saved, Scored, Wiped
from pig_game.play.pace import Phase, Splat
from pig_game.ui import theme
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, pulse, quickening, share, wave
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.moods import feeling
from pig_game.ui.scenes.table.mud import draw_mud_lip, draw_splash
from pig_game.ui.scenes.table.shot import COIN_FLIGHT, TOPPLE, Shot
from pig_game.ui.scenes.table.tower import draw_tower, top_of
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.heads import Mood, blinking, crown_height
from pig_game.ui.sprites.pigs import Standing
from pig_game.ui.sprites.poses import Pose, during, looping
from pig_game.ui.sprites.signs import draw_number

_BALANCING = Pose(left_arm=74, right_arm=56)
_SWAYS = 0.5  # a second


def draw_performer(canvas: Canvas, shot: Shot) -> tuple[Point, Point]:
    """Returns where the hoof that throws is, and the foot of the tower."""
    view = shot.view
    if view.rolling_off:
        # Any pig up there would give away who starts.
        canvas.part("owl", layout.FEET, 2.2, squash=0.02 * wave(shot.time, 0.6))
        return layout.FEET, layout.TOWER
    if view.previous is not None and view.turn_age < max(acts.HOP_OFF):
        pose = _BALANCING.plus(_farewell(shot)).plus(during(acts.HOP_OFF, view.turn_age))
        Standing(view.setup.seats[view.previous], pose, layout.FEET).draw(canvas)
    pose = pose_of(shot)
    pig = Standing(view.seat, pose, layout.FEET)
    draw_splash(canvas, shot)
    pig.draw(canvas)
    draw_mud_lip(canvas, shot)
    x, y = pig.hoof(1)
    foot = x + 28, y - 14
    if view.state.winner is not None:
        falling = 300 * (1 - quickening(share(view.age, 0.1, 0.5)))
        canvas.prop("crown", pig.above_head(crown_height(view.seat) + falling), 60)
    elif not (shot.splat and shot.ending and shot.fall >= TOPPLE) and (
        shot.stake or not shot.ending
    ):
        _draw_stake(canvas, shot, foot)
    if shot.splat and isinstance(lost := shot.ending, Busted | Wiped) and lost.lost:
        zoom = overshoot(share(shot.fall, TOPPLE, TOPPLE + 0.25))
        size = layout.LOSS_DIGITS if lost.lost < 100 else 42
        draw_number(canvas, f"−{lost.lost}", (300, 350), size, theme.WHITE, zoom)
    if shot.asleep is not None:
        for number in range(int(4 * share(shot.asleep, 0.3, 1.5) - 0.01)):
            canvas.part("doze", (66 - 8 * number, 380 - 36 * number), zoom=0.8 + 0.3 * number)
    return pig.hoof(0), foot


def pose_of(shot: Shot) -> Pose:
    view = shot.view
    if view.state.winner is not None:
        arriving = during(acts.HOP_ON, view.turn_age)._replace(mood=None)
        return looping(acts.TRIUMPH, view.age).plus(arriving)
    if shot.ending:
        return _BALANCING.plus(_farewell(shot))
    if shot.asleep is not None:
        return _BALANCING.plus(during(acts.DOZE, shot.asleep))
    pose = _BALANCING.plus(_balancing(shot))
    if shot.still:
        return pose
    if view.turn_age < max(acts.HOP_ON):
        pose = pose.plus(during(acts.HOP_ON, view.turn_age))
    if view.phase is Phase.ROLLING:
        return pose.plus(during(acts.THROW, view.progress * max(acts.THROW)))
    if view.phase is Phase.LAST_ROUND:
        return pose._replace(mood=Mood.AMAZED, gaze=acts.AT_THE_DICE)
    if view.question:
        return pose.plus(looping(acts.PONDER, shot.time))
    if isinstance(view.moment, Scored) and view.age < max(acts.CATCH):
        delighted = view.moment.special or view.phase is Phase.ADDED_UP
        act = during(acts.DELIGHT if delighted else acts.CATCH, view.age)
        # Once the coins are down, the face goes back to how much there is to lose.
        return pose.plus(act if view.age < 0.45 or delighted else act._replace(mood=None))
    if view.phase is Phase.THINKING and view.seat.bot:
        return pose.plus(looping(acts.CHARACTERS[view.seat.bot], shot.time))
    return pose


def _farewell(shot: Shot) -> Pose:
    """The act that ends a turn, which goes on as the pig leaves."""
    if shot.splat is Splat.SMALL:
        return during(acts.SLIP, shot.fall)
    if shot.splat:
        return during(acts.FALLS[shot.version], max(0, shot.fall))
    return during(acts.BOUNCE if isinstance(shot.view.moment, Saved) else acts.POUR, shot.view.age)


def _unsteadiness(shot: Shot) -> float:
    """It follows the stake, since the chance of a splat never grows."""
    return min(1.5, shot.stake / shot.view.usual_turn)


def _balancing(shot: Shot) -> Pose:
    unsteady, time = _unsteadiness(shot), shot.time
    sway, breath = wave(time, _SWAYS), wave(time, _SWAYS)
    lean = (0.8 + 3.4 * unsteady) * sway
    glances = shot.stake and time % 4 > 2.8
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
        mood=blinking(feeling(shot.view, shot.stake), time, shot.view.state.current),
        gaze=acts.UP if glances else acts.AT_THE_DICE,
    )


def _draw_stake(canvas: Canvas, shot: Shot, foot: Point) -> None:
    view, unsteady = shot.view, _unsteadiness(shot)
    sway = 0 if shot.still else 2.6 * unsteady * wave(shot.time - 0.22, _SWAYS)
    draw_tower(canvas, shot.stake, foot, sway)
    if unsteady > 0.7 and abs(sway) > 1.2:
        x, y = top_of(shot.stake, foot)
        way = 1 if sway > 0 else -1
        # On the pig's side the mark is higher, to clear its ear.
        canvas.part("wobble", (x + way * 62 + 5 * sway, y + 10 + 16 * way), facing=way)
    if shot.stake:
        zoom = 1 + 0.2 * pulse(view.age, COIN_FLIGHT, COIN_FLIGHT + 0.35) * isinstance(
            view.moment, Scored
        )
        size = layout.TOWER_DIGITS if shot.stake < 100 else 54 if shot.stake < 1000 else 42
        draw_number(canvas, shot.stake, (312, 592), size, theme.GOLD, zoom)
