"""This module holds the screen that shows who won."""

from pig_game.engine.state import scores_in_play, seats_in_play
from pig_game.play.any_playback import AnyPlayback
from pig_game.play.awards import Award, awards
from pig_game.text.awards import Prize
from pig_game.text.language import _
from pig_game.text.together import who_won
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Play, ShowReview, TakeBack, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, stepped
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.results import layout
from pig_game.ui.scenes.results.podium import draw_podium
from pig_game.ui.scenes.results.today import draw_wins_today
from pig_game.ui.sprites.celebration import draw_celebration
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

# The awards wait this long for the review, which decides some of them.
_REVIEW_WAIT_SECONDS = 1.5
# With reduced motion the picture stays at this time, when all have landed and the winner cheers.
_FROZEN_TIME = 5.46


class Results(Scene):
    """This screen puts everyone on a podium, and offers a rematch and the review."""

    name = "results"

    def __init__(self, context: Context, playback: AnyPlayback) -> None:
        super().__init__(context)
        self.playback = playback
        self.session = playback.session
        self._wins_today = self.session.seating.wins_today()
        self._awards: list[Award] = []
        self._decide_awards()
        context.mixer.play("cheer", 0.6)

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE if self.reduced_motion else FrameRate.FULL

    def preload(self, canvas: Canvas) -> None:
        """Draw the podium with placeholder awards, since the real ones may come late."""
        placeholders = [Award(Prize.GOOD_SPORT)] * len(self._wins_today)
        self._draw_players(canvas, placeholders, _FROZEN_TIME)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.update(dt)
        self._decide_awards()

    def handle(self, press: Press) -> None:
        if press.is_a_tap and not self.playback.lockout.lets_through():
            return
        if press.action is Action.GO:
            self._play_again()
        elif press.action is Action.REVIEW:
            self._open_review()
        elif press.action is Action.ERASE:
            self._take_back()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.go(To.MENU)

    def draw(self, canvas: Canvas) -> None:
        time = _FROZEN_TIME if self.reduced_motion else self.time
        seats = self.session.setup.seats
        winners = [seats[seat].name for seat in self.session.game.state.winners]
        draw_celebration(canvas, layout.HORIZON, time, not self.reduced_motion)
        self._draw_players(canvas, self._awards, time)
        zoom = stepped(overshoot(progress(time, -0.15, 0.35)), 1 / 8)
        canvas.text(
            who_won(winners), layout.HEADING, theme.BANNER, theme.GOLD, outline=8, zoom=zoom
        )
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        controls: list[Control] = [
            self._again_button(),
            Button(
                "menu",
                layout.MENU,
                label=_("Menu"),
                on_press=self.back,
                colour=theme.PURPLE,
                shortcut="ESC",
                icon="home",
            ),
            Button(
                "review",
                layout.REVIEW,
                label=_("Review"),
                on_press=self._open_review,
                colour=theme.BLUE,
                shortcut="R",
                icon="owl-sign",
            ),
        ]
        if not self.session.why_no_take_back():
            controls.append(
                Button(
                    "take-back",
                    layout.TAKE_BACK,
                    label=_("Take back"),
                    on_press=self._take_back,
                    colour=theme.PALE_GREEN,
                    icon="erase",
                )
            )
        return controls

    def _again_button(self) -> Button:
        """Return the rematch button, which says to wait if it was pressed during the lockout."""
        must_wait = self.playback.lockout.ignored_a_press
        if must_wait:
            label, icon = _("Wait"), "hourglass"
        else:
            label, icon = _("Again!"), "again"
        return Button(
            "rematch",
            layout.AGAIN,
            label=label,
            on_press=self._play_again,
            colour=theme.RED,
            shortcut="SPACE",
            dim=must_wait,
            icon=icon,
        )

    def _draw_players(self, canvas: Canvas, shown_awards: list[Award], time: float) -> None:
        """Draw today's wins and the podium, for the players who are still at the table."""
        state, seats = self.session.game.state, self.session.setup.seats
        numbers = seats_in_play(state)
        wins_today = tuple((seats[number], self._wins_today[number]) for number in numbers)
        canvas.draw_cached(layout.wins_box(len(numbers)), draw_wins_today, wins_today)
        draw_podium(
            canvas,
            seats=[seats[number] for number in numbers],
            scores=scores_in_play(state),
            awards=shown_awards,
            time=time,
        )

    def _decide_awards(self) -> None:
        """Decide the awards when the review is ready, or when it has taken too long.

        They are decided only once, so that none changes hands on the podium.
        """
        if self._awards:
            return
        review = self.session.review()
        if review or self.time > _REVIEW_WAIT_SECONDS:
            self._awards = awards(self.session.game.log, review)

    def _play_again(self) -> None:
        self.context.go(Play(self.session.rematch(), rematch=True))

    def _open_review(self) -> None:
        self.context.go(ShowReview(self.playback))

    def _take_back(self) -> None:
        """Return to the table and undo the winning entry, or say why that cannot be done."""
        reason = self.session.why_no_take_back()
        if reason:
            self.context.refuse(reason)
        else:
            self.context.go(TakeBack(self.playback))
