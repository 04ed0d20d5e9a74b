"""This module poses a pig on its stump, and draws the tower that it balances."""

from pig_game.engine.events import Banked, Busted, Saved, Wiped
from pig_game.play.pace import Phase, Splat
from pig_game.ui.acting import timing
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.acting.moods import mood_for_stake
from pig_game.ui.effects import Act
from pig_game.ui.render.box import Point
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import progress, wave
from pig_game.ui.sprites import acts, poses
from pig_game.ui.sprites.dare_acts import dare_pose
from pig_game.ui.sprites.heads import Mood, blinking
from pig_game.ui.sprites.poses import Pose, during, looping
from pig_game.ui.sprites.tower import draw_tower, top_of

_ARMS_OUT = Pose(left_arm=74, right_arm=56)
_SWAYS_PER_SECOND = 0.5
_CATCHING_FACE_SECONDS = 0.45
_REACTIONS = {Act.SECOND_SHOWER: acts.SECOND_HELPING, Act.PECK: acts.STARTLE, Act.ROB: acts.SNEAK}


def pose_of(frame: TableFrame, arrival: poses.Act = acts.HOP_ON) -> Pose:
    """Return the pose of the pig whose turn the frame shows, which begins with its `arrival`."""
    view = frame.view
    if view.state.winner is not None:
        arriving = during(acts.HOP_ON, view.turn_age)._replace(mood=None)
        return looping(acts.TRIUMPH, view.age).plus(arriving)
    if frame.ending:
        return _turn_ending_pose(frame)
    if frame.seconds_asleep is not None:
        return _ARMS_OUT.plus(during(acts.DOZE, frame.seconds_asleep))
    if view.phase is Phase.SKIPPING:
        # It is carried on asleep, so the hop has no say in its face.
        arriving = during(acts.HOP_ON, view.turn_age)._replace(mood=None)
        return _snoring(frame).plus(arriving)
    if view.dare:
        # One arm has to stay under the tower.
        daring = dare_pose(view.dare, frame.time, frame.reduced_motion)
        return daring._replace(right_arm=_ARMS_OUT.right_arm)
    pose = _ARMS_OUT.plus(_swaying(frame))
    if frame.reduced_motion:
        return pose
    if view.turn_age < max(arrival):
        pose = pose.plus(during(arrival, view.turn_age))
    return _with_gesture(pose, frame)


def _with_gesture(pose: Pose, frame: TableFrame) -> Pose:
    """Add to a pose whatever the pig is doing in the middle of its turn."""
    view = frame.view
    if view.phase is Phase.ROLLING:
        return pose.plus(during(acts.THROW, view.progress * max(acts.THROW)))
    if view.phase is Phase.LAST_ROUND:
        return pose._replace(mood=Mood.AMAZED, gaze=acts.AT_THE_DICE)
    if view.question:
        return pose.plus(looping(acts.PONDER, frame.time))
    if view.phase is Phase.CATCHING:
        return pose.plus(during(acts.CLOSE_SHAVE, view.age))
    reaction = _reaction_to_a_card(frame)
    if reaction and view.age < max(reaction):
        return pose.plus(during(reaction, view.age))
    if frame.scoring and view.age < max(acts.CATCH):
        return pose.plus(_catching_coins(frame))
    if view.phase is Phase.THINKING and view.seat.bot:
        return pose.plus(looping(acts.CHARACTERS[view.seat.bot], frame.time))
    return pose


def _reaction_to_a_card(frame: TableFrame) -> poses.Act | None:
    """Return how the pig takes a card that does more than bring it coins, if one has applied."""
    if frame.view.phase is Phase.SWAPPING:
        return acts.STARTLE
    if frame.scoring and frame.act:
        return _REACTIONS.get(frame.act)
    return None


def wears_a_mask(frame: TableFrame) -> bool:
    has_moved_on = frame.reduced_motion and frame.view.awaits_result
    return frame.scoring is not None and frame.act is Act.ROB and not has_moved_on


def _snoring(frame: TableFrame) -> Pose:
    return looping(acts.SNORE, frame.time)._replace(right_arm=_ARMS_OUT.right_arm)


def leaving_pose(frame: TableFrame) -> Pose:
    """Return the pose in which the last player's pig hops off the stump."""
    if frame.view.previous_slept:
        return _snoring(frame)
    if isinstance(frame.view.outcome, Banked | Saved | Busted | Wiped):
        return _turn_ending_pose(frame)
    return _ARMS_OUT


