"""This module is the scene of the Pig Lab."""

from functools import partial
from typing import NamedTuple

import numpy as np

from pig_game.engine.variants import Variant
from pig_game.lab.contest import Contest, Contestant
from pig_game.lab.due import Due
from pig_game.lab.exact_means import exact_means
from pig_game.lab.holding import Holding
from pig_game.lab.runner import MANY_TRIALS, MOST_TRIALS, Experiment, ExperimentRunner
from pig_game.play.job import Job
from pig_game.strategy.bots import EXPERT
from pig_game.strategy.endless import why_endless
from pig_game.strategy.forecast import Forecast, forecast
from pig_game.text import lab as say
from pig_game.text import numbers
from pig_game.text.language import _
from pig_game.text.names import bot_name
from pig_game.text.rules import might_never_end
from pig_game.text.table import thinking
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.navigation.context import Context
from pig_game.ui.navigation.scene import Page
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.render.lettering import LEFT
from pig_game.ui.scenes.lab import layout
from pig_game.ui.scenes.lab.contest import (
    FIRST_CONTESTANTS,
    SIDE_COLOURS,
    contestant_controls,
    draw_contest,
)
from pig_game.ui.scenes.lab.due import draw_due
from pig_game.ui.scenes.lab.holding import Slider, draw_holding
from pig_game.ui.sprites.fairground import draw_fairground
from pig_game.ui.sprites.signs import draw_board, draw_number
from pig_game.ui.widgets.button import Button
from pig_game.ui.widgets.focus import Control

_QUESTIONS = {"due": say.guess_due, "hold": say.guess_hold, "plans": say.guess_plan}


class _Answer(NamedTuple):
    """An answer is one of the three buttons that make a guess."""

    icon: str
    label: str
    colour: str = theme.CREAM


