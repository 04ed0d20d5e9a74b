"""The table, where the game is played."""

from dataclasses import replace

from pig_game.engine.events import Wiped
from pig_game.play.game_length import GameLength
from pig_game.play.pace import LONG_AGO, Phase
from pig_game.play.playback import Playback
from pig_game.play.view import View
from pig_game.storage.preferences import COACH_LEVELS
from pig_game.ui import theme
from pig_game.ui.input.presses import SIDEWAYS, UP_AND_DOWN, Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.routes import Explain, Pause, ShowResults
from pig_game.ui.navigation.scene import Scene
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import share, wave
from pig_game.ui.scenes.table.cards import draw_cards
from pig_game.ui.scenes.table.coach import draw_coach
from pig_game.ui.scenes.table.moves import move_controls
from pig_game.ui.scenes.table.score_pad import draw_score_pad
from pig_game.ui.scenes.table.soundtrack import Soundtrack
from pig_game.ui.scenes.table.track import Track
from pig_game.ui.scenes.table.tray import draw_tray
from pig_game.ui.sprites.confetti import draw_confetti
from pig_game.ui.sprites.scenery import draw_scenery
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_TITLE = Box(390, 4, 500, 42)
_REMINDERS = Box(22, 606, 308, 106)
_CHIPS = Box(977, 664, 297, 38)
_SETTLES = 2.0
_SHAKE = (0.6, 9.0)  # seconds, stage units
# At instant speed computer players move every frame. Showing it all would be a strobe.
_GLIMPSE = 0.4


class Table(Scene):
    name = "table"
    shows_mute = True

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self.playback = playback
        setup = playback.session.setup
        self._track = Track(len(setup.seats), setup.rules.target)
        self._soundtrack = Soundtrack(context.mixer)
        self._glimpse: tuple[float, View] | None = None
        self._length: GameLength | None = None if playback.session.game.log else GameLength()

    @property
    def view(self) -> View:
        view = self._glimpse[1] if self._glimpse else self.playback.view
        return replace(view, age=LONG_AGO, turn_age=LONG_AGO) if self.still else view

    @property
    def moving(self) -> bool:
        view = self.playback.view
        waiting = view.ready or view.question
        return not waiting or min(view.age, view.turn_age) < _SETTLES

    @property
    def text_box(self) -> None:
        return None

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.speed = self.context.settings.speed.value
        self.playback.update(dt)
        self._keep_up()
        setup = self.playback.session.setup
        if self._length and (warning := self._length.warning(setup.rules, len(setup.seats))):
            self.context.notices.add(warning)
            self._length = None
        if self.playback.view.phase is Phase.OVER:
            self.context.go(ShowResults(self.playback))

    def handle(self, press: Press) -> None:
        playback, view = self.playback, self.playback.view
        # A pad has no digits, so it steers a focus along the buttons for them.
        steering = press.by_pad and self._has_keypad(view)
        match press.action:
            case Action.BACK | Action.PAUSE:
                self.back()
            case Action.CLICK | Action.SCROLL:
                self.focus.handle(press, self.controls())
            case Action.CONFIRM | Action.LEFT | Action.RIGHT if steering:
                self.focus.handle(press, self._keypad())
            case Action.GO | Action.CONFIRM:
                playback.roll()
            case Action.ENTER | Action.HOLD:
                playback.hold()
            case Action.LEFT | Action.RIGHT:
                playback.pick(view.dice + SIDEWAYS[press.action])
            case Action.UP | Action.DOWN:
                playback.pick(view.dice - UP_AND_DOWN[press.action] * (1 if steering else 10))
            case Action.DIGIT:
                playback.type(press.amount)
            case Action.ERASE:
                playback.take_back()
            case Action.COACH:
                self._next_coach()
            case Action.HELP:
                self.context.go(Explain(view.setup.rules))
        self._keep_up()

    def back(self) -> None:
        self.context.go(Pause(self.playback))

    def draw(self, canvas: Canvas) -> None:
        view, coach = self.view, self.context.settings.coach.value
        draw_scenery(canvas, 126)
        canvas.text(view.setup.title, _TITLE, theme.HEADING, theme.WHITE, outline=4)
        canvas.shake = _shake(view)
        self._track.draw(canvas, view)
        draw_cards(canvas, view, self.time)
        corner = draw_score_pad(canvas, view, coach != "off")
        if coach != "off":
            draw_coach(
                canvas, view, corner, self.playback.session.forecast.result, coach == "advice"
            )
        draw_tray(canvas, view, self.still)
        for control in self.controls():
            control.draw(canvas, self.focus)
        if self.context.by_pad and self._has_keypad(view):
            self.focus.draw_ring(canvas, self._keypad())
        if view.phase is Phase.WINNING:
            draw_confetti(canvas, canvas.whole, view.age + 1)

    def controls(self) -> list[Control]:
        muted, coaching = self.context.settings.muted, self.context.settings.coach.value != "off"
        coach, rest = _CHIPS.cut_left(90, 4)
        pause, mute = rest.cut_right(109, 4)
        lit = {False: theme.PALE_GREEN, True: theme.GOLD}
        muting = "Muted" if muted.value else "Mute"
        return [
            *move_controls(self.view, self.playback),
            Button("coach", coach, "Coach", self._next_coach, lit[coaching], "C"),
            Button("mute", mute, muting, muted.flip, lit[muted.value], "M"),
            Button("pause", pause, "Pause", self.back, theme.PALE_GREEN, "ESC"),
        ]

    def _keep_up(self) -> None:
        view, events = self.playback.view, self.playback.newly_shown()
        if not (self.playback.speed == "instant" and view.seat.bot):
            self._glimpse = None
        elif not self._glimpse or self.time > self._glimpse[0] + _GLIMPSE:
            self._glimpse = self.time, view
        elif view.state.winner is None:
            return
        self._soundtrack.follow(view, events)

    def _has_keypad(self, view: View) -> bool:
        return bool(view.question) or view.takes_faces

    def _keypad(self) -> list[Control]:
        return [c for c in move_controls(self.view, self.playback) if c.key != "dice"]

    def _next_coach(self) -> None:
        level = COACH_LEVELS.index(self.context.settings.coach.value) + 1
        self.context.settings.coach.set(COACH_LEVELS[level % len(COACH_LEVELS)])


def _shake(view: View) -> tuple[float, float]:
    seconds, reach = _SHAKE
    if not isinstance(view.moment, Wiped):
        return 0, 0
    reach = reach * (1 - share(view.age, 0, seconds))
    return reach * wave(view.age, 9), reach / 2 * wave(view.age, 7)
