"""An experiment from its guess to its finding: ten trials to watch, then 1,000, then 100,000."""

import time

from pig_game.lab.contest import Contest
from pig_game.lab.dice import Seen
from pig_game.lab.due import Due
from pig_game.lab.holding import Holding

Experiment = Due | Holding | Contest

GOALS = (10, 1000, 100_000)

_BEAT = 0.22  # seconds from roll to roll, or turn to turn, while they are watched
_MOST_WATCHED = 9  # beats of one trial
_TURNS_IN_A_BEAT = 4
_SECONDS = {1000: 2.0, 100_000: 0.75}  # at the least, so that the chart is seen to grow
_WORK_IN_A_FRAME = 0.008


class Run:
    """It works a little in each frame, so the window stays smooth and it can stop at any time."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.goal, self.is_going = 0, False
        self.watched: list[list[Seen]] = []
        self.showing = 0  # rolls of the last of those
        self._due = 0.0  # beats or trials that it is time for

    @property
    def is_done(self) -> bool:
        """With this goal."""
        return self.experiment.trials >= self.goal and not self.is_going

    @property
    def next_goal(self) -> int | None:
        return next((goal for goal in GOALS if goal > self.experiment.trials), None)

    @property
    def is_mid_trial(self) -> bool:
        return bool(self.watched) and self.showing < min(_MOST_WATCHED, len(self.watched[-1]))

    def go(self) -> None:
        if goal := self.goal if self.is_mid_trial else self.next_goal:
            self.goal, self.is_going, self._due = goal, True, 0

    def stop(self) -> None:
        self.is_going = False

    def update(self, dt: float) -> bool:
        """Whether there was a roll to watch."""
        if not self.is_going:
            return False
        watching = self.goal == GOALS[0]
        self._due += dt / _BEAT if watching else dt * self.goal / _SECONDS[self.goal]
        if beats := watching and self._due >= 1:
            self._due = 0
            self._watch()
        elif not watching:
            self._hurry()
        self.is_going = self.experiment.trials < self.goal or self.is_mid_trial
        return beats

    def _watch(self) -> None:
        experiment = self.experiment
        if isinstance(experiment, Contest):
            games = experiment.trials
            for _ in range(_TURNS_IN_A_BEAT):
                if experiment.trials == games:
                    experiment.play_a_turn()
        elif self.is_mid_trial:
            self.showing += 1
        else:
            self.watched.append(experiment.run(1))
            self.showing = 1

    def _hurry(self) -> None:
        experiment, until = self.experiment, time.perf_counter() + _WORK_IN_A_FRAME
        began, wanted = experiment.trials, min(self.goal, experiment.trials + int(self._due))
        while experiment.trials < wanted and time.perf_counter() < until:
            if isinstance(experiment, Contest):
                experiment.play_a_turn()
            else:
                experiment.run(wanted - experiment.trials)
        self._due -= experiment.trials - began
