"""This module holds the screen that follows a game at a stall."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import (
    Rosette,
    closing_advice,
    costliest_slip,
    worth_thinking_about,
)
from pig_game.fair.stalls import BIG_TENT
from pig_game.household.players import Players
from pig_game.play.playback import Playback
from pig_game.play.stall_visit import StallVisit
from pig_game.strategy.plan import HOLD
from pig_game.text import fair as say
from pig_game.text.language import _
from pig_game.text.review import still_thinking
from pig_game.text.table import wins
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Play, ShowReview, VisitFair
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box, around
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import arc, hop, overshoot, progress, stepped, wave
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.fair.poster import rosette_goals
from pig_game.ui.sprites import acts
from pig_game.ui.sprites.celebration import draw_celebration
from pig_game.ui.sprites.confetti import draw_fireworks
from pig_game.ui.sprites.dice import Die, draw_die
from pig_game.ui.sprites.heads import Mood
from pig_game.ui.sprites.pigs import STANDING, Standing
from pig_game.ui.sprites.poses import Pose, looping
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

# The ceremony's clock starts when the rosettes are known. These times are seconds on that clock.
_PINNED_AT = {Rosette.WIN: 0.4, Rosette.WISE: 0.9, Rosette.SECOND_FEAT: 0.9, Rosette.FEAT: 1.4}
_HAT_TOSSED_AT = 2.0
_HAT_LANDS_AT = 2.8
_GOLDEN_DICE_AT = 3.4
_ALL_OVER_AT = 60.0

_PIN_SECONDS = 0.3
_DICE_POP_SECONDS = 0.4
_FIREWORKS_LOOP_SECONDS = 3
_FROZEN_TIME = 1.0  # With reduced motion, the scenery and the host stay as they are at this time.


class _Layout:
    """The pigs are on a stage at the left, and the rosettes and the owl are at the right."""

    HORIZON = 250
    HEADING = Box(100, 46, 1080, 90)

    PLATFORM = Box(24, 556, 560, 58)
    PLAYER_FEET = (190, 562)
    HOST_FEET = (450, 562)
    PLAYER_SCORE = around((PLAYER_FEET[0], PLATFORM.centre[1] + 3), 150, 48)
    HOST_SCORE = around((HOST_FEET[0], PLATFORM.centre[1] + 3), 150, 48)
    GOLDEN_DICE = ((56, 290), (326, 290))

    ROSETTE_BOARD = Box(610, 160, 650, 226)
    ROSETTE_LABELS, ROSETTE_PICTURES = ROSETTE_BOARD.inset(20, 18).cut_bottom(56)
    ROSETTE_GAP = 8

    OWL_PANEL = Box(610, 398, 650, 218)
    OWL, IDEA_ALONE = OWL_PANEL.inset(18, 14).cut_left(104, 10)
    ADVICE, CHOICE = IDEA_ALONE.cut_bottom(58, 4)
    _best_move, CHOICE_BESIDE_BEST_MOVE = CHOICE.cut_right(90, 8)
    BEST_MOVE = around(_best_move.centre, 84, 84)

    REVIEW, FAIR, AGAIN, WEAR = Box(24, 636, 1232, 66).columns(4, 16)


class PrizeGiving(Scene):
    """This screen hands out the rosettes and the hat, and gives one choice to think about."""

    name = "results"

    def __init__(
        self, context: Context, playback: Playback, visit: StallVisit, players: Players
    ) -> None:
        super().__init__(context)
        self._playback = playback
        self._session = playback.session
        self._visit = visit
        self._stall = visit.stall
        self._players = players
        self._player, self._host = playback.session.setup.seats
        self._rosettes_won: list[Rosette] = []
        self._ceremony_time = 0.0
        self._is_wearing_prize = False

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE if self.reduced_motion else FrameRate.FULL

    def update(self, dt: float) -> None:
        super().update(dt)
        self._playback.update(dt)
        rosettes_won = self._session.rosettes_won()
        if rosettes_won is None:
            return
        self._rosettes_won = rosettes_won
        previous_time = self._ceremony_time
        self._ceremony_time += dt
        for due_at, sound in self._sound_schedule():
            if previous_time <= due_at < self._ceremony_time:
                self.context.mixer.play(sound, 0.7)

    def handle(self, press: Press) -> None:
        if press.is_a_tap and not self._playback.lockout.lets_through():
            return
        if press.action is Action.GO and self._rosettes_won:
            self.back()
        elif press.action is Action.GO:
            self._play_again()
        elif press.action is Action.REVIEW:
            self._open_review()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.go(VisitFair(self._player.id, self._stall.key))

    def draw(self, canvas: Canvas) -> None:
        if self.reduced_motion:
            time, ceremony_time = _FROZEN_TIME, _ALL_OVER_AT
        else:
            time, ceremony_time = self.time, self._ceremony_time
        is_lively = bool(self._rosettes_won) and not self.reduced_motion
        draw_celebration(canvas, _Layout.HORIZON, time, is_lively)
        if self._is_champion and is_lively and ceremony_time > _HAT_LANDS_AT:
            draw_fireworks(canvas, (ceremony_time - _HAT_LANDS_AT) % _FIREWORKS_LOOP_SECONDS)
        canvas.text(self._heading(), _Layout.HEADING, theme.BANNER, theme.GOLD, outline=7)
        self._draw_pigs(canvas, time, ceremony_time)
        if self._is_champion and ceremony_time > _GOLDEN_DICE_AT:
            _draw_golden_dice(canvas, time, ceremony_time)
        self._draw_rosettes(canvas, ceremony_time)
        self._draw_owl(canvas)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        # The first button has the focus, and it is the one that Space presses.
        if self._rosettes_won:
            buttons = [self._fair_button("SPACE"), self._again_button("")]
        else:
            buttons = [self._again_button("SPACE"), self._fair_button("ESC")]
        if self._wins_hat or self._is_champion:
            buttons.append(self._wear_button())
        review = Button(
            "review",
            _Layout.REVIEW,
            label=_("Review"),
            on_press=self._open_review,
            colour=theme.BLUE,
            shortcut="R",
            icon="owl-sign",
        )
        return [*buttons, review]

    def _fair_button(self, shortcut: str) -> Button:
        return Button(
            "fair",
            _Layout.FAIR,
            label=_("The Fair"),
            on_press=self.back,
            colour=theme.GREEN,
            shortcut=shortcut,
            dim=self._playback.lockout.ignored_a_press,
            icon="rosette",
        )

    def _again_button(self, shortcut: str) -> Button:
        return Button(
            "rematch",
            _Layout.AGAIN,
            label=_("Again!"),
            on_press=self._play_again,
            colour=theme.RED,
            shortcut=shortcut,
            dim=self._playback.lockout.ignored_a_press,
            icon="again",
        )

    def _wear_button(self) -> Button:
        if self._is_wearing_prize:
            # Translators: "It" is the hat that has just been won.
            label, icon = _("Wearing it"), "tick"
        else:
            # Translators: "It" is the hat that has just been won.
            label, icon = _("Wear it"), "star"
        return Button(
            "wear",
            _Layout.WEAR,
            label=label,
            on_press=self._wear_prize,
            colour=theme.GOLD,
            icon=icon,
            icon_colour=theme.WHITE,
        )

    @property
    def _wins_hat(self) -> bool:
        """The first rosette at a stall wins its hat."""
        return bool(self._rosettes_won) and not self._visit.had_before

    @property
    def _is_champion(self) -> bool:
        """A win at the last stall makes the player champion, and earns the golden dice."""
        return self._stall is BIG_TENT and Rosette.WIN in self._rosettes_won

    def _sound_schedule(self) -> list[tuple[float, str]]:
        """Return each sound of the ceremony, with the time at which it is due."""
        sounds = [(_PINNED_AT[kind], "bonus") for kind in self._rosettes_won]
        if self._wins_hat:
            sounds += [(_HAT_TOSSED_AT, "boing"), (_HAT_LANDS_AT, "cheer")]
        if self._is_champion:
            sounds.append((_GOLDEN_DICE_AT, "fanfare"))
        return sounds

    def _heading(self) -> str:
        if self._is_champion:
            return _("Champion of the Fair!")
        winner = self._session.setup.seats[self._session.game.state.current]
        return wins(winner.name)

    def _draw_pigs(self, canvas: Canvas, time: float, ceremony_time: float) -> None:
        """Draw the player and the host with their scores. The host tosses a hat that is won."""
        is_tossed = self._wins_hat and ceremony_time > _HAT_TOSSED_AT
        has_landed = self._wins_hat and ceremony_time > _HAT_LANDS_AT
        pose_time = stepped(time, 1 / 30)
        player = self._player_pig(pose_time, is_tossed=is_tossed, has_landed=has_landed)
        host = self._host_pig(pose_time, is_tossed=is_tossed)
        player_score, host_score = self._session.game.state.scores
        canvas.panel(_Layout.PLATFORM, theme.WOOD, corner=14)
        player.draw(canvas)
        canvas.text(str(player_score), _Layout.PLAYER_SCORE, theme.TITLE, theme.WHITE, outline=3.5)
        host.draw(canvas)
        canvas.text(str(host_score), _Layout.HOST_SCORE, theme.TITLE, theme.WHITE, outline=3.5)
        if is_tossed and not has_landed:
            flown = progress(ceremony_time, _HAT_TOSSED_AT, _HAT_LANDS_AT)
            point = arc(host.above_head(0), player.above_head(0), 130, flown)
            colour = theme.PLAYER_COLOURS[self._player.colour].colour
            canvas.draw_symbol(self._stall.hat, point, 1.4, colour, angle=stepped(-360 * flown, 30))

    def _player_pig(self, time: float, *, is_tossed: bool, has_landed: bool) -> Standing:
        """Return the player's pig, which watches the hat until it lands, and then celebrates."""
        if self.reduced_motion:
            pose = Pose(mood=Mood.HAPPY)
        elif self._wins_hat and not has_landed:
            pose = Pose(mood=Mood.AMAZED if is_tossed else Mood.KEEN, gaze=acts.UP)
        else:
            pose = looping(acts.TRIUMPH if self._rosettes_won else acts.CLAP, time)
        seat = replace(self._player, hat=self._stall.hat) if has_landed else self._player
        return Standing(seat, pose, _Layout.PLAYER_FEET)

    def _host_pig(self, time: float, *, is_tossed: bool) -> Standing:
        """Return the host's pig, which is left in a scarf once it has tossed its hat."""
        seat = replace(self._host, hat="scarf") if is_tossed else self._host
        pose = looping(acts.CLAP if self._rosettes_won else acts.WAVE, time)
        return Standing(seat, pose, _Layout.HOST_FEET, 0.85 * STANDING)

    def _draw_rosettes(self, canvas: Canvas, ceremony_time: float) -> None:
        """Draw the stall's rosettes. Those won in this game pop up large, one after another."""
        draw_board(canvas, _Layout.ROSETTE_BOARD, theme.PAPER)
        labels = rosette_goals(self._stall)
        if self._session.setup.advised and Rosette.WISE in labels:
            labels[Rosette.WISE] = say.owl_was_on()
        pictures = _Layout.ROSETTE_PICTURES.columns(len(labels), _Layout.ROSETTE_GAP)
        label_boxes = _Layout.ROSETTE_LABELS.columns(len(labels), _Layout.ROSETTE_GAP)
        for kind, picture, label_box in zip(labels, pictures, label_boxes, strict=True):
            pinned_at = _PINNED_AT[kind]
            is_pinned = kind in self._rosettes_won and ceremony_time > pinned_at
            if is_pinned:
                grown = overshoot(progress(ceremony_time, pinned_at, pinned_at + _PIN_SECONDS))
                zoom, colour = stepped(grown, 1 / 8), theme.INK
            else:
                zoom, colour = 0.7, theme.SOFT_INK
            is_won = is_pinned or kind in self._visit.had_before
            draw_rosette(canvas, picture.centre, height=124, kind=kind, is_won=is_won, zoom=zoom)
            canvas.text(labels[kind], label_box, theme.BODY, colour)

    def _draw_owl(self, canvas: Canvas) -> None:
        """Draw the owl with its advice, and what it makes of one of the player's choices."""
        canvas.panel(_Layout.OWL_PANEL, theme.CREAM, corner=24)
        canvas.draw_fitted("owl", _Layout.OWL.centre, 130)
        review = self._session.review()
        if not review:
            canvas.text(still_thinking(), _Layout.CHOICE, theme.LARGE, align=LEFT)
            return
        if not review.steps:
            canvas.text(self._stall.idea, _Layout.IDEA_ALONE, theme.HEADING, align=LEFT)
            return
        advice = closing_advice(self._stall, review)
        blue = theme.PLAYER_COLOURS["blue"].on_paper
        canvas.text(advice, _Layout.ADVICE, theme.BODY, blue, LEFT)
        choice = worth_thinking_about(review)
        if not choice:
            canvas.text(say.no_choices(), _Layout.CHOICE, theme.LARGE, align=LEFT)
            return
        is_slip = choice is costliest_slip(review)
        comment = say.one_choice(self._stall.rules, choice, is_slip)
        canvas.text(comment, _Layout.CHOICE_BESIDE_BEST_MOVE, theme.LARGE, align=LEFT)
        _draw_best_move(canvas, choice.best_move)

    def _wear_prize(self) -> None:
        """Give the player the stall's hat for every game, and the golden dice if they won them."""

        def with_prize(person: Seat) -> Seat:
            golden_dice = person.golden_dice or self._is_champion
            return replace(person, hat=self._stall.hat, golden_dice=golden_dice)

        self._players.change_for_good(self._player.id, with_prize)
        self._is_wearing_prize = True

    def _play_again(self) -> None:
        self._players.meet_newcomers()
        # The player is looked up afresh, because they may have put on the hat.
        player = self._players.get(self._player.id) or self._player
        self.context.go(Play(self._stall.setup(player), rematch=True))

    def _open_review(self) -> None:
        self.context.go(ShowReview(self._playback))


def _draw_golden_dice(canvas: Canvas, time: float, ceremony_time: float) -> None:
    """Draw two golden dice that pop up and hop in turn beside the champion."""
    grown = overshoot(progress(ceremony_time, _GOLDEN_DICE_AT, _GOLDEN_DICE_AT + _DICE_POP_SECONDS))
    zoom = stepped(grown, 1 / 6)
    spin = stepped(12 * wave(time, 0.5), 4)
    for i, (x, y) in enumerate(_Layout.GOLDEN_DICE):
        lift = 14 * hop((time + i / 2) % 1)
        draw_die(canvas, Die("gold"), face=5 + i, at=(x, y - lift), size=72, spin=spin, zoom=zoom)


def _draw_best_move(canvas: Canvas, move: int) -> None:
    """Draw the sign for holding or for rolling."""
    if move == HOLD:
        icon, colour = "hold-sign", theme.GREEN
    else:
        icon, colour = "roll-sign", theme.RED
    canvas.panel(_Layout.BEST_MOVE, colour, corner=20, drop=0)
    canvas.draw_fitted(icon, _Layout.BEST_MOVE.centre, 56, theme.CREAM)