def _catching_coins(frame: TableFrame) -> Pose:
    view = frame.view
    if frame.act is Act.COIN_SHOWER or view.phase is Phase.ADDED_UP:
        return during(acts.DELIGHT, view.age)
    catching = during(acts.CATCH, view.age)
    if view.age < _CATCHING_FACE_SECONDS:
        return catching
    # Once the coins are down, the face goes back to how much there is to lose.
    return catching._replace(mood=None)


def _turn_ending_pose(frame: TableFrame) -> Pose:
    """Return the pose of a pig that slips, falls, bounces or banks. It lasts as the pig leaves."""
    if frame.splat is Splat.SMALL:
        movement = during(acts.SLIP, frame.fall_age)
    elif frame.splat:
        movement = during(acts.FALLS[frame.variation], max(0, frame.fall_age))
    elif isinstance(frame.view.outcome, Saved):
        movement = during(acts.BOUNCE, frame.view.age)
    else:
        movement = during(acts.POUR, frame.view.age)
    return _ARMS_OUT.plus(movement)


def _unsteadiness(frame: TableFrame) -> float:
    """Return how much the pig wobbles, which follows the stake and not the chance of a splat."""
    return min(1.5, frame.stake / frame.view.usual_turn)


def _swaying(frame: TableFrame) -> Pose:
    """Return the movement of a pig that keeps its balance, and now and then glances up."""
    view, time, unsteadiness = frame.view, frame.time, _unsteadiness(frame)
    sway = wave(time, _SWAYS_PER_SECOND)
    lean = (0.8 + 3.4 * unsteadiness) * sway
    arm_lowered = 44 * (1 - min(1, 2.5 * unsteadiness))
    arm_flapping = (3 + 13 * unsteadiness) * wave(time + 0.2, 1)
    mood = mood_for_stake(view.seat, frame.stake, view.usual_turn)
    glances_up = frame.stake > 0 and time % 4 > 2.8
    return Pose(
        x=1.2 * lean,
        lean=lean,
        squash=0.014 * wave(time + 0.5, _SWAYS_PER_SECOND) + 0.02 * unsteadiness,
        nod=-0.4 * lean,
        duck=1.5 * sway + 3 * unsteadiness,
        left_arm=arm_flapping - arm_lowered,
        right_arm=lean,
        left_leg=max(0, lean - 2) * 9,
        wag=3 * wave(time, 1),
        mood=blinking(mood, time, view.state.current),
        gaze=acts.UP if glances_up else acts.AT_THE_DICE,
    )


def holds_a_tower(frame: TableFrame) -> bool:
    """Return whether there is a tower to draw, if only the empty platter of a new turn."""
    if frame.is_falling and frame.fall_age >= timing.TOWER_TOPPLES_AT:
        return False
    return frame.stake > 0 or not frame.ending


def draw_swaying_tower(canvas: Canvas, frame: TableFrame, foot: Point, zoom: float = 1) -> None:
    """Draw the tower, with a wobble mark beside it when it leans a long way."""
    unsteadiness, sway = _unsteadiness(frame), 0.0
    if not frame.reduced_motion:
        sway = 2.6 * unsteadiness * wave(frame.time - 0.22, _SWAYS_PER_SECOND)
    draw_tower(canvas, frame.stake, foot, sway, zoom)
    if unsteadiness > 0.7 and abs(sway) > 1.2:
        x, y = top_of(frame.stake, foot, zoom)
        side = 1 if sway > 0 else -1
        # On the pig's side the mark is higher, to clear its ear.
        at = (x + zoom * (side * 62 + 5 * sway), y + zoom * (10 + 16 * side))
        canvas.draw_symbol("wobble", at, zoom=zoom, facing=side)


def draw_snores(canvas: Canvas, first: Point, seconds_asleep: float, zoom: float = 1) -> None:
    """Draw up to three Zs, which appear one after another."""
    x, y = first
    snores = min(3, int(4 * progress(seconds_asleep, 0.3, 1.5)))
    for index in range(snores):
        at = (x - 8 * zoom * index, y - 36 * zoom * index)
        canvas.draw_symbol("doze", at, zoom=zoom * (0.8 + 0.3 * index))
