"""This module paces an experiment: ten trials to watch, then 1,000, then 100,000."""

import time

from pig_game.lab.contest import Contest
from pig_game.lab.dice import WatchedRoll
from pig_game.lab.due import Due
from pig_game.lab.holding import Holding

Experiment = Due | Holding | Contest

WATCHED_TRIALS = 10
MANY_TRIALS = 1000
MOST_TRIALS = 100_000
_GOALS = (WATCHED_TRIALS, MANY_TRIALS, MOST_TRIALS)

# Watched trials go in steps. A step is one roll, or a few turns of a contest.
_STEP_SECONDS = 0.22
_MOST_STEPS_IN_A_TRIAL = 9
_TURNS_IN_A_STEP = 4
# Unwatched trials are held back, so that the chart is seen to grow.
_LEAST_SECONDS_BY_GOAL = {MANY_TRIALS: 2.0, MOST_TRIALS: 0.75}
_WORK_IN_A_FRAME = 0.008  # seconds


class ExperimentRunner:
    """A runner does a little in each frame, so the window stays smooth and it can always stop."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.goal = 0  # the number of trials at which it stops
        self.is_going = False
        self.watched_trials: list[list[WatchedRoll]] = []
        self._rolls_revealed = 0  # of the last watched trial
        self._seconds_since_step = 0.0
        self._trials_owed = 0.0

    @property
    def has_reached_goal(self) -> bool:
        return self.experiment.trials >= self.goal and not self.is_going

    @property
    def next_goal(self) -> int | None:
        return next((goal for goal in _GOALS if goal > self.experiment.trials), None)

    @property
    def is_watching(self) -> bool:
        """The first few trials are shown one by one."""
        return self.goal <= WATCHED_TRIALS

    @property
    def is_mid_trial(self) -> bool:
        """A watched trial is counted at once, but its rolls are revealed one at a time."""
        if not self.watched_trials:
            return False
        return self._rolls_revealed < min(_MOST_STEPS_IN_A_TRIAL, len(self.watched_trials[-1]))

    def rolls_revealed(self, trial: int) -> int:
        """Return how many rolls of a watched trial have been revealed."""
        if trial == len(self.watched_trials) - 1 and self.is_mid_trial:
            return self._rolls_revealed
        return len(self.watched_trials[trial])

    def start(self) -> None:
        """Set off towards the next goal, or carry on with a trial that was being watched."""
        goal = self.goal if self.is_mid_trial else self.next_goal
        if goal:
            self.goal = goal
            self.is_going = True
            self._seconds_since_step = 0
            self._trials_owed = 0

    def stop(self) -> None:
        self.is_going = False

    def update(self, dt: float) -> bool:
        """Do one frame's work, and return whether there was a new step to watch."""
        if not self.is_going:
            return False
        has_stepped = False
        if self.is_watching:
            self._seconds_since_step += dt
            if self._seconds_since_step >= _STEP_SECONDS:
                self._seconds_since_step = 0
                self._take_a_step()
                has_stepped = True
        else:
            self._trials_owed += dt * self.goal / _LEAST_SECONDS_BY_GOAL[self.goal]
            self._run_trials_owed()
        self.is_going = self.experiment.trials < self.goal or self.is_mid_trial
        return has_stepped

    def _take_a_step(self) -> None:
        experiment = self.experiment
        if isinstance(experiment, Contest):
            games = experiment.trials
            for _ in range(_TURNS_IN_A_STEP):
                experiment.play_a_turn()
                if experiment.trials > games:
                    break
        elif self.is_mid_trial:
            self._rolls_revealed += 1
        else:
            self.watched_trials.append(experiment.run(1))
            self._rolls_revealed = 1

    def _run_trials_owed(self) -> None:
        """Run the trials that it is time for, or as many of them as fit in a frame."""
        experiment = self.experiment
        deadline = time.perf_counter() + _WORK_IN_A_FRAME
        trials_before = experiment.trials
        wanted = min(self.goal, trials_before + int(self._trials_owed))
        while experiment.trials < wanted and time.perf_counter() < deadline:
            if isinstance(experiment, Contest):
                experiment.play_a_turn()
            else:
                experiment.run(wanted - experiment.trials)
        self._trials_owed -= experiment.trials - trials_before
