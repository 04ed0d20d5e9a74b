"""The Pig Lab: three experiments on the rules that are chosen on the title screen."""

from functools import partial

import numpy as np

from pig_game.engine.variants import Variant
from pig_game.lab.contest import HOLD_AT, STOP_AFTER, Contest, Plan
from pig_game.lab.due import Due
from pig_game.lab.holding import Holding, exact_means
from pig_game.lab.runs import GOALS, Run
from pig_game.play.job import Job
from pig_game.strategy.bots import EXPERT
from pig_game.strategy.endless import why_endless
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.text import lab as say
from pig_game.text.names import bot_name
from pig_game.text.rules import might_never_end
from pig_game.text.table import thinking
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.lab.contest import COLOURS, draw_contest, plan_controls
from pig_game.ui.scenes.lab.due import draw_due
from pig_game.ui.scenes.lab.holding import SLIDER, Slider, draw_holding
from pig_game.ui.scenes.lab.panes import LEFT_PANE, RIGHT_PANE
from pig_game.ui.sprites.fairground import draw_fairground
from pig_game.ui.sprites.signs import draw_board, draw_number
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_BACK, _TITLE, _TABS = Box(18, 10, 58, 58), Box(84, 8, 262, 62), Box(354, 10, 908, 58)
_OWL, _BUBBLE = (76, 170), Box(134, 98, 1106, 70)
_RESTART, _PROGRESS, _RUN = Box(24, 640, 250, 64), Box(292, 644, 596, 56), Box(906, 638, 350, 66)
_DUE_GUESSES = (
    ("rising", "It goes up"),
    ("level", "It stays the same"),
    ("falling", "It goes down"),
)
_QUESTIONS = {"due": say.guess_due(), "hold": say.guess_hold(), "plans": say.guess_plan()}