class Lab(Page):
    """The lab has three experiments on the chosen variant, each of which begins with a guess."""

    name = "lab"
    arrows_go_by_sight = True

    def __init__(self, context: Context, variant: Variant) -> None:
        super().__init__(context)
        self._variant = variant
        self._rules = variant.rules
        self._rng = np.random.default_rng(context.rng.getrandbits(64))
        self._contestants = FIRST_CONTESTANTS
        numbers = Holding(self._rules, self._rng).numbers
        self._hold_at = numbers[len(numbers) // 4 - 1]
        # The result is in a tuple, because the means may be None, as an unfinished job's result is.
        self._exact_job = Job(lambda cancelled: (exact_means(self._rules, numbers, cancelled),))
        self._solver_job: Job[Forecast] | None = None
        # A guess is the number to hold at, or in the other experiments the index of an answer.
        self._guess: int | None = None
        self._open_tab("due")

    @property
    def frame_rate(self) -> FrameRate:
        return FrameRate.FULL if self.run.is_going else FrameRate.IDLE

    def update(self, dt: float) -> None:
        super().update(dt)
        experiment = self.run.experiment
        if isinstance(experiment, Holding) and (result := self._exact_job.result):
            experiment.exact = result[0]
        if self._is_waiting_for_solver:
            return
        was_going = self.run.is_going
        has_stepped = self.run.update(dt)
        if has_stepped:
            self.context.mixer.play("knock", 0.5)
        if was_going and self._has_finding:
            self.context.mixer.play("hoot", 0.7)

    def handle(self, press: Press) -> None:
        has_run_button = self._guess is not None or self._tab == "hold"
        if press.action in (Action.GO, Action.PAUSE) and has_run_button:
            self._start_or_stop()
        else:
            super().handle(press)

    def close(self) -> None:
        self._exact_job.cancel()
        if self._solver_job:
            self._solver_job.cancel()

    def draw(self, canvas: Canvas) -> None:
        draw_fairground(canvas, layout.HORIZON_Y)
        canvas.draw_fitted("flask", layout.FLASK.centre, 54)
        canvas.text(self._variant.title, layout.TITLE, theme.TITLE, theme.WHITE, LEFT, outline=3.5)
        draw_board(canvas, layout.BOARD)
        self._draw_owl(canvas)
        self._draw_experiment(canvas)
        if self._guess is not None:
            self._draw_progress(canvas, self._guess)
        self.focus.draw(canvas, self.controls())

    def controls(self) -> list[Control]:
        return [
            *self._bottom_buttons(),
            *self._experiment_controls(),
            *self._tab_buttons(),
            Button("back", layout.BACK, label="", on_press=self.back, icon="left", is_round=True),
        ]

    @property
    def _has_finding(self) -> bool:
        enough = MANY_TRIALS if self._tab == "plans" else MOST_TRIALS
        return self.run.experiment.trials >= enough and not self.run.is_going

    @property
    def _needs_solver(self) -> bool:
        has_expert = any(contestant.kind == EXPERT for contestant in self._contestants)
        return self._tab == "plans" and has_expert

    @property
    def _is_waiting_for_solver(self) -> bool:
        return self._needs_solver and self._solver_job is not None and not self._solver_job.result

    def _tab_buttons(self) -> list[Control]:
        tabs = (
            ("due", "splat", say.is_it_due(self._rules)),
            ("hold", "hold-sign", _("When should I hold?")),
            ("plans", "finish", _("Whose plan wins?")),
        )
        return [
            Button(
                f"experiment-{tab}",
                box,
                label=label,
                on_press=partial(self._open_tab, tab),
                colour=theme.GOLD if tab == self._tab else theme.CREAM,
                icon=icon,
                icon_colour=theme.PINK,
            )
            for (tab, icon, label), box in zip(tabs, layout.TABS, strict=True)
        ]

    def _experiment_controls(self) -> list[Control]:
        experiment = self.run.experiment
        if isinstance(experiment, Holding):
            slider = Slider(
                "hold-at",
                layout.SLIDER,
                numbers=experiment.numbers,
                value=self._hold_at,
                on_change=self._set_hold_at,
            )
            return [slider]
        if isinstance(experiment, Contest):
            return contestant_controls(self._contestants, self._set_contestant)
        return []

    def _bottom_buttons(self) -> list[Control]:
        """Return the buttons that make a guess or, after that, the ones that run the trials."""
        if self._guess is None:
            return self._guess_buttons()
        restart = Button(
            "restart",
            layout.RESTART,
            label=_("Start again"),
            on_press=partial(self._open_tab, self._tab),
            icon="again",
        )
        if self.run.is_going:
            return [self._run_button("stop", _("Stop"), "pause-sign"), restart]
        if self.run.next_goal:
            # Translators: the count is how many times to repeat the experiment.
            label = _("Try {count}").format(count=numbers.with_thousands(self.run.next_goal))
            return [self._run_button("run", label, "roll-sign"), restart]
        return [restart]

    def _guess_buttons(self) -> list[Control]:
        if self._tab == "hold":
            label = _("I guess {number}").format(number=self._hold_at)
            return [self._run_button("run", label, "tick")]
        return [
            Button(
                f"guess-{index}",
                layout.GUESSES[index],
                label=answer.label,
                on_press=partial(self._make_guess, index),
                colour=answer.colour,
                icon=answer.icon,
            )
            for index, answer in enumerate(self._answers())
        ]

    def _run_button(self, key: str, label: str, icon: str) -> Button:
        return Button(
            key,
            layout.RUN,
            label=label,
            on_press=self._start_or_stop,
            colour=theme.RED,
            shortcut="SPACE",
            icon=icon,
        )

    def _answers(self) -> list[_Answer]:
        """Return the three answers to guess from, in an experiment that has no slider."""
        if self._tab == "due":
            return [
                # Translators: "it" is the chance of a splat.
                _Answer("rising", _("It goes up")),
                # Translators: "it" is the chance of a splat.
                _Answer("level", _("It stays the same")),
                # Translators: "it" is the chance of a splat.
                _Answer("falling", _("It goes down")),
            ]
        first, second = (
            _Answer("cup", contestant.name, theme.PLAYER_COLOURS[colour].colour)
            for contestant, colour in zip(self._contestants, SIDE_COLOURS, strict=True)
        )
        # Translators: a guess that the two plans will win equally often.
        return [first, _Answer("scales", _("About the same")), second]

    def _draw_owl(self, canvas: Canvas) -> None:
        canvas.draw_symbol("owl", layout.OWL_FEET, 0.8)
        colour = theme.PALE_GOLD if self._has_finding else theme.PAPER
        canvas.panel(layout.BUBBLE, colour, 20, theme.THIN_LINE, drop=0)
        canvas.text(self._owl_speech(), layout.BUBBLE_TEXT, theme.LARGE, align=LEFT)

    def _owl_speech(self) -> str:
        """Return the owl's question, its finding, or a remark on how the trials are going."""
        if self._guess is None:
            return _QUESTIONS[self._tab]()
        if self._has_finding:
            return self.run.experiment.finding
        if self.run.is_going and self._is_waiting_for_solver:
            return thinking(bot_name(EXPERT))
        if self.run.is_going:
            return say.watch() if self.run.is_watching else say.rolling()
        if not self.run.has_reached_goal:
            return say.stopped()
        return say.too_few() if self.run.is_watching else say.settling()

    def _draw_experiment(self, canvas: Canvas) -> None:
        canvas.paper(layout.LEFT_PANE.box)
        canvas.paper(layout.RIGHT_PANE.box)
        experiment = self.run.experiment
        if isinstance(experiment, Due):
            draw_due(canvas, self.run, experiment)
        elif isinstance(experiment, Holding):
            draw_holding(canvas, self.run, experiment, self._hold_at)
        else:
            draw_contest(canvas, self.run, experiment, 0 if self.reduced_motion else self.time)

    def _draw_progress(self, canvas: Canvas, guess: int) -> None:
        """Draw the guess, above a bar that shows how many trials have been run."""
        canvas.panel(layout.PROGRESS)
        guess_text = str(guess) if self._tab == "hold" else self._answers()[guess].label
        label = _("Your guess: {guess}").format(guess=guess_text)
        canvas.text(label, layout.YOUR_GUESS, theme.BODY, align=LEFT)
        bar, trials = layout.PROGRESS_BAR, self.run.experiment.trials
        canvas.fill(bar, theme.RULED)
        canvas.fill(bar._replace(w=bar.w * trials / self.run.goal), theme.GREEN)
        draw_number(
            canvas,
            numbers.with_thousands(trials),
            layout.TRIAL_COUNT.centre,
            theme.TITLE,
            theme.GOLD,
        )

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._reset_experiment()
        self.focus.move_to("hold-at" if tab == "hold" else "guess-0")

    def _reset_experiment(self) -> None:
        """Forget the guess and the trials."""
        self._guess = None
        self.run = ExperimentRunner(self._new_experiment())

    def _new_experiment(self) -> Experiment:
        if self._tab == "due":
            return Due(self._rules, self._rng)
        if self._tab == "hold":
            return Holding(self._rules, self._rng)
        return Contest(self._rules, self._contestants, self._rng)

    def _make_guess(self, guess: int) -> None:
        """Take a guess and start the trials, unless they are games that might never end."""
        if self._tab == "plans" and (reason := why_endless(self._rules)):
            self.context.refuse(might_never_end(reason))
            return
        if self._needs_solver and not self._solver_job:
            player_counts = (len(self._contestants),)
            self._solver_job = Job(partial(forecast, self._rules, player_counts))
        self._guess = guess
        self.run.start()

    def _start_or_stop(self) -> None:
        if self._guess is None:
            self._make_guess(self._hold_at)
        elif self.run.is_going:
            self.run.stop()
        else:
            self.run.start()

    def _set_hold_at(self, number: int) -> None:
        self._hold_at = number

    def _set_contestant(self, side: int, contestant: Contestant) -> None:
        first, second = self._contestants
        self._contestants = (contestant, second) if side == 0 else (first, contestant)
        self._reset_experiment()
