"""After a game at a stall: the rosettes, the hat, and one choice to think about."""

from dataclasses import replace

from pig_game.engine.seats import Seat
from pig_game.fair.rosettes import PLAYER, Rosette, closing_advice, worth_thinking_about
from pig_game.fair.stalls import STALLS
from pig_game.household.players import Players
from pig_game.play.playback import Playback
from pig_game.play.stall_visit import StallVisit
from pig_game.strategy.plan import HOLD
from pig_game.text import fair as say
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
from pig_game.ui.scenes.fair.poster import asks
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

_HORIZON = 250
_HEADING = Box(100, 46, 1080, 90)
_STAGE = Box(24, 556, 560, 58)
_FEET, _HOSTS_FEET = (190, 562), (450, 562)
_ROSETTES, _OWL = Box(610, 160, 650, 226), Box(610, 398, 650, 218)
_REVIEW, _ONWARD, _AGAIN, _WEAR = Box(24, 636, 1232, 66).columns(4, 16)
# Seconds from when the rosettes are known.
_PINNED, _TOSSED, _WORN, _GOLD = (0.4, 0.9, 1.4), 2.0, 2.8, 3.4
_OVER = 60.0


class PrizeGiving(Scene):
    name = "results"

    def __init__(
        self, context: Context, playback: Playback, visit: StallVisit, players: Players
    ) -> None:
        super().__init__(context)
        self._playback, self._session = playback, playback.session
        self._visit, self._stall = visit, visit.stall
        self._players, (self._player, self._host) = players, playback.session.setup.seats
        self._won: list[Rosette] = []
        self._age = 0.0
        self._is_worn = False

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.IDLE if self.reduced_motion else FrameRate.FULL

    def update(self, dt: float) -> None:
        super().update(dt)
        self._playback.update(dt)
        if (won := self._session.rosettes_won()) is None:
            return
        self._won, before, self._age = won, self._age, self._age + dt
        cues = [(at, "bonus") for at, kind in zip(_PINNED, Rosette, strict=True) if kind in won]
        cues += [(_TOSSED, "boing"), (_WORN, "cheer")] * self._wins_the_hat
        for at, sound in cues + [(_GOLD, "fanfare")] * self._is_finale:
            if before <= at < self._age:
                self.context.mixer.play(sound, 0.7)

    def handle(self, press: Press) -> None:
        if press.is_a_tap and not self._playback.lockout.lets_through():
            return
        if press.action is Action.GO:
            self.back() if self._won else self._play_again()
        elif press.action is Action.REVIEW:
            self._review()
        else:
            super().handle(press)

    def back(self) -> None:
        self.context.go(VisitFair(self._player.id, STALLS.index(self._stall)))

    def draw(self, canvas: Canvas) -> None:
        time, age = (1.0, _OVER) if self.reduced_motion else (self.time, self._age)
        state = self._session.game.state
        draw_celebration(canvas, _HORIZON, time, bool(self._won) and not self.reduced_motion)
        if self._is_finale and not self.reduced_motion and age > _WORN:
            draw_fireworks(canvas, (age - _WORN) % 3)
        winner = self._session.setup.seats[state.current]
        heading = "Champion of the Fair!" if self._is_finale else wins(winner.name)
        canvas.text(heading, _HEADING, 72, theme.GOLD, outline=7)
        self._draw_pigs(canvas, time, age)
        self._draw_rosettes(canvas, age)
        self._draw_owl(canvas)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        waits, won = self._playback.lockout.bumped, bool(self._won)
        onward = Button(
            "fair",
            _ONWARD,
            label="The Fair",
            on_press=self.back,
            colour=theme.GREEN,
            shortcut="SPACE" if won else "ESC",
            dim=waits,
            icon="rosette",
        )
        again = Button(
            "rematch",
            _AGAIN,
            label="Again!",
            on_press=self._play_again,
            colour=theme.RED,
            shortcut="" if won else "SPACE",
            dim=waits,
            icon="again",
        )
        controls: list[Control] = [onward, again] if won else [again, onward]
        if self._wins_the_hat or self._is_finale:
            label, icon = ("Wearing it", "tick") if self._is_worn else ("Wear it", "star")
            controls.append(
                Button(
                    "wear",
                    _WEAR,
                    label=label,
                    on_press=self._wear,
                    colour=theme.GOLD,
                    icon=icon,
                    icon_colour=theme.WHITE,
                )
            )
        return [
            *controls,
            Button(
                "review",
                _REVIEW,
                label="Review",
                on_press=self._review,
                colour=theme.BLUE,
                shortcut="R",
                icon="owl-sign",
            ),
        ]

    @property
    def _wins_the_hat(self) -> bool:
        return bool(self._won) and not self._visit.had_before

    @property
    def _is_finale(self) -> bool:
        return self._stall is STALLS[-1] and Rosette.WIN in self._won

    def _draw_pigs(self, canvas: Canvas, time: float, age: float) -> None:
        canvas.panel(_STAGE, theme.WOOD, 14)
        scores, hat = self._session.game.state.scores, self._stall.hat
        tossed, worn = (self._wins_the_hat and age > moment for moment in (_TOSSED, _WORN))
        player = replace(self._player, hat=hat) if worn else self._player
        host = replace(self._host, hat="scarf") if tossed else self._host
        beat = stepped(time, 1 / 30)
        pose = looping(acts.TRIUMPH if self._won else acts.CLAP, beat)
        if self._wins_the_hat and not worn:
            pose = Pose(mood=Mood.AMAZED if tossed else Mood.KEEN, gaze=acts.UP)
        pigs = (
            Standing(player, Pose(mood=Mood.HAPPY) if self.reduced_motion else pose, _FEET),
            Standing(
                host,
                looping(acts.CLAP if self._won else acts.WAVE, beat),
                _HOSTS_FEET,
                0.85 * STANDING,
            ),
        )
        for pig, feet, score in zip(pigs, (_FEET, _HOSTS_FEET), scores, strict=True):
            pig.draw(canvas)
            canvas.text(
                str(score),
                around((feet[0], _STAGE.centre[1] + 3), 150, 48),
                38,
                theme.WHITE,
                outline=3.5,
            )
        if tossed and not worn:
            t = progress(age, _TOSSED, _WORN)
            at = arc(pigs[1].above_head(0), pigs[0].above_head(0), 130, t)
            canvas.draw_symbol(
                hat,
                at,
                1.4,
                theme.PLAYER_COLOURS[player.colour].colour,
                angle=stepped(-360 * t, 30),
            )
        if self._is_finale and age > _GOLD:
            zoom = stepped(overshoot(progress(age, _GOLD, _GOLD + 0.4)), 1 / 6)
            for number, (x, face) in enumerate(((56, 5), (326, 6))):
                y = 290 - 14 * hop((time + number / 2) % 1)
                draw_die(
                    canvas, Die("gold"), face, (x, y), 72, stepped(12 * wave(time, 0.5), 4), zoom
                )

    def _draw_rosettes(self, canvas: Canvas, age: float) -> None:
        draw_board(canvas, _ROSETTES, theme.PAPER)
        cells, had = (
            _ROSETTES.inset(20, 18).columns(3, 8),
            self._visit.had_before,
        )
        for (kind, words), cell, pinned in zip(
            asks(self._stall).items(), cells, _PINNED, strict=True
        ):
            label, picture = cell.cut_bottom(56)
            fresh = kind in self._won and age > pinned
            zoom = stepped(overshoot(progress(age, pinned, pinned + 0.3)), 1 / 8) if fresh else 0.7
            draw_rosette(canvas, picture.centre, 124, kind, fresh or kind in had, zoom)
            helped = kind is Rosette.WISE and self._session.setup.advised
            canvas.text(
                say.owl_was_on() if helped else words,
                label,
                21,
                theme.INK if fresh else theme.SOFT_INK,
            )

    def _draw_owl(self, canvas: Canvas) -> None:
        canvas.panel(_OWL, theme.CREAM, 24)
        owl, rest = _OWL.inset(18, 14).cut_left(104, 10)
        canvas.draw_fitted("owl", owl.centre, 130)
        idea, choice = rest.cut_bottom(58, 4)
        if not (review := self._session.review()):
            canvas.text(still_thinking(), choice, 22, align=LEFT)
            return
        canvas.text(
            closing_advice(self._stall, review),
            idea,
            22,
            theme.PLAYER_COLOURS["blue"].on_paper,
            LEFT,
        )
        if judged := worth_thinking_about(review):
            sign, words = choice.cut_right(90, 8)
            is_slip = judged is review.verdicts[PLAYER].costliest
            canvas.text(say.one_choice(self._stall.rules, judged, is_slip), words, 23, align=LEFT)
            holds = judged.best_move == HOLD
            canvas.panel(
                around(sign.centre, 84, 84), theme.GREEN if holds else theme.RED, 20, drop=0
            )
            canvas.draw_fitted("hold-sign" if holds else "roll-sign", sign.centre, 56, theme.CREAM)
        else:
            canvas.text(say.no_choices(), choice, 22, align=LEFT)

    def _wear(self) -> None:
        def dressed(person: Seat) -> Seat:
            golden = person.golden_dice or self._is_finale
            return replace(person, hat=self._stall.hat, golden_dice=golden)

        self._players.change_for_good(self._player.id, dressed)
        self._is_worn = True

    def _play_again(self) -> None:
        self._players.meet_newcomers()
        player = self._players.get(self._player.id) or self._player
        self.context.go(Play(self._stall.setup(player), rematch=True))

    def _review(self) -> None:
        self.context.go(ShowReview(self._playback))