class Lab(Page):
    name = "lab"
    arrows_go_by_sight = True

    def __init__(self, context: Context, variant: Variant) -> None:
        super().__init__(context)
        self._title, self._rules = variant.title, variant.rules
        self._rng = np.random.default_rng(context.rng.getrandbits(64))
        self._plans = (Plan(HOLD_AT, 20), Plan(STOP_AFTER, 4))
        numbers = Holding(self._rules, self._rng).numbers
        self._hold_at = numbers[len(numbers) // 4 - 1]
        self._exact = Job(lambda cancelled: (exact_means(self._rules, numbers, cancelled),))
        self._solving: Job[Forecast] | None = None
        self._open("due")

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.FULL if self.run.is_going else FrameRate.IDLE

    def update(self, dt: float) -> None:
        super().update(dt)
        experiment = self.run.experiment
        if isinstance(experiment, Holding) and (exact := self._exact.result):
            experiment.exact = exact[0]
        if self._waits_for_the_solver:
            return
        was_going = self.run.is_going
        if self.run.update(dt):
            self.context.mixer.play("knock", 0.5)
        if was_going and self._has_finding:
            self.context.mixer.play("hoot", 0.7)

    def handle(self, press: Press) -> None:
        if press.action in (Action.GO, Action.PAUSE) and (self._guess or self._tab == "hold"):
            self._go()
        else:
            super().handle(press)

    def close(self) -> None:
        self._exact.cancel()
        if self._solving:
            self._solving.cancel()

    def draw(self, canvas: Canvas) -> None:
        draw_fairground(canvas, 150)
        flask, title = _TITLE.cut_left(52, 4)
        canvas.draw_fitted("flask", flask.centre, 54)
        canvas.text(self._title, title, 36, theme.WHITE, LEFT, outline=3.5)
        draw_board(canvas, self.SHEET.inset(-12))
        canvas.draw_symbol("owl", _OWL, 0.8)
        canvas.panel(
            _BUBBLE,
            theme.PALE_GOLD if self._has_finding else theme.PAPER,
            20,
            theme.THIN_LINE,
            drop=0,
        )
        canvas.text(self._owl_says(), _BUBBLE.inset(18, 5), 26, align=LEFT)
        canvas.paper(LEFT_PANE)
        canvas.paper(RIGHT_PANE)
        experiment = self.run.experiment
        if isinstance(experiment, Due):
            draw_due(canvas, self.run, experiment)
        elif isinstance(experiment, Holding):
            draw_holding(canvas, self.run, experiment, self._hold_at)
        else:
            draw_contest(canvas, self.run, experiment, 0 if self.reduced_motion else self.time)
        if self._guess:
            self._draw_progress(canvas)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        tabs = {
            "due": ("splat", say.is_it_due(self._rules)),
            "hold": ("hold-sign", "When should I hold?"),
            "plans": ("finish", "Whose plan wins?"),
        }
        controls = self._buttons()
        if isinstance(holding := self.run.experiment, Holding):
            controls.append(Slider("hold-at", SLIDER, holding.numbers, self._hold_at, self._slide))
        elif self._tab == "plans":
            controls += plan_controls(self._plans, self._change_plan)
        for (tab, (sign, label)), box in zip(tabs.items(), _TABS.columns(3, 10), strict=True):
            colour = theme.GOLD if tab == self._tab else theme.CREAM
            controls.append(
                Button(
                    f"experiment-{tab}",
                    box,
                    label=label,
                    on_press=partial(self._open, tab),
                    colour=colour,
                    icon=sign,
                    icon_colour=theme.PINK,
                )
            )
        return [
            *controls,
            Button("back", _BACK, label="", on_press=self.back, icon="left", is_round=True),
        ]

    @property
    def _has_finding(self) -> bool:
        enough = GOALS[1] if self._tab == "plans" else GOALS[2]
        return self.run.experiment.trials >= enough and not self.run.is_going

    @property
    def _needs_the_solver(self) -> bool:
        return self._tab == "plans" and any(plan.kind == EXPERT for plan in self._plans)

    @property
    def _waits_for_the_solver(self) -> bool:
        return bool(self._needs_the_solver and self._solving and not self._solving.result)

    def _buttons(self) -> list[Control]:
        run = self.run
        if self._guess:
            label, icon = (
                ("Stop", "pause-sign")
                if run.is_going
                else (f"Try {run.next_goal or 0:,}", "roll-sign")
            )
            go = Button(
                "stop" if run.is_going else "run",
                _RUN,
                label=label,
                on_press=self._go,
                colour=theme.RED,
                shortcut="SPACE",
                icon=icon,
            )
            restart = Button(
                "restart",
                _RESTART,
                label="Start again",
                on_press=partial(self._open, self._tab),
                icon="again",
            )
            return [go, restart] if run.is_going or run.next_goal else [restart]
        if self._tab == "hold":
            label = f"I guess {self._hold_at}"
            return [
                Button(
                    "run",
                    _RUN,
                    label=label,
                    on_press=self._go,
                    colour=theme.RED,
                    shortcut="SPACE",
                    icon="tick",
                )
            ]
        if self._tab == "due":
            choices = [(sign, words, theme.CREAM) for sign, words in _DUE_GUESSES]
        else:
            one, other = (
                ("cup", plan.name, theme.PLAYER_COLOURS[c].colour)
                for plan, c in zip(self._plans, COLOURS, strict=True)
            )
            choices = [one, ("scales", "About the same", theme.CREAM), other]
        return [
            Button(
                f"guess-{number}",
                box,
                label=words,
                on_press=partial(self._start, words),
                colour=colour,
                icon=sign,
            )
            for number, ((sign, words, colour), box) in enumerate(
                zip(choices, self.FOOT.columns(3, 16), strict=True)
            )
        ]

    def _owl_says(self) -> str:
        run = self.run
        if not self._guess:
            return _QUESTIONS[self._tab]
        if self._has_finding:
            return run.experiment.finding
        if run.is_going and self._waits_for_the_solver:
            return thinking(bot_name(EXPERT))
        if run.is_going:
            return say.watch() if run.goal == GOALS[0] else say.rolling()
        if not run.is_done:
            return say.stopped()
        return say.too_few() if run.goal == GOALS[0] else say.settling()

    def _draw_progress(self, canvas: Canvas) -> None:
        canvas.panel(_PROGRESS)
        count, rest = _PROGRESS.inset(14, 8).cut_right(150, 8)
        bar, guess = rest.cut_bottom(12, 2)
        canvas.text(f"Your guess: {self._guess}", guess, 21, align=LEFT)
        canvas.fill(bar, theme.RULED)
        trials = self.run.experiment.trials
        canvas.fill(bar._replace(w=bar.w * trials / self.run.goal), theme.GREEN)
        draw_number(canvas, f"{trials:,}", count.centre, 34, theme.GOLD)

    def _open(self, tab: str) -> None:
        self._tab, self._guess = tab, ""
        if tab == "plans":
            self.run = Run(Contest(self._rules, self._plans, self._rng))
        else:
            self.run = Run((Due if tab == "due" else Holding)(self._rules, self._rng))
        self.focus.move_to("hold-at" if tab == "hold" else "guess-0")

    def _start(self, guess: str) -> None:
        if self._tab == "plans" and (why := why_endless(self._rules)):
            self.context.refuse(might_never_end(why))
            return
        if self._needs_the_solver and not self._solving:
            self._solving = Job(partial(forecast, self._rules, (2,)))
        self._guess = guess
        self.run.go()

    def _go(self) -> None:
        if not self._guess:
            self._start(str(self._hold_at))
        elif self.run.is_going:
            self.run.stop()
        else:
            self.run.go()

    def _slide(self, number: int) -> None:
        self._hold_at = number

    def _change_plan(self, side: int, plan: Plan) -> None:
        self._plans = (self._plans[0], plan) if side else (plan, self._plans[1])
        self._guess, self.run = "", Run(Contest(self._rules, self._plans, self._rng))
