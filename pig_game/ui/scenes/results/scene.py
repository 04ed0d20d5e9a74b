"""Who won, with everyone on stage."""

from pig_game.engine.state import present, scores_in_play
from pig_game.play.awards import Award, awards
from pig_game.play.playback import Playback
from pig_game.text.awards import Prize
from pig_game.text.table import wins
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Play, ShowReview, TakeBack, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, progress, stepped
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.results.podium import draw_podium
from pig_game.ui.scenes.results.today import draw_wins_today, wins_box
from pig_game.ui.sprites.celebration import draw_celebration
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_HORIZON = 300
_HEADING = Box(250, 44, 780, 104)
_BUTTONS = Box(184, 638, 912, 66)
_TAKE_BACK = Box(16, 646, 156, 50)
# The awards wait this long for the review, which decides some of them.
_PATIENCE = 1.5
# With reduced motion, a time at which everyone has landed and the winner's arms are up.
_STANDING_STILL = 5.46


class Results(Scene):
    name = "results"

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self.playback, self.session = playback, playback.session
        self._wins = self.session.wins_today()
        self._awards: list[Award] = []
        self._give_awards()
        context.mixer.play("cheer", 0.6)

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE if self.reduced_motion else FrameRate.FULL

    def preload(self, canvas: Canvas) -> None:
        """The awards may come late."""
        self._draw_podium(canvas, [Award(Prize.GOOD_SPORT)] * len(self._wins), _STANDING_STILL)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.update(dt)
        self._give_awards()

    def handle(self, press: Press) -> None:
        if press.is_a_tap and not self.playback.lockout.lets_through():
            return
        if press.action is Action.GO:
            self._rematch()
        elif press.action is Action.REVIEW:
            self._review()
        elif press.action is Action.ERASE:
            self._take_back()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.go(To.MENU)

    def draw(self, canvas: Canvas) -> None:
        time = _STANDING_STILL if self.reduced_motion else self.time
        state, seats = self.session.game.state, self.session.setup.seats
        draw_celebration(canvas, _HORIZON, time, not self.reduced_motion)
        zoom = stepped(overshoot(progress(time, -0.15, 0.35)), 1 / 8)
        canvas.text(wins(seats[state.current].name), _HEADING, 84, theme.GOLD, outline=8, zoom=zoom)
        self._draw_podium(canvas, self._awards, time)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        lockout = self.playback.lockout
        review, rest = _BUTTONS.cut_left(272, 22)
        menu, again = rest.cut_right(272, 22)
        label, icon = ("Wait", "hourglass") if lockout.bumped else ("Again!", "again")
        controls: list[Control] = [
            Button(
                "rematch",
                again,
                label=label,
                on_press=self._rematch,
                colour=theme.RED,
                shortcut="SPACE",
                dim=lockout.bumped,
                icon=icon,
            ),
            Button(
                "menu",
                menu,
                label="Menu",
                on_press=self.back,
                colour=theme.PURPLE,
                shortcut="ESC",
                icon="home",
            ),
            Button(
                "review",
                review,
                label="Review",
                on_press=self._review,
                colour=theme.BLUE,
                shortcut="R",
                icon="owl-sign",
            ),
        ]
        if not self.session.why_no_take_back():
            controls.append(
                Button(
                    "take-back",
                    _TAKE_BACK,
                    label="Take back",
                    on_press=self._take_back,
                    colour=theme.PALE_GREEN,
                    icon="erase",
                )
            )
        return controls

    def _draw_podium(self, canvas: Canvas, given: list[Award], time: float) -> None:
        """For those who are still at the table."""
        state, seats = self.session.game.state, self.session.setup.seats
        here = present(state)
        tallied = tuple((seats[seat], self._wins[seat]) for seat in here)
        canvas.draw_cached(wins_box(len(here)), draw_wins_today, tallied)
        draw_podium(canvas, [seats[seat] for seat in here], scores_in_play(state), given, time)

    def _give_awards(self) -> None:
        """Once and for all, so that none changes hands on stage."""
        if not self._awards and ((review := self.session.review()) or self.time > _PATIENCE):
            self._awards = awards(self.session.game.log, review)

    def _rematch(self) -> None:
        self.context.go(Play(self.session.rematch(), rematch=True))

    def _review(self) -> None:
        self.context.go(ShowReview(self.playback))

    def _take_back(self) -> None:
        if reason := self.session.why_no_take_back():
            self.context.refuse(reason)
        else:
            self.context.go(TakeBack(self.playback))
