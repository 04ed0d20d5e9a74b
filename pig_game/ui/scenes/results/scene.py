"""Who won, how the race went, and the awards."""

from collections.abc import Callable

from pig_game.engine.feats import race
from pig_game.play.awards import Award, awards
from pig_game.play.pace import LONG_AGO
from pig_game.play.playback import Playback
from pig_game.text.table import wins
from pig_game.ui import theme
from pig_game.ui.input.presses import ACTIVATE, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Play, ShowReview, TakeBack, To
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import overshoot, share
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.results.award_cards import PER_PAGE, draw_awards
from pig_game.ui.scenes.results.podium import draw_podium
from pig_game.ui.sprites.chart import Chart
from pig_game.ui.sprites.confetti import draw_confetti
from pig_game.ui.sprites.scenery import draw_scenery
from pig_game.ui.sprites.winner import DANCE
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_HEADING = Box(24, 14, 616, 112)
_RACE = Box(658, 28, 600, 316)
_AWARDS = Box(658, 358, 600, 238)
_BUTTONS = Box(214, 622, 852, 70)
_TAKE_BACK, _MORE = Box(24, 636, 172, 44), Box(1084, 636, 174, 44)
# The awards wait this long for the review, which decides two of them.
_PATIENCE = 1.5
_PAGE_SECONDS = 6.0


class Results(Scene):
    name = "results"

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self.playback, self.session = playback, playback.session
        setup = self.session.setup
        marks = {0.0: "0", setup.rules.target: str(setup.rules.target)}
        area = _RACE.inset(14, 10).cut_top(36)[1]
        self._chart = Chart(area, setup.seats, race(self.session.game.log), marks, "round by round")
        self._awards: list[Award] = []
        self._reviewed = False
        self._page, self._page_time = 0, 0.0

    @property
    def moving(self) -> bool:
        return self.time < DANCE + 1 and not self.still

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.update(dt)
        if not self._reviewed:
            review = self.session.review()
            self._reviewed = review is not None
            if review or (self.time > _PATIENCE and not self._awards):
                self._awards = awards(self.session.game.log, review)
        self._page_time += dt
        if self._page_time > _PAGE_SECONDS and not self.still:
            self._turn_page()

    def handle(self, press: Press) -> None:
        # Whatever was rolling a moment ago must not skip the results.
        if press.action in (*ACTIVATE, Action.CLICK) and not press.repeated:
            self.playback.gate.press()
            if not self.playback.gate.is_open:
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
        time = LONG_AGO if self.still else max(0, self.time - theme.TRANSITION)
        state, seats = self.session.game.state, self.session.setup.seats
        draw_scenery(canvas, 372, theme.SUNSET)
        draw_confetti(canvas, canvas.whole.cut_left(_RACE.x - canvas.whole.x - 24)[0], time + 0.6)
        zoom = overshoot(share(time, -0.3, 0.3))
        winner = wins(seats[state.current].name)
        canvas.text(winner, _HEADING, 84, theme.WHITE, outline=8, zoom=zoom)
        draw_podium(canvas, seats, state.scores, time)
        canvas.panel(_RACE)
        canvas.text("The race", _RACE.inset(24, 12).cut_top(34)[0], 26, align=LEFT)
        self._chart.draw(canvas, share(time, 0.2, 1.4))
        first = self._page % self._pages * PER_PAGE
        draw_awards(canvas, _AWARDS, self._awards[first : first + PER_PAGE], seats)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        def small(key: str, box: Box, label: str, on_press: Callable[[], None]) -> Button:
            return Button(key, box, label, on_press, theme.PALE_GREEN)

        gate = self.playback.gate
        rematch, rest = _BUTTONS.cut_left(312, 16)
        review, menu = rest.columns(2, 16)
        label, icon = ("Wait", "hourglass") if gate.bumped else ("Rematch", "")
        controls: list[Control] = [
            Button(
                "rematch", rematch, label, self._rematch, theme.RED, "SPACE", not gate.is_open, icon
            ),
            Button("review", review, "Review", self._review, theme.BLUE, "R"),
            Button("menu", menu, "Menu", self.back, theme.PURPLE, "ESC"),
        ]
        if self._pages > 1:
            more = f"Awards {self._page % self._pages + 1} of {self._pages}"
            controls.append(small("more", _MORE, more, self._turn_page))
        if self.playback.view.can_take_back:
            controls.append(small("take back", _TAKE_BACK, "Take it back", self._take_back))
        return controls

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._awards) // PER_PAGE))

    def _turn_page(self) -> None:
        self._page, self._page_time = self._page + 1, 0.0

    def _rematch(self) -> None:
        self.context.go(Play(self.session.setup.rematch(), rematch=True))

    def _review(self) -> None:
        self.context.go(ShowReview(self.playback))

    def _take_back(self) -> None:
        if reason := self.session.why_no_take_back():
            self.context.refuse(reason)
        else:
            self.context.go(TakeBack(self.playback))
