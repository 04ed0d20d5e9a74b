"""This module holds the screen that follows a game at a stall."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import (
    PLAYER,
    Rosette,
    closing_advice,
    costliest_slip,
    worth_thinking_about,
)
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
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, stepped
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.fair.ceremony import HAT_LANDS_AT, PINNED_AT, Ceremony, draw_pigs
from pig_game.ui.scenes.fair.layout import Prizes
from pig_game.ui.scenes.fair.poster import rosette_goals
from pig_game.ui.sprites.celebration import draw_celebration, draw_fenced_crowd
from pig_game.ui.sprites.confetti import draw_fireworks
from pig_game.ui.sprites.crowd import CrowdMood
from pig_game.ui.sprites.fairground import draw_fairground
from pig_game.ui.sprites.rosettes import draw_rosette
from pig_game.ui.sprites.signs import draw_board
from pig_game.ui.sprites.stall_looks import STALL_LOOKS, draw_awning
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_ALL_OVER_AT = 60.0
_PIN_SECONDS = 0.3
_FIREWORKS_LOOP_SECONDS = 3
_FROZEN_TIME = 1.0  # With reduced motion, the scenery and the pigs stay as they are at this time.


class PrizeGiving(Scene):
    """This screen hands out the rosettes and the hat, and gives one choice to think about."""

    name = "results"

    def __init__(
        self, context: Context, playback: Playback, visit: StallVisit, players: Players
    ) -> None:
        super().__init__(context)
        self._playback = playback
        self._session = playback.session
        self._stall = visit.stall
        self._players = players
        self._player, host = self._session.setup.seats
        state = self._session.game.state
        self._ceremony = Ceremony(
            stall=visit.stall,
            player=self._player,
            host=host,
            scores=state.scores,
            player_won=state.winner == PLAYER,
            had_before=tuple(visit.had_before),
        )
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
        self._ceremony = replace(self._ceremony, rosettes=tuple(rosettes_won))
        previous_time = self._ceremony_time
        self._ceremony_time += dt
        for due_at, sound in self._ceremony.sounds():
            if previous_time <= due_at < self._ceremony_time:
                self.context.mixer.play(sound, 0.7)

    def handle(self, press: Press) -> None:
        if press.is_a_tap and not self._playback.lockout.lets_through():
            return
        if press.action is Action.GO and self._ceremony.rosettes:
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
        self._draw_background(canvas, time, ceremony_time)
        draw_pigs(canvas, self._ceremony, time, ceremony_time)
        self._draw_rosettes(canvas, ceremony_time)
        self._draw_owl(canvas)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        # The first button has the focus, and it is the one that Space presses.
        if self._ceremony.rosettes:
            buttons = [self._fair_button("SPACE"), self._again_button("")]
        else:
            buttons = [self._again_button("SPACE"), self._fair_button("ESC")]
        if self._ceremony.wins_hat or self._ceremony.is_champion:
            buttons.append(self._wear_button())
        review = Button(
            "review",
            Prizes.REVIEW,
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
            Prizes.FAIR,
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
            Prizes.AGAIN,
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
            Prizes.WEAR,
            label=label,
            on_press=self._wear_prize,
            colour=theme.GOLD,
            icon=icon,
            icon_colour=theme.WHITE,
        )

    def _draw_background(self, canvas: Canvas, time: float, ceremony_time: float) -> None:
        """Draw the scenery and the heading. Only the player's win is celebrated."""
        ceremony = self._ceremony
        if not ceremony.player_won:
            look = STALL_LOOKS[self._stall.key]
            draw_fairground(canvas, Prizes.HORIZON, time, look.light)
            draw_fenced_crowd(canvas, Prizes.HORIZON, time, CrowdMood())
            draw_awning(canvas, look)
            heading = say.wins_this_time(ceremony.host.name)
            canvas.text(heading, Prizes.HEADING, theme.HUGE, theme.WHITE, outline=5)
            return
        is_lively = not self.reduced_motion
        draw_celebration(canvas, Prizes.HORIZON, time, is_lively)
        if ceremony.is_champion and is_lively and ceremony_time > HAT_LANDS_AT:
            draw_fireworks(canvas, (ceremony_time - HAT_LANDS_AT) % _FIREWORKS_LOOP_SECONDS)
        heading = _("Champion of the Fair!") if ceremony.is_champion else wins(self._player.name)
        canvas.text(heading, Prizes.HEADING, theme.BANNER, theme.GOLD, outline=7)

    def _draw_rosettes(self, canvas: Canvas, ceremony_time: float) -> None:
        """Draw a card for each rosette. Those won in this game pop up large, one after another."""
        draw_board(canvas, Prizes.ROSETTE_BOARD)
        labels = rosette_goals(self._stall)
        if self._session.setup.advised and Rosette.WISE in labels:
            labels[Rosette.WISE] = say.owl_was_on()
        for kind, card in zip(labels, Prizes.ROSETTE_CARDS, strict=True):
            pinned_at = PINNED_AT[kind]
            is_pinned = kind in self._ceremony.rosettes and ceremony_time > pinned_at
            if is_pinned:
                grown = overshoot(progress(ceremony_time, pinned_at, pinned_at + _PIN_SECONDS))
                zoom, colour = stepped(grown, 1 / 8), theme.INK
            else:
                zoom, colour = 0.7, theme.SOFT_INK
            is_won = is_pinned or kind in self._ceremony.had_before
            label, picture = Prizes.label_and_picture(card)
            canvas.paper(card)
            draw_rosette(canvas, picture.centre, height=116, kind=kind, is_won=is_won, zoom=zoom)
            canvas.text(labels[kind], label, theme.BODY, colour)
            if is_won and kind not in self._ceremony.rosettes:
                # Translators: This is under a rosette that the player won in an earlier game.
                canvas.text(_("Won before"), Prizes.caption(picture), theme.SMALL, theme.SOFT_INK)

    def _draw_owl(self, canvas: Canvas) -> None:
        """Draw the owl with its advice, and what it makes of one of the player's choices."""
        canvas.panel(Prizes.OWL_PANEL, theme.CREAM, corner=24)
        canvas.draw_fitted("owl", Prizes.OWL.centre, 130)
        review = self._session.review()
        if not review:
            canvas.text(still_thinking(), Prizes.CHOICE, theme.LARGE, align=LEFT)
            return
        if not review.exact:
            canvas.text(self._stall.idea, Prizes.OWLS_WORDS, theme.HEADING, align=LEFT)
            return
        advice = closing_advice(self._stall, review)
        blue = theme.PLAYER_COLOURS["blue"].on_paper
        canvas.text(advice, Prizes.ADVICE, theme.BODY, blue, LEFT)
        choice = worth_thinking_about(review)
        if not choice:
            canvas.text(say.no_choices(), Prizes.CHOICE, theme.LARGE, align=LEFT)
            return
        is_slip = choice is costliest_slip(review)
        comment = say.one_choice(self._stall.rules, choice, is_slip)
        canvas.text(comment, Prizes.CHOICE_BESIDE_BEST_MOVE, theme.LARGE, align=LEFT)
        _draw_best_move(canvas, choice.best_move)

    def _wear_prize(self) -> None:
        """Give the player the stall's hat for every game, and the golden dice if they won them."""

        def with_prize(person: Seat) -> Seat:
            golden_dice = person.golden_dice or self._ceremony.is_champion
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


def _draw_best_move(canvas: Canvas, move: int) -> None:
    """Draw the sign for holding or for rolling."""
    if move == HOLD:
        icon, colour = "hold-sign", theme.GREEN
    else:
        icon, colour = "roll-sign", theme.RED
    canvas.panel(Prizes.BEST_MOVE, colour, corner=20, drop=0)
    canvas.draw_fitted(icon, Prizes.BEST_MOVE.centre, 56, theme.CREAM)
